package ir

// AttributeKind is the kind of an attribute. The values are those of bitcode.
type AttributeKind uint8

const (
	StringKey AttributeKind = iota // an attribute that has a Key and a Value
	Align                          // Int is in bytes
	AlwaysInline
	ByVal
	InlineHint
	InReg
	MinSize
	Naked
	Nest
	NoAlias
	NoBuiltin
	NoCapture // LLVM 21 and later read it as captures(none)
	NoDuplicate
	NoImplicitFloat
	NoInline
	NonLazyBind
	NoRedZone
	NoReturn
	NoUnwind
	OptSize
	ReadNone
	ReadOnly
	Returned
	ReturnsTwice
	SignExt
	AlignStack // Int is in bytes
	StackProtect
	StackProtectRequired
	StackProtectStrong
	StructRet
	SanitizeAddress
	SanitizeThread
	SanitizeMemory
	UnwindTable // Int is SyncUnwind or AsyncUnwind
	ZeroExt
	Builtin
	Cold
	OptNone
	InAlloca
	NonNull
	JumpTable
	Dereferenceable
	DereferenceableOrNull
	Convergent
	SafeStack
	ArgMemOnly // LLVM 16 and later read it as memory(...)
	SwiftSelf
	SwiftError
	NoRecurse
	InaccessibleMemOnly
	InaccessibleOrArgMemOnly
	AllocSize // Int is the size's argument <<32 | the count's, or | NoAllocCount
	WriteOnly
	Speculatable
	StrictFP
	SanitizeHWAddress
	NoCFCheck
	OptForFuzzing
	ShadowCallStack
	SpeculativeLoadHardening
	ImmArg
	WillReturn
	NoFree
	NoSync
	SanitizeMemTag
	Preallocated
	NoMerge
	NullPointerIsValid
	NoUndef
	ByRef
	MustProgress
	NoCallback
	Hot
	NoProfile
	VScaleRange // Int is the least <<32 | the greatest
	SwiftAsync
	NoSanitizeCoverage
	ElementType
	DisableSanitizers
	NoSanitizeBounds
	AllocAlign
	AllocPointer
	AllocKind // Int has a bit for alloc, realloc, free, uninitialized, zeroed, aligned
	PresplitCoroutine
	ReturnThunkExtern
	SkipProfile
	Memory    // Int is a MemoryEffects
	NoFPClass // Int is the mask of llvm.is.fpclass
	OptDebug
	Writable
	CoroutineDestroyWhenComplete
	DeadOnUnwind
	Range
	SanitizeNumericalStability
	Initializes
	HybridPatchable
	SanitizeRealtime
	SanitizeRealtimeBlocking
	CoroutineElideSafe
	NoExt
	NoDivergenceSource
	SanitizeType
	Captures // Int is what is captured otherwise <<4 | what the result captures
	DeadOnReturn
	SanitizeAllocToken
	NoCreateUndefOrPoison
	attributeKindCount
)

// Payload says what an attribute has beside its kind. They are in the order in which attributes are written.
type Payload uint8

const (
	NoPayload Payload = iota
	TypePayload
	IntPayload
	RangePayload  // a Type, and two Bounds of it
	RangesPayload // pairs of Bounds of type i64
	StringPayload
)

// Sites says where an attribute may stand.
type Sites uint8

const (
	OnFunction Sites = 1 << iota
	OnParam
	OnResult
)

// AttributeInfo is a row of the table of attributes.
type AttributeInfo struct {
	Name    string
	Payload Payload
	Sites   Sites
}

// Info returns the kind's row of the table. That of an unknown kind has no Sites.
func (k AttributeKind) Info() AttributeInfo {
	if k >= attributeKindCount {
		return AttributeInfo{}
	}
	return attributeKinds[k]
}

// String returns the kind as LLVM spells it.
func (k AttributeKind) String() string { return k.Info().Name }

var attributeKinds = [attributeKindCount]AttributeInfo{
	StringKey:                    {"", StringPayload, OnFunction | OnParam | OnResult},
	Align:                        {"align", IntPayload, OnParam | OnResult},
	AlwaysInline:                 {"alwaysinline", NoPayload, OnFunction},
	ByVal:                        {"byval", TypePayload, OnParam},
	InlineHint:                   {"inlinehint", NoPayload, OnFunction},
	InReg:                        {"inreg", NoPayload, OnParam | OnResult},
	MinSize:                      {"minsize", NoPayload, OnFunction},
	Naked:                        {"naked", NoPayload, OnFunction},
	Nest:                         {"nest", NoPayload, OnParam},
	NoAlias:                      {"noalias", NoPayload, OnParam | OnResult},
	NoBuiltin:                    {"nobuiltin", NoPayload, OnFunction},
	NoCapture:                    {"nocapture", NoPayload, OnParam},
	NoDuplicate:                  {"noduplicate", NoPayload, OnFunction},
	NoImplicitFloat:              {"noimplicitfloat", NoPayload, OnFunction},
	NoInline:                     {"noinline", NoPayload, OnFunction},
	NonLazyBind:                  {"nonlazybind", NoPayload, OnFunction},
	NoRedZone:                    {"noredzone", NoPayload, OnFunction},
	NoReturn:                     {"noreturn", NoPayload, OnFunction},
	NoUnwind:                     {"nounwind", NoPayload, OnFunction},
	OptSize:                      {"optsize", NoPayload, OnFunction},
	ReadNone:                     {"readnone", NoPayload, OnFunction | OnParam},
	ReadOnly:                     {"readonly", NoPayload, OnFunction | OnParam},
	Returned:                     {"returned", NoPayload, OnParam},
	ReturnsTwice:                 {"returns_twice", NoPayload, OnFunction},
	SignExt:                      {"signext", NoPayload, OnParam | OnResult},
	AlignStack:                   {"alignstack", IntPayload, OnFunction | OnParam | OnResult},
	StackProtect:                 {"ssp", NoPayload, OnFunction},
	StackProtectRequired:         {"sspreq", NoPayload, OnFunction},
	StackProtectStrong:           {"sspstrong", NoPayload, OnFunction},
	StructRet:                    {"sret", TypePayload, OnParam},
	SanitizeAddress:              {"sanitize_address", NoPayload, OnFunction},
	SanitizeThread:               {"sanitize_thread", NoPayload, OnFunction},
	SanitizeMemory:               {"sanitize_memory", NoPayload, OnFunction},
	UnwindTable:                  {"uwtable", IntPayload, OnFunction},
	ZeroExt:                      {"zeroext", NoPayload, OnParam | OnResult},
	Builtin:                      {"builtin", NoPayload, OnFunction},
	Cold:                         {"cold", NoPayload, OnFunction},
	OptNone:                      {"optnone", NoPayload, OnFunction},
	InAlloca:                     {"inalloca", TypePayload, OnParam},
	NonNull:                      {"nonnull", NoPayload, OnParam | OnResult},
	JumpTable:                    {"jumptable", NoPayload, OnFunction},
	Dereferenceable:              {"dereferenceable", IntPayload, OnParam | OnResult},
	DereferenceableOrNull:        {"dereferenceable_or_null", IntPayload, OnParam | OnResult},
	Convergent:                   {"convergent", NoPayload, OnFunction},
	SafeStack:                    {"safestack", NoPayload, OnFunction},
	ArgMemOnly:                   {"argmemonly", NoPayload, OnFunction},
	SwiftSelf:                    {"swiftself", NoPayload, OnParam},
	SwiftError:                   {"swifterror", NoPayload, OnParam},
	NoRecurse:                    {"norecurse", NoPayload, OnFunction},
	InaccessibleMemOnly:          {"inaccessiblememonly", NoPayload, OnFunction},
	InaccessibleOrArgMemOnly:     {"inaccessiblemem_or_argmemonly", NoPayload, OnFunction},
	AllocSize:                    {"allocsize", IntPayload, OnFunction},
	WriteOnly:                    {"writeonly", NoPayload, OnFunction | OnParam},
	Speculatable:                 {"speculatable", NoPayload, OnFunction},
	StrictFP:                     {"strictfp", NoPayload, OnFunction},
	SanitizeHWAddress:            {"sanitize_hwaddress", NoPayload, OnFunction},
	NoCFCheck:                    {"nocf_check", NoPayload, OnFunction},
	OptForFuzzing:                {"optforfuzzing", NoPayload, OnFunction},
	ShadowCallStack:              {"shadowcallstack", NoPayload, OnFunction},
	SpeculativeLoadHardening:     {"speculative_load_hardening", NoPayload, OnFunction},
	ImmArg:                       {"immarg", NoPayload, OnParam},
	WillReturn:                   {"willreturn", NoPayload, OnFunction},
	NoFree:                       {"nofree", NoPayload, OnFunction | OnParam},
	NoSync:                       {"nosync", NoPayload, OnFunction},
	SanitizeMemTag:               {"sanitize_memtag", NoPayload, OnFunction},
	Preallocated:                 {"preallocated", TypePayload, OnFunction | OnParam},
	NoMerge:                      {"nomerge", NoPayload, OnFunction},
	NullPointerIsValid:           {"null_pointer_is_valid", NoPayload, OnFunction},
	NoUndef:                      {"noundef", NoPayload, OnParam | OnResult},
	ByRef:                        {"byref", TypePayload, OnParam},
	MustProgress:                 {"mustprogress", NoPayload, OnFunction},
	NoCallback:                   {"nocallback", NoPayload, OnFunction},
	Hot:                          {"hot", NoPayload, OnFunction},
	NoProfile:                    {"noprofile", NoPayload, OnFunction},
	VScaleRange:                  {"vscale_range", IntPayload, OnFunction},
	SwiftAsync:                   {"swiftasync", NoPayload, OnParam},
	NoSanitizeCoverage:           {"nosanitize_coverage", NoPayload, OnFunction},
	ElementType:                  {"elementtype", TypePayload, OnParam},
	DisableSanitizers:            {"disable_sanitizer_instrumentation", NoPayload, OnFunction},
	NoSanitizeBounds:             {"nosanitize_bounds", NoPayload, OnFunction},
	AllocAlign:                   {"allocalign", NoPayload, OnParam},
	AllocPointer:                 {"allocptr", NoPayload, OnParam},
	AllocKind:                    {"allockind", IntPayload, OnFunction},
	PresplitCoroutine:            {"presplitcoroutine", NoPayload, OnFunction},
	ReturnThunkExtern:            {"fn_ret_thunk_extern", NoPayload, OnFunction},
	SkipProfile:                  {"skipprofile", NoPayload, OnFunction},
	Memory:                       {"memory", IntPayload, OnFunction},
	NoFPClass:                    {"nofpclass", IntPayload, OnParam | OnResult},
	OptDebug:                     {"optdebug", NoPayload, OnFunction},
	Writable:                     {"writable", NoPayload, OnParam},
	CoroutineDestroyWhenComplete: {"coro_only_destroy_when_complete", NoPayload, OnFunction},
	DeadOnUnwind:                 {"dead_on_unwind", NoPayload, OnParam},
	Range:                        {"range", RangePayload, OnParam | OnResult},
	SanitizeNumericalStability:   {"sanitize_numerical_stability", NoPayload, OnFunction},
	Initializes:                  {"initializes", RangesPayload, OnParam},
	HybridPatchable:              {"hybrid_patchable", NoPayload, OnFunction},
	SanitizeRealtime:             {"sanitize_realtime", NoPayload, OnFunction},
	SanitizeRealtimeBlocking:     {"sanitize_realtime_blocking", NoPayload, OnFunction},
	CoroutineElideSafe:           {"coro_elide_safe", NoPayload, OnFunction},
	NoExt:                        {"noext", NoPayload, OnParam | OnResult},
	NoDivergenceSource:           {"nodivergencesource", NoPayload, OnFunction},
	SanitizeType:                 {"sanitize_type", NoPayload, OnFunction},
	Captures:                     {"captures", IntPayload, OnParam},
	DeadOnReturn:                 {"dead_on_return", NoPayload, OnParam},
	SanitizeAllocToken:           {"sanitize_alloc_token", NoPayload, OnFunction},
	NoCreateUndefOrPoison:        {"nocreateundeforpoison", NoPayload, OnFunction},
}
