# A project of several files of ordinary size: each of these libraries is compiled alone.

LIBRARIES = divide ds dxt hexwave image image_resize image_write perlin rect_pack sprintf truetype vorbis

all: $(LIBRARIES:%=$(OUT)/stb_%.o)

$(OUT)/stb_%.o: /usr/include/stb/stb_%.h
	$(CC) -include string.h -w -DSTB_$(shell echo $* | tr a-z A-Z)_IMPLEMENTATION -xc -c $< -o $@
