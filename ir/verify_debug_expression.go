package ir

import (
	"iter"
	"slices"
)

const (
	opSwap         = 0x16
	opRegister0    = 0x50
	opLastRegister = 0x8f
	opEntryValue   = 0x1003
)

// expressionSteps yields each operator of a DIExpression with its arguments, of which the last may lack some.
func expressionSteps(expression MetadataRef) iter.Seq[[]uint64] {
	return func(yield func([]uint64) bool) {
		for rest := slices.Collect(expression.Numbers()); len(rest) > 0; {
			length := min(1+OperatorArguments(rest[0]), len(rest))
			if !yield(rest[:length]) {
				return
			}
			rest = rest[length:]
		}
	}
}

func fragmentOf(expression MetadataRef) (offset, size uint64, found bool) {
	for step := range expressionSteps(expression) {
		if step[0] == OpFragment && len(step) == 3 {
			return step[1], step[2], true
		}
	}
	return 0, 0, false
}

func isEntryValue(expression MetadataRef) bool {
	for step := range expressionSteps(expression) {
		if step[0] == opEntryValue {
			return true
		}
	}
	return false
}

func isSoundExpression(expression MetadataRef) bool {
	steps := slices.Collect(expressionSteps(expression))
	for i, step := range steps {
		isLast := i == len(steps)-1
		isSound := len(step) == 1+OperatorArguments(step[0])
		switch operator := step[0]; {
		case !isSound:
		case operator >= opRegister0 && operator <= opLastRegister:
			return true // LLVM looks no further
		case operator == OpFragment:
			isSound = isLast
		case operator == OpStackValue:
			isSound = isLast || steps[i+1][0] == OpFragment
		case operator == opSwap:
			isSound = len(steps) > 1
		case operator == opEntryValue:
			return step[1] == 1 && (i == 0 || i == 1 && slices.Equal(steps[0], []uint64{OpArgument, 0}))
		default:
			isSound = isPlainOperator(operator)
		}
		if !isSound {
			return false
		}
	}
	return true
}

// isPlainOperator reports whether an operator may stand anywhere in an expression.
func isPlainOperator(operator uint64) bool {
	const (
		drop, over, rot, xor, equal, notEqual, zero = 0x13, 0x14, 0x17, 0x27, 0x29, 0x2e, 0x30
		register, baseRegister, derefSize           = 0x90, 0x92, 0x94
		objectAddress, lastExtension                = 0x97, 0x1007
	)
	switch operator {
	case OpDeref, drop, over, zero, register, baseRegister, derefSize, objectAddress:
		return true
	}
	return operator >= OpConstU && operator < drop || operator >= rot && operator <= xor ||
		operator >= equal && operator <= notEqual || operator >= OpConvert && operator <= lastExtension
}
