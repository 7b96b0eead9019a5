package sema

// This file lets a program choose its code by the processor that it runs on:
// by hand with __builtin_cpu_supports, or through the target_clones attribute.

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"minicc/ast"
	"minicc/diag"
	"minicc/internal/builtins"
	"minicc/source"
	"minicc/target"
	"minicc/token"
	"minicc/types"
)

func (c *Checker) initializeProbes(pos source.Pos) ast.Expr {
	return c.convert(c.callLibrary("__cpu_indicator_init", builtins.Function(builtins.Int), nil, pos), c.types.Void)
}

// askProcessor checks __builtin_cpu_supports and __builtin_cpu_is.
func (c *Checker) askProcessor(b *builtins.Call) ast.Expr {
	name, ok := c.evaluator().Text(b.Args[0])
	if !ok {
		return c.errorf(b.Args[0].Pos(), "the argument of __builtin_%s must be a string literal", b.Name)
	}
	probes := c.Target.Supports(string(name))
	if b.Kind == builtins.CPUIs {
		probes = c.Target.Is(string(name))
	}
	switch {
	case probes != nil:
		return c.convert(c.probe(probes, b.Pos), b.Result.In(c.types))
	case b.Kind == builtins.CPUIs:
		return c.errorf(b.Args[0].Pos(), "unknown processor '%s' in __builtin_cpu_is", name)
	}
	c.Diag.Warnf(diag.IgnoredAttributes, b.Args[0].Pos(), "unknown feature '%s' is taken to be absent", name)
	return c.integer(b.Result.In(c.types), b.Pos, 0)
}

// probe returns whether the running processor passes all of some tests.
func (c *Checker) probe(probes []target.Probe, pos source.Pos) (all ast.Expr) {
	number := func(n uint64) ast.Expr { return c.integer(c.types.Size, pos, int64(n)) }
	for _, p := range probes {
		var word ast.Expr
		if index := number(uint64(p.Index)); p.Array == "" {
			word = c.callLibrary("getauxval", builtins.Function(builtins.Size, builtins.Size), []ast.Expr{index}, pos)
		} else {
			word = c.Subscript(c.probedArray(p.Array, pos), index, pos)
		}
		bits := c.arithmetic(token.Amp, c.rvalue(word), number(p.Mask), pos)
		passes := c.arithmetic(token.Equal, bits, number(p.Value), pos)
		if all != nil {
			passes = c.arithmetic(token.Amp, all, passes, pos)
		}
		all = passes
	}
	return all
}

// probedArray returns an array of the support library, of which every module links its own copy.
func (c *Checker) probedArray(symbol string, pos source.Pos) ast.Expr {
	o := c.library[symbol]
	if o == nil {
		const words = 4
		o = c.libraryFunction(symbol, c.types.ArrayOf(c.types.Basic(types.UnsignedInt), words))
		o.Kind = ast.Variable
		details(o).Visibility = ast.HiddenVisibility
	}
	return c.use(o, o.Type, pos)
}

// applyClones notes the versions that target_clones asks for.
func (c *Checker) applyClones(o *ast.Object, a *Attribute) {
	var versions []string
	for version := range strings.SplitSeq(a.text, ",") {
		version = strings.TrimSpace(version)
		if probes, _ := c.Target.CloneTest(version); probes == nil && version != "default" {
			c.Diag.Errorf(a.pos, "unsupported '%s' in the 'target_clones' attribute", version)
			return
		}
		if !slices.Contains(versions, version) {
			versions = append(versions, version)
		}
	}
	c.Warn.Clones(int(a.number), strings.Count(a.text, ",")+1, len(versions), a.pos)
	switch previous := c.clones[o]; {
	case c.Target.Arch != target.X86_64:
		// As in clang when it links libgcc, the default version is the only one.
	case !slices.Contains(versions, "default"):
		c.Diag.Errorf(a.pos, "'target_clones' needs a 'default' version")
	case previous != nil && !slices.Equal(previous, versions):
		c.Diag.Errorf(a.pos, "'target_clones' attribute does not match previous declaration")
	case c.clones == nil:
		c.clones = map[*ast.Object][]string{o: versions}
	default:
		c.clones[o] = versions
	}
}

// makeClones gives a function's body to each of its versions, and makes the function an ifunc that chooses one.
func (c *Checker) makeClones(o *ast.Object) {
	switch {
	case details(o).Processor != nil || o.Is(ast.AlwaysInline):
		c.Diag.Errorf(o.Pos, "'target_clones' cannot be combined with 'target' or 'always_inline'")
		return
	case o.Body.IsMain || len(o.Body.Addressed) > 0:
		c.Diag.Errorf(o.Pos, "'target_clones' cannot copy 'main', or a function that takes the address of a label")
		return
	}
	type choice struct {
		clone  *ast.Object
		probes []target.Probe
		rank   int
	}
	var choices []choice
	for i, version := range c.clones[o] {
		probes, rank := c.Target.CloneTest(version)
		if probes == nil {
			rank = -1
		}
		choices = append(choices, choice{c.clone(o, version, i), probes, rank})
	}
	slices.SortStableFunc(choices, func(a, b choice) int { return cmp.Compare(a.rank, b.rank) })
	var chosen ast.Expr
	for _, next := range choices {
		address := c.rvalue(c.ref(next.clone, o.Pos))
		if chosen != nil {
			address = c.Conditional(c.probe(next.probes, o.Pos), address, chosen, o.Pos)
		}
		chosen = address
	}
	o.Details.Alias = c.resolver(o, ast.Sequence(c.initializeProbes(o.Pos), chosen))
	o.Body, o.Flags = nil, o.Flags|ast.Indirect
}

// clone returns a version of a function, under the symbol by which clang's code may call it.
func (c *Checker) clone(o *ast.Object, version string, index int) *ast.Object {
	clone := c.newStatic(ast.Func, o.Name, o.Pos, o.Type)
	own := *o.Details
	own.Symbol = o.Symbol() + "." + strings.ReplaceAll(version, "=", "_") + "." + strconv.Itoa(index)
	clone.Details = &own
	clone.Body = o.Body
	clone.Linkage = o.Linkage
	clone.Uses = 1
	clone.Flags = o.Flags &^ (ast.Listed | ast.Constructor | ast.Destructor)
	if version != "default" && version != "cmov" {
		c.applyTarget(clone, &Attribute{text: version, pos: o.Pos})
	}
	c.noteWideClone(clone, o)
	c.list(clone)
	return clone
}

// resolver returns a function for the dynamic linker to call, which is before any sanitizer or split stack is ready.
func (c *Checker) resolver(o *ast.Object, chosen ast.Expr) *ast.Object {
	t := c.types.FunctionOf(types.Signature{Prototyped: true, Result: chosen.Type()})
	r := c.newStatic(ast.Func, o.Symbol()+".resolver", o.Pos, t)
	r.Linkage, r.Uses = ast.Internal, 1
	r.Flags = ast.Defined | ast.NoStackProtector
	exemptFromSanitizers(r)
	r.Details.Exemptions.Split = true
	result := &ast.Return{Statement: ast.Statement{P: o.Pos}, Value: chosen}
	r.Body = &ast.Function{Start: o.Pos, End: o.Pos, Signature: t.Signature, Body: []ast.Stmt{result}}
	c.list(r)
	return r
}
