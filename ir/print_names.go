package ir

import (
	"encoding/binary"
	"strconv"
	"strings"
)

// A listing says how each argument, block and result of a function is spelled.
type listing struct {
	params, blocks, results []cell
	long                    []string

	nodes map[Metadata]uint32 // for String: the numbers of the nodes that the function refers to
}

// A cell holds a spelling with its percent sign, so that printing it is a copy of a fixed size.
// One without a length holds one more than an index among the long spellings, or 0 if its value is not in the function.
type cell struct {
	text   [31]byte
	length uint8
}

func (c *cell) isNumber() bool { return c.length > 0 && isDigit(c.text[1]) }

func (l *listing) cellOf(v Value) *cell {
	cells := l.results
	switch v.Class() {
	case ArgumentClass:
		cells = l.params
	case BlockClass:
		cells = l.blocks
	}
	if int(v.Index()) >= len(cells) {
		return new(cell)
	}
	return &cells[v.Index()]
}

func (l *listing) textOf(c *cell) string {
	if c.length != 0 {
		return string(c.text[:c.length])
	}
	if index := binary.LittleEndian.Uint32(c.text[:]); index != 0 {
		return l.long[index-1]
	}
	return "%<badref>"
}

func (p *Printer) cell(c *cell) {
	length := len(p.buffer)
	if c.length == 0 || cap(p.buffer)-length < len(c.text) {
		p.text(p.names.textOf(c))
		return
	}
	room, text := p.buffer[length:length+len(c.text)], c.text // a copy, which the compiler knows not to overlap
	*(*[len(text)]byte)(room) = text
	p.buffer = p.buffer[:length+int(c.length)]
}

// A speller makes listings. Values without names get the consecutive numbers that LLVM requires, and a name that is
// taken gets a suffix. It remembers names from one function to the next, so the text of most is made only once.
type speller struct {
	*listing
	module   *Module
	function uint32 // counts the listings
	next     cell   // the number for the next value without a name

	byText      map[string]*knownName
	recent      [1024]recentName
	hasNumbered bool // some name of the function looks as if it had a suffix
}

type recentName struct {
	name  Name
	known *knownName
}

type knownName struct {
	text  string
	short cell // if it needs no quotes, and leaves room for a suffix

	// If the text looks like a name with a suffix, these are the two.
	stem   string
	number uint32

	function uint32 // the last that has taken it
	suffix   uint32 // the last that it was given there
}

// addressedBlockName is for a block that has a label and no name. After a function's end, LLVM reads no address of a
// block that has only a number.
const addressedBlockName = "address.taken"

func (s *speller) list(l *listing, f *Function) {
	s.listing, s.module, s.hasNumbered = l, f.module, false
	s.function++
	s.next = cell{text: [31]byte{'%', '0'}, length: 2}
	l.long = l.long[:0]
	l.params = zeroed(l.params, len(f.module.TypeRef(f.Global.Type).Params()))
	l.blocks = zeroed(l.blocks, len(f.blocks))
	l.results = zeroed(l.results, len(f.instructions))
	for i := range l.params {
		s.spell(&l.params[i], f.NameOf(makeValue(Void, ArgumentClass, uint32(i))))
	}
	for b := f.firstBlock; b != noBlock; b = f.blocks[b].next {
		name := f.blocks[b].name
		if f.blocks[b].label != 0 && f.module.NameText(name) == "" {
			name = f.module.Name(addressedBlockName)
		}
		s.spell(&l.blocks[b], name)
		for i := f.blocks[b].first; i != 0; {
			in := &f.instructions[i]
			if in.result != Void {
				s.spell(&l.results[i], in.name)
			}
			i = in.next
		}
	}
}

func (s *speller) spell(c *cell, name Name) {
	if name.Exists() && s.spellName(c, name) {
		return
	}
	*c = s.next
	digit := s.next.length - 1
	for ; s.next.text[digit] == '9'; digit-- {
		s.next.text[digit] = '0'
	}
	if digit == 0 {
		s.next.text[s.next.length] = '0'
		s.next.length++
		digit = 1
	}
	s.next.text[digit]++
}

// spellName reports false for a name whose text is empty.
func (s *speller) spellName(c *cell, name Name) bool {
	const spread, indexShift = 0x9e3779b1, 32 - 10
	recent := &s.recent[uint32(name.first+name.second<<16)*spread>>indexShift]
	if recent.name != name {
		*recent = recentName{name, s.lookUp(s.module.NameText(name))}
	}
	known := recent.known
	if known.text == "" {
		return false
	}
	suffix := s.take(known)
	switch {
	case known.short.length == 0:
		s.long = append(s.long, string(appendName([]byte{'%'}, withSuffix(known.text, suffix))))
		binary.LittleEndian.PutUint32(c.text[:], uint32(len(s.long)))
	case suffix == 0:
		*c = known.short
	default:
		*c = known.short
		c.length = uint8(len(appendNumber(append(c.text[:c.length], '.'), suffix)))
	}
	return true
}

// take returns the suffix that makes a name unique, or 0 if it needs none.
func (s *speller) take(known *knownName) uint32 {
	if known.function != s.function {
		known.function, known.suffix = s.function, 0
		if known.number == 0 {
			return 0
		}
		s.hasNumbered = true
		if !s.isTaken(known.stem) || s.byText[known.stem].suffix < known.number {
			return 0
		}
	}
	known.suffix++
	for s.hasNumbered && s.isTaken(withSuffix(known.text, known.suffix)) {
		known.suffix++
	}
	return known.suffix
}

func (s *speller) isTaken(text string) bool {
	known := s.byText[text]
	return known != nil && known.function == s.function
}

func withSuffix(text string, suffix uint32) string {
	if suffix == 0 {
		return text
	}
	return text + "." + strconv.Itoa(int(suffix))
}

func (s *speller) lookUp(text string) *knownName {
	const longestSuffix = len(".4294967295")
	known := s.byText[text]
	if known != nil {
		return known
	}
	if s.byText == nil {
		s.byText = map[string]*knownName{}
	}
	known = &knownName{text: text}
	s.byText[text] = known
	if 1+len(text)+longestSuffix <= len(known.short.text) && !needsQuotes(text) {
		known.short.text[0] = '%'
		known.short.length = uint8(1 + copy(known.short.text[1:], text))
	}
	if dot := strings.LastIndexByte(text, '.'); dot > 0 && isDecimal(text[dot+1:]) && text[dot+1] != '0' {
		number, _ := strconv.ParseUint(text[dot+1:], 10, 32)
		known.stem, known.number = text[:dot], uint32(number)
	}
	return known
}
