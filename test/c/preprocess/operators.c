// RUN: %minicc -E -P %s | FileCheck --strict-whitespace %s

#define quote(...) #__VA_ARGS__
#define expand_and_quote(x) quote(x)
#define join(a, b) a ## b
#define size 16

1: quote(  size   +
           "a\n" ) expand_and_quote(size)
// CHECK: 1: "size + \"a\\n\"" "16"

2: join(si, ze) join(size, ) join(>>, =) join(u8, "s") join(, );
// CHECK: 2: 16 16 >>= u8"s" ;

// Tokens that only happen to meet do not join.
#define minus -
3: -minus minus-1
// CHECK: 3: - - - -1
