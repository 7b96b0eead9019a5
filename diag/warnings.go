package diag

// Warning is a message that the user can turn on, off, or into an error.
// To add one, give it a constant and a line in the catalogue.
type Warning uint16

const (
	UnknownWarningOption Warning = iota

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
	CommentInComment
	CommentContinued
	DefinedFromMacro
	DefinedFromMacroCall
	DelimitedEscapeSequence
	DirectiveFromC23
	EmbeddedDirective
	GNUCommaPaste
	GNUIncludeNext
	GNULineMarker
	GNUZeroLine
	HeaderGuard
	ImportDirective
	Nonstandard // any extension that clang has no other name for
	OmittedVariadicArguments
	UnknownDirectives
	UnknownEscapeSequence
	VariadicMacroExtension

	// Parsing and sema.
	CompareDistinctPointerTypes
	ConditionalTypeMismatch
	DiscardedQualifiers
	EnumTooLarge
	ExcessInitializers
	IgnoredAttributes
	IgnoredPragmas
	ImplicitFunctionDeclaration
	ImplicitInt
	ImplicitlyUnsignedLiteral
	IncompatibleFunctionPointerTypes
	IncompatiblePointerTypes
	IntConversion
	MissingDeclarations
	PointerIntegerCompare
	PointerSign
	PointerTypeMismatch
	ReturnMismatch
	TentativeDefinitionArray
	UnknownAttributes

	// The flow of control.
	BlockLifetime
	BlockSelfCapture
	ImplicitFallthrough
	InvalidNoReturn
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

	BackslashNewlineEscape:          {"backslash-newline-escape", on, ""},
	BuiltinMacroRedefined:           {"builtin-macro-redefined", on, ""},
	DateTime:                        {"date-time", off, ""},
	ExtraTokens:                     {"extra-tokens", on, "endif-labels"},
	IncludeNextOutsideHeader:        {"include-next-outside-header", on, ""},
	InvalidPPToken:                  {"invalid-pp-token", on, ""},
	MacroRedefined:                  {"macro-redefined", on, ""},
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

	CommentInComment:         {"comment", on, "comments all most"},
	CommentContinued:         {"comment", off, "comments all most"},
	DefinedFromMacro:         {"expansion-to-defined", on, ""},
	DefinedFromMacroCall:     {"expansion-to-defined", off, "pedantic"},
	DelimitedEscapeSequence:  {"delimited-escape-sequence-extension", off, "c2y-extensions pedantic"},
	DirectiveFromC23:         {"c23-extensions", on, "c2x-extensions"},
	EmbeddedDirective:        {"embedded-directive", off, "pedantic"},
	GNUCommaPaste:            {"gnu-zero-variadic-macro-arguments", off, "gnu pedantic"},
	GNUIncludeNext:           {"gnu-include-next", off, "gnu pedantic"},
	GNULineMarker:            {"gnu-line-marker", off, "gnu pedantic"},
	GNUZeroLine:              {"gnu-zero-line-directive", off, "gnu pedantic"},
	HeaderGuard:              {"header-guard", on, ""},
	ImportDirective:          {"import-preprocessor-directive-pedantic", off, "pedantic"},
	Nonstandard:              {"pedantic", off, ""},
	OmittedVariadicArguments: {"variadic-macro-arguments-omitted", off, "c23-extensions c2x-extensions gnu-zero-variadic-macro-arguments pedantic"},
	UnknownDirectives:        {"unknown-directives", on, ""},
	UnknownEscapeSequence:    {"unknown-escape-sequence", on, ""},
	VariadicMacroExtension:   {"variadic-macros", off, "pedantic"},

	CompareDistinctPointerTypes:      {"compare-distinct-pointer-types", on, ""},
	ConditionalTypeMismatch:          {"conditional-type-mismatch", on, ""},
	DiscardedQualifiers:              {"incompatible-pointer-types-discards-qualifiers", on, "incompatible-pointer-types"},
	EnumTooLarge:                     {"enum-too-large", on, ""},
	ExcessInitializers:               {"excess-initializers", on, ""},
	IgnoredAttributes:                {"ignored-attributes", on, "attributes"},
	IgnoredPragmas:                   {"ignored-pragmas", on, "pragmas"},
	ImplicitFunctionDeclaration:      {"implicit-function-declaration", asError, "implicit all most"},
	ImplicitInt:                      {"implicit-int", asError, "implicit all most"},
	ImplicitlyUnsignedLiteral:        {"implicitly-unsigned-literal", on, ""},
	IncompatibleFunctionPointerTypes: {"incompatible-function-pointer-types", asError, "incompatible-pointer-types"},
	IncompatiblePointerTypes:         {"incompatible-pointer-types", asError, ""},
	IntConversion:                    {"int-conversion", asError, "conversion"},
	MissingDeclarations:              {"missing-declarations", on, ""},
	PointerIntegerCompare:            {"pointer-integer-compare", on, ""},
	PointerSign:                      {"pointer-sign", on, ""},
	PointerTypeMismatch:              {"pointer-type-mismatch", on, ""},
	ReturnMismatch:                   {"return-mismatch", asError, "return-type all most"},
	TentativeDefinitionArray:         {"tentative-definition-array", on, ""},
	UnknownAttributes:                {"unknown-attributes", on, "attributes"},

	BlockLifetime:          {"block-lifetime", on, "all most"},
	BlockSelfCapture:       {"block-self-capture", on, "block-lifetime uninitialized all most"},
	ImplicitFallthrough:    {"implicit-fallthrough", off, ""},
	InvalidNoReturn:        {"invalid-noreturn", on, ""},
	ReturnType:             {"return-type", on, "all most"},
	SometimesUninitialized: {"sometimes-uninitialized", off, "uninitialized all most"},
	Uninitialized:          {"uninitialized", off, "all most"},
	UnusedBlockCopy:        {"unused-block-copy", on, "block-lifetime all most"},
}

// String returns the name that follows -W.
func (w Warning) String() string { return catalogue[w].name }
