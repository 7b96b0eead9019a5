package codegen

import (
	"slices"
	"strconv"
	"strings"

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

var compileUnit = nodeNumber(singleNode, 0)

// debugScope is the function or lexical block that code is in.
type debugScope struct{ node, file ir.Metadata }

func (u *unit) debugsVariables() bool { return u.options.Debug == DebugFull }

// numberFiles numbers every file name, so that workers need only read the table.
func (u *unit) numberFiles() {
	u.fileIndex = map[string]int32{}
	for _, name := range append([]string{u.options.SourceName, ""}, u.Files.Names()...) {
		if _, known := u.fileIndex[name]; !known {
			u.fileIndex[name] = int32(len(u.fileNames))
			u.fileNames = append(u.fileNames, name)
		}
	}
}

func (u *unit) position(pos source.Pos) (file ir.Metadata, line, column int64) {
	const greatestColumn = 1<<16 - 1
	p := u.Files.Position(pos)
	if !p.IsValid() {
		return nodeNumber(fileNode, 0), 0, 0
	}
	return nodeNumber(fileNode, u.fileIndex[p.Filename]), int64(p.Line), int64(min(p.Column, greatestColumn))
}

// declaredAt adds the fields that say where something is declared.
func (u *unit) declaredAt(f *ir.Fields, pos source.Pos) *ir.Fields {
	file, line, _ := u.position(pos)
	return f.Node("file", file.Ref()).Int("line", line)
}

// locate says where the code that follows comes from.
func (g *emitter) locate(pos source.Pos) {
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
	file, line, column := g.position(pos)
	if file == g.debugScope.file {
		file = 0
	}
	g.b.SetLocation(ir.Location{Line: int32(line), Column: int32(column), Scope: g.debugScope.node, File: file})
}

// describeFunction opens the scope of a function's body.
func (g *emitter) describeFunction(s *symbol, o *ast.Object) {
	file, _, _ := g.position(o.Pos)
	_, bodyLine, _ := g.position(o.Body.Start)
	name, kind, flags := o.Name, ir.Describe("DISubroutineType").Node("types", ir.Tuple()).End(), "DISPFlagDefinition"
	if o.Body.Block != nil {
		name = o.Symbol()
	}
	if g.debugsVariables() {
		kind = g.describeSignature(o.Body.Signature)
	}
	if s.Linkage == ir.Internal {
		flags += " | DISPFlagLocalToUnit"
	}
	if g.options.Optimize > 0 {
		flags += " | DISPFlagOptimized"
	}
	f := g.declaredAt(ir.Describe("DISubprogram").Text("name", name).Node("scope", file.Ref()), o.Pos)
	if o.Symbol() != name {
		f.Text("linkageName", o.Symbol())
	}
	if o.Body.Signature.Prototyped {
		f.Word("flags", "DIFlagPrototyped")
	}
	f.Node("type", kind).Int("scopeLine", bodyLine).Word("spFlags", flags).Node("unit", compileUnit.Ref())
	g.debugScope = debugScope{nodeNumber(globalNode, o.Index), file}
	g.subprogram = g.debugScope.node
	g.b.Subprogram, g.b.Nodes = g.subprogram, append(g.b.Nodes, ir.Definition{Number: g.subprogram, Node: f.End(), Distinct: true})
}

// openDebugScope opens a lexical block, if a compound statement declares anything.
func (g *emitter) openDebugScope(s *ast.Compound) {
	i := slices.IndexFunc(s.List, func(s ast.Stmt) bool { _, ok := s.(*ast.Declare); return ok })
	if i < 0 {
		return
	}
	file, line, column := g.position(s.List[i].Pos())
	block := ir.Describe("DILexicalBlock").Node("scope", g.debugScope.node.Ref()).Node("file", file.Ref()).Int("line", line).Int("column", column)
	g.debugScope = debugScope{nodeNumber(scopeNode, s.Index), file}
	g.b.Nodes = append(g.b.Nodes, ir.Definition{Number: g.debugScope.node, Node: block.End(), Distinct: true})
}

// describeParameters describes what a function receives, and what a block has captured.
func (g *emitter) describeParameters(block ir.Value) {
	g.locate(g.body.Start)
	for i, o := range g.body.Params {
		if o.Name != "" {
			g.describeLocal(o, i+1)
		}
	}
	if g.body.Block == nil {
		return
	}
	for _, field := range g.layoutOf(g.body.Block).fields {
		if o := field.object; o.Name != "" {
			path := []string{"DW_OP_deref", plusBytes(field.offset)}
			if o.Is(ast.Byref) {
				path = append(append(path, "DW_OP_deref"), g.pathThroughCell(o)...)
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

func plusBytes(offset int64) string { return "DW_OP_plus_uconst, " + strconv.FormatInt(offset, 10) }

// pathThroughCell leads a debugger from a __block cell to the variable, wherever that is by now.
func (g *emitter) pathThroughCell(o *ast.Object) []string {
	cell := g.cellOf(o)
	return []string{plusBytes(cell.forwarding), "DW_OP_deref", plusBytes(cell.variable)}
}

func (g *emitter) localVariable(o *ast.Object, argument int) ir.Node {
	f := ir.Describe("DILocalVariable").Text("name", o.Name).Int("arg", int64(argument)).Node("scope", g.debugScope.node.Ref())
	return g.declaredAt(f, o.Pos).Node("type", g.debugType(o.Type)).End()
}

// boundVariable describes the variable that holds the length of a variable-length array.
func (g *emitter) boundVariable(o *ast.Object) ir.Node {
	return ir.Describe("DILocalVariable").Text("name", "__vla_expr"+strconv.Itoa(int(o.Index))).
		Node("scope", g.subprogram.Ref()).Node("type", g.debugType(o.Type)).Word("flags", "DIFlagArtificial").End()
}

// describeLocal describes an automatic variable, which is a parameter if argument is not 0.
func (g *emitter) describeLocal(o *ast.Object, argument int) {
	var path []string
	if o.Is(ast.Byref) {
		path = g.pathThroughCell(o)
	}
	g.declareVariable(g.storage(o), g.localVariable(o, argument), path)
}

func (g *emitter) declareVariable(address ir.Value, variable ir.Node, path []string) {
	expression := ir.Node("!DIExpression(" + strings.Join(path, ", ") + ")")
	h := g.helper("llvm.dbg.declare", ir.Void, ir.MetadataType, ir.MetadataType, ir.MetadataType)
	g.b.Call(0, h.signature, g.addressOfSymbol(h.symbol), address, g.b.Constant(ir.MetadataType, variable), g.b.Constant(ir.MetadataType, expression))
}

// debugNodes returns the nodes of the unit itself, its files and its variables, and of all the types used.
func (g *emitter) debugNodes(used []typeUse) []ir.Definition {
	g.batch, g.subprogram = &batch{types: used}, 0
	var list []ir.Definition
	var globals []ir.Node
	for i, o := range g.Globals {
		if s := g.symbols[i]; s.object == o && s.Debug != 0 {
			list, globals = append(list, ir.Definition{Number: s.Debug, Node: g.describeGlobal(s, o)}), append(globals, s.Debug.Ref())
		}
	}
	typeNodes, enums := g.typeNodes(g.batch.types)
	rewrite := g.options.RewritePath
	for i, name := range g.fileNames {
		file := `!DIFile(filename: ` + string(ir.Text(rewrite(name))[1:]) + `, directory: ` + string(ir.Text(rewrite(g.options.Directory))[1:]) + `)`
		list = append(list, ir.Definition{Number: nodeNumber(fileNode, int32(i)), Node: ir.Node(file)})
	}
	unit := ir.Describe("DICompileUnit").Word("language", "DW_LANG_C11").Node("file", nodeNumber(fileNode, 0).Ref()).
		Text("producer", g.options.Producer).Word("isOptimized", strconv.FormatBool(g.options.Optimize > 0)).
		Word("emissionKind", [...]string{DebugLines: "LineTablesOnly", DebugFull: "FullDebug"}[g.options.Debug]).
		Node("enums", ir.Tuple(enums...)).Node("globals", ir.Tuple(globals...)).Word("nameTableKind", "None")
	return append(append(list, typeNodes...), ir.Definition{Number: compileUnit, Node: unit.End(), Distinct: true})
}

func (g *emitter) describeGlobal(s *symbol, o *ast.Object) ir.Node {
	scope := compileUnit
	if o.Details != nil && o.Details.Function != nil && g.bodyOf(o.Details.Function).hasBody {
		scope = nodeNumber(globalNode, o.Details.Function.Index)
	}
	f := g.declaredAt(ir.Describe("DIGlobalVariable").Text("name", o.Name).Node("scope", scope.Ref()), o.Pos)
	if o.Linkage != ast.NoLinkage && o.Symbol() != o.Name {
		f.Text("linkageName", o.Symbol())
	}
	f.Node("type", g.debugType(o.Type)).Word("isLocal", strconv.FormatBool(s.Linkage == ir.Internal)).Word("isDefinition", "true")
	return ir.Describe("DIGlobalVariableExpression").Node("var", f.End()).Word("expr", "!DIExpression()").End()
}

// debugType returns a reference to a type's description. One with a run-time size is written out, since it is local to its function.
func (g *emitter) debugType(t *types.Type) ir.Node {
	switch {
	case t.Kind == types.Void && t.Qualifiers == 0 && t.Typedef == nil:
		return ""
	case t.Modified && g.subprogram != 0:
		return g.describeType(t)
	}
	return g.nodeOfType(typeNode, t).Ref()
}
