package ir

// Function prints a definition, and the nodes that belong to it.
func (p *Printer) Function(f *Function) {
	p.definition(f)
	p.Definitions(f.Nodes)
	p.text("\n").spill()
}

func (p *Printer) definition(f *Function) {
	const typicalLine = 48
	p.function, p.Buffer = f, roomFor(p.Buffer, typicalLine*len(f.instructions))
	p.number(f)
	p.text("define ").functionHeader(f.Global, true)
	if f.Personality != nil {
		p.text(" personality ptr ").text(f.Personality.reference)
	}
	if f.Subprogram != 0 {
		p.text(" !dbg ").metadata(f.Subprogram)
	}
	p.text(" {\n")
	for _, i := range f.allocas {
		p.instruction(int(i))
	}
	for i := range f.instructions {
		if !f.instructions[i].isEntryAlloca() {
			p.instruction(i)
		}
	}
	p.text("}\n")
}

func (in *instruction) isEntryAlloca() bool { return in.op == Alloca && in.count == 0 }

type numbering struct {
	numbers []uint32 // of a function's results, by instruction
	labels  []uint32 // of its blocks
}

// number gives the parameters, blocks and results the consecutive numbers that LLVM requires.
func (n *numbering) number(f *Function) {
	n.numbers = roomFor(n.numbers[:0], len(f.instructions))[:len(f.instructions)]
	n.labels = roomFor(n.labels[:0], len(f.blocks))[:len(f.blocks)]
	next := uint32(f.Global.Signature.Fixed)
	n.labels[0] = next
	for _, i := range f.allocas {
		next++
		n.numbers[i] = next
	}
	for i := range f.instructions {
		switch in := &f.instructions[i]; {
		case in.result != Void && !in.isEntryAlloca():
			next++
			n.numbers[i] = next
		case in.op == opLabel && f.blocks[in.detail].label == 0:
			next++
			n.labels[in.detail] = next
		}
	}
}

func (p *Printer) blockName(block uint32) *Printer {
	if label := p.function.blocks[block].label; label != 0 {
		return p.text("label.").integer(int64(label - 1))
	}
	p.Buffer = appendNumber(p.Buffer, p.labels[block])
	return p
}

func (p *Printer) value(v Value) *Printer {
	switch index := v.index(); v.kind() {
	case resultValue:
		p.Buffer = appendNumber(append(p.Buffer, '%'), p.numbers[index])
	case paramValue:
		p.Buffer = appendNumber(append(p.Buffer, '%'), index)
	case blockValue:
		p.text("%").blockName(index)
	case smallInteger:
		if n, _ := v.SmallInt(); v.Type == I1 {
			p.keyword(n != 0, "true").keyword(n == 0, "false")
		} else if n != 0 {
			p.integer(n)
		} else {
			p.zero(v.Type)
		}
	case globalValue:
		p.text(p.function.globals[index].reference)
	case constantValue:
		p.function.constants[index].printValue(p)
	default:
		p.text("undef")
	}
	return p
}

func (p *Printer) typed(v Value) *Printer { return p.typ(v.Type).text(" ").value(v) }

func (p *Printer) typedList(values []Value) *Printer {
	for i, v := range values {
		p.comma(i).typed(v)
	}
	return p
}

var (
	flagNames      = [...]string{"nsw ", "exact ", "inbounds ", "fast ", "contract ", "atomic ", "weak ", "volatile "}
	orderingNames  = [...]string{"", " monotonic", " acquire", " release", " acq_rel", " seq_cst"}
	predicateNames = [...]string{"eq ", "ne ", "slt ", "sle ", "sgt ", "sge ", "ult ", "ule ", "ugt ", "uge ",
		"oeq ", "une ", "olt ", "ole ", "ogt ", "oge ", "uno "}
)

func (p *Printer) instruction(index int) {
	in := &p.function.instructions[index]
	if in.op == opLabel {
		p.blockName(in.detail).text(":\n")
		return
	}
	if p.text("  "); in.result != Void {
		p.Buffer = append(appendNumber(append(p.Buffer, '%'), p.numbers[index]), " = "...)
	}
	p.keyword(in.flags&MustTail != 0, "musttail ").text(opcodeNames[in.op]).text(" ")
	for bit, flags := 0, in.flags&(lastKeywordFlag<<1-1); flags != 0; bit, flags = bit+1, flags>>1 {
		p.keyword(flags&1 != 0, flagNames[bit])
	}
	p.operands(in, p.function.operands[in.first:in.first+in.count])
	p.attachments(in)
	p.text("\n")
}

func (p *Printer) operands(in *instruction, operands []Value) {
	switch op := in.op; {
	case op == Load:
		p.typ(in.result).text(", ").typed(operands[0]).access(in)
	case op == GetElementPtr:
		p.typ(Type(in.detail)).text(", ").typedList(operands)
	case op == Store || op == CmpXchg:
		p.typedList(operands).access(in)
	case op <= FCmp:
		if op >= ICmp {
			p.text(predicateNames[in.detail])
		}
		p.typed(operands[0]).text(", ").value(operands[1])
	case op <= BitCast:
		p.typed(operands[0]).text(" to ").typ(in.result)
	case op.isCall():
		p.call(in, operands)
	case op == Alloca:
		p.typ(Type(in.detail)).comma(len(operands)).typedList(operands).access(in)
	default:
		p.rarerOperands(in, operands)
	}
}

func (p *Printer) rarerOperands(in *instruction, operands []Value) {
	switch in.op {
	case Ret:
		p.keyword(len(operands) == 0, "void").typedList(operands)
	case Phi:
		p.typ(in.result).text(" ")
		for i := 0; i < len(operands); i += 2 {
			p.comma(i).text("[ ").value(operands[i]).text(", ").value(operands[i+1]).text(" ]")
		}
	case Switch:
		p.typedList(operands[:2]).text(" [\n")
		for i := 2; i < len(operands); i += 2 {
			p.text("    ").typedList(operands[i : i+2]).text("\n")
		}
		p.text("  ]")
	case IndirectBr:
		p.typed(operands[0]).text(", [").typedList(operands[1:]).text("]")
	case ExtractValue, InsertValue:
		p.typedList(operands).text(", ").integer(int64(in.detail))
	case AtomicRMW:
		name := "xchg"
		if op := Opcode(in.detail); op != Store {
			name = op.String()
		}
		p.text(name).text(" ").typedList(operands).access(in)
	case Fence:
		p.keyword(in.flags&SingleThread != 0, `syncscope("singlethread") `).text(orderingNames[in.ordering][1:])
	case LandingPad:
		p.typ(in.result).text(" cleanup")
	case Unreachable:
		p.Buffer = p.Buffer[:len(p.Buffer)-1]
	default:
		p.typedList(operands)
	}
}

func (p *Printer) access(in *instruction) {
	if in.ordering != NotAtomic {
		if p.text(orderingNames[in.ordering]); in.op == CmpXchg {
			p.text(orderingNames[in.detail])
		}
	}
	p.text(", align ").integer(1 << in.alignLog)
}

func (p *Printer) call(in *instruction, operands []Value) {
	s := p.function.signatures[in.detail]
	if p.result(s).text(" "); s.Variadic {
		p.parameterTypes(s).text(" ")
	}
	p.value(operands[0]).text("(")
	for i := range s.Params {
		arg := operands[1+i]
		if p.comma(i).parameter(&s.Params[i]).text(" "); s.Params[i].Type == MetadataType && arg.Type != MetadataType {
			p.typ(arg.Type).text(" ")
		}
		p.value(arg)
	}
	p.text(")")
	switch targets := operands[1+len(s.Params):]; in.op {
	case Invoke:
		p.text(" to ").typed(targets[0]).text(" unwind ").typed(targets[1])
	case CallBr:
		p.text(" to ").typed(targets[0]).text(" [").typedList(targets[1:]).text("]")
	}
}
