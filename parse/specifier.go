package parse

import (
	"minicc/ast"
	"minicc/sema"
	"minicc/token"
)

// startsSpecifiers reports whether t can begin a declaration or a type name.
func (p *parser) startsSpecifiers(t *token.Token) bool {
	return isSpecifierKeyword(t.Kind) || t.Kind == token.Identifier && p.c.TypedefType(t.Name) != nil
}

// specifiers reads declaration specifiers, which follow some attributes that have been read.
func (p *parser) specifiers(s *sema.Specifiers, attributes []sema.Attribute) {
	p.c.BeginSpecifiers(s, p.tok.Pos)
	s.Attributes = attributes
	for p.specifier(s) {
	}
	p.c.EndSpecifiers(s)
}

// specifier reads one declaration specifier, if there is one.
func (p *parser) specifier(s *sema.Specifiers) bool {
	switch kind, pos := p.tok.Kind, p.tok.Pos; {
	case isWord(kind):
		p.c.AddWord(s, wordOf(kind), p.next())
	case kind == token.Identifier:
		return !s.HasType() && p.typedefName(s)
	case kind == kwAtomic && p.peek().Kind == token.LParen:
		p.next()
		p.c.AddAtomic(s, p.parenthesizedTypeName(), pos)
	case kind == kwNullability:
		s.Nullability = p.nullability(s.Nullability)
	case isQualifier(kind):
		s.Qualifiers |= qualifierOf(kind)
		p.next()
	case kind == kwStruct || kind == kwUnion || kind == kwEnum:
		p.c.AddType(s, p.tagSpecifier(s, nil), pos)
	case kind == kwTypeof || kind == kwTypeofUnqual:
		p.next()
		u := p.c.BeginUnevaluated()
		p.c.AddTypeof(s, p.c.Typeof(u, p.typeofOperand()), kind == kwTypeofUnqual, pos)
	case kind == kwBitInt:
		p.next()
		p.c.AddBitInt(s, p.parenthesized(), pos)
	case kind == kwAlignas:
		p.c.AddAlignas(s, p.alignment(), pos)
	case kind == kwAttribute || p.atStandardAttribute():
		if s.IsEmpty() {
			s.Attributes = p.attributes(s.Attributes)
		} else {
			s.Attributes = p.attributesOn(sema.OnType, s.Attributes)
		}
	case kind == kwDeclspec:
		p.leadingDeclspec(s)
	case kind == kwPrivateExtern:
		p.c.AddPrivateExtern(s, p.next())
	case kind == kwExtension:
		p.next()
	case kind == kwUnsupportedType:
		p.failf(pos, "the type %s is not supported", p.spell(p.tok))
	default:
		return false
	}
	return true
}

func (p *parser) typedefName(s *sema.Specifiers) bool {
	t := p.c.TypedefType(p.tok.Name)
	switch {
	case t != nil && !(s.MayInfer() && p.peek().Kind == token.Assign):
		p.c.AddType(s, p.c.UseTypedef(p.tok.Name, p.tok.Pos), p.tok.Pos)
		p.next()
	case t == nil && p.atUnknownType():
		p.c.AddUnknownType(s, p.tok.Name, p.tok.Pos)
		p.next()
	default:
		return false
	}
	return true
}

// atUnknownType reports whether an identifier that is no typedef name can only have been meant as one.
func (p *parser) atUnknownType() bool {
	next := p.peek().Kind
	return next == token.Identifier || next == token.Star || isQualifier(next)
}

// alignment-specifier: "_Alignas" "(" (type-name | constant-expression) ")"
func (p *parser) alignment() ast.Expr {
	pos := p.next()
	if p.startsSpecifiers(p.peek()) {
		u := p.c.BeginUnevaluated()
		return p.c.Alignof(u, sema.Operand{Name: p.parenthesizedTypeName()}, pos)
	}
	return p.parenthesized()
}
