package sema

import (
	"slices"

	"minicc/ast"
	"minicc/source"
	"minicc/token"
	"minicc/types"
)

// This file implements the overloadable attribute: functions that share a name
// are told apart by their parameters, and get the symbols that C++ would give them.

func overloadable(s *Specifiers, d *Declarator) bool {
	return flagsOf(s.Attributes, d.Attributes)&ast.Overloadable != 0
}

// findOverload returns the function that fresh redeclares, or nil after adding fresh to its name's set.
func (c *Checker) findOverload(name token.Name, fresh *ast.Object, marked bool) *ast.Object {
	set := c.overloads[name]
	if first := c.external(name); set == nil && first != nil && first.Kind == ast.Func {
		set = append(set, first)
	}
	c.overloads[name] = set
	encoding := mangleParameters(fresh.Type.Signature)
	for _, o := range set {
		if mangleParameters(o.Type.Signature) == encoding || !marked && !o.Is(ast.Overloadable) {
			return o
		}
	}
	if marked {
		details(fresh).Symbol = "_Z" + lengthPrefixed(fresh.Name) + encoding
	}
	c.overloads[name] = append(set, fresh)
	return nil
}

// How well an argument fits a parameter. Lower is better.
const (
	exactFit = iota
	qualifiedFit
	promotedFit
	convertedFit
	looseFit // C allows the conversion and C++ does not
	variadicFit
	noFit
)

func (c *Checker) fit(arg ast.Expr, to *types.Type) int {
	from := arg.Type()
	switch {
	case types.Compatible(from, to):
		return exactFit
	case from.Kind == types.Pointer && to.Kind == types.Pointer:
		switch {
		case from.Elem.Qualifiers&^to.Elem.Qualifiers != 0:
		case types.CompatibleUnqualified(from.Elem, to.Elem):
			return qualifiedFit
		case to.Elem.Kind == types.Void:
			return convertedFit
		}
		return looseFit
	case from.IsArithmetic() && to.IsArithmetic():
		if c.promoteArgument(arg).Type().Plain() == to.Plain() {
			return promotedFit
		}
		if from.Kind == types.Complex != (to.Kind == types.Complex) {
			return looseFit
		}
		return convertedFit
	case to.Kind == types.Union && to.Tag.Transparent && transparentField(to, arg) != nil:
		return convertedFit
	case to.IsAddress() && isNullPointer(arg), to.Kind == types.Bool && from.IsAddress(), from.Kind == types.Block && to.PointsTo(types.Void):
		return convertedFit
	}
	return noFit
}

// fitsOf returns how well each argument fits a function, or nil if the function cannot be called with them.
func (c *Checker) fitsOf(args []ast.Expr, s *types.Signature) []int {
	if len(args) < len(s.Params) || len(args) > len(s.Params) && !s.Variadic {
		return nil
	}
	fits := make([]int, len(args))
	for i, arg := range args {
		if fits[i] = variadicFit; i < len(s.Params) {
			fits[i] = c.fit(arg, s.Params[i].Type)
		}
	}
	if slices.Contains(fits, noFit) {
		return nil
	}
	return fits
}

func isBetter(a, b []int) bool {
	if looseA, looseB := slices.Contains(a, looseFit), slices.Contains(b, looseFit); looseA != looseB {
		return looseB
	}
	for i := range a {
		if a[i] > b[i] {
			return false
		}
	}
	return !slices.Equal(a, b)
}

func (c *Checker) callOverloaded(name token.Name, args []ast.Expr, pos source.Pos) ast.Expr {
	for i := range args {
		if args[i] = c.rvalue(args[i]); isBad(args[i]) {
			return args[i]
		}
	}
	var viable []*ast.Object
	var fits [][]int
	best := 0
	for _, o := range c.overloads[name] {
		if own := c.fitsOf(args, o.Type.Signature); own != nil {
			viable, fits = append(viable, o), append(fits, own)
			if isBetter(own, fits[best]) {
				best = len(fits) - 1
			}
		}
	}
	if viable == nil {
		return c.errorf(pos, "no matching function for call to '%s'", c.Names.Text(name))
	}
	for i := range viable {
		if i != best && !isBetter(fits[best], fits[i]) {
			return c.errorf(pos, "call to '%s' is ambiguous", c.Names.Text(name))
		}
	}
	viable[best].Uses++
	return c.Call(c.use(viable[best], viable[best].Type, pos), args, pos)
}
