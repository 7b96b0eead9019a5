package diag

// Warning is a message that the user can turn on, off, or into an error.
// To add one, give it a constant and a line in the catalogue.
type Warning uint16

const (
	UnknownWarningOption Warning = iota
	UncheckedOption
	UnusedArgument
	IgnoredOptimization
	IgnoredOption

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
	ForeignPragma // unlike UnknownPragmas, off by default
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
	MalformedWarningCheck
	DeprecatedMacro
	FinalMacro
	RestrictedMacro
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
	Dangling
	DanglingAssignment
	IntToVoidPointerCast
	NonNull
	NullDereference
	Nullability
	NullabilityCompleteness
	NullabilityOnSpecifier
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
	BracedScalar
	BuiltinRequiresHeader
	ConstFieldUnset
	ConstVariableUnset
	ExternInitializer
	LibraryRedeclaration
	MissingBraces
	MissingFieldInitializers
	MissingPrototypes
	MissingVariableDeclarations
	OldStyleDefinition
	PackedBitfield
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
	UnderlyingQualifier
	UnderlyingAtomic
	PrivateExtern
	Visibility
	VLA

	// What C89 allows and later editions do not.
	ImplicitFunctionInC89
	ImplicitIntInC89

	// Builtins, pragmas and rare forms.
	Assume
	AlignMismatch
	AlignmentInBytes
	AlignmentNotPowerOfTwo
	AssumedAlignment
	AsmOperandWidths
	AtomicAlignment
	WideVectorABI
	ExcessiveRegisterSave
	CheckedCallSize
	InvalidSourceEncoding
	LibrarySentinel // unlike Sentinel, off by default
	MicrosoftAnonymous
	NaNInfinityDisabled
	SectionMismatch
	SyncAlignment
	AtomicMemoryOrdering
	FlagEnum
	NandSemantics
	GCCCompatibility
	SplitByMacro
	DeprecatedAttributes
	UnknownSanitizers
	FunctionMultiversion
	MixedClones
	UnusedRegionAttribute
	PragmaPack
	PredefinedOutsideFunction
	UndefTrue
	UnreachableAssociation

	// The versions and the symbols of macOS.
	Availability
	UnguardedAvailability
	UnguardedAvailabilityNew
	UnsupportedAvailabilityGuard
	UnsupportedVisibility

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
