package ir

// Signature is a function type with its attributes. For a call, Params covers the variadic arguments too.
type Signature struct {
	Result   Param
	Params   []Param
	Fixed    int // how many of Params the type names
	Variadic bool
	Win64    bool // has Microsoft's calling convention
}

// NewSignature returns the signature of a function without attributes.
func NewSignature(result Type, params ...Type) *Signature {
	s := &Signature{Result: Param{Type: result}, Params: make([]Param, len(params)), Fixed: len(params)}
	for i, t := range params {
		s.Params[i].Type = t
	}
	return s
}

// Param is a parameter or result.
type Param struct {
	Type      Type
	Attribute ParamAttribute
	NoUndef   bool
	NoAlias   bool
	Pointee   Type // for ByVal, StructRet and ElementType
	Align     int64

	StackAlign int64 // of the argument itself, if it goes on the stack; 0 for what its type has
}

// ParamAttribute says how a parameter is passed.
type ParamAttribute uint8

const (
	NoAttribute ParamAttribute = iota
	SignExt
	ZeroExt
	ByVal
	StructRet
	ElementType
)
