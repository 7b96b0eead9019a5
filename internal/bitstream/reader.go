package bitstream

import (
	"encoding/binary"
	"errors"
	"slices"
)

// These keep the numbers that a stream yields in proportion to its size. LLVM stays far below them.
const (
	maxFields        = 64
	maxAbbreviations = 256
	maxDepth         = 16
	maxWidth         = 32
)

// Entry is what Next has found.
type Entry uint8

const (
	End    Entry = iota // of the block
	Block               // whose ID is the Code, and which must be entered or skipped
	Record              // with a Code, Operands and perhaps a Blob
)

// Reader reads a stream from memory. What its fields hold is good until the next call of Next.
type Reader struct {
	Code     uint64
	Operands []uint64
	Blob     []byte

	data       []byte
	pos, start uint64 // in bits: of what comes next, and of the last entry
	err        error

	readScope
	outer []readScope
	found readScope // of the Block that Next has returned
	info  map[uint64][]Abbreviation
}

type readScope struct {
	scope
	end uint64
}

// NewReader returns a reader of the entries in data, which must not include the magic number.
func NewReader(data []byte) *Reader {
	top := readScope{scope{idWidth: topLevelIDWidth}, 8 * uint64(len(data))}
	return &Reader{data: data, readScope: top, info: map[uint64][]Abbreviation{}}
}

// Offset returns the byte in which the last entry starts.
func (r *Reader) Offset() int64 { return min(int64(r.start/8), int64(len(r.data))) }

// Remaining returns how many bits are left in the block.
func (r *Reader) Remaining() uint64 { return r.end - min(r.pos, r.end) }

func (r *Reader) fail(message string) {
	if r.err == nil {
		r.err = errors.New(message)
	}
}

// peek returns at least 56 bits. Past the end of the data they are zero, and Next reports the overrun.
func (r *Reader) peek() uint64 {
	if at := r.pos / 8; at+8 <= uint64(len(r.data)) {
		return binary.LittleEndian.Uint64(r.data[at:]) >> (r.pos % 8)
	}
	return r.peekNearEnd()
}

func (r *Reader) peekNearEnd() uint64 {
	var word [8]byte
	copy(word[:], r.data[min(r.pos/8, uint64(len(r.data))):])
	return binary.LittleEndian.Uint64(word[:]) >> (r.pos % 8)
}

func (r *Reader) fixed(width uint) uint64 {
	n := r.peek() & (1<<(width&63) - 1)
	r.pos += uint64(width)
	return n
}

// VBR reads a number that lies in chunks of a width.
func (r *Reader) VBR(width uint) uint64 {
	more := uint64(1) << ((width - 1) & 63)
	var n uint64
	for shift := uint(0); shift < 64; shift += width - 1 {
		chunk := r.peek()
		r.pos += uint64(width)
		payload := chunk & (more - 1)
		n |= payload << shift
		if chunk&more == 0 && n>>shift == payload {
			return n
		}
	}
	r.fail("a number has more than 64 bits")
	return 0
}

// Err returns what has gone wrong, if anything.
func (r *Reader) Err() error {
	if r.pos > r.end {
		r.fail("an entry runs past the end of its block")
	}
	return r.err
}

func (r *Reader) alignToWord() { r.pos = (r.pos + 31) &^ 31 }

// count reads the length of a list whose items take at least some bits each.
func (r *Reader) count(itemBits uint64) int {
	n := r.VBR(6)
	if n > r.Remaining() || n*itemBits > r.Remaining() {
		r.fail("a record is longer than its block")
		return 0
	}
	return int(n)
}

// Next reads an entry. It takes in abbreviations and the block that holds them, and does not return those.
func (r *Reader) Next() (Entry, error) {
	for r.Err() == nil {
		r.start = r.pos
		switch id := r.fixed(r.idWidth); id {
		case endBlockID:
			r.leave()
			return End, r.Err()
		case enterBlockID:
			r.readBlockHeader()
			if r.Code != infoBlock {
				return Block, r.Err()
			}
			r.readInfoBlock()
		case defineAbbreviationID:
			r.abbreviations = r.withNewAbbreviation(r.abbreviations)
		default:
			r.readRecord(id)
			return Record, r.Err()
		}
	}
	return End, r.err
}

func (r *Reader) readBlockHeader() {
	r.Code = r.VBR(8)
	width := r.VBR(4)
	r.alignToWord()
	length := 32 * r.fixed(32)
	switch {
	case width < topLevelIDWidth || width > maxWidth:
		r.fail("a block has IDs of an impossible width")
	case length > r.Remaining():
		r.fail("a block is longer than what holds it")
	case len(r.outer) == maxDepth:
		r.fail("blocks are nested too deeply")
	}
	r.found = readScope{scope{uint(width), slices.Clip(r.info[r.Code])}, r.pos + length}
}

// Enter goes into the Block that Next has returned.
func (r *Reader) Enter() {
	r.outer = append(r.outer, r.readScope)
	r.readScope = r.found
}

// Skip goes past the Block that Next has returned.
func (r *Reader) Skip() { r.pos = r.found.end }

func (r *Reader) leave() {
	r.alignToWord()
	if len(r.outer) == 0 || r.pos != r.end {
		r.fail("a block does not end where its length says")
		return
	}
	last := len(r.outer) - 1
	r.readScope = r.outer[last]
	r.outer = r.outer[:last]
}

func (r *Reader) readInfoBlock() {
	r.Enter()
	var target uint64
	for r.Err() == nil {
		r.start = r.pos
		switch id := r.fixed(r.idWidth); {
		case id == endBlockID:
			r.leave()
			return
		case id == enterBlockID, id == defineAbbreviationID && target == infoBlock:
			r.fail("the block of abbreviations is damaged")
		case id == defineAbbreviationID:
			r.info[target] = r.withNewAbbreviation(r.info[target])
		default:
			// Its other records only name blocks and records, for a dump.
			r.readRecord(id)
			if r.Code == infoTargetCode && len(r.Operands) > 0 {
				target = r.Operands[0]
			}
		}
	}
}

func (r *Reader) withNewAbbreviation(list []Abbreviation) []Abbreviation {
	count := r.VBR(5)
	if count == 0 || count > maxFields || len(list) == maxAbbreviations {
		r.fail("an abbreviation is empty, too long, or one too many")
		return list
	}
	fields := make(Abbreviation, count)
	for i := range fields {
		fields[i] = r.readField()
	}
	if !fields.isWellFormed() {
		r.fail("an abbreviation is damaged")
	}
	return append(list, fields)
}

func (r *Reader) readField() Field {
	if r.fixed(1) == 1 {
		return Field{Literal, r.VBR(8)}
	}
	field := Field{Encoding: Encoding(r.fixed(3))}
	switch field.Encoding {
	case Fixed, VBR:
		field.Value = r.VBR(5)
		if field.Value == 0 {
			return Field{Literal, 0}
		}
	case Array, Char6, Blob:
	default:
		r.fail("an abbreviation has an unknown encoding")
	}
	return field
}

func (a Abbreviation) isWellFormed() bool {
	last := len(a) - 1
	for i, field := range a {
		ok := true
		switch field.Encoding {
		case Fixed:
			ok = field.Value <= maxWidth
		case VBR:
			ok = field.Value >= 2 && field.Value <= maxWidth
		case Array:
			ok = i > 0 && i == last-1 && a[last].leastBits() > 0
		case Blob:
			ok = i > 0 && i == last
		}
		if !ok {
			return false
		}
	}
	return true
}

// leastBits returns how many bits a number takes at least, or 0 if the field is not a stored number.
func (f Field) leastBits() uint64 {
	switch f.Encoding {
	case Fixed, VBR:
		return f.Value
	case Char6:
		return 6
	}
	return 0
}

func (r *Reader) scalar(field Field) uint64 {
	switch field.Encoding {
	case Fixed:
		return r.fixed(uint(field.Value))
	case VBR:
		return r.VBR(uint(field.Value))
	case Char6:
		return uint64(char6Alphabet[r.fixed(6)])
	}
	return field.Value
}

func (r *Reader) readRecord(id uint64) {
	r.Operands = r.Operands[:0]
	r.Blob = nil
	if id == plainRecordID {
		r.Code = r.VBR(6)
		r.readArray(Field{VBR, 6})
		return
	}
	if id-firstAbbreviationID >= uint64(len(r.abbreviations)) {
		r.fail("a record uses an abbreviation that is not defined")
		return
	}
	fields := r.abbreviations[id-firstAbbreviationID]
	r.Code = r.scalar(fields[0])
	for _, field := range fields[1:] {
		switch field.Encoding {
		case Array:
			r.readArray(fields[len(fields)-1])
			return
		case Blob:
			r.readBlob()
		default:
			r.Operands = append(r.Operands, r.scalar(field))
		}
	}
}

func (r *Reader) readArray(element Field) {
	count := r.count(element.leastBits())
	operands := slices.Grow(r.Operands, count)
	for range count {
		operands = append(operands, r.scalar(element))
	}
	r.Operands = operands
}

func (r *Reader) readBlob() {
	size := uint64(r.count(8))
	r.alignToWord()
	start := r.pos / 8
	r.pos += 8 * size
	r.alignToWord()
	if r.Err() == nil {
		r.Blob = r.data[start : start+size]
	}
}
