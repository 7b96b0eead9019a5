package diag

// Warning is a message that the user can turn on, off, or into an error.
// To add one, give it a constant and a line in the catalogue.
type Warning uint16

const (
	UnknownWarningOption Warning = iota
	UncheckedOption
	UnusedArgument
	IgnoredOptimization

	// Scanning and preprocessing.
	BackslashNewlineEscape
	BuiltinMacroRedefined
	DateTime
	ExtraTokens
	IncludeNextOutsideHeader
	InvalidPPToken
	MacroRedefined
	MacroNameSpacing
	MisplacedVariadicName
	Multichar
	NullCharacter
	PragmaMessages
	PragmaOnceOutsideHeader
	PragmaSystemHeaderOutsideHeader
	Trigraphs
	Undef
	UnicodeWhitespace
	UnknownPragmas
	WarningDirective

	// Likely slips in the text, and the preprocessor's extensions.
	C23Syntax // unlike C23Extensions, on by default
	CommentInComment
	CommentContinued
	DefinedFromMacro
	DefinedFromMacroCall
	DelimitedEscapeSequence
	DollarInIdentifier
	EmbeddedDirective
	GNUCommaPaste
	GNUIncludeNext
	GNULineMarker
	GNUZeroLine
	HeaderGuard
	ImportDirective
	LineComment
	Nonstandard // any extension that clang has no other name for
	OmittedVariadicArguments
	Tolerated // like Nonstandard, but on by default
	UnicodeHomoglyph
	UnicodeZeroWidth
	UnknownDirectives
	UnknownEscapeSequence
	VariadicMacroExtension

	// Parsing and sema.
	ArrayBounds
	AtomicAccess
	AttributeWarning
	AutoDeclarator
	BitIntExtension
	C11Extensions
	C23Extensions
	C2yExtensions
	C99Extensions
	CompareDistinctPointerTypes
	ComplexComponentInit
	ConditionalTypeMismatch
	ConstantConversion
	DeprecatedDeclarations
	DeprecatedNonPrototype
	DiscardedQualifiers
	DivisionByZero
	DuplicateSpecifier
	EmptyBody
	EmptyTranslationUnit
	EnumTooLarge
	ExcessInitializers
	ExtraSemicolon
	FlexibleArrayExtensions
	Format
	FormatExtraArgs
	FormatInsufficientArgs
	FormatInvalidSpecifier
	FormatSecurity
	GNUAlignofExpression
	GNUCaseRange
	GNUComplexInteger
	GNUConditional
	GNUDesignator
	GNUEmptyStruct
	GNUFlexibleInUnion
	GNUFlexibleInitializer
	GNUFlexibleNotAtEnd
	GNUFoldingConstant
	GNULabelAsValue
	GNUOldDesignator
	GNUPointerArith
	GNURedeclaredEnum
	GNUStatementExpression
	GNUUnionCast
	IgnoredAttributes
	IgnoredPragmas
	IgnoredQualifiers
	ImplicitFunctionDeclaration
	ImplicitInt
	ImplicitlyUnsignedLiteral
	IncompatibleFunctionPointerTypes
	IncompatiblePointerTypes
	InitializerOverrides
	IntConversion
	IntToPointerCast
	IntegerOverflow
	LiteralConversion
	Main
	MainReturnType
	ManyBraces
	MissingDeclarations
	OrderedFunctionPointers
	Parentheses
	PointerArith
	PointerIntegerCompare
	PointerSign
	PointerToIntCast
	PointerTypeMismatch
	PromotedParameter
	QualifiedVoidResult
	ReturnMismatch
	ReturnStackAddress
	Shadow
	ShiftCountNegative
	ShiftCountOverflow
	SignCompare
	SizeofArrayArgument
	StaticInInline
	StaticLocalInInline
	StringCompare
	Switch
	TentativeDefinitionArray
	TentativeIncompleteType
	UndefinedInternal
	UnknownAttributes
	UnusedButSetParameter
	UnusedButSetVariable
	UnusedComparison
	UnusedConstVariable
	UnusedFunction
	UnusedLabel
	UnusedParameter
	UnusedResult
	UnusedValue
	UnusedVariable
	UserDefinedWarnings
	ZeroLengthArray

	// Operators.
	BitwiseConditionalParentheses
	BitwiseInsteadOfLogical
	BitwiseOpParentheses
	BoolOperation
	CharSubscripts
	ConstantLogicalOperand
	GNUNullPointerArithmetic
	IntInBoolContext
	LogicalNotParentheses
	LogicalOpParentheses
	NullPointerArithmetic
	NullPointerSubtraction
	ParenthesesEquality
	SelfAssign
	ShiftNegativeValue
	ShiftOpParentheses
	ShiftOverflow
	ShiftSignOverflow
	SizeofArrayDecay
	SizeofArrayDiv
	SizeofPointerDiv
	StringPlusChar
	StringPlusInt
	UnevaluatedExpression
	Unsequenced
	XorUsedAsPow

	// Comparisons.
	EnumCompare
	EnumCompareConditional
	FloatEqual
	LiteralRange
	PointerCompare
	TautologicalBitwiseCompare
	TautologicalCompare
	TautologicalConstantCompare
	TautologicalEnumZeroCompare
	TautologicalNegationCompare
	TautologicalOutOfRangeCompare
	TautologicalOverlapCompare
	TautologicalPointerCompare
	TautologicalTypeLimitCompare
	TautologicalUnsignedZeroCompare

	// Implicit conversions.
	BitfieldConstantConversion
	BoolConversion
	Conversion
	DoublePromotion
	EnumEnumConversion
	FloatConversion
	FloatOverflowConversion
	FloatZeroConversion
	ImplicitConstIntFloatConversion
	ImplicitEnumEnumCast
	ImplicitFloatConversion
	ImplicitIntConversion
	ImplicitIntFloatConversion
	NegationConversion
	NonLiteralNullConversion
	PointerBoolConversion
	Shorten64To32
	SignConversion
	SingleBitConversion
	StringConversion

	// Casts and pointers.
	AddressOfPackedMember
	AllocSize
	CastAlign
	CastFunctionTypeMismatch
	CastFunctionTypeStrict
	CastQual
	IntToVoidPointerCast
	NonNull
	NullDereference
	Nullability
	NullabilityCompleteness
	NullabilityExtension
	NullableToNonnull
	PointerToEnumCast
	VoidPointerToEnumCast
	VoidPointerToIntCast
	VoidPointerDereference

	// Calls.
	AbsoluteValue
	FormatNonliteral
	FormatOverflow
	FormatTruncation
	FormatZeroLength
	FortifySource
	FrameAddress
	FreeNonheapObject
	MemsetTransposedArgs
	MemsizeComparison
	MissingFormatAttribute
	Sentinel
	SizeofPointerMemaccess
	StrlcpySize
	StrncatSize
	SuspiciousBzero
	Varargs

	// Statements.
	CoveredSwitchDefault
	DanglingElse
	DeclarationAfterStatement
	ForLoopAnalysis
	InfiniteRecursion
	MisleadingIndentation
	SwitchBool
	SwitchDefault
	SwitchEnum
	UninitializedConstPointer
	UnreachableBreak
	UnreachableCode
	UnreachableIncrement
	UnreachableReturn

	// Declarations and initializers.
	ArrayParameter
	ConstFieldUnset
	ConstVariableUnset
	ExternInitializer
	LibraryRedeclaration
	MissingBraces
	MissingFieldInitializers
	MissingPrototypes
	MissingVariableDeclarations
	OldStyleDefinition
	Padded
	PaddedBitfield
	StrictPrototypes
	StringConcatenation
	TypedefRedefinition
	UndefinedInline
	UnneededInternalDeclaration
	UnterminatedString
	UnusedLocalTypedef
	UnusedMacros
	UselessQualifiers
	Visibility
	VLA

	// What C89 allows and later editions do not.
	ImplicitFunctionInC89
	ImplicitIntInC89

	// The flow of control.
	BlockLifetime
	BlockEscape
	BlockMovedVariable
	BlockOverRelease
	BlockSelfCapture
	ImplicitFallthrough
	InvalidNoReturn
	ReturnStackBlock
	ReturnType
	SometimesUninitialized
	Uninitialized
	UnusedBlockCopy
)

// The defaults of the catalogue.
const (
	off     = SeverityIgnored
	on      = SeverityWarning
	asError = SeverityError
)

// catalogue gives each warning clang's name for it, its default, and every
// group whose -W option also controls it, separated by spaces. As in clang,
// warnings with different defaults may share a name.
var catalogue = [...]struct {
	name     string
	severity Severity
	groups   string
}{
	UnknownWarningOption: {"unknown-warning-option", on, ""},
	UncheckedOption:      {"unchecked-warning-option", on, "unknown-warning-option"},
	UnusedArgument:       {"unused-command-line-argument", on, ""},
	IgnoredOptimization:  {"ignored-optimization-argument", on, "invalid-command-line-argument"},

	BackslashNewlineEscape:          {"backslash-newline-escape", on, ""},
	BuiltinMacroRedefined:           {"builtin-macro-redefined", on, "pedantic-macros"},
	DateTime:                        {"date-time", off, ""},
	ExtraTokens:                     {"extra-tokens", on, "endif-labels"},
	IncludeNextOutsideHeader:        {"include-next-outside-header", on, ""},
	InvalidPPToken:                  {"invalid-pp-token", on, ""},
	MacroRedefined:                  {"macro-redefined", on, "pedantic-macros"},
	MacroNameSpacing:                {"c99-extensions", on, ""},
	MisplacedVariadicName:           {"variadic-macros", on, ""},
	Multichar:                       {"multichar", on, "all most"},
	NullCharacter:                   {"null-character", on, ""},
	PragmaMessages:                  {"#pragma-messages", on, ""},
	PragmaOnceOutsideHeader:         {"pragma-once-outside-header", on, ""},
	PragmaSystemHeaderOutsideHeader: {"pragma-system-header-outside-header", on, ""},
	Trigraphs:                       {"trigraphs", on, "all most"},
	Undef:                           {"undef", off, ""},
	UnicodeWhitespace:               {"unicode-whitespace", on, ""},
	UnknownPragmas:                  {"unknown-pragmas", on, "all most pragmas"},
	WarningDirective:                {"#warnings", on, "cpp"},

	C23Syntax:               {"c23-extensions", on, "c2x-extensions"},
	CommentInComment:        {"comment", on, "comments all most"},
	CommentContinued:        {"comment", off, "comments all most"},
	DefinedFromMacro:        {"expansion-to-defined", on, ""},
	DefinedFromMacroCall:    {"expansion-to-defined", off, "pedantic"},
	DelimitedEscapeSequence: {"delimited-escape-sequence-extension", off, "c2y-extensions pedantic"},
	DollarInIdentifier:      {"dollar-in-identifier-extension", off, "pedantic"},
	EmbeddedDirective:       {"embedded-directive", off, "pedantic"},
	GNUCommaPaste:           {"gnu-zero-variadic-macro-arguments", off, "gnu pedantic"},
	GNUIncludeNext:          {"gnu-include-next", off, "gnu pedantic"},
	GNULineMarker:           {"gnu-line-marker", off, "gnu pedantic"},
	GNUZeroLine:             {"gnu-zero-line-directive", off, "gnu pedantic"},
	HeaderGuard:             {"header-guard", on, ""},
	ImportDirective:         {"import-preprocessor-directive-pedantic", off, "pedantic"},
	LineComment:             {"comment", off, "pedantic"},
	Nonstandard:             {"pedantic", off, ""},
	OmittedVariadicArguments: {"variadic-macro-arguments-omitted", off,
		"c23-extensions c2x-extensions gnu-zero-variadic-macro-arguments gnu pedantic c++20-extensions " +
			"c++2a-extensions " +
			"pre-c23-compat pre-c23-compat-pedantic pre-c2x-compat pre-c2x-compat-pedantic"},
	Tolerated:              {"pedantic", on, ""},
	UnicodeHomoglyph:       {"unicode-homoglyph", on, ""},
	UnicodeZeroWidth:       {"unicode-zero-width", on, ""},
	UnknownDirectives:      {"unknown-directives", on, ""},
	UnknownEscapeSequence:  {"unknown-escape-sequence", on, ""},
	VariadicMacroExtension: {"variadic-macros", off, "pedantic"},

	ArrayBounds:                      {"array-bounds", on, "all most"},
	AtomicAccess:                     {"atomic-access", asError, ""},
	AttributeWarning:                 {"attribute-warning", on, ""},
	AutoDeclarator:                   {"auto-decl-extensions", off, "pedantic"},
	BitIntExtension:                  {"bit-int-extension", off, "pedantic"},
	C11Extensions:                    {"c11-extensions", off, "pedantic"},
	C23Extensions:                    {"c23-extensions", off, "pedantic c2x-extensions"},
	C2yExtensions:                    {"c2y-extensions", off, "pedantic"},
	C99Extensions:                    {"c99-extensions", off, "pedantic"},
	CompareDistinctPointerTypes:      {"compare-distinct-pointer-types", on, ""},
	ComplexComponentInit:             {"complex-component-init", off, "pedantic"},
	ConditionalTypeMismatch:          {"conditional-type-mismatch", on, ""},
	ConstantConversion:               {"constant-conversion", on, "conversion non-gcc"},
	DeprecatedDeclarations:           {"deprecated-declarations", on, "deprecated"},
	DeprecatedNonPrototype:           {"deprecated-non-prototype", on, "strict-prototypes"},
	DiscardedQualifiers:              {"incompatible-pointer-types-discards-qualifiers", on, "incompatible-pointer-types"},
	DivisionByZero:                   {"division-by-zero", on, "div-by-zero"},
	DuplicateSpecifier:               {"duplicate-decl-specifier", on, "c++-compat"},
	EmptyBody:                        {"empty-body", on, ""},
	EmptyTranslationUnit:             {"empty-translation-unit", off, "pedantic"},
	EnumTooLarge:                     {"enum-too-large", on, ""},
	ExcessInitializers:               {"excess-initializers", on, ""},
	ExtraSemicolon:                   {"extra-semi", off, "pedantic"},
	FlexibleArrayExtensions:          {"flexible-array-extensions", off, "pedantic"},
	Format:                           {"format", on, "all most format=2"},
	FormatExtraArgs:                  {"format-extra-args", on, "format all most"},
	FormatInsufficientArgs:           {"format-insufficient-args", on, "format all most"},
	FormatInvalidSpecifier:           {"format-invalid-specifier", on, "format all most"},
	FormatSecurity:                   {"format-security", on, "format format=2 all most"},
	GNUAlignofExpression:             {"gnu-alignof-expression", on, "gnu"},
	GNUCaseRange:                     {"gnu-case-range", off, "gnu pedantic"},
	GNUComplexInteger:                {"gnu-complex-integer", off, "gnu pedantic"},
	GNUConditional:                   {"gnu-conditional-omitted-operand", off, "gnu pedantic"},
	GNUDesignator:                    {"gnu-designator", off, "gnu pedantic"},
	GNUEmptyStruct:                   {"gnu-empty-struct", off, "gnu pedantic"},
	GNUFlexibleInUnion:               {"gnu-flexible-array-union-member", off, "gnu pedantic"},
	GNUFlexibleInitializer:           {"gnu-flexible-array-initializer", off, "gnu pedantic"},
	GNUFlexibleNotAtEnd:              {"gnu-variable-sized-type-not-at-end", on, "gnu"},
	GNUFoldingConstant:               {"gnu-folding-constant", off, "gnu pedantic"},
	GNULabelAsValue:                  {"gnu-label-as-value", off, "gnu pedantic"},
	GNUOldDesignator:                 {"gnu-designator", on, "gnu"},
	GNUPointerArith:                  {"gnu-pointer-arith", off, "pointer-arith gnu pedantic"},
	GNURedeclaredEnum:                {"gnu-redeclared-enum", off, "gnu pedantic"},
	GNUStatementExpression:           {"gnu-statement-expression", off, "gnu pedantic"},
	GNUUnionCast:                     {"gnu-union-cast", off, "gnu pedantic"},
	IgnoredAttributes:                {"ignored-attributes", on, "attributes"},
	IgnoredPragmas:                   {"ignored-pragmas", on, "pragmas"},
	IgnoredQualifiers:                {"ignored-qualifiers", on, "extra ignored-base-class-qualifiers"},
	ImplicitFunctionDeclaration:      {"implicit-function-declaration", asError, "implicit all most"},
	ImplicitInt:                      {"implicit-int", asError, "implicit all most"},
	ImplicitlyUnsignedLiteral:        {"implicitly-unsigned-literal", on, ""},
	IncompatibleFunctionPointerTypes: {"incompatible-function-pointer-types", asError, "incompatible-pointer-types"},
	IncompatiblePointerTypes:         {"incompatible-pointer-types", asError, ""},
	InitializerOverrides: {"initializer-overrides", on,
		"override-init extra c99-designator c99-extensions"},
	IntConversion:            {"int-conversion", asError, "conversion int-conversions non-gcc"},
	IntToPointerCast:         {"int-to-pointer-cast", on, ""},
	IntegerOverflow:          {"integer-overflow", on, ""},
	LiteralConversion:        {"literal-conversion", on, "conversion non-gcc"},
	Main:                     {"main", on, ""},
	MainReturnType:           {"main-return-type", on, ""},
	ManyBraces:               {"many-braces-around-scalar-init", on, ""},
	MissingDeclarations:      {"missing-declarations", on, ""},
	OrderedFunctionPointers:  {"ordered-compare-function-pointers", on, ""},
	Parentheses:              {"parentheses", on, "all"},
	PointerArith:             {"pointer-arith", off, "pedantic"},
	PointerIntegerCompare:    {"pointer-integer-compare", on, ""},
	PointerSign:              {"pointer-sign", on, ""},
	PointerToIntCast:         {"pointer-to-int-cast", on, ""},
	PointerTypeMismatch:      {"pointer-type-mismatch", on, ""},
	PromotedParameter:        {"knr-promoted-parameter", on, ""},
	QualifiedVoidResult:      {"qualified-void-return-type", on, ""},
	ReturnMismatch:           {"return-mismatch", asError, "return-type all most"},
	ReturnStackAddress:       {"return-stack-address", on, "return-local-addr dangling"},
	Shadow:                   {"shadow", off, "shadow-all"},
	ShiftCountNegative:       {"shift-count-negative", on, ""},
	ShiftCountOverflow:       {"shift-count-overflow", on, ""},
	SignCompare:              {"sign-compare", off, "extra non-gcc"},
	SizeofArrayArgument:      {"sizeof-array-argument", on, "all most"},
	StaticInInline:           {"static-in-inline", off, "pedantic c2y-extensions"},
	StaticLocalInInline:      {"static-local-in-inline", on, ""},
	StringCompare:            {"string-compare", on, "address"},
	Switch:                   {"switch", on, "all"},
	TentativeDefinitionArray: {"tentative-definition-array", on, ""},
	TentativeIncompleteType:  {"tentative-definition-incomplete-type", off, "pedantic"},
	UndefinedInternal:        {"undefined-internal", on, ""},
	UnknownAttributes:        {"unknown-attributes", on, "attributes"},
	UnusedButSetParameter:    {"unused-but-set-parameter", off, "extra"},
	UnusedButSetVariable:     {"unused-but-set-variable", off, "unused all most"},
	UnusedComparison:         {"unused-comparison", on, "unused-value unused all most"},
	UnusedConstVariable:      {"unused-const-variable", off, "unused-variable unused all most"},
	UnusedFunction:           {"unused-function", off, "unused all most"},
	UnusedLabel:              {"unused-label", off, "unused all most"},
	UnusedParameter:          {"unused-parameter", off, "extra"},
	UnusedResult:             {"unused-result", on, "unused-value unused all most"},
	UnusedValue:              {"unused-value", on, "unused all most"},
	UnusedVariable:           {"unused-variable", off, "unused all most"},
	UserDefinedWarnings:      {"user-defined-warnings", on, "all most"},
	ZeroLengthArray:          {"zero-length-array", off, "gnu pedantic"},

	BitwiseConditionalParentheses: {"bitwise-conditional-parentheses", on, "all parentheses"},
	BitwiseInsteadOfLogical:       {"bitwise-instead-of-logical", off, "all most bool-operation"},
	BitwiseOpParentheses:          {"bitwise-op-parentheses", off, "all parentheses"},
	BoolOperation:                 {"bool-operation", off, "all most"},
	CharSubscripts:                {"char-subscripts", off, "all most"},
	ConstantLogicalOperand:        {"constant-logical-operand", on, ""},
	GNUNullPointerArithmetic: {"gnu-null-pointer-arithmetic", off,
		"extra null-pointer-arithmetic gnu pedantic"},
	IntInBoolContext:       {"int-in-bool-context", off, "all most"},
	LogicalNotParentheses:  {"logical-not-parentheses", on, "all parentheses"},
	LogicalOpParentheses:   {"logical-op-parentheses", off, "all parentheses"},
	NullPointerArithmetic:  {"null-pointer-arithmetic", off, "extra"},
	NullPointerSubtraction: {"null-pointer-subtraction", off, "extra"},
	ParenthesesEquality:    {"parentheses-equality", on, "all parentheses"},
	SelfAssign:             {"self-assign", off, "all most"},
	ShiftNegativeValue:     {"shift-negative-value", on, ""},
	ShiftOpParentheses:     {"shift-op-parentheses", on, "all parentheses"},
	ShiftOverflow:          {"shift-overflow", on, ""},
	ShiftSignOverflow:      {"shift-sign-overflow", off, ""},
	SizeofArrayDecay:       {"sizeof-array-decay", on, "all most"},
	SizeofArrayDiv:         {"sizeof-array-div", on, ""},
	SizeofPointerDiv:       {"sizeof-pointer-div", on, ""},
	StringPlusChar:         {"string-plus-char", on, ""},
	StringPlusInt:          {"string-plus-int", on, "all most"},
	UnevaluatedExpression:  {"unevaluated-expression", on, "all most unused unused-value"},
	Unsequenced:            {"unsequenced", on, "sequence-point"},
	XorUsedAsPow:           {"xor-used-as-pow", on, ""},

	EnumCompare:                 {"enum-compare", on, ""},
	EnumCompareConditional:      {"enum-compare-conditional", off, "non-gcc conversion enum-conversion"},
	FloatEqual:                  {"float-equal", off, ""},
	LiteralRange:                {"literal-range", on, "non-gcc"},
	PointerCompare:              {"pointer-compare", on, ""},
	TautologicalBitwiseCompare:  {"tautological-bitwise-compare", off, "all most tautological-compare"},
	TautologicalCompare:         {"tautological-compare", on, "all most"},
	TautologicalConstantCompare: {"tautological-constant-compare", on, "all most tautological-compare"},
	TautologicalEnumZeroCompare: {"tautological-unsigned-enum-zero-compare", off,
		"tautological-constant-in-range-compare type-limits"},
	TautologicalNegationCompare: {"tautological-negation-compare", off, "all most tautological-compare"},
	TautologicalOutOfRangeCompare: {"tautological-constant-out-of-range-compare", on,
		"all most tautological-compare tautological-constant-compare"},
	TautologicalOverlapCompare: {"tautological-overlap-compare", off, "all most tautological-compare"},
	TautologicalPointerCompare: {"tautological-pointer-compare", on,
		"all most tautological-compare address"},
	TautologicalTypeLimitCompare: {"tautological-type-limit-compare", off,
		"tautological-constant-in-range-compare type-limits"},
	TautologicalUnsignedZeroCompare: {"tautological-unsigned-zero-compare", off,
		"tautological-constant-in-range-compare type-limits"},

	BitfieldConstantConversion: {"bitfield-constant-conversion", on,
		"non-gcc conversion constant-conversion"},
	BoolConversion:          {"bool-conversion", on, "bool-conversions non-gcc conversion"},
	Conversion:              {"conversion", off, "non-gcc"},
	DoublePromotion:         {"double-promotion", off, ""},
	EnumEnumConversion:      {"enum-enum-conversion", off, "non-gcc conversion enum-conversion"},
	FloatConversion:         {"float-conversion", off, "non-gcc conversion"},
	FloatOverflowConversion: {"float-overflow-conversion", off, "non-gcc conversion float-conversion"},
	FloatZeroConversion:     {"float-zero-conversion", off, "non-gcc conversion float-conversion"},
	ImplicitConstIntFloatConversion: {"implicit-const-int-float-conversion", on,
		"non-gcc conversion implicit-float-conversion implicit-int-float-conversion"},
	ImplicitEnumEnumCast: {"implicit-enum-enum-cast", on,
		"c++-compat implicit-int-enum-cast non-gcc conversion enum-conversion"},
	ImplicitFloatConversion: {"implicit-float-conversion", off, "non-gcc conversion"},
	ImplicitIntConversion:   {"implicit-int-conversion", off, "non-gcc conversion"},
	ImplicitIntFloatConversion: {"implicit-int-float-conversion", off,
		"non-gcc conversion implicit-float-conversion"},
	NegationConversion: {"implicit-int-conversion-on-negation", off,
		"non-gcc conversion implicit-int-conversion"},
	NonLiteralNullConversion: {"non-literal-null-conversion", on, "non-gcc conversion"},
	PointerBoolConversion: {"pointer-bool-conversion", on,
		"address bool-conversions bool-conversion non-gcc conversion"},
	Shorten64To32:  {"shorten-64-to-32", off, "non-gcc conversion implicit-int-conversion"},
	SignConversion: {"sign-conversion", off, "non-gcc conversion"},
	SingleBitConversion: {"single-bit-bitfield-constant-conversion", on,
		"non-gcc conversion constant-conversion bitfield-constant-conversion"},
	StringConversion: {"string-conversion", off, "non-gcc conversion"},

	AddressOfPackedMember:    {"address-of-packed-member", on, ""},
	AllocSize:                {"alloc-size", on, ""},
	CastAlign:                {"cast-align", off, ""},
	CastFunctionTypeMismatch: {"cast-function-type-mismatch", off, "extra cast-function-type"},
	CastFunctionTypeStrict:   {"cast-function-type-strict", off, "cast-function-type"},
	CastQual:                 {"cast-qual", off, ""},
	IntToVoidPointerCast:     {"int-to-void-pointer-cast", on, "int-to-pointer-cast"},
	NonNull:                  {"nonnull", on, "all most format"},
	NullDereference:          {"null-dereference", on, ""},
	Nullability:              {"nullability", on, ""},
	NullabilityCompleteness:  {"nullability-completeness", on, ""},
	NullabilityExtension:     {"nullability-extension", off, "pedantic"},
	NullableToNonnull:        {"nullable-to-nonnull-conversion", off, ""},
	PointerToEnumCast:        {"pointer-to-enum-cast", on, "pointer-to-int-cast"},
	VoidPointerToEnumCast: {"void-pointer-to-enum-cast", on,
		"pointer-to-int-cast pointer-to-enum-cast void-pointer-to-int-cast"},
	VoidPointerToIntCast:   {"void-pointer-to-int-cast", on, "pointer-to-int-cast"},
	VoidPointerDereference: {"void-ptr-dereference", on, ""},

	AbsoluteValue:          {"absolute-value", on, ""},
	FormatNonliteral:       {"format-nonliteral", off, "format=2"},
	FormatOverflow:         {"format-overflow", on, "all most format fortify-source"},
	FormatTruncation:       {"format-truncation", on, "all most format fortify-source"},
	FormatZeroLength:       {"format-zero-length", on, "all most format"},
	FortifySource:          {"fortify-source", on, ""},
	FrameAddress:           {"frame-address", off, "all most"},
	FreeNonheapObject:      {"free-nonheap-object", on, ""},
	MemsetTransposedArgs:   {"memset-transposed-args", on, "suspicious-memaccess"},
	MemsizeComparison:      {"memsize-comparison", on, ""},
	MissingFormatAttribute: {"missing-format-attribute", off, "format=2 format-nonliteral"},
	Sentinel:               {"sentinel", on, ""},
	SizeofPointerMemaccess: {"sizeof-pointer-memaccess", on, "suspicious-memaccess"},
	StrlcpySize:            {"strlcpy-strlcat-size", on, ""},
	StrncatSize:            {"strncat-size", on, ""},
	SuspiciousBzero:        {"suspicious-bzero", on, "suspicious-memaccess"},
	Varargs:                {"varargs", on, ""},

	CoveredSwitchDefault:      {"covered-switch-default", off, ""},
	DanglingElse:              {"dangling-else", on, "all parentheses"},
	DeclarationAfterStatement: {"declaration-after-statement", off, ""},
	ForLoopAnalysis:           {"for-loop-analysis", off, "all most loop-analysis"},
	InfiniteRecursion:         {"infinite-recursion", off, "all most"},
	MisleadingIndentation:     {"misleading-indentation", off, "all"},
	SwitchBool:                {"switch-bool", on, "all"},
	SwitchDefault:             {"switch-default", off, ""},
	SwitchEnum:                {"switch-enum", off, ""},
	UninitializedConstPointer: {"uninitialized-const-pointer", off, "all most uninitialized"},
	UnreachableBreak:          {"unreachable-code-break", off, "unreachable-code-aggressive"},
	UnreachableCode:           {"unreachable-code", off, "unreachable-code-aggressive"},
	UnreachableIncrement: {"unreachable-code-loop-increment", off,
		"unreachable-code-aggressive unreachable-code"},
	UnreachableReturn: {"unreachable-code-return", off, "unreachable-code-aggressive"},

	ArrayParameter: {"array-parameter", off, "all most"},
	ConstFieldUnset: {"default-const-init-field-unsafe", on,
		"c++-compat default-const-init default-const-init-unsafe"},
	ConstVariableUnset: {"default-const-init-var-unsafe", on,
		"c++-compat default-const-init default-const-init-unsafe"},
	ExternInitializer:           {"extern-initializer", on, ""},
	LibraryRedeclaration:        {"incompatible-library-redeclaration", on, ""},
	MissingBraces:               {"missing-braces", off, "all most"},
	MissingFieldInitializers:    {"missing-field-initializers", off, "extra"},
	MissingPrototypes:           {"missing-prototypes", off, ""},
	MissingVariableDeclarations: {"missing-variable-declarations", off, ""},
	OldStyleDefinition:          {"old-style-definition", off, ""},
	Padded:                      {"padded", off, ""},
	PaddedBitfield:              {"padded-bitfield", off, "padded"},
	StrictPrototypes:            {"strict-prototypes", off, ""},
	StringConcatenation:         {"string-concatenation", off, "extra"},
	TypedefRedefinition:         {"typedef-redefinition", on, ""},
	UndefinedInline:             {"undefined-inline", on, ""},
	UnneededInternalDeclaration: {"unneeded-internal-declaration", off,
		"all most unused unused-function unused-template"},
	UnterminatedString: {"unterminated-string-initialization", off, "extra"},
	UnusedLocalTypedef: {"unused-local-typedef", off, "all most unused unused-local-typedefs"},
	UnusedMacros:       {"unused-macros", off, ""},
	UselessQualifiers:  {"ignored-qualifiers", off, "extra ignored-base-class-qualifiers"},
	Visibility:         {"visibility", on, ""},
	VLA:                {"vla", off, ""},

	ImplicitFunctionInC89: {"implicit-function-declaration", off, "all most implicit"},
	ImplicitIntInC89:      {"implicit-int", off, "all most implicit"},

	BlockLifetime:          {"block-lifetime", on, "all most"},
	BlockEscape:            {"block-escape", on, "block-lifetime all most"},
	BlockMovedVariable:     {"block-moved-variable", on, "block-lifetime all most"},
	BlockOverRelease:       {"block-use-after-release", on, "block-lifetime all most"},
	BlockSelfCapture:       {"block-self-capture", on, "block-lifetime uninitialized all most"},
	ImplicitFallthrough:    {"implicit-fallthrough", off, ""},
	InvalidNoReturn:        {"invalid-noreturn", on, ""},
	ReturnStackBlock:       {"return-stack-block", asError, "block-lifetime all most"},
	ReturnType:             {"return-type", on, "all most"},
	SometimesUninitialized: {"sometimes-uninitialized", off, "uninitialized all most"},
	Uninitialized:          {"uninitialized", off, "all most"},
	UnusedBlockCopy:        {"unused-block-copy", on, "block-lifetime all most"},
}

// violations are the warnings, on by default, about what ISO C does not allow.
// -pedantic-errors makes them errors along with the pedantic group.
var violations = [...]Warning{
	BuiltinMacroRedefined, C23Syntax, CompareDistinctPointerTypes, ConditionalTypeMismatch, DeprecatedNonPrototype,
	DiscardedQualifiers, DuplicateSpecifier, EnumTooLarge, ExcessInitializers, ExtraTokens, GNUAlignofExpression,
	GNUFlexibleNotAtEnd, GNUOldDesignator, IgnoredQualifiers, ImplicitlyUnsignedLiteral, InvalidPPToken,
	MacroNameSpacing, MacroRedefined, Main, ManyBraces, MisplacedVariadicName, MissingDeclarations,
	OrderedFunctionPointers, PointerIntegerCompare, PointerSign, PointerTypeMismatch, PromotedParameter,
	QualifiedVoidResult, UndefinedInternal, UnknownEscapeSequence,
}

// String returns the name that follows -W.
func (w Warning) String() string { return catalogue[w].name }
