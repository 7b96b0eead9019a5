// RUN: %minicc -c %s -o %t.o && readelf -sW %t.o | FileCheck %s
__attribute__((visibility("hidden"))) int hidden_function(void) { return 0; }
// CHECK-DAG: FUNC GLOBAL HIDDEN {{.*}} hidden_function
int protected_value __attribute__((visibility("protected"))) = 1;
// CHECK-DAG: OBJECT GLOBAL PROTECTED {{.*}} protected_value
extern int from_declaration __attribute__((visibility("hidden")));
int from_declaration = 1;
// CHECK-DAG: HIDDEN {{.*}} from_declaration

#pragma GCC visibility push(hidden)
int under_pragma = 1;
// CHECK-DAG: HIDDEN {{.*}} under_pragma
int attribute_wins __attribute__((visibility("default"))) = 1;
// CHECK-DAG: DEFAULT {{.*}} attribute_wins
#pragma GCC visibility push(default)
int nested_pragma = 1;
// CHECK-DAG: DEFAULT {{.*}} nested_pragma
#pragma GCC visibility pop
int declared_under_pragma(void);
#pragma GCC visibility pop

int declared_under_pragma(void) { return 0; }
// CHECK-DAG: HIDDEN {{.*}} declared_under_pragma
int after_pragma = 1;
// CHECK-DAG: DEFAULT {{.*}} after_pragma
