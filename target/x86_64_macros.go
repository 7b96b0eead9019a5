package target

const x86_64Macros = `#define __amd64 1
#define __amd64__ 1
#define __x86_64 1
#define __x86_64__ 1
#define __code_model_small__ 1
#define __SSE_MATH__ 1
#define __SSE2_MATH__ 1
#define __NO_MATH_INLINES 1
#define __REGISTER_PREFIX__
#define __GCC_ASM_FLAG_OUTPUTS__ 1
#define __SEG_FS 1
#define __SEG_GS 1
#define __GCC_CONSTRUCTIVE_SIZE 64
#define __GCC_DESTRUCTIVE_SIZE 64
`
