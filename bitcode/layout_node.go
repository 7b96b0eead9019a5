package bitcode

import (
	"math"
	"slices"

	"minicc/ir"
)

// A nodeLayout is the record of a kind of node: a header, whose lowest bit says distinct, and then the fields.
// The schema in package ir says what each field holds.
type nodeLayout struct {
	version uint64   // the bits that are always set in the header
	sizeBit uint64   // of the header: sizes and offsets are metadata, as they are from LLVM 21
	flag    ir.Field // that is the header's second bit
	lengths []int    // how many fields the record has had, from LLVM 15 on; nil if always all
	fields  []ir.Field
}

const (
	distinctBit = 1 << 0
	flagBit     = 1 << 1

	// unusedField is a place in a record that must hold 0.
	unusedField = ir.NoField

	versionedLanguage = 1 << 63 // in FieldLanguage: it is FieldSourceLanguageName
)

var nodeLayouts = [...]nodeLayout{
	ir.DIExpression: {version: 6},
	ir.DIEnumerator: {version: 4, flag: ir.FieldIsUnsigned},
	ir.DILocation: {lengths: []int{5, 7}, fields: []ir.Field{
		ir.FieldLine, ir.FieldColumn, ir.FieldScope, ir.FieldInlinedAt, ir.FieldIsImplicitCode, ir.FieldAtomGroup,
		ir.FieldAtomRank,
	}},
	ir.DIFile: {lengths: []int{4, 5}, fields: []ir.Field{
		ir.FieldFilename, ir.FieldDirectory, ir.FieldChecksumKind, ir.FieldChecksum, ir.FieldSource,
	}},
	ir.DICompileUnit: {lengths: []int{21, 22}, fields: []ir.Field{
		ir.FieldLanguage, ir.FieldFile, ir.FieldProducer, ir.FieldIsOptimized, ir.FieldFlags, ir.FieldRuntimeVersion,
		ir.FieldSplitDebugFilename, ir.FieldEmissionKind, ir.FieldEnums, ir.FieldRetainedTypes, unusedField,
		ir.FieldGlobals, ir.FieldImports, ir.FieldDWOID, ir.FieldMacros, ir.FieldSplitDebugInlining,
		ir.FieldDebugInfoForProfiling, ir.FieldNameTableKind, ir.FieldRangesBaseAddress, ir.FieldSysroot, ir.FieldSDK,
		ir.FieldSourceLanguageVersion,
	}},
	ir.DIBasicType: {sizeBit: 2, lengths: []int{6, 7, 8}, fields: []ir.Field{
		ir.FieldTag, ir.FieldName, ir.FieldSize, ir.FieldAlign, ir.FieldEncoding, ir.FieldFlags,
		ir.FieldExtraInhabitants, ir.FieldDataSize,
	}},
	// LLVM 19 and later ignore annotations unless the field for pointer authentication follows them.
	ir.DIDerivedType: {sizeBit: 2, lengths: []int{12, 14}, fields: []ir.Field{
		ir.FieldTag, ir.FieldName, ir.FieldFile, ir.FieldLine, ir.FieldScope, ir.FieldBaseType, ir.FieldSize,
		ir.FieldAlign, ir.FieldOffset, ir.FieldFlags, ir.FieldExtraData, ir.FieldDwarfAddressSpace,
		ir.FieldAnnotations, unusedField,
	}},
	ir.DICompositeType: {version: 2, sizeBit: 4, lengths: []int{21, 23, 24, 25}, fields: []ir.Field{
		ir.FieldTag, ir.FieldName, ir.FieldFile, ir.FieldLine, ir.FieldScope, ir.FieldBaseType, ir.FieldSize,
		ir.FieldAlign, ir.FieldOffset, ir.FieldFlags, ir.FieldElements, ir.FieldRuntimeLang, ir.FieldVtableHolder,
		ir.FieldTemplateParams, ir.FieldIdentifier, ir.FieldDiscriminator, ir.FieldDataLocation, ir.FieldAssociated,
		ir.FieldAllocated, ir.FieldRank, ir.FieldAnnotations, ir.FieldExtraInhabitants, ir.FieldSpecification,
		ir.FieldEnumKind, ir.FieldBitStride,
	}},
	ir.DISubroutineType: {version: 2, fields: []ir.Field{ir.FieldFlags, ir.FieldTypes, ir.FieldConvention}},
	ir.DISubrange: {version: 4, fields: []ir.Field{
		ir.FieldCount, ir.FieldLowerBound, ir.FieldUpperBound, ir.FieldStride,
	}},
	ir.DISubprogram: {version: 6, lengths: []int{19, 20}, fields: []ir.Field{
		ir.FieldScope, ir.FieldName, ir.FieldLinkageName, ir.FieldFile, ir.FieldLine, ir.FieldType, ir.FieldScopeLine,
		ir.FieldContainingType, ir.FieldSubprogramFlags, ir.FieldVirtualIndex, ir.FieldFlags, ir.FieldUnit,
		ir.FieldTemplateParams, ir.FieldDeclaration, ir.FieldRetainedNodes, ir.FieldThisAdjustment,
		ir.FieldThrownTypes, ir.FieldAnnotations, ir.FieldTargetFuncName, ir.FieldKeyInstructions,
	}},
	ir.DILexicalBlock:     {fields: []ir.Field{ir.FieldScope, ir.FieldFile, ir.FieldLine, ir.FieldColumn}},
	ir.DILexicalBlockFile: {fields: []ir.Field{ir.FieldScope, ir.FieldFile, ir.FieldDiscriminator}},
	ir.DIGlobalVariable: {version: 4, fields: []ir.Field{
		ir.FieldScope, ir.FieldName, ir.FieldLinkageName, ir.FieldFile, ir.FieldLine, ir.FieldType, ir.FieldIsLocal,
		ir.FieldIsDefinition, ir.FieldDeclaration, ir.FieldTemplateParams, ir.FieldAlign, ir.FieldAnnotations,
	}},
	ir.DIGlobalVariableExpression: {fields: []ir.Field{ir.FieldVariable, ir.FieldExpression}},
	ir.DILocalVariable: {version: 2, fields: []ir.Field{
		ir.FieldScope, ir.FieldName, ir.FieldFile, ir.FieldLine, ir.FieldType, ir.FieldArgument, ir.FieldFlags,
		ir.FieldAlign, ir.FieldAnnotations,
	}},
	ir.DILabel: {flag: ir.FieldIsArtificial, lengths: []int{4, 6}, fields: []ir.Field{
		ir.FieldScope, ir.FieldName, ir.FieldFile, ir.FieldLine, ir.FieldColumn, ir.FieldCoroSuspendIdx,
	}},
	ir.DIImportedEntity: {fields: []ir.Field{
		ir.FieldTag, ir.FieldScope, ir.FieldEntity, ir.FieldLine, ir.FieldName, ir.FieldFile, ir.FieldElements,
	}},
	ir.DIModule: {fields: []ir.Field{
		ir.FieldFile, ir.FieldScope, ir.FieldName, ir.FieldConfigMacros, ir.FieldIncludePath, ir.FieldAPINotes,
		ir.FieldLine, ir.FieldIsDecl,
	}},
	ir.DIMacro:     {fields: []ir.Field{ir.FieldType, ir.FieldLine, ir.FieldName, ir.FieldValue}},
	ir.DIMacroFile: {fields: []ir.Field{ir.FieldType, ir.FieldLine, ir.FieldFile, ir.FieldNodes}},
}

// A slot is a field in a record. One that refers to metadata holds one more than its number, or 0 for null.
type slot struct {
	ir.FieldInfo
	bias   int64  // what the record adds to that, or to the field's own number
	absent uint64 // what it holds if the field is not there
}

// A nodeRow is a layout, with what the schema says of it.
type nodeRow struct {
	nodeLayout
	kind     ir.NodeKind
	slots    []slot
	shortest int
}

// newNodeRows returns the rows by kind.
func newNodeRows() []nodeRow {
	rows := make([]nodeRow, 1)
	for kind := range ir.NodeKinds() {
		row := nodeRow{nodeLayout: nodeLayouts[kind], kind: kind}
		for _, field := range row.fields {
			row.slots = append(row.slots, newSlot(kind, field))
		}
		if row.lengths == nil {
			row.lengths = []int{len(row.fields)}
		}
		row.shortest = row.lengths[0]
		rows = append(rows, row)
	}
	return rows
}

func newSlot(kind ir.NodeKind, field ir.Field) slot {
	if field == unusedField {
		return slot{}
	}
	schema := kind.Info().Fields
	s := slot{FieldInfo: schema[slices.IndexFunc(schema, func(info ir.FieldInfo) bool { return info.Field == field })]}
	switch {
	case kind == ir.DILocation && field == ir.FieldScope:
		s.bias, s.absent = -1, math.MaxUint64
	case field == ir.FieldDwarfAddressSpace:
		s.bias = 1
	case field == ir.FieldEnumKind:
		s.absent = math.MaxUint32
	case field == ir.FieldCoroSuspendIdx:
		s.absent = math.MaxUint64
	}
	return s
}

// mayBeAbsent reports whether a slot for a number has a value that means none.
func (s *slot) mayBeAbsent() bool { return s.bias != 0 || s.absent != 0 }
