package token

// This file says where a token ends. Its functions are pure, and read text that
// ends in a newline and is taken to hold no line splice or trigraph. The
// scanner notices when that was untrue, and asks again about a cleaned copy.

import (
	"unicode/utf8"

	"minicc/dialect"
)

// Syntax holds the lexical rules that differ between dialects.
type Syntax struct {
	Trigraphs       bool
	Digraphs        bool
	LineComments    bool // without them, // still starts a comment unless a * follows
	C89             bool
	UnicodeLiterals bool // the prefixes u, U and u8
	UTF8Characters  bool // u8'x'
	DigitSeparators bool
	HexFloats       bool // p+ continues any number, not only a hexadecimal one
	NoDollars       bool // $ is a token of its own
}

// SyntaxOf returns the lexical rules of a dialect.
func SyntaxOf(d *dialect.Dialect) Syntax {
	return Syntax{
		Trigraphs:       d.Trigraphs || !d.GNU && d.Standard < dialect.C23,
		Digraphs:        d.GNU || d.Amended || d.Standard >= dialect.C99,
		LineComments:    d.GNU || d.Standard >= dialect.C99,
		C89:             d.Standard < dialect.C99,
		UnicodeLiterals: d.Standard >= dialect.C11,
		UTF8Characters:  d.Standard >= dialect.C23,
		DigitSeparators: d.Standard >= dialect.C23,
		HexFloats:       d.Standard >= dialect.C99,
		NoDollars:       d.NoDollars,
	}
}

// These stand for things that measure finds and the scanner consumes.
const (
	blockCommentStart = FirstKeyword + iota
	lineCommentStart
	unterminated // a literal that runs to the end of its line
)

// A class says what a byte can begin or continue.
type class uint8

const (
	classLetter class = iota // A-Z a-z _ $
	classDigit
	classIrregular // " ' ? \ and all that is not ASCII: a name before one of these needs care
	classSingle    // always a whole token
	classOperator  // any other ASCII
	classSpace
	classNewline
)

// classes has one digit, a class, for each byte.
const classes = "" +
	"4444444445655544" + "4444444444444444" + // control codes
	"5424044233443444" + "1111111111434442" + //  !"#$%&'()*+,-./ 0123456789:;<=>?
	"4000000000000000" + "0000000000032340" + // @ABCDEFGHIJKLMNO PQRSTUVWXYZ[\]^_
	"4000000000000000" + "0000000000034334" + // `abcdefghijklmno pqrstuvwxyz{|}~
	"2222222222222222222222222222222222222222222222222222222222222222" +
	"2222222222222222222222222222222222222222222222222222222222222222"

func classOf(c byte) class { return class(classes[c] - '0') }

// operators gives the kind of each punctuator's first character: alone, doubled, and before =.
var operators = [256]struct{ alone, doubled, assigning Kind }{
	'(': {alone: LParen}, ')': {alone: RParen}, '[': {alone: LBracket}, ']': {alone: RBracket},
	'{': {alone: LBrace}, '}': {alone: RBrace}, ',': {alone: Comma}, ';': {alone: Semicolon},
	'~': {alone: Tilde}, '?': {alone: Question}, '.': {alone: Dot},
	'#': {alone: Hash, doubled: HashHash},
	':': {alone: Colon, doubled: ColonColon},
	'+': {Plus, Inc, PlusAssign},
	'-': {Minus, Dec, MinusAssign},
	'&': {Amp, AndAnd, AmpAssign},
	'|': {Pipe, OrOr, PipeAssign},
	'<': {Less, Shl, LessEqual},
	'>': {Greater, Shr, GreaterEqual},
	'=': {alone: Assign, assigning: Equal},
	'!': {alone: Not, assigning: NotEqual},
	'*': {alone: Star, assigning: StarAssign},
	'/': {alone: Slash, assigning: SlashAssign},
	'%': {alone: Percent, assigning: PercentAssign},
	'^': {alone: Caret, assigning: CaretAssign},
}

// measure returns the kind and length of the token that text starts with.
func (x *Syntax) measure(text []byte) (Kind, int) {
	switch c := text[0]; {
	case classOf(c) == classDigit, c == '.' && classOf(text[1]) == classDigit:
		return Number, x.numberLength(text)
	case operators[c].alone != EOF:
		return x.measurePunctuator(text)
	case c == '"' || c == '\'':
		return measureLiteral(text, 0)
	}
	length := 0
	for classOf(text[length]) <= classDigit && text[length] != '$' {
		length++
	}
	for step := x.namePartLength(text[length:]); step > 0; step = x.namePartLength(text[length:]) {
		length += step
	}
	if length == 0 {
		_, length = utf8.DecodeRune(text)
		return Other, length
	}
	if x.isLiteralPrefix(text[:length], text[length]) {
		return measureLiteral(text, length)
	}
	return Identifier, length
}

func (x *Syntax) measurePunctuator(text []byte) (Kind, int) {
	first, second := text[0], text[1]
	kinds := &operators[first]
	switch {
	case second == '=' && kinds.assigning != EOF:
		return kinds.assigning, 2
	case second == first && kinds.doubled != EOF:
		if first == '<' && text[2] == '=' {
			return ShlAssign, 3
		}
		if first == '>' && text[2] == '=' {
			return ShrAssign, 3
		}
		return kinds.doubled, 2
	case first == '-' && second == '>':
		return Arrow, 2
	case first == '/' && second == '*':
		return blockCommentStart, 2
	case first == '/' && second == '/' && (x.LineComments || text[2] != '*'):
		return lineCommentStart, 2
	case first == '.' && second == '.' && text[2] == '.':
		return Ellipsis, 3
	case x.Digraphs && (first == '<' || first == '%' || first == ':'):
		switch string(text[:2]) {
		case "<:":
			return LBracket, 2
		case ":>":
			return RBracket, 2
		case "<%":
			return LBrace, 2
		case "%>":
			return RBrace, 2
		case "%:":
			if text[2] == '%' && text[3] == ':' {
				return HashHash, 4
			}
			return Hash, 2
		}
	}
	return kinds.alone, 1
}

// numberLength measures a preprocessing number (C23 6.4.9), which takes in
// much that is no valid constant.
func (x *Syntax) numberLength(text []byte) int {
	for i := 1; ; {
		switch c := text[i]; {
		case classOf(c) <= classDigit && c != '$', c == '.':
			i++
		case c == '+' || c == '-':
			letter := lower(text[i-1])
			if letter != 'e' && (letter != 'p' || !x.HexFloats && lower(text[1]) != 'x') {
				return i
			}
			i++
		case c == '\'' && x.DigitSeparators && classOf(text[i+1]) <= classDigit:
			i += 2
		default:
			step := x.namePartLength(text[i:])
			if step == 0 {
				return i
			}
			i += step
		}
	}
}

func (x *Syntax) isLiteralPrefix(name []byte, quote byte) bool {
	if quote != '"' && quote != '\'' {
		return false
	}
	switch string(name) {
	case "L":
		return true
	case "u", "U":
		return x.UnicodeLiterals
	case "u8":
		return x.UTF8Characters || x.UnicodeLiterals && quote == '"'
	}
	return false
}

func measureLiteral(text []byte, open int) (Kind, int) {
	quote := text[open]
	for i := open + 1; ; i++ {
		switch c := text[i]; {
		case c == quote && quote == '"':
			return String, i + 1
		case c == quote:
			return Char, i + 1
		case c == '\n' && text[i-1] == '\r':
			return unterminated, i - 1
		case c == '\n':
			return unterminated, i
		case c == '\\' && text[i+1] != '\n':
			i++
		}
	}
}

// namePartLength returns the length of the first character of text if an
// identifier may hold it, and otherwise 0.
func (x *Syntax) namePartLength(text []byte) int {
	switch class := classOf(text[0]); {
	case text[0] == '$' && x.NoDollars:
		return 0
	case class <= classDigit:
		return 1
	case class != classIrregular:
		return 0
	}
	if r, length := decodeNamePart(text); r == '$' && !x.NoDollars || isNameCharacter(r) {
		return length
	}
	return 0
}

// longestUniversalName bounds what measure reads past the end of a token.
const longestUniversalName = len(`\u{0010FFFF}`)

// decodeNamePart decodes one character, in UTF-8 or as a universal character
// name. It returns the character 0 for a bad encoding.
func decodeNamePart(text []byte) (r rune, length int) {
	if text[0] == '\\' && lower(text[1]) == 'u' {
		if r, length, err := decodeUniversalName(string(text[:min(len(text), longestUniversalName)])); err == nil {
			return r, length
		}
	}
	if r, length = utf8.DecodeRune(text); r == utf8.RuneError && length == 1 {
		return 0, 1
	}
	return r, length
}

func isNameCharacter(r rune) bool {
	for _, span := range nameCharacters {
		if r <= span.last {
			return r >= span.first
		}
	}
	return false
}

// isCombining reports whether C17 D.2 bars r from the start of an identifier.
func isCombining(r rune) bool {
	return 0x0300 <= r && r <= 0x036f || 0x1dc0 <= r && r <= 0x1dff || 0x20d0 <= r && r <= 0x20ff ||
		0xfe20 <= r && r <= 0xfe2f
}

// nameCharacters are those beyond ASCII that C17 D.1 allows in an identifier.
var nameCharacters = [...]struct{ first, last rune }{
	{0x00a8, 0x00a8}, {0x00aa, 0x00aa}, {0x00ad, 0x00ad}, {0x00af, 0x00af}, {0x00b2, 0x00b5},
	{0x00b7, 0x00ba}, {0x00bc, 0x00be}, {0x00c0, 0x00d6}, {0x00d8, 0x00f6}, {0x00f8, 0x167f},
	{0x1681, 0x180d}, {0x180f, 0x1fff}, {0x200b, 0x200d}, {0x202a, 0x202e}, {0x203f, 0x2040},
	{0x2054, 0x2054}, {0x2060, 0x218f}, {0x2460, 0x24ff}, {0x2776, 0x2793}, {0x2c00, 0x2dff},
	{0x2e80, 0x2fff}, {0x3004, 0x3007}, {0x3021, 0x302f}, {0x3031, 0xd7ff}, {0xf900, 0xfd3d},
	{0xfd40, 0xfdcf}, {0xfdf0, 0xfe44}, {0xfe47, 0xfffd}, {0x10000, 0xefffd},
}
