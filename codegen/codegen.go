// Package codegen lowers a checked translation unit to LLVM IR.
//
// It starts from the symbols that other units can see, and lowers anything else
// only once live code has referred to it. An expression is emitted by the kind
// of its value: a scalar yields an ir.Value, a complex number two, an lvalue a
// place, and an aggregate is built into a place that its user supplies.
//
// Sema has rejected all that is wrong, so nothing here reports an error.
package codegen

import (
	"cmp"
	"context"
	"io"
	"runtime"
	"sync"

	"minicc/ast"
	"minicc/ir"
	"minicc/target"
)

// unit is what all emitters share. Only the table of named symbols changes while they run.
type unit struct {
	*ast.Unit
	options Options
	target  *target.Target
	module  *ir.Module

	symbols   []*symbol // by ast.Object.Index
	namedLock sync.Mutex
	named     map[string]*symbol

	fileNames []string
	fileIndex map[string]int32

	wrapFlags, offsetFlags, floatFlags ir.Flags
	strictAliasing, hasOldBackend      bool
	keepsBodies                        bool     // in the module, instead of printing them
	groups                             []string // the attribute groups of a function definition; the second names the processor
}

// Write writes the IR of a unit while it is being made. The text is the same for any number of workers.
func Write(w io.Writer, tree *ast.Unit, options Options) error {
	u := newUnit(tree, options)
	out := &ir.Printer{Module: u.module, Out: w}
	out.Header()
	if err := u.lower(out.Verbatim); err != nil {
		return err
	}
	return out.Finish()
}

// Build returns the module whose text Write writes.
func Build(ctx context.Context, tree *ast.Unit, options Options) (*ir.Module, error) {
	u := newUnit(tree, options)
	u.keepsBodies = true
	if err := u.lower(func([]byte) error { return ctx.Err() }); err != nil {
		return nil, err
	}
	u.describeRecords()
	return u.module, nil
}

// lower hands write the text of each batch of functions, and adds all else to the module.
func (u *unit) lower(write func([]byte) error) error {
	all, err := lowerAll(u, u.declareSymbols(), write, cmp.Or(u.options.Workers, runtime.GOMAXPROCS(0)))
	if err != nil {
		return err
	}
	u.module.Add(append(all.globals, u.specialVariables()...)...)
	if g := (&emitter{unit: u}); u.options.Debug != DebugNone {
		u.module.Nodes = g.debugNodes(all.types)
	} else if len(all.types) > 0 {
		u.module.Nodes, _ = g.typeNodes(all.types)
	}
	return nil
}

func newUnit(tree *ast.Unit, options Options) *unit {
	t := tree.Types.Target
	u := &unit{Unit: tree, options: options, target: t, named: make(map[string]*symbol, len(tree.Globals))}
	m := new(ir.Module)
	u.module = m
	m.SourceName, m.Producer, m.Triple, m.DataLayout, m.Assembly = options.SourceName, options.Producer, t.Triple, t.DataLayout, u.fileAssembly()
	m.Flags = options.moduleFlags(tree.Types.WideChar.Size, t)
	for _, group := range [...][]string{options.definitionAttributes(t), u.processorAttributes(t.CPU, t.Features)} {
		u.groups, m.AttributeGroups = append(u.groups, ir.Group(len(u.groups))), append(m.AttributeGroups, group)
	}
	if options.Debug != DebugNone {
		m.CompileUnits = []ir.Metadata{compileUnit}
		u.numberFiles()
	}
	if options.RewritePath == nil {
		u.options.RewritePath = func(path string) string { return path }
	}
	u.hasOldBackend = options.BackendVersion != 0 && options.BackendVersion < 16
	u.strictAliasing = options.Optimize > 0 && !options.NoStrictAliasing
	if !options.Wrapv {
		u.wrapFlags, u.offsetFlags = ir.NoSignedWrap, ir.InBounds
	}
	if options.FastMath {
		u.floatFlags = ir.Fast
	} else if options.FPContract == ContractFast {
		u.floatFlags = ir.Contract
	}
	return u
}

func (u *unit) processorAttributes(cpu, features string) []string {
	return []string{ir.StringAttribute("target-cpu", cpu), ir.StringAttribute("target-features", features), ir.StringAttribute("tune-cpu", cmp.Or(u.target.TuneCPU, cpu))}
}
