// Package inventory holds what a description of a unit needs and the typed tree does not keep.
// Only a compilation that is asked for a description has one.
package inventory

import (
	"minicc/ast"
	"minicc/constant"
	"minicc/source"
	"minicc/token"
	"minicc/types"
)

// Inventory is what a translation unit declares.
type Inventory struct {
	Tree         *ast.Unit
	Declarations []Declaration // at file scope, in order
	Tags         []*types.Tag  // the enumerations and the named records at file scope
	Parameters   []Parameters
	Macros       []Macro // those that are defined at the end

	Enumerators map[*types.Tag][]*ast.Object
	Values      map[*ast.Object]Constant // of the const variables that have one

	Directories []string // in which #include looks
}

// New returns an empty inventory.
func New() *Inventory {
	return &Inventory{
		Enumerators: map[*types.Tag][]*ast.Object{},
		Values:      map[*ast.Object]Constant{},
	}
}

// Declaration is one declaration of a function, a variable or a typedef name.
type Declaration struct {
	Object     *ast.Object
	Type       *types.Type // as it was known then
	Start, Pos source.Pos  // of its specifiers, and of its name
	Previous   source.Pos  // of the name in the declaration before it
}

// Parameters has the names in a parameter list, which all copies of its signature share.
type Parameters struct {
	First *types.Param
	Names []token.Name
}

// Macro is a macro's definition, and its value if it has one.
type Macro struct {
	Name, Text                 string
	Pos                        source.Pos
	IsFunctionLike, IsVariadic bool
	Parameters                 []token.Name
	Value                      Constant
}

// Constant is a value that is known before the program runs. Without a type, it is no value.
type Constant struct {
	Type            *types.Type
	Real, Imaginary constant.Value
	Address         *ast.StaticAddress // for an address, or a string
}
