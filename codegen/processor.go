package codegen

// A function may use only what its processor has. As in clang, only live code is
// held to that: a header may be full of helpers for processors that a file never asks for.

import (
	"fmt"

	"minicc/ast"
	"minicc/source"
	"minicc/target"
)

// enabled returns the features of the function being lowered.
func (g *emitter) enabled() target.FeatureSet { return g.owner.object.Processor(g.target).Enabled }

// requireFeatures refuses a use of what the processor lacks. Its kind and name are for the message.
func (g *emitter) requireFeatures(needed target.FeatureSet, kind, name string, pos source.Pos) {
	if missing := needed &^ g.enabled(); missing != 0 {
		g.refuseFeature(g.target.FeatureName(missing), kind, name, pos)
	}
}

func (g *emitter) refuseFeature(feature, kind, name string, pos source.Pos) {
	const format = "%s '%s' requires target feature '%s', but '%s' is compiled without it"
	g.refuse(fmt.Sprintf(format, kind, name, feature, g.owner.object.Name), pos)
}

// checkInlining refuses a call that would put one processor's instructions into the code for another.
func (g *emitter) checkInlining(function *ast.Object, pos source.Pos) {
	if function == nil || !function.Is(ast.AlwaysInline) {
		return
	}
	const kind = "always_inline function"
	needed := function.Processor(g.target)
	g.requireFeatures(needed.Enabled, kind, function.Name, pos)
	if missing := g.target.MissingExtension(g.owner.object.Processor(g.target), needed); missing != "" {
		g.refuseFeature(missing, kind, function.Name, pos)
	}
}
