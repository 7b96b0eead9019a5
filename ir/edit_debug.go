package ir

// This file keeps debug information from referring to a value that has been removed.

import "strings"

// isDebugUser reports whether an instruction only describes its operands to a debugger.
func (in Instruction) isDebugUser() bool {
	callee := in.Callee()
	return in.Opcode() >= DebugValue || callee != nil && strings.HasPrefix(callee.name, "llvm.dbg.")
}

// hasDebugUsers spares a function without debug information the lists of uses.
func (f *Function) hasDebugUsers() bool {
	h := f.past()
	for ; !h.hasDebugUsers && h.scanned < len(f.instructions); h.scanned++ {
		h.hasDebugUsers = Instruction{f, uint32(h.scanned)}.isDebugUser()
	}
	return h.hasDebugUsers
}

// poisonDebugUses tells the debugger that a value is gone.
func (f *Function) poisonDebugUses(v Value) {
	if v.Type == Void || !f.hasDebugUsers() {
		return
	}
	for _, use := range f.usesOf(v) {
		if use.User.isDebugUser() {
			use.User.SetValue(use.Position, Poison(v.Type))
			f.history.poisoned[v] = append(f.history.poisoned[v], use)
		}
	}
}

// restoreDebugUses gives the debug uses that a removed value had to its replacement, which may be itself.
func (f *Function) restoreDebugUses(removed, replacement Value) {
	if f.history == nil {
		return
	}
	for _, use := range f.history.poisoned[removed] {
		if use.User.Values()[use.Position] == Poison(removed.Type) {
			use.User.SetValue(use.Position, replacement)
		}
	}
	delete(f.history.poisoned, removed)
}

// poisonDebugUsesOf does so for a global, in every function.
func (m *Module) poisonDebugUsesOf(g *Global) {
	if len(m.CompileUnits) == 0 || strings.HasPrefix(g.name, intrinsicPrefix) {
		return
	}
	for _, function := range m.globals {
		if function.Body != nil {
			function.Body.poisonDebugUses(m.Address(g))
		}
	}
}
