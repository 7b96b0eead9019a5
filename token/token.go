// Package token cuts text into C's preprocessing tokens, interns their
// spellings, and decodes literals.
//
// It has no keywords: which names are keywords depends on the dialect, and the
// preprocessor treats them all as identifiers.
package token

import "minicc/source"

// Token is a preprocessing token. It is 16 bytes and holds no pointer.
type Token struct {
	Kind  Kind
	Flags Flags

	// Name is the spelling, without line splices, of an Identifier, Number,
	// Char, String or Other. A literal keeps its prefix and quotes.
	Name Name

	// Pos is where the token is. One out of a macro's body has a position that
	// stands for this use of the macro; an argument keeps its own position.
	Pos source.Pos

	// Spelling is where the token's characters are written.
	Spelling source.Pos
}

// Flags says what surrounds a token and what has happened to it.
type Flags uint8

const (
	StartOfLine  Flags = 1 << iota // the first token of its line
	LeadingSpace                   // white space or a comment precedes it
	Digraph                        // written as <: :> <% %> %: or %:%:
	Painted                        // a macro's name that must never be expanded (C17 6.10.3.4p2)
)

// Kind is the class of a token.
type Kind uint8

const (
	EOF Kind = iota
	Identifier
	Number
	Char
	String
	Other     // a stray character, or a literal without its closing quote
	Pragma    // opens the tokens of a pragma
	PragmaEnd // closes them

	LParen
	RParen
	LBracket
	RBracket
	LBrace
	RBrace
	Dot
	Arrow
	Inc
	Dec
	Amp
	Star
	Plus
	Minus
	Tilde
	Not
	Slash
	Percent
	Shl
	Shr
	Less
	Greater
	LessEqual
	GreaterEqual
	Equal
	NotEqual
	Caret
	Pipe
	AndAnd
	OrOr
	Question
	Colon
	ColonColon
	Semicolon
	Ellipsis
	Assign
	StarAssign
	SlashAssign
	PercentAssign
	PlusAssign
	MinusAssign
	ShlAssign
	ShrAssign
	AmpAssign
	CaretAssign
	PipeAssign
	Comma
	Hash
	HashHash

	// These two never reach the parser.
	EndOfLine // ends a directive
	Comment   // only when comments are kept

	// FirstKeyword is where the parser starts to number its keywords.
	FirstKeyword
)

var kindNames = [FirstKeyword]string{
	EOF: "end of file", Identifier: "identifier", Number: "number", Char: "character constant",
	String: "string literal", Other: "stray character", Pragma: "#pragma", PragmaEnd: "end of pragma",
	EndOfLine: "end of line", Comment: "comment",

	LParen: "(", RParen: ")", LBracket: "[", RBracket: "]", LBrace: "{", RBrace: "}",
	Dot: ".", Arrow: "->", Inc: "++", Dec: "--", Amp: "&", Star: "*", Plus: "+", Minus: "-",
	Tilde: "~", Not: "!", Slash: "/", Percent: "%", Shl: "<<", Shr: ">>",
	Less: "<", Greater: ">", LessEqual: "<=", GreaterEqual: ">=", Equal: "==", NotEqual: "!=",
	Caret: "^", Pipe: "|", AndAnd: "&&", OrOr: "||", Question: "?", Colon: ":", ColonColon: "::",
	Semicolon: ";", Ellipsis: "...", Assign: "=", StarAssign: "*=", SlashAssign: "/=",
	PercentAssign: "%=", PlusAssign: "+=", MinusAssign: "-=", ShlAssign: "<<=", ShrAssign: ">>=",
	AmpAssign: "&=", CaretAssign: "^=", PipeAssign: "|=", Comma: ",", Hash: "#", HashHash: "##",
}

var digraphs = [FirstKeyword]string{
	LBracket: "<:", RBracket: ":>", LBrace: "<%", RBrace: "%>", Hash: "%:", HashHash: "%:%:",
}

// String returns a punctuator's spelling, or a description of any other kind.
func (k Kind) String() string {
	if k >= FirstKeyword {
		return "keyword"
	}
	return kindNames[k]
}

// IsPunctuator reports whether the kind has one fixed spelling, digraphs aside.
func (k Kind) IsPunctuator() bool { return LParen <= k && k <= HashHash }

// Precedence returns how tightly a binary operator binds, from 1 for || to 10
// for the multiplicative operators. It is 0 for every other kind.
func (k Kind) Precedence() int {
	switch k {
	case OrOr:
		return 1
	case AndAnd:
		return 2
	case Pipe:
		return 3
	case Caret:
		return 4
	case Amp:
		return 5
	case Equal, NotEqual:
		return 6
	case Less, Greater, LessEqual, GreaterEqual:
		return 7
	case Shl, Shr:
		return 8
	case Plus, Minus:
		return 9
	case Star, Slash, Percent:
		return 10
	}
	return 0
}
