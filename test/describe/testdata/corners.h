// What the system's headers have little of.
#include <stddef.h>

struct __attribute__((packed)) corner_packed { char c; long long wide : 60; int : 0; _Bool flag : 1; short s; };
#pragma pack(push, 2)
struct corner_pragma { char c; double d; signed char small : 3; };
#pragma pack(pop)
struct __attribute__((ms_struct)) corner_microsoft { char a : 3; int b : 4; char c; };
struct corner_huge { char skipped[1ull << 54]; };
typedef struct { int i; } corner_aligned __attribute__((aligned(32)));
struct corner_nested { struct { char c; union { int i; struct { char a : 2, b : 3; }; }; } inner[2], *next; long tail[]; };
enum corner_wide { CORNER_LOW = -1, CORNER_HIGH = 0x7fffffffffffffff };
enum corner_unsigned { CORNER_TOP = 0xffffffffffffffff };
enum corner_fixed : unsigned char { CORNER_BYTE = 255 };

#define CORNER_WIDE ((__int128)-1 << 100)
#define CORNER_CHAR '\xff'
#define CORNER_CAST ((enum corner_fixed)3)
#define CORNER_BOOL ((_Bool)7)
#define CORNER_BYTES "\xff\0" "a\n"
#define CORNER_WIDE_TEXT L"wide"
#define CORNER_POINTED ((const char *)"text")
#define CORNER_THIRD (1.0L / 3)
#define CORNER_TINY __LDBL_DENORM_MIN__
#define CORNER_OFFSET offsetof(struct { char c; long double d; }, d)
#define CORNER_OLD_OFFSET ((size_t)&((struct corner_pragma *)0)->d)
#define CORNER_WARNED _Pragma("GCC warning \"old\"") 4
#define CORNER_COMPLEX (1.5 - 2.0i)
