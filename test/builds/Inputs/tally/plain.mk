CFLAGS = -g -O2 -Wall -fPIC -MMD -MP

count: main.o libtally.so
	$(CC) $(LDFLAGS) main.o -L. -ltally -Wl,-rpath,'$$ORIGIN' -o $@

libtally.so: tally.o
	$(CC) $(LDFLAGS) -shared -Wl,-soname,$@ tally.o -o $@

-include main.d tally.d
