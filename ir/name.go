package ir

import (
	"strconv"
	"strings"
)

// Text is a string that a module has interned. The zero Text is the empty string.
type Text uint32

// These are the same in every module.
const (
	DebugAttachment Text = 1 + iota // "dbg", the kind of a global's description
	AliasAttachment                 // "tbaa", the kind of an access's tag
	SingleThread                    // "singlethread", a scope of synchronisation
	firstText
)

var fixedTexts = [firstText]string{"", "dbg", "tbaa", "singlethread"}

// Intern returns the Text of a string.
func (m *Module) Intern(text string) Text {
	for i, fixed := range &fixedTexts {
		if text == fixed {
			return Text(i)
		}
	}
	equal := func(s *string) bool { return *s == text }
	return firstText + Text(m.texts.intern(hasher(0).text(text), equal, func(s *string) { *s = strings.Clone(text) }))
}

// Text returns the string that has been interned as t.
func (m *Module) Text(t Text) string {
	if t < firstText {
		return fixedTexts[t]
	}
	return *m.texts.at(uint32(t - firstText))
}

// Name is the name of an argument, a block or a result. The zero Name is none, and such a value is printed as a number.
// Names need not differ: the printer gives the second x of a function the suffix ".1".
type Name struct{ first, second namePart }

// A namePart is a Text, or with clientPart an index for Module.ClientNames.
type namePart uint32

const clientPart namePart = 1 << 31

// Name returns a name with any text.
func (m *Module) Name(text string) Name { return Name{first: namePart(m.Intern(text))} }

// ClientName returns the name that [Module.ClientNames] spells for an index. Index 0 is no name.
func ClientName(index uint32) Name {
	if index == 0 {
		return Name{}
	}
	return Name{first: clientPart | namePart(index)}
}

// Join returns n followed by suffix, such as "x" and ".addr", or no name if either is none.
// A name has two parts at most, so only the first of each is taken.
func (n Name) Join(suffix Name) Name {
	if n.first == 0 || suffix.first == 0 {
		return Name{}
	}
	return Name{n.first, suffix.first}
}

// Exists reports whether n is a name at all.
func (n Name) Exists() bool { return n.first != 0 }

// NameText returns the text of a name, without the suffix that may make it unique.
func (m *Module) NameText(n Name) string { return m.partText(n.first) + m.partText(n.second) }

func (m *Module) partText(part namePart) string {
	if part&clientPart != 0 {
		return m.ClientNames(uint32(part &^ clientPart))
	}
	return m.Text(Text(part))
}

// A namer remembers the last suffix that it gave each name.
type namer map[string]int

// fresh returns name, with a numeric suffix if it is taken.
func (n *namer) fresh(name string, taken func(string) bool) string {
	result := name
	for taken(result) {
		if *n == nil {
			*n = namer{}
		}
		(*n)[name]++
		result = name + "." + strconv.Itoa((*n)[name])
	}
	return result
}
