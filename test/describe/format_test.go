package describe

// The part of docs/describe.md that the assertions are made from, as a reader of the JSON would declare it.

import "encoding/json"

type document struct {
	Version                     int
	Variables, Typedefs, Macros []entity
	Records, Enums              []entity
	Types                       []typeEntry
}

type entity struct {
	Name, File string
	Line       int
	Attributes map[string]any

	Kind                 string
	Complete             bool
	Size, Align          json.Number
	Members, Enumerators []entity
	Type, Underlying     reference

	Offset, BitOffset, BitWidth int
	Anonymous, Flexible         bool

	Constant string
	number
	Units []int
}

type number struct {
	Value json.RawMessage
	Exact string
}

type reference struct {
	Index           int
	Text, Canonical string
}

type typeEntry struct {
	Kind, Basic string
	Size, Align json.Number
	Signed      bool
	Element     reference
	Record      int
}
