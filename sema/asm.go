package sema

import (
	"slices"
	"strconv"
	"strings"

	"minicc/ast"
	"minicc/source"
	"minicc/token"
	"minicc/types"
)

// Asm is an asm statement that is being read.
type Asm struct {
	Pos                source.Pos
	Volatile, Extended bool

	statement ast.Asm
	names     []string // of the outputs and inputs, then of the labels
}

// AddAsmOperand adds an output or an input, whose name may be 0.
func (c *Checker) AddAsmOperand(a *Asm, isOutput bool, name token.Name, constraint, e ast.Expr) {
	s, pos := &a.statement, e.Pos()
	place, err := c.Target.Assembler.ParseConstraint(c.symbolText(constraint), isOutput, a.names[:len(s.Outputs)])
	a.names = append(a.names, c.Names.Text(name))
	onlyMemory := place.Memory && !place.Register
	switch t := e.Type(); {
	case err != nil:
		c.Diag.Errorf(constraint.Pos(), "%v", err)
	case t.Kind == types.Invalid:
	case isOutput && (!ast.IsLvalue(e) || t.IsConst() && (!onlyMemory || c.isCaptured(e)) || t.Kind == types.Function):
		c.Diag.Errorf(pos, "invalid lvalue in asm output")
	case onlyMemory && bitField(e) != nil:
		c.Diag.Errorf(pos, "reference to a bit-field in asm with a memory constraint")
	case onlyMemory && ast.IsLvalue(e):
	case isOutput:
		c.checkRegisterOperand(t, place.Memory, pos)
	case onlyMemory && !place.Immediate:
		e = c.temporary(c.rvalue(e))
	default:
		e = c.rvalue(e)
		if known := c.staticValue(e); known != nil && place.Immediate && e.Type().IsScalar() {
			e = known
		}
		c.checkRegisterOperand(e.Type(), place.Memory, pos)
	}
	if isOutput {
		s.Outputs = append(s.Outputs, ast.AsmOperand{Constraint: place, Expr: e})
		return
	}
	if err == nil && place.Tied >= 0 {
		if output := s.Outputs[place.Tied]; output.Constraint.ReadWrite || !canShareRegister(output.Expr.Type(), e.Type()) {
			c.Diag.Errorf(pos, "unsupported inline asm: input with type '%s' matching output with type '%s'", e.Type(), output.Expr.Type())
		}
	}
	s.Inputs = append(s.Inputs, ast.AsmOperand{Constraint: place, Expr: e})
}

func canShareRegister(a, b *types.Type) bool {
	integral := func(t *types.Type) bool { return t.IsInteger() || t.IsAddress() }
	return a.Size == b.Size || integral(a) && integral(b) || a.IsFloat() && b.IsFloat()
}

func (c *Checker) checkRegisterOperand(t *types.Type, mayBeMemory bool, pos source.Pos) {
	fitsRegister := t.Size > 0 && t.Size&(t.Size-1) == 0 && (t.Size <= 2*c.Target.Pointer.Size || t.Kind == types.Vector)
	if t.Kind != types.Invalid && (t.Incomplete || !fitsRegister && !mayBeMemory) {
		c.Diag.Errorf(pos, "an asm operand of type '%s' does not fit in a register", t)
	}
}

// AddAsmClobber adds something that the statement overwrites.
func (c *Checker) AddAsmClobber(a *Asm, text ast.Expr) {
	name := c.symbolText(text)
	if name != "memory" && name != "cc" {
		register := c.Target.Assembler.Register(name)
		if register == "" {
			c.Diag.Errorf(text.Pos(), "unknown register name '%s' in asm", name)
		}
		name = register
	}
	a.statement.Clobbers = append(a.statement.Clobbers, name)
}

// AddAsmLabel adds a label that the statement may jump to.
func (c *Checker) AddAsmLabel(a *Asm, name token.Name, pos source.Pos) {
	a.names = append(a.names, c.Names.Text(name))
	a.statement.Labels = append(a.statement.Labels, c.jumpTo(name, pos))
}

// EndAsm emits the statement.
func (c *Checker) EndAsm(a *Asm, template ast.Expr) {
	s, text := &a.statement, c.symbolText(template)
	s.P, s.Basic = a.Pos, !a.Extended
	s.Volatile = a.Volatile || len(s.Outputs) == 0 || len(s.Labels) > 0
	if s.Basic {
		text = strings.ReplaceAll(text, "%", "%%")
	}
	for text != "" {
		var piece ast.AsmPiece
		var ok bool
		if piece, text, ok = a.cutPiece(text); !ok {
			c.Diag.Errorf(template.Pos(), "invalid operand number, unknown symbolic operand name or bad %% escape in inline assembly string")
			break
		}
		s.Template = append(s.Template, piece)
	}
	c.Emit(s)
}

// cutPiece takes a template up to the end of its first % sequence.
func (a *Asm) cutPiece(text string) (piece ast.AsmPiece, rest string, ok bool) {
	before, rest, found := strings.Cut(text, "%")
	piece = ast.AsmPiece{Text: before, Operand: ast.NoOperand}
	switch {
	case !found || rest == "":
		return piece, "", !found
	case strings.IndexByte("%{|}", rest[0]) >= 0:
		piece.Modifier = rest[0]
		return piece, rest[1:], true
	case rest[0] == '=':
		piece.Operand = ast.UniqueNumber
		return piece, rest[1:], true
	case rest[0]|0x20 >= 'a' && rest[0]|0x20 <= 'z':
		piece.Modifier, rest = rest[0], rest[1:]
	}
	// A read-write output takes a second number, after those of the inputs.
	operands, extra := len(a.statement.Outputs)+len(a.statement.Inputs), 0
	for _, output := range a.statement.Outputs {
		if output.Constraint.ReadWrite {
			extra++
		}
	}
	if bracketed, named := strings.CutPrefix(rest, "["); named {
		name, rest, closed := strings.Cut(bracketed, "]")
		index := slices.Index(a.names, name)
		if piece.Operand = index; index >= operands {
			piece.Operand += extra
		}
		return piece, rest, closed && name != "" && index >= 0
	}
	after := strings.TrimLeft(rest, "0123456789")
	number, err := strconv.Atoi(rest[:len(rest)-len(after)])
	piece.Operand = number
	return piece, after, err == nil && number < len(a.names)+extra
}
