package ir

import "strconv"

// Metadata is the number of a metadata node. Numbers need not be consecutive,
// so a client can derive them from what they describe, and functions that are
// built at the same time need not agree on a counter.
type Metadata uint32

// FirstMetadata is the least number that a client may use. Zero stands for no node.
const FirstMetadata Metadata = 64

// Node is the text of a metadata node, or a reference to one. The empty Node is null.
type Node string

// Ref returns a reference to a numbered node.
func (m Metadata) Ref() Node { return Node(appendNumber([]byte{'!'}, uint32(m))) }

// Text returns a metadata string.
func Text(text string) Node { return Node(appendQuoted([]byte{'!'}, text)) }

// Integer returns an i64 as an operand of a tuple.
func Integer(n int64) Node { return Node(strconv.AppendInt([]byte("i64 "), n, 10)) }

// Tuple returns a node that lists others.
func Tuple(elems ...Node) Node {
	text := []byte("!{")
	for i, elem := range elems {
		if elem == "" {
			elem = "null"
		}
		text = append(appendComma(text, i), elem...)
	}
	return Node(append(text, '}'))
}

// Fields builds a specialized node such as DILocalVariable. Empty and zero fields are left out.
type Fields struct {
	text  []byte
	count int
}

// Describe starts a node of a kind.
func Describe(kind string) *Fields {
	return &Fields{text: append(append(append(make([]byte, 0, 128), '!'), kind...), '(')}
}

func (f *Fields) name(name string) []byte {
	f.count++
	return append(append(appendComma(f.text, f.count-1), name...), ": "...)
}

// Word adds a field whose value is one of LLVM's own words, or a number already spelled.
func (f *Fields) Word(name, word string) *Fields {
	if word != "" {
		f.text = append(f.name(name), word...)
	}
	return f
}

// Node adds a field whose value is a node.
func (f *Fields) Node(name string, node Node) *Fields { return f.Word(name, string(node)) }

// Text adds a field whose value is any text.
func (f *Fields) Text(name, text string) *Fields {
	if text != "" {
		f.text = appendQuoted(f.name(name), text)
	}
	return f
}

// Int adds a numeric field.
func (f *Fields) Int(name string, n int64) *Fields {
	if n != 0 {
		f.text = strconv.AppendInt(f.name(name), n, 10)
	}
	return f
}

// End returns the node.
func (f *Fields) End() Node { return Node(append(f.text, ')')) }

func (n Node) printType(p *Printer)  { p.typ(MetadataType) }
func (n Node) printValue(p *Printer) { p.text(string(n)) }

// Definition gives a node its number.
type Definition struct {
	Number   Metadata
	Node     Node
	Distinct bool
}

// Definitions prints numbered nodes.
func (p *Printer) Definitions(list []Definition) {
	for _, d := range list {
		p.metadata(d.Number).text(" = ").keyword(d.Distinct, "distinct ").text(string(d.Node)).text("\n").spill()
	}
}

func (p *Printer) metadata(m Metadata) *Printer {
	p.Buffer = appendNumber(append(p.Buffer, '!'), uint32(m))
	return p
}

// Location is a place in the source, for a debugger.
type Location struct {
	Line, Column int32
	Scope        Metadata
	File         Metadata // if it is not the scope's
}

// SetLocation says where the instructions that follow come from.
func (b *Builder) SetLocation(l Location) {
	if n := len(b.locations); n == 0 || b.locations[n-1] != l {
		b.locations = append(b.locations, l)
	}
}

// AliasTag says which type of object an access is to, as type-based alias analysis wants it.
type AliasTag struct {
	Base, Scalar Metadata
	Offset       int64
}

// TagRef is an AliasTag of the function being built. Zero is none: the access may alias anything.
type TagRef uint32

// Tag returns a reference to a tag, for an Access.
func (b *Builder) Tag(tag AliasTag) TagRef {
	b.tags = append(b.tags, tag)
	return TagRef(len(b.tags))
}

// attachments prints an instruction's alias tag and location.
func (p *Printer) attachments(in *instruction) {
	if (in.op == Load || in.op == Store) && in.detail != 0 {
		tag := &p.function.tags[in.detail-1]
		p.text(", !tbaa !{").metadata(tag.Base).text(", ").metadata(tag.Scalar).text(", i64 ").integer(tag.Offset).text("}")
	}
	if in.location == 0 {
		return
	}
	l := &p.function.locations[in.location-1]
	p.text(", !dbg !DILocation(line: ").integer(int64(l.Line)).text(", column: ").integer(int64(l.Column)).text(", scope: ")
	if l.File == 0 {
		p.metadata(l.Scope).text(")")
	} else {
		p.text("!DILexicalBlockFile(scope: ").metadata(l.Scope).text(", file: ").metadata(l.File).text(", discriminator: 0))")
	}
}
