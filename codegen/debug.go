package codegen

import (
	"cmp"
	"slices"
	"strconv"

	"minicc/ast"
	"minicc/ir"
	"minicc/source"
	"minicc/types"
)

// This file describes functions, scopes and variables to a debugger.

// Debug says how much a debugger is told.
type Debug uint8

const (
	DebugNone Debug = iota
	DebugLines
	DebugFull
)

// DebugForm says where the back end is to write debug information.
type DebugForm uint8

const (
	DebugWhole     DebugForm = iota
	DebugSplit               // most of it apart from the object, which gets an index of names
	DebugUnwritten           // nowhere: it is for the back end's own reports
)

// NameTables says how debug information lists the public names.
type NameTables uint8

const (
	UsualNameTables NameTables = iota // GNU's for split debug information, and otherwise none
	NoNameTables
	GNUNameTables // from which a linker makes gdb's index
	DwarfNameTables
)

// debugScope is the function or lexical block that code is in.
type debugScope struct{ node, file ir.Metadata }

// debugState is what an emitter remembers of the nodes that it has made.
type debugState struct {
	cursor       source.Cursor
	lastFile     string // the last name that was asked about, and its node
	lastFileNode ir.Metadata
	files        map[string]ir.Metadata
	debugTypes   []ir.Metadata // by types.Type.ID
	usedTags     []*types.Tag  // which it has referred to, and which are defined at the end
}

func (u *unit) debugsVariables() bool { return u.options.Debug == DebugFull }

func (g *emitter) fileNode(name string) ir.Metadata {
	if name == g.lastFile && g.lastFileNode != 0 {
		return g.lastFileNode
	}
	if g.files[name] == 0 {
		rewrite := g.options.RewritePath
		file := g.module.Describe(ir.DIFile).Text(ir.FieldFilename, rewrite(name))
		g.files[name] = file.Text(ir.FieldDirectory, rewrite(g.options.Directory)).End()
	}
	g.lastFile, g.lastFileNode = name, g.files[name]
	return g.lastFileNode
}

func (g *emitter) position(pos source.Pos) (file ir.Metadata, line, column int64) {
	const greatestColumn = 1<<16 - 1
	p := g.cursor.Position(pos)
	if !p.IsValid() {
		return g.fileNode(g.options.SourceName), 0, 0
	}
	if g.options.NoColumns {
		p.Column = 0
	}
	return g.fileNode(p.Filename), int64(p.Line), int64(min(p.Column, greatestColumn))
}

// declaredAt adds the fields that say where something is declared.
func (g *emitter) declaredAt(d *ir.Description, pos source.Pos) *ir.Description {
	file, line, _ := g.position(pos)
	return d.Node(ir.FieldFile, file).Int(ir.FieldLine, line)
}

// locate says where the code that follows comes from.
func (g *emitter) locate(pos source.Pos) {
	if g.sink != nil && pos != source.NoPos {
		g.origins = append(g.origins, origin{g.b.ir.Function.InstructionLimit(), pos})
	}
	if g.debugScope.node != 0 && pos != source.NoPos {
		g.setLocation(pos)
	}
}

// locateStatement says that the code that follows comes from where a statement begins.
func (g *emitter) locateStatement(s ast.Stmt) {
	pos := s.Pos()
	if e, ok := s.(ast.Expr); ok {
		pos, _ = ast.Extent(e, g.Files)
	}
	g.locate(pos)
}

func (g *emitter) setLocation(pos source.Pos) {
	if g.counted.isPinned {
		return
	}
	g.counted.position = pos
	file, line, column := g.position(pos)
	scope := g.debugScope.node
	if file != g.debugScope.file {
		scope = g.module.Describe(ir.DILexicalBlockFile).Node(ir.FieldScope, scope).Node(ir.FieldFile, file).End()
	}
	g.b.ir.SetLocation(ir.Location{Line: uint32(line), Column: uint16(column), Scope: scope})
}

// describeFunction opens the scope of a function's body.
func (g *emitter) describeFunction(s *symbol, o *ast.Object) {
	file, _, _ := g.position(o.Pos)
	_, bodyLine, _ := g.position(o.Body.Start)
	name, flags := o.Name, int64(ir.SubprogramDefinition)
	if o.Body.Block != nil {
		name = o.Symbol()
	}
	if s.Linkage == ir.Internal {
		flags |= ir.SubprogramLocal
	}
	if g.options.Optimize > 0 {
		flags |= ir.SubprogramOptimized
	}
	d := g.declaredAt(g.module.Describe(ir.DISubprogram).Text(ir.FieldName, name).Node(ir.FieldScope, file), o.Pos)
	if o.Symbol() != name {
		d.Text(ir.FieldLinkageName, o.Symbol())
	}
	if o.Body.Signature.Prototyped {
		d.Flags(ir.Prototyped)
	}
	if g.debugsVariables() {
		d.Node(ir.FieldType, g.describeSignature(o.Body.Signature))
	} else {
		d.Node(ir.FieldType, g.subroutineType())
	}
	d.Int(ir.FieldScopeLine, bodyLine).Int(ir.FieldSubprogramFlags, flags).Node(ir.FieldUnit, g.compileUnit)
	g.subprogram = d.Distinct()
	g.debugScope = debugScope{g.subprogram, file}
}

// isUnusedStatic reports whether o is a static variable, of a function that has code, that nothing needs storage for.
func (g *emitter) isUnusedStatic(s *symbol, o *ast.Object) bool {
	function := detailsOf(o).Function
	return !s.queued && o.Kind == ast.Variable && function != nil && function.Is(ast.Listed) &&
		g.bodyOf(function).queued && g.bodyOf(function).subprogram != 0
}

// describeLabel lets a debugger stop at a label, whose scope is the whole function.
func (g *emitter) describeLabel(s *ast.Label) {
	if !g.debugsVariables() || g.debugScope.node == 0 || s.Name == 0 {
		return
	}
	d := g.module.Describe(ir.DILabel).Node(ir.FieldScope, g.subprogram).Text(ir.FieldName, g.Names.Text(s.Name))
	h := g.helper("llvm.dbg.label", ir.Void, ir.MetadataType)
	g.b.Call(0, h.signature, g.addressOfSymbol(h.symbol), g.declaredAt(d, s.P).End().Value())
}

// openDebugScope opens a lexical block, if a compound statement declares anything.
func (g *emitter) openDebugScope(s *ast.Compound) {
	i := slices.IndexFunc(s.List, func(s ast.Stmt) bool { _, ok := s.(*ast.Declare); return ok })
	if i < 0 {
		return
	}
	file, line, column := g.position(s.List[i].Pos())
	block := g.module.Describe(ir.DILexicalBlock).Node(ir.FieldScope, g.debugScope.node).Node(ir.FieldFile, file)
	g.debugScope = debugScope{block.Int(ir.FieldLine, line).Int(ir.FieldColumn, column).Distinct(), file}
}

// describeParameters describes what a function receives, and what a block has captured.
func (g *emitter) describeParameters(block ir.Value) {
	const mostArguments = 1<<16 - 1
	g.locate(g.body.Start)
	conversions := g.body.Body
	for i, o := range g.body.Params[:min(len(g.body.Params), mostArguments)] {
		if converted := convertedFrom(o, conversions); converted != nil {
			o = converted
			conversions = conversions[2:]
		}
		if o.Name != "" {
			g.describeLocal(o, i+1)
		}
	}
	if g.body.Block == nil {
		return
	}
	for _, field := range g.literals[g.body.Block.Invoke].Fields {
		if o := field.Object; o.Name != "" {
			path := []uint64{ir.OpDeref, ir.OpPlusConst, uint64(field.Offset)}
			if o.Is(ast.Byref) {
				path = append(append(path, ir.OpDeref), g.pathThroughCell(o)...)
			}
			g.declareVariable(block, g.localVariable(o, 0), path)
		}
	}
	for _, capture := range g.body.Block.Captures {
		if capture.Constant {
			g.describeLocal(capture.Object, 0)
		}
	}
}

// convertedFrom returns the parameter of an old-style definition that a promoted argument is converted to, or nil.
// The body begins by declaring and initializing each of those.
func convertedFrom(argument *ast.Object, body []ast.Stmt) *ast.Object {
	if argument.Is(ast.Parameter) || len(body) == 0 {
		return nil
	}
	if s, ok := body[0].(*ast.Declare); ok && s.Object.Is(ast.Parameter) {
		return s.Object
	}
	return nil
}

// convertParameter gives such a parameter its value. That code has no location, so a debugger stops only after it.
func (g *emitter) convertParameter(o *ast.Object) {
	scope := g.debugScope
	g.debugScope = debugScope{}
	g.b.ir.SetLocation(ir.Location{})
	g.initializeVariable(o)
	g.debugScope = scope
	g.locate(g.body.Start)
}

// pathThroughCell leads a debugger from a __block cell to the variable, wherever that is by now.
func (g *emitter) pathThroughCell(o *ast.Object) []uint64 {
	c := g.cells[o]
	forwarding, variable := c.elements[cellForwardingIndex].offset, c.elements[c.variable].offset
	return []uint64{ir.OpPlusConst, uint64(forwarding), ir.OpDeref, ir.OpPlusConst, uint64(variable)}
}

func (g *emitter) localVariable(o *ast.Object, argument int) ir.Metadata {
	d := g.module.Describe(ir.DILocalVariable).Text(ir.FieldName, o.Name).Int(ir.FieldArgument, int64(argument))
	return g.declaredAt(d, o.Pos).Node(ir.FieldScope, g.debugScope.node).Node(ir.FieldType, g.debugType(o.Type)).End()
}

// boundVariable describes the variable that holds the length of a variable-length array.
func (g *emitter) boundVariable(o *ast.Object) ir.Metadata {
	d := g.module.Describe(ir.DILocalVariable).Text(ir.FieldName, "__vla_expr"+strconv.Itoa(int(o.Index)))
	return d.Node(ir.FieldScope, g.subprogram).Node(ir.FieldType, g.debugType(o.Type)).Flags(ir.Artificial).End()
}

// describeLocal describes an automatic variable, which is a parameter if argument is not 0.
func (g *emitter) describeLocal(o *ast.Object, argument int) {
	var path []uint64
	if o.Is(ast.Byref) {
		path = g.pathThroughCell(o)
	}
	g.declareVariable(g.storage(o), g.localVariable(o, argument), path)
}

func (g *emitter) declareVariable(address ir.Value, variable ir.Metadata, path []uint64) {
	h := g.helper("llvm.dbg.declare", ir.Void, ir.MetadataType, ir.MetadataType, ir.MetadataType)
	expression := g.module.DebugExpression(path...)
	g.b.Call(0, h.signature, g.addressOfSymbol(h.symbol), address, variable.Value(), expression.Value())
}

// describeUnit defines the node of the unit itself, and those of its variables and of the tags that have been used.
func (g *emitter) describeUnit(usedTags []*types.Tag) {
	m := g.module
	g.usedTags, g.subprogram = usedTags, 0
	var globals []ir.Metadata
	for i, o := range g.Globals {
		s := g.symbols[i]
		switch {
		case !g.debugsVariables() || s.object != o || o.Name == "":
		case s.IsVariable() && s.Init.Exists():
			node := g.describeGlobal(s, o)
			s.Attachments = []ir.Attachment{{Kind: ir.DebugAttachment, Node: node}}
			globals = append(globals, node)
		case g.isUnusedStatic(s, o):
			globals = append(globals, g.describeGlobal(s, o))
		}
	}
	emission := [...]int64{DebugLines: ir.LineTablesOnly, DebugFull: ir.FullDebug}[g.options.Debug]
	names := int64(ir.NoNameTable)
	switch tables := g.options.NameTables; {
	case tables == DwarfNameTables:
		names = ir.DefaultNameTable
	case tables == GNUNameTables, tables == UsualNameTables && g.options.DebugForm == DebugSplit:
		names = ir.GNUNameTable
	}
	if g.options.DebugForm == DebugUnwritten {
		emission = ir.NoDebug
	}
	file := g.fileNode(g.options.SourceName)
	d := m.Describe(ir.DICompileUnit).Int(ir.FieldLanguage, ir.LanguageC11).Node(ir.FieldFile, file)
	d.Text(ir.FieldProducer, g.options.Producer).Bool(ir.FieldIsOptimized, g.options.Optimize > 0)
	d.Int(ir.FieldRuntimeVersion, 0).Int(ir.FieldEmissionKind, emission).Int(ir.FieldNameTableKind, names)
	if g.options.DebugForm == DebugSplit {
		d.Bool(ir.FieldSplitDebugInlining, false)
	}
	d.Node(ir.FieldEnums, m.Tuple(g.defineTags()...)).Node(ir.FieldGlobals, m.Tuple(globals...))
	d.Define(g.compileUnit, true)
}

// defineTags defines the tags that have been used, and those that they use in turn. It returns the enumerations.
func (g *emitter) defineTags() (enumerations []ir.Metadata) {
	defined := map[*types.Tag]bool{}
	var enums []*types.Tag
	for i := 0; i < len(g.usedTags); i++ {
		switch tag := g.usedTags[i]; {
		case defined[tag]:
		case tag.Kind == types.EnumTag:
			defined[tag], enums = true, append(enums, tag)
			g.describeEnum(tag.Type).Define(g.tagNode(tag), true)
		default:
			defined[tag] = true
			g.describeRecord(tag.Type).Define(g.tagNode(tag), true)
		}
	}
	slices.SortFunc(enums, func(a, b *types.Tag) int { return cmp.Compare(a.Type.ID, b.Type.ID) })
	for _, tag := range enums {
		enumerations = append(enumerations, g.tagNode(tag))
	}
	return enumerations
}

// tagNode returns the node of a tag, which is defined at the end.
func (u *unit) tagNode(tag *types.Tag) ir.Metadata {
	known := &u.typeFacts[tag.Type.ID].tagNode
	if known.Load() == 0 {
		known.CompareAndSwap(0, uint32(u.module.Reserve()))
	}
	return ir.Metadata(known.Load())
}

func (g *emitter) describeGlobal(s *symbol, o *ast.Object) ir.Metadata {
	scope := g.compileUnit
	if o.Details != nil && o.Details.Function != nil && g.bodyOf(o.Details.Function).queued {
		scope = cmp.Or(g.bodyOf(o.Details.Function).subprogram, scope)
	}
	d := g.module.Describe(ir.DIGlobalVariable).Text(ir.FieldName, o.Name).Node(ir.FieldScope, scope)
	g.declaredAt(d, o.Pos)
	if o.Linkage != ast.NoLinkage && o.Symbol() != o.Name {
		d.Text(ir.FieldLinkageName, o.Symbol())
	}
	d.Node(ir.FieldType, g.debugType(o.Type))
	d.Bool(ir.FieldIsLocal, s.Linkage == ir.Internal).Bool(ir.FieldIsDefinition, true)
	both := g.module.Describe(ir.DIGlobalVariableExpression).Node(ir.FieldVariable, d.Distinct())
	return both.Node(ir.FieldExpression, g.module.DebugExpression()).End()
}
