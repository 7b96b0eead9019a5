package intrinsics

// This file spells out NEON's names. A row states an operation once, on vectors of one shape.
// The forms on high halves, on scalars, by a scalar and by a lane are each derived from
// that, by changing the parameters and by preparing the arguments before the row lowers them.

import (
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"minicc/ir"
	"minicc/target"
)

const neonStem = "v"

func aarch64Stem(name string) string {
	switch {
	case strings.HasPrefix(name, "__"):
		return acleStem
	case strings.HasPrefix(name, neonStem) && lastElement(name) != 0:
		return neonStem
	}
	return ""
}

// lastElement returns the element that ends a name, or comes before its count of vectors; or else 0.
func lastElement(name string) elements {
	name, _, _ = strings.Cut(name, "_x")
	for e := range (allElements | p128).all() {
		if strings.HasSuffix(name, e.suffix()) {
			return e
		}
	}
	return 0
}

func listAArch64(t *Table) {
	t.family(neonStem, t.derive)
	listACLE(t)
}

func listNEON(t *Table) {
	t.rows = make([]row, 0, 384)
	listNEONArithmetic(t)
	listNEONMultiplication(t)
	listNEONFloats(t)
	listNEONConversions(t)
	listNEONReductions(t)
	listNEONComparisons(t)
	listNEONBits(t)
	listNEONShifts(t)
	listNEONLanes(t)
	listNEONPermutations(t)
	listNEONTables(t)
	listNEONMemory(t)
	listNEONCrypto(t)
	listNEONDotProducts(t)
	listNEONComplex(t)
	listNEONLongHalves(t)
}

// registers says which sizes of vector an operation has.
type registers uint8

const (
	bothSizes    registers = iota
	onlyDouble             // 64 bits
	onlyQuad               // 128 bits, marked by q
	unmarkedQuad           // 128 bits, with no q
	noVector               // scalars, with no letter for their size
	widening               // as onlyDouble, with a form on high halves
	narrowing              // as unmarkedQuad, with a form that fills the high half
)

// neonLower builds an operation on a shape, from Call.Args.
type neonLower func(*Call, shape) ir.Value

// row is one operation.
type row struct {
	name      string // what follows the v
	on        elements
	registers registers
	types     []view // of the result, then of each parameter
	lower     neonLower
	needs     target.FeatureSet

	// A name may have more words: before the lane, as "_rot90"; after it, as "_n"; and after the element, as "_x2".
	infix, tail, last string

	converts  bool // the name has the result's element too
	onlyMoves bool // it does no arithmetic, so half precision needs no feature

	scalars       elements // those that have a form on scalars
	byScalar      elements // those whose last operand can be one scalar
	byLane        elements // or one lane of a vector
	scalarsByLane elements
	group         int // how many lanes count as one for byLane, if more than one
}

func (r *row) elements() elements { return r.on | r.byScalar | r.byLane | r.scalars | r.scalarsByLane }

func unary() []view   { return []view{same, same} }
func dyadic() []view  { return []view{same, same, same} }
func triadic() []view { return []view{same, same, same, same} }

// form is one intrinsic, while it is derived from a row.
type form struct {
	name     string    // as far as the element
	operands []operand // the result, then the parameters
	lower    func(*Call) ir.Value
}

func (t *Table) neon(name string, r row) {
	r.name = name
	t.rows = append(t.rows, r)
}

// derive is the one family of all NEON's rows.
func (t *Table) derive(w wanted) {
	if t.rows == nil {
		listNEON(t)
	}
	lanes, operation := allElements|p128, every
	if w != every {
		lanes, operation = lastElement(string(w)), w[len(neonStem):]
	}
	for i := range t.rows {
		r := &t.rows[i]
		if !operation.begins(r.name) || !w.has(r.tail) || !w.has(r.last) {
			continue
		}
		for e := range (lanes & r.elements()).all() {
			for _, f := range r.forms(e, w) {
				if whole := r.spell(f, e); w.is(whole) && t.found[whole] == nil {
					t.add(r.intrinsic(whole, f))
				}
			}
		}
	}
}

// forms returns those that a row has for one element, less some that cannot be wanted.
func (r *row) forms(e elements, w wanted) (forms []form) {
	name := neonStem + r.name
	small, large := vectorShape(e, 64), vectorShape(e, 128)
	var vectors []form
	switch r.registers {
	case bothSizes:
		vectors = []form{r.form(name, small), r.form(name+"q", large)}
	case onlyDouble:
		vectors = []form{r.form(name, small)}
	case onlyQuad:
		vectors = []form{r.form(name+"q", large)}
	case unmarkedQuad:
		vectors = []form{r.form(name, large)}
	case noVector:
		vectors = []form{r.form(name, shape{element: e})}
	case widening:
		vectors = []form{r.form(name, small), r.form(name, small).onHighHalves()}
	case narrowing:
		vectors = []form{r.form(name, large), r.form(name, large).intoHighHalf()}
	}
	add := func(f form, itself, byScalar, byLane elements) {
		if itself&e != 0 {
			forms = append(forms, f)
		}
		if byScalar&e != 0 && w.has("_n_") {
			forms = append(forms, f.byScalar())
		}
		if byLane&e != 0 && w.has("_lane") {
			forms = append(forms, f.byLane("_lane", 64, r.group), f.byLane("_laneq", 128, r.group))
		}
	}
	for _, f := range vectors {
		add(f, r.on, r.byScalar, r.byLane)
	}
	if (r.scalars|r.scalarsByLane)&e != 0 {
		name += [...]string{"b", "h", "s", "d"}[bits.TrailingZeros(uint(e.bits()/8))]
		f := r.form(name, shape{element: e})
		if !f.has(floatElements) {
			f = vectors[0].inFirstLane(name)
		}
		add(f, r.scalars, 0, r.scalarsByLane)
	}
	return forms
}

func (r *row) spell(f form, e elements) string {
	var result string
	if r.converts {
		result = f.operands[0].element.suffix()
	}
	return f.name + r.tail + result + e.suffix() + r.last
}

func (r *row) intrinsic(name string, f form) Intrinsic {
	in := Intrinsic{Name: name, Set: NEON, Needs: target.NEON | r.needs, lower: f.lower}
	if f.has(f16) && !r.onlyMoves {
		in.Needs |= target.ArmFP16
	}
	in.Result = f.operands[0].Type()
	for _, o := range f.operands[1:] {
		in.Params = append(in.Params, o.Type())
	}
	isScalar := !slices.ContainsFunc(f.operands, func(o operand) bool { return o.count > 0 })
	if isScalar && f.has(f16) {
		in.Set = HalfScalars
		in.Needs = target.ArmFP16
	}
	// Clang's are macros wherever a function could not check a pointer's type, or could not pass an __fp16.
	needsMacro := func(p Type) bool { return p.Pointer || p.Lane == Half && p.Count == 0 }
	in.IsMacro = slices.ContainsFunc(in.Params, needsMacro) || needsMacro(in.Result) || f.name == "vcreate"
	return in
}

func (r *row) form(name string, s shape) form {
	f := form{name + r.infix, make([]operand, len(r.types)), func(c *Call) ir.Value { return r.lower(c, s) }}
	for i, v := range r.types {
		f.operands[i] = v(s)
	}
	return f
}

func (f form) has(set elements) bool {
	return slices.ContainsFunc(f.operands, func(o operand) bool { return o.is(set) })
}

// derive returns a copy with a longer name, which prepares the arguments for f.
func (f form) derive(infix string, prepare func(*Call)) form {
	return form{f.name + infix, slices.Clone(f.operands), func(c *Call) ir.Value {
		prepare(c)
		return f.lower(c)
	}}
}

// onHighHalves takes each 64-bit vector from the top of a whole register.
func (f form) onHighHalves() form {
	isHalf := func(o operand) bool { return o.count > 0 && o.count*o.bits() == 64 }
	high := f.derive("_high", func(c *Call) {
		for i, o := range f.operands[1:] {
			if isHalf(o) {
				c.Args[i] = c.part(c.Args[i], o.count, o.count)
			}
		}
	})
	for i, o := range f.operands {
		if isHalf(o) {
			high.operands[i].count *= 2
		}
	}
	return high
}

// intoHighHalf puts the result above a new first argument.
func (f form) intoHighHalf() form {
	operands := append([]operand{quadword(f.operands[0].shape)}, f.operands...)
	return form{f.name + "_high", operands, func(c *Call) ir.Value {
		low := c.Args[0]
		c.Args = c.Args[1:]
		return c.joined(low, f.lower(c))
	}}
}

// inFirstLane works on scalars. Most such instructions for integers are known to LLVM only as those of vectors.
func (f form) inFirstLane(name string) form {
	onVectors := f.derive("", func(c *Call) {
		for i, o := range f.operands[1:] {
			if o.count > 0 {
				c.Args[i] = c.insert(ir.Zero(c.typeOf(o.Type())), c.Args[i], 0)
			}
		}
	})
	for i := range onVectors.operands {
		onVectors.operands[i].count = 0
	}
	return form{name, onVectors.operands, func(c *Call) ir.Value { return c.extract(onVectors.lower(c), 0) }}
}

// byScalar has one value for every lane of the last operand.
func (f form) byScalar() form {
	last := len(f.operands) - 1
	derived := f.derive("_n", func(c *Call) { c.Args[last-1] = c.splat(c.Args[last-1], f.operands[last].count) })
	derived.operands[last].count = 0
	return derived
}

// byLane takes that value, or a group of values, from a vector of some width.
func (f form) byLane(infix string, width, group int) form {
	last := len(f.operands) - 1
	wanted, from := f.operands[last], vectorShape(f.operands[last].element, width)
	group = max(group, 1)
	derived := f.derive(infix, func(c *Call) {
		v, lane := c.Args[last-1], c.number(last)
		if group > 1 {
			v = c.as(v, ir.Int(int64(group*from.bits())))
		}
		c.Args = append(c.Args[:last-1], c.bitcast(c.duplicate(v, lane, wanted.count/group), c.typeOf(wanted.Type())))
	})
	derived.operands[last].shape = from
	derived.operands = append(derived.operands, operand{other: immediate(0, from.count/group-1)})
	return derived
}

// duplicate returns one lane of v in each of count lanes, or alone for a count of 0.
func (c *Call) duplicate(v ir.Value, lane, count int) ir.Value {
	if count == 0 {
		return c.extract(v, lane)
	}
	return c.permute(v, count, func(int) int { return lane })
}

// instruction calls one of LLVM's NEON intrinsics. Its name ends in the types that it is overloaded on.
func (c *Call) instruction(name string, result ir.Type, overloads []ir.Type, args ...ir.Value) ir.Value {
	name = "aarch64.neon." + name
	for _, t := range overloads {
		name += "." + c.mangled(t)
	}
	return c.llvm(name, result, args...)
}

// uniform calls one whose only overloaded type is that of its result and of its first argument.
func (c *Call) uniform(name string, args ...ir.Value) ir.Value {
	return c.overloaded("aarch64.neon."+name, args...)
}

// resized calls one that is overloaded on its result, whose lanes have another type than its arguments'.
func (c *Call) resized(name string, result operand, args ...ir.Value) ir.Value {
	t := c.typeOf(result.Type())
	return c.instruction(name, t, []ir.Type{t}, args...)
}

// converted calls one that is overloaded on its result and on its first argument.
func (c *Call) converted(name string, result operand, args ...ir.Value) ir.Value {
	t := c.typeOf(result.Type())
	if t == ir.I16 {
		t = ir.I32 // LLVM has no narrower register
	}
	return c.instruction(name, t, []ir.Type{t, args[0].Type}, args...)
}

// prefixed returns the name of an instruction for signed, unsigned or floating lanes.
func (s shape) prefixed(name string) string {
	switch {
	case s.isFloat():
		return "f" + name
	case s.isSigned():
		return "s" + name
	}
	return "u" + name
}

// named lowers to the instruction of a name, and prefixed to the one with the letter for its lanes in front.
func named(name string) neonLower {
	return func(c *Call, _ shape) ir.Value { return c.uniform(name, c.Args...) }
}

func prefixed(name string) neonLower {
	return func(c *Call, s shape) ir.Value { return c.uniform(s.prefixed(name), c.Args...) }
}

// accumulated combines the first argument with what an operation makes of the others.
func accumulated(combine, operation neonLower) neonLower {
	return func(c *Call, s shape) ir.Value {
		first := c.Args[0]
		c.Args = c.Args[1:]
		c.Args = []ir.Value{first, operation(c, s)}
		return combine(c, s)
	}
}

func numbered(name string, n int) string { return name + strconv.Itoa(n) }
