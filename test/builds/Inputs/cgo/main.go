// Count calls C that uses blocks. To learn what each C name is, cgo reads the
// compiler's error messages, its macros and its debug information.
package main

/*
#include <Block.h>
#include <errno.h>
#include <stdint.h>
#include <stdlib.h>

#define START 10
#define RATE 0.5
#define COMPILER "minicc " __minicc_version__

enum unit { GRAMS, OUNCES = 7 };
typedef struct { char tag; union { int i; double d; } extra; int64_t amounts[3]; } order;
const int limit = 99;

extern void report(long);

static long sum(const order *o) {
	__block long total = START;
	void (^add)(long) = Block_copy(^(long amount) { report(total += amount); });
	for (int i = 0; i < 3; i++) add(o->amounts[i]);
	Block_release(add);
	errno = EDOM;
	return total;
}
*/
import "C"

import "fmt"

func main() {
	o := C.order{amounts: [3]C.int64_t{3, 9, 20}}
	total, err := C.sum(&o)
	fmt.Println(C.COMPILER, "counts", total)
	fmt.Println(err, C.RATE, C.OUNCES, C.limit, C.sizeof_order)
}
