package codegen

import (
	"slices"
	"strconv"

	"minicc/abi"
	"minicc/ast"
	"minicc/ir"
)

// A block is a pointer to a literal: a header that leads to its function and
// its descriptor, and then the captures. Descriptors and helpers are named for
// their content, so equal ones are one symbol.

func (g *emitter) pointerAt(base ir.Value, offset int64) place {
	return place{base: base, offset: offset, align: g.target.Pointer.Align}
}

func (g *emitter) loadPointer(base ir.Value, offset int64) ir.Value {
	return g.load(g.pointerAt(base, offset), g.Types.VoidPointer)
}

func (g *emitter) storePointer(base ir.Value, offset int64, v ir.Value) {
	g.store(g.pointerAt(base, offset), v, g.Types.VoidPointer)
}

func (g *emitter) storeInt(base ir.Value, offset, n int64) {
	g.store(g.pointerAt(base, 0).at(offset), g.b.Int(ir.I32, n), g.Types.Int)
}

// blockClass returns the symbol that the isa of a stack or global block points to.
func (g *emitter) blockClass(name string) *symbol {
	return g.madeUp(name, func(g *emitter, s *symbol) {
		s.Type = ir.Ptr
		g.declare(s)
	})
}

func (g *emitter) blockFlags(literal *ast.BlockLiteral) int64 {
	if plan := &g.cachedConvention(literal.Invoke.Type.Signature, true).plan; plan.Result.Mode == abi.ByReference && !plan.HasResultRegister {
		return blockHasSignature | blockUsesStret
	}
	return blockHasSignature
}

// blockLiteral returns the address of a literal, which it builds on the stack unless it holds no capture.
func (g *emitter) blockLiteral(literal *ast.BlockLiteral) ir.Value {
	layout := g.layoutOf(literal)
	if len(layout.fields) == 0 {
		if t := g.valueType(literal.T); t != ir.Ptr {
			return g.b.Cast(ir.PtrToInt, g.addressOfSymbol(g.globalBlock(literal)), t)
		}
		return g.addressOfSymbol(g.globalBlock(literal))
	}
	class, flags := "_NSConcreteStackBlock", g.blockFlags(literal)
	managed := slices.DeleteFunc(slices.Clone(layout.fields), func(f blockField) bool { return f.flags == fieldIsPlain })
	if literal.NoEscape {
		// It outlives every use, so it passes for a global block, which copying leaves alone.
		class, flags, managed = "_NSConcreteGlobalBlock", flags|blockIsNoEscape|blockIsGlobal, nil
	}
	if len(managed) > 0 {
		flags |= blockHasCopyDispose
	}
	block, header := g.scratch(layout.size, layout.align), g.blockHeader()
	g.storePointer(block.base, 0, g.addressOfSymbol(g.blockClass(class)))
	g.storeInt(block.base, header.flags, flags)
	g.storeInt(block.base, header.reserved, 0)
	g.storePointer(block.base, header.invoke, g.addressOfSymbol(g.symbols[literal.Invoke.Index]))
	g.storePointer(block.base, header.descriptor, g.addressOfSymbol(g.descriptor(literal, layout.size, managed)))
	for _, field := range layout.fields {
		switch o, to := field.object, block.at(field.offset); {
		case o.Is(ast.Byref):
			g.storePointer(block.base, field.offset, g.storage(o))
		case o.Type.IsAtomic():
			t := o.Type.Unqualified
			g.storeOperand(to, g.atomicLoad(g.variable(o), o.Type), t)
		default:
			g.storeOperand(to, g.loadOperand(g.variable(o), o.Type), o.Type)
		}
	}
	return block.base
}

// bindCaptures makes a block's function find its captured variables in the literal.
func (g *emitter) bindCaptures(literal *ast.BlockLiteral, block ir.Value) {
	for _, field := range g.layoutOf(literal).fields {
		if field.flags == fieldIsByref {
			g.bind(field.object, g.loadPointer(block, field.offset))
			g.hasByrefs = true
		} else {
			g.bind(field.object, g.address(g.pointerAt(block, field.offset)))
		}
	}
	for _, capture := range literal.Captures {
		if capture.Constant {
			g.initializeVariable(capture.Object)
		}
	}
}

func (g *emitter) pointerTo(s *symbol) ir.Constant {
	return &ir.GlobalAddress{Type: ir.Ptr, Global: g.mention(s)}
}

func (g *emitter) defineConstant(s *symbol, fields ...ir.Constant) {
	s.Linkage, s.Constant, s.Align, s.Init = ir.Internal, true, g.target.Pointer.Align, &ir.Record{Fields: fields}
	g.declare(s)
}

// globalBlock returns the constant literal of a block that holds no capture.
func (g *emitter) globalBlock(literal *ast.BlockLiteral) *symbol {
	return g.madeUp("__block_literal_global."+literal.Invoke.Name, func(g *emitter, s *symbol) {
		g.defineConstant(s,
			g.pointerTo(g.blockClass("_NSConcreteGlobalBlock")),
			&ir.Number{Type: ir.I32, Low: uint64(g.blockFlags(literal) | blockIsGlobal)},
			&ir.Zeros{Type: ir.I32},
			g.pointerTo(g.symbols[literal.Invoke.Index]),
			g.pointerTo(g.descriptor(literal, g.blockHeader().size, nil)))
	})
}

func (g *emitter) descriptor(literal *ast.BlockLiteral, size int64, managed []blockField) *symbol {
	signature, helpers := g.encodeBlock(literal.Invoke.Type.Signature), ""
	for _, field := range managed {
		helpers += strconv.FormatInt(field.offset, 10) + [...]string{fieldIsObject: "o", fieldIsBlock: "b", fieldIsByref: "r"}[field.flags]
	}
	name := "__block_descriptor_" + strconv.FormatInt(size, 10) + "_" + helpers + "_" + symbolSafe(signature)
	return g.madeUp(name, func(g *emitter, s *symbol) {
		fields := []ir.Constant{&ir.Zeros{Type: ir.I64}, &ir.Number{Type: ir.I64, Low: uint64(size)}}
		if len(managed) > 0 {
			fields = append(fields,
				g.pointerTo(g.copyHelper("__copy_helper_block_"+helpers, managed)),
				g.pointerTo(g.disposeHelper("__destroy_helper_block_"+helpers, managed)))
		}
		text := g.privateConstant(func(g *emitter) ir.Constant { return g.staticBytes(append([]byte(signature), 0), g.Types.Char) }, 1)
		g.defineConstant(s, append(fields, g.pointerTo(text), &ir.Zeros{Type: ir.Ptr})...)
	})
}

// symbolSafe spells text with only letters, digits and full stops, so that different texts stay different.
func symbolSafe(text string) string {
	var name []byte
	for _, c := range []byte(text) {
		if c|0x20 >= 'a' && c|0x20 <= 'z' || c >= '0' && c <= '9' {
			name = append(name, c)
		} else {
			name = strconv.AppendUint(append(name, '.'), uint64(c)|0x100, 16)
		}
	}
	return string(name)
}

// helperFunction returns an internal function of pointers, whose body is emitted by body.
func (g *emitter) helperFunction(name string, params []ir.Type, body func(*emitter)) *symbol {
	return g.madeUp(name, func(g *emitter, s *symbol) {
		s.Linkage, s.Signature, s.Attributes = ir.Internal, ir.NewSignature(ir.Void, params...), g.groups
		g.begin(s)
		body(g)
		g.b.Return(ir.Value{})
		g.deliver(s)
	})
}

// copyHelper returns the function that gives a heap copy its own hold on what some fields point to.
func (g *emitter) copyHelper(name string, fields []blockField) *symbol {
	return g.helperFunction(name, []ir.Type{ir.Ptr, ir.Ptr}, func(g *emitter) {
		for _, field := range fields {
			to, from := g.address(g.pointerAt(g.b.Param(0), field.offset)), g.loadPointer(g.b.Param(1), field.offset)
			g.callHelper("_Block_object_assign", ir.Void, to, from, g.b.Int(ir.I32, int64(field.flags)))
		}
	})
}

// disposeHelper returns the function that gives those holds up.
func (g *emitter) disposeHelper(name string, fields []blockField) *symbol {
	return g.helperFunction(name, []ir.Type{ir.Ptr}, func(g *emitter) {
		for _, field := range slices.Backward(fields) {
			g.dispose(g.loadPointer(g.b.Param(0), field.offset), field.flags)
		}
	})
}

func (g *emitter) dispose(pointer ir.Value, flags fieldFlags) {
	g.callHelper("_Block_object_dispose", ir.Void, pointer, g.b.Int(ir.I32, int64(flags)))
}
