package ir_test

import (
	"strings"
	"testing"
)

func TestDroppedExpressionsBecomeInstructions(t *testing.T) {
	m := parsed(t, strings.ReplaceAll(`@w = extern_weak global i8
		define { i8, i1 } @f(i8 %x) {
		e: switch i8 %x, label %j [ i8 0, label %j ]
		j: %p = phi i8 [ add (i8 zext (i1 HAS to i8), i8 1), %e ], [ add (i8 zext (i1 HAS to i8), i8 1), %e ]
		   store <2 x i1> <i1 true, i1 HAS>, ptr getelementptr (i8, ptr @w, i64 1)
		   ret { i8, i1 } { i8 7, i1 HAS } }`, "HAS", "icmp ne (ptr @w, ptr null)"))
	m.ExpandDroppedExpressions()
	expectText(t, `<nil> define { i8, i1 } @f(i8 %x) {
		e: %0 = icmp ne ptr @w, null  %1 = zext i1 %0 to i8  %2 = add i8 %1, 1
		   switch i8 %x, label %j [ i8 0, label %j ]
		j: %p = phi i8 [ %2, %e ], [ %2, %e ]
		   %3 = icmp ne ptr @w, null  %4 = insertelement <2 x i1> <i1 true, i1 poison>, i1 %3, i32 1
		   store <2 x i1> %4, ptr getelementptr (i8, ptr @w, i64 1)
		   %5 = icmp ne ptr @w, null  %6 = insertvalue { i8, i1 } { i8 7, i1 poison }, i1 %5, 1
		   ret { i8, i1 } %6 }`, m.Verify(), m.Global("f"))
}

func TestDroppedExpressionsOfIntegersAreFolded(t *testing.T) {
	for expression, want := range map[string]string{
		"zext (i1 icmp ult (i8 -1, i8 1) to i8)":        "0",
		"sext (i1 icmp slt (i8 -1, i8 1) to i8)":        "-1",
		"select (i1 icmp eq (i8 2, i8 2), i8 3, i8 4)":  "3",
		"select (i1 icmp sge (i8 1, i8 2), i8 3, i8 4)": "4",
		"lshr (i8 -128, i8 add (i8 1, i8 1))":           "32",
		"ashr (i8 -128, i8 2)":                          "-32",
		"shl (i8 1, i8 8)":                              "poison",
		"or (i8 and (i8 6, i8 3), i8 mul (i8 4, i8 4))": "18",
	} {
		m := parsed(t, "@g = global i8 "+expression)
		m.ExpandDroppedExpressions()
		expectText(t, "i8 "+want, m.ValueRef(m.Global("g").Init))
	}
}

func TestLinkRefusesSyntaxesThatCannotShareAFile(t *testing.T) {
	const old = "@w = extern_weak global i8  @has = global i1 icmp ne (ptr @w, ptr null)"
	_, err := linked(t, old, "declare void @f(ptr captures(none))")
	expectText(t, "'has' in 'a' has a constant 'icmp', which LLVM 19 dropped, but 'b' needs LLVM 21 or later", err)
	m := mustLink(t, old, "declare void @f() memory(none)")
	expectText(t, "i1 icmp ne (ptr @w, ptr null)", m.ValueRef(m.Global("has").Init))
}
