package codegen

import (
	"strconv"
	"strings"

	"minicc/ast"
	"minicc/ir"
	"minicc/types"
)

// LLVM's inline assembly is a call. Outputs in registers are its results; outputs
// in memory and all inputs are its arguments; and one string lists the constraints
// of outputs, inputs, labels and clobbers, in that order.

type asmCall struct {
	constraints []string
	signature   ir.Signature
	args        []ir.Value
	results     []asmResult
}

// asmResult is an output in a register.
type asmResult struct {
	to       place
	typ      *types.Type
	register ir.Type
}

func (a *asmCall) addArgument(constraint string, param ir.Param, v ir.Value) {
	a.constraints, a.signature.Params, a.args = append(a.constraints, constraint), append(a.signature.Params, param), append(a.args, v)
}

func (g *emitter) addMemory(a *asmCall, constraint string, p place, t *types.Type) {
	a.addArgument(constraint, ir.Param{Type: ir.Ptr, Attribute: ir.ElementType, Pointee: g.memoryType(t)}, g.address(p))
}

// registerType returns the type of a value in a register, or Void if it fits none.
func (g *emitter) registerType(t *types.Type) ir.Type {
	switch {
	case isInRegister(t) && !t.IsInteger():
		return g.valueType(t)
	case t.Size > 0 && t.Size <= 16 && t.Size&(t.Size-1) == 0:
		return ir.Int(t.Size * 8)
	}
	return ir.Void
}

// constraintCode returns an operand's constraint, narrowed to one register if it is a variable that names one.
func constraintCode(o ast.AsmOperand) string {
	e := o.Expr
	if load, ok := e.(*ast.Load); ok {
		e = load.X
	}
	if ref, ok := e.(*ast.Ref); ok && ref.Object.Details != nil && ref.Object.Details.Register != "" && o.Constraint.Register && o.Constraint.Tied < 0 {
		return "{" + ref.Object.Details.Register + "}"
	}
	return o.Constraint.Code
}

func (g *emitter) asm(s *ast.Asm) {
	if len(s.Labels) > 0 && len(s.Outputs) > 0 {
		g.require(17, "'asm goto' with outputs", s.P)
	} else if len(s.Labels) > 0 {
		g.require(15, "'asm goto'", s.P)
	}
	a := &asmCall{}
	places, registers := g.asmOutputs(a, s)
	for _, input := range s.Inputs {
		g.asmInput(a, input, registers)
	}
	for i, output := range s.Outputs {
		switch t := output.Expr.Type(); {
		case !output.Constraint.ReadWrite:
		case registers[i] == ir.Void:
			g.addMemory(a, "*"+output.Constraint.Code, places[i], t)
		default:
			a.addArgument(strconv.Itoa(i), ir.Param{Type: registers[i]}, g.inRegister(g.loadOperand(places[i], t), t, registers[i]))
		}
	}
	for range s.Labels {
		a.constraints = append(a.constraints, "!i")
	}
	for _, clobber := range s.Clobbers {
		a.constraints = append(a.constraints, "~{"+clobber+"}")
	}
	if always := g.target.Assembler.Clobbers; always != "" {
		a.constraints = append(a.constraints, always)
	}
	g.emitAsmCall(a, s)
}

// asmOutputs returns where each output goes, and its register's type, which is Void for one in memory.
func (g *emitter) asmOutputs(a *asmCall, s *ast.Asm) (places []place, registers []ir.Type) {
	for i, output := range s.Outputs {
		t, prefix := output.Expr.Type(), "="
		if output.Constraint.Flag {
			g.require(g.target.Assembler.FlagsVersion, "a flag output of 'asm'", s.P)
		}
		if output.Constraint.EarlyClobber {
			prefix = "=&"
		}
		p, register := g.settled(g.lvalue(output.Expr)), g.registerType(t)
		for _, input := range s.Inputs {
			if tied := input.Expr.Type(); input.Constraint.Tied == i && tied.Size > t.Size {
				register = g.registerType(tied)
			}
		}
		if !output.Constraint.Register || register == ir.Void {
			register = ir.Void
			g.addMemory(a, "=*"+output.Constraint.Code, p, t)
		} else {
			code := constraintCode(output)
			if output.Constraint.Memory {
				code = withoutMemory(code)
			}
			a.constraints, a.results = append(a.constraints, prefix+code), append(a.results, asmResult{p, t, register})
		}
		places, registers = append(places, p), append(registers, register)
	}
	return places, registers
}

// withoutMemory narrows a constraint that allows a register or memory to the register, which a result must be in.
func withoutMemory(code string) string {
	if strings.ContainsAny(code, "{^|X") {
		return code
	}
	return strings.NewReplacer("m", "", "o", "", "V", "", "i", "").Replace(code)
}

func (g *emitter) asmInput(a *asmCall, input ast.AsmOperand, outputs []ir.Type) {
	t := input.Expr.Type()
	register := g.registerType(t)
	if tied := input.Constraint.Tied; tied >= 0 && outputs[tied] != ir.Void {
		register = outputs[tied]
	}
	switch {
	case ast.IsLvalue(input.Expr):
		g.addMemory(a, "*"+input.Constraint.Code, g.lvalue(input.Expr), t)
	case register == ir.Void:
		g.addMemory(a, "*m", g.inMemory(input.Expr, t), t)
	default:
		a.addArgument(constraintCode(input), ir.Param{Type: register}, g.inRegister(g.evaluate(input.Expr), t, register))
	}
}

// inRegister returns a value as the type of its register, which may be that of a tied operand.
func (g *emitter) inRegister(v operand, t *types.Type, register ir.Type) ir.Value {
	switch {
	case isInRegister(t) && v.re.Type == register:
		return v.re
	case t.IsInteger() && register.IsInt():
		return g.resize(v.re, register, false)
	case t.IsInteger() && register == ir.Ptr:
		return g.b.Cast(ir.IntToPtr, v.re, register)
	case t.IsFloat() && register.IsFloat():
		return g.b.Cast(ir.FPExt, v.re, register)
	}
	p := g.scratch(max(t.Size, 16), max(t.Align, 16))
	g.storeOperand(p, v, t)
	return g.b.Load(register, p.base, p.access())
}

func (g *emitter) storeAsmResults(a *asmCall, all ir.Value) {
	for i, result := range a.results {
		v, t := all, result.typ
		if len(a.results) > 1 {
			v = g.b.ExtractValue(all, i)
		}
		switch {
		case t.IsInteger() && v.Type.IsInt():
			g.store(result.to, g.resize(v, g.valueType(t), false), t)
		case t.IsFloat() && v.Type.IsFloat():
			g.store(result.to, g.b.Cast(ir.FPTrunc, v, g.valueType(t)), t)
		case isInRegister(t) && v.Type == g.valueType(t):
			g.store(result.to, v, t)
		default:
			p := g.scratch(max(t.Size, 16), max(t.Align, 16))
			g.b.Store(v, p.base, p.access())
			g.storeOperand(result.to, g.loadOperand(p, t), t)
		}
	}
}

func (g *emitter) emitAsmCall(a *asmCall, s *ast.Asm) {
	var results []ir.Type
	for _, result := range a.results {
		results = append(results, result.register)
	}
	if len(results) == 1 {
		a.signature.Result.Type = results[0]
	} else if len(results) > 1 {
		a.signature.Result.Type = g.module.Struct(results...)
	}
	callee := g.b.Constant(ir.Ptr, &ir.InlineAsm{Text: g.asmText(s), Constraints: strings.Join(a.constraints, ","), HasSideEffects: s.Volatile})
	if len(s.Labels) == 0 {
		g.storeAsmResults(a, g.b.Call(0, &a.signature, callee, a.args...))
		return
	}
	// Each way out gets a block of its own, to store the outputs and run any cleanups.
	exits := make([]ir.Block, 1+len(s.Labels))
	for i := range exits {
		exits[i] = g.b.NewBlock()
	}
	all := g.b.CallBranch(&a.signature, callee, a.args, exits)
	for i, l := range s.Labels {
		g.b.Place(exits[1+i])
		g.storeAsmResults(a, all)
		g.jump(g.destinationOf(l))
	}
	g.b.Place(exits[0])
	g.storeAsmResults(a, all)
}

// asmText spells a template as LLVM does, with $ for % and $( $| $) around the choice of a dialect.
func (g *emitter) asmText(s *ast.Asm) string {
	escape := strings.NewReplacer("$", "$$", "{", "$(", "|", "$|", "}", "$)")
	if s.Basic || g.target.Assembler.LiteralBraces {
		escape = strings.NewReplacer("$", "$$")
	}
	var text strings.Builder
	for _, piece := range s.Template {
		text.WriteString(escape.Replace(piece.Text))
		switch {
		case piece.Operand == ast.UniqueNumber:
			text.WriteString("${:uid}")
		case piece.Operand != ast.NoOperand && piece.Modifier != 0:
			text.WriteString("${" + strconv.Itoa(piece.Operand) + ":" + string(piece.Modifier) + "}")
		case piece.Operand != ast.NoOperand:
			text.WriteString("${" + strconv.Itoa(piece.Operand) + "}")
		case piece.Modifier != 0:
			text.WriteByte(piece.Modifier)
		}
	}
	return text.String()
}
