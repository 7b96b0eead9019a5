package bitstream

import (
	"encoding/binary"
	"slices"
	"strings"
)

// Writer builds a stream in memory.
type Writer struct {
	data    []byte
	pending uint64 // the bits that do not yet fill a word
	used    uint

	writeScope
	outer []writeScope
	info  map[uint64][]Abbreviation
}

type writeScope struct {
	scope
	start int // of the block's contents in data
}

// NewWriter returns a writer that is outside any block.
func NewWriter() *Writer {
	return &Writer{writeScope: writeScope{scope: scope{idWidth: topLevelIDWidth}}, info: map[uint64][]Abbreviation{}}
}

// Bytes returns what has been written, padded to a whole word.
func (w *Writer) Bytes() []byte {
	w.alignToWord()
	return w.data
}

func (w *Writer) fixed(n uint64, width uint) {
	w.pending |= n << w.used
	w.used += width
	if w.used >= 32 {
		w.data = binary.LittleEndian.AppendUint32(w.data, uint32(w.pending))
		w.pending >>= 32
		w.used -= 32
	}
}

// VBR writes a number in chunks of a width.
func (w *Writer) VBR(n uint64, width uint) {
	more := uint64(1) << (width - 1)
	for ; n >= more; n >>= width - 1 {
		w.fixed(n&(more-1)|more, width)
	}
	w.fixed(n, width)
}

func (w *Writer) alignToWord() { w.fixed(0, -w.used%32) }

// Enter starts a block whose entries have IDs of a width.
func (w *Writer) Enter(block uint64, idWidth uint) {
	w.fixed(enterBlockID, w.idWidth)
	w.VBR(block, 8)
	w.VBR(uint64(idWidth), 4)
	w.alignToWord()
	w.fixed(0, 32)
	w.outer = append(w.outer, w.writeScope)
	w.writeScope = writeScope{scope{idWidth, slices.Clip(w.info[block])}, len(w.data)}
}

// Leave ends a block.
func (w *Writer) Leave() {
	w.fixed(endBlockID, w.idWidth)
	w.alignToWord()
	binary.LittleEndian.PutUint32(w.data[w.start-4:], uint32((len(w.data)-w.start)/4))
	last := len(w.outer) - 1
	w.writeScope = w.outer[last]
	w.outer = w.outer[:last]
}

// Fork returns a writer for entries that will come later in the current block, so that they can be written first.
func (w *Writer) Fork() *Writer { return &Writer{writeScope: w.writeScope, info: w.info} }

// Join appends what a Fork has written. The last entry of w must be a block, so that it ends on a word boundary.
func (w *Writer) Join(fork *Writer) {
	if w.used != 0 {
		panic("bitstream: Join in the middle of a word")
	}
	w.data = append(w.data, fork.data...)
	w.pending, w.used = fork.pending, fork.used
}

// Shared is the abbreviations that every block with some ID starts with.
type Shared struct {
	Block         uint64
	Abbreviations []Abbreviation
}

// Share writes the block that gives abbreviations to the blocks that follow.
func (w *Writer) Share(all ...Shared) {
	w.Enter(infoBlock, topLevelIDWidth)
	for _, shared := range all {
		w.Record(infoTargetCode, shared.Block)
		for _, fields := range shared.Abbreviations {
			w.writeAbbreviation(fields)
		}
		w.info[shared.Block] = shared.Abbreviations
	}
	w.Leave()
}

// Define gives the current block an abbreviation, whose code must be a Literal.
func (w *Writer) Define(fields Abbreviation) {
	w.writeAbbreviation(fields)
	w.abbreviations = append(w.abbreviations, fields)
}

func (w *Writer) writeAbbreviation(fields Abbreviation) {
	w.fixed(defineAbbreviationID, w.idWidth)
	w.VBR(uint64(len(fields)), 5)
	for _, field := range fields {
		if field.Encoding == Literal {
			w.fixed(1, 1)
			w.VBR(field.Value, 8)
			continue
		}
		w.fixed(uint64(field.Encoding)<<1, 4)
		if field.Encoding == Fixed || field.Encoding == VBR {
			w.VBR(field.Value, 5)
		}
	}
}

func (f Field) holds(n uint64) bool {
	switch f.Encoding {
	case Literal:
		return n == f.Value
	case Fixed:
		return n>>f.Value == 0
	case Char6:
		return n < 128 && strings.IndexByte(char6Alphabet, byte(n)) >= 0
	}
	return f.Encoding == VBR
}

func (a Abbreviation) holds(operands []uint64) bool {
	for i, field := range a[1:] {
		if field.Encoding == Array {
			element := a[len(a)-1]
			return !slices.ContainsFunc(operands[i:], func(n uint64) bool { return !element.holds(n) })
		}
		if i == len(operands) || !field.holds(operands[i]) {
			return false
		}
	}
	return len(operands) == len(a)-1
}

func (w *Writer) scalar(field Field, n uint64) {
	switch field.Encoding {
	case Fixed:
		w.fixed(n, uint(field.Value))
	case VBR:
		w.VBR(n, uint(field.Value))
	case Char6:
		w.fixed(uint64(strings.IndexByte(char6Alphabet, byte(n))), 6)
	}
}

// Record writes a record with the first of the block's abbreviations that can hold it, or with none.
func (w *Writer) Record(code uint64, operands ...uint64) {
	for i, fields := range w.abbreviations {
		if fields[0].Value == code && fields.holds(operands) {
			w.abbreviated(i, operands)
			return
		}
	}
	w.startPlain(code, len(operands))
	for _, n := range operands {
		w.VBR(n, 6)
	}
}

// Repeated writes a record whose operands are copies of one number.
func (w *Writer) Repeated(code, operand uint64, count int) {
	w.startPlain(code, count)
	for range count {
		w.VBR(operand, 6)
	}
}

func (w *Writer) startPlain(code uint64, count int) {
	w.fixed(plainRecordID, w.idWidth)
	w.VBR(code, 6)
	w.VBR(uint64(count), 6)
}

func (w *Writer) abbreviated(index int, operands []uint64) {
	w.fixed(uint64(firstAbbreviationID+index), w.idWidth)
	fields := w.abbreviations[index]
	for i, field := range fields[1:] {
		switch field.Encoding {
		case Array:
			w.VBR(uint64(len(operands)-i), 6)
			for _, n := range operands[i:] {
				w.scalar(fields[len(fields)-1], n)
			}
			return
		case Blob:
			return
		}
		w.scalar(field, operands[i])
	}
}

// Blob writes a record that ends in bytes, with the abbreviation that this needs.
func (w *Writer) Blob(code uint64, blob []byte, operands ...uint64) {
	fields := Abbreviation{{Literal, code}}
	for range operands {
		fields = append(fields, Field{VBR, 6})
	}
	w.Define(append(fields, Field{Encoding: Blob}))
	w.abbreviated(len(w.abbreviations)-1, operands)
	w.VBR(uint64(len(blob)), 6)
	w.alignToWord()
	w.data = append(w.data, blob...)
	w.data = append(w.data, make([]byte, -len(blob)&3)...)
}
