/* Blocks that outlive their scope.
 *
 * A block literal lives on the stack. Block_copy moves it to the heap, or adds
 * a reference if it is there already, and Block_release takes one away. */
#ifndef _BLOCK_H_
#define _BLOCK_H_

#ifndef BLOCK_EXPORT
#ifdef __cplusplus
#define BLOCK_EXPORT extern "C" __attribute__((__visibility__("default")))
#else
#define BLOCK_EXPORT extern __attribute__((__visibility__("default")))
#endif
#endif

/* Returns a reference that the caller must release, or null if there is no
 * memory for the block. A null or global block is returned as it is. */
BLOCK_EXPORT void *_Block_copy(const void *__block_pointer);

/* Frees a heap block with its last reference, and ignores any other block. */
BLOCK_EXPORT void _Block_release(const void *__block_pointer);

/* The compiler's copy and dispose helpers call these for each capture that is counted. */
BLOCK_EXPORT void _Block_object_assign(void *__destination, const void *__object, const int __kind);
BLOCK_EXPORT void _Block_object_dispose(const void *__object, const int __kind);

/* A block literal's first word points to one of these. */
BLOCK_EXPORT void *_NSConcreteGlobalBlock[32];
BLOCK_EXPORT void *_NSConcreteStackBlock[32];

/* Variadic, because the commas in a literal's body are not inside parentheses. */
#define Block_copy(...) ((__typeof__(__VA_ARGS__))_Block_copy((const void *)(__VA_ARGS__)))
#define Block_release(...) _Block_release((const void *)(__VA_ARGS__))

#endif
