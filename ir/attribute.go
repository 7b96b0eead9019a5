package ir

import (
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"
)

// keywordAttributes are the function attributes without a value that LLVM 14 to 22 all know.
const keywordAttributes = `alwaysinline cold convergent disable_sanitizer_instrumentation hot inlinehint minsize mustprogress
naked nobuiltin nocf_check noduplicate nofree noimplicitfloat noinline nomerge nonlazybind noprofile norecurse noredzone
noreturn nosync nounwind null_pointer_is_valid optnone optsize readnone readonly returns_twice safestack sanitize_address
sanitize_memory sanitize_thread shadowcallstack speculatable speculative_load_hardening ssp sspreq sspstrong strictfp
uwtable willreturn writeonly`

// Group returns the attribute that stands for one of the module's groups.
func Group(index int) string { return "#" + strconv.Itoa(index) }

// groupIndex is the inverse of Group.
func groupIndex(attribute string) (int, bool) {
	digits, isGroup := strings.CutPrefix(attribute, "#")
	index, err := strconv.Atoi(digits)
	return index, isGroup && err == nil && index >= 0
}

// StringAttribute spells a function attribute that has a key and a value.
func StringAttribute(key, value string) string {
	return string(appendQuoted(append(appendQuoted(nil, key), '='), value))
}

// FunctionAttributes yields a function's attributes as LLVM spells them, with those of its groups.
func (g *Global) FunctionAttributes() iter.Seq[string] {
	var all []string
	for _, attribute := range g.Attributes {
		if i, isGroup := groupIndex(attribute); isGroup && i < len(g.module.AttributeGroups) {
			all = append(all, g.module.AttributeGroups[i]...)
		} else {
			all = append(all, attribute)
		}
	}
	return slices.Values(all)
}

// AddAttribute gives a function an attribute that is one word, such as "noinline".
func (g *Global) AddAttribute(keyword string) error {
	if !slices.Contains(strings.Fields(keywordAttributes), keyword) {
		return fmt.Errorf("unknown function attribute %q", keyword)
	}
	return g.addAttribute(keyword)
}

// AddStringAttribute gives a function an attribute that has a key and a value, which may be any text.
func (g *Global) AddStringAttribute(key, value string) error {
	return g.addAttribute(StringAttribute(key, value))
}

func (g *Global) addAttribute(attribute string) error {
	if !g.IsFunction() {
		return fmt.Errorf("%s is not a function", g.reference)
	}
	if !slices.Contains(slices.Collect(g.FunctionAttributes()), attribute) {
		g.Attributes = append(slices.Clip(g.Attributes), attribute) // functions may share a list
	}
	return nil
}
