package ir_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"minicc/ir"
)

func linked(t *testing.T, texts ...string) (*ir.Module, error) {
	t.Helper()
	var modules []*ir.Module
	for i, text := range texts {
		modules = append(modules, parsed(t, text))
		modules[i].SourceName = string(rune('a' + i))
	}
	return ir.Link(modules...)
}

func mustLink(t *testing.T, texts ...string) *ir.Module {
	t.Helper()
	m, err := linked(t, texts...)
	if err != nil {
		t.Fatal(err)
	}
	m.SourceName = ""
	return m
}

// withFlags returns text that has module flags, each given as "behaviour, name, value".
func withFlags(flags ...string) (text string) {
	for i, flag := range flags {
		text += fmt.Sprintf("\n!llvm.module.flags = !{!%d}\n!%[1]d = !{i32 %s}", i, flag)
	}
	return text
}

func TestFlagsAreMerged(t *testing.T) {
	for _, c := range [][3]string{
		{`1, !"x", !{i8 1}`, `1, !"x", !{i8 1}`, `1 !{i8 1}`},
		{`1, !"x", i32 1`, `1, !"x", i32 2`, `'b' disagrees with an earlier module on the flag 'x'`},
		{`1, !"x", i32 1`, `7, !"x", i32 1`, `'b' disagrees with an earlier module on the flag 'x'`},
		{`2, !"x", i32 1`, `2, !"x", i32 2`, `2 i32 1`},
		{`2, !"x", i32 4`, `7, !"x", i32 5`, `7 i32 5`},
		{`1, !"x", i32 1`, `4, !"x", !"over"`, `4 !"over"`},
		{`5, !"x", !{i8 1}`, `5, !"x", !{i8 1}`, `5 !{i8 1, i8 1}`},
		{`6, !"x", !{i8 1}`, `6, !"x", !{i8 2, i8 1}`, `6 !{i8 1, i8 2}`},
		{`7, !"x", i64 9`, `7, !"x", i64 2`, `7 i64 9`},
		{`8, !"x", i32 2`, `8, !"x", i32 1`, `8 i32 1`},
		{`8, !"x", i32 2`, `7, !"y", i32 1`, `8 i32 0`},
		{`7, !"PIC Level", i32 2`, `8, !"PIC Level", i32 1`, `8 i32 1`},
		{`1, !"x", i32 1`, `3, !"r", !{!"x", i32 1}`, `1 i32 1`},
		{`1, !"x", i32 1`, `3, !"r", !{!"x", i32 2}`, `the flag 'x' lacks the value that 'r' requires`},
		{`4, !"cf-protection-branch", i32 1`, `8, !"cf-protection-branch", i32 1`, `8 i32 1`},
		{`4, !"cf-protection-branch", i32 1`, `7, !"y", i32 1`, `7 i32 1`},
	} {
		m, err := linked(t, withFlags(c[0]), withFlags(c[1]))
		if err != nil {
			expectText(t, c[2], err)
			continue
		}
		expectText(t, c[2], m.Flags[0].Behavior, m.MetadataRef(m.FlagValue(m.Flags[0])))
	}
}

func TestProtectionIsKeptAndNotClaimed(t *testing.T) {
	protected := `define void @f() { ret void } define void @exempt() "sign-return-address"="none" { ret void }` +
		withFlags(`1, !"branch-target-enforcement", i32 1`, `8, !"sign-return-address", i32 1`,
			`8, !"sign-return-address-all", i32 1`)
	const plain = "define void @g() { ret void }"
	for _, m := range []*ir.Module{mustLink(t, protected, plain), mustLink(t, plain, protected)} {
		attributes := func(name string) []string { return slices.Collect(m.Global(name).FunctionAttributes()) }
		expectText(t, "[] []", m.Flags, attributes("g"))
		expectText(t, `["branch-target-enforcement"="true"
			"sign-return-address"="all" "sign-return-address-key"="a_key"]`,
			attributes("f"))
		expectText(t, `"sign-return-address"="none"`, attributes("exempt")[1])
	}
	x86 := withFlags(`4, !"cf-protection-branch", i32 1`, `4, !"cf-protection-return", i32 1`)
	expectText(t, "0 2", len(mustLink(t, x86, plain).Flags), len(mustLink(t, x86, x86).Flags))
	whole := mustLink(t, protected, strings.NewReplacer("@f", "@g", "@exempt", "@h").Replace(protected))
	expectText(t, "1 []", whole.Flags[0].Value, slices.Collect(whole.Global("f").FunctionAttributes()))
}

func TestOneComdatOfEachNameIsKept(t *testing.T) {
	group := func(selection, value, more string) string {
		return "$c = comdat " + selection + " @c = global " + value + ", comdat " + more
	}
	for _, c := range [][3]string{
		{group("any", "i8 1", ""), group("any", "i16 2", "@d = global i8 3, comdat($c)"),
			"$c = comdat any @c = global i8 1, comdat @d = external global i8"},
		{group("any", "i8 1", ""), group("largest", "i16 2", ""), "$c = comdat largest @c = global i16 2, comdat"},
		{group("exactmatch", "i8 1", ""), group("exactmatch", "i8 1", ""),
			"$c = comdat exactmatch @c = global i8 1, comdat"},
		{group("exactmatch", "i8 1", ""), group("exactmatch", "i8 2", ""),
			"the comdat 'c' has two contents: in 'a' and in 'b'"},
		{group("samesize", "i8 1", ""), group("samesize", "i16 1", ""),
			"the comdat 'c' has two sizes: in 'a' and in 'b'"},
		{group("nodeduplicate", "i8 1", ""), group("nodeduplicate", "i8 1", ""),
			"'c' is defined twice: in 'a' and in 'b'"},
	} {
		m, err := linked(t, c[0], c[1])
		if err != nil {
			expectText(t, c[2], err)
			continue
		}
		expectText(t, `source_filename = "a" `+c[2], m)
	}
}

func TestArraysAreAppended(t *testing.T) {
	const keyed = `define linkonce void @f() { ret void }
		@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 1, ptr @f, ptr @f }]`
	m := mustLink(t, keyed+` @a = appending global [1 x i8] c"x"`,
		keyed+" @a = appending global [2 x i8] zeroinitializer")
	expectText(t, "@a = appending global [3 x i8] [i8 120, i8 0, i8 0] 1", m.Global("a"),
		m.Global("llvm.global_ctors").ValueType().Len())
	_, err := linked(t, "@a = appending global [0 x i8] []", "@a = appending global [0 x i16] []")
	expectText(t, "'a' is appended to with another type, section or constness: in 'a' and in 'b'", err)
}

func TestStructuresAreMergedByNameAndBody(t *testing.T) {
	expectText(t, `%late = type { i16 } %other = type { i8 } %other.1 = type { i32 } %same = type { i8 }
		@a = external global { %same, %other } @b = external global %late
		@c = external global { %same, %other.1, %late }`,
		mustLink(t,
			`%same = type { i8 } %other = type { i8 } %late = type opaque
			@a = external global { %same, %other } @b = external global %late`,
			`%same = type { i8 } %other = type { i32 } %late = type { i16 }
			@c = external global { %same, %other, %late }`))
	mustLink(t, "%a = type { %b } %b = type opaque", "%b = type { %a } %a = type opaque")
}

func TestLocalsGiveWayAndAliasesKeepTheirOwn(t *testing.T) {
	expectText(t, `@0 = private global i8 1  @x.1 = internal global ptr @0  @1 = private global i8 2  @x = global ptr @1
		@w = global i16 4  @w.1 = internal global i8 3  @alias = alias i8, ptr getelementptr (i8, ptr @w.1, i64 1)
		!llvm.ident = !{!0, !1} !0 = !{!"one"} !1 = !{!"two"}`,
		mustLink(t,
			`@0 = private global i8 1 @x = internal global ptr @0 @w = weak global i8 3
			@alias = alias i8, getelementptr (i8, ptr @w, i64 1) !llvm.ident = !{!0} !0 = !{!"one"}`,
			`@0 = private global i8 2 @x = global ptr @0 @w = global i16 4
			!llvm.ident = !{!0, !1} !0 = !{!"two"} !1 = !{!"one"}`))
}

func TestOlderIntrinsicsTakeTheNewerForm(t *testing.T) {
	const place = "!DILocation(line: 1, scope: !0)"
	m := mustLink(t, `define void @older(ptr %p) {
			%x = alloca i8
			call void @llvm.lifetime.start.p0(i64 1, ptr %x)
			call void @llvm.lifetime.start.p0(i64 1, ptr %p)
			call void @llvm.dbg.declare(metadata ptr %x, metadata !0, metadata !DIExpression()), !dbg `+place+`
			ret void } !0 = !{}`, `define void @newer() {
			call void @llvm.lifetime.start.p0(ptr poison)
			#dbg_label(!0, `+place+`)
			ret void } !0 = !{}`)
	expectText(t, `define void @older(ptr %p) {
			%x = alloca i8
			call void @llvm.lifetime.start.p0(ptr %x)
			#dbg_declare(ptr %x, !0, !DIExpression(), `+place+`)
			ret void } declare void @llvm.lifetime.start.p0(ptr) true`,
		m.Global("older"), m.Global("llvm.lifetime.start.p0"), m.Global("llvm.dbg.declare") == nil)

	_, err := linked(t, "declare void @llvm.x()", "declare void @llvm.x(i8)")
	expectText(t, "'llvm.x' has two types: in 'a' and in 'b'", err)
}

func TestTargetsMustAgree(t *testing.T) {
	m := mustLink(t, "", `target triple = "x86_64-pc-linux-gnu" target datalayout = "e-i128:128"`,
		`target triple = "x86_64-unknown-linux-gnu" target datalayout = "e"`)
	expectText(t, "x86_64-pc-linux-gnu e-i128:128", m.Triple, m.DataLayout)
	_, err := linked(t, `target triple = "x86_64-linux-gnu"`, `target triple = "aarch64-linux-gnu"`)
	expectText(t, "'b' is for aarch64-linux-gnu, but 'a' is for x86_64-linux-gnu", err)
	_, err = linked(t, `target datalayout = "e"`, `target datalayout = "E"`)
	expectText(t, "'b' and 'a' have different data layouts", err)
}

func TestLinkMovesNoField(t *testing.T) {
	const old, recent = `target datalayout = "e-i64:64" `, `target datalayout = "e-i64:64-i128:128" `
	const padded = old + "@padded = global { i8, [15 x i8], i128 } zeroinitializer"
	for _, use := range []string{
		"@g = global [2 x { i8, i128 }] zeroinitializer",
		"@g = global ptr getelementptr ({ i8, i128 }, ptr null, i32 1)",
		"declare void @f(ptr byval({ i8, i128 }))",
		"define void @f() { %p = alloca { i8, i128 }  ret void }",
	} {
		expectText(t, "e-i64:64-i128:128", mustLink(t, padded, recent+use).DataLayout)
		expectText(t, "e-i64:64-i128:128", mustLink(t, recent+use, padded).DataLayout)
		expectText(t, "e-i64:64", mustLink(t, recent, old+use).DataLayout)
	}
	_, err := linked(t, old+"@a = external global { i8, i128 }", recent+"@b = external global { i16, i128 }")
	expectText(t, `no data layout suits all the files: that of 'a' changes the size or offsets of { i16, i128 } in 'b';
		that of 'b' changes the size or offsets of { i8, i128 } in 'a'`, err)
}
