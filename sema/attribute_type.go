package sema

import (
	"strings"

	"minicc/source"
	"minicc/target"
	"minicc/token"
	"minicc/types"
)

// This file holds the attributes that change a type.

// applyBaseAttributes applies the attributes that change the type named by the specifiers.
func (c *Checker) applyBaseAttributes(t *types.Type, s *Specifiers, d *Declarator) *types.Type {
	for a := range attributesOf(s, d) {
		switch {
		case t.Kind == types.Invalid:
		case a.kind == nonStringAttribute:
			t = c.types.WithTraits(t, types.NonString)
		case a.kind == modeAttribute:
			t = c.types.Qualify(c.modeType(t, a), t.Qualifiers)
		case a.kind == vectorSizeAttribute:
			t = c.types.Qualify(c.vectorType(t, a.number, a.pos), t.Qualifiers)
		case a.kind == addressSpaceAttribute:
			t = c.inAddressSpace(t, d, a)
		case a.kind == extendedVectorAttribute:
			t = c.types.Qualify(c.extendedVectorType(t, a), t.Qualifiers)
		case a.kind == neonVectorAttribute:
			t = c.types.Qualify(c.neonType(t, a), t.Qualifiers)
		}
	}
	return t
}

func (c *Checker) vectorType(elem *types.Type, size int64, pos source.Pos) *types.Type {
	const maxVectorSize = 1 << 16
	switch {
	case !elem.IsReal() || elem.Kind == types.Bool || elem.Incomplete || int64(elem.Bits) != elem.Size*8:
		return c.typeErrorf(pos, "invalid vector element type '%s'", elem)
	case size <= 0 || size%elem.Size != 0:
		return c.typeErrorf(pos, "vector size not an integral multiple of component size")
	case size > maxVectorSize:
		return c.typeErrorf(pos, "vector size too large: the limit is %d bytes", maxVectorSize)
	}
	return c.types.VectorOf(elem, size/elem.Size)
}

// neonType returns a vector that is given by its number of lanes, and fills a register of NEON or half of one.
func (c *Checker) neonType(elem *types.Type, a *Attribute) *types.Type {
	size := max(min(a.number, 32), 0) * elem.Size
	switch {
	case size != 8 && size != 16:
		return c.typeErrorf(a.pos, "Neon vector size must be 64 or 128 bits")
	case elem.Size > 8:
		return c.typeErrorf(a.pos, "invalid vector element type '%s'", elem)
	}
	return c.vectorType(elem, size, a.pos)
}

// scalableTypes are the names of SVE's types. They are declared and left incomplete,
// so a header can declare functions with them, and any other use is an error.
const scalableTypes = "__SVBool_t __SVBfloat16_t __SVFloat16_t __SVFloat32_t __SVFloat64_t " +
	"__SVInt8_t __SVInt16_t __SVInt32_t __SVInt64_t __SVUint8_t __SVUint16_t __SVUint32_t __SVUint64_t"

// modeType returns the type of t's class that has one of GCC's machine modes.
func (c *Checker) modeType(t *types.Type, a *Attribute) *types.Type {
	mode := token.BareName(a.text)
	switch mode {
	case "byte":
		mode = "QI"
	case "word", "pointer", "unwind_word":
		mode = "DI"
	}
	if len(mode) == 2 {
		integer, float := strings.IndexByte("QHSDT", mode[0]), strings.IndexByte("HSDXT", mode[0])
		switch format, isForeign := c.Target.LongDoubleFormat, c.Target.HasForeignLongDouble(); {
		case mode[0] == 'X' && (format == target.Binary64 || isForeign),
			mode[0] == 'T' && !c.Target.HasFloat128 && format != target.Binary128:
			float = -1
		case mode[0] == 'T' && isForeign && format == target.Binary128:
			float = int(types.LongDouble - types.Float16)
		}
		switch {
		case mode[1] == 'I' && integer >= 0 && t.IsInteger():
			return c.types.IntegerOfSize(1<<integer, t.Signed)
		case mode[1] == 'F' && float >= 0 && t.IsFloat():
			return c.types.Basic(types.Float16 + types.Kind(float))
		case mode[1] == 'C' && float >= 0 && t.Kind == types.Complex:
			return c.types.ComplexOf(c.types.Basic(types.Float16 + types.Kind(float)))
		}
	}
	return c.typeErrorf(a.pos, "machine mode '%s' is not supported for type '%s'", a.text, t)
}

// PlaceAttributes notes that some of d's attributes are written outside all of its steps so far.
func (c *Checker) PlaceAttributes(d *Declarator, from, to int) {
	for i := from; i < to; i++ {
		d.Attributes[i].inner = len(c.derivations) - d.first
	}
}

// applyInnerAttributes applies the attributes that are written just outside some steps of a
// declarator. They belong to the function that t is or points to, if there is one.
func (c *Checker) applyInnerAttributes(t *types.Type, d *Declarator, steps int) *types.Type {
	for i := range d.Attributes {
		if a := &d.Attributes[i]; a.inner == steps && (t.Kind == types.Function || t.PointsTo(types.Function)) {
			if edited := c.applyFunctionAttribute(t, a); edited != t {
				t, a.kind = edited, hintAttribute
			}
		}
	}
	return t
}

// applyFunctionAttributes applies the attributes that belong to the function type nearest to the declared name.
func (c *Checker) applyFunctionAttributes(t *types.Type, s *Specifiers, d *Declarator) *types.Type {
	for a := range attributesOf(s, d) {
		t = c.applyFunctionAttribute(t, a)
	}
	return t
}

func (c *Checker) applyFunctionAttribute(t *types.Type, a *Attribute) *types.Type {
	switch a.kind {
	case noReturnAttribute:
		return c.editSignature(t, func(s *types.Signature) { s.NoReturn = true })
	case msABIAttribute:
		return c.editSignature(t, func(s *types.Signature) { s.Convention = types.MicrosoftConvention })
	case preserveAttribute:
		return c.editSignature(t, func(s *types.Signature) { s.Convention = a.convention })
	case vectorABIAttribute:
		return c.editSignature(t, func(s *types.Signature) { s.Convention = types.VectorConvention })
	}
	return t
}

func (c *Checker) editSignature(t *types.Type, edit func(*types.Signature)) *types.Type {
	switch t.Kind {
	case types.Function:
		signature := *t.Signature
		edit(&signature)
		return c.types.FunctionOf(signature)
	case types.Pointer:
		return c.types.Qualify(c.types.PointerTo(c.editSignature(t.Elem, edit)), t.Qualifiers)
	case types.Block:
		return c.types.Qualify(c.types.BlockOf(c.editSignature(t.Elem, edit)), t.Qualifiers)
	case types.Array:
		return c.types.WithElem(t, c.editSignature(t.Elem, edit))
	}
	return t
}

// applyTypedefAttributes returns the type that a typedef name stands for.
func (c *Checker) applyTypedefAttributes(t *types.Type, s *Specifiers, d *Declarator) *types.Type {
	c.rejectAlignas(s, "a typedef")
	c.checkSubjects(s, d, t, onTypedef)
	for a := range attributesOf(s, d) {
		switch a.kind {
		case mayAliasAttribute:
			t = c.types.WithTraits(t, types.MayAlias)
		case nsObjectAttribute:
			t = c.retainedObject(t, a)
		case transparentUnionAttribute:
			c.makeTransparent(t, a.pos)
		case blocksAttribute:
			c.Diag.Errorf(a.pos, "this attribute is only allowed on variables, not on a typedef")
		}
	}
	if align := c.requestedAlign(s, d, t); align != 0 {
		t = c.types.Aligned(t, align)
	}
	return t
}

func (c *Checker) retainedObject(t *types.Type, a *Attribute) *types.Type {
	if t.Kind != types.Pointer {
		return c.typeErrorf(a.pos, "'NSObject' attribute is for pointer types only")
	}
	return c.types.WithTraits(t, types.RetainedObject)
}
