/* Memory that is aligned for vectors. */
#ifndef __MM_MALLOC_H
#define __MM_MALLOC_H

#include <stdlib.h>

/* A strict -std= hides this in stdlib.h. */
int posix_memalign(void **, size_t, size_t);

/* Returns null unless the alignment is a power of two. */
static __inline__ void *_mm_malloc(size_t __size, size_t __alignment) {
  void *__memory;
  if (__alignment < sizeof(void *) && (__alignment & (__alignment - 1)) == 0)
    __alignment = sizeof(void *);
  return posix_memalign(&__memory, __alignment, __size) == 0 ? __memory : NULL;
}

static __inline__ void _mm_free(void *__memory) { free(__memory); }

#endif
