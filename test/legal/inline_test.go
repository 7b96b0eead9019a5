package legal_test

import (
	"fmt"
	"strings"
	"testing"

	"minicc/internal/native/legal"
	"minicc/ir"
)

func inlineInto(t *testing.T, m *ir.Module, name string) *ir.Function {
	t.Helper()
	f := m.Global(name).Body
	legal.Inline(f, func(g *ir.Global) *ir.Function { return g.Body })
	verify(t, m)
	return f
}

func callees(f *ir.Function) (names []string) {
	for in := range f.Instructions() {
		if g := in.Callee(); g != nil {
			names = append(names, g.Name())
		}
	}
	return names
}

func TestWhichCallsAreInlined(t *testing.T) {
	m := parse(t, `
		declare i32 @setjmp(ptr) returns_twice
		define void @always() alwaysinline { ret void }
		define void @refused() alwaysinline { ret void }
		define void @mistyped() alwaysinline { ret void }
		define void @asked() { ret void }
		define void @plain() { ret void }
		define void @twice() alwaysinline { call i32 @setjmp(ptr null) ret void }
		define void @itself() alwaysinline { call void @itself() ret void }
		define void @quiet() { call void @always() ret void }
		define void @f() {
			call void @always()
			call void @refused() noinline
			call void @mistyped(i32 1)
			call void @asked() alwaysinline
			call void @plain()
			call void @twice()
			call void @itself()
			ret void
		}`)
	if !legal.NeedsInlining(m.Global("f").Body) || legal.NeedsInlining(m.Global("quiet").Body) {
		t.Error("NeedsInlining does not go by the call's own attributes")
	}
	if got := strings.Join(callees(inlineInto(t, m, "f")), " "); got != "refused mistyped plain twice itself" {
		t.Errorf("the calls left are %s", got)
	}
}

func TestInliningGrowsWithTheChain(t *testing.T) {
	const length = 20000
	var text strings.Builder
	for i := range length {
		fmt.Fprintf(&text, "define i32 @f%d(i32 %%n) alwaysinline { %%r = call i32 @f%d(i32 %%n)\n"+
			"br label %%end\nend: ret i32 %%r }\n", i, i+1)
	}
	fmt.Fprintf(&text, "declare i32 @f%d(i32)", length)
	f := inlineInto(t, parse(t, text.String()), "f0")
	if left := callees(f); len(left) != 1 || f.InstructionLimit() > 5*length {
		t.Errorf("there are %d calls, and %d instructions were made", len(left), f.InstructionLimit())
	}
}

func TestInliningEndsWhenAllCallEachOther(t *testing.T) {
	const count = 30
	var text strings.Builder
	for i := range count {
		fmt.Fprintf(&text, "define void @f%d() alwaysinline {\n", i)
		for j := range count {
			if j != i {
				fmt.Fprintf(&text, "call void @f%d()\n", j)
			}
		}
		text.WriteString("ret void }\n")
	}
	if made := inlineInto(t, parse(t, text.String()), "f0").InstructionLimit(); made > 2*count*count {
		t.Errorf("%d instructions were made", made)
	}
}

func TestInlinedInvokeFeedsThePhis(t *testing.T) {
	m := parse(t, `
		declare i32 @personality(...)
		declare i32 @thrower()
		define i32 @sum() alwaysinline {
			%a = call i32 @thrower()
			%b = call i32 @thrower()
			%sum = add i32 %a, %b
			ret i32 %sum
		}
		define i32 @f() personality ptr @personality {
		start:
			%r = invoke i32 @sum() to label %done unwind label %pad
		pad:
			%code = phi i32 [9, %start]
			landingpad {ptr, i32} cleanup
			br label %done
		done:
			%result = phi i32 [%r, %start], [%code, %pad]
			ret i32 %result
		}`)
	inlineInto(t, m, "f")
	if count := strings.Count(m.String(), "invoke i32 @thrower"); count != 2 {
		t.Errorf("there are %d invokes in\n%s", count, m)
	}
}

func TestEachCopyKnowsItsCall(t *testing.T) {
	m := parse(t, `
		declare void @mark()
		define void @inner() alwaysinline !dbg !3 { call void @mark(), !dbg !DILocation(line: 1, scope: !3) ret void }
		define void @outer() alwaysinline !dbg !4 { call void @inner(), !dbg !DILocation(line: 2, scope: !4) ret void }
		define void @f() !dbg !5 {
			call void @outer(), !dbg !DILocation(line: 3, scope: !5)
			call void @outer(), !dbg !DILocation(line: 3, scope: !5)
			ret void
		}
		!llvm.dbg.cu = !{!0}
		!llvm.module.flags = !{!2}
		!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1)
		!1 = !DIFile(filename: "a.c", directory: "/")
		!2 = !{i32 2, !"Debug Info Version", i32 3}
		!3 = distinct !DISubprogram(name: "inner", unit: !0, spFlags: DISPFlagDefinition)
		!4 = distinct !DISubprogram(name: "outer", unit: !0, spFlags: DISPFlagDefinition)
		!5 = distinct !DISubprogram(name: "f", unit: !0, spFlags: DISPFlagDefinition)`)
	inlineInto(t, m, "outer") // so that f is given a chain to extend
	var lines []uint32
	calls := map[ir.Metadata]bool{}
	for in := range inlineInto(t, m, "f").Instructions() {
		for l, ok := in.Location(); ok; l, ok = m.MetadataRef(l.InlinedAt).AsLocation() {
			lines = append(lines, l.Line)
			calls[l.InlinedAt] = true
		}
	}
	delete(calls, 0)
	if fmt.Sprint(lines) != "[1 2 3 1 2 3]" || len(calls) != 4 {
		t.Errorf("the lines are %v, in %d calls", lines, len(calls))
	}
}
