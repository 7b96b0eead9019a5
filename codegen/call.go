package codegen

import (
	"minicc/abi"
	"minicc/ast"
	"minicc/ir"
	"minicc/types"
)

// pendingCall is a call whose arguments are being pushed on emitter.args.
type pendingCall struct {
	*convention
	first     int
	signature ir.Signature // with what this call adds
	flags     ir.Flags
	site      int32
	mayUnwind bool
	isInlined bool  // for certain
	to, slot  place // where an aggregate result is wanted, and where the callee puts one
}

func (g *emitter) beginCall(c *convention, to place) pendingCall {
	call := pendingCall{convention: c, signature: c.signature, first: len(g.args), to: to}
	if result := &c.plan.Result; result.Mode == abi.ByReference {
		call.slot = to
		if !to.base.Exists() || to.volatile || to.align < result.Align || result.Type.IsAtomic() {
			call.slot = g.transient(result.Type)
		}
		g.args = append(g.args, g.address(call.slot))
	}
	return call
}

// passOperand pushes an argument, whose value has type t.
func (g *emitter) passOperand(arg *abi.Passing, v operand, t *types.Type) {
	switch arg.Mode {
	case abi.Ignore:
		return
	case abi.Direct:
		g.args = append(g.args, v.re)
		return
	}
	from := v.place
	usable := from.base.Exists() && t.Size == arg.Type.Size
	if arg.Mode != abi.InParts {
		isPlain := from.base.Type == ir.Ptr && !from.volatile
		usable = usable && arg.Mode == abi.OnStack && isPlain && from.align >= arg.Align
	}
	if !usable {
		from = g.briefly(g.alignedTemporary(arg.Type, arg.Align), arg.Type.Size)
		g.storeOperand(from, v, t)
	}
	if arg.Mode == abi.InParts {
		parts := g.loadParts(from, arg)
		g.args = append(g.args, parts[:len(arg.Parts)]...)
	} else {
		g.args = append(g.args, g.address(from))
	}
}

func (g *emitter) emitCall(call *pendingCall, callee ir.Value) ir.Value {
	args := g.args[call.first:]
	g.args = g.args[:call.first]
	if call.mayUnwind && g.hasPendingDefer() {
		next := g.newBlock(nameInvokeCont)
		v := g.b.Invoke(g.inEnvironment(call.signature), callee, args, next, g.landingPad())
		g.markSite(v, call.site)
		g.b.Place(next)
		return v
	}
	v := g.callWith(call.flags, call.signature, callee, args...)
	g.markSite(v, call.site)
	return v
}

func (g *emitter) callWith(flags ir.Flags, s ir.Signature, callee ir.Value, args ...ir.Value) ir.Value {
	return g.b.Call(flags, g.inEnvironment(s), callee, args...)
}

// markSite gives a call the number by which the back end's messages know it. Site 0 is none.
func (g *emitter) markSite(call ir.Value, site int32) {
	if site != 0 && call.Class() == ir.ResultClass {
		cookie := g.module.Tuple(g.module.MetadataInt(ir.I64, firstCookie+int64(site-1)))
		g.b.ir.Instruction(call.Index()).SetAttachment(g.module.Intern("srcloc"), cookie)
	}
}

// firstCookie is what clang takes for the first byte of the IR that it reads.
const firstCookie = 2

// advise adds to a call what attributes ask of it.
func (g *emitter) advise(call *pendingCall, e *ast.Call, function *ast.Object) {
	var added []ir.Attribute
	switch {
	case e.Advice&ast.KeepCall != 0:
		added = append(added, ir.Attribute{Kind: ir.NoInline})
	case e.Advice&ast.InlineCall != 0, g.flattens && function != nil && !function.Is(ast.NoInline|ast.OptimizeNone):
		added = append(added, ir.Attribute{Kind: ir.AlwaysInline})
	}
	if g.sink != nil && function != nil {
		added = addCalleesNeeds(added, function, e.Advice)
	}
	if e.Advice&ast.UnmergedCall != 0 {
		added = append(added, ir.Attribute{Kind: ir.NoMerge})
	}
	if function == nil {
		added = g.addAllocSize(added, ast.AllocSize(e), call.convention)
	} else if function.Is(ast.NotTailCalled) {
		call.flags = ir.NoTail
	}
	if added != nil {
		call.signature.Attributes = g.module.AddAttributes(call.signature.Attributes, ir.FunctionPlace, added...)
	}
	call.site = e.Site
	call.isInlined = function != nil && function.Is(ast.AlwaysInline) && function.Linkage == ast.Internal &&
		e.Advice&ast.KeepCall == 0
}

// alignStack aligns the stack pointer for a call's arguments, if they need more than it always has, and
// returns its old value. LLVM aligns it only on entry, which any dynamic alloca undoes, even one that is inlined.
// Doing so is itself one, and outlasts the inlining of the callee, so optimised code does it only if it must.
func (g *emitter) alignStack(call *pendingCall) (saved ir.Value) {
	align, mayGrow := call.plan.StackAlign(), g.GrowsStack || g.options.LinkTimeOptimize
	if align <= g.target.MaxAlign || g.options.Optimize > 0 && call.isInlined {
		return ir.Value{}
	}
	if g.options.Optimize > 0 && !mayGrow {
		g.trustsStack.Store(true)
		return ir.Value{}
	}
	saved = g.callHelper(plainIntrinsics[ast.StackSave], ir.Ptr)
	// Empty assembly keeps the optimiser from seeing that the space has a constant size and no use.
	hide := g.module.InlineAsm(ir.InlineAsm{Constraints: "=r,0"})
	size := g.callWith(0, ir.Signature{Type: g.module.FunctionType(ir.I64, ir.I64)}, hide, g.b.Int(ir.I64, 1))
	use := g.module.InlineAsm(ir.InlineAsm{Constraints: "r", Flags: ir.SideEffects})
	space := g.b.DynamicAlloca(ir.I8, size, align)
	g.callWith(0, ir.Signature{Type: g.module.FunctionType(ir.Void, ir.Ptr)}, use, space)
	return saved
}

// endCall makes the call, and returns its value, which has type t.
func (g *emitter) endCall(call *pendingCall, callee ir.Value, t *types.Type) operand {
	stack := g.alignStack(call)
	v := g.emitCall(call, callee)
	result := &call.plan.Result
	if stack.Exists() {
		g.callHelper(plainIntrinsics[ast.StackRestore], ir.Void, stack)
	}
	switch result.Mode {
	case abi.Ignore:
		if !call.to.base.Exists() && t.Kind != types.Void {
			return operand{place: g.temporary(t)}
		}
		return operand{place: call.to}
	case abi.Direct:
		return operand{re: v}
	case abi.InParts:
		call.slot = call.to
		if !call.to.base.Exists() {
			call.slot = g.transient(result.Type)
		}
		parts := [2]ir.Value{v}
		if len(result.Parts) == 2 {
			parts = [2]ir.Value{g.b.ExtractValue(v, 0), g.b.ExtractValue(v, 1)}
		}
		g.storeParts(call.slot, result, parts)
	}
	if call.to.base.Exists() && call.to != call.slot {
		g.copyBytes(call.to, call.slot, t.Size)
	}
	return g.loadOperand(call.slot, t)
}

// call emits a call of a function or block. An aggregate result goes to a place, if one is given.
func (g *emitter) call(e *ast.Call, to place) operand {
	arithmetic := g.mathCall(e)
	if arithmetic.Exists() {
		return operand{re: arithmetic}
	}
	standIn, isEmitted := g.absentCall(e)
	if isEmitted {
		return operand{re: standIn}
	}
	call, callee, function := g.prepareCall(e, to)
	v := g.endCall(&call, callee, e.T)
	if e.Callee.Type().Elem.Signature.NoReturn || function != nil && function.Is(ast.NoReturn) {
		g.unreachable(e)
	}
	return v
}

// tailCall emits a call that reuses the frame, and returns what the callee does.
func (g *emitter) tailCall(e *ast.Call) ir.Value {
	call, callee, _ := g.prepareCall(e, g.resultSlot)
	call.flags = ir.MustTail
	v := g.emitCall(&call, callee)
	if v.Type != ir.Void {
		return v
	}
	return ir.Value{}
}

// prepareCall evaluates the callee and the arguments. It also returns the function, if the call names one.
func (g *emitter) prepareCall(e *ast.Call, to place) (call pendingCall, callee ir.Value, function *ast.Object) {
	t := e.Callee.Type()
	s, isBlock := t.Elem.Signature, t.Kind == types.Block
	function = ast.NamedFunction(e.Callee)
	substitute := g.longDoubleSubstitute(function)
	switch {
	case substitute != "":
		callee = g.addressOfSymbol(g.external(substitute, g.cachedConvention(s, false).signature))
	case function != nil:
		callee = g.addressOfSymbol(g.bodyOf(function))
	default:
		callee = g.scalar(e.Callee)
	}
	var c *convention
	switch {
	case function != nil && isIntrinsic(function):
		c = g.intrinsicConvention(s)
	case !s.Prototyped:
		c = g.planCall(s, isBlock, e.Args)
	case len(e.Args) > len(s.Params):
		c = g.planCall(s, isBlock, e.Args[len(s.Params):])
	default:
		c = g.cachedConvention(s, isBlock)
	}
	g.requireConvention(s.Convention, e.P)
	g.checkFloatPassing(&c.plan, e.P)
	call = g.beginCall(c, to)
	call.mayUnwind = g.options.Exceptions && (function == nil || !isIntrinsic(function))
	g.advise(&call, e, function)
	g.checkInlining(function, e.P)
	if function != nil && function.IsInterruptHandler() {
		g.refuse("an interrupt handler cannot be called directly", e.P)
	}
	plan := c.plan.Args
	if isBlock {
		g.args, plan = append(g.args, callee), plan[1:]
	}
	for i, arg := range e.Args {
		if plan[i].Mode == abi.Direct {
			v := g.scalar(arg)
			g.args = append(g.args, v)
		} else {
			g.passOperand(&plan[i], g.evaluate(arg), arg.Type())
		}
	}
	if function != nil && isIntrinsic(function) && !g.Files.InSystemHeader(function.Pos) {
		g.checkIntrinsicCall(function, c, g.args[call.first:], e.P)
	}
	g.locate(e.P)
	if isBlock {
		callee = g.loadElement(callee, g.genericLiteral(), blockInvokeIndex, g.words[nameInvoke])
	}
	return call, callee, function
}

// helper is an intrinsic or a function of a support library.
type helper struct {
	symbol    *symbol
	signature ir.Signature
}

func (g *emitter) helper(name string, result ir.Type, params ...ir.Type) helper {
	h, known := g.helpers[name]
	if !known {
		h.signature.Type = g.module.FunctionType(result, params...)
		h.symbol = g.external(name, h.signature)
		g.helpers[name] = h
	}
	return h
}

// callHelper calls a function whose parameters have the types of the arguments.
func (g *emitter) callHelper(name string, result ir.Type, args ...ir.Value) ir.Value {
	params := make([]ir.Type, 0, 8)
	for _, arg := range args {
		params = append(params, arg.Type)
	}
	h := g.helper(name, result, params...)
	return g.callWith(0, h.signature, g.addressOfSymbol(h.symbol), args...)
}
