package ir

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
)

// Attribute is one attribute. Its kind's [Payload] says which of the other fields it uses.
type Attribute struct {
	Kind       AttributeKind
	Type       Type
	Int        uint64
	Bounds     []Value // integer constants in pairs, each from the first up to but not the second
	Key, Value string
}

// StringAttribute returns an attribute that has a key and a value, which may be any text.
func StringAttribute(key, value string) Attribute { return Attribute{Key: key, Value: value} }

// The Int of an UnwindTable.
const (
	SyncUnwind  = 1
	AsyncUnwind = 2 // which plain "uwtable" means
)

// NoAllocCount is the low half of the Int of an AllocSize that has one argument.
const NoAllocCount = 1<<32 - 1

// MemoryEffects has a MemoryAccess for each MemoryLocation, as LLVM 22 packs them.
type MemoryEffects uint32

// MemoryAccess says what a function does to some memory.
type MemoryAccess uint8

const (
	NoAccess MemoryAccess = iota
	Reads
	Writes
	ReadsAndWrites
)

// String returns the access as LLVM spells it.
func (a MemoryAccess) String() string { return spelling(a, "none", "read", "write", "readwrite") }

// MemoryLocation is a class of memory.
type MemoryLocation uint8

const (
	ArgumentMemory MemoryLocation = iota
	InaccessibleMemory
	ErrnoMemory
	OtherMemory
	TargetMemory0
	TargetMemory1
	MemoryLocations // how many there are
)

// String returns the location as LLVM spells it.
func (l MemoryLocation) String() string {
	return spelling(l, "argmem", "inaccessiblemem", "errnomem", "other", "target_mem0", "target_mem1")
}

// Everywhere returns the effects of doing the same to all memory.
func Everywhere(access MemoryAccess) MemoryEffects { return MemoryEffects(access) * 0b010101010101 }

// At returns what is done to one class of memory.
func (e MemoryEffects) At(l MemoryLocation) MemoryAccess { return MemoryAccess(e >> (2 * l) & 3) }

// With returns e with another access to one class of memory.
func (e MemoryEffects) With(l MemoryLocation, access MemoryAccess) MemoryEffects {
	return e&^(3<<(2*l)) | MemoryEffects(access)<<(2*l)
}

func compareAttributes(a, b Attribute) int {
	x, y := a.Kind.Info(), b.Kind.Info()
	return cmp.Or(cmp.Compare(x.Payload, y.Payload), cmp.Compare(x.Name, y.Name), cmp.Compare(a.Key, b.Key))
}

func equalAttributes(a, b Attribute) bool {
	return a.Kind == b.Kind && a.Type == b.Type && a.Int == b.Int && a.Key == b.Key && a.Value == b.Value &&
		slices.Equal(a.Bounds, b.Bounds)
}

// AttributeSet is the attributes of a function, of its result or of one parameter. The zero set is empty.
// Within a module, equal sets have equal numbers.
type AttributeSet uint32

type attributeSet struct {
	list     []Attribute
	text     string // with a space before each, unless it has types
	keywords string // the start of the text, before any attribute that has a key
	hasTypes bool
}

// AttributeSet returns a set. Of attributes with one kind and key, it has the last.
func (m *Module) AttributeSet(attributes ...Attribute) AttributeSet {
	if len(attributes) == 0 {
		return 0
	}
	var room [4]Attribute
	sorted := append(room[:0], attributes...)
	slices.Reverse(sorted)
	slices.SortStableFunc(sorted, compareAttributes)
	sorted = slices.CompactFunc(sorted, func(a, b Attribute) bool { return a.Kind == b.Kind && a.Key == b.Key })
	var hash hasher
	for _, a := range sorted {
		hash = hash.word(uint64(a.Kind)<<32 | uint64(a.Type)).word(a.Int).values(a.Bounds)
		if a.Kind == StringKey {
			hash = hash.text(a.Key).text(a.Value)
		}
	}
	equal := func(s *attributeSet) bool { return slices.EqualFunc(s.list, sorted, equalAttributes) }
	return 1 + AttributeSet(m.attributeSets.intern(hash, equal, func(s *attributeSet) {
		var text []byte
		keywords := 0
		for _, a := range sorted {
			a.Bounds = slices.Clone(a.Bounds)
			s.list = append(s.list, a)
			s.hasTypes = s.hasTypes || a.Type.isComposite()
			if !s.hasTypes {
				text = m.appendAttribute(append(text, ' '), a, false)
			}
			if a.Kind != StringKey {
				keywords = len(text)
			}
		}
		s.text = string(text)
		s.keywords = s.text[:keywords]
	}))
}

// Keywords returns a set of attributes that have no payload.
func (m *Module) Keywords(kinds ...AttributeKind) AttributeSet {
	var room [4]Attribute
	attributes := room[:0]
	for _, kind := range kinds {
		attributes = append(attributes, Attribute{Kind: kind})
	}
	return m.AttributeSet(attributes...)
}

// Attributes returns the members of a set, in the order in which they are written. The slice must not be changed.
func (m *Module) Attributes(set AttributeSet) []Attribute {
	if set == 0 {
		return nil
	}
	return slices.Clip(m.attributeSet(set).list)
}

func (m *Module) attributeSet(set AttributeSet) *attributeSet {
	return m.attributeSets.at(uint32(set - 1))
}

// FindAttribute returns the member of a set that has a kind.
func (m *Module) FindAttribute(set AttributeSet, kind AttributeKind) (Attribute, bool) {
	return m.findAttribute(set, kind, "")
}

// FindStringAttribute returns the value of the member of a set that has a key.
func (m *Module) FindStringAttribute(set AttributeSet, key string) (string, bool) {
	a, found := m.findAttribute(set, StringKey, key)
	return a.Value, found
}

func (m *Module) findAttribute(set AttributeSet, kind AttributeKind, key string) (Attribute, bool) {
	list := m.Attributes(set)
	for i := range list {
		if list[i].Kind == kind && list[i].Key == key {
			return list[i], true
		}
	}
	return Attribute{}, false
}

// AttributeList has a set for each Place of a function or a call. The zero list has only empty ones.
// Within a module, equal lists have equal numbers.
type AttributeList uint32

// Place is the index of a set in a list.
type Place int

const (
	FunctionPlace Place = iota
	ResultPlace
)

// ParamPlace returns the place of a parameter or an argument, counted from 0.
func ParamPlace(i int) Place { return Place(2 + i) }

// AttributeList returns the list of these sets: the function's, the result's, and each parameter's.
func (m *Module) AttributeList(sets ...AttributeSet) AttributeList {
	for len(sets) > 0 && sets[len(sets)-1] == 0 {
		sets = sets[:len(sets)-1]
	}
	if len(sets) == 0 {
		return 0
	}
	var hash hasher
	for _, set := range sets {
		hash = hash.word(uint64(set))
	}
	equal := func(list *[]AttributeSet) bool { return slices.Equal(*list, sets) }
	fill := func(list *[]AttributeSet) { *list = append(*list, sets...) }
	return 1 + AttributeList(m.attributeLists.intern(hash, equal, fill))
}

// AttributeSets returns the sets of a list by Place, as far as the last that is not empty. It must not be changed.
func (m *Module) AttributeSets(list AttributeList) []AttributeSet {
	if list == 0 {
		return nil
	}
	return *m.attributeLists.at(uint32(list - 1))
}

// AttributesAt returns one set of a list.
func (m *Module) AttributesAt(list AttributeList, place Place) AttributeSet {
	return setAt(m.AttributeSets(list), place)
}

func setAt(sets []AttributeSet, place Place) AttributeSet {
	if int(place) < len(sets) {
		return sets[place]
	}
	return 0
}

// WithAttributesAt returns a list that has another set at one place.
func (m *Module) WithAttributesAt(list AttributeList, place Place, set AttributeSet) AttributeList {
	var room [16]AttributeSet
	sets := append(room[:0], m.AttributeSets(list)...)
	for len(sets) <= int(place) {
		sets = append(sets, 0)
	}
	sets[place] = set
	return m.AttributeList(sets...)
}

// AddAttributes returns a list that has more attributes at one place.
func (m *Module) AddAttributes(list AttributeList, place Place, attributes ...Attribute) AttributeList {
	all := append(m.Attributes(m.AttributesAt(list, place)), attributes...)
	return m.WithAttributesAt(list, place, m.AttributeSet(all...))
}

// RemoveAttributes returns a list that lacks some attributes at one place.
func (m *Module) RemoveAttributes(list AttributeList, place Place, unwanted func(Attribute) bool) AttributeList {
	rest := slices.DeleteFunc(slices.Clone(m.Attributes(m.AttributesAt(list, place))), unwanted)
	return m.WithAttributesAt(list, place, m.AttributeSet(rest...))
}

func (m *Module) spellings(set AttributeSet) iter.Seq[string] {
	return mapped(m.Attributes(set), func(a Attribute) string { return string(m.appendAttribute(nil, a, false)) })
}

// FunctionAttributes yields a function's attributes as LLVM spells them. [Global.Attributes] has them as data.
func (g *Global) FunctionAttributes() iter.Seq[string] {
	return g.module.spellings(g.module.AttributesAt(g.Attributes, FunctionPlace))
}

// HasAttribute reports whether the function itself has an attribute of a kind.
func (g *Global) HasAttribute(kind AttributeKind) bool {
	_, found := g.module.FindAttribute(g.module.AttributesAt(g.Attributes, FunctionPlace), kind)
	return found
}

// AddAttribute gives a function an attribute that is one word, such as "noinline".
func (g *Global) AddAttribute(keyword string) error {
	if keyword == UnwindTable.String() {
		return g.addAttribute(Attribute{Kind: UnwindTable, Int: AsyncUnwind})
	}
	for kind, info := range &attributeKinds {
		if info.Name == keyword && info.Payload == NoPayload && info.Sites&OnFunction != 0 {
			return g.addAttribute(Attribute{Kind: AttributeKind(kind)})
		}
	}
	return fmt.Errorf("unknown function attribute %q", keyword)
}

// AddStringAttribute gives a function an attribute that has a key and a value, which may be any text.
func (g *Global) AddStringAttribute(key, value string) error {
	return g.addAttribute(StringAttribute(key, value))
}

func (g *Global) addAttribute(a Attribute) error {
	if !g.IsFunction() {
		return fmt.Errorf("%s is not a function", g.reference)
	}
	g.Attributes = g.module.AddAttributes(g.Attributes, FunctionPlace, a)
	return nil
}
