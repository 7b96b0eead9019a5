package sema

import (
	"strings"

	"minicc/ast"
	"minicc/diag"
	"minicc/token"
	"minicc/types"
)

// The __c11_atomic, __atomic and __sync families are three spellings of the
// same few operations. The first works on _Atomic objects; the generic forms of
// the second pass values through pointers; the third has no memory orders.

const (
	c11Family  = "__c11_atomic_"
	gnuFamily  = "__atomic_"
	syncFamily = "__sync_"
)

func atomicBuiltin(name string) builtin {
	for _, family := range [...]string{c11Family, gnuFamily} {
		if verb, ok := strings.CutPrefix(name, family); ok {
			return orderedBuiltin(verb, family == c11Family)
		}
	}
	verb, ok := strings.CutPrefix(name, syncFamily)
	switch verb = withoutSize(verb); {
	case !ok:
	case verb == "synchronize":
		return special("v", (*Checker).fence)
	case verb == "bool_compare_and_swap", verb == "val_compare_and_swap":
		return special("b***.", (*Checker).syncCompareAndSwap)
	case verb == "lock_test_and_set", verb == "swap":
		return special("v**.", (*Checker).atomicExchange)
	case verb == "lock_release":
		return special("v*.", (*Checker).atomicClear)
	case verb == "fetch_and_umin":
		return builtin{signature: "v**.", check: (*Checker).unsignedFetch, op: token.Less}
	case verb == "fetch_and_umax":
		return builtin{signature: "v**.", check: (*Checker).unsignedFetch, op: token.Greater}
	case strings.Contains(verb, "_and_") && fetchOperator(name) != token.EOF:
		return builtin{signature: "v**.", check: (*Checker).atomicFetch, op: fetchOperator(name)}
	}
	return builtin{}
}

func orderedBuiltin(verb string, isC11 bool) builtin {
	byValue := isC11
	if bare, ok := strings.CutSuffix(verb, "_n"); ok && !isC11 {
		verb, byValue = bare, true
	}
	switch {
	case verb == "load" && byValue:
		return special("v*i", (*Checker).atomicLoad)
	case verb == "load":
		return special("v**i", (*Checker).atomicLoad)
	case verb == "store":
		return special("v**i", (*Checker).atomicStore)
	case verb == "exchange" && byValue:
		return special("v**i", (*Checker).atomicExchange)
	case verb == "exchange":
		return special("v***i", (*Checker).atomicExchange)
	case verb == "compare_exchange" && !isC11:
		return special("b***bii", (*Checker).atomicCompareExchange)
	case isC11 && (verb == "compare_exchange_strong" || verb == "compare_exchange_weak"):
		return special("b***ii", (*Checker).atomicCompareExchange)
	case byValue != isC11:
	case verb == "thread_fence", verb == "signal_fence":
		return special("vi", (*Checker).fence)
	case isC11 && verb == "init":
		return special("v**", (*Checker).atomicStore)
	case isC11 && verb == "is_lock_free":
		return special("bz", (*Checker).isLockFree)
	case !isC11 && (verb == "is_lock_free" || verb == "always_lock_free"):
		return special("bz*", (*Checker).isLockFree)
	case !isC11 && verb == "test_and_set":
		return special("b*i", (*Checker).atomicTestAndSet)
	case !isC11 && verb == "clear":
		return special("v*i", (*Checker).atomicClear)
	case fetchOperator(verb) != token.EOF && (!isC11 || strings.HasPrefix(verb, "fetch_")):
		return builtin{signature: "v**i", check: (*Checker).atomicFetch, op: fetchOperator(verb)}
	}
	return builtin{}
}

// withoutSize drops the size that a __sync name may end in.
func withoutSize(name string) string {
	for _, size := range [...]string{"_1", "_2", "_4", "_8", "_16"} {
		name = strings.TrimSuffix(name, size)
	}
	return name
}

// fetchOperator returns the operator in a name such as fetch_add or __sync_or_and_fetch, or EOF.
// Tilde stands for nand, and Less and Greater for min and max.
func fetchOperator(name string) token.Kind {
	name, joint := withoutSize(name), "_"
	if verb, isSync := strings.CutPrefix(name, syncFamily); isSync {
		name, joint = verb, "_and_"
	}
	for i, verb := range [...]string{"add", "sub", "and", "or", "xor", "nand", "min", "max"} {
		if name == "fetch"+joint+verb || name == verb+joint+"fetch" {
			return [...]token.Kind{token.Plus, token.Minus, token.Amp, token.Pipe, token.Caret, token.Tilde, token.Less, token.Greater}[i]
		}
	}
	return token.EOF
}

func (b *builtinCall) inFamily(family string) bool { return strings.HasPrefix(b.name, family) }

// passesPointers reports whether the call is one of the generic forms.
func (b *builtinCall) passesPointers() bool {
	return b.inFamily(gnuFamily) && !strings.HasSuffix(b.name, "_n")
}

// order returns the memory order in an argument, counted from the last. One that is not constant, or
// is not valid for the operation, gives the strongest, which is always right.
func (c *Checker) order(b *builtinCall, fromEnd int, invalid ...ast.Order) ast.Order {
	order := ast.SequentiallyConsistent
	if !strings.HasSuffix(b.signature, "i") {
		return order
	}
	if k, ok := c.staticValue(b.args[len(b.args)-1-fromEnd]).(*ast.Constant); ok && k.Value.Uint64() < 5 {
		order = [...]ast.Order{ast.Relaxed, ast.Acquire, ast.Acquire, ast.Release, ast.AcquireRelease}[k.Value.Uint64()]
	}
	for _, bad := range invalid {
		if order == bad {
			c.Diag.Warnf(diag.AtomicMemoryOrdering, b.args[len(b.args)-1-fromEnd].Pos(),
				"memory order argument to atomic operation is invalid")
			return ast.SequentiallyConsistent
		}
	}
	return order
}

// afterOrders evaluates the trailing arguments that are orders or flags before result.
func (c *Checker) afterOrders(b *builtinCall, result ast.Expr) ast.Expr {
	return c.afterEffects(b.args[strings.Count(b.signature, "*"):], result)
}

// atomicTarget returns the object that the first argument points to.
func (c *Checker) atomicTarget(b *builtinCall, writes bool) ast.Expr {
	pointer := b.args[0]
	t, problem := pointer.Type(), ""
	switch {
	case t.Kind != types.Pointer:
		problem = "a pointer"
	case t.Elem.Incomplete || t.Elem.Size == 0 || t.Elem.Kind == types.Function || t.Elem.Kind == types.Array:
		problem = "a pointer to a complete object type"
	case b.inFamily(c11Family) && !t.Elem.IsAtomic():
		problem = "a pointer to _Atomic type"
	case writes && t.Elem.IsConst():
		problem = "a pointer to non-const type"
	case b.inFamily(syncFamily) && !t.Elem.IsInteger() && !t.Elem.IsAddress():
		problem = "a pointer to integer or pointer"
	default:
		return c.dereference(pointer, b.pos)
	}
	return c.errorf(pointer.Pos(), "address argument to atomic operation must be %s ('%s' invalid)", problem, t)
}

// pointee returns the object of type t that an argument points to.
func (c *Checker) pointee(arg ast.Expr, t *types.Type, qualifiers types.Qualifiers) ast.Expr {
	if own := arg.Type(); own.Kind == types.Pointer {
		qualifiers |= own.Elem.Qualifiers & types.Volatile
	}
	return c.dereference(c.convertAsAssigned(arg, c.types.PointerTo(c.types.Qualify(t, qualifiers)), passing), arg.Pos())
}

// atomic returns an operation on the first argument's object, with the value in another argument unless that is 0.
func (c *Checker) atomic(b *builtinCall, operation ast.AtomicOperation, valueAt int, order ast.Order) *ast.Atomic {
	target := c.atomicTarget(b, operation != ast.AtomicLoad)
	e := &ast.Atomic{Node: node(target.Type().Unqualified, b.pos), Operation: operation, Order: order, Target: target}
	if valueAt != 0 && !isBad(target) {
		if e.Value = b.args[valueAt]; b.passesPointers() {
			e.Value = c.pointee(e.Value, e.T, types.Const)
		}
		e.Value = c.convertAsAssigned(e.Value, e.T, passing)
	}
	return e
}

// deliver returns an operation's value, or stores it through an argument for a generic form.
func (c *Checker) deliver(b *builtinCall, e ast.Expr, resultAt int) ast.Expr {
	if b.passesPointers() && !isBad(e) {
		e = c.convert(c.Assign(c.pointee(b.args[resultAt], e.Type(), 0), e, b.pos), c.types.Void)
	}
	return c.afterOrders(b, e)
}

func (c *Checker) atomicLoad(b *builtinCall) ast.Expr {
	return c.deliver(b, c.atomic(b, ast.AtomicLoad, 0, c.order(b, 0, ast.Release, ast.AcquireRelease)), 1)
}

func (c *Checker) atomicStore(b *builtinCall) ast.Expr {
	e := c.atomic(b, ast.AtomicStore, 1, c.order(b, 0, ast.Acquire, ast.AcquireRelease))
	if b.name == c11Family+"init" {
		e.Order = ast.Relaxed
	}
	return c.afterOrders(b, c.convert(e, c.types.Void))
}

func (c *Checker) atomicExchange(b *builtinCall) ast.Expr {
	return c.deliver(b, c.atomic(b, ast.AtomicExchange, 1, c.order(b, 0)), 2)
}

func (c *Checker) atomicCompareExchange(b *builtinCall) ast.Expr {
	e := c.atomic(b, ast.AtomicCompareExchange, 2, c.order(b, 1))
	if isBad(e) {
		return e
	}
	e.Expected, e.T = c.pointee(b.args[1], e.T, 0), b.result
	e.FailureOrder, e.Weak = c.order(b, 0, ast.Release, ast.AcquireRelease), strings.HasSuffix(b.name, "_weak")
	if b.inFamily(gnuFamily) {
		e.Weak, _ = c.staticTruth(b.args[3])
	}
	return c.afterOrders(b, e)
}

func (c *Checker) syncCompareAndSwap(b *builtinCall) ast.Expr {
	e := c.atomic(b, ast.AtomicCompareExchange, 2, ast.SequentiallyConsistent)
	if isBad(e) {
		return e
	}
	expected := c.temporary(c.convertAsAssigned(b.args[1], e.T, passing))
	e.Expected, e.FailureOrder, e.T = expected, e.Order, b.result
	if b.inFamily(syncFamily + "bool") {
		return e
	}
	return c.sequence(e, c.rvalue(c.ref(expected.Object, b.pos)))
}

// asFlag makes the first argument point to a single byte, and inserts the value to give it.
func (c *Checker) asFlag(b *builtinCall, value int64) *builtinCall {
	flag := *b
	flag.name, flag.args = gnuFamily+"flag_n", []ast.Expr{b.args[0], c.integer(c.types.Int, b.pos, value)}
	if t := b.args[0].Type(); !b.inFamily(syncFamily) && t.Kind == types.Pointer {
		flag.args[0] = c.convert(b.args[0], c.types.PointerTo(c.types.Qualify(c.types.Char, t.Elem.Qualifiers&^types.Atomic)))
	}
	return &flag
}

func (c *Checker) atomicTestAndSet(b *builtinCall) ast.Expr {
	return c.afterOrders(b, c.convert(c.atomic(c.asFlag(b, 1), ast.AtomicExchange, 1, c.order(b, 0)), b.result))
}

func (c *Checker) atomicClear(b *builtinCall) ast.Expr {
	order := c.order(b, 0, ast.Acquire, ast.AcquireRelease)
	if b.inFamily(syncFamily) {
		order = ast.Release
	}
	return c.afterOrders(b, c.convert(c.atomic(c.asFlag(b, 0), ast.AtomicStore, 1, order), b.result))
}

func (c *Checker) fence(b *builtinCall) ast.Expr {
	e := &ast.Atomic{Node: node(b.result, b.pos), Operation: ast.ThreadFence, Order: c.order(b, 0)}
	if strings.HasSuffix(b.name, "signal_fence") {
		e.Operation = ast.SignalFence
	}
	return c.afterOrders(b, e)
}

func (c *Checker) atomicFetch(b *builtinCall) ast.Expr {
	target, operand := c.atomicTarget(b, true), b.args[1]
	t := target.Type().Unqualified
	additive, bounding := b.op == token.Plus || b.op == token.Minus, b.op == token.Less || b.op == token.Greater
	switch {
	case isBad(target):
		return target
	case t.Kind == types.Pointer && !b.inFamily(syncFamily):
		if operand = c.convertAsAssigned(operand, c.types.PointerDifference, passing); b.inFamily(c11Family) && c.hasStride(t, b.pos) {
			operand = c.Binary(token.Star, operand, c.sizeOf(t.Elem, b.pos), b.pos)
		}
	case t.Kind == types.Pointer && operand.Type().IsInteger():
	case t.IsInteger() || t.Kind == types.Pointer || t.IsFloat() && (additive || bounding):
		operand = c.convertAsAssigned(operand, t, passing)
	default:
		return c.errorf(b.pos, "address argument to atomic operation must be a pointer to integer, pointer or supported floating point type ('%s' invalid)", b.args[0].Type())
	}
	e := c.newUpdate(target, operand, strings.Contains(b.name, "fetch_") && !strings.HasSuffix(withoutSize(b.name), "_fetch"), b.pos)
	e.Order = c.order(b, 0)
	if isWrapping(b.op) && (isPlainInteger(t) || t.Kind == types.Pointer) {
		c.simplifyAtomicUpdate(e, b.op, operand)
		return c.afterOrders(b, e)
	}
	old, right := c.placeholder(t, true, b.pos), c.placeholder(operand.Type(), false, b.pos)
	if t.Kind == types.Pointer {
		old, right = c.convert(old, c.types.Size), c.convert(right, c.types.Size)
	}
	switch {
	case bounding:
		e.Compute = c.Conditional(c.Binary(b.op, old, right, b.pos), old, right, b.pos)
	case b.op == token.Tilde:
		e.Compute = c.Unary(token.Tilde, c.Binary(token.Amp, old, right, b.pos), b.pos)
	default:
		e.Compute = c.Binary(b.op, old, right, b.pos)
	}
	e.Compute = c.convert(e.Compute, t)
	return c.afterOrders(b, e)
}

// unsignedFetch is atomicFetch on an unsigned int.
func (c *Checker) unsignedFetch(b *builtinCall) ast.Expr {
	pointer := c.types.PointerTo(c.types.Qualify(c.types.UnsignedInt, types.Volatile))
	b.args[0] = c.convertAsAssigned(b.args[0], pointer, passing)
	if isBad(b.args[0]) {
		return b.args[0]
	}
	return c.atomicFetch(b)
}

func (c *Checker) isLockFree(b *builtinCall) ast.Expr {
	object := ast.Expr(c.integer(c.types.VoidPointer, b.pos, 0))
	if len(b.args) > 1 {
		object = b.args[1]
	}
	if k, ok := c.staticValue(b.args[0]).(*ast.Constant); ok {
		size, t := k.Saturated(), ast.Unconverted(object).Type()
		aligned := size == 1 || isNullPointer(object) || t.Kind == types.Pointer && t.Elem.Align >= size
		if free := size > 0 && size&(size-1) == 0 && size <= c.Target.MaxAtomicInline && aligned; free || strings.Contains(b.name, "always") {
			return c.Boolean(free, b.pos)
		}
	} else if strings.Contains(b.name, "always") {
		return c.Boolean(false, b.pos)
	}
	return c.callLibrary("__atomic_is_lock_free", "bzP", []ast.Expr{b.args[0], c.cast(object, c.signatureType('P'), b.pos)}, b.pos)
}
