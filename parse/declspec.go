package parse

import (
	"cmp"
	"slices"

	"minicc/dialect"
	"minicc/sema"
	"minicc/token"
)

// declspec appends Microsoft's attributes to a list. The specifiers are nil after the keyword of a tag.
//
//	declspec: "__declspec" "(" (word ("(" arguments ")")?)* ")"
func (p *parser) declspec(list []sema.Attribute, s *sema.Specifiers) []sema.Attribute {
	p.next()
	p.expect(token.LParen)
	for !p.accept(token.RParen) {
		pos := p.tok.Pos
		word := p.attributeWord()
		switch name := dialect.DeclspecAttribute(word); {
		case word == "thread" && s != nil:
			p.c.AddWord(s, wordOf(kwThreadLocal), pos)
		case name != "", word == "selectany":
			list = p.attributeArguments(list, p.c.BeginAttribute("gnu", cmp.Or(name, word), pos), word, pos)
		default:
			list = p.attributeArguments(list, p.c.BeginAttribute("declspec", word, pos), word, pos)
		}
		p.accept(token.Comma)
	}
	return list
}

// leadingDeclspec reads those among specifiers. An alignment before a tag's definition is the tag's.
func (p *parser) leadingDeclspec(s *sema.Specifiers) {
	var list []sema.Attribute
	for kind := p.tok.Kind; kind == kwDeclspec || isWord(kind) || isQualifier(kind); kind = p.tok.Kind {
		if kind == kwDeclspec {
			list = p.declspec(list, s)
		} else {
			p.specifier(s)
		}
	}
	if kind, pos := p.tok.Kind, p.tok.Pos; kind == kwStruct || kind == kwUnion || kind == kwEnum {
		p.c.AddType(s, p.tagSpecifier(s, &list), pos)
	}
	s.Attributes = append(s.Attributes, list...)
}

// takeAlignments moves those of a list to the attributes of a tag.
func takeAlignments(from *[]sema.Attribute, to []sema.Attribute) []sema.Attribute {
	*from = slices.DeleteFunc(*from, func(a sema.Attribute) bool {
		if a.IsAlignment() {
			to = append(to, a)
		}
		return a.IsAlignment()
	})
	return to
}
