// A vector of one __int128 goes in an SSE register, alone or in a structure, as with gcc and clang.
// REQUIRES: x86_64
// RUN: %gcc -DLIBRARY -c %s -o %t.o && %minicc %s %t.o -o %t && %t
typedef __int128 vector __attribute__((vector_size(16)));
struct wrapped { vector v; };
vector add(int k, vector a, struct wrapped b);
#ifdef LIBRARY
vector add(int k, vector a, struct wrapped b) { return a + b.v + k; }
#else
int main(void) { return add(1, (vector){(__int128)2 << 64}, (struct wrapped){{4}})[0] != ((__int128)2 << 64) + 5; }
#endif
