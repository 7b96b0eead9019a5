package ir

import (
	"strconv"
	"strings"
)

// constraintRole is in the order in which the constraints of assembly must come, but that inputs and labels may mix.
type constraintRole uint8

const (
	outputConstraint constraintRole = iota
	inputConstraint
	labelConstraint
	clobberConstraint
)

type asmConstraint struct {
	role         constraintRole
	indirect     bool
	alternatives int
	tiedInputs   map[int]int // by alternative: the constraint that shares this output's place
}

func (c *asmConstraint) takesArgument() bool {
	return c.role == inputConstraint || c.role == outputConstraint && c.indirect
}

func (v *verifier) asmCall(in Instruction) {
	asm, _ := v.m.ValueRef(in.Values()[0]).InlineAsm()
	v.require(asm.Flags < MayUnwind<<1, "the assembly has unknown flags")
	v.require(in.Opcode() != CallBr || asm.Flags&MayUnwind == 0, "the assembly of a callbr cannot unwind")
	constraints, ok := parseConstraints(asm.Constraints)
	if !v.require(ok, "the constraints are malformed") {
		return
	}
	s, arguments := in.Signature(), in.Arguments()
	var results, taken, labels int
	latest := outputConstraint
	for _, c := range constraints {
		v.require(c.role >= latest || c.role == inputConstraint && latest == labelConstraint,
			"outputs must come first among the constraints, and clobbers last")
		latest = max(latest, c.role)
		results += countTrue(c.role == outputConstraint && !c.indirect)
		labels += countTrue(c.role == labelConstraint)
		if c.takesArgument() && taken < len(arguments) {
			v.fit(!c.indirect || arguments[taken].Type.IsPointer(), "an indirect constraint takes a pointer")
			v.require(c.indirect == v.paramHas(s.Attributes, taken, ElementType),
				"the argument of an indirect constraint, and no other, must have the attribute elementtype")
		}
		taken += countTrue(c.takesArgument())
	}
	t := v.m.TypeRef(s.Type)
	v.fit(!t.IsVariadic() && taken == len(arguments), "assembly must have an argument for each input")
	switch result := t.Result(); results {
	case 0:
		v.fit(result.Type == Void, "assembly without outputs returns void")
	case 1:
		v.fit(result.Kind() != StructKind, "assembly with one output cannot return a structure")
	default:
		v.fit(result.Kind() == StructKind && result.Len() == int64(results),
			"assembly must return a field for each output")
	}
	if in.Opcode() == CallBr {
		v.require(labels == len(in.Targets())-1, "a callbr must have a label constraint for each indirect block")
	} else {
		v.require(labels == 0, "only a callbr can have label constraints")
	}
}

func parseConstraints(text string) (constraints []asmConstraint, ok bool) {
	if text == "" {
		return nil, true
	}
	for item := range strings.SplitSeq(text, ",") {
		c := asmConstraint{role: inputConstraint, alternatives: 1 + strings.Count(item, "|")}
		codes, ok := c.readPrefix(item)
		if !ok || !c.readCodes(codes, constraints) {
			return nil, false
		}
		constraints = append(constraints, c)
	}
	return constraints, true
}

func (c *asmConstraint) readPrefix(text string) (codes string, ok bool) {
	switch {
	case strings.HasPrefix(text, "~"):
		c.role = clobberConstraint
		return text[1:], strings.HasPrefix(text, "~{")
	case strings.HasPrefix(text, "="):
		c.role, text = outputConstraint, text[1:]
	case strings.HasPrefix(text, "!"):
		c.role, text = labelConstraint, text[1:]
	}
	text, c.indirect = strings.CutPrefix(text, "*")
	codes = strings.TrimLeft(text, "&%")
	modifiers := text[:len(text)-len(codes)]
	return codes, codes != "" && codes[0] != '#' && codes[0] != '*' && strings.Count(modifiers, "%") <= 1 &&
		strings.Count(modifiers, "&") <= countTrue(c.role == outputConstraint)
}

func (c *asmConstraint) readCodes(codes string, earlier []asmConstraint) bool {
	for alternative := 0; codes != ""; {
		length := 1
		switch first := codes[0]; {
		case first == '{':
			length = strings.IndexByte(codes, '}') + 1
		case first == '|':
			alternative++
		case first == '^':
			length = len("^Yz")
		case first == '@':
			if len(codes) < 2 || !isDigit(codes[1]) {
				return false
			}
			length = 2 + int(codes[1]-'0')
		case isDigit(first):
			length = len(codes) - len(strings.TrimLeft(codes, "0123456789"))
			output, err := strconv.Atoi(codes[:length])
			if err != nil || output >= len(earlier) || !c.tie(&earlier[output], alternative, len(earlier)) {
				return false
			}
		}
		if length == 0 || length > len(codes) {
			return false
		}
		codes = codes[length:]
	}
	return true
}

// tie makes c, which has an index, share the place of an output. Only one input can.
func (c *asmConstraint) tie(output *asmConstraint, alternative, index int) bool {
	if c.role != inputConstraint || output.role != outputConstraint {
		return false
	}
	if c.alternatives == 1 {
		alternative = -1
	} else if output.alternatives == 1 || alternative >= output.alternatives {
		return false
	}
	if other, isTied := output.tiedInputs[alternative]; isTied {
		return other == index && c.alternatives == 1
	}
	if output.tiedInputs == nil {
		output.tiedInputs = map[int]int{}
	}
	output.tiedInputs[alternative] = index
	return true
}
