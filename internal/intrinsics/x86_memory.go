package intrinsics

// This file has what makes a vector from scalars, and every load, store, gather and scatter.

import (
	"slices"
	"strconv"

	"minicc/ir"
	"minicc/target"
)

// gathered returns the vector that has some lanes, over and over.
func (c *x86Call) gathered(lanes []ir.Value) ir.Value {
	lanes = slices.Repeat(lanes, c.count()/len(lanes))
	areNumbers, areAlike := true, true
	for _, lane := range lanes {
		areNumbers = areNumbers && c.isNumber(lane)
		areAlike = areAlike && lane == lanes[0]
	}
	if areNumbers {
		return c.Module.Aggregate(c.resultType(), lanes...)
	}
	if areAlike {
		return c.splat(c.bitcast(lanes[0], c.lane.IR()), len(lanes))
	}
	v := ir.Poison(c.resultType())
	for i, lane := range lanes {
		v = c.insert(v, c.bitcast(lane, c.lane.IR()), i)
	}
	return v
}

func (c *Call) isNumber(v ir.Value) bool {
	if v.IsLocal() {
		return false
	}
	kind := c.Module.ValueRef(v).Kind()
	return kind == ir.IntegerValue || kind == ir.FloatValue
}

func inOrder(c *x86Call) ir.Value { return c.gathered(c.Args) }

func lastFirst(c *x86Call) ir.Value {
	slices.Reverse(c.Args)
	return c.gathered(c.Args)
}

// early lists a row that is never masked, and needs only what its registers do.
func (t x86Table) early(rows ...x86Row) {
	for i := range rows {
		r := &rows[i]
		r.forms = plain
		r.evex = target.AVX512F
		if r.sse == 0 {
			r.sse = target.SSE2
		}
		if r.avx == 0 {
			r.avx = target.AVX
		}
	}
	t.rows(rows...)
}

func listSets(t x86Table) {
	lanes := func(count int) []x86Operand { return slices.Repeat(takes(laneScalar), count) }
	for _, order := range [...]struct {
		op    string
		lower func(*x86Call) ir.Value
	}{{"set", lastFirst}, {"setr", inOrder}} {
		op, isReversed := order.op, order.op == "setr"
		t.family(op, func(w wanted) { // its members take different numbers of arguments
			for _, s := range (&x86Row{of: signedLanes | floatLanes | mmxLanes}).shapes() {
				r := x86Row{op: op, forms: plain, sse: target.SSE2, avx: target.AVX, evex: target.AVX512F}
				r.takes = lanes(s.count())
				r.lower = order.lower
				if s.kind == epi64 && s.bits < 512 {
					r.tail = "x"
				}
				lacksReverse := s.bits == 512 && s.lane.Bits() < 32 || s.kind == epi64 && s.bits == 128
				if !isReversed || !lacksReverse {
					t.offer(member{row: &r, x86Shape: s, form: &maskForms[0]}, w)
				}
			}
		})
		t.early(
			x86Row{op: op, of: epi64, widths: xmm, takes: takes(anMMXWord, anMMXWord), lower: order.lower},
			x86Row{op: op + "4", of: wideLanes, widths: zmm, takes: lanes(4), lower: order.lower},
		)
		for _, half := range halfNames {
			t.early(x86Row{op: op + half.name, bare: true, of: half.of, widths: ymm, takes: takes(lowBlock, lowBlock),
				lower: func(c *x86Call) ir.Value {
					if isReversed {
						return c.joined(c.x, c.y)
					}
					return c.joined(c.y, c.x)
				}})
		}
	}
	one, zeros := lanes(1), func(c *x86Call) ir.Value { return ir.Zero(c.resultType()) }
	t.early(
		x86Row{op: "set", of: firstLanes, takes: one, lower: alone},
		x86Row{op: "set", tail: "1", of: floatLanes, widths: xmm, takes: one, lower: inOrder},
		x86Row{op: "set1", of: epi8 | epi16 | epi32 | floatLanes | mmxLanes, takes: one, lower: inOrder},
		x86Row{op: "set1", tail: "x", of: epi64, widths: xmm | ymm, takes: one, lower: inOrder},
		x86Row{op: "set1", of: epi64, widths: zmm, takes: one, lower: inOrder},
		x86Row{op: "set1", of: epi64, widths: xmm, takes: takes(anMMXWord), lower: inOrder},
		x86Row{op: "setzero", of: floatLanes | si | si64, lower: zeros},
		x86Row{op: "setzero", of: epi32, widths: zmm, macro: true, lower: zeros},
		x86Row{op: "setzero", bare: true, of: ps, widths: zmm, macro: true, lower: zeros},
		x86Row{op: "undefined", of: floatLanes | si, widths: xmm | ymm, lower: zeros},
		x86Row{op: "undefined", of: floatLanes | epi32, widths: zmm, lower: zeros},
		x86Row{op: "undefined", bare: true, of: ps, widths: zmm, lower: zeros},
	)
	t.rows(x86Row{op: "set1", of: signedLanes, forms: merging | zeroing, takes: one, lower: inOrder})
}

// halfNames are how the names of intrinsics that join two halves end.
var halfNames = [...]struct {
	name string
	of   suffixes
}{{"_m128", ps}, {"_m128d", pd}, {"_m128i", si}}

// pointee returns what the older loads and stores take a pointer to. AVX-512's take any.
func pointee(s x86Shape) Type {
	switch {
	case s.bits == 512:
		return Type{}
	case s.lane.IsFloat():
		return scalar(s.lane)
	}
	return whole(s)
}

func reads(s x86Shape) Type  { return pointee(s).constPointer() }
func writes(s x86Shape) Type { return pointee(s).pointer() }

// alignment is that of the whole register, unless the name ends in u.
func (c *x86Call) alignment() int {
	if op := c.row.op; op[len(op)-1] == 'u' || c.isFirst() {
		return 1
	}
	return c.bits / 8
}

func loadWhole(c *x86Call) ir.Value  { return c.load(c.resultType(), c.x, c.alignment()) }
func storeWhole(c *x86Call) ir.Value { return c.store(c.y, c.x, c.alignment()) }

func (c *x86Call) loadLane(address ir.Value) ir.Value { return c.load(c.lane.IR(), address, 1) }

func (c *x86Call) reversed(v ir.Value) ir.Value {
	return c.permute(v, c.count(), func(lane int) int { return c.count() - 1 - lane })
}

// nontemporal marks the access that has just been built, whose value it returns, as one to keep out of the cache.
func (c *Call) nontemporal(v ir.Value) ir.Value {
	c.Last().SetAttachment(c.Module.Intern("nontemporal"), c.Module.Tuple(c.Module.MetadataInt(ir.I32, 1)))
	return v
}

func listLoads(t x86Table) {
	from := takes(reads)
	everywhere := func(c *x86Call) ir.Value { return c.splat(c.loadLane(c.x), c.count()) }
	t.early(
		x86Row{op: "load", of: floatLanes | si, takes: from, lower: loadWhole},
		x86Row{op: "loadu", of: floatLanes | si, takes: from, lower: loadWhole},
		x86Row{op: "lddqu", of: si, widths: xmm | ymm, sse: target.SSE3, takes: from, lower: func(c *x86Call) ir.Value {
			return c.llvm("x86."+[...]string{"sse3.ldu.dq", "avx.ldu.dq.256"}[c.bits/256], c.vectorOf(c.bits/8, ir.I8),
				c.x)
		}},
		x86Row{op: "stream_load", of: si, sse: target.SSE4_1, avx: target.AVX2, takes: takes(readsAny),
			lower: func(c *x86Call) ir.Value { return c.nontemporal(loadWhole(c)) }},
		x86Row{op: "loadr", of: floatLanes, widths: xmm, takes: from,
			lower: func(c *x86Call) ir.Value { return c.reversed(loadWhole(c)) }},
		x86Row{op: "load1", of: floatLanes, widths: xmm, takes: from, lower: everywhere},
		x86Row{op: "load", tail: "1", of: floatLanes, widths: xmm, macro: true, takes: from, lower: everywhere},
		x86Row{op: "loaddup", of: pd, widths: xmm, macro: true, sse: target.SSE3, takes: from, lower: everywhere},
		x86Row{op: "broadcast_ss", bare: true, of: ps, widths: xmm | ymm, sse: target.AVX, takes: from,
			lower: everywhere},
		x86Row{op: "broadcast_sd", bare: true, of: pd, widths: ymm, takes: from, lower: everywhere},
		x86Row{op: "broadcast", of: floatLanes, widths: ymm,
			takes: takes(func(s x86Shape) Type { return lowBlock(s).constPointer() }),
			lower: func(c *x86Call) ir.Value {
				half := c.load(c.typeOf(lowBlock(c.x86Shape)), c.x, 1)
				return c.joined(half, half)
			}},
	)
	t.rows(
		x86Row{op: "load", of: epi32 | epi64, forms: plain, takes: takes(readsAny), lower: loadWhole},
		x86Row{op: "loadu", of: signedLanes, forms: plain, takes: takes(readsAny), lower: loadWhole},
	)
}

func listStores(t x86Table) {
	to, anywhere := takes(writes, whole), takes(writesAny, whole)
	stream := func(c *x86Call) ir.Value { return c.nontemporal(storeWhole(c)) }
	everywhere := func(c *x86Call) ir.Value {
		return c.store(c.splat(c.extract(c.y, 0), c.count()), c.x, c.alignment())
	}
	streamWord := func(c *x86Call) ir.Value { return c.nontemporal(c.store(c.bitcast(c.y, c.lane.IR()), c.x, 1)) }
	t.early(
		x86Row{op: "store", of: floatLanes | si, result: nothing, takes: to, lower: storeWhole},
		x86Row{op: "storeu", of: floatLanes | si, result: nothing, takes: to, lower: storeWhole},
		x86Row{op: "stream", of: floatLanes | si, result: nothing, takes: anywhere, lower: stream},
		x86Row{op: "stream_si32", bare: true, of: pi32, result: nothing, takes: takes(writesAny, laneScalar),
			lower: streamWord},
		x86Row{op: "stream_si64", bare: true, of: si64, result: nothing, takes: takes(writesAny, laneScalar),
			lower: streamWord},
		x86Row{op: "stream_pi", bare: true, of: si64, result: nothing, takes: anywhere, lower: streamWord},
		x86Row{op: "storer", of: floatLanes, widths: xmm, result: nothing, takes: to,
			lower: func(c *x86Call) ir.Value { return c.store(c.reversed(c.y), c.x, c.alignment()) }},
		x86Row{op: "store1", of: floatLanes, widths: xmm, result: nothing, takes: to, lower: everywhere},
		x86Row{op: "store", tail: "1", of: floatLanes, widths: xmm, result: nothing, takes: to, lower: everywhere},
	)
	t.rows(
		x86Row{op: "store", of: epi32 | epi64, forms: plain, result: nothing, takes: anywhere, lower: storeWhole},
		x86Row{op: "storeu", of: signedLanes, forms: plain, result: nothing, takes: anywhere, lower: storeWhole},
	)
}

// listPartialAccesses lists the loads and stores of one lane, and of each half.
func listPartialAccesses(t x86Table) {
	loadFirst := func(c *x86Call) ir.Value { return c.insert(ir.Zero(c.resultType()), c.loadLane(c.x), 0) }
	storeFirst := func(c *x86Call) ir.Value { return c.store(c.extract(c.y, 0), c.x, 1) }
	t.early(
		x86Row{op: "load", of: firstLanes, takes: takes(reads), lower: loadFirst},
		x86Row{op: "loadl", of: epi64, widths: xmm, takes: takes(reads), lower: loadFirst},
		x86Row{op: "store", of: firstLanes, result: nothing, takes: takes(writes, whole), lower: storeFirst},
		x86Row{op: "storel", of: epi64, widths: xmm, result: nothing, takes: takes(writes, whole), lower: storeFirst},
	)
	for e := range (epi16 | epi32 | epi64).each() {
		size := strconv.Itoa(e.lane.Bits())
		t.early(
			x86Row{op: "loadu_si" + size, bare: true, of: e.kind, widths: xmm, takes: takes(readsAny),
				lower: loadFirst},
			x86Row{op: "storeu_si" + size, bare: true, of: e.kind, widths: xmm, result: nothing,
				takes: takes(writesAny, whole), lower: storeFirst},
		)
	}
	for half, letter := range [...]string{"l", "h"} {
		load := func(c *x86Call) ir.Value { return c.insert(c.as(c.x, ir.Double), c.load(ir.Double, c.y, 1), half) }
		store := func(c *x86Call) ir.Value { return c.store(c.extract(c.as(c.y, ir.Double), half), c.x, 1) }
		pair := register(Float32, 64)
		t.early(
			x86Row{op: "load" + letter, of: pd, widths: xmm, takes: takes(whole, reads), lower: load},
			x86Row{op: "load" + letter + "_pi", bare: true, of: ps, widths: xmm,
				takes: takes(whole, fixed(pair.constPointer())), lower: load},
			x86Row{op: "store" + letter, of: pd, widths: xmm, result: nothing, takes: takes(writes, whole),
				lower: store},
			x86Row{op: "store" + letter + "_pi", bare: true, of: ps, widths: xmm, result: nothing,
				takes: takes(fixed(pair.pointer()), whole), lower: store},
		)
	}
	readsHalf := func(s x86Shape) Type { return reads(x86Shape{s.element, 128}) }
	writesHalf := func(s x86Shape) Type { return writes(x86Shape{s.element, 128}) }
	for _, half := range halfNames { // the address of the high half comes first
		t.early(
			x86Row{op: "loadu2" + half.name, bare: true, of: half.of, widths: ymm, takes: takes(readsHalf, readsHalf),
				lower: func(c *x86Call) ir.Value {
					t := c.typeOf(lowBlock(c.x86Shape))
					return c.joined(c.load(t, c.y, 1), c.load(t, c.x, 1))
				}},
			x86Row{op: "storeu2" + half.name, bare: true, of: half.of, widths: ymm, result: nothing,
				takes: takes(writesHalf, writesHalf, whole), lower: func(c *x86Call) ir.Value {
					c.store(c.part(c.z, 0, c.perBlock()), c.y, 1)
					return c.store(c.part(c.z, c.perBlock(), c.perBlock()), c.x, 1)
				}},
		)
	}
}

func (c *x86Call) maskedLoad(source, mask ir.Value) ir.Value {
	return c.llvm("masked.load."+c.mangled(source.Type)+".p0", source.Type, c.x, c.i32(c.alignment()), mask, source)
}

func (c *x86Call) maskedStore(mask ir.Value) ir.Value {
	return c.llvm("masked.store."+c.mangled(c.y.Type)+".p0", ir.Void, c.y, c.x, c.i32(c.alignment()), mask)
}

// firstOnly returns a mask for the whole register, in which all lanes but the first are off.
func (c *x86Call) firstOnly() ir.Value {
	return c.part(c.bitcast(c.with(ir.And, c.maskWord(), 1), c.k.Type), 0, c.count())
}

func listMaskedAccesses(t x86Table) {
	load := func(c *x86Call) ir.Value { return c.maskedLoad(c.source, c.mask()) }
	store := func(c *x86Call) ir.Value { return c.maskedStore(c.mask()) }
	from, to := takes(readsAny), takes(writesAny, whole)
	t.rows(
		x86Row{op: "load", of: wideLanes, forms: merging | zeroing, takes: from, lower: load},
		x86Row{op: "loadu", of: signedLanes | floatLanes, forms: merging | zeroing, takes: from, lower: load},
		x86Row{op: "store", of: wideLanes, forms: intoFirst, result: nothing, takes: to, lower: store},
		x86Row{op: "storeu", of: signedLanes | floatLanes, forms: intoFirst, result: nothing, takes: to, lower: store},
		x86Row{op: "load", of: firstLanes, forms: merging | zeroing, takes: takes(reads),
			lower: func(c *x86Call) ir.Value {
				return c.maskedLoad(c.withFirstOf(ir.Zero(c.source.Type), c.source), c.firstOnly())
			}},
		x86Row{op: "store", of: firstLanes, forms: intoFirst, result: nothing, takes: takes(writes, whole),
			lower: func(c *x86Call) ir.Value { return c.maskedStore(c.firstOnly()) }},
	)
	t.inEveryLane(x86Row{op: "expandloadu", forms: merging | zeroing, takes: from, lower: func(c *x86Call) ir.Value {
		return c.llvm("masked.expandload."+c.mangled(c.source.Type), c.source.Type, c.x, c.mask(), c.source)
	}})
	t.inEveryLane(x86Row{op: "compressstoreu", forms: intoFirst, result: nothing, takes: to,
		lower: func(c *x86Call) ir.Value {
			return c.llvm("masked.compressstore."+c.mangled(c.y.Type), ir.Void, c.y, c.x, c.mask())
		}})
	for e := range wideLanes.each() { // these take the signs of a vector as their mask
		family, needs := "avx.", target.AVX
		if !e.lane.IsFloat() {
			family, needs = "avx2.", target.AVX2
		}
		for _, r := range [...]x86Row{
			{op: "maskload", takes: takes(fixed(scalar(e.lane).constPointer()), sameIntegers)},
			{op: "maskstore", result: nothing, takes: takes(fixed(scalar(e.lane).pointer()), sameIntegers, whole)},
		} {
			name := family + r.op + "." + e.letter
			r.of = e.kind
			r.widths = xmm | ymm
			r.forms = plain
			r.sse = needs
			r.lower = instruction(name, name+".256")
			t.rows(r)
		}
	}
	bytes := takes(whole, whole, fixed(scalar(Char).pointer()))
	t.early(
		x86Row{op: "maskmoveu_si128", bare: true, of: epi8, widths: xmm, result: nothing, takes: bytes,
			lower: instruction("sse2.maskmov.dqu")},
		x86Row{op: "maskmove_si64", bare: true, of: pi8, result: nothing, takes: bytes,
			lower: func(c *x86Call) ir.Value {
				// The instruction for 16 bytes could fault beyond the eighth.
				return c.llvm("masked.store.v8i8.p0", ir.Void, c.x, c.z, c.i32(1), c.signs(c.y))
			}},
	)
}

// indexing is a gather or a scatter: its data and its indexes. The shape is that of the wider.
type indexing struct{ data, index *element }

func (g indexing) values(s x86Shape) Type  { return holding(g.data.lane, s.count()) }
func (g indexing) indexes(s x86Shape) Type { return holding(g.index.lane, s.count()) }
func scale(x86Shape) Type                  { return oneOf(1, 2, 4, 8) }

// name returns LLVM's for one of AVX-512's.
func (g indexing) name(verb string, s x86Shape) string {
	if s.bits == 512 {
		data := map[suffixes]string{ps: "ps", pd: "pd", epi32: "pi", epi64: "pq"}[g.data.kind]
		return "avx512.mask." + verb + "." + g.index.letter + data + ".512"
	}
	if verb == "gather" {
		verb += "3"
	}
	lanes := "v" + strconv.Itoa(s.bits/g.data.lane.Bits())
	return "avx512.mask." + verb + g.index.machineMode + lanes + "." + g.data.machineMode
}

func listGathers(t x86Table) {
	for data := range wideLanes.each() {
		for index := range (epi32 | epi64).each() {
			indexing{data, index}.list(t)
		}
	}
}

func (g indexing) list(t x86Table) {
	size := "i" + strconv.Itoa(g.index.lane.Bits())
	list := func(op string, r x86Row) {
		r.op = op + "_" + g.data.suffix
		r.bare = true
		r.of = g.data.kind
		if g.index.lane.Bits() > g.data.lane.Bits() {
			r.of = g.index.kind
		}
		t.rows(r)
	}
	base := fixed(scalar(g.data.lane).constPointer())
	bySigns := func(c *x86Call, source, address, indexes, mask ir.Value) ir.Value {
		name := "avx2.gather." + g.index.letter + "." + g.data.letter
		return c.byWidth([]ir.Value{source, address, indexes, mask, c.i8(c.imm)}, name, name+".256")
	}
	old := x86Row{widths: xmm | ymm, forms: plain, sse: target.AVX2, avx: target.AVX2, result: g.values}
	old.takes = takes(base, g.indexes, scale)
	old.lower = func(c *x86Call) ir.Value {
		ones := c.integer(c.withLane(c.source, ir.Int(int64(g.data.lane.Bits()))), -1)
		return bySigns(c, c.source, c.x, c.y, c.bitcast(ones, c.source.Type))
	}
	list(size+"gather", old)
	old.takes = takes(g.values, base, g.indexes, g.values, scale)
	old.lower = func(c *x86Call) ir.Value { return bySigns(c, c.x, c.y, c.z, c.Args[3]) }
	list("mask_"+size+"gather", old)

	used := func(c *x86Call, indexes ir.Value) ir.Value { return c.part(indexes, 0, g.indexes(c.x86Shape).Count) }
	gather := x86Row{widths: zmm, forms: plain | merging, result: g.values, partial: true,
		takes: takes(g.indexes, readsAny, scale)}
	gather.lower = func(c *x86Call) ir.Value {
		return c.x86(g.name("gather", c.x86Shape), c.source, c.y, used(c, c.x), c.mask(), c.z)
	}
	scatter := x86Row{forms: plain | intoFirst, result: nothing, takes: takes(writesAny, g.indexes, g.values, scale)}
	scatter.lower = func(c *x86Call) ir.Value {
		return c.x86(g.name("scatter", c.x86Shape), c.x, c.mask(), used(c, c.y), c.z, c.Args[3])
	}
	list(size+"gather", gather)
	list(size+"scatter", scatter)
	short := gather
	short.widths = xmm | ymm
	short.forms = mergingGather
	list(size+"gather", short)
	if g.index.lane.Bits() < g.data.lane.Bits() { // these ignore the high half of the indexes
		gather.takes = takes(lanesOf(Int32), readsAny, scale)
		list("i32logather", gather)
		scatter.widths = zmm
		scatter.takes = takes(writesAny, lanesOf(Int32), g.values, scale)
		list("i32loscatter", scatter)
	}
}
