package ir

import (
	"errors"
	"io"
	"slices"
	"strings"
)

// WriteTo writes the module as text: its types, variables, declarations, definitions, attributes and metadata.
func (m *Module) WriteTo(w io.Writer) (int64, error) { return m.WriteWith(w) }

// String returns the module as text.
func (m *Module) String() string {
	var text strings.Builder
	m.WriteTo(&text)
	return text.String()
}

// WriteWith writes the module with more definitions, which follow its own.
// The globals that the fragments define must not have been added to the module.
func (m *Module) WriteWith(out io.Writer, fragments ...Fragment) (int64, error) {
	var own Printer
	for _, g := range m.globals {
		if g.Body != nil {
			own.Function(g.Body)
		}
	}
	w := newWriter(m, out, append([]Fragment{own.Take()}, fragments...))
	w.header()
	w.structTypes()
	w.comdats()
	w.globalsWhere((*Global).IsVariable)
	w.globalsWhere(isAlias)
	w.globalsWhere(isFunctionDeclaration)
	w.definitions()
	w.attributeGroups()
	w.namedMetadata()
	w.numberedMetadata()
	w.drain()
	w.flush()
	return w.written, w.err
}

func isAlias(g *Global) bool               { return g.Aliasee != nil }
func isFunctionDeclaration(g *Global) bool { return g.IsFunction() && g.Body == nil }

// A writer puts a module's text in order, and fills its holes.
type writer struct {
	Printer   // of all but the definitions
	fragments []Fragment

	out     io.Writer
	filled  []byte
	written int64
	err     error

	nodeNumbers []uint32 // one more than the number, by Index
	nextNode    uint32
	queue       []numbered // in the order of their numbers
	groups      map[AttributeSet]uint32
	groupList   []AttributeSet
	unnamed     map[*Global]uint32
	labels      map[labelKey]string

	firstLocation uint32 // the number of the first of the definition that is being written
	excerpt       *excerpt
}

// numbered is a node, or else the locations of one definition.
type numbered struct {
	node      Metadata
	locations []Location
}

type labelKey struct {
	function *Global
	label    uint32
}

func newWriter(m *Module, out io.Writer, fragments []Fragment) *writer {
	w := &writer{fragments: fragments, out: out, groups: map[AttributeSet]uint32{}, labels: map[labelKey]string{}}
	w.module, w.spill = m, w.drain
	for _, fragment := range fragments {
		for _, d := range fragment.definitions {
			for _, name := range d.labels {
				w.labels[labelKey{d.global, name.label}] = name.text
			}
		}
	}
	return w
}

// drain moves on what the writer itself has printed.
func (w *writer) drain() {
	w.fill(w.buffer, w.holes)
	w.buffer, w.holes = w.buffer[:0], w.holes[:0]
}

func (w *writer) fill(text []byte, holes []hole) {
	done := uint32(0)
	for _, h := range holes {
		w.filled = w.appendFilling(append(w.filled, text[done:h.offset]...), h)
		done = h.offset
		if len(w.filled) >= spillSize {
			w.flush()
		}
	}
	if rest := text[done:]; len(rest) >= spillSize/4 {
		w.flush()
		w.write(rest)
	} else {
		w.filled = append(w.filled, rest...)
	}
	if len(w.filled) >= spillSize {
		w.flush()
	}
}

func (w *writer) flush() {
	w.write(w.filled)
	w.filled = w.filled[:0]
}

func (w *writer) write(text []byte) {
	if w.err == nil && len(text) > 0 {
		var n int
		n, w.err = w.out.Write(text)
		w.written += int64(n)
	}
}

func (w *writer) appendFilling(b []byte, h hole) []byte {
	switch h.kind {
	case nodeHole:
		return w.appendNode(b, Metadata(h.id))
	case locationHole:
		if w.excerpt != nil {
			return w.appendLocation(b, &w.locations[h.id])
		}
		return appendNumber(append(b, '!'), w.firstLocation+h.id)
	case groupHole:
		return w.appendGroup(b, AttributeSet(h.id))
	case globalHole:
		return w.appendUnnamed(b, *w.module.addresses.at(h.id))
	}
	function, label := w.module.ValueRef(makeValue(Ptr, ConstantClass, h.id)).BlockAddress()
	if name, ok := w.labels[labelKey{function, label}]; ok {
		return append(b, name...)
	}
	return appendLabel(b, function, label)
}

func (w *writer) appendNode(b []byte, md Metadata) []byte {
	if n := w.module.node(md); n.kind == DIExpression && !n.distinct {
		return appendExpression(b, n.operands)
	}
	if w.excerpt != nil {
		return appendNumber(append(b, '!'), w.excerpt.number(md))
	}
	if int(md.Index()) >= len(w.nodeNumbers) {
		w.nodeNumbers = append(w.nodeNumbers, make([]uint32, w.module.NodeLimit()-len(w.nodeNumbers))...)
	}
	number := &w.nodeNumbers[md.Index()]
	if *number == 0 {
		w.nextNode++
		*number = w.nextNode
		w.queue = append(w.queue, numbered{node: md})
	}
	return appendNumber(append(b, '!'), *number-1)
}

func (w *writer) appendLocation(b []byte, l *Location) []byte {
	b = appendNumber(append(b, "!DILocation(line: "...), l.Line)
	if l.Column != 0 {
		b = appendNumber(append(b, ", column: "...), uint32(l.Column))
	}
	b = w.appendScope(append(b, ", scope: "...), l.Scope)
	if l.InlinedAt != 0 {
		b = w.appendScope(append(b, ", inlinedAt: "...), l.InlinedAt)
	}
	if l.Implicit {
		b = append(b, ", isImplicitCode: true"...)
	}
	if l.AtomGroup != 0 {
		b = appendUnsigned(append(b, ", atomGroup: "...), l.AtomGroup)
	}
	if l.AtomRank != 0 {
		b = appendNumber(append(b, ", atomRank: "...), uint32(l.AtomRank))
	}
	return append(b, ')')
}

func (w *writer) appendScope(b []byte, md Metadata) []byte {
	if !md.IsNode() {
		return append(b, "<badref>"...)
	}
	return w.appendNode(b, md)
}

func (w *writer) appendGroup(b []byte, set AttributeSet) []byte {
	if w.excerpt != nil {
		return w.module.appendAttributes(b, set, false)
	}
	number, known := w.groups[set]
	if !known {
		number = uint32(len(w.groupList))
		w.groups[set], w.groupList = number, append(w.groupList, set)
	}
	return appendNumber(append(b, " #"...), number)
}

func (m *Module) appendAttributes(b []byte, set AttributeSet, inGroup bool) []byte {
	for _, a := range m.Attributes(set) {
		b = m.appendAttribute(append(b, ' '), a, inGroup)
	}
	return b
}

// appendUnnamed spells a global that has no name. LLVM wants those numbered in the order of the text.
func (w *writer) appendUnnamed(b []byte, g *Global) []byte {
	if w.unnamed == nil {
		w.unnamed = map[*Global]uint32{}
		for _, other := range w.globalsInOrder() {
			if _, seen := w.unnamed[other]; other.name == "" && !seen {
				w.unnamed[other] = uint32(len(w.unnamed))
			}
		}
	}
	if number, ok := w.unnamed[g]; ok {
		return appendNumber(append(b, '@'), number)
	}
	return append(b, "<badref>"...)
}

func (w *writer) globalsInOrder() (all []*Global) {
	sections := []func(*Global) bool{(*Global).IsVariable, isAlias, isFunctionDeclaration, (*Global).IsFunction}
	for _, wanted := range sections {
		all = slices.AppendSeq(all, filtered(w.module.Globals(), wanted))
	}
	for _, fragment := range w.fragments {
		for _, d := range fragment.definitions {
			all = append(all, d.global)
		}
	}
	return all
}

func (w *writer) header() {
	m := w.module
	for _, line := range [...][2]string{
		{"source_filename = ", m.SourceName}, {"target datalayout = ", m.DataLayout}, {"target triple = ", m.Triple},
	} {
		w.property(line[0], line[1]).when(line[1] != "", "\n")
	}
	for i, text := range m.Assembly {
		w.when(i == 0, "\n").text("module asm ").quoted(text).text("\n")
	}
}

// structTypes defines the named structures that the text uses, in the order of their names.
// They come first, since LLVM needs the size of a type where it is used.
func (w *writer) structTypes() {
	m := w.module
	if m.structs.isEmpty() {
		return
	}
	w.noteGlobalTypes()
	for _, fragment := range w.fragments {
		for _, t := range fragment.types {
			w.noteType(t)
		}
	}
	var named []*compositeType
	for i := 0; i < len(w.fragment.types); i++ {
		c := m.composite(w.fragment.types[i])
		for _, elem := range c.elems {
			w.noteType(elem)
		}
		if c.identified {
			named = append(named, c)
		}
	}
	slices.SortFunc(named, func(a, b *compositeType) int { return strings.Compare(a.text, b.text) })
	for i, c := range named {
		w.when(i == 0, "\n")
		w.buffer = append(m.appendStructDefinition(w.buffer, c), '\n')
		w.maybeSpill()
	}
}

func (w *writer) noteGlobalTypes() {
	m := w.module
	seen := make([]bool, m.constants.len())
	var noteConstant func(Value)
	noteConstant = func(v Value) {
		w.noteType(v.Type)
		if v.Class() == ConstantClass && !seen[v.Index()] {
			seen[v.Index()] = true
			w.noteType(m.constant(v).source)
			for _, operand := range m.constant(v).operands {
				noteConstant(operand)
			}
		}
	}
	for _, g := range m.globals {
		w.noteType(g.Type)
		for _, v := range [...]Value{g.Init, g.Personality, g.Prefix, g.Prologue} {
			noteConstant(v)
		}
		for _, set := range m.AttributeSets(g.Attributes) {
			for _, a := range m.Attributes(set) {
				w.noteType(a.Type)
			}
		}
	}
	for i := range m.nodeValues.len() {
		noteConstant(*m.nodeValues.at(i))
	}
}

func (w *writer) comdats() {
	if len(w.module.comdats) == 0 {
		return
	}
	seen := map[*Comdat]bool{}
	for _, g := range w.globalsInOrder() {
		if c := g.Comdat; c != nil && !seen[c] {
			w.when(len(seen) == 0, "\n").comdatName(c).text(" = comdat ").text(c.Selection.String()).text("\n")
			seen[c] = true
		}
	}
}

func (w *writer) globalsWhere(wanted func(*Global) bool) {
	separator := "\n"
	for g := range filtered(w.module.Globals(), wanted) {
		w.text(separator).global(g)
		w.maybeSpill()
		separator = ""
	}
}

func (w *writer) definitions() {
	w.drain()
	for _, fragment := range w.fragments {
		for i := range fragment.definitions {
			d := &fragment.definitions[i]
			if len(d.locations) > 0 {
				w.firstLocation = w.nextNode
				w.nextNode += uint32(len(d.locations))
				w.queue = append(w.queue, numbered{locations: d.locations})
			}
			w.fill(d.text, d.holes)
		}
	}
}

func (w *writer) attributeGroups() {
	for i, set := range w.groupList {
		w.when(i == 0, "\n").text("attributes #").integer(int64(i)).text(" = {")
		w.buffer = w.module.appendAttributes(w.buffer, set, true)
		w.text(" }\n").maybeSpill()
	}
}

func (w *writer) namedMetadata() {
	separator := "\n!"
	for list := range w.module.NamedMetadata() {
		w.buffer = appendMetadataName(append(w.buffer, separator...), list.Name)
		w.text(" = !{")
		for i, md := range list.Nodes {
			w.comma(i).metadata(md)
		}
		w.text("}\n")
		separator = "!"
	}
	w.drain()
}

var errUndefinedNode = errors.New("a metadata node is reserved and used, but never defined")

// numberedMetadata defines the nodes that have been referred to, which puts those that they refer to on the queue.
func (w *writer) numberedMetadata() {
	w.when(len(w.queue) > 0, "\n")
	w.drain()
	var number uint32
	begin := func() []byte {
		number++
		return append(appendNumber(append(w.filled, '!'), number-1), " = "...)
	}
	for i := 0; i < len(w.queue); i++ {
		entry := w.queue[i]
		for j := range entry.locations {
			w.filled = append(w.appendLocation(begin(), &entry.locations[j]), '\n')
		}
		if node := w.module.MetadataRef(entry.node); node.Exists() {
			if node.Kind() == NoNode && w.err == nil {
				w.err = errUndefinedNode
			}
			w.filled = begin()
			w.node(node)
			w.text("\n")
		}
		w.drain()
	}
}
