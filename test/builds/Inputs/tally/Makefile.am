lib_LTLIBRARIES = libtally.la
libtally_la_SOURCES = tally.c tally.h
libtally_la_LDFLAGS = -no-undefined

bin_PROGRAMS = count
count_SOURCES = main.c
count_LDADD = libtally.la
