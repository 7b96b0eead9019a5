package abi

// The places that minicc.Describe gives are held against clang's code. testdata/follow.c puts each argument where
// the plan says and rubbish everywhere else, calls clang's function, and takes the result from where the plan says.

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"minicc"
	"minicc/decl"
	"minicc/test/internal/tools"
)

func TestDescribedPlans(t *testing.T) {
	forEachPlatform(t, func(t *testing.T, p *platform) {
		var text []byte
		for _, name := range []string{"testdata/driver.c", "testdata/follow.c"} {
			part, err := os.ReadFile(name)
			if err != nil {
				t.Fatal(err)
			}
			text = append(text, part...)
		}
		driver := p.clang22().compile(t, tools.WriteFile(t, t.ArtifactDir(), "driver.c", string(text)))
		count := p.amount(*signatureCount, 400)
		size := min(maxBatchSize, count)
		for number := 0; number*size < count; number++ {
			t.Run(fmt.Sprint("batch", number), func(t *testing.T) {
				t.Parallel()
				testPlans(t, driver, newGenerator(p, number, usesHalf|usesBitInt|usesBlocks), size)
			})
		}
	})
}

func testPlans(t *testing.T, driver string, g *generator, size int) {
	g.addRecords(size)
	b := batch{platform: g.platform, driver: driver}
	for len(b.signatures) < size {
		if s := g.signature(len(b.signatures)); g.excuseAsCallee()(s) == "" {
			b.signatures, b.inputs = append(b.signatures, s), append(b.inputs, s.driverInput(g))
		}
	}
	_, callees := halves(slices.Concat(g.scalars, g.records), b.signatures)
	compile := func(name, text string) string {
		return b.clang22().compile(t, tools.WriteFile(t, t.ArtifactDir(), name, text))
	}
	plans := side{name: "the described plan", callers: compile("plans.c", b.followers(t, callees))}
	b.check(t, plans, side{name: "clang-22", callees: compile("callees.c", callees)}, noExcuse)
}

// followers returns callers that know nothing of the types, only the plans.
func (b *batch) followers(t *testing.T, callees string) string {
	var text, table strings.Builder
	text.WriteString(callees)
	for _, s := range b.signatures {
		var more []string
		for _, argument := range s.arguments[s.named:] {
			more = append(more, argument.name)
		}
		fmt.Fprintf(&text, "void more%d(%s);\n", s.number, strings.Join(more, ", "))
	}
	options := minicc.DefaultOptions()
	options.Target = strings.TrimPrefix(b.Flag(), "--target=")
	if b.isApple {
		options.Target = strings.TrimPrefix(b.mac.Target(), "--target=")
	}
	unit, result, err := minicc.Describe(t.Context(), minicc.Source{Name: "a.c", Text: []byte(text.String())}, &options)
	if err != nil {
		t.Fatal(err, result.Diagnostics)
	}
	described := map[string]decl.Signature{}
	for f := range unit.Functions() {
		described[f.Name()] = f.Signature()
	}
	for v := range unit.Variables() {
		described[v.Name()], _ = v.Type().Signature()
	}

	text.Reset()
	text.WriteString("void follow(void *function, void *block, const char *plan);\n")
	for _, s := range b.signatures {
		fmt.Fprintf(&text, [...]string{
			direct:         "void f%d(void); static void call%[1]d(void) { follow(f%[1]d, 0, %q); }\n",
			throughPointer: "extern void *f%d; static void call%[1]d(void) { follow(f%[1]d, 0, %q); }\n",
			throughBlock:   "extern void **f%d; static void call%[1]d(void) { follow(f%[1]d[2], f%[1]d, %q); }\n",
		}[s.route], s.number, planText(t, s, described))
		fmt.Fprintf(&table, "call%d,\n", s.number)
	}
	return text.String() + "void (*const callers[])(void) = {\n" + table.String() + "};\n"
}

// planText has a line for each piece, in the form that follow reads. Value 0 is the result, and -1 a block.
func planText(t *testing.T, s *signature, described map[string]decl.Signature) (text string) {
	var more []decl.Type
	for _, p := range described[fmt.Sprint("more", s.number)].Parameters() {
		more = append(more, p.Type)
	}
	plan, ok := described[fmt.Sprint("f", s.number)].Plan(more...)
	if !ok {
		t.Fatalf("there is no plan for %s", s)
	}
	add := func(value int, p decl.Passing) {
		isAddress := map[decl.Mode]int{decl.ByReference: 1}[p.Mode()]
		for piece := range p.Pieces() {
			text += fmt.Sprintf("%d %d %d %d %d %.1s %s\n",
				value, piece.Offset, piece.Size, piece.At, isAddress, p.Extension()+"-", piece.Register)
		}
	}
	add(0, plan.Result())
	if block, ok := plan.Block(); ok {
		add(-1, block)
	}
	for i := range s.arguments {
		add(i+1, plan.Argument(i))
	}
	return text
}
