package intrinsics

// What cannot be run must optimise to the instructions that clang gives, operands and constants included.

import (
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"minicc/internal/intrinsics"
	"minicc/test/internal/tools"
)

var (
	functionCode = regexp.MustCompile(`(?ms)^ours_(\w+):(.*?)^\.Lfunc_end`)
	instruction  = regexp.MustCompile(`(?m)^\t([a-z{](?:[^#/\n]|#\S)*)`)
	constantData = regexp.MustCompile(`(?m)^(\.LCPI\w+):.*\n((?:\t\.(?:byte|short|long|quad|zero|[hx]?word)\b.*\n)+)`)
	localLabel   = regexp.MustCompile(`\.L(CPI|BB)\d+(_\d+)`)
	hexadecimal  = regexp.MustCompile(`0x\w+`)
	comment      = regexp.MustCompile(`(# |//).*`)
)

func squeeze(text string) string { return strings.Join(strings.Fields(text), " ") }

// decimal spells a floating constant's bits as LLVM does an integer's.
func decimal(hexadecimal string) string {
	bits, _ := strconv.ParseUint(hexadecimal, 0, 64)
	return strconv.FormatInt(int64(bits), 10)
}

// instructions returns each function of some assembly as one line, with the data of a constant in place of its label.
func instructions(assembly string) map[string]string {
	constants := map[string]string{}
	for _, match := range constantData.FindAllStringSubmatch(assembly, -1) {
		data := comment.ReplaceAllString(match[2], "")
		constants[match[1]] = "[" + squeeze(hexadecimal.ReplaceAllStringFunc(data, decimal)) + "]"
	}
	resolve := func(label string) string {
		if data, isConstant := constants[label]; isConstant {
			return data
		}
		return localLabel.ReplaceAllString(label, "$1$2")
	}
	functions := map[string]string{}
	for _, function := range functionCode.FindAllStringSubmatch(assembly, -1) {
		var lines []string
		for _, line := range instruction.FindAllStringSubmatch(function[2], -1) {
			lines = append(lines, localLabel.ReplaceAllStringFunc(squeeze(line[1]), resolve))
		}
		functions[function[1]] = strings.Join(lines, "; ")
	}
	return functions
}

var isOnFirstLane = matches(`_s[sd]$`)

// unwrapped leaves operands in memory, except one lane's mask, whose load varies with the order of LLVM's passes.
func unwrapped(in *intrinsics.Intrinsic, i int, expression string) string {
	if in.Params[i].Lane == intrinsics.Bit && isOnFirstLane(in) {
		return "choice"
	}
	return expression
}

// choiceName names the function for one choice. Each has its own, since the optimiser merges the cases of a switch.
func choiceName(c check, n int) string { return c.Name + "_" + strconv.Itoa(n) }

// optimised returns the instructions that a compiler gives for each choice of some checks.
func (p platform) optimised(t *testing.T, compiler string, checks []check) map[string]string {
	p.argument = unwrapped
	var text strings.Builder
	text.WriteString(p.prologue())
	for _, c := range checks {
		for n, immediates := range c.choices {
			expression := call(c.Intrinsic, immediates)
			if compiler == reference && p.meaning != nil {
				expression = p.meaning(c.Intrinsic, immediates)
			}
			text.WriteString(p.opening(c.Intrinsic, choiceName(c, n)) + statement(c.Intrinsic, expression) + "\n}\n")
		}
	}
	source := tools.WriteFile(t, t.ArtifactDir(), filepath.Base(compiler)+".c", text.String())
	return instructions(p.compile(t, compiler, "-DSIDE=ours", "-O2", "-S", source, "-o", "-"))
}

func (p *platform) compareInstructions(t *testing.T, minicc string, checks []check) {
	want, got := p.optimised(t, reference, checks), p.optimised(t, minicc, checks)
	for _, c := range checks {
		for n, immediates := range c.choices {
			if name := choiceName(c, n); want[name] == "" || want[name] != got[name] {
				t.Errorf("%s:\n  clang:  %s\n  minicc: %s", call(c.Intrinsic, immediates), want[name], got[name])
				break
			}
		}
	}
}
