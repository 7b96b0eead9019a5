package codegen

import (
	"cmp"
	"slices"

	"minicc/abi"
	"minicc/ast"
	"minicc/ir"
	"minicc/sanitize"
	"minicc/target"
	"minicc/types"
)

// This file chooses LLVM's attributes for a function.

// declarationSet returns what holds of a function whether or not it is defined here.
func (g *emitter) declarationSet(o *ast.Object) ir.AttributeSet {
	list, c := make([]ir.Attribute, 0, 4), g.conventionOf(o)
	add := func(wanted bool, kinds ...ir.AttributeKind) {
		for i := 0; wanted && i < len(kinds); i++ {
			list = append(list, ir.Attribute{Kind: kinds[i]})
		}
	}
	// A function that is given its arguments or result in memory touches memory, whatever it promises.
	s := o.Type.Signature
	usesRegisters := c.result != ir.Void && s.Prototyped && !s.Variadic && !c.plan.UsesMemory()
	if o.Is(ast.ConstFunction|ast.Pure) && o.Body == nil && usesRegisters {
		add(true, ir.NoUnwind, ir.WillReturn)
		add(o.Is(ast.ConstFunction), ir.ReadNone)
		add(!o.Is(ast.ConstFunction), ir.ReadOnly)
	}
	add((o.Is(ast.NoReturn) || s.NoReturn) && !g.options.Checks.Enabled.Has(sanitize.Unreachable), ir.NoReturn)
	add(returnsTwice(o), ir.ReturnsTwice)
	// LLVM would take it that nearbyint, for one, depends on nothing but its argument.
	add(g.hasStrictFloat && o.Body == nil && takesFloat(s) && !isIntrinsic(o), ir.NoBuiltin)
	add(o.Is(ast.Cold), ir.Cold)
	add(o.Is(ast.Hot) && !o.Is(ast.Cold), ir.Hot)
	add(o.Is(ast.Convergent), ir.Convergent)
	add(o.Is(ast.NoDuplicate), ir.NoDuplicate)
	add(o.Is(ast.NoMerge), ir.NoMerge)
	if details := o.Details; details != nil {
		list = g.addAllocSize(list, details.AllocSize, c)
		list = addComplaint(list, details.Complaint)
	}
	return g.module.AttributeSet(list...)
}

func addComplaint(list []ir.Attribute, complaint *ast.Complaint) []ir.Attribute {
	switch {
	case complaint == nil:
		return list
	case complaint.IsWarning:
		return append(list, ir.StringAttribute("dontcall-warn", complaint.Text))
	}
	return append(list, ir.StringAttribute("dontcall-error", complaint.Text))
}

// addAllocSize tells the optimiser which arguments give the size of a result.
// It can read only those that are passed as they are.
func (g *emitter) addAllocSize(list []ir.Attribute, indexes []int, c *convention) []ir.Attribute {
	isIndirect := func(i int) bool { return i >= len(c.firstParam) || c.plan.Args[i].Mode != abi.Direct }
	if len(indexes) == 0 || c.isBlock || slices.ContainsFunc(indexes, isIndirect) {
		return list
	}
	count := uint64(ir.NoAllocCount)
	if len(indexes) == 2 {
		count = uint64(c.firstParam[indexes[1]])
	}
	return append(list, ir.Attribute{Kind: ir.AllocSize, Int: uint64(c.firstParam[indexes[0]])<<32 | count})
}

func returnsTwice(function *ast.Object) bool {
	if function.Is(ast.ReturnsTwice) || function.Body != nil || function.Linkage != ast.External {
		return function.Is(ast.ReturnsTwice)
	}
	switch function.Name {
	case "setjmp", "_setjmp", "sigsetjmp", "__sigsetjmp", "savectx", "vfork", "getcontext":
		return true
	}
	return false
}

// definitionKey is all that the attributes of a definition depend on.
type definitionKey struct {
	declared  ir.AttributeSet
	flags     ast.Flags
	processor target.Processor
	exempt    ast.Exemptions
}

const definitionFlags = ast.Naked | ast.OptimizeNone | ast.NoInline | ast.AlwaysInline | ast.Inline | ast.MinSize |
	ast.Cold | ast.NoStackProtector | ast.NoSanitizeAddress | ast.NoSanitizeThread | ast.DisableTailCalls |
	ast.SpeculativeLoadHardening

// definitionSet returns the attributes of a definition, given those of its declaration.
func (g *emitter) definitionSet(declared ir.AttributeSet, flags ast.Flags, details *ast.Details) ir.AttributeSet {
	processor := cmp.Or(details.Processor, &g.target.Processor)
	key := definitionKey{declared, flags & definitionFlags, *processor, details.Exemptions}
	if g.definitionSets[key] == 0 {
		list := append(g.module.Attributes(declared), g.options.definitionAttributes(g.target)...)
		list = append(list, g.processorAttributes(key.processor.CPU, key.processor.Features)...)
		if key.flags&ast.Naked == 0 {
			list = append(list, g.instrumentation(key.exempt)...)
		}
		if g.splitsStack(key.flags, key.exempt) {
			list = append(list, ir.StringAttribute("split-stack", ""))
		}
		for _, kind := range g.definitionKinds(key.flags) {
			list = append(list, ir.Attribute{Kind: kind})
		}
		if key.flags&ast.DisableTailCalls != 0 {
			list = append(list, ir.StringAttribute("disable-tail-calls", "true"))
		}
		g.definitionSets[key] = g.module.AttributeSet(list...)
	}
	return g.definitionSets[key]
}

func (g *emitter) splitsStack(flags ast.Flags, exempt ast.Exemptions) bool {
	return g.options.SplitStack && !exempt.Split && flags&ast.Naked == 0
}

// withEntry adds a function's own wishes, which replace those of the options.
func (g *emitter) withEntry(set ir.AttributeSet, entry *ast.Entry) ir.AttributeSet {
	list := slices.Clone(g.module.Attributes(set))
	add := func(wanted bool, key, value string) {
		if wanted {
			list = append(list, ir.StringAttribute(key, value))
		}
	}
	add(entry.RealignsStack, "stackrealign", "")
	add(entry.KeepsRegisters, "no_caller_saved_registers", "")
	add(entry.NoBuiltins, "no-builtins", "")
	add(entry.ZeroedRegisters != "", "zero-call-used-regs", entry.ZeroedRegisters)
	if entry.IsPatchable {
		list = appendPatchable(list, entry.Nops, entry.NopsBefore)
	}
	return g.module.AttributeSet(list...)
}

func (g *emitter) definitionKinds(flags ast.Flags) (kinds []ir.AttributeKind) {
	has := func(some ast.Flags) bool { return flags&some != 0 }
	switch {
	case has(ast.Naked):
		kinds = append(kinds, ir.Naked, ir.NoInline)
	case has(ast.OptimizeNone):
		kinds = append(kinds, ir.OptNone, ir.NoInline)
	case has(ast.NoInline), g.options.NoInline && !has(ast.AlwaysInline):
		kinds = append(kinds, ir.NoInline)
	case has(ast.AlwaysInline):
		kinds = append(kinds, ir.AlwaysInline)
	case has(ast.Inline):
		kinds = append(kinds, ir.InlineHint)
	}
	switch small := g.options.OptimizeSize; {
	case has(ast.OptimizeNone):
	case small == 2 || has(ast.MinSize):
		kinds = append(kinds, ir.MinSize, ir.OptSize)
	case small == 1 || has(ast.Cold):
		kinds = append(kinds, ir.OptSize)
	}
	if level := g.options.StackProtector; level > 0 && !has(ast.NoStackProtector|ast.Naked) {
		byLevel := [...]ir.AttributeKind{1: ir.StackProtect, ir.StackProtectStrong, ir.StackProtectRequired}
		kinds = append(kinds, byLevel[level])
	}
	if g.options.SanitizeAddress && !has(ast.NoSanitizeAddress) {
		kinds = append(kinds, ir.SanitizeAddress)
	}
	if g.options.SanitizeThread && !has(ast.NoSanitizeThread) {
		kinds = append(kinds, ir.SanitizeThread)
	}
	if has(ast.SpeculativeLoadHardening) {
		kinds = append(kinds, ir.SpeculativeLoadHardening)
	}
	return kinds
}

func (u *unit) processorAttributes(cpu, features string) []ir.Attribute {
	return []ir.Attribute{
		ir.StringAttribute("target-cpu", cpu),
		ir.StringAttribute("target-features", features),
		ir.StringAttribute("tune-cpu", cmp.Or(u.target.TuneCPU, cpu)),
	}
}

func takesFloat(s *types.Signature) bool {
	return slices.ContainsFunc(s.Params, func(p types.Param) bool { return p.Type.Component().IsFloat() })
}
