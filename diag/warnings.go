package diag

// Warning is a message that the user can turn on, off, or into an error.
// To add one, give it a constant and a line in the catalogue.
type Warning uint16

const (
	UnknownWarningOption Warning = iota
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

	// The flow of control.
	BlockLifetime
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
	IntToPointerCast:         {"int-to-pointer-cast", on, "int-to-void-pointer-cast"},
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
	PointerToIntCast:         {"pointer-to-int-cast", on, "void-pointer-to-int-cast"},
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

	BlockLifetime:          {"block-lifetime", on, "all most"},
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
