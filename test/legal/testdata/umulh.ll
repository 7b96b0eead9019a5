; The one operation of legal IR that LLVM does not know.
define i64 @minicc.umulh(i64 %x, i64 %y) {
  %wide.x = zext i64 %x to i128
  %wide.y = zext i64 %y to i128
  %product = mul i128 %wide.x, %wide.y
  %high = lshr i128 %product, 64
  %result = trunc i128 %high to i64
  ret i64 %result
}
