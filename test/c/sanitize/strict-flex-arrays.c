// -fstrict-flex-arrays decides which of the arrays that end a structure have their bounds checked.
// RUN: %minicc -S -emit-llvm -fsanitize=array-bounds %s -o - | FileCheck %s --check-prefixes=ALL,NONE
// RUN: %minicc -S -emit-llvm -fsanitize=array-bounds -fstrict-flex-arrays=1 %s -o - \
// RUN:   | FileCheck %s --check-prefixes=ALL,MANY,NONE1
// RUN: %minicc -S -emit-llvm -fsanitize=array-bounds -fstrict-flex-arrays=3 %s -o - \
// RUN:   | FileCheck %s --check-prefixes=ALL,MANY,ONE

struct many { int n; char a[4]; };
struct one { int n; char a[1]; };
struct open { int n; char a[]; };

// ALL-LABEL: define {{.*}}many(
// NONE-NOT: call {{.*}}out_of_bounds
// MANY: call {{.*}}out_of_bounds
char many(struct many *p, int i) { return p->a[i]; }

// ALL-LABEL: define {{.*}}one(
// NONE-NOT: call {{.*}}out_of_bounds
// NONE1-NOT: call {{.*}}out_of_bounds
// ONE: call {{.*}}out_of_bounds
char one(struct one *p, int i) { return p->a[i]; }

// ALL-LABEL: define {{.*}}unsized(
// ALL-NOT: call {{.*}}out_of_bounds
char unsized(struct open *p, int i) { return p->a[i]; }
