/* A library that hands out blocks, and takes them. */
#ifndef TALLY_H
#define TALLY_H

#include <stddef.h>

#define TALLY_API __attribute__((visibility("default")))

typedef long (^tally)(long amount);

/* Returns a block that adds to a running total. The caller releases it. */
TALLY_API tally tally_from(long start);

TALLY_API void tally_each(const long *amounts, size_t count, void (^visit)(long));

#endif
