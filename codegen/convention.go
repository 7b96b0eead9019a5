package codegen

import (
	"slices"
	"strings"

	"minicc/abi"
	"minicc/ast"
	"minicc/ir"
	"minicc/types"
)

// This file turns passing plans into LLVM signatures, and cuts values into the parts that a plan asks for.

// convention is a passing plan, and the LLVM signature that carries it out.
type convention struct {
	plan       abi.Plan
	signature  *ir.Signature
	firstParam []int // of the signature, for each argument; only when optimising
	isBlock    bool
}

// conventionOf returns the convention for the declared parameters of a function.
func (g *emitter) conventionOf(function *ast.Object) *convention {
	switch s := function.Type.Signature; {
	case function.Body != nil:
		return g.cachedConvention(function.Body.Signature, function.Body.Block != nil)
	case isIntrinsic(function):
		return g.intrinsicConvention(s)
	case s.Prototyped:
		return g.cachedConvention(s, false)
	default:
		return g.planCall(s, false, nil)
	}
}

// signatureOf returns the signature of a function, with what its own declaration promises about pointers.
func (g *emitter) signatureOf(function *ast.Object) *ir.Signature {
	c := g.conventionOf(function)
	if g.options.Optimize == 0 {
		return c.signature
	}
	s := *c.signature
	s.Params, s.Result.NoAlias = slices.Clone(s.Params), function.Is(ast.Malloc) && s.Result.Type == ir.Ptr
	if body := function.Body; body != nil && body.Block == nil {
		for i, o := range body.Params[:min(len(body.Params), len(c.firstParam))] {
			if o.Type.Qualifiers&types.Restrict != 0 {
				s.Params[c.firstParam[i]].NoAlias = true
			}
		}
	}
	return &s
}

func (g *emitter) cachedConvention(s *types.Signature, isBlock bool) *convention {
	c := g.conventions[s.ID]
	if c == nil || c.isBlock != isBlock {
		defined := *s
		defined.Prototyped = true
		c = g.planCall(&defined, isBlock, nil)
		g.conventions[s.ID] = c
	}
	return c
}

// planCall returns the convention for a call that has these arguments beyond the prototype's.
func (g *emitter) planCall(s *types.Signature, isBlock bool, extra []ast.Expr) *convention {
	args := make([]*types.Type, 0, 1+len(s.Params)+len(extra))
	if isBlock {
		args = append(args, g.Types.VoidPointer)
	}
	for i := 0; s.Prototyped && i < len(s.Params); i++ {
		args = append(args, s.Params[i].Type)
	}
	fixed := len(args)
	for _, arg := range extra {
		args = append(args, arg.Type())
	}
	if !s.Prototyped {
		fixed = len(args) // and still variadic, since the function may turn out to be
	}
	c := g.newConvention(abi.Classify(g.target, s.Convention, s.Result, args, fixed), fixed, s.Variadic || !s.Prototyped, s.Convention)
	c.isBlock = isBlock
	return c
}

func (g *emitter) newConvention(plan abi.Plan, fixed int, variadic bool, kind types.Convention) *convention {
	s := &ir.Signature{Variadic: variadic, Win64: kind == types.MicrosoftConvention, Params: make([]ir.Param, 0, len(plan.Args)+1)}
	switch result := &plan.Result; {
	case result.Mode == abi.Direct:
		s.Result = g.directParam(result)
	case result.Mode == abi.ByReference:
		s.Params = append(s.Params, g.memoryParam(result, ir.StructRet))
	case len(result.Parts) == 1:
		s.Result.Type = g.partType(result.Parts[0])
	case len(result.Parts) == 2:
		s.Result.Type = g.module.Struct(g.partType(result.Parts[0]), g.partType(result.Parts[1]))
	}
	s.Fixed = len(s.Params)
	c, optimizes := &convention{plan: plan, signature: s}, g.options.Optimize > 0
	for i := range plan.Args {
		if optimizes {
			c.firstParam = append(c.firstParam, len(s.Params))
		}
		switch arg := &plan.Args[i]; arg.Mode {
		case abi.Direct:
			param := g.directParam(arg)
			param.NoUndef = optimizes && arg.Type.Kind != types.Vector
			s.Params = append(s.Params, param)
		case abi.InParts:
			for _, part := range arg.Parts {
				param := ir.Param{Type: g.partType(part)}
				if part.Count > 0 && part.Class > abi.Address {
					param.StackAlign = arg.StackAlign // or LLVM would go by the element
				}
				s.Params = append(s.Params, param)
			}
		case abi.OnStack:
			s.Params = append(s.Params, g.memoryParam(arg, ir.ByVal))
		case abi.ByReference:
			s.Params = append(s.Params, ir.Param{Type: ir.Ptr})
		}
		if i < fixed {
			s.Fixed = len(s.Params)
		}
	}
	return c
}

func (g *emitter) directParam(p *abi.Passing) ir.Param {
	attributes := [...]ir.ParamAttribute{abi.SignExtend: ir.SignExt, abi.ZeroExtend: ir.ZeroExt}
	return ir.Param{Type: g.valueType(p.Type), Attribute: attributes[p.Extension]}
}

func (g *emitter) memoryParam(p *abi.Passing, attribute ir.ParamAttribute) ir.Param {
	return ir.Param{Type: ir.Ptr, Attribute: attribute, Pointee: g.module.Array(p.Type.Size, ir.I8), Align: p.Align}
}

func (g *emitter) partType(part abi.Part) ir.Type {
	if count := part.Count; count > 0 {
		part.Count = 0
		return g.module.Array(count, g.partType(part))
	}
	switch part.Class {
	case abi.Integer:
		return ir.Int(part.Size * 8)
	case abi.Address:
		return ir.Ptr
	case abi.FloatPair:
		return g.module.Vector(2, ir.Float)
	case abi.Vector:
		return g.module.Vector(part.Size/8, ir.I64)
	case abi.X87:
		return ir.X86FP80
	}
	return [...]ir.Type{2: ir.Half, 4: ir.Float, 8: ir.Double, 16: ir.FP128}[part.Size]
}

// isIntrinsic reports whether an asm label makes a function one of LLVM's own, which the intrinsics headers use.
func isIntrinsic(function *ast.Object) bool {
	return function.Details != nil && strings.HasPrefix(function.Details.Symbol, "llvm.")
}

func (g *emitter) intrinsicConvention(s *types.Signature) *convention {
	plan := abi.Plan{Result: abi.Passing{Type: s.Result}}
	if isInRegister(s.Result) {
		plan.Result.Mode = abi.Direct
	}
	for _, p := range s.Params {
		plan.Args = append(plan.Args, abi.Passing{Type: p.Type, Mode: abi.Direct})
	}
	return g.newConvention(plan, len(plan.Args), false, types.NativeConvention)
}

// partsExtent returns how many bytes the parts of a value reach over, which can be more than it has.
func partsExtent(p *abi.Passing) int64 {
	last := p.Parts[len(p.Parts)-1]
	return last.Offset + last.Size*max(last.Count, 1)
}

func (g *emitter) loadParts(from place, p *abi.Passing) (parts [2]ir.Value) {
	if extent := partsExtent(p); extent > p.Type.Size {
		padded := g.scratch(extent, p.Align)
		g.copyBytes(padded, from, p.Type.Size)
		from = padded
	}
	for i, part := range p.Parts {
		at := from.at(part.Offset)
		parts[i] = g.b.Load(g.partType(part), g.address(at), at.access())
	}
	return parts
}

func (g *emitter) storeParts(to place, p *abi.Passing, parts [2]ir.Value) {
	padded := to
	if extent := partsExtent(p); extent > p.Type.Size {
		padded = g.scratch(extent, p.Align)
	}
	for i, part := range p.Parts {
		at := padded.at(part.Offset)
		g.b.Store(parts[i], g.address(at), at.access())
	}
	if padded != to {
		g.copyBytes(to, padded, p.Type.Size)
	}
}
