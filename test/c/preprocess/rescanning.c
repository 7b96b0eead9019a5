// A macro's name inside its own expansion stays as it is, for good.
// RUN: %minicc -E -P %s | FileCheck %s

#define count (count + 1)
#define same(x) x
1: count same(count) same(same)(2)
// CHECK: 1: (count + 1) (count + 1) same(2)

// A replacement may take its arguments from the text after it.
#define ping(x) x pong
#define pong(x) x ping
2: ping(a)(b)(c);
// CHECK-NEXT: 2: a b c pong;

// A call that is put off for one scan is expanded by the next.
#define nothing
#define later(f) f nothing
#define twice(x) x x
3: later(twice)(a) same(later(twice)(b))
// CHECK-NEXT: 3: twice (a) b b
