package verify

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"minicc/ir"
)

// An editor makes random changes through the API, with no regard for sense.
type editor struct {
	*rand.Rand
	m            *ir.Module
	globals      []*ir.Global
	instructions []ir.Instruction
	types        []ir.Type
	nodes        []ir.Metadata
}

func newEditor(random *rand.Rand, m *ir.Module) *editor {
	e := &editor{Rand: random, m: m, globals: slices.Collect(m.Globals())}
	for _, g := range e.globals {
		for b := range g.Blocks() {
			e.instructions = slices.AppendSeq(e.instructions, b.InstructionsAndRecords())
		}
	}
	e.types = []ir.Type{
		ir.I1, ir.I8, ir.I32, ir.I32, ir.I64, ir.Int(24), ir.Float, ir.Double, ir.X86FP80, ir.Ptr, ir.Ptr,
		ir.Pointer(1), ir.Void, ir.Label, ir.Token, m.Vector(4, ir.I32), m.Vector(4, ir.I1), m.Vector(2, ir.Double),
		m.Vector(4, ir.Ptr), m.ScalableVector(4, ir.I32), m.Array(2, ir.I32), m.Struct(ir.I32, ir.I1),
		m.OpaqueStruct("unknown"),
	}
	for _, in := range e.instructions {
		for a := range in.Attachments() {
			e.reach(m.MetadataRef(a.Node))
		}
		for operand := range in.Operands() {
			e.reach(operand.Metadata())
		}
	}
	for _, g := range e.globals {
		e.reach(g.Attachment("dbg"))
	}
	e.reach(m.MetadataRef(m.Tuple(m.MetadataString("text"), m.MetadataInt(ir.I64, 8), m.Tuple())))
	return e
}

func (e *editor) reach(md ir.MetadataRef) {
	if md.IsNode() && !slices.Contains(e.nodes, md.Metadata) {
		e.nodes = append(e.nodes, md.Metadata)
		for operand := range md.References() {
			e.reach(operand)
		}
	}
}

func (e *editor) edit() string {
	switch n := e.IntN(10); {
	case n < 4:
		return e.editInstruction(pick(e.Rand, e.instructions))
	case n < 5:
		return e.insert(pick(e.Rand, e.instructions))
	case n < 6:
		return e.editFlow(pick(e.Rand, e.instructions))
	case n < 8:
		return e.editGlobal(pick(e.Rand, e.globals))
	}
	return e.editNode(e.m.MetadataRef(pick(e.Rand, e.nodes)))
}

func (e *editor) anyType() ir.Type { return pick(e.Rand, e.types) }

func (e *editor) constant() ir.Value {
	switch e.IntN(4) {
	case 0:
		return e.m.Address(pick(e.Rand, e.globals))
	case 1:
		return e.m.Int(pick(e.Rand, []ir.Type{ir.I1, ir.I32, ir.I64}), e.Int64N(6)-1)
	case 2:
		return ir.Poison(e.anyType())
	}
	return ir.Zero(e.anyType())
}

// value returns a constant or something of the function that an instruction is in, most often of a given type.
func (e *editor) value(near ir.Instruction, wanted ir.Type) ir.Value {
	function := near.Block().Function()
	candidates := []ir.Value{e.constant(), e.constant()}
	for in := range function.Instructions() {
		candidates = append(candidates, in.Values()...)
		if result := in.Result().Value; result.Type != ir.Void {
			candidates = append(candidates, result)
		}
	}
	v := pick(e.Rand, candidates)
	for tries := e.IntN(2) * 30; tries > 0 && v.Type != wanted; tries-- {
		v = pick(e.Rand, candidates)
	}
	if e.IntN(8) == 0 {
		return e.constant()
	}
	return v
}

func (e *editor) editInstruction(in ir.Instruction) string {
	before, op := in.String(), in.Operation()
	switch n := e.IntN(10); {
	case n < 4 && len(in.Values()) > 0:
		position := e.IntN(len(in.Values()))
		in.SetValue(position, e.value(in, in.Values()[position].Type))
	case n == 4 && !op.Opcode.IsDebugRecord():
		kinds := []string{"tbaa", "range", "prof", "nonnull", "align", "noalias", "llvm.loop", "DIAssignID", "custom"}
		in.SetAttachment(e.m.Intern(pick(e.Rand, kinds)), pick(e.Rand, e.nodes))
	case n == 5:
		location, _ := pick(e.Rand, e.instructions).Location()
		if e.IntN(4) == 0 {
			location.Scope = pick(e.Rand, e.nodes)
		}
		in.SetLocation(location)
	case op.Opcode.IsCall() && n < 9:
		op.Signature.Attributes = e.withAttribute(op.Signature.Attributes, len(in.Arguments()))
		in.SetOperation(op)
	default:
		in.SetOperation(e.changed(op))
	}
	return "in " + before
}

func (e *editor) changed(op ir.Operation) ir.Operation {
	switch shape := op.Opcode.Info().Shape; {
	case e.IntN(3) == 0 && op.Opcode.Info().Flags != 0:
		op.Flags ^= 1 << e.IntN(23)
	case shape == ir.BinaryShape:
		op.Opcode = ir.Add + ir.Opcode(e.IntN(int(ir.FRem)))
	case shape == ir.CastShape:
		op.Opcode = ir.Trunc + ir.Opcode(e.IntN(int(ir.AddrSpaceCast-ir.Trunc+1)))
	case shape == ir.CompareShape:
		op.Predicate = ir.Predicate(e.IntN(int(ir.SignedLessEqual + 1)))
	case shape == ir.AllocaShape || shape == ir.AddressShape:
		op.ElementType = e.anyType()
	case shape == ir.CallShape:
		op.Signature.Convention = pick(e.Rand, conventions)
	case shape == ir.LoadShape || shape == ir.AccessShape || shape == ir.FenceShape:
		op.Ordering, op.Failure = ir.Ordering(e.IntN(7)), ir.Ordering(e.IntN(7))
		op.Update = ir.Update(e.IntN(int(ir.AtomicFMinimum + 1)))
	}
	return op
}

// insert builds an instruction of any opcode that needs no block or signature.
func (e *editor) insert(before ir.Instruction) string {
	op := ir.Operation{Opcode: ir.Add + ir.Opcode(e.IntN(int(ir.VAArg))), Type: e.anyType(), Align: 4}
	op.Predicate = pick(e.Rand, []ir.Predicate{ir.Equal, ir.OrderedLess})
	op = e.changed(op)
	info := op.Opcode.Info()
	var operands []ir.Value
	for t := e.anyType(); len(operands) < min(info.Least+e.IntN(3), info.Most); {
		if info.Shape == ir.IndexedShape && len(operands) >= info.Least-1 {
			operands = append(operands, e.m.Int(ir.I64, e.Int64N(3)))
		} else if e.IntN(2) == 0 {
			operands = append(operands, ir.Poison(t))
		} else {
			operands = append(operands, e.value(before, t))
		}
	}
	op.Type = e.m.ResultType(op, operands)
	if op.Opcode == ir.Alloca {
		op.Type = ir.Ptr
	}
	b := ir.NewBuilder(e.m)
	b.Before(before)
	b.Emit(op, operands...)
	return "a new " + op.Opcode.String()
}

func (e *editor) editFlow(in ir.Instruction) string {
	before := in.String()
	blocks := slices.Collect(in.Block().Function().Blocks())
	b := ir.NewBuilder(e.m)
	switch e.IntN(6) {
	case 0:
		in.Remove()
		return "removing " + before
	case 1:
		b.Before(pick(e.Rand, slices.Collect(pick(e.Rand, blocks).InstructionsAndRecords())))
		b.Insert(in)
		return "moving " + before
	case 2:
		in.SplitBlock(ir.Name{})
		return "splitting at " + before
	case 3:
		in.Block().Remove()
		return "removing the block of " + before
	case 4:
		in.Block().PlaceBefore(pick(e.Rand, blocks))
		return "moving the block of " + before
	}
	last, _ := in.Block().Terminator()
	b.AtEnd(in.Block())
	b.BranchIf(ir.Bool(true), pick(e.Rand, blocks).Block, pick(e.Rand, blocks).Block)
	last.Remove()
	return "branching elsewhere after " + before
}

var conventions = []ir.Convention{
	ir.FastConvention, ir.ColdConvention, ir.TailConvention, ir.Win64Convention, ir.X86InterruptConvention, 76, 77,
}

func (e *editor) withAttribute(list ir.AttributeList, params int) ir.AttributeList {
	a := ir.Attribute{Kind: 1 + ir.AttributeKind(e.IntN(int(ir.NoCreateUndefOrPoison)))}
	switch a.Kind.Info().Payload {
	case ir.TypePayload:
		a.Type = e.anyType()
	case ir.IntPayload:
		a.Int = pick(e.Rand, []uint64{1, 2, 3, 8})
	case ir.RangePayload, ir.RangesPayload:
		a.Type = pick(e.Rand, []ir.Type{ir.I32, ir.I64})
		if a.Kind == ir.Initializes {
			a.Type = ir.I64
		}
		a.Bounds = []ir.Value{e.m.Int(a.Type, e.Int64N(3)), e.m.Int(a.Type, e.Int64N(5))}
	}
	place := ir.Place(e.IntN(int(ir.ParamPlace(params))))
	if a.Kind.Info().Sites == ir.OnFunction && e.IntN(8) > 0 {
		place = ir.FunctionPlace
	}
	return e.m.AddAttributes(list, place, a)
}

func (e *editor) editGlobal(g *ir.Global) string {
	choice := e.IntN(14)
	switch {
	case choice < 2:
		g.Linkage = ir.Linkage(e.IntN(int(ir.LinkOnceODR + 1)))
	case choice == 2:
		g.Visibility, g.StorageClass = ir.Visibility(e.IntN(3)), ir.StorageClass(e.IntN(3))
	case choice == 3:
		g.SetName(pick(e.Rand, []string{"", "llvm.used", "llvm.global_dtors", "llvm.trap", "llvm.fabs.f64", "count"}))
	case choice == 4:
		e.m.Remove(g)
	case g.Aliasee != nil:
		e.m.SetTarget(g, e.m.Offset(e.m.Address(pick(e.Rand, e.globals)), e.Int64N(2)))
	case choice == 5:
		g.Comdat = e.m.Comdat("group")
	case choice == 6:
		kind := pick(e.Rand, []string{"dbg", "dbg", "prof", "associated", "absolute_symbol", "kcfi_type"})
		g.Attachments = append(slices.Clone(g.Attachments[:e.IntN(len(g.Attachments)+1)]),
			ir.Attachment{Kind: e.m.Intern(kind), Node: pick(e.Rand, e.nodes)})
	case choice == 7:
		g.Body, g.Init = nil, ir.Value{}
	case g.IsVariable():
		g.Init = e.constant()
		if e.IntN(3) > 0 {
			g.Type = g.Init.Type
		}
	case choice == 8:
		g.Convention = pick(e.Rand, conventions)
	default:
		g.Attributes = e.withAttribute(g.Attributes, len(g.ValueType().Params()))
	}
	return fmt.Sprintf("change %d to @%s", choice, g.Name())
}

func (e *editor) metadata() ir.Metadata {
	switch e.IntN(8) {
	case 0:
		return 0
	case 1:
		return e.m.MetadataString("text")
	case 2:
		return e.m.MetadataInt(pick(e.Rand, []ir.Type{ir.I32, ir.I64}), e.Int64N(10))
	}
	return pick(e.Rand, e.nodes)
}

func (e *editor) editNode(node ir.MetadataRef) string {
	before, d := node.String(), node.Describe()
	fields := node.Kind().Info().Fields
	what := "its operands"
	switch {
	case node.Kind() == ir.Tuple:
		var elems []ir.Metadata
		for elem := range node.Elements() {
			elems = append(elems, elem.Metadata)
		}
		at := e.IntN(len(elems) + 1)
		elems = slices.Replace(elems, at, min(at+e.IntN(2), len(elems)), e.metadata())
		d = e.m.Describe(ir.Tuple).Elements(elems...)
	case node.Kind() == ir.DIExpression:
		for range 1 + e.IntN(2) {
			operator := pick(e.Rand, []uint64{e.Uint64N(0x32), 0x8e + e.Uint64N(0x14), ir.OpFragment + e.Uint64N(8)})
			d.Numbers(operator)
			for range ir.OperatorArguments(operator) {
				d.Numbers(pick(e.Rand, []uint64{1, 8, 32}))
			}
		}
	case len(fields) > 0:
		field := pick(e.Rand, fields)
		what = field.Field.String()
		switch {
		case field.Type == ir.TextField:
			d.Text(field.Field, pick(e.Rand, []string{"", "text"}))
		case field.Type == ir.BoolField:
			d.Bool(field.Field, !node.Bool(field.Field))
		case field.Type == ir.NodeField || field.Type >= ir.UnsignedOrNodeField && e.IntN(2) == 0:
			d.Node(field.Field, e.metadata())
		default:
			d.Int(field.Field, 1<<e.IntN(34)>>1|e.Int64N(2))
		}
	}
	d.Define(node.Metadata, node.IsDistinct() != (e.IntN(10) == 0))
	return what + " of " + before
}
