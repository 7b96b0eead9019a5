// RUN: %minicc -fsyntax-only %s
#include <stddef.h>
#include <sys/epoll.h>

#define IN_FORCE(n) _Static_assert(offsetof(struct { char c; long double m; }, m) == n, "")

IN_FORCE(16);
#pragma pack(2)
IN_FORCE(2);
#pragma pack(push)
IN_FORCE(2);
#pragma pack(push, outer, 4)
IN_FORCE(4);
#pragma pack(push, 1)
IN_FORCE(1);
#pragma pack(pop, outer)
IN_FORCE(2);
#pragma pack(8)
#pragma pack(pop)
IN_FORCE(2);
#pragma pack()
IN_FORCE(16);

#define PACKED(declaration) _Pragma("pack(push, 1)") declaration; _Pragma("pack(pop)")
PACKED(struct Wire { char kind; int length; })
_Static_assert(sizeof(struct Wire) == 5, "_Pragma");

#define WIDTH 2
#pragma pack(WIDTH)
// The pragma caps a member's aligned attribute, but not the record's own.
struct Capped { char c; int m __attribute__((aligned(16))); };
struct __attribute__((aligned(16))) Raised { char c; int m; };
struct Straddles { int a : 30, b : 4; };
struct ZeroWidth { char a; long : 0; char b; };
struct Later;
#pragma pack()
struct Later { char c; int m; };

_Static_assert(sizeof(struct Capped) == 6 && _Alignof(struct Raised) == 16 && offsetof(struct Raised, m) == 2, "");
_Static_assert(sizeof(struct Straddles) == 6 && offsetof(struct ZeroWidth, b) == 8 && sizeof(struct Later) == 8, "");
#ifdef __x86_64__
_Static_assert(sizeof(struct epoll_event) == 12, "the kernel's layout");
#endif

void inside_a_function(void) {
#pragma pack(push, 1)
  IN_FORCE(1);
#pragma pack(pop)
  IN_FORCE(16);
}
