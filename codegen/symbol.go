package codegen

import (
	"cmp"
	"slices"
	"strconv"

	"minicc/ast"
	"minicc/ir"
	"minicc/types"
)

// symbol is a global of the module: an object of the program, or something that codegen makes up.
type symbol struct {
	ir.Global
	object  *ast.Object
	define  func(*emitter, *symbol) // for one that is made up and is more than a declaration
	queued  bool
	hasBody bool

	// inlineCopy is an internal copy of an inline-only function that must be
	// inlined. Calls go to it, and the address is still that of the real function.
	inlineCopy *symbol
}

// declareSymbols gives each global of the program a symbol, and returns those that must be emitted.
func (u *unit) declareSymbols() (roots []*symbol) {
	storage := make([]symbol, len(u.Globals))
	u.symbols = make([]*symbol, len(u.Globals))
	for i, o := range u.Globals {
		s, name := &storage[i], o.Symbol()
		if name == "" {
			name = ".str." + strconv.Itoa(i)
			if !o.Is(ast.Literal) {
				name = ".compoundliteral." + strconv.Itoa(i)
			}
		} else if shared := u.named[name]; shared != nil {
			s = shared // several objects can name one symbol, through asm labels and builtins
		} else {
			u.named[name] = s
		}
		if s.object == nil {
			s.SetName(name)
		}
		if s.object == nil || authority(o) > authority(s.object) {
			s.object = o
		}
		u.symbols[i] = s
		if o.Is(ast.InlineOnly) && o.Is(ast.AlwaysInline) {
			s.inlineCopy = &symbol{object: o}
			s.inlineCopy.SetName(name + ".inline")
		}
		if isDefinition(o) && (o.Linkage == ast.External || o.Is(ast.Used|ast.Constructor|ast.Destructor) || o.Details != nil && o.Details.Alias != nil) {
			roots = append(roots, s)
		}
	}
	return roots
}

func isDefinition(o *ast.Object) bool { return o.Is(ast.Defined) && !o.Is(ast.InlineOnly) }

// authority ranks the objects that name one symbol. The highest describes it.
func authority(o *ast.Object) int {
	switch {
	case isDefinition(o):
		return 3
	case o.Body != nil:
		return 2
	case o.Is(ast.WeakRef):
		return 0
	}
	return 1
}

// madeUp returns the symbol with a name. If there is none, define will complete the new one when its turn comes.
func (g *emitter) madeUp(name string, define func(*emitter, *symbol)) *symbol {
	g.namedLock.Lock()
	defer g.namedLock.Unlock()
	s := g.named[name]
	if s == nil {
		s = &symbol{define: define}
		s.SetName(name)
		g.named[name] = s
	}
	return s
}

// mention records that the output refers to s.
func (g *emitter) mention(s *symbol) *ir.Global {
	g.batch.used = append(g.batch.used, s)
	return &s.Global
}

// addressOfSymbol returns s as an operand. Dead code does not keep a symbol alive.
func (g *emitter) addressOfSymbol(s *symbol) ir.Value {
	if !g.b.Reachable() {
		return ir.Undef(ir.Ptr)
	}
	return g.b.Address(g.mention(s))
}

// bodyOf returns the symbol that holds a function's body.
func (u *unit) bodyOf(function *ast.Object) *symbol {
	s := u.symbols[function.Index]
	if s.inlineCopy != nil && s.inlineCopy.object == function {
		return s.inlineCopy
	}
	return s
}

// privateConstant returns a read-only global that belongs to the symbol being lowered.
func (g *emitter) privateConstant(value func(*emitter) ir.Constant, align int64) *symbol {
	g.constants++
	s := &symbol{define: func(g *emitter, s *symbol) {
		s.Linkage, s.UnnamedAddr, s.Constant, s.Align, s.Init = ir.Private, true, true, align, value(g)
		g.declare(s)
	}}
	s.SetName("__const." + g.owner.Name() + "." + strconv.Itoa(g.constants))
	return s
}

// declare has a symbol printed that has no function body.
func (g *emitter) declare(s *symbol) {
	if g.target.ABI != "" && s.Signature != nil && s.Aliasee == nil {
		s.Attributes = append(s.Attributes, g.groups[1]) // with -flto, LLVM checks even a declaration's processor against the ABI
	}
	g.batch.globals = append(g.batch.globals, &s.Global)
}

// lower emits a batch of symbols.
func (g *emitter) lower(b *batch) {
	g.batch, g.printer.Buffer = b, b.text
	for _, s := range b.symbols {
		g.owner, g.constants = s, 0
		if s.define != nil {
			s.define(g, s)
		} else {
			g.lowerObject(s, s.object)
		}
	}
	b.text = g.printer.Buffer
}

func (g *emitter) lowerObject(s *symbol, o *ast.Object) {
	var details ast.Details
	if o.Details != nil {
		details = *o.Details
	}
	g.setLinkage(s, o, &details)
	if o.Kind == ast.Func {
		s.Signature = g.signatureOf(o)
	} else {
		s.Type = g.memoryType(o.Type)
	}
	switch {
	case details.Alias != nil:
		s.Aliasee, s.IsIFunc = g.mention(g.symbols[details.Alias.Index]), o.Is(ast.Indirect)
		s.DSOLocal = s.DSOLocal && !s.IsIFunc
	case o.Kind == ast.Func:
		if g.lowerFunction(s, o, &details) {
			return
		}
	default:
		g.lowerVariable(s, o, &details)
	}
	g.declare(s)
}

func (g *emitter) setLinkage(s *symbol, o *ast.Object, details *ast.Details) {
	defined := isDefinition(o)
	switch {
	case o.Is(ast.Literal):
		s.Linkage = ir.Private
	case defined && o.Linkage != ast.External, s != g.symbols[o.Index]:
		s.Linkage = ir.Internal
	case o.Is(ast.Weak) && defined:
		s.Linkage = ir.Weak
	case o.Is(ast.Weak):
		s.Linkage = ir.ExternWeak
	case o.Is(ast.Tentative) && (g.options.Common || o.Is(ast.Common)) && !o.Is(ast.NoCommon) && o.Storage == ast.Static && details.Section == "":
		s.Linkage = ir.Common
	}
	if o.Storage == ast.Thread {
		model := cmp.Or(details.TLSModel, g.options.TLSModel)
		s.ThreadLocal = ir.GeneralDynamic + ir.ThreadLocal(slices.Index([]string{"local-dynamic", "initial-exec", "local-exec"}, model)+1)
	}
	if s.Linkage == ir.Internal || s.Linkage == ir.Private {
		return
	}
	switch details.Visibility {
	case "hidden", "internal":
		s.Visibility = ir.Hidden
	case "protected":
		s.Visibility = ir.Protected
	default:
		inExecutable := g.options.PIC == 0 || g.options.PIE > 0
		s.DSOLocal = defined && inExecutable || g.options.PIC == 0 && o.Storage != ast.Thread && s.Linkage == ir.External
	}
}

func (g *emitter) lowerVariable(s *symbol, o *ast.Object, details *ast.Details) {
	s.Align, s.Section, s.UnnamedAddr = o.Align(), details.Section, o.Is(ast.Literal)
	s.Constant = o.Is(ast.Literal) || o.Type.IsConst() && s.Linkage != ir.Common
	switch {
	case !o.Is(ast.Defined):
		return
	case o.Init == nil:
		s.Init = &ir.Zeros{Type: s.Type}
	default:
		s.Init = g.staticData(o.Init, o.Type.Size)
	}
	if !o.Is(ast.Literal) {
		s.Align = g.storageAlign(o)
	}
	if g.debugsVariables() && o.Name != "" {
		s.Debug = nodeNumber(globalNode, o.Index)
	}
}

// storageAlign returns the alignment that a variable is given, which can be more than its users may assume.
func (u *unit) storageAlign(o *ast.Object) int64 {
	large := u.target.LargeArrayAlign
	if t := o.Type; t.Kind == types.Array && (t.Size >= large || t.Variable) && (o.Details == nil || o.Details.Align == 0) {
		return max(t.Align, large)
	}
	return o.Align()
}

// specialVariables returns the lists through which LLVM learns of constructors, destructors and symbols to keep.
func (u *unit) specialVariables() (variables []*ir.Global) {
	var constructors, destructors, used, retained []ir.Constant
	for i, o := range u.Globals {
		if !isDefinition(o) || !o.Is(ast.Constructor|ast.Destructor|ast.Used|ast.Retain) || !u.symbols[i].queued {
			continue
		}
		address := &ir.GlobalAddress{Type: ir.Ptr, Global: &u.symbols[i].Global}
		entry := func(priority int64) ir.Constant {
			return &ir.Record{Natural: true, Fields: []ir.Constant{&ir.Number{Type: ir.I32, Low: uint64(priority)}, address, &ir.Zeros{Type: ir.Ptr}}}
		}
		if o.Is(ast.Constructor) && o.Kind == ast.Func {
			constructors = append(constructors, entry(o.Details.ConstructorPriority))
		}
		if o.Is(ast.Destructor) && o.Kind == ast.Func {
			destructors = append(destructors, entry(o.Details.DestructorPriority))
		}
		if o.Is(ast.Retain) {
			retained = append(retained, address)
		} else if o.Is(ast.Used) {
			used = append(used, address)
		}
	}
	add := func(name, section string, entries []ir.Constant) {
		if len(entries) > 0 {
			variable := &ir.Global{Linkage: ir.Appending, Section: section, Init: &ir.List{Elems: entries}}
			variable.SetName(name)
			variables = append(variables, variable)
		}
	}
	add("llvm.global_ctors", "", constructors)
	add("llvm.global_dtors", "", destructors)
	add("llvm.used", "llvm.metadata", retained)
	add("llvm.compiler.used", "llvm.metadata", used)
	return variables
}
