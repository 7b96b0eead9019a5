// Package bitstream reads and writes LLVM's bitstream container, which knows nothing of IR.
//
// A stream is a tree of blocks whose leaves are records, and a record is a code with a list of numbers. Each entry
// starts with an ID, whose width its block chooses. An ID past the fixed ones names an abbreviation, which says how
// wide each number is. Bits fill a byte from its least significant end, and a block is a whole number of 32-bit words.
package bitstream

// The IDs that every block has.
const (
	endBlockID = iota
	enterBlockID
	defineAbbreviationID
	plainRecordID
	firstAbbreviationID
)

// The block that gives abbreviations to other blocks, and the record in it that says to which.
const (
	infoBlock       = 0
	infoTargetCode  = 1
	topLevelIDWidth = 2
)

// Encoding says how an abbreviation stores a number. But for Literal, the values are those of the stream.
type Encoding uint8

const (
	Literal Encoding = iota // not at all: it is the Value
	Fixed                   // in Value bits
	VBR                     // in chunks of Value bits, of which the top one says that another follows
	Array                   // a count, and that many of the next field, which is the last
	Char6                   // as one of 64 characters
	Blob                    // a count, and that many bytes between word boundaries
)

// Field is one step of an abbreviation.
type Field struct {
	Encoding Encoding
	Value    uint64
}

// Abbreviation is the layout of a record. Its first field is the record's code.
type Abbreviation []Field

const char6Alphabet = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._"

// A scope is the state of reading or writing that belongs to one block.
type scope struct {
	idWidth       uint
	abbreviations []Abbreviation
}
