// RUN: %verify %s --target=x86_64-linux-gnu

typedef float float2 __attribute__((ext_vector_type(2)));
typedef int int2 __attribute__((ext_vector_type(2)));
typedef _Bool bool8 __attribute__((ext_vector_type(8))); // error: not supported
typedef int none __attribute__((ext_vector_type(0)));    // error: vector size

void vectors(float2 f, const float2 k, int2 i) {
  f.z;          // error: does not name components
  f.xg;         // error: does not name components
  f.xx = f;     // error: duplicate components
  k.yx = f;     // error: const
  (f + f).x = 1;  // error: not assignable
  (f + f).yx = 1; // error: not assignable
  f.yx[i.x] = 1;  // error: not assignable
  f = i;        // error: incompatible
  f + i;        // error: invalid operands
  f ? f : f;    // error: vector condition
}

void builtins(int n, float2 f, double d) {
  __builtin_align_up(n, 3);            // error: power of 2
  __builtin_align_up((char)n, 256);    // error: power of 2
  __builtin_is_aligned(d, 4);          // error: integer or a pointer
  __builtin_elementwise_max(n, 1l);    // error: different types
  __builtin_elementwise_abs(1u);       // error: signed integer or floating-point
  __builtin_elementwise_sqrt(n);       // error: floating-point
  __builtin_elementwise_ldexp(f, n);   // error: integer for each lane
  __builtin_reduce_add(f);             // error: vector of integer
  __builtin_reduce_max(n);             // error: must be a vector
  __builtin_isfpclass(d, 1024);        // error: outside the valid range
  __builtin_bit_cast(int, d);          // error: does not match
  __builtin_dump_struct(&d, builtins); // error: pointer to struct
  __builtin_vectorelements(int);       // error: vector type
}

register long counter __asm__("rbx");   // error: unsuitable
register int half __asm__("rsp");       // error: must be a pointer
register long stack __asm__("rsp");
long *address = &stack;                 // error: address of register variable

struct member { __seg_fs int x; };      // error: address space
__seg_fs __seg_gs int *both;            // error: multiple address spaces
int __attribute__((address_space(3))) *third;         // error: not supported
int *trailing __attribute__((address_space(256)));    // error: where a qualifier can stand
__attribute__((interrupt)) int handler(void *frame);  // error: interrupt handler
void segments(__seg_fs int *p, int *q) {
  __seg_gs int local;                   // error: address space
  q = p;                                // error: changes address space
  p == q;                               // error: different address spaces
  __asm__("" : "+m"(*p));               // error: cannot be in a segment
  *q ? p : q;                           // error: incompatible operand types
}

__attribute__((symver("plain"))) void unversioned(void) {}        // error: must have format
__attribute__((symver("f@V1\n.byte 0"))) void injected(void) {}   // error: must have format
__attribute__((symver("f@V1"))) static int hidden;                // error: must be public
__attribute__((zero_call_used_regs("some"))) void zeroes(void);   // error: must be one of

int kept __asm__("llvm.used");                 // error: reserved
double loose() __asm__("llvm.sqrt.f64");       // error: cannot have the type
float root(float) __asm__("llvm.sqrt.f32");
void *taken = root;                            // error: can only be called
double use(void) { return loose(1.0); } // warning: without a prototype
