package abi

import "minicc/types"

// This file is Apple's variant of AAPCS64. LLVM does most of what differs: it packs named arguments on the
// stack at their own size and alignment, puts variadic ones in slots there, and starts a pair of registers
// anywhere. So a plan must give each value its true size, and no alignment but its parts'.

func appleARM64(result *types.Type, args []*types.Type, fixed int) Plan {
	plan := Plan{Result: aapcs64Result(result), Args: make([]Passing, len(args)), HasResultRegister: true}
	plan.Result.Extension = narrowExtension(result)
	for i, t := range args {
		plan.Args[i] = appleArgument(t, passedAs(t))
		if arg := &plan.Args[i]; i >= fixed && arg.Mode == InParts {
			settleLoneQuadword(arg)
		}
	}
	return plan
}

// appleArgument classifies a value of type t by the rules of type as.
func appleArgument(t, as *types.Type) Passing {
	p := aapcs64Passing(t, as)
	if p.Mode != Direct && p.Mode != InParts {
		return p
	}
	p.Extension = narrowExtension(as)
	switch part := p.Parts[0]; {
	case part.Class > Address:
	case as.IsInteger() && as.Size < 8:
		p.Parts = []Part{{Class: Integer, Size: as.Size}}
	case as.Kind == types.Vector && as.Size <= 4:
		p.Parts = []Part{{Class: Integer, Size: 4}}
	case as.Size == 16 && as.Canonical.Align == 16: // that of the whole, and not of its members
		p.Parts = []Part{{Class: Integer, Size: 16}}
	case as.Size > 8:
		p.Parts = []Part{{Class: Integer, Size: 8, Count: 2}}
	}
	p.StackAlign = 0 // a variadic homogeneous aggregate starts at the next slot, whatever it holds
	if part := p.Parts[0]; part.Size == 16 && (part.Count == 0 || p.Mode == Direct) {
		p.StackAlign = 16
	}
	return p
}

// settleLoneQuadword places a variadic record of one 16-byte vector by its alignment, where clang's va_arg looks for
// it. LLVM would align an array of one to 16 or to 8, according to whether it optimises.
func settleLoneQuadword(p *Passing) {
	switch part := p.Parts[0]; {
	case part.Size != 16 || part.Count != 1:
	case p.Align >= 16:
		p.Parts = oneVector[:]
		p.StackAlign = 16
	default:
		p.Parts = []Part{{Class: Floating, Size: 8, Count: 2}}
	}
}
