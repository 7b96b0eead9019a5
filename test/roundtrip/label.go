package roundtrip

import (
	"fmt"
	"regexp"
	"strings"
)

var (
	blockAddress = regexp.MustCompile(`blockaddress\((@(?:"[^"]*"|[-\w.$]+)), `)
	unnamedLocal = regexp.MustCompile(`(?:` + blockAddress.String() + `)?(?:%|^)(\d+|address\.taken[.\d]*)([^-\w.$]|$)`)
)

// renumberLocals hides that the printer names a block whose address is taken, which shifts the numbers after it.
// In a function that has such a block, what has no name of its own is numbered in the order of its first mention.
func renumberLocals(text string) string {
	numbers := map[string]map[string]int{}
	for _, match := range blockAddress.FindAllStringSubmatch(text, -1) {
		numbers[match[1]] = map[string]int{}
	}
	if len(numbers) == 0 {
		return text
	}
	lines := strings.Split(text, "\n")
	// The bodies go first, since the order of all else may differ.
	for _, isFirstPass := range []bool{true, false} {
		function := ""
		for i, line := range lines {
			if strings.HasPrefix(line, "define ") {
				function = keyOf(line)
			} else if line == "}" {
				function = ""
			}
			lines[i] = unnamedLocal.ReplaceAllStringFunc(withoutComment(line), func(found string) string {
				match := unnamedLocal.FindStringSubmatch(found)
				owner, local := match[1], match[2]
				if isFirstPass != (owner == "") {
					return found
				} else if isFirstPass {
					owner = function
				}
				known := numbers[owner]
				if known == nil {
					return found
				}
				if known[local] == 0 {
					known[local] = len(known) + 1
				}
				return strings.TrimSuffix(found, local+match[3]) + fmt.Sprint("local.", known[local]) + match[3]
			})
		}
	}
	return strings.Join(lines, "\n")
}
