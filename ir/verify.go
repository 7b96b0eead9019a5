package ir

// Verify goes over a module twice. The first pass (verify_handle.go) makes sure that each number stands for something
// of this module, so that the second, which applies LLVM's rules, can follow any of them and print what it finds.

import (
	"errors"
	"fmt"
	"strings"
)

// Verify checks the module against the rules of LLVM's parser and verifier. The error has a line for each fault, which
// names the global and the instruction. Debug information that LLVM would warn of and drop is a fault too.
// The text of assembly and the signatures of one target's intrinsics are not checked.
//
// If something is used that is not in the module or its function, only faults of that sort are reported.
func (m *Module) Verify() (err error) {
	v := &verifier{m: m}
	defer func() {
		// ClientNames is the client's code, and may be handed an index that was meant for another module.
		if cause := recover(); cause != nil {
			err = errors.Join(append(v.problems, fmt.Errorf("%s: it cannot be read: %v", v.subject(), cause))...)
		}
	}()
	v.findAll()
	if v.problems == nil {
		v.checkAll()
	}
	return errors.Join(v.problems...)
}

type verifier struct {
	m        *Module
	problems []error

	// These say what is being checked.
	global    *Global
	list      string      // the named metadata, if there is no global
	in        Instruction // or none
	reported  Instruction // an instruction has one fault at most, since the rest follow from it
	printable bool        // the first pass is over

	found
	body  bodyState
	debug debugState

	flagValues        map[string]uint64
	checkedNodes      []bool
	checkedSignatures map[signatureUse]bool
	checkedTags       map[Metadata]bool
	checkedScopes     map[Metadata]bool
	scalarAliasTypes  map[Metadata]bool
	aliasOffsetTypes  map[aliasTypeUse]Type
	aliasEnds         map[*Global]aliasEnd
	intrinsics        map[*Global]*intrinsic
}

func (v *verifier) checkAll() {
	m := v.m
	v.printable = true
	v.checkedNodes = make([]bool, m.NodeLimit())
	v.checkedSignatures = map[signatureUse]bool{}
	v.checkedTags = map[Metadata]bool{}
	v.checkedScopes = map[Metadata]bool{}
	v.scalarAliasTypes = map[Metadata]bool{}
	v.aliasOffsetTypes = map[aliasTypeUse]Type{}
	v.aliasEnds = map[*Global]aliasEnd{}
	v.intrinsics = map[*Global]*intrinsic{}
	v.readFlags()
	v.startDebugInfo()

	// Constants come first: an instruction that has a malformed one cannot be printed.
	for _, c := range v.constants {
		v.global, v.list = c.global, c.list
		v.constant(c.Value)
	}
	if v.problems != nil {
		return
	}
	names := make(map[string]bool, len(m.globals))
	for _, g := range m.globals {
		v.global = g
		v.require(g.name == "" || !names[g.name], "another global has its name")
		names[g.name] = true
		v.globalValue(g)
	}
	v.global = nil
	v.moduleLevel()
}

func (v *verifier) subject() string {
	switch {
	case v.global != nil:
		return symbolText(v.global)
	case v.list != "":
		return "!" + v.list
	}
	return "the module"
}

func symbolText(g *Global) string {
	if g.name == "" {
		return "an unnamed global"
	}
	return g.reference
}

func (v *verifier) report(text string) {
	v.reported = v.in
	v.problems = append(v.problems, errors.New(v.subject()+": "+text))
}

func (v *verifier) hasReported() bool { return v.in.function != nil && v.in == v.reported }

func (v *verifier) instructionText() string {
	if v.printable {
		return strings.TrimSpace(v.in.String())
	}
	return fmt.Sprintf("instruction %d (%s)", v.in.index, v.in.Opcode())
}

// failf reports a fault of what is being checked. It returns false, as require does then.
func (v *verifier) failf(format string, args ...any) bool {
	switch {
	case v.in.function == nil:
		v.report(fmt.Sprintf(format, args...))
	case !v.hasReported():
		v.report(fmt.Sprintf(format, args...) + ": " + v.instructionText())
	}
	return false
}

func (v *verifier) require(holds bool, otherwise string) bool {
	return holds || v.failf("%s", otherwise)
}

// fit is require for a rule about the types of an operation.
func (v *verifier) fit(holds bool, rule string) bool {
	switch {
	case holds || v.hasReported():
	case v.in.function == nil:
		v.report("the types do not fit in a constant expression (" + rule + ")")
	default:
		v.report("the types do not fit in: " + v.instructionText() + " (" + rule + ")")
	}
	return holds
}

func isAlignment(n uint64) bool { return isPowerOfTwo(n) && n <= MaxAlign }

func isPowerOfTwo(n uint64) bool { return n != 0 && n&(n-1) == 0 }

func countTrue(conditions ...bool) (count int) {
	for _, holds := range conditions {
		if holds {
			count++
		}
	}
	return count
}
