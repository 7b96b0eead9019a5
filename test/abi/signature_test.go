package abi

// A signature becomes a caller and a callee in two C files. Both are as short
// as can be, since compiling them is the cost of the test: the values, and the
// code that compares them, live in testdata/driver.c.

import (
	"encoding/binary"
	"fmt"
	"strings"
)

// A route is the way that a caller reaches its callee.
type route uint8

const (
	direct route = iota
	throughPointer
	throughBlock
)

type signature struct {
	number    int
	route     route
	result    *cType // nil for void
	arguments []*cType
	named     int // how many of the arguments have a parameter
	variadic  bool
}

const driverInterface = `extern unsigned char slots[][256];
void arrived(int count, ...);
void returned(const void *result);
`

// values returns the types of the result, if any, and the arguments.
func (s *signature) values() []*cType {
	if s.result == nil {
		return s.arguments
	}
	return append([]*cType{s.result}, s.arguments...)
}

func (s *signature) resultName() string {
	if s.result == nil {
		return "void"
	}
	return s.result.name
}

func (s *signature) parameterList() string {
	var parameters []string
	for i, t := range s.arguments[:s.named] {
		parameters = append(parameters, t.declare(fmt.Sprint("a", i+1)))
	}
	if s.variadic {
		parameters = append(parameters, "...")
	}
	return "(" + strings.Join(parameters, ", ") + ")"
}

func (s *signature) declaration() string {
	declarator := [...]string{direct: "f%d", throughPointer: "(*f%d)", throughBlock: "(^f%d)"}[s.route]
	return s.resultName() + " " + fmt.Sprintf(declarator, s.number) + s.parameterList()
}

func slot(t *cType, index int) string { return fmt.Sprintf("*(%s *)slots[%d]", t.name, index) }

func (s *signature) caller() string {
	var arguments []string
	for i, t := range s.arguments {
		arguments = append(arguments, slot(t, i+1))
	}
	body := fmt.Sprintf("f%d(%s);", s.number, strings.Join(arguments, ", "))
	if s.result == nil {
		body += " returned(0);"
	} else {
		body = s.result.declare("result = ") + body + " returned(&result);"
	}
	return fmt.Sprintf("extern %s;\nstatic void call%d(void) { %s }\n", s.declaration(), s.number, body)
}

func (s *signature) calleeBody() string {
	body, addresses := "{", ""
	if s.variadic {
		body += fmt.Sprintf(" __builtin_va_list rest; __builtin_va_start(rest, a%d);", s.named)
	}
	for i, t := range s.arguments {
		if i >= s.named {
			body += fmt.Sprintf(" %s a%d = __builtin_va_arg(rest, %[1]s);", t.name, i+1)
		}
		addresses += fmt.Sprint(", &a", i+1)
	}
	if s.variadic {
		body += " __builtin_va_end(rest);"
	}
	body += fmt.Sprintf(" arrived(%d%s);", len(s.arguments), addresses)
	if s.result != nil {
		body += " return " + slot(s.result, 0) + ";"
	}
	return body + " }"
}

func (s *signature) callee() string {
	rest := s.parameterList() + " " + s.calleeBody()
	switch s.route {
	case throughPointer:
		return fmt.Sprintf("static %s g%d%s\n%s = g%[2]d;\n", s.resultName(), s.number, rest, s.declaration())
	case throughBlock:
		return fmt.Sprintf("%s = ^%s%s;\n", s.declaration(), s.resultName(), rest)
	}
	return s.declaration() + " " + s.calleeBody() + "\n"
}

// String returns all that a reader needs to repeat a failure.
func (s *signature) String() string { return definitions(s.values()...) + s.callee() }

// driverInput chooses the values to pass, and encodes them for the driver.
func (s *signature) driverInput(g *generator) []byte {
	values := s.values()
	if s.result == nil {
		values = append([]*cType{{align: 1}}, values...)
	}
	appendPair := func(input []byte, first, second int) []byte {
		return binary.LittleEndian.AppendUint64(input, uint64(first)|uint64(second)<<32)
	}
	input := appendPair(nil, s.number, len(values))
	for _, t := range values {
		input = appendPair(input, t.size, t.align)
		mask := t.mask()
		for _, bits := range mask {
			input = append(input, byte(g.Uint32())&bits)
		}
		input = append(input, mask...)
	}
	return input
}

// halves returns the two C files of a batch.
func halves(types []*cType, signatures []*signature) (callers, callees string) {
	var callerText, calleeText, table strings.Builder
	for _, s := range signatures {
		callerText.WriteString(s.caller())
		calleeText.WriteString(s.callee())
		fmt.Fprintf(&table, "call%d,\n", s.number)
	}
	prelude := driverInterface + definitions(types...)
	return prelude + callerText.String() + "void (*const callers[])(void) = {\n" + table.String() + "};\n",
		prelude + calleeText.String()
}
