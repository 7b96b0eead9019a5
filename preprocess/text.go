package preprocess

// The output of -E reads back as the same tokens on the same lines. A token is
// kept on its line by newlines or, over a longer gap, by a line marker.

import (
	"io"
	"slices"
	"strconv"
	"strings"

	"minicc/diag"
	"minicc/source"
	"minicc/token"
)

// TextOptions selects what WriteText writes.
type TextOptions struct {
	NoLineMarkers bool // -P
	MacrosOnly    bool // -dM: nothing but the macros that are defined at the end
	KeepDefines   bool // -dD: each #define and #undef too, where it occurs
	KeepComments  bool // -C

	DirectivesOnly bool // -fdirectives-only: no macro is expanded outside a directive, and so KeepDefines holds
}

// The flags of a line marker.
const (
	entering  = " 1"
	returning = " 2"
)

const (
	longestGap = 8 // blank lines; a longer gap takes a line marker
	flushSize  = 128 << 10
)

type textWriter struct {
	TextOptions
	p   *Preprocessor
	w   io.Writer
	out []byte
	err error

	name     string     // the file that a reader takes the output line to be in
	line     int        // and the line
	previous string     // the last token on that line, or ""
	follower source.Pos // where a token that was written right after that one would start
	inPragma bool
}

// WriteText preprocesses the whole translation unit into w, as -E does. It takes the place of Read.
// If w is [io.Discard], as for -M, no time goes on text that can have no other effect.
func (p *Preprocessor) WriteText(w io.Writer, options TextOptions) error {
	x := &textWriter{TextOptions: options, p: p, w: w, out: make([]byte, 0, flushSize+flushSize/8)}
	x.KeepDefines = x.KeepDefines || x.DirectivesOnly
	if !options.MacrosOnly {
		p.text = x
		p.scanner.KeepComments = options.KeepComments
		x.marker(p.config.Filename, 1, "", false)
	}
	p.startSifting(w != io.Discard && !options.MacrosOnly)
	switch {
	case !p.copiesText:
		p.skipAllTokens()
	case options.DirectivesOnly:
		x.unexpandedTokens()
	default:
		x.allTokens()
	}
	if options.MacrosOnly {
		x.allMacros()
	}
	x.endLine()
	return x.flush()
}

func (x *textWriter) allTokens() {
	p := x.p
	var t token.Token
	for p.Read(&t); t.Kind != token.EOF && x.err == nil; p.Read(&t) {
		x.token(&t)
		// Unless the token was the last in the file, and is as it was written, the next may need a space.
		if x.follower == p.scanner.Pos() && p.isInFile() {
			x.copyPlain()
		}
	}
}

func (x *textWriter) unexpandedTokens() {
	var t token.Token
	for x.p.read(&t); t.Kind != token.EOF && x.err == nil; x.p.read(&t) {
		if x.p.interrupted.Load() {
			panic(diag.Stop{})
		}
		x.token(&t)
	}
}

// copyPlain writes what comes next for as long as it has no macro, and is spaced as its tokens would be.
func (x *textWriter) copyPlain() {
	scanner := &x.p.scanner
	x.plain(scanner.ScanPlain(x.p.sieve))
	for isFirst := true; ; isFirst = false {
		text, indent := scanner.ScanPlainLine(x.p.sieve)
		switch {
		case len(text) == 0:
			return
		case isFirst:
			x.startLine(scanner.Pos())
		default:
			x.endLine()
		}
		x.spaces(indent)
		x.plain(text)
	}
}

func (x *textWriter) plain(text []byte) {
	if len(text) > 0 {
		x.makeRoom()
		x.out = append(x.out, text...)
		x.previous = ";" // as good as any other token that joins none
	}
}

func (x *textWriter) flush() error {
	if x.err == nil {
		_, x.err = x.w.Write(x.out)
	}
	x.out = x.out[:0]
	return x.err
}

func (x *textWriter) makeRoom() {
	if len(x.out) >= flushSize {
		x.flush()
	}
}

func (x *textWriter) write(text string) {
	x.makeRoom()
	x.out = append(x.out, text...)
	x.previous = text
}

func (x *textWriter) spaces(count int) {
	out := x.out
	for range count {
		out = append(out, ' ')
	}
	x.out = out
}

func (x *textWriter) token(t *token.Token) {
	switch t.Kind {
	case token.Pragma:
		x.startLine(t.Pos)
		x.write("#pragma ")
		x.previous = ""
		x.inPragma = true
		return
	case token.PragmaEnd:
		x.previous = " "
		x.inPragma = false
		x.endLine()
		return
	}
	text := x.p.names.Text(t.Name)
	if t.Name == 0 { // field by field, since copying a token that has just been written stalls the processor
		text = x.p.names.Spell(token.Token{Kind: t.Kind, Flags: t.Flags})
	}
	written := t.Pos == t.Spelling
	switch {
	case x.inPragma && x.previous == "":
	case x.previous == "", t.Flags&token.StartOfLine != 0 && !x.inPragma:
		x.startLine(t.Pos)
		x.indent(t)
	case t.Flags&spacing != 0,
		!(written && t.Pos == x.follower && !x.inPragma) && x.p.scanner.NeedsSpace(x.previous, text):
		x.out = append(x.out, ' ')
	}
	x.write(text)
	x.follower = source.NoPos
	if written {
		x.follower = t.Pos + source.Pos(len(text))
	}
	if t.Kind == token.Comment {
		x.line += strings.Count(text, "\n")
	}
}

// indent gives a line's first token the indentation that it had.
func (x *textWriter) indent(t *token.Token) {
	file, site := x.p.siteOf(t.Pos)
	before := file.Text()[:file.Offset(site)]
	width := 0
	for i := len(before) - 1; i >= 0 && (before[i] == ' ' || before[i] == '\t'); i-- {
		width++
	}
	if width == 0 && t.Kind == token.Hash {
		width = 1 // in the first column it would be taken for a directive
	}
	x.spaces(width)
}

func (x *textWriter) endLine() {
	if x.previous == "" {
		return
	}
	if x.previous == `\` {
		x.out = append(x.out, "/**/"...) // or it would splice the next line on
	}
	x.out, x.previous = append(x.out, '\n'), ""
	x.line++
}

// startLine moves to the start of an output line that stands for the line of pos.
func (x *textWriter) startLine(pos source.Pos) {
	if x.NoLineMarkers {
		x.endLine()
		return
	}
	file, site := x.p.siteOf(pos)
	name, line := file.Presumed(site)
	x.endLine()
	if name != x.name || line < x.line || line > x.line+longestGap {
		x.marker(name, line, "", file.IsSystemAt(site))
	}
	for ; x.line < line; x.line++ {
		x.out = append(x.out, '\n')
	}
}

// marker says that the next output line stands for this line of this file.
func (x *textWriter) marker(name string, line int, move string, system bool) {
	if x.p.discarding {
		return
	}
	x.endLine()
	x.name, x.line = name, line
	if x.NoLineMarkers {
		return
	}
	x.write("# ")
	x.out = append(strconv.AppendInt(x.out, int64(line), 10), ' ')
	x.out = append(appendQuoted(x.out, name), move...)
	if system {
		x.out = append(x.out, " 3"...)
	}
	x.out, x.previous = append(x.out, '\n'), ""
}

func (x *textWriter) fileEntered() {
	in := x.p.input()
	switch in.kind {
	case includedFile:
		// A reader takes the line that the marker is on for that of the #include.
		if !x.p.discarding {
			x.startLine(in.file.IncludedFrom())
		}
		x.marker(in.path, 1, entering, in.system)
	case forcedFile:
		x.marker(in.path, 1, entering, in.system)
	}
}

func (x *textWriter) fileLeft(kind inputKind) {
	switch kind {
	case includedFile:
		file, here := x.p.input().file, x.p.scanner.Pos()
		name, line := file.Presumed(here)
		x.marker(name, line+1, returning, file.IsSystemAt(here))
	case forcedFile:
		x.marker(x.p.config.Filename, 1, returning, false)
	}
}

// directiveLine writes a whole directive.
func (x *textWriter) directiveLine(pos source.Pos, text string) {
	x.startLine(pos)
	x.write(text)
	x.endLine()
}

// macroChanged notes that a name has been defined as m, or if m is nil undefined.
func (x *textWriter) macroChanged(name token.Token, m *macro) {
	switch {
	case !x.KeepDefines:
	case m == nil:
		x.directiveLine(name.Pos, "#undef "+x.p.names.Text(name.Name))
	default:
		x.directiveLine(name.Pos, x.p.definitionText(name.Name, m))
	}
}

// macroRestored spells out what #pragma pop_macro has done, for a reader that has yet to expand the macro.
func (x *textWriter) macroRestored(name token.Token, m *macro) {
	if !x.DirectivesOnly || m != nil && m.isBuiltin() {
		return
	}
	x.macroChanged(name, nil)
	if m != nil {
		x.macroChanged(name, m)
	}
}

func (x *textWriter) allMacros() {
	var lines []string
	for name, m := range x.p.macros {
		if m != nil && !m.isBuiltin() {
			lines = append(lines, x.p.definitionText(token.Name(name), m))
		}
	}
	slices.Sort(lines)
	for _, line := range lines {
		x.write(line)
		x.endLine()
	}
}

// definitionText returns the #define line that gives m.
func (p *Preprocessor) definitionText(name token.Name, m *macro) string {
	text := append([]byte("#define "), p.names.Text(name)...)
	if m.functionLike {
		text = append(text, '(')
		for i, name := range m.parameters {
			if i > 0 {
				text = append(text, ',')
			}
			if !m.variadic || name != p.known.vaArgs {
				text = append(text, p.names.Text(name)...)
			}
		}
		if m.variadic {
			text = append(text, "..."...)
		}
		text = append(text, ')')
	}
	return string(p.appendBody(append(text, ' '), m))
}

// appendBody appends the spelling of m's replacement list.
func (p *Preprocessor) appendBody(text []byte, m *macro) []byte {
	for _, t := range m.body {
		switch t.Kind {
		case parameter, rawParameter:
			t.Name = m.parameters[t.Name]
		case vaOpt:
			t.Name = p.known.vaOpt
		case stringizeOperator:
			t.Kind = token.Hash
		case pasteOperator:
			t.Kind = token.HashHash
		}
		if t.Flags&token.LeadingSpace != 0 {
			text = append(text, ' ')
		}
		text = append(text, p.names.Spell(t)...)
	}
	return text
}
