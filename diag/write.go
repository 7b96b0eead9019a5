package diag

// Messages quote the user's text, and that text may hold anything. Whatever a
// terminal would act on instead of showing is written as its number.

import (
	"bufio"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"minicc/source"
)

const (
	tabStop      = 8
	excerptBytes = 160 // a longer source line is cut
)

// Write shows each message as "file:line:column: error: text", followed by its
// source line, a caret and its notes.
func Write(w io.Writer, diagnostics []Diagnostic) error {
	out := printer{Writer: bufio.NewWriter(w)}
	for i := range diagnostics {
		out.diagnostic(&diagnostics[i])
	}
	return out.Flush()
}

// String returns the message's first line.
func (d Diagnostic) String() string {
	place := "minicc"
	if d.Position.IsValid() {
		place = d.Position.String()
	}
	line := place + ": " + d.Severity.String() + ": " + d.Message
	if d.Warning != "" {
		line += " [-W" + d.Warning + "]"
	}
	return Printable(line)
}

type printer struct {
	*bufio.Writer
	shownStack []source.Position // not repeated while it stays the same
}

func (p *printer) diagnostic(d *Diagnostic) {
	if d.Severity != SeverityNote && !slices.Equal(d.IncludeStack, p.shownStack) {
		p.shownStack = d.IncludeStack
		for _, include := range d.IncludeStack {
			fmt.Fprintf(p, "In file included from %s:%d:\n", Printable(include.Filename), include.Line)
		}
	}
	fmt.Fprintln(p, d.String())
	if d.SourceLine != "" {
		line, _ := render(d.SourceLine)
		_, indent := render(d.SourceLine[:min(max(d.Caret, 0), len(d.SourceLine))])
		number := fmt.Sprintf("%5d", d.Position.Line)
		fmt.Fprintf(p, "%s | %s\n%*s | %*s^\n", number, line, len(number), "", indent, "")
	}
	for i := range d.Notes {
		p.diagnostic(&d.Notes[i])
	}
}

// Printable returns text in a form that is safe to send to a terminal.
func Printable(text string) string {
	shown, _ := render(text)
	return shown
}

// render returns text as it is shown, and the number of columns that takes.
func render(text string) (shown string, columns int) {
	var b strings.Builder
	for text != "" {
		r, size := utf8.DecodeRuneInString(text)
		piece, width := text[:size], runeWidth(r)
		switch {
		case r == '\t':
			piece = strings.Repeat(" ", tabStop-columns%tabStop)
			width = len(piece)
		case r == utf8.RuneError && size == 1:
			piece = fmt.Sprintf("<%02X>", text[0])
			width = len(piece)
		case !unicode.IsPrint(r):
			piece = fmt.Sprintf("<U+%04X>", r)
			width = len(piece)
		}
		b.WriteString(piece)
		columns += width
		text = text[size:]
	}
	return b.String(), columns
}

// runeWidth returns the columns that a terminal gives a printable character.
func runeWidth(r rune) int {
	switch {
	case r < utf8.RuneSelf:
		return 1
	case unicode.In(r, unicode.Mn, unicode.Me):
		return 0
	case 0x1100 <= r && r <= 0x115f, // Hangul initials
		0x2e80 <= r && r <= 0xa4cf,   // CJK
		0xac00 <= r && r <= 0xd7a3,   // Hangul syllables
		0xf900 <= r && r <= 0xfaff,   // CJK compatibility
		0xff01 <= r && r <= 0xff60,   // full-width forms
		0x1f300 <= r && r <= 0x1faff, // emoji
		0x20000 <= r && r <= 0x3fffd: // CJK extensions
		return 2
	}
	return 1
}

// excerpt returns the part of a line to show, and where offset falls in it.
func excerpt(line []byte, offset int) (text string, caret int) {
	offset = min(offset, len(line))
	start := max(0, min(offset-excerptBytes/2, len(line)-excerptBytes))
	end := min(len(line), start+excerptBytes)
	before, after := "", ""
	if start > 0 {
		before, start = "...", runeStart(line, start)
	}
	if end < len(line) {
		after, end = "...", runeStart(line, end)
	}
	return before + string(line[start:end]) + after, len(before) + offset - start
}

// runeStart moves i back to the start of the character that it is in.
func runeStart(line []byte, i int) int {
	for limit := max(0, i-utf8.UTFMax+1); i > limit && !utf8.RuneStart(line[i]); {
		i--
	}
	return i
}
