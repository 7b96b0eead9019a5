package codegen

import (
	"minicc/ast"
	"minicc/ir"
	"minicc/types"
)

// This file tells LLVM which accesses cannot touch the same memory (C17 6.5p7).
// An access without a tag may touch anything. That serves for lone characters,
// enumerations, bit-fields, and whatever is reached through a union.

// aliasClass returns the type that stands for all that may alias t, or nil if anything may.
func (u *unit) aliasClass(t *types.Type) *types.Type {
	switch {
	case t.Traits&types.MayAlias != 0, t.IsAtomic(), t.IsEnum(), t.IsCharacter(), t.IsBitPrecise():
		return nil
	case t.Kind == types.Struct && !t.Tag.MayAlias && !t.Tag.Flexible:
		return t.Tag.Original.Type
	case t.IsAddress():
		return u.Types.VoidPointer
	case t.IsInteger():
		return u.Types.UnsignedOf(t)
	case t.IsFloat():
		return t.Plain()
	}
	return nil
}

// accessed returns the place of an lvalue that is about to be read or written as a whole.
func (g *emitter) accessed(e ast.Expr) place {
	p := g.lvalue(e)
	if g.strictAliasing && p.field == nil {
		p.tag = g.aliasTag(e)
	}
	return p
}

func (g *emitter) aliasTag(e ast.Expr) ir.TagRef {
	scalar := g.aliasClass(e.Type())
	if t := e.Type(); scalar == nil && t.IsCharacter() && !t.IsEnum() && t.Traits&types.MayAlias == 0 {
		scalar = g.Types.Char // which still cannot be another member of the structure that it is in
	}
	if scalar == nil || !scalar.IsScalar() {
		return 0
	}
	// The tag names the outermost structure that the access is known to be in.
	base, offset, direct := scalar, int64(0), true
	for {
		switch x := e.(type) {
		case *ast.Member:
			outer := x.X.Type()
			if outer.Kind != types.Struct || outer.Traits&types.MayAlias != 0 || outer.Tag.MayAlias {
				return 0
			}
			if direct = direct && g.aliasClass(outer) != nil && x.T.Size > 0; direct {
				base, offset = g.aliasClass(outer), offset+x.Field.Offset
			}
			e = x.X
		case *ast.Deref:
			e, direct = x.X, false
		case *ast.Offset:
			e = x.Pointer
		case *ast.Address:
			if e = x.X; e.Type().Traits&types.MayAlias != 0 {
				return 0
			}
		default:
			if base == g.Types.Char {
				return 0
			}
			return g.b.Tag(ir.AliasTag{Base: g.nodeOfType(aliasNode, base), Scalar: g.nodeOfType(aliasNode, scalar), Offset: offset})
		}
	}
}

// describeAliasing returns the node of an alias class, or of char, which contains them all.
func (g *emitter) describeAliasing(t *types.Type) ir.Node {
	if t == g.Types.Char {
		// The root has a name of its own, so that link-time optimisation assumes nothing about clang's tags.
		return ir.Tuple(ir.Text("char"), ir.Tuple(ir.Text("minicc types")), ir.Integer(0))
	}
	anything := g.nodeOfType(aliasNode, g.Types.Char).Ref()
	if t.Kind != types.Struct {
		return ir.Tuple(ir.Text(t.String()), anything, ir.Integer(0))
	}
	elems := []ir.Node{ir.Text("struct " + t.Tag.Name)}
	for _, f := range t.Tag.Fields {
		if f.IsBitField || f.Type.Size == 0 {
			continue
		}
		node := anything
		if class := g.aliasClass(f.Type); class != nil {
			node = g.nodeOfType(aliasNode, class).Ref()
		}
		elems = append(elems, node, ir.Integer(f.Offset))
	}
	if len(elems) == 1 || elems[2] != ir.Integer(0) {
		elems = append([]ir.Node{elems[0], anything, ir.Integer(0)}, elems[1:]...)
	}
	return ir.Tuple(elems...)
}
