package warnings

// This file warns of what suits the processor badly: its atomic instructions, alignment, and the widths of registers.

import (
	"math"
	"slices"
	"strings"

	"minicc/ast"
	"minicc/diag"
	"minicc/target"
	"minicc/token"
	"minicc/types"
)

// checkAtomicCall looks for an object that no atomic instruction can take.
func (w *Inspector) checkAtomicCall(c call) {
	isSync := strings.HasPrefix(c.name, "__sync_")
	isOrdered := strings.HasPrefix(c.name, "__atomic_") || strings.HasPrefix(c.name, "__c11_atomic_")
	t := pointee(c.args[0])
	if !isSync && !isOrdered || t == nil || t.Incomplete || t.Size == 0 || w.function == nil {
		return
	}
	switch c.name {
	case "__c11_atomic_init", "__atomic_test_and_set", "__atomic_clear":
		return
	}
	align := max(t.Align, evidence{hasPointees: true}.pointerAlign(c.args[0], shallow))
	if address, ok := c.args[0].(*ast.Address); ok {
		if member, ok := address.X.(*ast.Member); ok && isMisaligned(member) {
			align = alignAt(member.X.Type().Align, member.Field.Offset)
		}
	}
	const penalty = "atomic operation may incur significant performance penalty"
	switch {
	case align%t.Size == 0:
	case isSync:
		w.warnIfRun(diag.SyncAlignment, c.pos, "'%s' needs an object that is aligned to its size; use __atomic", c.name)
	default:
		w.warnIfRun(diag.AtomicAlignment, c.pos, "misaligned %s; an object of %d bytes is aligned to %d",
			penalty, t.Size, align)
	}
	if most := w.Types.Target.MaxAtomicInline; isOrdered && t.Size > most && !w.hasOwnProcessor() {
		w.warnIfRun(diag.AtomicAlignment, c.pos, "large %s; it is of %d bytes, and at most %d are lock-free",
			penalty, t.Size, most)
	}
}

// WideCall looks at a call of a named function that passes or returns more than 16 bytes in a vector.
// It is an error, which sema gives, if only one of the two functions has registers of that size.
func (w *Inspector) WideCall(e *ast.Call, callee *ast.Object) {
	machine := w.Types.Target
	if !w.active || w.isUnchosen || machine.Arch != target.X86_64 || callee == nil || w.function == nil {
		return
	}
	if callee.Linkage == ast.Internal || callee.Is(ast.AlwaysInline) {
		return // no code that is compiled with other options calls it by name
	}
	available := max(w.function.VectorSize(machine), callee.VectorSize(machine))
	isTooWide := func(value ast.Expr) bool {
		return value.Type().Kind == types.Vector && min(value.Type().Size, 64) > available
	}
	t, role := e.T, "result"
	if i := slices.IndexFunc(e.Args, isTooWide); i >= 0 {
		t, role = e.Args[i].Type(), "argument"
	} else if !isTooWide(e) {
		return
	}
	feature := "avx"
	if t.Size > 32 {
		feature = "avx512f"
	}
	w.warnIfRun(diag.WideVectorABI, e.P,
		"without '%s', a vector %s of type '%s' is not passed as code that has it expects", feature, role, t)
}

// keepsRegisters reports whether a function, which may be nil, is declared no_caller_saved_registers.
func keepsRegisters(o *ast.Object) bool {
	return o != nil && o.Details != nil && o.Details.Entry != nil && o.Details.Entry.KeepsRegisters
}

// checkSavedRegisters looks at a call from a function that has attributes. The callee may be nil.
func (w *Inspector) checkSavedRegisters(e *ast.Call, callee *ast.Object) {
	entry, machine := w.function.Details.Entry, w.Types.Target
	if entry == nil || !entry.IsInterrupt && !entry.KeepsRegisters || keepsRegisters(callee) {
		return
	}
	if machine.RequiredButOff(w.function.Processor(machine).Enabled) == "" {
		w.warnf(diag.ExcessiveRegisterSave, e.P,
			"'%s' must save every vector register for this call; give the callee 'no_caller_saved_registers'",
			w.function.Name)
	}
}

// A lateHazard is a warning about a static function, which waits for the end of the unit.
type lateHazard struct {
	hazard
	function *ast.Object
}

func isAboutInstructions(h hazard) bool {
	return h.warning == diag.AtomicAlignment || h.warning == diag.SyncAlignment || h.warning == diag.WideVectorABI
}

// setHazardsAside takes the warnings about instructions from the open function, unless it is sure to be compiled.
// Clang gives them only as it makes code, so headers have inline functions that would get one.
func (w *Inspector) setHazardsAside() {
	switch {
	case w.function.Is(ast.Inline):
		w.drop(isAboutInstructions)
	case w.function.Linkage == ast.Internal:
		for _, h := range w.held {
			if isAboutInstructions(h) {
				w.lateHazards = append(w.lateHazards, lateHazard{h, w.function})
			}
		}
		w.drop(isAboutInstructions)
	}
}

// reportLateHazards gives the warnings that were set aside, for the functions that have turned out to be wanted.
func (w *Inspector) reportLateHazards() {
	for _, a := range w.lateHazards {
		if a.function.Uses > 0 || a.function.Is(ast.Used|ast.Constructor|ast.Destructor) {
			w.warnf(a.warning, a.pos, "%s", a.message)
		}
	}
}

func (w *Inspector) hasOwnProcessor() bool {
	return w.function.Details != nil && w.function.Details.Processor != nil
}

// checkArgumentAlignment looks for a pointer to a typedef that has lowered the alignment which a parameter counts on.
func (w *Inspector) checkArgumentAlignment(function *ast.Object, signature *types.Signature, args []ast.Expr) {
	for i := range min(len(args), len(signature.Params)) {
		wanted := signature.Params[i].Type
		if wanted.Kind != types.Pointer {
			continue
		}
		t := args[i].Type()
		if t != wanted && t.Kind == types.Pointer && !wanted.Elem.Incomplete &&
			t.Elem.Align < wanted.Elem.Align && t.Elem.Plain() == wanted.Elem.Plain() {
			w.warnf(diag.AlignMismatch, args[i].Pos(),
				"passing %d-byte aligned argument to %d-byte aligned parameter %d of '%s' may give an unaligned access",
				t.Elem.Align, wanted.Elem.Align, i+1, function.Name)
		}
	}
}

// checkRequestedAlignment looks at the argument that tells an allocator how to align its result.
func (w *Inspector) checkRequestedAlignment(function *ast.Object, args []ast.Expr) {
	place := 0
	if function.Details != nil {
		place = function.Details.AllocAlign
	}
	if (function.Name == "aligned_alloc" || function.Name == "memalign") && w.isLibrary(function) {
		place = 1
	}
	if place < 1 || place > len(args) {
		return
	}
	if n, ok := w.knownInteger(args[place-1]); ok && n != math.MaxInt64 && (n <= 0 || n&(n-1) != 0) {
		w.warnf(diag.AlignmentNotPowerOfTwo, args[place-1].Pos(), "the alignment %d is not a power of 2", n)
	}
}

// Alignof notes the result of _Alignof, and returns it.
func (w *Inspector) Alignof(result ast.Expr) ast.Expr {
	w.lastAlignof = result.Pos()
	return result
}

func (w *Inspector) checkAlignmentInBits(c call) {
	if len(c.args) == 2 && c.args[1].Pos() == w.lastAlignof && c.args[1].Common().Op == token.EOF {
		w.warnf(diag.AlignmentInBytes, c.pos, "'__builtin_%s' takes an alignment in bits, and this is in bytes", c.name)
	}
}

func (w *Inspector) checkAssumedAlignment(c call) {
	const greatest = 1 << 32
	if len(c.args) < 2 {
		return
	}
	if n, ok := w.knownInteger(c.args[1]); ok && n > greatest {
		w.warnf(diag.AssumedAlignment, c.pos, "no alignment above %d bytes can be assumed", greatest)
	}
}

// Asm looks at a finished statement. On AArch64, an operand without a modifier names all 64 bits of its register.
func (w *Inspector) Asm(s *ast.Asm) {
	if !w.active || w.Types.Target.Arch != target.AArch64 {
		return
	}
	for _, piece := range s.Template {
		var operand *ast.AsmOperand
		switch i := piece.Operand; {
		case i < 0 || piece.Modifier == 'w' || piece.Modifier == 'x' || i >= len(s.Outputs)+len(s.Inputs):
			continue
		case i < len(s.Outputs):
			operand = &s.Outputs[i]
		default:
			operand = &s.Inputs[i-len(s.Outputs)]
		}
		k := &operand.Constraint
		isGeneral := len(k.Classes) > 0 && k.Classes[0] == "r" && k.Immediates == "" && k.Memories == ""
		if isGeneral && operand.Expr.Type().Size < 8 {
			w.warnf(diag.AsmOperandWidths, operand.Expr.Pos(),
				"this value is narrower than the register that '%%%d' names; write '%%w%[1]d'", piece.Operand)
		}
	}
}
