package ir

// Field names a field of a node of debug information. [NodeKind.Info] says which a kind has, and what they hold.
type Field uint8

const (
	NoField Field = iota // of an element of a tuple or an expression
	FieldAPINotes
	FieldAlign
	FieldAllocated
	FieldAnnotations
	FieldArgument
	FieldAssociated
	FieldAtomGroup
	FieldAtomRank
	FieldBaseType
	FieldBitStride
	FieldChecksum
	FieldChecksumKind
	FieldColumn
	FieldConfigMacros
	FieldContainingType
	FieldConvention
	FieldCoroSuspendIdx
	FieldCount
	FieldDWOID
	FieldDataLocation
	FieldDataSize
	FieldDebugInfoForProfiling
	FieldDeclaration
	FieldDirectory
	FieldDiscriminator
	FieldDwarfAddressSpace
	FieldElements
	FieldEmissionKind
	FieldEncoding
	FieldEntity
	FieldEnumKind
	FieldEnums
	FieldExpression
	FieldExtraData
	FieldExtraInhabitants
	FieldFile
	FieldFilename
	FieldFlags
	FieldGlobals
	FieldIdentifier
	FieldImports
	FieldIncludePath
	FieldInlinedAt
	FieldIsArtificial
	FieldIsDecl
	FieldIsDefinition
	FieldIsImplicitCode
	FieldIsLocal
	FieldIsOptimized
	FieldIsUnsigned
	FieldKeyInstructions
	FieldLanguage
	FieldLine
	FieldLinkageName
	FieldLowerBound
	FieldMacros
	FieldName
	FieldNameTableKind
	FieldNodes
	FieldOffset
	FieldProducer
	FieldRangesBaseAddress
	FieldRank
	FieldRetainedNodes
	FieldRetainedTypes
	FieldRuntimeLang
	FieldRuntimeVersion
	FieldSDK
	FieldScope
	FieldScopeLine
	FieldSize
	FieldSource
	FieldSourceLanguageName
	FieldSourceLanguageVersion
	FieldSpecification
	FieldSplitDebugFilename
	FieldSplitDebugInlining
	FieldStride
	FieldSubprogramFlags
	FieldSysroot
	FieldTag
	FieldTargetFuncName
	FieldTemplateParams
	FieldThisAdjustment
	FieldThrownTypes
	FieldType
	FieldTypes
	FieldUnit
	FieldUpperBound
	FieldValue
	FieldVariable
	FieldVirtualIndex
	FieldVtableHolder
	fieldCount
)

// String returns the field's name as LLVM spells it.
func (f Field) String() string { return spelling(f, fieldNames[:]...) }

var fieldNames = [fieldCount]string{
	FieldAPINotes: "apinotes", FieldAlign: "align", FieldAllocated: "allocated", FieldAnnotations: "annotations",
	FieldArgument: "arg", FieldAssociated: "associated", FieldAtomGroup: "atomGroup", FieldAtomRank: "atomRank",
	FieldBaseType: "baseType", FieldBitStride: "bitStride", FieldChecksum: "checksum",
	FieldChecksumKind: "checksumkind", FieldColumn: "column", FieldConfigMacros: "configMacros",
	FieldContainingType: "containingType", FieldConvention: "cc", FieldCoroSuspendIdx: "coroSuspendIdx",
	FieldCount: "count", FieldDWOID: "dwoId", FieldDataLocation: "dataLocation", FieldDataSize: "dataSize",
	FieldDebugInfoForProfiling: "debugInfoForProfiling", FieldDeclaration: "declaration",
	FieldDirectory: "directory", FieldDiscriminator: "discriminator", FieldDwarfAddressSpace: "dwarfAddressSpace",
	FieldElements: "elements", FieldEmissionKind: "emissionKind", FieldEncoding: "encoding", FieldEntity: "entity",
	FieldEnumKind: "enumKind", FieldEnums: "enums", FieldExpression: "expr", FieldExtraData: "extraData",
	FieldExtraInhabitants: "num_extra_inhabitants", FieldFile: "file", FieldFilename: "filename",
	FieldFlags: "flags", FieldGlobals: "globals", FieldIdentifier: "identifier", FieldImports: "imports",
	FieldIncludePath: "includePath", FieldInlinedAt: "inlinedAt", FieldIsArtificial: "isArtificial",
	FieldIsDecl: "isDecl", FieldIsDefinition: "isDefinition", FieldIsImplicitCode: "isImplicitCode",
	FieldIsLocal: "isLocal", FieldIsOptimized: "isOptimized", FieldIsUnsigned: "isUnsigned",
	FieldKeyInstructions: "keyInstructions", FieldLanguage: "language", FieldLine: "line",
	FieldLinkageName: "linkageName", FieldLowerBound: "lowerBound", FieldMacros: "macros", FieldName: "name",
	FieldNameTableKind: "nameTableKind", FieldNodes: "nodes", FieldOffset: "offset", FieldProducer: "producer",
	FieldRangesBaseAddress: "rangesBaseAddress", FieldRank: "rank", FieldRetainedNodes: "retainedNodes",
	FieldRetainedTypes: "retainedTypes", FieldRuntimeLang: "runtimeLang", FieldRuntimeVersion: "runtimeVersion",
	FieldSDK: "sdk", FieldScope: "scope", FieldScopeLine: "scopeLine", FieldSize: "size", FieldSource: "source",
	FieldSourceLanguageName: "sourceLanguageName", FieldSourceLanguageVersion: "sourceLanguageVersion",
	FieldSpecification: "specification", FieldSplitDebugFilename: "splitDebugFilename",
	FieldSplitDebugInlining: "splitDebugInlining", FieldStride: "stride", FieldSubprogramFlags: "spFlags",
	FieldSysroot: "sysroot", FieldTag: "tag", FieldTargetFuncName: "targetFuncName",
	FieldTemplateParams: "templateParams", FieldThisAdjustment: "thisAdjustment", FieldThrownTypes: "thrownTypes",
	FieldType: "type", FieldTypes: "types", FieldUnit: "unit", FieldUpperBound: "upperBound", FieldValue: "value",
	FieldVariable: "var", FieldVirtualIndex: "virtualIndex", FieldVtableHolder: "vtableHolder",
}
