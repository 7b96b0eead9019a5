package describe

// This file turns a description into C that compiles only if the description is right.

import (
	"encoding/json"
	"fmt"
	"math/big"
	"strings"
)

// An identity is the same for a declaration in every unit that includes it.
type identity struct {
	what, name, file string
	line             int
}

type assertions struct {
	*document
	seen         map[identity]bool // in this unit or an earlier one
	text         strings.Builder
	hasBitFields bool
}

// isNew is false for minicc's own headers, which are not clang's.
func (a *assertions) isNew(what string, e *entity) bool {
	id := identity{what, e.Name, e.File, e.Line}
	if a.seen[id] || e.File == "" || strings.HasPrefix(e.File, "<") || e.Attributes["unavailable"] != nil {
		return false
	}
	a.seen[id] = true
	return true
}

// assert has clang fold even what ISO C keeps out of an integer constant expression.
func (a *assertions) assert(format string, arguments ...any) {
	claim := fmt.Sprintf(format, arguments...)
	fmt.Fprintf(&a.text, "_Static_assert(__builtin_constant_p(%s) ? %[1]s : 0, \"\");\n", claim)
}

func (a *assertions) assertType(expression string, t reference) {
	if !strings.Contains(t.Canonical, "(unnamed)") {
		a.assert("_Generic(%s, __typeof__(%s): 1)", expression, t.Canonical)
	}
}

// all returns the assertions about what no earlier unit had.
func (a *assertions) all() string {
	var undefine strings.Builder // a member may have the name of a macro
	for _, m := range a.Macros {
		fmt.Fprintf(&undefine, "#undef %s\n", m.Name)
		if m.Constant != "" && a.isNew("macro", &m) {
			a.macro(&m)
		}
	}
	macros := a.text.String()
	a.text.Reset()
	for _, e := range a.Enums {
		a.enum(&e)
	}
	for i, r := range a.Records {
		if r.Name != "" {
			a.record(r.Kind+" "+r.Name, i, true)
		}
	}
	for _, t := range a.Typedefs {
		if a.isNew("typedef", &t) {
			a.extent(t.Name, a.Types[t.Type.Index].Size, a.Types[t.Type.Index].Align)
			a.unnamedWithin(t.Name, t.Type)
		}
	}
	for _, v := range a.Variables {
		a.unnamedWithin("__typeof__("+v.Name+")", v.Type)
	}
	if macros == "" && a.text.Len() == 0 {
		return ""
	}
	return macros + undefine.String() + a.text.String()
}

func (a *assertions) macro(m *entity) {
	name, t := "("+m.Name+")", a.Types[m.Type.Index]
	if t.Kind == "array" {
		a.assert("__builtin_types_compatible_p(__typeof__%s, %s)", name, m.Type.Canonical)
	} else {
		a.assertType(name, m.Type)
	}
	switch m.Constant {
	case "string":
		a.string(name, m)
	case "address":
		a.assert("(%s == %[1]s)", name)
	case "complex":
		var parts [2]number
		json.Unmarshal(m.Value, &parts)
		a.number("__real__"+name, parts[0], a.Types[t.Element.Index])
		a.number("__imag__"+name, parts[1], a.Types[t.Element.Index])
	default:
		a.number(name, m.number, t)
	}
}

func (a *assertions) string(name string, m *entity) {
	var text string
	json.Unmarshal(m.Value, &text)
	units := m.Units
	if units == nil {
		for _, b := range []byte(text) {
			units = append(units, int(b))
		}
	}
	for i, unit := range append(units, 0) {
		a.assert("%s[%d] == (__typeof__(*%[1]s))%[3]d", name, i, unit)
	}
}

func (a *assertions) number(expression string, n number, t typeEntry) {
	switch magnitude := strings.TrimPrefix(n.Exact, "-"); {
	case magnitude == "nan":
		a.assert("__builtin_isnan(%s)", expression)
	case magnitude == "inf":
		a.assert("%s == %s__builtin_inf()", expression, strings.TrimSuffix(n.Exact, "inf"))
	case t.Basic == "__float128":
		a.assert("%s == %sQ", expression, n.Exact)
	case n.Exact != "":
		a.assert("%s == %sL", expression, n.Exact)
	default:
		value, _ := new(big.Int).SetString(strings.Trim(string(n.Value), `"`), 10)
		if t.Kind == "pointer" || t.Kind == "nullptr" {
			expression = "(unsigned long)(void *)" + expression
		}
		a.assert("%s == (_BitInt(128))%vwb", expression, value)
	}
}

func (a *assertions) enum(e *entity) {
	if e.Name != "" && e.Complete && a.isNew("enum", e) {
		a.assertType("(enum "+e.Name+")0", e.Underlying)
	}
	for _, constant := range e.Enumerators {
		if a.isNew("enumerator", &constant) {
			a.assertType(constant.Name, constant.Type)
			a.number(constant.Name, constant.number, a.Types[constant.Type.Index])
		}
	}
}

func (a *assertions) extent(name string, size, align json.Number) {
	if size != "" {
		a.assert("sizeof(%s) == %s && _Alignof(%[1]s) == %[3]s", name, size, align)
	}
}

// unnamedWithin checks the record without a tag that a type is, holds or points to.
func (a *assertions) unnamedWithin(name string, r reference) {
	switch t := a.Types[r.Index]; t.Kind {
	case "pointer", "array":
		a.unnamedWithin("__typeof__(**("+name+" *)0)", t.Element)
	case "struct", "union":
		if record := &a.Records[t.Record]; record.Name == "" {
			a.record(name, t.Record, t.Align == record.Align)
		}
	}
}

// record leaves the alignment alone unless the name has the record's own.
func (a *assertions) record(name string, index int, hasOwnAlign bool) {
	r := &a.Records[index]
	if !r.Complete || !a.isNew("record", r) {
		return
	}
	if hasOwnAlign {
		a.extent(name, r.Size, r.Align)
	}
	a.members(name, r, 0)
}

// members checks those of a record that is at an offset within the named one.
func (a *assertions) members(name string, r *entity, base int) {
	for _, m := range r.Members {
		member, t := fmt.Sprintf("((%s *)0)->%s", name, m.Name), a.Types[m.Type.Index]
		switch {
		case m.Anonymous:
			a.isNew("record", &a.Records[t.Record])
			a.members(name, &a.Records[t.Record], base+m.Offset)
		case m.Name == "":
		case m.BitWidth > 0:
			a.bitField(name, m.Name, 8*base+m.BitOffset, m.BitWidth, t.Signed)
		default:
			a.assert("__builtin_offsetof(%s, %s) == %d", name, m.Name, base+m.Offset)
			if !m.Flexible {
				a.assert("sizeof %s == %s", member, t.Size)
			}
			a.unnamedWithin("__typeof__("+member+")", m.Type)
		}
	}
}

// bitField needs the optimiser, since no constant expression can tell where one is. It reads the member from
// an object in which only its bits are set, and from one in which only they are not.
func (a *assertions) bitField(record, member string, offset, width int, isSigned bool) {
	set := map[int]int{}
	for bit := offset; bit < offset+width; bit++ {
		set[bit/8] |= 1 << (bit % 8)
	}
	var ones, zeros string
	for i := offset / 8; set[i] != 0; i++ {
		ones += fmt.Sprintf("[%d] = %d, ", i, set[i])
		zeros += fmt.Sprintf("[%d] = %d, ", i, 255-set[i])
	}
	want := fmt.Sprintf("-1ull >> %d", 64-width)
	if isSigned {
		want = "-1"
	}
	a.hasBitFields = true
	fmt.Fprintf(&a.text, `void bit_field_%d(void) {
		static const union { unsigned char bytes[sizeof(%s)]; %[2]s record; }
			ones = {{%s}}, zeros = {{[0 ... sizeof(%[2]s) - 1] = 255, %[4]s}};
		__attribute__((error("a bit-field is misplaced"))) void misplaced(void);
		if (ones.record.%s != %s || zeros.record.%[5]s != 0) misplaced();
	}`+"\n", a.text.Len(), record, ones, zeros, member, want)
}
