package codegen

import (
	"cmp"
	"slices"

	"minicc/ast"
	"minicc/ir"
	"minicc/types"
)

// This file gives functions and static objects their IR globals: linkage, storage, and the lists that LLVM reads.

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
