package bitcode

import "minicc/ir"

// A column is one thing that the record of a global says.
type column uint8

const (
	nameColumn      column = iota // an offset and a size in the string table
	partitionColumn               // likewise
	typeColumn
	variableBitsColumn // whether it is constant, a set bit, and the address space
	addressSpaceColumn
	conventionColumn
	isDeclaredColumn
	linkageColumn
	alignColumn
	visibilityColumn
	threadLocalColumn
	unnamedAddrColumn
	externallyInitializedColumn
	storageClassColumn
	dsoLocalColumn
	sanitizerColumn
	codeModelColumn
	targetColumn // a value

	// These are one more than an index, or 0.
	sectionColumn
	collectorColumn
	comdatColumn
	attributesColumn
	initColumn
	prologueColumn
	prefixColumn
	personalityColumn
)

// A globalLayout is the record of one kind of global. It may stop after the columns that are required.
type globalLayout struct {
	required int
	columns  []column
}

var globalLayouts = [...]globalLayout{
	variableCode: {7, []column{
		nameColumn, typeColumn, variableBitsColumn, initColumn, linkageColumn, alignColumn, sectionColumn,
		visibilityColumn, threadLocalColumn, unnamedAddrColumn, externallyInitializedColumn, storageClassColumn,
		comdatColumn, attributesColumn, dsoLocalColumn, partitionColumn, sanitizerColumn, codeModelColumn,
	}},
	functionCode: {18, []column{
		nameColumn, typeColumn, conventionColumn, isDeclaredColumn, linkageColumn, attributesColumn, alignColumn,
		sectionColumn, visibilityColumn, collectorColumn, unnamedAddrColumn, prologueColumn, storageClassColumn,
		comdatColumn, prefixColumn, personalityColumn, dsoLocalColumn, addressSpaceColumn, partitionColumn,
	}},
	aliasCode: {10, []column{
		nameColumn, typeColumn, addressSpaceColumn, targetColumn, linkageColumn, visibilityColumn, storageClassColumn,
		threadLocalColumn, unnamedAddrColumn, dsoLocalColumn, partitionColumn,
	}},
	ifuncCode: {7, []column{
		nameColumn, typeColumn, addressSpaceColumn, targetColumn, linkageColumn, visibilityColumn, dsoLocalColumn,
		partitionColumn,
	}},
}

const (
	constantVariable  = 1 << 0
	typedVariable     = 1 << 1
	addressSpaceShift = 2

	unnamedAddr      = 1
	localUnnamedAddr = 2
)

var linkageCodes = [...]uint64{
	ir.External: 0, ir.Appending: 2, ir.Internal: 3, ir.ExternWeak: 7, ir.Common: 8, ir.Private: 9,
	ir.AvailableExternally: 12, ir.Weak: 16, ir.WeakODR: 17, ir.LinkOnce: 18, ir.LinkOnceODR: 19,
}

// constantOf returns the field of g that a column fills with a constant.
func (c column) constantOf(g *ir.Global) *ir.Value {
	switch c {
	case prologueColumn:
		return &g.Prologue
	case prefixColumn:
		return &g.Prefix
	case personalityColumn:
		return &g.Personality
	}
	return &g.Init
}

// impliesDSOLocal reports whether g is dso_local without the text saying so.
func impliesDSOLocal(g *ir.Global) bool {
	return g.Linkage.IsLocal() || g.Visibility != ir.DefaultVisibility && g.Linkage != ir.ExternWeak
}
