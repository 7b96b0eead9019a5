package codegen

import (
	"strconv"

	"minicc/ast"
	"minicc/ir"
)

// A __block variable lives in a cell on the stack until a block that captures
// it is copied. The runtime then moves it to the heap, and points the stack
// cell's forwarding pointer there. Any call can do that, so every access goes
// through the pointer, as late as it can.

// currentCell returns the cell that holds a __block variable now.
func (g *emitter) currentCell(o *ast.Object) ir.Value {
	return g.loadPointer(g.storage(o), g.cellOf(o).forwarding)
}

// createCell starts the life of a __block variable.
func (g *emitter) createCell(o *ast.Object) {
	g.hasByrefs = true
	cell, layout := g.storage(o), g.cellOf(o)
	var flags int64
	if layout.field != fieldIsPlain {
		flags = blockHasCopyDispose
		fields := []blockField{{offset: layout.variable, flags: layout.field | byrefCaller}}
		suffix := strconv.FormatInt(layout.variable, 10) + "_" + strconv.FormatInt(int64(fields[0].flags), 10)
		g.storePointer(cell, layout.keep, g.addressOfSymbol(g.copyHelper("__Block_byref_object_copy_"+suffix, fields)))
		g.storePointer(cell, layout.dispose, g.addressOfSymbol(g.disposeHelper("__Block_byref_object_dispose_"+suffix, fields)))
	}
	g.storePointer(cell, 0, ir.Zero(ir.Ptr))
	g.storePointer(cell, layout.forwarding, cell)
	g.storeInt(cell, layout.flags, flags)
	g.storeInt(cell, layout.sizeField, layout.size)
}

// releaseCell gives up the frame's hold on a __block variable.
func (g *emitter) releaseCell(o *ast.Object) { g.dispose(g.storage(o), fieldIsByref) }
