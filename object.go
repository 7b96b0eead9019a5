package minicc

import (
	"context"
	"errors"
	"io"
	"slices"

	"minicc/ast"
	"minicc/codegen"
	"minicc/internal/native"
	"minicc/internal/native/code"
	"minicc/ir"
	"minicc/source"
)

// ObjectOptions are the choices about an object file that a module does not record.
type ObjectOptions = code.Options

// Obstacle is the error for sound code that only LLVM can make an object of, such as assembly.
type Obstacle struct {
	What     string          // a noun phrase
	Position source.Position // not valid if no place is known
}

func (o *Obstacle) Error() string { return o.What + " needs LLVM as the back end" }

// WriteObject writes source to w as an ELF object for x86-64 or AArch64, which is not optimised.
// It writes nothing if source has an error, or if the error is an [*Obstacle].
func WriteObject(ctx context.Context, w io.Writer, source Source, options *Options) (Result, error) {
	var object objectMaker
	write := func(c *compilation, tree *ast.Unit, _ *codegen.Generator, _ *ir.Module, err error) error {
		if err == nil {
			err = object.unit.Write(ctx, cancellable{ctx, w}, c.options.Object)
		}
		return c.locateObstacle(tree, err)
	}
	return produce(ctx, source, options, product{object.begin, write})
}

// WriteModuleObject is WriteObject for a module that passes [ir.Module.Verify]. The module's text stays as it is.
func WriteModuleObject(ctx context.Context, w io.Writer, module *ir.Module, options ObjectOptions) error {
	err := native.WriteModule(ctx, cancellable{ctx, w}, module, options)
	obstacle, found := errors.AsType[*code.Obstacle](err)
	if !found {
		return err
	}
	if obstacle.Global == nil {
		return &Obstacle{What: obstacle.What}
	}
	what := obstacle.What + " in '" + obstacle.Global.Name() + "'"
	return &Obstacle{What: what, Position: positionOf(module, obstacle.Instruction)}
}

// positionOf returns the place that debug information gives an instruction, if any.
func positionOf(module *ir.Module, in ir.Instruction) source.Position {
	if in.Index() == 0 {
		return source.Position{}
	}
	location, found := in.Location()
	if !found {
		return source.Position{}
	}
	file := module.MetadataRef(location.Scope).Node(ir.FieldFile).Node(ir.FieldFilename).AsString()
	return source.Position{Filename: file, Line: int(location.Line), Column: int(location.Column)}
}

// An objectMaker joins a generator to the native back end.
type objectMaker struct{ unit *native.Unit }

func (o *objectMaker) begin(tree *ast.Unit, options CodeOptions) *codegen.Generator {
	return codegen.ForSink(tree, options, func(m *ir.Module) (_ func() codegen.Sink, err error) {
		if options.Optimize > 0 {
			return nil, &code.Obstacle{What: "optimising"}
		}
		// The IR cannot tell this from having no wish.
		if options.NameTables == codegen.DwarfNameTables && options.Debug != codegen.DebugNone {
			return nil, &code.Obstacle{What: "-gpubnames"}
		}
		o.unit, err = native.NewUnit(m)
		return o.newSink, err
	})
}

func (o *objectMaker) newSink() codegen.Sink {
	worker := o.unit.NewWorker()
	return func(f *ir.Function) (ir.Instruction, error) {
		if obstacle := worker.Add(f); obstacle != nil {
			return obstacle.Instruction, obstacle
		}
		return ir.Instruction{}, nil
	}
}

// locateObstacle gives the back end's obstacle its place in the C. It returns any other error as it is.
func (c *compilation) locateObstacle(tree *ast.Unit, err error) error {
	obstacle, found := errors.AsType[*code.Obstacle](err)
	if !found {
		return err
	}
	pos := source.NoPos
	if refusal, found := errors.AsType[*codegen.Refusal](err); found {
		pos = refusal.Pos
	} else if obstacle.Global != nil {
		isIt := func(o *ast.Object) bool { return o.Symbol() == obstacle.Global.Name() }
		if i := slices.IndexFunc(tree.Globals, isIt); i >= 0 {
			pos = tree.Globals[i].Pos
		}
	} else if len(tree.Assembly) > 0 {
		pos = tree.Assembly[0].P
	}
	return &Obstacle{obstacle.What, c.files.Position(pos)}
}
