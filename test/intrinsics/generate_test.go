package intrinsics

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"minicc/internal/intrinsics"
	"minicc/target"
	"minicc/test/internal/tools"
)

// platform is what the tests need to know of an architecture. Each function may be nil.
type platform struct {
	machine tools.Machine
	headers []string
	flags   []string // for both compilers

	// emulated is what qemu has, if that is not everything.
	emulated target.FeatureSet

	// attribute turns the names of features into the text of a target attribute.
	attribute func(features []string) string

	// argument may wrap the expression for an argument, to keep it where the intrinsic is defined.
	argument func(in *intrinsics.Intrinsic, i int, expression string) string

	// definedBytes returns how much of a result of some size has a value.
	definedBytes func(in *intrinsics.Intrinsic, size int) int

	// cannotRun picks those that are privileged, or whose results vary. Their instructions are compared instead.
	cannotRun func(in *intrinsics.Intrinsic) bool

	// meaning returns what clang compiles when instructions are compared: the call, or C that means the same.
	meaning func(in *intrinsics.Intrinsic, immediates []int64) string

	// isExtra picks those that clang lacks, such as gcc's builtins. They are only compiled.
	isExtra func(in *intrinsics.Intrinsic) bool

	// isDeclaredOtherwise picks those whose types clang gives wrongly, or that are its builtins.
	isDeclaredOtherwise func(in *intrinsics.Intrinsic) bool

	// isUnchecked picks those whose immediates clang cuts short, or lets through, where minicc refuses them.
	isUnchecked func(in *intrinsics.Intrinsic) bool

	target *target.Target
}

// check is the test of one intrinsic.
type check struct {
	*intrinsics.Intrinsic
	choices [][]int64 // each has a value for every parameter, which counts only for an immediate
}

func allowedValues(r intrinsics.Range, random *rand.Rand) (values []int64) {
	if r.Max-r.Min > 1024 {
		return []int64{r.Min, 0, 1, 7, 8, 15, 16, 31, 32, 33, 63, 64, 255, 256, r.Min + random.Int64N(r.Max-r.Min),
			r.Max}
	}
	for n := r.Min; n <= r.Max; n++ {
		if r.Allows(n) {
			values = append(values, n)
		}
	}
	return values
}

// newCheck picks values for the immediates: up to limit choices, or for 0 enough to give each all its values.
func newCheck(in *intrinsics.Intrinsic, limit int, random *rand.Rand) check {
	count, values := 1, make([][]int64, len(in.Params))
	for i, p := range in.Params {
		if p.IsImmediate() {
			values[i] = slices.DeleteFunc(allowedValues(p.Range, random), func(n int64) bool {
				return !p.Range.Allows(n)
			})
			random.Shuffle(len(values[i]), func(a, b int) { values[i][a], values[i][b] = values[i][b], values[i][a] })
			count = max(count, len(values[i]))
		}
	}
	c := check{in, make([][]int64, min(count, cmp.Or(limit, count)))}
	for n := range c.choices {
		c.choices[n] = make([]int64, len(in.Params))
		for i, allowed := range values {
			if allowed != nil {
				c.choices[n][i] = allowed[n%len(allowed)]
			}
		}
	}
	return c
}

var laneNames = [...]string{
	intrinsics.Void: "void", intrinsics.Char: "char", intrinsics.Int8: "signed char", intrinsics.Uint8: "unsigned char",
	intrinsics.Int16: "short", intrinsics.Uint16: "unsigned short", intrinsics.Int32: "int",
	intrinsics.Uint32: "unsigned",
	intrinsics.Int64:  "__INT64_TYPE__", intrinsics.Uint64: "__UINT64_TYPE__",
	intrinsics.UnsignedLong: "unsigned long", intrinsics.LongLong: "long long",
	intrinsics.UnsignedLongLong: "unsigned long long", intrinsics.Uint128: "unsigned __int128",
	intrinsics.Half: "__fp16", intrinsics.BFloat16: "__bf16", intrinsics.Float32: "float", intrinsics.Float64: "double",
}

// spell writes a type in C.
func spell(t intrinsics.Type) string {
	name := cmp.Or(t.Name, laneNames[t.Lane])
	switch {
	case t.Lane == intrinsics.Bit:
		name = "__mmask" + strconv.Itoa(max(t.Count, 8))
	case t.Name == "" && t.Count > 0:
		name = fmt.Sprintf("__typeof__(%s __attribute__((vector_size(%d))))", name, t.Bits()/8)
	}
	if t.Const {
		name = "const " + name
	}
	if t.Pointer {
		name += " *"
	}
	return name
}

// letter is how compare.c knows a type's lanes.
func letter(t intrinsics.Type) byte {
	width := max(t.Lane.Bits(), 8)
	if t.Lane == intrinsics.Bit {
		width = max(t.Count, 8)
	}
	if t.Lane.IsFloat() && t.Lane != intrinsics.BFloat16 {
		return map[int]byte{16: 'h', 32: 'f', 64: 'g'}[width]
	}
	return map[int]byte{8: 'b', 16: 'w', 32: 'd', 64: 'q', 128: 'q'}[width]
}

func (p *platform) prologue() string {
	var text strings.Builder
	for _, header := range p.headers {
		fmt.Fprintf(&text, "#include <%s>\n", header)
	}
	return text.String() + "#define JOIN(a, b) a##b\n#define NAMED(a, b) JOIN(a, b)\n"
}

func (p *platform) targetAttribute(needs target.FeatureSet) string {
	var names []string
	for bit := target.FeatureSet(1); bit != 0; bit <<= 1 {
		if needs.Has(bit) {
			names = append(names, p.target.FeatureName(bit))
		}
	}
	switch {
	case names == nil:
		return ""
	case p.attribute != nil:
		return fmt.Sprintf("__attribute__((target(%q))) ", p.attribute(names))
	}
	return fmt.Sprintf("__attribute__((target(%q))) ", strings.Join(names, ","))
}

// call returns an expression that calls an intrinsic on the variables that opening declares.
func call(in *intrinsics.Intrinsic, immediates []int64) string {
	args := make([]string, len(in.Params))
	for i, param := range in.Params {
		args[i] = "a" + strconv.Itoa(i)
		if param.IsImmediate() {
			args[i] = strconv.FormatInt(immediates[i], 10)
		}
	}
	return in.Name + "(" + strings.Join(args, ", ") + ")"
}

// opening begins a function whose name is the macro SIDE and then name.
func (p *platform) opening(in *intrinsics.Intrinsic, name string) string {
	const head = "%svoid NAMED(SIDE, _%s)(const char *in, char *out, char *memory, int choice) {\n"
	needs := in.Needs
	for _, param := range in.Params {
		needs |= param.Range.BeyondBasic
	}
	text := fmt.Sprintf(head, p.targetAttribute(needs), name)
	for i, param := range in.Params {
		value := fmt.Sprintf("*(const %s *)(in + %d)", spell(param), 256*i)
		if param.Pointer {
			value = "memory"
		}
		if p.argument != nil {
			value = p.argument(in, i, value)
		}
		if !param.IsImmediate() {
			text += fmt.Sprintf("  %s a%d = (%[1]s)(%[3]s);\n", spell(param), i, value)
		}
	}
	return text
}

// assertions pins an intrinsic's type, and whether it is a macro.
func (c check) assertions() string {
	var text strings.Builder
	result, params := spell(c.Result), make([]string, len(c.Params))
	for i, param := range c.Params {
		params[i] = spell(param)
	}
	subject, wanted := call(c.Intrinsic, c.choices[0]), result
	if !c.IsMacro && c.Set != intrinsics.Builtins {
		subject, wanted = c.Name, result+"("+cmp.Or(strings.Join(params, ", "), "void")+")"
		fmt.Fprintf(&text, "#ifdef %s\n#error %[1]s is a macro\n#endif\n", c.Name)
	} else if c.Set != intrinsics.Builtins {
		fmt.Fprintf(&text, "#ifndef %s\n#error %[1]s is no macro\n#endif\n", c.Name)
	}
	fmt.Fprintf(&text, "  _Static_assert(__builtin_types_compatible_p(__typeof__(%s), %s), %q);\n", subject, wanted,
		c.Name)
	return text.String()
}

// statement evaluates a call of an intrinsic, and stores any result.
func statement(in *intrinsics.Intrinsic, call string) string {
	if result := spell(in.Result); result != "void" {
		return "*(" + result + " *)out = " + call + ";"
	}
	return call + ";"
}

// function returns the Caller for a check.
func (p *platform) function(c check) string {
	var text strings.Builder
	text.WriteString(p.opening(c.Intrinsic, c.Name))
	if p.isDeclaredOtherwise == nil || !p.isDeclaredOtherwise(c.Intrinsic) {
		text.WriteString(c.assertions())
	}
	if len(c.choices) == 1 {
		return text.String() + "  " + statement(c.Intrinsic, call(c.Intrinsic, c.choices[0])) + "\n}\n"
	}
	text.WriteString("  switch (choice) {\n")
	for n, immediates := range c.choices {
		fmt.Fprintf(&text, "  case %d: %s break;\n", n, statement(c.Intrinsic, call(c.Intrinsic, immediates)))
	}
	return text.String() + "  }\n}\n"
}

func (p *platform) functions(checks []check) string {
	var text strings.Builder
	text.WriteString(p.prologue())
	for _, c := range checks {
		text.WriteString(p.function(c))
	}
	return text.String()
}

// list returns the file that tells compare.c of some checks.
func (p *platform) list(checks []check) string {
	var declarations, rows strings.Builder
	for _, c := range checks {
		lanes, memory := []byte{letter(c.Result)}, byte(0)
		for _, param := range c.Params {
			lanes = append(lanes, letter(param))
			if param.Pointer {
				memory = letter(param)
			}
		}
		size := (c.Result.Bits() + 7) / 8 * max(c.Result.Tuple, 1)
		if p.definedBytes != nil {
			size = p.definedBytes(c.Intrinsic, size)
		}
		fmt.Fprintf(&declarations, "Caller reference_%s, ours_%[1]s;\n", c.Name)
		fmt.Fprintf(&rows, "{%q, reference_%[1]s, ours_%[1]s, %d, %q, %d, %d},\n", c.Name, len(c.choices), lanes,
			memory, size)
	}
	return "#include \"compare.h\"\n" + declarations.String() +
		"const struct Check checks[] = {\n" + rows.String() + "{0}};\n"
}
