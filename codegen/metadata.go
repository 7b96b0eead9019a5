package codegen

import (
	"minicc/ir"
	"minicc/types"
)

// A metadata node's number is made from the index of what it describes, so
// every worker knows it without asking. A function notes the types that it has
// referred to, and their nodes are made at the end, once each.

type nodeKind uint8

const (
	typeNode   nodeKind = iota // by types.Type.ID
	aliasNode                  // likewise
	globalNode                 // by ast.Object.Index
	scopeNode                  // by ast.Compound.Index
	fileNode                   // by the index of a file's name
	singleNode                 // one of a kind
	countOfKinds
)

func nodeNumber(kind nodeKind, index int32) ir.Metadata {
	return ir.FirstMetadata + ir.Metadata(index)*ir.Metadata(countOfKinds) + ir.Metadata(kind)
}

// typeUse is a node about a type that has to be defined.
type typeUse struct {
	kind nodeKind
	typ  *types.Type
}

// nodeOfType returns the number of a node about a type, and sees that the node will be defined.
func (g *emitter) nodeOfType(kind nodeKind, t *types.Type) ir.Metadata {
	g.batch.types = append(g.batch.types, typeUse{kind, t})
	return nodeNumber(kind, t.ID)
}

// typeNodes defines the nodes that have been used, and those that they use in turn.
func (g *emitter) typeNodes(used []typeUse) (list []ir.Definition, enums []ir.Node) {
	g.batch = &batch{types: used}
	defined := make([]uint8, g.Types.Count)
	for i := 0; i < len(g.batch.types); i++ {
		use := g.batch.types[i]
		if defined[use.typ.ID]&(1<<use.kind) != 0 {
			continue
		}
		defined[use.typ.ID] |= 1 << use.kind
		d := ir.Definition{Number: nodeNumber(use.kind, use.typ.ID)}
		if use.kind == aliasNode {
			d.Node = g.describeAliasing(use.typ)
		} else {
			d.Node, d.Distinct = g.describeType(use.typ), use.typ.Tag != nil && use.typ == use.typ.Tag.Type
		}
		if list = append(list, d); d.Distinct && use.typ.IsEnum() {
			enums = append(enums, d.Number.Ref())
		}
	}
	return list, enums
}
