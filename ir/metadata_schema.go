package ir

import "iter"

// NodeKind is the kind of a metadata node.
type NodeKind uint8

const (
	NoNode NodeKind = iota // not a node, or one that is reserved and not yet defined
	Tuple
	DIExpression
	DILocation
	DIAssignID
	DIFile
	DICompileUnit
	DIBasicType
	DIDerivedType
	DICompositeType
	DISubroutineType
	DISubrange
	DIEnumerator
	DISubprogram
	DILexicalBlock
	DILexicalBlockFile
	DIGlobalVariable
	DIGlobalVariableExpression
	DILocalVariable
	DILabel
	DIImportedEntity
	DIModule
	DIMacro
	DIMacroFile
	nodeKindCount
)

// Content says what a field holds.
type Content uint8

const (
	TextField Content = iota
	NodeField
	BoolField
	UnsignedField // which may be spelled with words, as a tag or flags are
	SignedField
	UnsignedOrNodeField
	SignedOrNodeField // an enumerator that needs more than 64 bits has a constant, wrapped as metadata
)

// Presence says when a node has a field.
type Presence uint8

const (
	Omitted  Presence = iota // unless it differs from its default
	Optional                 // if it has been set, even to its default
	Required                 // always
)

// FieldInfo describes one field of a kind of node.
type FieldInfo struct {
	Field    Field
	Type     Content
	Presence Presence
	Default  uint64
	words    *vocabulary
}

// NodeInfo is the schema of a kind of node.
type NodeInfo struct {
	Name   string
	Record uint8       // the code of its record in a metadata block of bitcode
	Fields []FieldInfo // in the order of the text
}

// NodeKinds yields every kind of node.
func NodeKinds() iter.Seq[NodeKind] {
	return counted(int(nodeKindCount-1), func(i int) NodeKind { return NodeKind(i + 1) })
}

// Info returns the kind's schema, whose Fields must not be changed.
func (k NodeKind) Info() NodeInfo { return schemas[k] }

// String returns the kind's name.
func (k NodeKind) String() string { return schemas[k].Name }

// position returns where a field is in the kind's schema, or -1.
func (k NodeKind) position(field Field) int {
	fields := schemas[k].Fields
	for i := range fields {
		if fields[i].Field == field {
			return i
		}
	}
	return -1
}

var schemas = [nodeKindCount]NodeInfo{
	Tuple:        {"Tuple", 3, nil},
	DIExpression: {"DIExpression", 29, nil},
	DILocation: {"DILocation", 7, []FieldInfo{
		{Field: FieldLine, Type: UnsignedField, Presence: Required},
		{Field: FieldColumn, Type: UnsignedField},
		{Field: FieldScope, Type: NodeField, Presence: Required},
		{Field: FieldInlinedAt, Type: NodeField},
		{Field: FieldIsImplicitCode, Type: BoolField},
		{Field: FieldAtomGroup, Type: UnsignedField},
		{Field: FieldAtomRank, Type: UnsignedField},
	}},
	DIAssignID: {"DIAssignID", 47, nil},
	DIFile: {"DIFile", 16, []FieldInfo{
		{Field: FieldFilename, Type: TextField, Presence: Required},
		{Field: FieldDirectory, Type: TextField, Presence: Required},
		{Field: FieldChecksumKind, Type: UnsignedField, words: &checksumWords},
		{Field: FieldChecksum, Type: TextField},
		{Field: FieldSource, Type: TextField, Presence: Optional},
	}},
	DICompileUnit: {"DICompileUnit", 20, []FieldInfo{
		{Field: FieldLanguage, Type: UnsignedField, words: &languageWords},
		{Field: FieldSourceLanguageName, Type: UnsignedField, words: &languageNameWords},
		{Field: FieldSourceLanguageVersion, Type: UnsignedField},
		{Field: FieldFile, Type: NodeField, Presence: Required},
		{Field: FieldProducer, Type: TextField},
		{Field: FieldIsOptimized, Type: BoolField, Presence: Optional},
		{Field: FieldFlags, Type: TextField},
		{Field: FieldRuntimeVersion, Type: UnsignedField, Presence: Optional},
		{Field: FieldSplitDebugFilename, Type: TextField},
		{Field: FieldEmissionKind, Type: UnsignedField, words: &emissionWords},
		{Field: FieldEnums, Type: NodeField},
		{Field: FieldRetainedTypes, Type: NodeField},
		{Field: FieldGlobals, Type: NodeField},
		{Field: FieldImports, Type: NodeField},
		{Field: FieldMacros, Type: NodeField},
		{Field: FieldDWOID, Type: UnsignedField},
		{Field: FieldSplitDebugInlining, Type: BoolField, Default: 1},
		{Field: FieldDebugInfoForProfiling, Type: BoolField},
		{Field: FieldNameTableKind, Type: UnsignedField, words: &nameTableWords},
		{Field: FieldRangesBaseAddress, Type: BoolField},
		{Field: FieldSysroot, Type: TextField},
		{Field: FieldSDK, Type: TextField},
	}},
	DIBasicType: {"DIBasicType", 15, []FieldInfo{
		{Field: FieldTag, Type: UnsignedField, Default: uint64(BaseTypeTag), words: &tagWords},
		{Field: FieldName, Type: TextField},
		{Field: FieldSize, Type: UnsignedOrNodeField},
		{Field: FieldAlign, Type: UnsignedField},
		{Field: FieldDataSize, Type: UnsignedField},
		{Field: FieldEncoding, Type: UnsignedField, words: &encodingWords},
		{Field: FieldExtraInhabitants, Type: UnsignedField},
		{Field: FieldFlags, Type: UnsignedField, words: &flagWords},
	}},
	DIDerivedType: {"DIDerivedType", 17, []FieldInfo{
		{Field: FieldTag, Type: UnsignedField, Presence: Required, words: &tagWords},
		{Field: FieldName, Type: TextField},
		{Field: FieldScope, Type: NodeField},
		{Field: FieldFile, Type: NodeField},
		{Field: FieldLine, Type: UnsignedField},
		{Field: FieldBaseType, Type: NodeField, Presence: Required},
		{Field: FieldSize, Type: UnsignedOrNodeField},
		{Field: FieldAlign, Type: UnsignedField},
		{Field: FieldOffset, Type: UnsignedOrNodeField},
		{Field: FieldFlags, Type: UnsignedField, words: &flagWords},
		{Field: FieldExtraData, Type: NodeField},
		{Field: FieldDwarfAddressSpace, Type: UnsignedField, Presence: Optional},
		{Field: FieldAnnotations, Type: NodeField},
	}},
	DICompositeType: {"DICompositeType", 18, []FieldInfo{
		{Field: FieldTag, Type: UnsignedField, Presence: Required, words: &tagWords},
		{Field: FieldName, Type: TextField},
		{Field: FieldScope, Type: NodeField},
		{Field: FieldFile, Type: NodeField},
		{Field: FieldLine, Type: UnsignedField},
		{Field: FieldBaseType, Type: NodeField},
		{Field: FieldSize, Type: UnsignedOrNodeField},
		{Field: FieldAlign, Type: UnsignedField},
		{Field: FieldOffset, Type: UnsignedOrNodeField},
		{Field: FieldExtraInhabitants, Type: UnsignedField},
		{Field: FieldFlags, Type: UnsignedField, words: &flagWords},
		{Field: FieldElements, Type: NodeField},
		{Field: FieldRuntimeLang, Type: UnsignedField, words: &languageWords},
		{Field: FieldVtableHolder, Type: NodeField},
		{Field: FieldTemplateParams, Type: NodeField},
		{Field: FieldIdentifier, Type: TextField},
		{Field: FieldDiscriminator, Type: NodeField},
		{Field: FieldDataLocation, Type: NodeField},
		{Field: FieldAssociated, Type: NodeField},
		{Field: FieldAllocated, Type: NodeField},
		{Field: FieldRank, Type: SignedOrNodeField, Presence: Optional},
		{Field: FieldAnnotations, Type: NodeField},
		{Field: FieldSpecification, Type: NodeField},
		{Field: FieldEnumKind, Type: UnsignedField, Presence: Optional, words: &enumKindWords},
		{Field: FieldBitStride, Type: NodeField},
	}},
	DISubroutineType: {"DISubroutineType", 19, []FieldInfo{
		{Field: FieldFlags, Type: UnsignedField, words: &flagWords},
		{Field: FieldConvention, Type: UnsignedField, words: &conventionWords},
		{Field: FieldTypes, Type: NodeField, Presence: Required},
	}},
	DISubrange: {"DISubrange", 13, []FieldInfo{
		{Field: FieldCount, Type: SignedOrNodeField, Presence: Optional},
		{Field: FieldLowerBound, Type: SignedOrNodeField, Presence: Optional},
		{Field: FieldUpperBound, Type: SignedOrNodeField, Presence: Optional},
		{Field: FieldStride, Type: SignedOrNodeField, Presence: Optional},
	}},
	DIEnumerator: {"DIEnumerator", 14, []FieldInfo{
		{Field: FieldName, Type: TextField, Presence: Required},
		{Field: FieldValue, Type: SignedOrNodeField, Presence: Required},
		{Field: FieldIsUnsigned, Type: BoolField},
	}},
	DISubprogram: {"DISubprogram", 21, []FieldInfo{
		{Field: FieldName, Type: TextField},
		{Field: FieldLinkageName, Type: TextField},
		{Field: FieldScope, Type: NodeField},
		{Field: FieldFile, Type: NodeField},
		{Field: FieldLine, Type: UnsignedField},
		{Field: FieldType, Type: NodeField},
		{Field: FieldScopeLine, Type: UnsignedField},
		{Field: FieldContainingType, Type: NodeField},
		{Field: FieldVirtualIndex, Type: UnsignedField},
		{Field: FieldThisAdjustment, Type: SignedField},
		{Field: FieldFlags, Type: UnsignedField, words: &flagWords},
		{Field: FieldSubprogramFlags, Type: UnsignedField, Presence: Required, words: &subprogramFlagWords},
		{Field: FieldUnit, Type: NodeField},
		{Field: FieldTemplateParams, Type: NodeField},
		{Field: FieldDeclaration, Type: NodeField},
		{Field: FieldRetainedNodes, Type: NodeField},
		{Field: FieldThrownTypes, Type: NodeField},
		{Field: FieldAnnotations, Type: NodeField},
		{Field: FieldTargetFuncName, Type: TextField},
		{Field: FieldKeyInstructions, Type: BoolField},
	}},
	DILexicalBlock: {"DILexicalBlock", 22, []FieldInfo{
		{Field: FieldScope, Type: NodeField, Presence: Required},
		{Field: FieldFile, Type: NodeField},
		{Field: FieldLine, Type: UnsignedField},
		{Field: FieldColumn, Type: UnsignedField},
	}},
	DILexicalBlockFile: {"DILexicalBlockFile", 23, []FieldInfo{
		{Field: FieldScope, Type: NodeField, Presence: Required},
		{Field: FieldFile, Type: NodeField},
		{Field: FieldDiscriminator, Type: UnsignedField, Presence: Required},
	}},
	DIGlobalVariable: {"DIGlobalVariable", 27, []FieldInfo{
		{Field: FieldName, Type: TextField},
		{Field: FieldLinkageName, Type: TextField},
		{Field: FieldScope, Type: NodeField},
		{Field: FieldFile, Type: NodeField},
		{Field: FieldLine, Type: UnsignedField},
		{Field: FieldType, Type: NodeField},
		{Field: FieldIsLocal, Type: BoolField, Presence: Optional},
		{Field: FieldIsDefinition, Type: BoolField, Presence: Optional, Default: 1},
		{Field: FieldDeclaration, Type: NodeField},
		{Field: FieldTemplateParams, Type: NodeField},
		{Field: FieldAlign, Type: UnsignedField},
		{Field: FieldAnnotations, Type: NodeField},
	}},
	DIGlobalVariableExpression: {"DIGlobalVariableExpression", 37, []FieldInfo{
		{Field: FieldVariable, Type: NodeField, Presence: Required},
		{Field: FieldExpression, Type: NodeField, Presence: Required},
	}},
	DILocalVariable: {"DILocalVariable", 28, []FieldInfo{
		{Field: FieldName, Type: TextField},
		{Field: FieldArgument, Type: UnsignedField},
		{Field: FieldScope, Type: NodeField, Presence: Required},
		{Field: FieldFile, Type: NodeField},
		{Field: FieldLine, Type: UnsignedField},
		{Field: FieldType, Type: NodeField},
		{Field: FieldFlags, Type: UnsignedField, words: &flagWords},
		{Field: FieldAlign, Type: UnsignedField},
		{Field: FieldAnnotations, Type: NodeField},
	}},
	DILabel: {"DILabel", 40, []FieldInfo{
		{Field: FieldScope, Type: NodeField, Presence: Required},
		{Field: FieldName, Type: TextField, Presence: Required},
		{Field: FieldFile, Type: NodeField, Presence: Required},
		{Field: FieldLine, Type: UnsignedField, Presence: Required},
		{Field: FieldColumn, Type: UnsignedField},
		{Field: FieldIsArtificial, Type: BoolField},
		{Field: FieldCoroSuspendIdx, Type: UnsignedField, Presence: Optional},
	}},
	DIImportedEntity: {"DIImportedEntity", 31, []FieldInfo{
		{Field: FieldTag, Type: UnsignedField, Presence: Required, words: &tagWords},
		{Field: FieldName, Type: TextField},
		{Field: FieldScope, Type: NodeField, Presence: Required},
		{Field: FieldEntity, Type: NodeField},
		{Field: FieldFile, Type: NodeField},
		{Field: FieldLine, Type: UnsignedField},
		{Field: FieldElements, Type: NodeField},
	}},
	DIModule: {"DIModule", 32, []FieldInfo{
		{Field: FieldScope, Type: NodeField, Presence: Required},
		{Field: FieldName, Type: TextField, Presence: Required},
		{Field: FieldConfigMacros, Type: TextField},
		{Field: FieldIncludePath, Type: TextField},
		{Field: FieldAPINotes, Type: TextField},
		{Field: FieldFile, Type: NodeField},
		{Field: FieldLine, Type: UnsignedField},
		{Field: FieldIsDecl, Type: BoolField},
	}},
	DIMacro: {"DIMacro", 33, []FieldInfo{
		{Field: FieldType, Type: UnsignedField, Presence: Required, words: &macroWords},
		{Field: FieldLine, Type: UnsignedField},
		{Field: FieldName, Type: TextField, Presence: Required},
		{Field: FieldValue, Type: TextField},
	}},
	DIMacroFile: {"DIMacroFile", 34, []FieldInfo{
		{Field: FieldType, Type: UnsignedField, Default: 3, words: &macroWords},
		{Field: FieldLine, Type: UnsignedField},
		{Field: FieldFile, Type: NodeField, Presence: Required},
		{Field: FieldNodes, Type: NodeField},
	}},
}
