package random

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

func isInteger(typ string) bool { return typ[0] == 'i' }

func width(typ string) int {
	n, _ := strconv.Atoi(typ[1:])
	return n
}

func (g *generator) integerType() string {
	return oneOf(g, "i1", "i3", "i8", "i8", "i13", "i16", "i24", "i32", "i32", "i32", "i33", "i57", "i64", "i64", "i64")
}

func (g *generator) anyType() string {
	if g.IntN(4) == 0 {
		return oneOf(g, g.floats...)
	}
	return g.integerType()
}

func (g *generator) constant(typ string) value {
	n := oneOf(g, 0, 1, -1, 2, 8, 127, 128, -128, 4096, 1<<31, -1<<31, -1<<63, int64(g.Int32()), int64(g.Uint64()))
	if isInteger(typ) {
		unused := 64 - width(typ)
		return value{typ, fmt.Sprint(n << unused >> unused)}
	}
	if typ == "x86_fp80" {
		return value{typ, fmt.Sprintf("0xK%04X%016X", 0x3ff0+g.IntN(80)+g.IntN(2)<<15, uint64(n)|1<<63)}
	}
	x := oneOf(g, float64(float32(n)), float64(float32(n)), 0.5, math.Inf(-1), math.Copysign(0, -1))
	return value{typ, fmt.Sprintf("0x%016X", math.Float64bits(x))}
}

// pick returns a value of a type: a constant, one that is in scope, or a conversion of one.
func (g *generator) pick(typ string) value {
	if len(g.values) == 0 || g.IntN(5) == 0 {
		return g.constant(typ)
	}
	for range 10 {
		if v := oneOf(g, g.values...); v.typ == typ {
			return v
		}
	}
	return g.convert(oneOf(g, g.values...), typ)
}

func (g *generator) convert(v value, to string) value {
	var op string
	switch from := v.typ; {
	case from == to:
		return v
	case isInteger(from) && isInteger(to) && width(from) > width(to):
		op = "trunc"
	case isInteger(from) && isInteger(to):
		op = oneOf(g, "zext", "sext")
	case isInteger(from):
		op = oneOf(g, "sitofp", "uitofp")
	case isInteger(to):
		return g.convert(g.truncate(v), to)
	case from == "float" || to == "x86_fp80":
		op = "fpext"
	default:
		op = "fptrunc"
	}
	return g.compute(to, "%s %s to %s", op, v, to)
}

// truncate converts a number to an integer, or gives 1 if it is out of range.
func (g *generator) truncate(v value) value {
	to, op := oneOf(g, "i32", "i64"), oneOf(g, "fptosi", "fptoui")
	least, most := 0.0, math.Ldexp(0.999, width(to))
	if op == "fptosi" {
		least, most = -most/2, most/2
	}
	bound := func(x float64) string { return g.convert(value{"double", fmt.Sprintf("%.1f", x)}, v.typ).name }
	isAbove := g.compute("i1", "fcmp oge %s, %s", v, bound(least))
	isBelow := g.compute("i1", "fcmp ole %s, %s", v, bound(most))
	fits := g.compute("i1", "and %s, %s", isAbove, isBelow.name)
	v = g.compute(v.typ, "select %s, %s, %s %s", fits, v, v.typ, bound(1))
	return g.compute(to, "%s %s to %s", op, v, to)
}

// bits returns an i64 that tells values apart, but for the signs and payloads of NaNs.
func (g *generator) bits(v value) value {
	if isInteger(v.typ) {
		return g.convert(v, "i64")
	}
	v = g.convert(v, "double")
	v = g.compute("double", "select %s, %s, double 3.0", g.compute("i1", "fcmp ord %s, 0.0", v), v)
	return g.compute("i64", "bitcast %s to i64", v)
}

func (g *generator) comparison() value {
	typ := g.anyType()
	op, predicates := "icmp", "eq ne ugt uge ult ule sgt sge slt sle"
	if !isInteger(typ) {
		op, predicates = "fcmp", "false oeq ogt oge olt ole one ord uno ueq ugt uge ult ule une true"
	}
	return g.compute("i1", "%s %s %s, %s", op, oneOf(g, strings.Fields(predicates)...), g.pick(typ), g.pick(typ).name)
}

func (g *generator) expression() value {
	switch typ, n := g.anyType(), g.IntN(12); {
	case n == 0:
		return g.comparison()
	case n == 1:
		return g.compute(typ, "select %s, %s, %s", g.pick("i1"), g.pick(typ), g.pick(typ))
	case n == 2:
		return g.convert(g.pick(g.anyType()), typ)
	case n == 3 && !isInteger(typ):
		return g.compute(typ, "fneg %s", g.pick(typ))
	case !isInteger(typ):
		return g.compute(typ, "%s %s, %s", oneOf(g, "fadd", "fsub", "fmul", "fdiv"), g.pick(typ), g.pick(typ).name)
	case n == 3:
		typ = oneOf(g, "i32", "i64")
		return g.compute(typ, "call %s @llvm.%s.%[1]s(%[3]s, i1 false)", typ, oneOf(g, "ctlz", "cttz"), g.pick(typ))
	case n <= 5:
		return g.compute(typ, "%s %s, %s", oneOf(g, "shl", "lshr", "ashr"), g.pick(typ), g.below(typ, width(typ)).name)
	case n <= 7 && width(typ) >= 8:
		divisor := value{typ, oneOf(g, "1", "2", "7", "64")}
		if g.IntN(2) == 0 {
			divisor = g.compute(typ, "or %s, 1", g.compute(typ, "and %s, -3", g.pick(typ))) // neither 0 nor -1
		}
		return g.compute(typ, "%s %s, %s", oneOf(g, "sdiv", "udiv", "srem", "urem"), g.pick(typ), divisor.name)
	default:
		op := oneOf(g, "add", "sub", "mul", "and", "or", "xor")
		return g.compute(typ, "%s %s, %s", op, g.pick(typ), g.pick(typ).name)
	}
}

// below returns an integer from 0 up to a limit.
func (g *generator) below(typ string, limit int) value {
	if g.IntN(2) == 0 {
		return value{typ, fmt.Sprint(g.IntN(limit))}
	}
	return g.compute(typ, "urem %s, %d", g.pick(typ), limit)
}

func (g *generator) offset(pointer value, bytes int) value {
	return g.compute("ptr", "getelementptr i8, %s, i64 %d", pointer, bytes)
}

// pointer returns one that is aligned to 8, and is in the first half of a buffer.
func (g *generator) pointer() value {
	p := value{"ptr", oneOf(g, "%buffer", "%buffer", "@near", "@far")}
	for range g.IntN(3) {
		switch g.IntN(4) {
		case 0:
			p = g.compute("ptr", "freeze %s", p)
		case 1:
			index := g.below(oneOf(g, "i8", "i32", "i64"), 2)
			p = g.compute("ptr", "getelementptr [3 x i64], %s, %s, %s", p, index, oneOf(g, index, g.below("i16", 3)))
		default:
			p = g.offset(p, 8*g.IntN(3))
		}
	}
	return p
}

func (g *generator) access() {
	variable, typ := oneOf(g, g.variables...), oneOf(g, "i8", "i16", "i32", "i64")
	keep := func(v value) { g.values = append(g.values, v) }
	switch g.IntN(14) {
	case 0, 1, 2:
		keep(g.compute(variable.typ, "load %s, ptr %s", variable.typ, variable.name))
	case 3, 4:
		g.line("store %s, ptr %s", g.pick(variable.typ), variable.name)
	case 5, 6, 7:
		keep(g.compute(typ, "load %s, %s", typ, g.pointer()))
	case 8, 9:
		g.line("store %s, %s", g.pick(typ), g.pointer())
	case 10:
		update := oneOf(g, "xchg", "add", "sub")
		keep(g.compute(typ, "atomicrmw %s %s, %s seq_cst", update, g.pointer(), g.pick(typ)))
	case 11:
		pair := g.compute("{"+typ+", i1}", "cmpxchg %s, %s, %s seq_cst seq_cst", g.pointer(), g.pick(typ), g.pick(typ))
		keep(g.compute(typ, "extractvalue %s, 0", pair))
		keep(g.compute("i1", "extractvalue %s, 1", pair))
	case 12:
		g.moveBytes()
	default:
		// A pointer that is stored in what it points to.
		p := g.offset(g.compute("ptr", "freeze %s", g.pointer()), 8)
		g.line("store %s, %[1]s", p)
		keep(g.compute("i1", "icmp eq %s, %s", g.compute("ptr", "load ptr, %s", p), p.name))
		g.line("store i64 0, %s", p)
	}
}

func (g *generator) moveBytes() {
	size, inline := oneOf(g, g.IntN(40), g.IntN(bufferSize/2)), oneOf(g, "", ".inline")
	if g.IntN(2) == 0 {
		g.line("call void @llvm.memset%s.p0.i64(%s, %s, i64 %d, i1 false)", inline, g.pointer(), g.pick("i8"), size)
		return
	}
	to, from := oneOf(g, "%buffer", "@far"), g.offset(value{"ptr", "@near"}, g.IntN(9))
	g.line("call void @llvm.memcpy%s.p0.p0.i64(ptr %s, %s, i64 %d, i1 false)", inline, to, from, size)
}
