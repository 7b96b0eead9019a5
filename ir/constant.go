package ir

import (
	"math"
	"math/big"
	"strconv"
)

// Constant is the initializer of a variable, or an operand that is more than a small integer or a global.
type Constant interface {
	printType(*Printer)
	printValue(*Printer)
}

type (
	// Number is an integer, the encoding of a floating-point number, or an address given as a number.
	Number struct {
		Type      Type
		Low, High uint64
		Big       *big.Int // replaces the words if it is not nil
	}

	// Zeros is a value of any type with no bit set.
	Zeros struct{ Type Type }

	// Data is an array or vector of numbers, which lie in memory least significant byte first.
	Data struct {
		Elem     Type
		ElemSize int
		Bytes    []byte
		IsVector bool
	}

	// Record is a structure. It has no padding unless it is Natural.
	Record struct {
		Fields  []Constant
		Natural bool
	}

	// List is an array of constants of one type. It is not empty.
	List struct{ Elems []Constant }

	// Repeat is an array of copies of one constant.
	Repeat struct {
		Count int64
		Elem  Constant
	}

	// GlobalAddress is an address within a global, as a pointer or an integer.
	GlobalAddress struct {
		Type   Type
		Global *Global
		Offset int64
	}

	// BlockAddress is the address of a label, as a pointer or an integer; or its distance from another.
	BlockAddress struct {
		Type        Type
		Function    *Global
		Label, Base int32
		IsDistance  bool
	}

	// InlineAsm is the callee of a call that is assembly.
	InlineAsm struct {
		Text, Constraints string
		HasSideEffects    bool
	}
)

func (p *Printer) typedConstant(c Constant) {
	c.printType(p)
	p.text(" ")
	c.printValue(p)
}

func (c *Number) printType(p *Printer)        { p.typ(c.Type) }
func (c *Zeros) printType(p *Printer)         { p.typ(c.Type) }
func (c *GlobalAddress) printType(p *Printer) { p.typ(c.Type) }
func (c *BlockAddress) printType(p *Printer)  { p.typ(c.Type) }
func (c *InlineAsm) printType(p *Printer)     { p.typ(Ptr) }

func (c *Number) printValue(p *Printer) {
	switch t := c.Type; {
	case t == Ptr && c.Low == 0:
		p.text("null")
	case t == Ptr:
		p.text("inttoptr (i64 ").integer(int64(c.Low)).text(" to ptr)")
	case t.IsFloat():
		p.floatBits(t, c.Low, c.High)
	case c.Big != nil:
		p.Buffer = c.Big.Append(p.Buffer, 10)
	case t.Bits() < 64:
		p.integer(int64(c.Low) << (64 - t.Bits()) >> (64 - t.Bits()))
	default:
		p.integer(int64(c.Low))
	}
}

func (p *Printer) floatBits(t Type, low, high uint64) {
	switch t {
	case Half:
		p.text("0xH").hex(low, 4)
	case Float:
		// A float is written as the double of the same value. Converting a NaN would change its payload.
		wide := math.Float64bits(float64(math.Float32frombits(uint32(low))))
		if low>>23&0xFF == 0xFF {
			wide = low>>31<<63 | 0x7FF<<52 | low&(1<<23-1)<<29
		}
		p.text("0x").hex(wide, 16)
	case Double:
		p.text("0x").hex(low, 16)
	case X86FP80:
		p.text("0xK").hex(high, 4).hex(low, 16)
	default:
		p.text("0xL").hex(low, 16).hex(high, 16)
	}
}

func (c *Zeros) printValue(p *Printer) { p.zero(c.Type) }

func (p *Printer) zero(t Type) {
	switch {
	case t.IsInt():
		p.text("0")
	case t == Ptr:
		p.text("null")
	default:
		p.text("zeroinitializer")
	}
}

func (c *Data) brackets() (open, end string) {
	if c.IsVector {
		return "<", ">"
	}
	return "[", "]"
}

func (c *Data) count() int { return len(c.Bytes) / c.ElemSize }

func (c *Data) element(index int) Number {
	n := Number{Type: c.Elem}
	for i, b := range c.Bytes[index*c.ElemSize:][:c.ElemSize] {
		if i < 8 {
			n.Low |= uint64(b) << (8 * i)
		} else {
			n.High |= uint64(b) << (8 * (i - 8))
		}
	}
	return n
}

func (c *Data) printType(p *Printer) {
	open, end := c.brackets()
	p.text(open).integer(int64(c.count())).text(" x ").typ(c.Elem).text(end)
}

func (c *Data) printValue(p *Printer) {
	if c.Elem == I8 && !c.IsVector {
		p.Buffer = appendQuoted(append(p.Buffer, 'c'), c.Bytes)
		return
	}
	open, end := c.brackets()
	p.text(open)
	prefix := ", " + string(p.Module.appendType(nil, c.Elem)) + " "
	for i := range c.count() {
		n := c.element(i)
		if i == 0 {
			p.text(prefix[2:])
		} else {
			p.text(prefix)
		}
		n.printValue(p)
		p.spill()
	}
	p.text(end)
}

func (c *Record) printType(p *Printer) {
	p.keyword(!c.Natural, "<").text("{ ")
	for i, field := range c.Fields {
		field.printType(p.comma(i))
	}
	p.text(" }").keyword(!c.Natural, ">")
}

func (c *Record) printValue(p *Printer) {
	p.keyword(!c.Natural, "<").elements("{ ", c.Fields, " }")
	p.keyword(!c.Natural, ">")
}

func (p *Printer) elements(open string, list []Constant, end string) {
	p.text(open)
	for i, c := range list {
		p.comma(i).typedConstant(c)
		p.spill()
	}
	p.text(end)
}

func (p *Printer) arrayType(length int64, elem Constant) {
	elem.printType(p.text("[").integer(length).text(" x "))
	p.text("]")
}

func (c *List) printType(p *Printer)   { p.arrayType(int64(len(c.Elems)), c.Elems[0]) }
func (c *List) printValue(p *Printer)  { p.elements("[", c.Elems, "]") }
func (c *Repeat) printType(p *Printer) { p.arrayType(c.Count, c.Elem) }

func (c *Repeat) printValue(p *Printer) {
	p.text("[")
	for i := range c.Count {
		p.comma(int(min(i, 1))).typedConstant(c.Elem)
		p.spill()
	}
	p.text("]")
}

// asInteger prints a pointer, converted if t is an integer type.
func (p *Printer) asInteger(t Type, pointer func()) {
	if t == Ptr {
		pointer()
		return
	}
	p.text("ptrtoint (ptr ")
	pointer()
	p.text(" to ").typ(t).text(")")
}

func (c *GlobalAddress) printValue(p *Printer) {
	p.asInteger(c.Type, func() {
		if c.Offset == 0 {
			p.text(c.Global.reference)
		} else {
			p.text("getelementptr (i8, ptr ").text(c.Global.reference).text(", i64 ").integer(c.Offset).text(")")
		}
	})
}

func (c *BlockAddress) printValue(p *Printer) {
	address := func(t Type, label int32) {
		p.asInteger(t, func() {
			p.text("blockaddress(").text(c.Function.reference).text(", %label.").integer(int64(label)).text(")")
		})
	}
	if !c.IsDistance {
		address(c.Type, c.Label)
		return
	}
	closing := ""
	if c.Type == Ptr {
		p.text("inttoptr (i64 ")
		closing = " to ptr)"
	} else if c.Type != I64 {
		p.text("trunc (i64 ")
		closing = " to i" + strconv.FormatInt(c.Type.Bits(), 10) + ")"
	}
	p.text("sub (i64 ")
	address(I64, c.Label)
	p.text(", i64 ")
	address(I64, c.Base)
	p.text(")").text(closing)
}

func (c *InlineAsm) printValue(p *Printer) {
	p.text("asm ").keyword(c.HasSideEffects, "sideeffect ").quoted(c.Text).text(", ").quoted(c.Constraints)
}
