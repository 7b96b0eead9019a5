package codegen

import (
	"fmt"
	"slices"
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
	params      parameters
	args        []ir.Value
	results     []asmResult
}

// asmResult is an output in a register.
type asmResult struct {
	to       place
	typ      *types.Type
	register ir.Type
}

func (a *asmCall) addArgument(constraint string, attributes ir.AttributeSet, v ir.Value) {
	a.constraints = append(a.constraints, constraint)
	a.params.add(v.Type, attributes)
	a.args = append(a.args, v)
}

func (g *emitter) addMemory(a *asmCall, constraint string, p place, t *types.Type) {
	element := ir.Attribute{Kind: ir.ElementType, Type: g.memoryType(t)}
	a.addArgument(constraint, g.module.AttributeSet(element), g.address(p))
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

func (g *emitter) asm(s *ast.Asm) {
	if len(s.Labels) > 0 && len(s.Outputs) > 0 {
		g.require(17, "'asm goto' with outputs", s.P)
	} else if len(s.Labels) > 0 {
		g.require(15, "'asm goto'", s.P)
	}
	a := &asmCall{}
	operands := g.asmOperands(s)
	outputs, inputs := operands[:len(s.Outputs)], operands[len(s.Outputs):]
	registers := g.asmOutputs(a, s, outputs)
	for i, input := range s.Inputs {
		t, tied := input.Expr.Type(), input.Constraint.Tied
		switch register := g.registerType(t); {
		case tied >= 0 && registers[tied] == ir.Void:
			g.storeOperand(outputs[tied].place, inputs[i], t)
			g.addMemory(a, "*"+s.Outputs[tied].Constraint.Memories, outputs[tied].place, t)
		case tied >= 0:
			a.addArgument(strconv.Itoa(tied), 0, g.inRegister(inputs[i], t, registers[tied]))
		case ast.IsLvalue(input.Expr):
			g.addMemory(a, "*"+input.Constraint.Memories, inputs[i].place, t)
		case register == ir.Void:
			copied := g.temporary(t)
			g.storeOperand(copied, inputs[i], t)
			g.addMemory(a, "*"+input.Constraint.Memories, copied, t)
		case input.Constraint.Anything && t.Kind != types.LongDouble:
			a.addArgument("X", 0, g.inRegister(inputs[i], t, register))
		default:
			a.addArgument(input.Constraint.Code(), 0, g.inRegister(inputs[i], t, register))
		}
	}
	for i, output := range s.Outputs {
		switch t := output.Expr.Type(); {
		case !output.Constraint.ReadWrite:
		case registers[i] == ir.Void:
			g.addMemory(a, "*"+output.Constraint.Memories, outputs[i].place, t)
		default:
			old := g.inRegister(g.loadOperand(outputs[i].place, t), t, registers[i])
			a.addArgument(strconv.Itoa(i), 0, old)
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

// asmOperands evaluates the outputs and inputs, each to a value or, if it is an lvalue, to a place.
// A place in a __block variable comes last, since any other operand may move the variable.
func (g *emitter) asmOperands(s *ast.Asm) []operand {
	all := slices.Concat(s.Outputs, s.Inputs)
	operands := make([]operand, len(all))
	for _, late := range [...]bool{false, true} {
		for i, o := range all {
			switch isPlace := ast.IsLvalue(o.Expr); {
			case late != (isPlace && isInByref(o.Expr)):
			case isPlace:
				operands[i].place = g.settled(g.lvalue(o.Expr))
			case o.Expr.Type().IsAggregate():
				operands[i].place = g.temporary(o.Expr.Type())
				g.initialize(operands[i].place, o.Expr)
			default:
				operands[i] = g.evaluate(o.Expr)
			}
		}
	}
	return operands
}

// isInByref reports whether an lvalue is, or is a member or element of, a __block variable.
func isInByref(e ast.Expr) bool {
	for {
		switch x := e.(type) {
		case *ast.Member:
			e = x.X
		case *ast.Deref:
			e = x.X
		case *ast.Offset:
			e = x.Pointer
		case *ast.Address:
			e = x.X
		case *ast.Convert:
			e = x.X
		case *ast.Ref:
			return x.Object.Is(ast.Byref)
		default:
			return false
		}
	}
}

// asmOutputs returns the type of each output's register, which is Void for one in memory.
func (g *emitter) asmOutputs(a *asmCall, s *ast.Asm, outputs []operand) (registers []ir.Type) {
	for i, output := range s.Outputs {
		t, prefix := output.Expr.Type(), "="
		if output.Constraint.Flag {
			g.require(g.target.Assembler.FlagsVersion, "a flag output of 'asm'", s.P)
		}
		if output.Constraint.EarlyClobber {
			prefix = "=&"
		}
		register := g.registerType(t)
		for _, input := range s.Inputs {
			if tied := input.Expr.Type(); input.Constraint.Tied == i && tied.Size > t.Size {
				register = g.registerType(tied)
			}
		}
		if output.Constraint.AllowsRegister() {
			a.constraints = append(a.constraints, prefix+output.Constraint.Code())
			a.results = append(a.results, asmResult{outputs[i].place, t, register})
		} else {
			register = ir.Void
			g.addMemory(a, "=*"+output.Constraint.Memories, outputs[i].place, t)
		}
		registers = append(registers, register)
	}
	return registers
}

// inRegister returns a value as the type of its register, which may be that of a tied operand.
func (g *emitter) inRegister(v operand, t *types.Type, register ir.Type) ir.Value {
	switch {
	case isInRegister(t) && v.re.Type == register:
		return v.re
	case t.IsInteger() && register.IsInt():
		return g.resize(v.re, register, false)
	case t.IsInteger() && register.IsPointer():
		return g.b.Cast(ir.IntToPtr, v.re, register)
	case t.IsFloat() && register.IsFloat():
		return g.floatCast(ir.FPExt, v.re, register)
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
			g.store(result.to, g.floatCast(ir.FPTrunc, v, g.valueType(t)), t)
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
	result := ir.Void
	if len(results) == 1 {
		result = results[0]
	} else if len(results) > 1 {
		result = g.module.Struct(results...)
	}
	signature := g.inEnvironment(ir.Signature{
		Type:       g.module.FunctionType(result, a.params.types...),
		Attributes: g.module.AttributeList(a.params.sets...),
	})
	text := ir.InlineAsm{Text: g.asmText(s), Constraints: strings.Join(a.constraints, ",")}
	if s.Volatile {
		text.Flags = ir.SideEffects
	}
	if g.target.IntelSyntax {
		text.Flags |= ir.IntelDialect
	}
	var site int32
	if g.options.LocatesSites {
		site = s.Site
	}
	if len(s.Labels) == 0 {
		all := g.b.Call(0, signature, g.module.InlineAsm(text), a.args...)
		g.markSite(all, site)
		g.storeAsmResults(a, all)
		return
	}
	// Each way out gets a block of its own, to store the outputs and run any cleanups.
	exits := []ir.Block{g.newBlock(nameAsmNext)}
	for range s.Labels {
		exits = append(exits, g.newBlock(nameAsmLabel))
	}
	all := g.b.CallBranch(signature, g.module.InlineAsm(text), a.args, exits)
	g.markSite(all, site)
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
	return g.withLineMarkers(text.String(), s, "$$")
}

// fileAssembly returns the lines of asm at file scope.
func (u *unit) fileAssembly() (texts []string) {
	for _, s := range u.Assembly {
		text := strings.TrimSuffix(u.withLineMarkers(s.Template[0].Text, s, "$"), "\n")
		texts = append(texts, strings.Split(text, "\n")...)
	}
	return texts
}

// withLineMarkers tells the assembler where each line of some text is in the C, if its messages are to say so.
func (u *unit) withLineMarkers(text string, s *ast.Asm, dollar string) string {
	if !u.options.LocatesSites || strings.TrimSpace(text) == "" {
		return text
	}
	escape := strings.NewReplacer("$", dollar, `"`, "'", `\`, "/", "\n", " ", "\r", " ")
	var marked strings.Builder
	for i, line := range strings.Split(strings.TrimSuffix(text, "\n"), "\n") {
		place := u.Files.Position(s.Lines[min(i, len(s.Lines)-1)])
		fmt.Fprintf(&marked, "\n# %d \"%s\"\n%s", place.Line, escape.Replace(place.Filename), line)
	}
	return marked.String()
}
