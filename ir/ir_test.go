package ir

import (
	"strings"
	"testing"
)

// build returns the text of a function of one i32 whose body is built by body.
func build(body func(*Builder)) string {
	g := &Global{Signature: NewSignature(I32, I32)}
	g.SetName("f")
	b := &Builder{Module: &Module{}}
	b.Begin(g)
	body(b)
	b.End()
	p := Printer{Module: b.Module}
	p.Function(&b.Function)
	return strings.TrimSpace(string(p.Buffer))
}

func expect(t *testing.T, got string, want ...string) {
	t.Helper()
	if got != strings.Join(want, "\n") {
		t.Errorf("got:\n%s\nwant:\n%s", got, strings.Join(want, "\n"))
	}
}

func TestAllocasMoveToTheEntryAndAllAreNumberedInOrder(t *testing.T) {
	expect(t, build(func(b *Builder) {
		sum := b.Binary(Add, NoSignedWrap, b.Param(0), b.Int(I32, -1<<31))
		b.Enter(b.NewBlock())
		b.Store(sum, b.Alloca(I32, 4), Access{Align: 4, Flags: Volatile})
		b.Return(sum)
	}),
		"define i32 @f(i32 %0) {",
		"  %2 = alloca i32, align 4",
		"  %3 = add nsw i32 %0, -2147483648",
		"  br label %4",
		"4:",
		"  store volatile i32 %3, ptr %2, align 4",
		"  ret i32 %3",
		"}")
}

func TestDeadCodeIsDroppedAndLeavesNoPhi(t *testing.T) {
	expect(t, build(func(b *Builder) {
		then, otherwise, end := b.NewBlock(), b.NewBlock(), b.NewBlock()
		b.BranchIf(Zero(I1), then, otherwise)
		b.Place(then)
		dead := b.Carry(b.Binary(Mul, 0, b.Param(0), b.Param(0)))
		b.Branch(end)
		b.Place(otherwise)
		live := b.Carry(b.Param(0))
		b.Place(end)
		b.Return(b.Phi(dead, live))
	}),
		"define i32 @f(i32 %0) {",
		"  br label %2",
		"2:",
		"  ret i32 %0",
		"}")
}

func TestUsersTextStaysWithinItsQuotes(t *testing.T) {
	g := &Global{Section: "a\"\nb", Init: &Data{Elem: I8, ElemSize: 1, Bytes: []byte("\\\x00é")}}
	g.SetName("1 \"name\"")
	p := Printer{Module: &Module{}}
	p.Global(g)
	expect(t, string(p.Buffer), `@"1 \22name\22" = global [4 x i8] c"\5C\00\C3\A9", section "a\22\0Ab"`, "")
}

func TestNumbersAreSpelledExactly(t *testing.T) {
	for want, n := range map[string]Number{
		"i8 -1":                                     {Type: I8, Low: 0xFF},
		"float 0x3FF8000000000000":                  {Type: Float, Low: 0x3FC00000},
		"float 0x7FF4000000000000":                  {Type: Float, Low: 0x7FA00000},
		"x86_fp80 0xK3FFF8000000000000000":          {Type: X86FP80, Low: 1 << 63, High: 0x3FFF},
		"fp128 0xL00000000000000013FFF000000000000": {Type: FP128, Low: 1, High: 0x3FFF << 48},
		"ptr inttoptr (i64 -1 to ptr)":              {Type: Ptr, Low: 1<<64 - 1},
	} {
		p := Printer{Module: &Module{}}
		p.typedConstant(&n)
		expect(t, string(p.Buffer), want)
	}
}

type sizes []int

func (s *sizes) Write(text []byte) (int, error) {
	*s = append(*s, len(text))
	return len(text), nil
}

func TestALongRepeatIsStreamed(t *testing.T) {
	g := &Global{Init: &Repeat{Count: 1 << 20, Elem: &Number{Type: I32, Low: 7}}}
	g.SetName("table")
	var written sizes
	p := Printer{Module: &Module{}, Out: &written}
	p.Global(g)
	if len(written) < 100 || cap(p.Buffer) > 1<<18 {
		t.Errorf("%d writes, from a buffer of %d bytes", len(written), cap(p.Buffer))
	}
}
