package codegen

import (
	"strconv"

	"minicc/ast"
	"minicc/internal/blocks"
	"minicc/ir"
)

// A __block variable lives in a cell on the stack until a block that captures
// it is copied. The runtime then moves it to the heap, and points the stack
// cell's forwarding pointer there. Any call can do that, so every access goes
// through the pointer, as late as it can.

// byrefAddress returns where a __block variable is now.
func (g *emitter) byrefAddress(o *ast.Object) ir.Value {
	c := g.cells[o]
	current := g.loadElement(g.storage(o), &c.structure, cellForwardingIndex, g.words[nameForwarding])
	return g.elementOf(g.pointerAt(current, 0), &c.structure, c.variable, g.nameOf(o)).base
}

// createCell starts the life of a __block variable.
func (g *emitter) createCell(o *ast.Object) {
	g.hasByrefs = true
	address, c := g.storage(o), g.cells[o]
	store := func(index int32, name word, v ir.Value) { g.storeElement(address, &c.structure, index, name, v) }
	store(cellClassIndex, nameIsa, ir.Zero(ir.Ptr))
	store(cellForwardingIndex, nameForwarding, address)
	store(cellFlagsIndex, nameFlags, g.b.Int(ir.I32, c.Flags))
	store(cellSizeIndex, nameSize, g.b.Int(ir.I32, c.Size))
	if c.Variable.Flags == blocks.FieldIsPlain {
		return
	}
	offset, suffix := c.Variable.Offset, "block."
	if c.Variable.Flags == blocks.FieldIsObject {
		suffix = "object."
	}
	suffix += strconv.FormatInt(offset, 10)
	fields := []blocks.Field{{Offset: offset, Flags: c.Variable.Flags | blocks.ByrefCaller}}
	store(cellKeepIndex, nameKeep, g.addressOfSymbol(g.copyHelper("__byref_copy_"+suffix, fields)))
	store(cellDisposeIndex, nameDispose, g.addressOfSymbol(g.disposeHelper("__byref_dispose_"+suffix, fields)))
}

// releaseCell gives up the frame's hold on a __block variable.
func (g *emitter) releaseCell(o *ast.Object) { g.dispose(g.storage(o), blocks.FieldIsByref) }
