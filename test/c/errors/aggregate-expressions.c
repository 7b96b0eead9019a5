// RUN: %verify %s -w
struct A { int x, bits : 3, items[2]; } a, make(void);
struct B { int x; } b;
struct Fixed { struct { const int x; } inner; } fixed;
union U { int i; char *p; } u;
struct Opaque *opaque;
int array[2];
_Complex double z;

void expressions(void) {
  a = b;                    // error: incompatible type
  a.missing;                // error: no member named
  a->x;                     // error: is not a pointer
  (&a).x;                   // error: is a pointer
  opaque->x;                // error: incomplete
  a == a;                   // error: invalid operands
  !a;                       // error: invalid argument type
  if (a) {}                 // error: scalar type
  1 ? a : b;                // error: incompatible operand types
  (int)a;                   // error: arithmetic or pointer type
  (struct B)a;              // error: arithmetic or pointer type
  (union U)1.5;             // error: cast to union type
  array = array;            // error: not assignable
  make().x = 1;             // error: not assignable
  (1 ? a : a) = a;          // error: not assignable
  fixed = fixed;            // error: const
  &make();                  // error: cannot take the address
  &a.bits;                  // error: bit-field
  sizeof a.bits;            // error: bit-field
  sizeof *opaque;           // error: incomplete type
  z < z;                    // error: invalid operands
  z % 2;                    // error: invalid operands
}
