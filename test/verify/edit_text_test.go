package verify

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
)

var (
	tokenPattern = regexp.MustCompile(`!?"[^"]*"|[-%@!#$]?[\w.]+`)
	fieldPattern = regexp.MustCompile(`, (\w+: [^,()]+|![\w.]+ !\d+|align \d+|\w+ [^,(){}]+|!\d+)`)
)

// Each line has words that can stand in one another's place.
const kindredWords = `i1 i8 i16 i24 i32 i64 i128 half float double x86_fp80 ptr void
add sub mul sdiv urem shl ashr and or fadd fmul frem xchg nand umax fmax
trunc zext sext fptrunc fpext fptosi uitofp ptrtoint inttoptr bitcast addrspacecast ptrtoaddr
unordered monotonic acquire release acq_rel seq_cst
private internal weak weak_odr linkonce linkonce_odr common appending external extern_weak available_externally
dso_local hidden protected dllimport dllexport
global constant
null undef poison zeroinitializer true false 0 1 -1 2 3 4 7 8 16 64
tail musttail notail
noundef nonnull signext zeroext inreg noalias returned readonly writeonly readnone nest immarg writable swifterror
noinline alwaysinline optnone optsize minsize naked builtin speculatable nounwind cold
!tbaa !range !prof !nonnull !align !noalias !llvm.loop !llvm.access.group !annotation !noundef !dereferenceable !fpmath
#dbg_value #dbg_declare
DW_TAG_member DW_TAG_typedef DW_TAG_pointer_type DW_TAG_array_type DW_TAG_union_type DW_TAG_enumeration_type
DW_TAG_structure_type DW_TAG_set_type DW_TAG_variable DW_TAG_base_type
DW_OP_deref DW_OP_plus DW_OP_stack_value DW_OP_swap DW_OP_constu DW_OP_LLVM_arg DW_OP_LLVM_entry_value DW_OP_nop
DISPFlagDefinition DISPFlagOptimized DISPFlagLocalToUnit
DIFlagPrototyped DIFlagVector DIFlagAllCallsDescribed DIFlagArtificial`

// editText changes one line, or the order of two.
func editText(random *rand.Rand, text string) (edited, change string) {
	lines := strings.Split(text, "\n")
	at, other := random.IntN(len(lines)), random.IntN(len(lines))
	before := lines[at]
	switch random.IntN(12) {
	case 0:
		lines[at] = ""
	case 1:
		other = min(at+1+random.IntN(4), len(lines)-1)
		lines[at], lines[other] = lines[other], lines[at]
	case 2:
		lines[at] = replaceOne(random, fieldPattern, before, func(string) string { return "" })
	case 3:
		if fields := fieldPattern.FindAllString(lines[other], -1); fields != nil {
			rest, isNode := strings.CutSuffix(before, ")")
			lines[at] = before + pick(random, fields)
			if isNode && strings.HasPrefix(before, "!") {
				lines[at] = rest + pick(random, fields) + ")"
			}
		}
	case 4:
		lines[at] = replaceOne(random, tokenPattern, before, func(string) string { return "" })
	default:
		lines[at] = replaceOne(random, tokenPattern, before, func(token string) string {
			return kindredToken(random, token, lines, at)
		})
	}
	return strings.Join(lines, "\n"), fmt.Sprintf("%.140s\n  => %.140s", before, lines[at])
}

func replaceOne(random *rand.Rand, pattern *regexp.Regexp, line string, replace func(string) string) string {
	matches := pattern.FindAllStringIndex(line, -1)
	if matches == nil {
		return line
	}
	span := pick(random, matches)
	return line[:span[0]] + replace(line[span[0]:span[1]]) + line[span[1]:]
}

func kindredToken(random *rand.Rand, token string, lines []string, at int) string {
	for group := range strings.SplitSeq(kindredWords, "\n") {
		if words := strings.Fields(group); slices.Contains(words, token) {
			return pick(random, words)
		}
	}
	if strings.HasSuffix(token, `"`) {
		const marks = "=*&~,!0r{}|%"
		start := strings.IndexByte(token, '"') + 1
		i := start + random.IntN(len(token)-start)
		return token[:i] + string(pick(random, []byte(marks))) + token[min(i+random.IntN(2), len(token)-1):]
	}
	if token[0] == '%' {
		lines = lines[max(at-20, 0):min(at+20, len(lines))]
	}
	for range 50 {
		for _, candidate := range tokenPattern.FindAllString(pick(random, lines), -1) {
			if candidate[0] == token[0] && random.IntN(2) == 0 {
				return candidate
			}
		}
	}
	return token
}
