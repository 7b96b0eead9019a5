// A shift's count is promoted first (C17 6.5.7p3), so the optimiser sees it as the same value as in a comparison.
// RUN: %minicc -S -emit-llvm %s -o - | FileCheck %s
// CHECK: [[PROMOTED:%.*]] = zext i8 {{.*}} to i32
// CHECK: ext i32 [[PROMOTED]] to i64
long shifted(long bits, unsigned char count) { return bits << count; }
