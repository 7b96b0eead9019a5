package codegen

import (
	"cmp"
	"strconv"

	"minicc/ir"
	"minicc/types"
)

// This file describes types to a debugger, with the names and qualifiers that they were written with.

// derived starts a type that is made from another, which may be void.
func (g *emitter) derived(tag string, base *types.Type) *ir.Fields {
	return ir.Describe("DIDerivedType").Word("tag", "DW_TAG_"+tag).Node("baseType", cmp.Or(g.debugType(base), "null"))
}

func (g *emitter) describeType(t *types.Type) ir.Node {
	own := t.Qualifiers
	if t.Typedef != nil {
		own &^= t.Typedef.Type.Qualifiers
	}
	if own == 0 || t.Kind == types.Array && t.Typedef == nil {
		return g.describeUnqualified(t)
	}
	node := ir.Node("null")
	if t.Typedef != nil {
		node = g.describeUnqualified(t)
	} else if t.Kind != types.Void {
		node = g.debugType(t.Unqualified)
	}
	for i, tag := range [...]string{"const", "volatile", "restrict", "atomic"} {
		if own&(1<<i) != 0 {
			node = ir.Describe("DIDerivedType").Word("tag", "DW_TAG_"+tag+"_type").Node("baseType", node).End()
		}
	}
	return node
}

func (g *emitter) describeUnqualified(t *types.Type) ir.Node {
	switch {
	case t.Typedef != nil:
		return g.declaredAt(g.derived("typedef", t.Typedef.Type).Text("name", t.Typedef.Name), t.Typedef.Pos).End()
	case t.Tag != nil && t != t.Tag.Type:
		return g.derived("typedef", t.Tag.Type).Text("name", t.Tag.Name).End() // it differs only in attributes
	case t.IsEnum():
		return g.describeEnum(t)
	case t.IsRecord():
		return g.describeRecord(t)
	}
	switch t.Kind {
	case types.Pointer:
		return g.derived("pointer_type", t.Elem).Int("size", t.Size*8).End()
	case types.Block:
		return g.describeBlockPointer(t)
	case types.Array, types.Vector:
		return g.describeArray(t)
	case types.Function:
		return g.describeSignature(t.Signature)
	case types.NullPointer, types.Void:
		return ir.Describe("DIBasicType").Word("tag", "DW_TAG_unspecified_type").Text("name", t.Plain().String()).End()
	}
	name := t.Plain().String()
	if t.Kind == types.Complex {
		name = "complex " + t.Elem.String()
	}
	return ir.Describe("DIBasicType").Text("name", name).Int("size", t.Size*8).Word("encoding", "DW_ATE_"+encodingOf(t)).End()
}

func encodingOf(t *types.Type) string {
	switch {
	case t.Kind == types.Bool:
		return "boolean"
	case t.Kind == types.Complex && t.Elem.IsFloat():
		return "complex_float"
	case t.IsFloat():
		return "float"
	case t.IsCharacter() && t.Signed:
		return "signed_char"
	case t.IsCharacter():
		return "unsigned_char"
	case t.Signed:
		return "signed"
	}
	return "unsigned"
}

func (g *emitter) composite(tag string, t *types.Type) *ir.Fields {
	f := ir.Describe("DICompositeType").Word("tag", "DW_TAG_"+tag+"_type")
	if t.Tag != nil {
		g.declaredAt(f.Text("name", t.Tag.Name), t.Tag.Pos)
		if t.Incomplete {
			return f.Word("flags", "DIFlagFwdDecl")
		}
	}
	return f.Int("size", t.Size*8)
}

func (g *emitter) describeEnum(t *types.Type) ir.Node {
	f := g.composite("enumeration", t)
	if t.Incomplete {
		return f.End()
	}
	var list []ir.Node
	for _, e := range t.Tag.Enumerators {
		value := strconv.FormatInt(e.Value, 10)
		if !t.Signed {
			value = strconv.FormatUint(uint64(e.Value), 10)
		}
		list = append(list, ir.Describe("DIEnumerator").Text("name", g.Names.Text(e.Name)).Word("value", value).Word("isUnsigned", strconv.FormatBool(!t.Signed)).End())
	}
	return f.Node("baseType", g.debugType(t.Tag.Underlying)).Node("elements", ir.Tuple(list...)).End()
}

func (g *emitter) describeRecord(t *types.Type) ir.Node {
	f := g.composite([...]string{types.StructTag: "structure", types.UnionTag: "union"}[t.Tag.Kind], t)
	if t.Incomplete {
		return f.End()
	}
	var members []ir.Node
	for i := range t.Tag.Fields {
		field := &t.Tag.Fields[i]
		if field.IsPadding() {
			continue
		}
		m := g.declaredAt(g.derived("member", field.Type).Text("name", g.Names.Text(field.Name)), field.Pos)
		m.Node("scope", nodeNumber(typeNode, t.ID).Ref()).Int("offset", field.BitOffset())
		if field.IsBitField {
			m.Int("size", int64(field.Width)).Word("flags", "DIFlagBitField").Node("extraData", ir.Integer(field.Offset*8))
		} else {
			m.Int("size", field.Type.Size*8)
		}
		members = append(members, m.End())
	}
	return f.Node("elements", ir.Tuple(members...)).End()
}

func (g *emitter) describeArray(t *types.Type) ir.Node {
	f, elem := g.composite("array", t), t
	var ranges []ir.Node
	for elem == t || t.Kind == types.Array && elem.Kind == types.Array && elem.Typedef == nil {
		count := ir.Node(strconv.FormatInt(max(elem.Length, -1), 10))
		if bound := g.Bounds[elem.Bound]; bound != nil && g.subprogram != 0 && g.locals[bound.Index].serial == g.serial {
			count = g.boundVariable(bound)
		}
		ranges, elem = append(ranges, ir.Describe("DISubrange").Node("count", count).End()), elem.Elem
	}
	if t.Kind == types.Vector {
		f.Word("flags", "DIFlagVector")
	}
	return f.Node("baseType", g.debugType(elem)).Node("elements", ir.Tuple(ranges...)).End()
}

func (g *emitter) describeSignature(s *types.Signature) ir.Node {
	list := []ir.Node{g.debugType(s.Result)}
	for _, p := range s.Params {
		list = append(list, g.debugType(p.Type))
	}
	if s.Variadic || !s.Prototyped && len(s.Params) == 0 {
		list = append(list, "")
	}
	return ir.Describe("DISubroutineType").Node("types", ir.Tuple(list...)).End()
}

// describeBlockPointer describes a block as a pointer to the header that every literal has.
func (g *emitter) describeBlockPointer(t *types.Type) ir.Node {
	header, pointer, number := g.blockHeader(), g.debugType(g.Types.VoidPointer), g.debugType(g.Types.Int)
	member := func(name string, typ ir.Node, offset, end int64) ir.Node {
		return ir.Describe("DIDerivedType").Word("tag", "DW_TAG_member").Text("name", name).Node("baseType", typ).
			Int("size", (end-offset)*8).Int("offset", offset*8).End()
	}
	literal := ir.Describe("DICompositeType").Word("tag", "DW_TAG_structure_type").Int("size", header.size*8).Node("elements", ir.Tuple(
		member("__isa", pointer, 0, header.flags),
		member("__flags", number, header.flags, header.reserved),
		member("__reserved", number, header.reserved, header.invoke),
		member("__FuncPtr", g.derived("pointer_type", t.Elem).Int("size", t.Size*8).End(), header.invoke, header.descriptor),
		member("__descriptor", pointer, header.descriptor, header.size)))
	return ir.Describe("DIDerivedType").Word("tag", "DW_TAG_pointer_type").Node("baseType", literal.End()).Int("size", t.Size*8).End()
}
