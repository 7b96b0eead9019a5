package codegen

import (
	"slices"

	"minicc/abi"
	"minicc/ast"
	"minicc/ir"
	"minicc/types"
)

// emitter lowers one symbol after another, reusing its memory.
type emitter struct {
	*unit
	b       ir.Builder
	printer ir.Printer
	batch   *batch

	owner     *symbol // the one being lowered
	constants int     // how many private constants it has

	locals      []local       // by ast.Object.Index
	conventions []*convention // by types.Signature.ID
	helpers     map[string]helper
	args        []ir.Value // of the calls being built
	serial      int32      // of the function, to tell its locals from stale ones
	frame
}

// frame is the state of one function.
type frame struct {
	body   *ast.Function
	result *abi.Passing

	resultSlot place // where the result is built, if it is not returned at once
	exit       ir.Block
	labels     []ir.Block // by ast.Label.Index; 0 until mentioned
	loop       loopExits
	cleanups   []cleanup
	routeSlot  place // tells a cleanup where to go next
	routes     int64

	dispatch     ir.Block // the one indirect branch of all computed gotos
	dispatchSlot place
	unwinding    unwinding

	old, operand operand // what the placeholders of an Update stand for
	hasByrefs    bool

	float      ast.FloatRules
	transients []life // of the open full expressions
	marksLives bool   // in the current scope
	subprogram ir.Metadata
	debugScope debugScope
}

type local struct {
	address ir.Value
	serial  int32
}

func newEmitter(u *unit) *emitter {
	g := &emitter{unit: u, locals: make([]local, u.Locals), conventions: make([]*convention, u.Types.Signatures), helpers: map[string]helper{}}
	g.b.Module, g.printer.Module = u.module, u.module
	return g
}

// lowerFunction delivers a function's definition, or reports that it is only to be declared.
func (g *emitter) lowerFunction(s *symbol, o *ast.Object, details *ast.Details) (defined bool) {
	s.Attributes = g.declarationAttributes(o, s.Signature)
	onlyForInlining := o.Is(ast.InlineOnly) && s.Linkage != ir.Internal
	if o.Body == nil || onlyForInlining && (g.options.Optimize == 0 || s.inlineCopy != nil || o.Is(ast.Weak|ast.NoInline) || len(o.Body.Addressed) > 0) {
		return false
	}
	mentioned := len(g.batch.used)
	g.emitBody(s, o)
	if onlyForInlining {
		// A wrapper that reaches the real function through an asm label would be inlined into itself.
		if slices.Contains(g.batch.used[mentioned:], s) {
			g.batch.used = g.batch.used[:mentioned]
			return false
		}
		s.Linkage = ir.AvailableExternally
	}
	s.Section, s.Align, s.Attributes = details.Section, details.Align, g.definitionAttributes(s.Attributes, o, details)
	g.deliver(s)
	s.hasBody = true
	return true
}

// deliver prints the body that has been built, or keeps it for the module.
func (g *emitter) deliver(s *symbol) {
	if g.keepsBodies {
		s.Body = g.b.Keep()
		g.batch.globals = append(g.batch.globals, &s.Global)
	} else {
		g.printer.Function(&g.b.Function)
	}
}

// begin starts a function body.
func (g *emitter) begin(s *symbol) {
	g.serial++
	g.frame = frame{labels: g.labels[:0], cleanups: g.cleanups[:0]}
	g.b.Begin(&s.Global)
}

func (g *emitter) emitBody(s *symbol, o *ast.Object) {
	g.begin(s)
	plan := &g.conventionOf(o).plan
	g.body, g.result = o.Body, &plan.Result
	g.float = o.Body.Float
	for _, kept := range o.Body.Kept {
		g.mention(g.symbols[kept.Index])
	}
	g.labels = append(g.labels, make([]ir.Block, o.Body.Labels)...)
	if g.options.Debug != DebugNone {
		g.describeFunction(s, o)
	}
	if !o.Is(ast.Naked) {
		g.receiveParameters(plan)
	}
	g.locate(o.Body.Start)
	for _, s := range o.Body.Body {
		g.statement(s)
	}
	g.popCleanups(0)
	g.locate(o.Body.End)
	switch {
	case o.Is(ast.Naked):
		g.b.Unreachable()
	case o.Body.IsMain:
		g.b.Return(ir.Zero(s.Signature.Result.Type))
	default:
		g.returnNothing()
	}
	if g.exit != 0 {
		g.b.Place(g.exit)
		g.returnFrom(g.resultSlot)
	}
	g.emitDispatch()
	g.emitResume()
	g.b.End()
}

func (g *emitter) receiveParameters(plan *abi.Plan) {
	next, args := 0, plan.Args
	take := func() ir.Value {
		next++
		return g.b.Param(next - 1)
	}
	if g.result.Mode == abi.ByReference {
		g.resultSlot = place{base: take(), align: g.result.Align}
	}
	var blockSlot place
	if g.body.Block != nil {
		block := take()
		if args = args[1:]; g.debugsVariables() {
			blockSlot = g.temporary(g.Types.VoidPointer)
			g.store(blockSlot, block, g.Types.VoidPointer)
		}
		g.bindCaptures(g.body.Block, block)
	}
	for i, o := range g.body.Params[:min(len(g.body.Params), len(args))] {
		switch arg := &args[i]; arg.Mode {
		case abi.Direct:
			g.store(g.variable(o), take(), o.Type)
		case abi.InParts:
			var parts [2]ir.Value
			for j := range arg.Parts {
				parts[j] = take()
			}
			g.storeParts(g.variable(o), arg, parts)
		case abi.OnStack, abi.ByReference:
			if passed := (place{base: take(), align: arg.Align}); passed.align >= o.Align() && (arg.Mode == abi.OnStack || !g.debugsVariables()) {
				g.bind(o, passed.base)
			} else {
				g.copyBytes(g.variable(o), passed, o.Type.Size)
			}
		}
	}
	if g.debugsVariables() {
		g.describeParameters(blockSlot.base)
	}
}

// bind says where an automatic object is.
func (g *emitter) bind(o *ast.Object, address ir.Value) { g.locals[o.Index] = local{address, g.serial} }

// storage returns the address of an automatic object, or of its cell if it is __block.
// Space is reserved at the first mention, since a jump may have skipped the declaration.
func (g *emitter) storage(o *ast.Object) ir.Value {
	if l := g.locals[o.Index]; l.serial == g.serial {
		return l.address
	}
	if o.Is(ast.Byref) {
		cell := g.cellOf(o)
		g.bind(o, g.b.Alloca(g.module.Array(cell.size, ir.I8), cell.align))
	} else {
		g.bind(o, g.b.Alloca(g.memoryType(o.Type), g.storageAlign(o)))
	}
	return g.locals[o.Index].address
}

// temporary returns fresh stack space for a value.
func (g *emitter) temporary(t *types.Type) place {
	align := max(t.Align, t.Canonical.Align)
	return place{base: g.b.Alloca(g.memoryType(t), align), align: align}
}

// scratch returns fresh stack space of any size.
func (g *emitter) scratch(size, align int64) place {
	return place{base: g.b.Alloca(g.module.Array(size, ir.I8), align), align: align}
}

// returnNothing returns without a value, which is harmless unless the caller uses one.
func (g *emitter) returnNothing() {
	if t := g.b.Global.Signature.Result.Type; t != ir.Void {
		g.b.Return(ir.Undef(t))
	} else {
		g.b.Return(ir.Value{})
	}
}

// returnFrom returns the value in a place, which for a result passed by reference is the caller's.
func (g *emitter) returnFrom(from place) {
	switch result := g.result; {
	case !from.base.Exists() || result.Mode == abi.Ignore || result.Mode == abi.ByReference:
		g.returnNothing()
	case result.Mode == abi.Direct:
		g.b.Return(g.load(from, result.Type))
	case len(result.Parts) == 1:
		g.b.Return(g.loadParts(from, result)[0])
	default:
		parts := g.loadParts(from, result)
		pair := g.b.InsertValue(ir.Undef(g.b.Global.Signature.Result.Type), parts[0], 0)
		g.b.Return(g.b.InsertValue(pair, parts[1], 1))
	}
}

func (g *emitter) returnStatement(value ast.Expr) {
	mode, direct := g.result.Mode, len(g.cleanups) == 0
	if call, ok := value.(*ast.Call); ok && call.MustTail {
		g.b.Return(g.tailCall(call))
		return
	}
	switch {
	case value == nil:
	case mode == abi.Ignore:
		g.discard(value)
	case direct && mode == abi.Direct:
		g.b.Return(g.fullScalar(value))
	case direct && mode == abi.InParts:
		g.returnFrom(g.inMemory(value, g.result.Type))
	default:
		if !g.resultSlot.base.Exists() {
			g.resultSlot = g.temporary(g.result.Type)
		}
		g.initialize(g.resultSlot, value)
	}
	if direct {
		g.returnNothing()
		return
	}
	if g.exit == 0 {
		g.exit = g.b.NewBlock()
	}
	g.jump(destination{g.exit, 0})
}
