package preprocess

import (
	"slices"

	"minicc/dialect"
	"minicc/source"
	"minicc/token"
)

// A call is one use of a macro.
type call struct {
	macro *macro
	name  token.Token
	last  source.Pos // of the ")", or of the name if there is none

	written        []token.Token // all the arguments, one after another
	expanded       []token.Token // the expansions of those that have been needed
	first          int           // where the call's arguments start in Preprocessor.arguments
	omittedVarargs bool          // not even an empty argument was given for "..."
	hasEmpty       bool          // a placemarker has been made
}

// An argument is a range of call.written and, once it is needed, of call.expanded.
type argument struct {
	start, end                 int
	expandedStart, expandedEnd int
	state                      argumentState
}

type argumentState uint8

const (
	notYetExpanded argumentState = iota
	expandsToItself
	alreadyExpanded
)

// readArguments reads from the "(" of a call through its ")".
func (p *Preprocessor) readArguments(c *call) bool {
	c.written, c.first = p.buffer(), len(p.arguments)
	var t token.Token
	for t.Kind != token.LParen {
		p.read(&t)
	}
	p.collecting++
	p.confined++
	for more := true; more; more = t.Kind == token.Comma {
		start := len(c.written)
		takesCommas := c.macro.variadic && len(p.arguments)-c.first == len(c.macro.parameters)-1
		c.written = p.readArgument(c.written, &t, takesCommas, c.name.Pos)
		p.arguments = append(p.arguments, argument{start: start, end: len(c.written)})
	}
	p.collecting--
	p.confined--
	c.last = t.Pos
	if t.Kind != token.RParen {
		p.refuseCall(c, "unterminated call of macro '%s': its ')' is missing")
		return false
	}
	return p.matchArguments(c)
}

// readArgument appends one argument to out, and leaves the token after it in t.
func (p *Preprocessor) readArgument(out []token.Token, t *token.Token, takesCommas bool, use source.Pos) []token.Token {
	for depth := 0; ; {
		switch p.read(t); t.Kind {
		case token.EOF, token.EndOfLine:
			return out
		case token.Comment:
			continue
		case token.LParen:
			depth++
		case token.RParen:
			if depth--; depth < 0 {
				return out
			}
		case token.Comma:
			if depth == 0 && !takesCommas {
				return out
			}
		case token.Identifier:
			// The macro may no longer be busy by the time that this token is rescanned.
			if m := p.lookup(t.Name); m != nil && m.busy {
				t.Flags |= token.Painted
			}
		}
		if t.Flags&token.StartOfLine != 0 {
			t.Flags = t.Flags&^token.StartOfLine | token.LeadingSpace
		}
		p.spend(1, use)
		out = appendToken(out, t)
	}
}

func (p *Preprocessor) matchArguments(c *call) bool {
	given, want := len(p.arguments)-c.first, len(c.macro.parameters)
	nothing := given == 1 && len(c.written) == 0
	switch {
	case nothing && want <= 1:
		// Strict C99 reads F() as one empty argument, and so keeps the comma of ", ## __VA_ARGS__".
		c.omittedVarargs = p.config.Dialect.GNU || p.config.Dialect.Standard < dialect.C99
	case given == want-1 && c.macro.variadic:
		c.omittedVarargs = true
		p.arguments = append(p.arguments, argument{})
	case given < want:
		p.refuseCall(c, "too few arguments in call of macro '%s'")
		return false
	case given > want:
		p.refuseCall(c, "too many arguments in call of macro '%s'")
		return false
	}
	return true
}

func (p *Preprocessor) refuseCall(c *call, format string) {
	p.diag.Errorf(c.name.Pos, format, p.names.Text(c.name.Name))
	p.diag.Notef(c.macro.pos, "the macro is defined here")
}

func (p *Preprocessor) endCall(c *call) {
	if c.written != nil {
		p.release(c.written)
		p.arguments = p.arguments[:c.first]
	}
	if c.expanded != nil {
		p.release(c.expanded)
	}
}

func (p *Preprocessor) writtenArgument(c *call, index int) []token.Token {
	a := &p.arguments[c.first+index]
	return c.written[a.start:a.end]
}

// expandedArgument expands an argument the first time that it is needed. An
// unused one is never expanded, and __COUNTER__ in one that is used twice counts once.
func (p *Preprocessor) expandedArgument(c *call, index int) []token.Token {
	a := p.arguments[c.first+index]
	written := c.written[a.start:a.end]
	if a.state == notYetExpanded {
		a.state = expandsToItself
		if slices.ContainsFunc(written, p.namesMacro) {
			if c.expanded == nil {
				c.expanded = p.buffer()
			}
			a.state, a.expandedStart = alreadyExpanded, len(c.expanded)
			c.expanded = p.expandAlone(c.expanded, written, c.name.Pos)
			a.expandedEnd = len(c.expanded)
		}
		p.arguments[c.first+index] = a
	}
	if a.state == expandsToItself {
		return written
	}
	return c.expanded[a.expandedStart:a.expandedEnd]
}

func (p *Preprocessor) namesMacro(t token.Token) bool {
	return t.Kind == token.Identifier && p.lookup(t.Name) != nil
}
