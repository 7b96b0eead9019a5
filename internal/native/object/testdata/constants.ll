; The bytes of each sort of constant.
@outside = external global i32
@here = internal global [2 x i64] [i64 1, i64 -1], section "pair"
@there = internal global i32 1, section "pair"

@integers = global { i1, i8, i24, i33, i64, i65, i128, i200 } { i1 true, i8 -1, i24 -2, i33 -3, i64 -4294967296,
  i65 -5, i128 18446744073709551617, i200 -6 }
@reals = global { half, float, double, fp128 } { half 0xH3C00, float -0.0, double 2.5,
  fp128 0xL00000000000000013FFF000000000000 }
@odd_array = global [3 x i24] [i24 1, i24 -1, i24 3]
@packed = global <{ i8, i32, ptr }> <{ i8 1, i32 2, ptr @outside }>
@lanes = global { <3 x i16>, <11 x i1>, <2 x ptr>, <4 x float> } { <3 x i16> <i16 1, i16 undef, i16 3>,
  <11 x i1> <i1 1, i1 0, i1 1, i1 1, i1 0, i1 0, i1 0, i1 0, i1 1, i1 0, i1 1>, <2 x ptr> <ptr null, ptr @here>,
  <4 x float> splat (float 1.0) }
@sparse = global { i8, [100000 x i8], ptr, [100000 x i8], i32, [9000 x i8] } { i8 1, [100000 x i8] zeroinitializer,
  ptr @there, [100000 x i8] undef, i32 trunc (i64 sub (i64 ptrtoint (ptr @there to i64),
  i64 ptrtoint (ptr @here to i64)) to i32), [9000 x i8] zeroinitializer }
@numbers = global [2 x ptr] [ptr inttoptr (i32 -1 to ptr), ptr getelementptr (i32, ptr null, i64 3)]
@sum = global i64 add (i64 ptrtoint (ptr @outside to i64), i64 -8)
@narrow = global i32 ptrtoint (ptr @outside to i32)
@relative = global { i32, i64 } { i32 trunc (i64 sub (i64 ptrtoint (ptr @there to i64),
  i64 ptrtoint (ptr @relative to i64)) to i32), i64 sub (i64 ptrtoint (ptr @here to i64),
  i64 ptrtoint (ptr getelementptr (i8, ptr @relative, i64 8) to i64)) }
