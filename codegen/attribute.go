package codegen

import (
	"cmp"

	"minicc/ast"
	"minicc/ir"
)

// This file chooses LLVM's attributes for a function.

func (g *emitter) declarationAttributes(o *ast.Object, s *ir.Signature) (list []string) {
	// A function that is given its arguments or result in memory touches memory, whatever it promises.
	inRegisters := o.Is(ast.ConstFunction|ast.Pure) && !s.Variadic && !g.conventionOf(o).plan.UsesMemory()
	switch {
	case !inRegisters || s.Result.Type == ir.Void || o.Body != nil:
	case o.Is(ast.ConstFunction):
		list = append(list, "nounwind", "willreturn", "readnone")
	case o.Is(ast.Pure):
		list = append(list, "nounwind", "willreturn", "readonly")
	}
	if o.Is(ast.NoReturn) || o.Type.Signature.NoReturn {
		list = append(list, "noreturn")
	}
	if o.Is(ast.ReturnsTwice) || o.Body == nil && o.Linkage == ast.External && returnsTwice(o.Name) {
		list = append(list, "returns_twice")
	}
	for _, simple := range simpleAttributes {
		if o.Is(simple.flag) {
			list = append(list, simple.attribute)
		}
	}
	if o.Is(ast.Cold) {
		list = append(list, "cold")
	} else if o.Is(ast.Hot) {
		list = append(list, "hot")
	}
	return list
}

var simpleAttributes = [...]struct {
	flag      ast.Flags
	attribute string
}{
	{ast.Convergent, "convergent"}, {ast.NoDuplicate, "noduplicate"}, {ast.NoMerge, "nomerge"},
	{ast.SpeculativeLoadHardening, "speculative_load_hardening"}, {ast.DisableTailCalls, `"disable-tail-calls"="true"`},
}

func returnsTwice(name string) bool {
	switch name {
	case "setjmp", "_setjmp", "sigsetjmp", "__sigsetjmp", "savectx", "vfork", "getcontext":
		return true
	}
	return false
}

func (g *emitter) definitionAttributes(list []string, o *ast.Object, details *ast.Details) []string {
	switch {
	case o.Is(ast.Naked):
		list = append(list, "naked", "noinline")
	case o.Is(ast.OptimizeNone):
		list = append(list, "optnone", "noinline")
	case o.Is(ast.NoInline):
		list = append(list, "noinline")
	case o.Is(ast.AlwaysInline):
		list = append(list, "alwaysinline")
	case o.Is(ast.Inline):
		list = append(list, "inlinehint")
	}
	if small := g.options.OptimizeSize; !o.Is(ast.OptimizeNone) {
		if small == 2 || o.Is(ast.MinSize) {
			list = append(list, "minsize", "optsize")
		} else if small == 1 || o.Is(ast.Cold) {
			list = append(list, "optsize")
		}
	}
	if level := g.options.StackProtector; level > 0 && !o.Is(ast.NoStackProtector|ast.Naked) {
		list = append(list, [...]string{1: "ssp", "sspstrong", "sspreq"}[level])
	}
	if g.options.SanitizeAddress && !o.Is(ast.NoSanitizeAddress) {
		list = append(list, "sanitize_address")
	}
	if g.options.SanitizeThread && !o.Is(ast.NoSanitizeThread) {
		list = append(list, "sanitize_thread")
	}
	if details.Features != "" {
		return append(append(list, g.groups[0]), g.processorAttributes(cmp.Or(details.CPU, g.target.CPU), details.Features)...)
	}
	return append(list, g.groups...)
}
