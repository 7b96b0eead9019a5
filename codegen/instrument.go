package codegen

import (
	"minicc/ast"
	"minicc/ir"
	"minicc/sanitize"
	"minicc/target"
)

// This file marks what LLVM's passes are to instrument: for sanitizers, coverage and profiles.

// Hooks says which functions of the program or the C library are called on entering and leaving each function.
type Hooks uint8

const (
	GprofHook          Hooks = 1 << iota // -pg
	FunctionHooks                        // -finstrument-functions
	HooksAfterInlining                   // -finstrument-functions-after-inlining
)

// instrumentation returns the attributes that ask for it in a function.
func (u *unit) instrumentation(exempt ast.Exemptions) (list []ir.Attribute) {
	o := &u.options
	add := func(wanted bool, attributes ...ir.Attribute) {
		if wanted {
			list = append(list, attributes...)
		}
	}
	add(o.SanitizeMemory && !exempt.Memory, ir.Attribute{Kind: ir.SanitizeMemory})
	add((o.Checks.Enabled & exempt.Checks).Has(sanitize.LocalBounds), ir.Attribute{Kind: ir.NoSanitizeBounds})
	add(exempt.Tracking && (o.SanitizeMemory || o.SanitizeThread), ir.Attribute{Kind: ir.DisableSanitizers})
	add(exempt.Counters, ir.Attribute{Kind: ir.NoProfile})
	if exempt.Hooks {
		return list
	}
	const entry, exit, late = "instrument-function-entry", "instrument-function-exit", "-inlined"
	const enter, leave = "__cyg_profile_func_enter", "__cyg_profile_func_exit"
	add(o.Hooks&FunctionHooks != 0, ir.StringAttribute(entry, enter), ir.StringAttribute(exit, leave))
	if o.Hooks&GprofHook != 0 {
		add(u.target.Fentry, ir.StringAttribute("fentry-call", "true"))
		add(!u.target.Fentry, ir.StringAttribute(entry+late, gprofHook(u.target)))
	} else {
		add(o.Hooks&HooksAfterInlining != 0,
			ir.StringAttribute(entry+late, enter), ir.StringAttribute(exit+late, leave))
	}
	return list
}

func gprofHook(t *target.Target) string {
	if t.Arch == target.X86_64 {
		return "mcount"
	}
	return "_mcount"
}
