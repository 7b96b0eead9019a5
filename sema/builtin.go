package sema

import (
	"bytes"
	"math"
	"path"
	"strings"

	"minicc/ast"
	"minicc/source"
	"minicc/target"
	"minicc/types"
)

// builtinCall is a call of a builtin, with the arguments converted as its signature says.
type builtinCall struct {
	builtin
	name   string // without __builtin_
	args   []ast.Expr
	result *types.Type
	pos    source.Pos
}

// number returns an argument that the signature makes a constant.
func (b *builtinCall) number(i int) int64 { return b.args[i].(*ast.Constant).Saturated() }

// callBuiltin checks a call by a name that has no declaration, or only the one given.
// It returns nil if the call is an ordinary one after all.
func (c *Checker) callBuiltin(name string, declared *ast.Object, args []ast.Expr, pos source.Pos) ast.Expr {
	entry, bare := findBuiltin(name)
	if entry.check == nil || !strings.HasPrefix(name, "__") && !c.isLibraryCall(name, declared, args) {
		return nil
	}
	if c.targetLacks(bare) {
		return c.errorf(pos, "%s is not supported for the current target", name)
	}
	params, variadic := strings.CutSuffix(entry.signature[1:], ".")
	required, optional, _ := strings.Cut(params, "?")
	params = required + optional
	if !c.hasArguments(args, min(max(len(args), len(required)), len(params)), variadic, types.Function, pos) {
		return c.bad(pos)
	}
	b := &builtinCall{entry, bare, c.nodes.exprs.Clone(args), c.signatureType(entry.signature[0]), pos}
	for i := range min(len(args), len(params)) {
		switch letter := params[i]; letter {
		case '&':
		case '*':
			b.args[i] = c.rvalue(args[i])
		case 'k':
			known := c.integerConstant(args[i])
			if known == nil {
				return c.bad(pos)
			}
			b.args[i] = known
		default:
			c.Warn.Convert(args[i], c.signatureType(letter), pos)
			b.args[i] = c.convertAsAssigned(args[i], c.signatureType(letter), passing)
		}
		if isBad(b.args[i]) {
			return b.args[i]
		}
	}
	if c.runtime != nil {
		return c.checkedBuiltin(b, declared)
	}
	return entry.check(c, b)
}

// isLibraryCall reports whether a name without a prefix means the C library's function here.
func (c *Checker) isLibraryCall(name string, declared *ast.Object, args []ast.Expr) bool {
	if c.Dialect.NoBuiltin || c.Dialect.Freestanding || c.avoidsBuiltins() {
		return false
	}
	if declared == nil {
		return name == "alloca" && len(args) == 1
	}
	t := c.libraryType(name)
	return declared.Symbol() == name && len(args) == len(t.Signature.Params) && (types.Compatible(declared.Type, t) || name == "alloca")
}

func (c *Checker) plainOperation(b *builtinCall) ast.Expr {
	return c.builtin(b.result, b.pos, b.operation, b.args...)
}

// afterEffects yields result after evaluating those of args that have effects.
func (c *Checker) afterEffects(args []ast.Expr, result ast.Expr) ast.Expr {
	for _, arg := range args {
		if ast.HasEffects(arg) {
			result = c.sequence(arg, result)
		}
	}
	return result
}

func (c *Checker) firstArgument(b *builtinCall) ast.Expr {
	return c.afterEffects(b.args[1:], c.convert(b.args[0], b.result))
}

func (c *Checker) nothing(pos source.Pos) ast.Expr {
	return c.convert(c.truthValue(pos, false), c.types.Void)
}

func (c *Checker) alloca(b *builtinCall) ast.Expr {
	align := c.Target.MaxAlign
	if len(b.args) > 1 {
		if align = b.number(1) / 8; !c.isAlignment(align, b.pos) {
			return c.bad(b.pos)
		}
	}
	c.unit.GrowsStack = true
	return c.builtin(b.result, b.pos, ast.Alloca, b.args[0], c.integer(c.types.Size, b.pos, align))
}

func (c *Checker) inlineMemory(b *builtinCall) ast.Expr {
	if !c.inRange(b, 2, math.MaxInt32) {
		return c.bad(b.pos)
	}
	b.args[2] = c.convert(b.args[2], c.types.Size)
	return c.plainOperation(b)
}

// staticString returns the characters that e points to, if they are a string that cannot change.
func (c *Checker) staticString(e ast.Expr) ([]byte, bool) {
	address, ok := c.staticValue(e).(*ast.StaticAddress)
	if !ok || !hasFixedValue(address.Object) {
		return nil, false
	}
	data, _ := address.Object.Init.(*ast.Data)
	if list, ok := address.Object.Init.(*ast.InitList); ok && len(list.Ranges) == 1 && list.Ranges[0].Offset == 0 {
		data, _ = list.Ranges[0].Value.(*ast.Data)
	}
	if data == nil || address.Offset < 0 || address.Offset >= int64(len(data.Bytes)) {
		return nil, false
	}
	text, _, terminated := bytes.Cut(data.Bytes[address.Offset:], []byte{0})
	return text, terminated
}

func (c *Checker) callAsLibrary(b *builtinCall) ast.Expr {
	return c.callLibrary(b.name, b.signature, b.args, b.pos)
}

func (c *Checker) stringLength(b *builtinCall) ast.Expr {
	if text, ok := c.staticString(b.args[0]); ok {
		return c.integer(b.result, b.pos, int64(len(text)))
	}
	return c.callAsLibrary(b)
}

func (c *Checker) stringOrder(b *builtinCall) ast.Expr {
	if x, ok := c.staticString(b.args[0]); ok {
		if y, ok := c.staticString(b.args[1]); ok {
			return c.integer(b.result, b.pos, int64(bytes.Compare(x, y)))
		}
	}
	return c.callAsLibrary(b)
}

func (c *Checker) chooseExpr(b *builtinCall) ast.Expr {
	if b.number(0) != 0 {
		return b.args[1]
	}
	return b.args[2]
}

func (c *Checker) constantP(b *builtinCall) ast.Expr {
	e := b.args[0]
	switch known := c.staticValue(e).(type) {
	case nil:
		if t := e.Type(); c.mayLearnLater() && !ast.HasEffects(e) && t.IsReal() {
			return c.builtin(b.result, b.pos, ast.IsConstant, e)
		}
		return c.truthValue(b.pos, false)
	case *ast.StaticAddress:
		return c.truthValue(b.pos, known.Object.Is(ast.Literal) && known.Offset == 0)
	}
	return c.truthValue(b.pos, e.Type().IsScalar())
}

// classifyType gives GCC's number for a class of types.
func (c *Checker) classifyType(b *builtinCall) ast.Expr {
	class := int64(-1)
	switch t := b.args[0].Type(); {
	case t.Kind == types.Void:
		class = 0
	case t.Kind == types.Bool:
		class = 4
	case t.IsBitPrecise():
		class = 18
	case t.IsInteger():
		class = 1
	case t.Kind == types.Pointer:
		class = 5
	case t.IsFloat():
		class = 8
	case t.Kind == types.Complex:
		class = 9
	case t.Kind == types.Struct:
		class = 12
	case t.Kind == types.Union:
		class = 13
	case t.Kind == types.Vector:
		class = 19
	}
	return c.integer(b.result, b.pos, class)
}

func (c *Checker) expect(b *builtinCall) ast.Expr {
	_, isKnown := b.args[0].(*ast.Constant)
	if likely, ok := b.args[1].(*ast.Constant); ok && !isKnown {
		return c.builtin(b.result, b.pos, ast.Expect, b.args[0], likely)
	}
	return c.firstArgument(b)
}

func (c *Checker) assume(b *builtinCall) ast.Expr {
	if ast.HasEffects(b.args[0]) {
		return c.nothing(b.pos)
	}
	return c.builtin(b.result, b.pos, ast.Assume, b.args[0])
}

// inRange reports whether a constant argument is between 0 and limit.
func (c *Checker) inRange(b *builtinCall, i int, limit int64) bool {
	n := b.number(i)
	if n < 0 || n > limit {
		c.Diag.Errorf(b.args[i].Pos(), "argument value %d is outside the valid range [0, %d]", n, limit)
	}
	return n >= 0 && n <= limit
}

func (c *Checker) prefetch(b *builtinCall) ast.Expr {
	defaults := []ast.Expr{nil, c.integer(c.types.Int, b.pos, 0), c.integer(c.types.Int, b.pos, 3)}
	b.args = append(b.args, defaults[len(b.args):]...)
	if !c.inRange(b, 1, 1) || !c.inRange(b, 2, 3) {
		return c.bad(b.pos)
	}
	address := c.convertAsAssigned(b.args[0], c.types.PointerTo(c.types.Qualify(c.types.Void, types.Const|types.Volatile)), passing)
	return c.builtin(b.result, b.pos, ast.Prefetch, address, c.convert(b.args[1], c.types.Int), c.convert(b.args[2], c.types.Int))
}

func (c *Checker) frameLevel(b *builtinCall) ast.Expr {
	if !c.inRange(b, 0, 0xFFFF) {
		return c.bad(b.pos)
	}
	return c.builtin(b.result, b.pos, b.operation, c.convert(b.args[0], c.types.Int))
}

// isNumbers reports whether t is a real or vector type that is loaded and stored as it is.
func isNumbers(t *types.Type) bool { return isPlainInteger(t) || t.IsFloat() || t.Kind == types.Vector }

// nontemporal checks a load, or a store of the first argument. An object with padding bits is accessed as usual.
func (c *Checker) nontemporal(b *builtinCall) ast.Expr {
	pointer := b.args[len(b.args)-1]
	object := c.dereference(pointer, b.pos)
	t := object.Type()
	isPlain := (isNumbers(t) || t.IsAddress()) && !t.IsAtomic() && !t.Incomplete
	switch {
	case len(b.args) == 1 && isPlain:
		return c.builtin(t.Unqualified, b.pos, ast.NontemporalLoad, pointer)
	case len(b.args) == 1:
		return c.rvalue(object)
	}
	e := c.Assign(object, b.args[0], b.pos)
	if store, ok := e.(*ast.Assign); ok && isPlain {
		return c.share(store.Value, func(value func() ast.Expr) ast.Expr {
			return c.builtin(b.result, b.pos, ast.NontemporalStore, pointer, value())
		})
	}
	return c.convert(e, b.result)
}

// exceptionRegister gives DWARF's number for a register in which a landing pad gets its data, or -1.
func (c *Checker) exceptionRegister(b *builtinCall) ast.Expr {
	const riscvA0 = 10
	n := b.number(0)
	switch {
	case n != 0 && n != 1:
		n = -1
	case c.Target.Arch == target.RISCV64:
		n += riscvA0
	}
	return c.integer(b.result, b.pos, n)
}

// onlyEffects checks a builtin that makes a promise which the optimiser can do without.
func (c *Checker) onlyEffects(b *builtinCall) ast.Expr {
	return c.afterEffects(b.args, c.nothing(b.pos))
}

// anyValue checks nondeterministic_value, whose argument only gives a type.
func (c *Checker) anyValue(b *builtinCall) ast.Expr {
	t := b.args[0].Type()
	switch {
	case t.Kind == types.Vector:
		return c.splat(c.truthValue(b.pos, false), t)
	case !t.IsReal():
		return c.errorf(b.args[0].Pos(), "the argument must be a vector, integer or floating-point type (was '%s')", t)
	}
	return c.convert(c.truthValue(b.pos, false), t)
}

// BitCast checks __builtin_bit_cast.
func (c *Checker) BitCast(name TypeName, e ast.Expr, pos source.Pos) ast.Expr {
	if e.Type().Kind != types.Array {
		e = c.rvalue(e)
	}
	from, to := e.Type(), name.Type.Unqualified
	switch {
	case from.Kind == types.Invalid || to.Kind == types.Invalid:
		return c.bad(pos)
	case from.Incomplete, to.Incomplete, from.Variable, to.Modified, to.Kind == types.Array, to.Kind == types.Function:
		return c.errorf(pos, "__builtin_bit_cast cannot make '%s' of '%s'", to, from)
	case from.Size != to.Size:
		return c.errorf(pos, "the size of '%s' does not match that of '%s'", from, to)
	case isNumbers(from) && isNumbers(to):
		return c.folded(c.builtin(to, pos, ast.Bitcast, e))
	case from.Kind != types.Array:
		e = c.temporary(e)
	}
	view := c.types.WithTraits(c.types.Aligned(to, from.Align), types.MayAlias)
	view = c.types.Qualify(view, from.Qualifiers&(types.Volatile|types.Segments))
	address := c.convert(c.address(e, c.types.PointerTo(from)), c.types.PointerTo(view))
	value := c.rvalue(c.dereference(address, pos)).(*ast.Load)
	value.T = to
	return value
}

// folded returns e as a constant, if it is one.
func (c *Checker) folded(e ast.Expr) ast.Expr {
	if k, ok := c.staticValue(e).(*ast.Constant); ok {
		return k
	}
	return e
}

// VectorElements checks __builtin_vectorelements.
func (c *Checker) VectorElements(u Unevaluated, operand Operand, pos source.Pos) ast.Expr {
	switch t := c.operandType(u, operand, "", never).Type; t.Kind {
	case types.Invalid:
		return c.bad(pos)
	case types.Vector:
		return c.integer(c.types.Size, pos, t.Length)
	default:
		return c.errorf(pos, "argument to __builtin_vectorelements must be of vector type (was '%s')", t)
	}
}

func (c *Checker) shuffle(b *builtinCall) ast.Expr {
	t := b.args[0].Type()
	if t.Kind != types.Vector || !types.Compatible(t, b.args[1].Type()) || len(b.args) == 2 {
		return c.errorf(b.pos, "__builtin_shufflevector takes two vectors of the same type, then constant indexes")
	}
	for i := 2; i < len(b.args); i++ {
		index, ok := c.smallInteger(b.args[i])
		if ok && (index < -1 || index >= 2*t.Length) {
			return c.errorf(b.args[i].Pos(), "index for __builtin_shufflevector must be less than the total number of vector elements")
		}
		b.args[i] = c.integer(c.types.Int, b.pos, max(index, 0)) // -1 allows any lane
	}
	return c.builtin(c.vectorLike(t, t.Elem, int64(len(b.args)-2)), b.pos, ast.Shuffle, b.args...)
}

// ConvertVector checks __builtin_convertvector.
func (c *Checker) ConvertVector(e ast.Expr, name TypeName, pos source.Pos) ast.Expr {
	e = c.rvalue(e)
	switch from, to := e.Type(), name.Type; {
	case from.Kind == types.Invalid || to.Kind == types.Invalid:
		return c.bad(pos)
	case from.Kind != types.Vector || to.Kind != types.Vector || from.Length != to.Length:
		return c.errorf(pos, "__builtin_convertvector takes a vector and a vector type with the same number of elements")
	}
	return c.convert(e, name.Type.Unqualified)
}

func (c *Checker) sourcePlace(b *builtinCall) ast.Expr {
	switch place := c.Files.Position(b.pos); b.name {
	case "LINE":
		return c.integer(b.result, b.pos, int64(place.Line))
	case "COLUMN":
		return c.integer(b.result, b.pos, int64(place.Column))
	case "FILE", "FILE_NAME":
		name := path.Base(place.Filename)
		if b.name == "FILE" {
			name = c.RewritePath(place.Filename)
		}
		return c.convert(c.rvalue(c.stringLiteral(c.types.Char, []byte(name), b.pos)), b.result)
	}
	return c.rvalue(c.FunctionName(false, b.pos))
}
