package arm64

import (
	"minicc/internal/native/core"
	"minicc/ir"
)

// The kinds of core.Reference.
const (
	branchReference   uint8 = iota
	distanceReference       // a movz and a movk, of the distance from the instruction before them
	slotReference           // see accessFromStack
)

// The operands of brk that debuggers know.
const (
	trapCode      = 1
	debugTrapCode = 0xf000
)

// mostForTestBranch is the number of IR instructions up to which a function is likely to be within the reach of tbz.
const mostForTestBranch = 4000

func (m *machine) refer(op branch, to core.Label) {
	m.c.Refer(to, branchReference)
	m.emit(word(op))
}

// branchTo emits a conditional branch.
func (m *machine) branchTo(op branch, to core.Label) {
	if m.c.IsLarge {
		m.emit(op.inverse().by(2 * wordSize))
		op = b
	}
	m.refer(op, to)
}

// branchBack closes a short loop.
func (m *machine) branchBack(op branch, start uint32) {
	m.emit(op.by(int64(start) - int64(m.c.Offset())))
}

func (m *machine) Resolve(r core.Reference, target uint32) bool {
	distance := int64(target) - int64(r.Offset)
	switch r.Kind {
	case slotReference:
		return m.resolveSlot(r.Offset)
	case distanceReference:
		distance += wordSize
		m.replace(r.Offset, movz.with(w32, lr, uint16(distance), 0))
		m.replace(r.Offset+wordSize, movk.with(w32, lr, uint16(distance>>16), 1))
		return true
	}
	op := branch(m.wordAt(r.Offset))
	m.replace(r.Offset, op.by(distance))
	return op.reaches(distance)
}

func (m *machine) LoadLabel(to register, l core.Label) {
	if !m.c.IsLarge {
		m.refer(adr(to), l)
		return
	}
	m.emit(adr(to).by(0))
	m.c.Refer(l, distanceReference)
	m.emit(movz.with(w32, lr, 0, 0))
	m.emit(movk.with(w32, lr, 0, 1))
	m.emit(addExtended.with(x64, to, to, lr, sxtw))
}

func (m *machine) Jump(to core.Label)       { m.refer(b, to) }
func (m *machine) JumpIndirect(to register) { m.emit(br(to)) }
func (m *machine) Trap()                    { m.emit(brk(trapCode)) }

func (m *machine) JumpThroughTable(r register, first int64, table core.Label) {
	m.addConstant(r, r, -first)
	m.LoadLabel(x16, table)
	m.emit(ldrW.signed().indexed(r, x16, r))
	m.emit(add.with(x64, r, x16, r))
	m.emit(br(r))
}

func (m *machine) MarkTarget(core.Target) {
	if m.marksTargets {
		m.emit(btiJ)
	}
}

func (m *machine) BranchOnBit(r register, set bool, to core.Label) {
	op := tbnz(r, 0)
	if m.c.Function.InstructionLimit() > mostForTestBranch && !m.c.IsLarge {
		m.testLowestBit(r)
		op = branchIf(ne)
	}
	if !set {
		op = op.inverse()
	}
	m.branchTo(op, to)
}

func (m *machine) testLowestBit(r register) {
	one, _ := maskOf(w32, 1)
	m.emit(andsMask.with(w32, zr, r, one))
}

func (m *machine) BranchOnConstant(r register, p ir.Predicate, n int64, to core.Label) {
	m.branchOnConstant(x64, r, integerCondition(p), n, to)
}

func (m *machine) branchOnConstant(w width, r register, c condition, n int64, to core.Label) {
	switch {
	case n == 0 && c == eq:
		m.branchTo(cbz(w, r), to)
	case n == 0 && c == ne:
		m.branchTo(cbnz(w, r), to)
	default:
		m.compareWithConstant(w, r, n)
		m.branchTo(branchIf(c), to)
	}
}

func (m *machine) BranchOnComparison(in ir.Instruction, outcome bool, to core.Label) {
	if in.Opcode() == ir.FCmp {
		m.branchOnFloats(in, outcome, to)
		return
	}
	k := m.prepareComparison(in)
	if !outcome {
		k.holds = k.holds.inverse()
	}
	if k.right == core.NoRegister {
		m.branchOnConstant(k.width, k.left, k.holds, k.constant, to)
		return
	}
	m.compare(&k)
	m.branchTo(branchIf(k.holds), to)
}

func (m *machine) branchOnFloats(in ir.Instruction, outcome bool, to core.Label) {
	p := in.Predicate()
	if !outcome {
		p ^= ir.AlwaysTrue
	}
	switch p {
	case ir.AlwaysFalse:
	case ir.AlwaysTrue:
		m.Jump(to)
	default:
		m.compareFloats(in.Values())
		first, second := floatConditions(p)
		m.branchTo(branchIf(first), to)
		if second != first {
			m.branchTo(branchIf(second), to)
		}
	}
}
