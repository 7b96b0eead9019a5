// RUN: %minicc %s -o %t.ll && FileCheck %s --implicit-check-not=unused --implicit-check-not=optnone < %t.ll
// RUN: %minicc -O1 %s -o %t.ll && FileCheck %s --check-prefix=OPTIMISED < %t.ll
// RUN: %minicc -fkeep-static-functions -include stdlib.h %s -o %t.ll
// RUN: FileCheck %s --check-prefix=KEPT --implicit-check-not=bswap --implicit-check-not=unused_table < %t.ll
// KEPT: declare i32 @unused_declaration()
// KEPT: define internal i32 @unused_function()
int unused_declaration(void);
static int unused_function(void) { return unused_declaration(); }
static const char *unused_table[] = {"unused string"};
static int only_in_unused_code(void) { return 1; }
static int wanted(void) { return 2; }
inline int inline_only(void) { return 3; }

// CHECK: declare i32 @inline_only()
// CHECK: define dso_local i32 @exported() #0
// CHECK: define internal i32 @wanted()
// CHECK: attributes #0 = { nounwind uwtable
// OPTIMISED: define available_externally i32 @inline_only()
int exported(void) { return sizeof(int) == 1 ? only_in_unused_code() : wanted() + inline_only(); }
