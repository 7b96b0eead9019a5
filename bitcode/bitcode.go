// Package bitcode reads and writes LLVM bitcode, the binary form of an [ir.Module].
//
// [Read] takes what LLVM 15 to 22 write for C. [Write] puts each construct in the oldest form that holds it, so a
// version of LLVM reads a module's bitcode if it reads its text. Neither changes a construct into another's form: a
// call of llvm.dbg.declare stays a call, and a debug record a record.
//
// What LLVM works out from the module is passed over in reading, and not written: symbol tables, the summary and hash
// of link-time optimisation, indexes for lazy loading, and the order of uses.
package bitcode

// The files named layout_*.go say what each record holds. Those named read_*.go and write_*.go follow them.

import (
	"bytes"
	"fmt"
	"io"

	"minicc/ir"
)

const (
	magic        = "BC\xc0\xde"
	wrapperMagic = "\xde\xc0\x17\x0b"
)

// HasMagic reports whether data starts as bitcode does, with or without the wrapper header. It looks at four bytes.
func HasMagic(data []byte) bool {
	return bytes.HasPrefix(data, []byte(magic)) || bytes.HasPrefix(data, []byte(wrapperMagic))
}

// Error is damage in bitcode, or a construct that is not supported.
type Error struct {
	Offset  int64 // of the byte in which the record or block starts
	Message string
}

// Error returns the message after the offset.
func (e *Error) Error() string { return fmt.Sprintf("offset %d: %s", e.Offset, e.Message) }

// Read returns the module that data holds, or an [*Error]. The module does not refer to data.
// It checks that the records are whole and fit together; [ir.Module.Verify] checks what they mean.
func Read(data []byte) (m *ir.Module, err error) {
	defer catch(&err)
	return readFile(data), nil
}

// Write writes a module, which should pass [ir.Module.Verify]. The same module always gives the same bytes.
// If the module refers to something that is not in it, Write writes nothing and returns an error.
func Write(w io.Writer, m *ir.Module) (err error) {
	defer catch(&err)
	_, err = w.Write(append([]byte(magic), writeFile(m)...))
	return err
}

// A failure is the panic that ends reading or writing.
type failure struct{ err error }

func catch(err *error) {
	switch thrown := recover().(type) {
	case nil:
	case failure:
		*err = thrown.err
	default:
		panic(thrown)
	}
}
