package intrinsics

import (
	"regexp"
	"strings"
	"testing"

	"minicc/internal/intrinsics"
	"minicc/target"
	"minicc/test/internal/tools"
)

func aarch64() *platform {
	return &platform{
		machine: tools.AArch64,
		headers: []string{"arm_neon.h", "arm_fp16.h", "arm_acle.h"},
		attribute: func(features []string) string {
			// Clang asks for the version where the ACLE asks for the feature, and names versions otherwise than LLVM.
			spellings := strings.NewReplacer(
				"rdm", "arch=armv8.1-a", "v8.3a", "arch=armv8.3-a", "v8.5a", "arch=armv8.5-a")
			return spellings.Replace(strings.Join(features, ","))
		},
		cannotRun:           matches(`^__(builtin_arm_)?(wf[ei]|sevl?|yield|nop|[di][ms]b|rndr|rndrrs|pl[di]x?)$`),
		isDeclaredOtherwise: matches(`^vqshlu[bhsd]_n|^__(wf[ei]|sevl?|yield|[di][ms]b)$`),
	}
}

func TestAArch64(t *testing.T) { aarch64().run(t) }

// TestAArch64Coverage looks for each name of clang's headers, apart from the extensions that are left out.
func TestAArch64Coverage(t *testing.T) {
	leftOut := map[string]*regexp.Regexp{
		"bfloat16":        regexp.MustCompile(`bf16|^vbf`),
		"8-bit floats":    regexp.MustCompile(`mf8|fpm|^vscale`),
		"Armv8.9 and 9.5": regexp.MustCompile(`^v(luti|ldap1|stl1|amax|amin)|_range$`),
		"system":          regexp.MustCompile(`^__(arm_(mte_|mops_|ld64b|st64b|[rw]sr128)|gcs)`),
	}
	p := aarch64()
	source := tools.WriteFile(t, t.ArtifactDir(), "headers.c", p.prologue())
	definition := regexp.MustCompile(`(?m)^(?:#define |static .*?\b|)(v[a-z]\w*_\w+|__[a-z]\w*[a-z0-9])\(`)
	private := regexp.MustCompile(`^__(noswap|stdint|int)`)
	namesIn := func(compiler string) map[string]bool {
		text, names := p.compile(t, compiler, "-ffreestanding", "-E", "-dD", source), map[string]bool{}
		for _, match := range definition.FindAllStringSubmatch(text, -1) {
			names[match[1]] = !private.MatchString(match[1])
		}
		return names
	}
	ours, counts := namesIn(tools.Minicc(t)), map[string]int{}
	for _, in := range intrinsics.All(target.AArch64) {
		ours[in.Name] = true
	}
	for name, isPublic := range namesIn(reference) {
		group := ""
		for extension, names := range leftOut {
			if names.MatchString(name) {
				group = max(group, extension)
			}
		}
		switch {
		case ours[name]:
			counts["present"]++
		case isPublic && group == "":
			t.Errorf("%s is missing", name)
		case isPublic:
			counts[group]++
		}
	}
	t.Log(counts)
	if counts["present"] < 4000 {
		t.Error("too few names were found in clang's headers")
	}
}
