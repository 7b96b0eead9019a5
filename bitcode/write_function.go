package bitcode

import (
	"math"
	"slices"

	"minicc/ir"
)

// A bodyWriter holds the numbers within a function. Values go on from the module's: the arguments, the constants
// that only functions use, and then the results.
type bodyWriter struct {
	*ir.Function
	firstArgument uint64
	results       []uint32 // by Index, one more than the number
	blocks        []uint32 // likewise
	next          uint64   // the number of the next result
	locals        numbering[ir.Value]
	lastLocation  ir.Location
	records       []ir.Instruction // the debug records that precede the next instruction
	named         []ir.Value
}

// numberBlocks returns one more than the position of each block, or 0 for one that is not placed.
func (w *writer) numberBlocks(f *ir.Function) []uint32 {
	numbers := w.blockNumbers[f]
	if numbers == nil {
		numbers = make([]uint32, f.BlockLimit())
		var count uint32
		for b := range f.Blocks() {
			count++
			numbers[b.Block] = count
		}
		w.blockNumbers[f] = numbers
	}
	return numbers
}

// surveyBody finds what the rest of the module must know of a body: its metadata, and whose blocks it refers to.
func (w *writer) surveyBody(g *ir.Global) {
	seen := map[ir.Value]bool{}
	for b := range g.Blocks() {
		for in := range b.InstructionsAndRecords() {
			for _, v := range in.Values() {
				switch v.Class() {
				case ir.MetadataClass:
					w.collectOperand(ir.Metadata(v.Index()))
				case ir.ConstantClass:
					w.noteAddressUser(g, v, seen)
				}
			}
			for a := range in.Attachments() {
				w.collectNode(a.Node)
			}
			w.collectLocation(in)
		}
	}
}

func (w *writer) collectOperand(md ir.Metadata) {
	if md == 0 {
		w.fail("an operand is null metadata")
	}
	w.collect(md)
}

func (w *writer) collectLocation(in ir.Instruction) {
	location, found := in.Location()
	switch {
	case in.Opcode().IsDebugRecord() && !found:
		w.fail("a debug record has no location")
	case in.Opcode().IsDebugRecord():
		w.collect(w.module.Location(location).End())
	case found:
		w.collectNode(location.Scope)
		w.collect(location.InlinedAt)
	}
}

func (w *writer) noteAddressUser(user *ir.Global, v ir.Value, seen map[ir.Value]bool) {
	ref := w.module.ValueRef(v)
	if len(ref.Values()) == 0 || seen[v] {
		return
	}
	seen[v] = true
	if owner, _ := ref.BlockAddress(); owner != nil && owner != user {
		w.addressUsers[owner] = append(w.addressUsers[owner], user)
	}
	for _, operand := range ref.Values() {
		w.noteAddressUser(user, operand, seen)
	}
}

func (w *writer) writeBody(g *ir.Global) {
	b := &w.body
	w.global = g
	b.Function = g.Body
	b.blocks = w.numberBlocks(g.Body)
	b.firstArgument = w.values.count()
	b.lastLocation = ir.Location{}
	b.named = b.named[:0]
	for i := range g.ValueType().Params() {
		w.values.add(valueKey{Value: b.Param(i)})
		b.noteName(b.Param(i))
	}
	firstConstant := w.values.count()
	w.numberBody()

	w.out.Enter(functionBlock, wideIDs)
	w.out.Record(blockCountCode, uint64(slices.Max(b.blocks)))
	w.writeConstants(firstConstant)
	w.writeLocalMetadata()
	b.next = w.values.count()
	for block := range b.Blocks() {
		w.writeBasicBlock(block)
	}
	w.writeAddressUsers(g)
	w.writeNames()
	w.writeAttachments(g)
	w.out.Leave()

	w.values.truncate(b.firstArgument)
	b.locals.truncate(0)
}

func (b *bodyWriter) noteName(v ir.Value) {
	if b.NameOf(v).Exists() {
		b.named = append(b.named, v)
	}
}

func (w *writer) numberBody() {
	b := &w.body
	for block := range b.Blocks() {
		for in := range block.InstructionsAndRecords() {
			w.collectOperands(in)
		}
	}
	b.results = append(b.results[:0], make([]uint32, b.InstructionLimit())...)
	number := uint32(w.values.count())
	for block := range b.Blocks() {
		b.noteName(block.Value())
		for in := range block.Instructions() {
			if result := in.Result().Value; result.Type != ir.Void {
				number++
				b.results[in.Index()] = number
				b.noteName(result)
			}
		}
	}
}

func (w *writer) collectOperands(in ir.Instruction) {
	op, values := in.Opcode(), in.Values()
	row := &w.table.rows[op]
	if len(values) < row.Least || len(values) > row.Most {
		w.fail("%s has %d operands", op, len(values))
	}
	var params []ir.Type
	switch {
	case op.IsCall():
		signature := in.Signature()
		params = w.module.TypeRef(signature.Type).Params()
		if w.module.ValueRef(values[0]).Form() == ir.AsmForm {
			w.values.add(valueKey{values[0], signature.Type})
		} else {
			w.collectValue(values[0])
		}
		values = values[1:]
	case row.Shape == ir.IndexedShape:
		values = values[:in.OperandCount()]
	case op == ir.Alloca && len(values) == 0:
		w.collectValue(w.module.Int(ir.I32, 1))
	}
	for i, v := range values {
		takesMetadata := row.Shape == ir.RecordShape || i < len(params) && params[i] == ir.MetadataType
		if takesMetadata || v.Type == ir.MetadataType {
			w.collectLocal(v)
		} else {
			w.collectValue(v)
		}
	}
}

func (w *writer) collectValue(v ir.Value) {
	if !v.IsLocal() {
		w.collectConstant(v)
	}
}

// argList returns the values of a DIArgList, if v is one.
func (b *bodyWriter) argList(v ir.Value) ([]ir.Value, bool) {
	if v.Class() != ir.ResultClass || v.Type != ir.MetadataType {
		return nil, false
	}
	return b.Instruction(v.Index()).Values(), true
}

// collectLocal takes in an operand that is passed as metadata.
func (w *writer) collectLocal(v ir.Value) {
	b := &w.body
	if v.Class() == ir.MetadataClass || b.locals.has(v) {
		return
	}
	list, _ := b.argList(v)
	for _, elem := range list {
		if elem.Type == ir.MetadataType {
			w.fail("a DIArgList holds something that is not a value")
		}
		w.collectLocal(elem)
	}
	w.collectValue(v)
	b.locals.add(v)
}

// metadataNumber returns the number of an operand that is passed as metadata.
func (w *writer) metadataNumber(v ir.Value) uint64 {
	if v.Class() == ir.MetadataClass {
		return w.metadata.number(ir.Metadata(v.Index()))
	}
	return w.metadata.count() + w.body.locals.numbers[v]
}

func (w *writer) writeLocalMetadata() {
	writeTable(w, metadataBlock, w.body.locals.list, func(_ int, v ir.Value) {
		list, isList := w.body.argList(v)
		if !isList {
			w.out.Record(metadataValueCode, w.typeNumber(v.Type), w.valueNumber(v))
			return
		}
		for _, elem := range list {
			w.put(w.metadataNumber(elem))
		}
		w.emit(uint64(w.table.rows[ir.ArgList].Record))
	})
}

func (w *writer) valueNumber(v ir.Value) uint64 {
	b := &w.body
	if v.Class() == ir.ResultClass {
		if int(v.Index()) < len(b.results) && b.results[v.Index()] != 0 {
			return uint64(b.results[v.Index()] - 1)
		}
	} else if number, found := w.values.numbers[valueKey{Value: v}]; found {
		return number
	}
	w.fail("an operand is not a value of the function")
	return 0
}

func (w *writer) blockNumber(v ir.Value) uint64 {
	blocks := w.body.blocks
	if v.Class() != ir.BlockClass || int(v.Index()) >= len(blocks) || blocks[v.Index()] == 0 {
		w.fail("an operand is not a block of the function")
	}
	return uint64(blocks[v.Index()] - 1)
}

// putRelative puts the distance of a number from the next result, which wraps at 32 bits.
func (w *writer) putRelative(number uint64) { w.put((w.body.next - number) & math.MaxUint32) }

func (w *writer) writeBasicBlock(block ir.BasicBlock) {
	b := &w.body
	ended := false
	for in := range block.InstructionsAndRecords() {
		if ended {
			w.fail("a block goes on after its terminator")
		}
		if in.Opcode().IsDebugRecord() {
			b.records = append(b.records, in)
			continue
		}
		w.writeInstruction(in)
		w.writeLocation(in)
		if b.results[in.Index()] != 0 {
			b.next++
		}
		for _, record := range b.records {
			w.writeDebugRecord(record)
		}
		b.records = b.records[:0]
		ended = in.Opcode().IsTerminator()
	}
	if !ended {
		w.fail("a block has no terminator")
	}
}

func (w *writer) writeLocation(in ir.Instruction) {
	l, found := in.Location()
	switch {
	case !found:
	case l == w.body.lastLocation:
		w.emit(sameLocationCode)
	default:
		md := &w.metadata
		w.put(uint64(l.Line), uint64(l.Column), md.reference(l.Scope), md.reference(l.InlinedAt), bit(l.Implicit))
		if l.AtomGroup != 0 || l.AtomRank != 0 {
			w.put(l.AtomGroup, uint64(l.AtomRank))
		}
		w.emit(locationCode)
		w.body.lastLocation = l
	}
}

func (w *writer) writeDebugRecord(in ir.Instruction) {
	location, _ := in.Location()
	w.put(w.metadata.number(w.module.Location(location).End()))
	for _, position := range debugRecordOrder(in.Opcode()) {
		w.put(w.metadataNumber(in.Values()[position]))
	}
	w.emit(uint64(w.table.rows[in.Opcode()].Record))
}

// writeAddressUsers names the functions that a reader must load with this one, if it loads only some.
func (w *writer) writeAddressUsers(g *ir.Global) {
	users := slices.Compact(w.addressUsers[g])
	for _, user := range users {
		w.put(w.constantNumber(w.module.Address(user)))
	}
	if len(users) > 0 {
		w.emit(addressUsersCode)
	}
}

func (w *writer) writeNames() {
	writeTable(w, nameBlock, w.body.named, func(_ int, v ir.Value) {
		name := w.body.ValueRef(v).Name()
		if v.Class() == ir.BlockClass {
			w.put(w.blockNumber(v))
			w.emitText(blockNameCode, name)
		} else {
			w.put(w.valueNumber(v))
			w.emitText(valueNameCode, name)
		}
	})
}

func (w *writer) writeAttachments(g *ir.Global) {
	entered := false
	emit := func() {
		if !entered {
			w.out.Enter(attachmentBlock, narrowIDs)
			entered = true
		}
		w.emit(attachmentCode)
	}
	if len(g.Attachments) > 0 {
		w.putAttachments(g.Attachments...)
		emit()
	}
	var number uint64
	for in := range g.Instructions() {
		w.put(number)
		for a := range in.Attachments() {
			w.putAttachments(a)
		}
		if len(w.operands) > 1 {
			emit()
		}
		w.operands = w.operands[:0]
		number++
	}
	if entered {
		w.out.Leave()
	}
}
