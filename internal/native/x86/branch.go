package x86

// This file is core.Brancher. A Reference is to the end of its instruction, whose last four bytes are the distance.

import (
	"minicc/internal/native/core"
	"minicc/ir"
)

func (m *machine) jumpIf(c condition, to core.Label) {
	if target, isBound := m.c.Placed(to); isBound {
		m.jumpBack(c, target)
		return
	}
	m.longJump(c)
	m.c.Refer(to, 0)
}

func (m *machine) Resolve(reference core.Reference, target uint32) bool {
	m.patch(reference.Offset-4, target)
	return true
}

func (m *machine) Jump(to core.Label) { m.jumpIf(always, to) }

func (m *machine) JumpIndirect(to register) { m.unary(jumpIndirect, 4, direct(to)) }

func (m *machine) Trap() { m.fixed(undefined) }

func (m *machine) BranchOnBit(r register, set bool, to core.Label) {
	m.testConstant(1, direct(r), 1)
	m.jumpIf(notEqual.forOutcome(set), to)
}

func (c condition) forOutcome(outcome bool) condition {
	if outcome {
		return c
	}
	return c.inverse()
}

func (m *machine) BranchOnConstant(r register, p ir.Predicate, n int64, to core.Label) {
	m.compareConstant(8, direct(r), n)
	m.jumpIf(conditionOf(p), to)
}

func (m *machine) BranchOnComparison(comparison ir.Instruction, outcome bool, to core.Label) {
	p, operands := comparison.Predicate(), comparison.Values()
	if comparison.Opcode() == ir.ICmp {
		m.jumpIf(m.compareIntegers(p, operands[0], operands[1]).forOutcome(outcome), to)
		return
	}
	if !outcome {
		p = ir.AlwaysTrue - p
	}
	switch c := m.compareFloats(p, operands[0], operands[1]); p {
	case ir.OrderedEqual:
		unordered := m.skipIf(parity)
		m.jumpIf(c, to)
		m.land(unordered)
	case ir.UnorderedNotEqual:
		m.jumpIf(c, to)
		m.jumpIf(parity, to)
	default:
		m.jumpIf(c, to)
	}
}

func (m *machine) JumpThroughTable(r register, first int64, table core.Label) {
	const entrySize = 4
	var offset int32
	if fitsLong(first) && isNear(first*entrySize) {
		offset = -int32(first * entrySize)
	} else {
		m.moveConstant(spareData, uint64(first))
		m.emit(subtract.onRegister(), 8, r, direct(spareData))
	}
	m.LoadLabel(spareAddress, table)
	m.emit(signExtendLong, 8, r, indexed(spareAddress, r, entrySize, offset))
	m.emit(add.onRegister(), 8, r, direct(spareAddress))
	if m.marksTargets {
		m.fixed(noTrack)
	}
	m.JumpIndirect(r)
}

func (m *machine) MarkTarget(sort core.Target) {
	if m.marksTargets && sort != core.TableTarget {
		m.fixed(endBranch)
	}
}
