package intrinsics

// An x86 name is a width, a way of masking, an operation and a kind of lane, as in _mm256_maskz_add_epi8.
// A row states an operation once. This file spells it out in each width, mask and lane, works out the
// features of each, and applies the mask, so that a row's lower sees only the operands.

import (
	"cmp"
	"iter"
	"slices"
	"strconv"
	"strings"

	"minicc/ir"
	"minicc/target"
)

const x86BuiltinPrefix = "__builtin_ia32_"

// x86Stem returns the word that follows a name's width and mask.
func x86Stem(name string) string {
	if !mayBeX86(name) {
		return ""
	}
	name = strings.TrimLeft(strings.TrimPrefix(name, x86BuiltinPrefix), "_")
	for {
		word, rest, _ := strings.Cut(name, "_")
		switch word {
		case "m", "mm", "mm256", "mm512", "mask", "maskz", "mask2", "mask3", "mmask":
			name = rest
		default:
			return word
		}
	}
}

// mayBeX86 rules out the names that the C library's headers test and call, so that they do not open the table.
func mayBeX86(name string) bool {
	rest, isReserved := strings.CutPrefix(name, "__")
	if !isReserved {
		return len(name) > 1 && name[0] == '_' && name[1] >= 'a'
	}
	starts := [...]string{
		"builtin_ia32_", "andn", "bextr", "bls", "bsf", "bsr", "bswapd", "bswapq", "crc32", "lzcnt", "tzcnt", "popcnt",
		"rol", "ror", "rd", "readeflags", "writeeflags",
	}
	return slices.ContainsFunc(starts[:], func(start string) bool { return strings.HasPrefix(rest, start) })
}

// x86Lists returns the lists, the most used first.
func x86Lists() (lists []func(*Table)) {
	for _, list := range [...]func(x86Table){
		listLoads, listStores, listSets, listIntegerArithmetic, listFloatArithmetic, listLogic, listShifts,
		listIntegerComparisons, listTests, listFixedShuffles, listVariableShuffles, listProducts, listFusedProducts,
		listMoves, listCasts, listPieces, listBitScans, listPartialAccesses, listBroadcasts, listResizings,
		listFloatConversions, listFloatComparisons, listCryptography, listWords, listProcessorState, listBitFields,
		listMaskedAccesses, listFloatParts, listReductions, listScalarConversions, listHalfConversions, listStrings,
		listGathers, listMasks, listBuiltins, listMMXConversions, listAliases,
	} {
		lists = append(lists, func(t *Table) { list(x86Table{t}) })
	}
	return lists
}

// suffixes is a set of those that name a kind of lane.
type suffixes uint32

const (
	epi8 suffixes = 1 << iota
	epi16
	epi32
	epi64
	epu8
	epu16
	epu32
	epu64
	ps
	pd
	si // the whole register, as si128
	ss // this and the next act on the first lane alone
	sd
	pi8 // this and the rest are MMX
	pi16
	pi32
	pu8
	pu16
	si64

	signedLanes   = epi8 | epi16 | epi32 | epi64
	unsignedLanes = epu8 | epu16 | epu32 | epu64
	floatLanes    = ps | pd
	firstLanes    = ss | sd
	wideLanes     = epi32 | epi64 | floatLanes
	mmxLanes      = pi8 | pi16 | pi32
)

// element describes one of those.
type element struct {
	kind        suffixes
	suffix      string
	lane        Lane
	letter      string // in the names of instructions
	machineMode string // in some of LLVM's names
}

var x86Elements = [...]element{
	{epi8, "epi8", Int8, "b", "qi"}, {epi16, "epi16", Int16, "w", "hi"},
	{epi32, "epi32", Int32, "d", "si"}, {epi64, "epi64", LongLong, "q", "di"},
	{epu8, "epu8", Uint8, "b", "qi"}, {epu16, "epu16", Uint16, "w", "hi"},
	{epu32, "epu32", Uint32, "d", "si"}, {epu64, "epu64", UnsignedLongLong, "q", "di"},
	{ps, "ps", Float32, "ps", "sf"}, {pd, "pd", Float64, "pd", "df"}, {si, "si", LongLong, "q", "di"},
	{ss, "ss", Float32, "ss", "sf"}, {sd, "sd", Float64, "sd", "df"},
	{pi8, "pi8", Int8, "b", "qi"}, {pi16, "pi16", Int16, "w", "hi"}, {pi32, "pi32", Int32, "d", "si"},
	{pu8, "pu8", Uint8, "b", "qi"}, {pu16, "pu16", Uint16, "w", "hi"}, {si64, "si64", LongLong, "q", "di"},
}

// describe returns the element for a set of one.
func (set suffixes) describe() *element {
	return &x86Elements[slices.IndexFunc(x86Elements[:], func(e element) bool { return e.kind == set })]
}

func (set suffixes) each() iter.Seq[*element] {
	return func(yield func(*element) bool) {
		for i := range x86Elements {
			if e := &x86Elements[i]; set&e.kind != 0 && !yield(e) {
				return
			}
		}
	}
}

// widths is a set of sizes of register, each of which is its own number of bits.
type widths int

const (
	xmm widths = 128 << iota
	ymm
	zmm
)

// x86Shape is the vector that one member of a row works on.
type x86Shape struct {
	*element
	bits int
}

func (s x86Shape) count() int    { return s.bits / s.lane.Bits() }
func (s x86Shape) isFirst() bool { return s.kind&firstLanes != 0 }
func (s x86Shape) isMMX() bool   { return s.bits == 64 }
func (s x86Shape) width() string { return strconv.Itoa(s.bits) }

func (s x86Shape) prefix() string { return [...]string{"_mm_", "_mm256_", "_mm512_"}[s.bits/256] }

// perBlock returns the number of lanes in 128 bits, which most shuffles do not cross.
func (s x86Shape) perBlock() int { return min(s.bits, 128) / s.lane.Bits() }

// register returns the type of a whole register that is seen as some lanes.
func register(lane Lane, bits int) Type {
	if bits == 64 {
		return Type{Lane: lane, Count: bits / lane.Bits(), Name: "__m64"}
	}
	names := [...]string{"__m128i", "__m256i", "__m512i"}
	switch lane {
	case Float32:
		names = [...]string{"__m128", "__m256", "__m512"}
	case Float64:
		names = [...]string{"__m128d", "__m256d", "__m512d"}
	}
	return Type{Lane: lane, Count: bits / lane.Bits(), Name: names[bits/256]}
}

// holding returns the smallest register, MMX's aside, that has room for some lanes.
func holding(lane Lane, count int) Type { return register(lane, max(count*lane.Bits(), 128)) }

func maskType(count int) Type { return Type{Lane: Bit, Count: max(count, 8)} }

// signedOf returns the integer of a width, as Intel's prototypes spell it.
func signedOf(bits int) Lane {
	return [...]Lane{1: Char, 2: Int16, 4: Int32, 8: LongLong}[bits/8]
}

func unsignedOf(bits int) Lane {
	return [...]Lane{1: Uint8, 2: Uint16, 4: Uint32, 8: UnsignedLongLong}[bits/8]
}

// An x86Operand gives the type of a parameter or result, in each shape.
type x86Operand func(x86Shape) Type

func takes(operands ...x86Operand) []x86Operand { return operands }
func fixed(t Type) x86Operand                   { return func(x86Shape) Type { return t } }
func lanesOf(lane Lane) x86Operand              { return func(s x86Shape) Type { return register(lane, s.bits) } }
func upTo(most int) x86Operand                  { return fixed(immediate(0, most)) }

func whole(s x86Shape) Type        { return register(s.lane, s.bits) }
func sameIntegers(s x86Shape) Type { return register(signedOf(s.lane.Bits()), s.bits) }
func doubled(s x86Shape) Type      { return register(signedOf(2*s.lane.Bits()), s.bits) }
func halved(s x86Shape) Type       { return register(signedOf(s.lane.Bits()/2), s.bits) }
func lowBlock(s x86Shape) Type     { return register(s.lane, min(s.bits, 128)) }
func imm8(x86Shape) Type           { return immediate(0, 255) }
func laneIndex(s x86Shape) Type    { return immediate(0, s.count()-1) }
func anInt(x86Shape) Type          { return scalar(Int32) }
func nothing(x86Shape) Type        { return Type{} }
func readsAny(x86Shape) Type       { return Type{}.constPointer() }
func writesAny(x86Shape) Type      { return Type{}.pointer() }

func laneMask(s x86Shape) Type {
	if s.isFirst() {
		return maskType(1)
	}
	return maskType(s.count())
}

// laneScalar is the scalar that a lane is given as.
func laneScalar(s x86Shape) Type {
	if s.lane.IsFloat() {
		return scalar(s.lane)
	}
	return scalar(signedOf(s.lane.Bits()))
}

// forms is a set of ways to mask an operation.
type forms uint8

const (
	plain         forms = 1 << iota
	merging             // mask_(source, k, ...) takes the lanes that are off from source
	zeroing             // maskz_(k, ...) clears them
	filtering           // mask_(k, ...) clears those bits of a mask
	intoFirst           // mask_(a, k, ...) keeps them from a
	intoIndex           // mask2_(a, b, k, ...) keeps them from b
	intoThird           // mask3_(a, b, c, k, ...) keeps them from c
	mergingGather       // mmask_(source, k, ...) is merging, where AVX2 had taken the name

	usualForms   = plain | merging | zeroing
	accumulating = plain | intoFirst | zeroing
)

type maskForm struct {
	kind     forms
	prefix   string
	position int // of the mask among the parameters; the source, if there is one, is just before it
}

var maskForms = [...]maskForm{
	{plain, "", 0}, {merging, "mask_", 1}, {zeroing, "maskz_", 0}, {filtering, "mask_", 0},
	{intoFirst, "mask_", 1}, {intoIndex, "mask2_", 2}, {intoThird, "mask3_", 3}, {mergingGather, "mmask_", 1},
}

// control is the last parameter of the forms named _round, which exist for 512 bits and for the first lane.
type control uint8

const (
	rounds control = iota + 1 // it chooses a direction of rounding
	quiets                    // it can only suppress exceptions
)

// The values of a control.
const (
	current      = 4 // _MM_FROUND_CUR_DIRECTION
	noExceptions = 8 // _MM_FROUND_NO_EXC, which a direction from 0 to 3 is added to
)

func (k control) typ() Type {
	if k == quiets {
		return oneOf(current, noExceptions, noExceptions|current)
	}
	return oneOf(current, noExceptions, noExceptions|1, noExceptions|2, noExceptions|3)
}

// x86Row is an operation in all its shapes and forms.
type x86Row struct {
	op, tail string // the name's parts before and after the suffix
	bare     bool   // there is no suffix, or it is part of op
	of       suffixes
	widths   widths // 0 for all three; they do not apply to MMX or to the first lane
	forms    forms  // 0 for the usual ones; MMX is only ever plain
	control  control
	macro    bool

	// sse is what the plain form needs in 128 bits, if it is older than AVX-512. In 256 bits that form
	// then needs avx, which unless given is AVX for floating lanes and AVX2 for integers. All else
	// needs evex, which unless given is AVX512BW for bytes and words and AVX512F for the rest.
	sse, avx, evex target.FeatureSet
	or             target.FeatureSet // serves as well as evex, for the plain form in less than 512 bits

	result  x86Operand // nil for whole
	takes   []x86Operand
	partial bool // the result has only as many lanes as the shape, and then zeros
	lower   func(*x86Call) ir.Value
}

type x86Table struct{ *Table }

// rows lists some operations.
func (t x86Table) rows(rows ...x86Row) {
	for i := range rows {
		r := &rows[i]
		t.family(x86Stem("_"+r.op), func(w wanted) { t.spell(r, false, w) })
		if r.control != 0 {
			t.family(x86Stem("_"+r.roundedOp()), func(w wanted) { t.spell(r, true, w) })
		}
	}
}

// roundedOp returns add_round for add, and cvtt_roundps for cvttps.
func (r *x86Row) roundedOp() string {
	for _, verb := range [...]string{"cvtt", "cvt"} {
		if rest, found := strings.CutPrefix(r.op, verb); found {
			return verb + "_round" + rest
		}
	}
	return r.op + "_round"
}

func (r *x86Row) shapes() (shapes []x86Shape) {
	for e := range r.of.each() {
		switch {
		case e.kind >= pi8:
			shapes = append(shapes, x86Shape{e, 64})
		case e.kind&firstLanes != 0:
			shapes = append(shapes, x86Shape{e, 128})
		default:
			for w := xmm; w <= zmm; w *= 2 {
				if r.widths == 0 || r.widths&w != 0 {
					shapes = append(shapes, x86Shape{e, int(w)})
				}
			}
		}
	}
	return shapes
}

func (t x86Table) spell(r *x86Row, controlled bool, w wanted) {
	kinds := cmp.Or(r.forms, usualForms)
	if controlled && kinds&zeroing != 0 {
		kinds |= plain
	}
	for _, s := range r.shapes() {
		if controlled && s.bits != 512 && !s.isFirst() {
			continue
		}
		for i := range maskForms {
			if form := &maskForms[i]; kinds&form.kind != 0 && (form.kind == plain || !s.isMMX()) {
				t.offer(member{r, s, form, controlled}, w)
			}
		}
	}
}

// offer adds a member, if it is wanted. Most are ruled out before their names are built.
func (t x86Table) offer(m member, w wanted) {
	if w.begins(m.prefix()) && w.has(m.form.prefix) && (m.row.bare || w.has(m.suffix)) && w.is(m.name()) {
		t.define(m.intrinsic())
	}
}

// member is one intrinsic of a row.
type member struct {
	row *x86Row
	x86Shape
	form       *maskForm
	controlled bool
}

func (m member) name() string {
	op, suffix := m.row.op, "_"+m.suffix
	if m.controlled {
		op = m.row.roundedOp()
	}
	if m.row.bare {
		suffix = ""
	} else if m.kind == si {
		suffix += m.width()
	}
	return m.prefix() + m.form.prefix + op + suffix + m.row.tail
}

func (m member) needs() target.FeatureSet {
	r, evex := m.row, m.row.evex
	if r.sse != 0 && m.form.kind == plain && !m.controlled && m.bits < 512 {
		switch {
		case m.bits <= 128:
			return r.sse
		case r.avx != 0:
			return r.avx
		case m.lane.IsFloat():
			return target.AVX
		}
		return target.AVX2
	}
	if evex == 0 && m.lane.Bits() < 32 {
		evex = target.AVX512BW
	} else if evex == 0 {
		evex = target.AVX512F
	}
	if m.bits < 512 && !m.isFirst() {
		evex |= target.AVX512VL
	}
	return evex
}

// maskedLanes returns how many lanes the mask governs.
func (m member) maskedLanes(result Type) int {
	switch {
	case m.isFirst():
		return 1
	case m.row.partial || result.Count == 0 || result.Lane == Bit:
		return m.count()
	}
	return result.Count
}

func (m member) intrinsic() Intrinsic {
	in := Intrinsic{Name: m.name(), Needs: m.needs(), Result: whole(m.x86Shape), IsMacro: m.row.macro, lower: m.lower}
	if m.form.kind == plain && m.bits < 512 {
		in.OrNeeds = m.row.or
	}
	if in.Needs == target.GFNI|target.AVX512F {
		in.Since = 16
		in.Before = target.AVX512BW
	}
	if m.row.result != nil {
		in.Result = m.row.result(m.x86Shape)
	}
	in.Params = make([]Type, 0, len(m.row.takes)+3)
	if m.form.kind&(merging|mergingGather) != 0 {
		in.Params = append(in.Params, in.Result)
	}
	for _, typeIn := range m.row.takes {
		in.Params = append(in.Params, typeIn(m.x86Shape))
	}
	if m.form.kind != plain {
		in.Params = slices.Insert(in.Params, m.form.position, maskType(m.maskedLanes(in.Result)))
	}
	if m.controlled {
		in.Params = append(in.Params, m.row.control.typ())
	}
	return in
}

// define adds an intrinsic to the set that its features put it in, unless it has one.
func (t x86Table) define(in Intrinsic) {
	switch needs := in.Needs &^ (target.MMX | target.SSE2); {
	case in.Set != 0:
	case needs == 0:
		in.Set = SSE2
	case needs == target.SSE3:
		in.Set = SSE3
	case needs == target.SSSE3:
		in.Set = SSSE3
	case needs == target.SSE4_1, needs == target.SSE4_2:
		in.Set = SSE4
	case needs == target.POPCNT, needs == target.CRC32:
		in.Set = POPCNT
	case needs == target.AES, needs == target.PCLMUL:
		in.Set = AES
	default:
		in.Set = AVX
	}
	in.IsMacro = in.IsMacro || definedAsMacro(in.Name)
	t.add(in)
}

// definedAsMacro reports whether clang has a macro where the pattern would have a function.
func definedAsMacro(name string) bool {
	switch name {
	case "_kand_mask16", "_kandn_mask16", "_knot_mask16", "_kor_mask16", "_kxnor_mask16", "_kxor_mask16",
		"_mm_dpbusd_epi32", "_mm_dpbusds_epi32", "_mm_dpwssd_epi32", "_mm_dpwssds_epi32",
		"_mm256_dpbusd_epi32", "_mm256_dpbusds_epi32", "_mm256_dpwssd_epi32", "_mm256_dpwssds_epi32",
		"_mm_madd52hi_epu64", "_mm_madd52lo_epu64", "_mm256_madd52hi_epu64", "_mm256_madd52lo_epu64",
		"_mm256_permutexvar_epi32", "_mm256_permutexvar_ps", "__lzcnt16", "__lzcnt64", "_xgetbv", "_xsetbv":
		return true
	}
	return false
}

// single lists an intrinsic that follows no pattern.
func (t x86Table) single(in Intrinsic) { t.familyOfOne(in.Name, func() { t.define(in) }) }

func (t x86Table) familyOfOne(name string, define func()) {
	t.family(x86Stem(name), func(w wanted) {
		if w.is(name) {
			define()
		}
	})
}

// alias lists a macro that stands for another intrinsic, after any changes.
func (t x86Table) alias(name, original string, changes ...func(*Intrinsic)) {
	t.familyOfOne(name, func() {
		in := *t.originals.search(original, x86Stem(original))
		in.Name = name
		in.IsMacro = true
		for _, change := range changes {
			change(&in)
		}
		t.add(in)
	})
}

func isFunction(in *Intrinsic) { in.IsMacro = false }
