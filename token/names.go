package token

import (
	"math/bits"
	"strings"
	"sync/atomic"
)

// Name is an interned spelling. Names are dense, so whatever a stage knows
// about a name goes in a slice that it indexes. Name 0 is the empty string.
type Name uint32

// Names interns spellings in an open-addressing table.
//
// Text may be called from any goroutine while one goroutine goes on interning.
type Names struct {
	slots []slot // a power of two of them, at most half in use
	shift uint8  // takes a slot's index from the top bits of a hash
	texts []string
	arena strings.Builder // the block that new spellings are copied to

	// shared is texts at its full capacity, replaced whenever texts moves.
	shared atomic.Pointer[[]string]
}

type slot struct {
	hash uint32
	name Name
}

const (
	initialNames = 2048
	arenaBlock   = 32 << 10
)

// NewNames returns an empty table.
func NewNames() *Names {
	n := &Names{texts: []string{""}}
	n.resize(initialNames)
	return n
}

// Len returns one more than the greatest Name so far.
func (n *Names) Len() int { return len(n.texts) }

// Text returns the spelling of a name.
func (n *Names) Text(name Name) string { return (*n.shared.Load())[name] }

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
	if len(text) == 0 {
		return 0
	}
	var sum uint64
	for _, c := range text {
		sum = addToHash(sum, c)
	}
	return n.internHashed(text, sum)
}

// addToHash is cheap enough to run on each byte as the scanner reads it.
// The mixing is left to internHashed.
func addToHash(sum uint64, c byte) uint64 { return sum<<7 + (sum + uint64(c)) }

func (n *Names) internHashed(text []byte, sum uint64) Name {
	const goldenRatio = 0x9e3779b97f4a7c15
	hash := uint32(sum * goldenRatio >> 32)
	for i := int(hash >> (n.shift & 31)); ; i = (i + 1) & (len(n.slots) - 1) {
		found := n.slots[i]
		if found.name == 0 {
			return n.add(text, hash)
		}
		if found.hash == hash && n.texts[found.name] == string(text) {
			return found.name
		}
	}
}

func (n *Names) add(text []byte, hash uint32) Name {
	if len(n.texts) == cap(n.texts) {
		n.resize(4 * cap(n.texts))
	}
	if n.arena.Cap()-n.arena.Len() < len(text) {
		n.arena.Reset()
		n.arena.Grow(max(arenaBlock, len(text)))
	}
	start := n.arena.Len()
	n.arena.Write(text)
	name := Name(len(n.texts))
	n.texts = append(n.texts, n.arena.String()[start:])
	n.place(slot{hash, name})
	return name
}

func (n *Names) place(s slot) {
	i := int(s.hash >> n.shift)
	for n.slots[i].name != 0 {
		i = (i + 1) & (len(n.slots) - 1)
	}
	n.slots[i] = s
}

// resize makes room for capacity names, a power of two.
func (n *Names) resize(capacity int) {
	texts := make([]string, capacity)
	n.texts = texts[:copy(texts, n.texts)]
	n.shared.Store(&texts)

	old := n.slots
	n.slots = make([]slot, 2*capacity)
	n.shift = uint8(32 - bits.TrailingZeros(uint(len(n.slots))))
	for _, s := range old {
		if s.name != 0 {
			n.place(s)
		}
	}
}
