package token

import (
	"encoding/binary"
	"math/bits"
	"strings"
)

// Name is an interned spelling. Names are dense, so whatever a stage knows
// about a name goes in a slice that it indexes. Name 0 is the empty string.
type Name uint32

// Names interns spellings in an open-addressing table.
//
// Each spelling has a 64-bit key. Most are shorter than a word and are their
// own key, so finding one compares no text. A longer one's key is a hash.
type Names struct {
	slots []Name          // a power of two of them; 0 marks a free one
	shift uint8           // takes a slot's index from the top bits of a product
	keys  []uint64        // by name
	texts []string        // by name
	arena strings.Builder // the block that new spellings are copied to
}

const (
	initialNames = 4096
	slotsPerName = 2
	arenaBlock   = 32 << 10

	wordSize    = 8
	hashed      = 1 << 63 // set in the key of a long spelling
	goldenRatio = 0x9e3779b97f4a7c15
)

// NewNames returns an empty table.
func NewNames() *Names {
	n := &Names{texts: []string{""}, keys: []uint64{0}}
	n.resize(initialNames)
	return n
}

// Reserve makes room for about count names, which saves growing to that size step by step.
func (n *Names) Reserve(count int) {
	if count > cap(n.texts) {
		n.resize(1 << bits.Len(uint(count-1)))
	}
}

// Len returns one more than the greatest Name so far.
func (n *Names) Len() int { return len(n.texts) }

// Text returns the spelling of a name.
func (n *Names) Text(name Name) string { return n.texts[name] }

// Spell returns the characters of a token.
func (n *Names) Spell(t Token) string {
	switch {
	case t.Name != 0:
		return n.Text(t.Name)
	case t.Flags&Digraph != 0:
		return digraphs[t.Kind]
	}
	return t.Kind.String()
}

// Intern returns the name with this spelling.
func (n *Names) Intern(text string) Name { return n.InternBytes([]byte(text)) }

// InternBytes is Intern for a spelling in a buffer, which it does not keep.
func (n *Names) InternBytes(text []byte) Name {
	switch {
	case len(text) == 0:
		return 0
	case len(text) >= wordSize:
		return n.intern(text, longKey(text))
	}
	var word uint64
	for i, c := range text {
		word |= uint64(c) << (8 * i)
	}
	return n.intern(text, shortKey(word, len(text)))
}

// shortKey packs a spelling of under eight bytes, the low ones of word, with its length.
func shortKey(word uint64, length int) uint64 {
	return word&(1<<(8*uint(length)&63)-1) | uint64(length)<<56
}

// longKey hashes a spelling of eight bytes or more, a word at a time. The last word may overlap.
func longKey(text []byte) uint64 {
	key := mix(uint64(len(text)), binary.LittleEndian.Uint64(text))
	for i := wordSize; i < len(text)-wordSize; i += wordSize {
		key = mix(key, binary.LittleEndian.Uint64(text[i:]))
	}
	return mix(key, binary.LittleEndian.Uint64(text[len(text)-wordSize:])) | hashed
}

func mix(key, word uint64) uint64 {
	high, low := bits.Mul64(key^word, goldenRatio)
	return high ^ low
}

func (n *Names) home(key uint64) int { return int(key * goldenRatio >> (n.shift & 63)) }

func (n *Names) intern(text []byte, key uint64) Name {
	for i := n.home(key); ; i = (i + 1) & (len(n.slots) - 1) {
		name := n.slots[i]
		if n.keys[name] == key && (key&hashed == 0 || n.texts[name] == string(text)) {
			return name
		}
		if name == 0 {
			return n.add(text, key)
		}
	}
}

func (n *Names) add(text []byte, key uint64) Name {
	if len(n.texts) == cap(n.texts) {
		n.resize(2 * cap(n.texts))
	}
	if n.arena.Cap()-n.arena.Len() < len(text) {
		n.arena.Reset()
		n.arena.Grow(max(arenaBlock, len(text)))
	}
	start := n.arena.Len()
	n.arena.Write(text)
	name := Name(len(n.texts))
	n.texts, n.keys = append(n.texts, n.arena.String()[start:]), append(n.keys, key)
	n.place(name)
	return name
}

func (n *Names) place(name Name) {
	i := n.home(n.keys[name])
	for n.slots[i] != 0 {
		i = (i + 1) & (len(n.slots) - 1)
	}
	n.slots[i] = name
}

// resize makes room for capacity names, a power of two.
func (n *Names) resize(capacity int) {
	n.texts = append(make([]string, 0, capacity), n.texts...)
	n.keys = append(make([]uint64, 0, capacity), n.keys...)

	n.slots = make([]Name, slotsPerName*capacity)
	n.shift = uint8(64 - bits.TrailingZeros(uint(len(n.slots))))
	for name := 1; name < len(n.keys); name++ {
		n.place(Name(name))
	}
}

// BareName strips the double underscores that the name of an attribute, feature or parameter may be wrapped in.
func BareName(name string) string {
	if len(name) > 4 && strings.HasPrefix(name, "__") && strings.HasSuffix(name, "__") {
		return name[2 : len(name)-2]
	}
	return name
}
