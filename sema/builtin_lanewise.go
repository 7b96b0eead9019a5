package sema

import (
	"math/big"
	"strings"

	"minicc/ast"
	"minicc/token"
	"minicc/types"
)

// This file holds the __builtin_elementwise_ and __builtin_reduce_ families. Their arguments are not promoted.

// laneClass is a set of the types that a lane may have.
type laneClass uint8

const (
	signedLanes laneClass = 1 << iota
	unsignedLanes
	floatLanes

	integerLanes = signedLanes | unsignedLanes
	anyLanes     = integerLanes | floatLanes
)

func (k laneClass) String() string {
	return [...]string{
		integerLanes: "integer", floatLanes: "floating-point", anyLanes: "integer or floating-point",
		signedLanes | floatLanes: "signed integer or floating-point",
	}[k]
}

func classOfLane(t *types.Type) laneClass {
	switch {
	case t.Kind == types.Bool || t.Kind == types.BFloat16 || !t.IsReal():
		return 0
	case t.IsFloat():
		return floatLanes
	case t.Signed:
		return signedLanes
	}
	return unsignedLanes
}

type laneFunction struct {
	name      string
	operation ast.Operation
	params    string // as in a signature
	lanes     laneClass
}

var elementwiseFunctions = [...]laneFunction{
	{"abs", ast.LaneAbs, "*", signedLanes | floatLanes},
	{"min", ast.LaneMin, "**", anyLanes}, {"max", ast.LaneMax, "**", anyLanes},
	{"add_sat", ast.LaneAddSaturating, "**", integerLanes}, {"sub_sat", ast.LaneSubSaturating, "**", integerLanes},
	{"popcount", ast.LanePopCount, "*", integerLanes}, {"bitreverse", ast.LaneBitReverse, "*", integerLanes},
	{"clzg", ast.LaneLeadingZeros, "*?*", integerLanes}, {"ctzg", ast.LaneTrailingZeros, "*?*", integerLanes},
	{"fshl", ast.LaneFunnelLeft, "***", integerLanes}, {"fshr", ast.LaneFunnelRight, "***", integerLanes},

	{"acos", ast.LaneAcos, "*", floatLanes}, {"asin", ast.LaneAsin, "*", floatLanes},
	{"atan", ast.LaneAtan, "*", floatLanes}, {"atan2", ast.LaneAtan2, "**", floatLanes},
	{"cos", ast.LaneCos, "*", floatLanes}, {"cosh", ast.LaneCosh, "*", floatLanes},
	{"sin", ast.LaneSin, "*", floatLanes}, {"sinh", ast.LaneSinh, "*", floatLanes},
	{"tan", ast.LaneTan, "*", floatLanes}, {"tanh", ast.LaneTanh, "*", floatLanes},
	{"exp", ast.LaneExp, "*", floatLanes}, {"log", ast.LaneLog, "*", floatLanes},
	{"exp2", ast.LaneExp2, "*", floatLanes}, {"log2", ast.LaneLog2, "*", floatLanes},
	{"exp10", ast.LaneExp10, "*", floatLanes}, {"log10", ast.LaneLog10, "*", floatLanes},
	{"pow", ast.LanePow, "**", floatLanes}, {"sqrt", ast.LaneSqrt, "*", floatLanes},
	{"ceil", ast.LaneCeil, "*", floatLanes}, {"floor", ast.LaneFloor, "*", floatLanes},
	{"rint", ast.LaneRint, "*", floatLanes}, {"nearbyint", ast.LaneNearbyInt, "*", floatLanes},
	{"round", ast.LaneRound, "*", floatLanes}, {"roundeven", ast.LaneRoundEven, "*", floatLanes},
	{"trunc", ast.LaneTrunc, "*", floatLanes}, {"canonicalize", ast.LaneCanonicalize, "*", floatLanes},
	{"copysign", ast.LaneCopySign, "**", floatLanes}, {"fma", ast.LaneFma, "***", floatLanes},
	{"fmod", ast.LaneFmod, "**", floatLanes}, {"ldexp", ast.LaneLdexp, "**", floatLanes},
	{"minnum", ast.LaneMin, "**", floatLanes}, {"maxnum", ast.LaneMax, "**", floatLanes},
	{"minimum", ast.LaneMinimum, "**", floatLanes}, {"maximum", ast.LaneMaximum, "**", floatLanes},
	{"minimumnum", ast.LaneMinimumNumber, "**", floatLanes}, {"maximumnum", ast.LaneMaximumNumber, "**", floatLanes},
}

var reductions = [...]laneFunction{
	{"add", ast.ReduceAdd, "*", integerLanes}, {"mul", ast.ReduceMul, "*", integerLanes},
	{"and", ast.ReduceAnd, "*", integerLanes}, {"or", ast.ReduceOr, "*", integerLanes},
	{"xor", ast.ReduceXor, "*", integerLanes},
	{"min", ast.ReduceMin, "*", anyLanes}, {"max", ast.ReduceMax, "*", anyLanes},
	{"minimum", ast.ReduceMinimum, "*", floatLanes}, {"maximum", ast.ReduceMaximum, "*", floatLanes},
}

func findLaneFunction(table []laneFunction, name string) *laneFunction {
	for i := range table {
		if table[i].name == name {
			return &table[i]
		}
	}
	return nil
}

func laneFunctionOf(builtin string) *laneFunction {
	if name, ok := strings.CutPrefix(builtin, "elementwise_"); ok {
		return findLaneFunction(elementwiseFunctions[:], name)
	}
	if name, ok := strings.CutPrefix(builtin, "reduce_"); ok {
		return findLaneFunction(reductions[:], name)
	}
	return nil
}

func lanewiseBuiltin(name string) builtin {
	if f := laneFunctionOf(name); f != nil {
		return special("v"+f.params, (*Checker).lanewise)
	}
	return builtin{}
}

// scalarLaneBuiltin looks up the functions of one real type that the C library may lack. Real is that type's letter.
func scalarLaneBuiltin(base, real string) builtin {
	name := base
	switch base {
	case "fmin", "fmax":
		name = base[1:] + "num"
	case "fminimum_num", "fmaximum_num":
		name = strings.Replace(base[1:], "_", "", 1)
	}
	isInLibrary := mathPattern(base) != ""
	isWanted := isInLibrary && real == "h" || base == "canonicalize" || !isInLibrary && name != base
	f := findLaneFunction(elementwiseFunctions[:], name)
	switch {
	case f == nil || !isWanted:
		return builtin{}
	case f.operation == ast.LaneLdexp:
		return operation(real+real+"i", f.operation)
	}
	return operation(strings.Repeat(real, 1+len(f.params)), f.operation)
}

func (c *Checker) lanewise(b *builtinCall) ast.Expr {
	f := laneFunctionOf(b.name)
	for i, arg := range b.args {
		if arg.Type().Kind == types.Half {
			b.args[i] = c.promote(arg)
		}
	}
	t := b.args[0].Type()
	hasShape := t.Kind == types.Vector || t.IsReal() && !f.operation.IsReduction()
	if !hasShape || classOfLane(t.Component())&f.lanes == 0 {
		shape := "a scalar or vector"
		if f.operation.IsReduction() {
			shape = "a vector"
		}
		return c.errorf(b.args[0].Pos(), "the first argument must be %s of %s type (was '%s')", shape, f.lanes, t)
	}
	for _, arg := range b.args[1:] {
		other := arg.Type()
		switch {
		case f.operation != ast.LaneLdexp:
			if !types.Compatible(t.Component(), other.Component()) || t.Kind != other.Kind || t.Length != other.Length {
				return c.errorf(arg.Pos(), "arguments are of different types ('%s' vs '%s')", t, other)
			}
		case other.Kind == types.Complex || other.Length != t.Length || !other.Component().IsInteger():
			return c.errorf(arg.Pos(), "the exponent must be an integer for each lane (was '%s')", other)
		default:
			b.args[1] = c.convert(arg, c.withLanes(t, c.types.Int))
		}
	}
	if f.operation.IsReduction() {
		t = t.Elem
	}
	return c.folded(c.builtin(t, b.pos, f.operation, b.args...))
}

// staticLanewise folds the operations on integers.
func (c *Checker) staticLanewise(e *ast.Builtin) ast.Expr {
	lane := e.T.Component()
	if !lane.IsInteger() {
		return nil
	}
	compute := func(x []*ast.Constant) ast.Expr { return c.foldLane(e.Operation, lane, x) }
	if e.T.Kind == types.Vector {
		return c.staticLanes(e.Node, e.Args, compute)
	}
	var operands []*ast.Constant
	if e.Operation.IsReduction() {
		operands = c.constantLanes(e.Args[0])
	} else {
		for _, arg := range e.Args {
			k, ok := c.staticValue(arg).(*ast.Constant)
			if !ok {
				return nil
			}
			operands = append(operands, k)
		}
	}
	if operands == nil {
		return nil
	}
	return compute(operands)
}

// foldLane returns nil if the result is undefined.
func (c *Checker) foldLane(operation ast.Operation, t *types.Type, x []*ast.Constant) ast.Expr {
	format, width := t.IntFormat(), int(t.Bits)
	bitsOf := func(k *ast.Constant) *big.Int {
		return c.types.UnsignedOf(t).IntFormat().Big(c.asUnsigned(k).(*ast.Constant).Value)
	}
	n := format.Big(x[0].Value)
	switch operation {
	case ast.LaneAbs:
		n.Abs(n)
	case ast.LaneAddSaturating:
		saturate(n.Add(n, format.Big(x[1].Value)), t)
	case ast.LaneSubSaturating:
		saturate(n.Sub(n, format.Big(x[1].Value)), t)
	case ast.LanePopCount:
		return c.convert(c.bitCount(ast.PopCount, c.asUnsigned(x[0])), t)
	case ast.LaneLeadingZeros, ast.LaneTrailingZeros:
		switch {
		case n.Sign() != 0:
			return c.convert(c.bitCount(ast.LeadingZeros+(operation-ast.LaneLeadingZeros), c.asUnsigned(x[0])), t)
		case len(x) == 1:
			return nil
		}
		return x[1]
	case ast.LaneBitReverse:
		bits := bitsOf(x[0])
		n.SetInt64(0)
		for i := range width {
			n.SetBit(n, width-1-i, bits.Bit(i))
		}
	case ast.LaneFunnelLeft, ast.LaneFunnelRight:
		count := int(new(big.Int).Mod(bitsOf(x[2]), big.NewInt(int64(width))).Int64())
		if operation == ast.LaneFunnelLeft {
			count = width - count
		}
		n.Rsh(n.Or(n.Lsh(n, uint(width)), bitsOf(x[1])), uint(count))
	default:
		return c.foldTogether(operation, t, x)
	}
	return c.constant(t, x[0].P, format.FromBig(n))
}

// foldTogether folds a reduction, or the least or greatest of two.
func (c *Checker) foldTogether(operation ast.Operation, t *types.Type, x []*ast.Constant) ast.Expr {
	format, result := t.IntFormat(), x[0].Value
	for _, k := range x[1:] {
		switch order := format.Compare(k.Value, result); operation {
		case ast.LaneMin, ast.ReduceMin:
			if order < 0 {
				result = k.Value
			}
		case ast.LaneMax, ast.ReduceMax:
			if order > 0 {
				result = k.Value
			}
		default:
			operators := [...]token.Kind{token.Plus, token.Star, token.Amp, token.Pipe, token.Caret}
			result, _ = format.Binary(operators[operation-ast.ReduceAdd], result, k.Value)
		}
	}
	return c.constant(t, x[0].P, result)
}

// saturate makes n the nearest value that t has.
func saturate(n *big.Int, t *types.Type) {
	least, limit := new(big.Int), new(big.Int).Lsh(big.NewInt(1), uint(t.Bits))
	if t.Signed {
		least.Neg(limit.Rsh(limit, 1))
	}
	switch {
	case n.Cmp(least) < 0:
		n.Set(least)
	case n.Cmp(limit) >= 0:
		n.Sub(limit, big.NewInt(1))
	}
}
