// Package legal rewrites a function so that it has only what the core and the machines can compile, or says why not.
package legal

import (
	"debug/elf"

	"minicc/internal/native/code"
	"minicc/ir"
)

// Target is what the rewriting must know of a processor.
type Target struct{ Machine elf.Machine }

// Unit is what the Legalisers of one module share.
type Unit struct {
	module *ir.Module
	target Target
}

// NewUnit returns the Unit for a module.
func NewUnit(m *ir.Module, t Target) *Unit { return &Unit{m, t} }

// Helpers returns the internal functions that rewriting has come to need, in a fixed order. They are legal.
func (u *Unit) Helpers() []*ir.Function { return nil }

// Legaliser works on one function at a time.
type Legaliser struct{ *Unit }

// NewLegaliser returns a Legaliser for one goroutine.
func (u *Unit) NewLegaliser() *Legaliser { return &Legaliser{u} }

// Legalise is to edit f until it is legal. So far it accepts every function as it is.
func (l *Legaliser) Legalise(f *ir.Function) *code.Obstacle { return nil }

// NeedsInlining is to report whether f has a call that says alwaysinline. So far nothing is inlined.
func NeedsInlining(f *ir.Function) bool { return false }

// Inline is to put the bodies of alwaysinline functions in place of their calls. So far it leaves the calls.
func Inline(f *ir.Function, body func(*ir.Global) *ir.Function) {}
