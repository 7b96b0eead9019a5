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
	"strings"
	"sync"
	"sync/atomic"

	"minicc/ast"
	"minicc/ir"
	"minicc/source"
	"minicc/target"
	"minicc/types"
)

// unit is what all emitters share. While they run, only the tables that are filled on demand change.
type unit struct {
	*ast.Unit
	options Options
	target  *target.Target
	module  *ir.Module
	words   [wordCount]ir.Name

	symbols   []*symbol // by ast.Object.Index
	namedLock sync.Mutex
	named     map[string]*symbol

	conventions  []atomic.Pointer[convention] // by types.Signature.ID
	memoryTypes  []atomic.Uint32              // an ir.Type, by types.Type.ID
	records      map[*types.Tag]*record
	recordsNamed sync.Once

	literals    map[*ast.Object]*literal // by the block's function
	cells       map[*ast.Object]*cell    // by the __block variable
	generic     structure                // the start of every block literal
	genericMade sync.Once

	compileUnit ir.Metadata
	tagNodes    ir.NodeRange // by types.Type.ID

	wrapFlags, offsetFlags        ir.Flags
	strictAliasing, hasOldBackend bool
	lacksFloats                   bool        // the command line has turned off their registers
	counts                        bool        // lines, for gcov
	inspects                      bool        // each scalar: for an old back end, checks or coverage
	hasStrictFloat                bool        // in any function
	newSink                       func() Sink // if functions go to one, instead of being printed
	keepsBodies                   bool        // in the module, instead of printing them
}

// Write writes the IR of a unit, without ever holding more than a few bodies but as text.
// The text is the same for any number of workers.
func Write(ctx context.Context, w io.Writer, tree *ast.Unit, options Options) error {
	u := newUnit(tree, options)
	fragments, err := u.lower(ctx)
	if err != nil {
		return err
	}
	if options.LocatesSites && len(tree.Sites) > 0 {
		// clang takes a site's number for an offset in the text, so each has a line of its own.
		if _, err := io.WriteString(w, strings.Repeat("\n", len(tree.Sites))); err != nil {
			return err
		}
	}
	_, err = u.module.WriteWith(w, fragments...)
	return err
}

// Build returns the module whose text Write writes.
func Build(ctx context.Context, tree *ast.Unit, options Options) (*ir.Module, error) {
	u := newUnit(tree, options)
	u.keepsBodies = true
	if _, err := u.lower(ctx); err != nil {
		return nil, err
	}
	for _, tag := range u.Records {
		if tag.Pos != source.NoPos {
			u.memoryType(tag.Type) // a client can look up what the C defines, even if no code uses it
		}
	}
	return u.module, nil
}

// lower fills the module, and returns the text of the functions whose bodies it does not keep.
func (u *unit) lower(ctx context.Context) ([]ir.Fragment, error) {
	g := newEmitter(u)
	roots := u.declareSymbols()
	g.describeBlocks()
	all, err := lowerAll(ctx, g, roots, cmp.Or(u.options.Workers, runtime.GOMAXPROCS(0)))
	if err != nil {
		return nil, err
	}
	u.module.Add(append(all.globals, u.specialVariables()...)...)
	if u.options.Debug != DebugNone {
		g.describeUnit(all.usedTags)
	}
	if u.counts {
		u.nameCoverageFiles()
	}
	return all.fragments, nil
}

func newUnit(tree *ast.Unit, options Options) *unit {
	if options.Coverage != (Coverage{}) && options.Debug == DebugNone {
		options.Debug, options.DebugForm = DebugLines, DebugUnwritten // gcov's lines are the debugger's
	}
	t := tree.Types.Target
	m := &ir.Module{
		SourceName: options.SourceName,
		Producer:   options.Producer,
		Triple:     t.Triple,
		DataLayout: t.DataLayout,
		Flags:      options.moduleFlags(tree.Types.WideChar.Size, t),
	}
	u := &unit{
		Unit:           tree,
		options:        options,
		target:         t,
		module:         m,
		named:          make(map[string]*symbol, len(tree.Globals)),
		conventions:    make([]atomic.Pointer[convention], tree.Types.Signatures),
		memoryTypes:    make([]atomic.Uint32, tree.Types.Count),
		hasOldBackend:  options.BackendVersion != 0 && options.BackendVersion < 19,
		strictAliasing: options.Optimize > 0 && !options.NoStrictAliasing,
	}
	u.counts = options.Coverage != Coverage{}
	u.lacksFloats = t.RequiredButOff(t.Enabled) != ""
	u.inspects = u.hasOldBackend || u.lacksFloats || tree.Checks != nil || u.counts
	u.makeNames()
	m.Assembly = u.fileAssembly()
	if options.CommandLine != "" {
		m.AddNamedMetadata("llvm.commandline", m.Tuple(m.MetadataString(options.CommandLine)))
	}
	if options.Debug != DebugNone {
		u.compileUnit = m.Reserve()
		u.tagNodes = m.ReserveNodes(int(tree.Types.Count))
		m.CompileUnits = []ir.Metadata{u.compileUnit}
	}
	if options.RewritePath == nil {
		u.options.RewritePath = func(path string) string { return path }
	}
	if !options.Wrapv {
		u.wrapFlags, u.offsetFlags = ir.NoSignedWrap, ir.InBounds
	}
	return u
}
