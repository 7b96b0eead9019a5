package parse

import (
	"minicc/ast"
	"minicc/sema"
	"minicc/token"
	"minicc/types"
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
	case isQualifier(kind):
		s.Qualifiers |= qualifierOf(kind)
		p.next()
	case kind == kwStruct || kind == kwUnion || kind == kwEnum:
		p.c.AddType(s, p.tagSpecifier(s), pos)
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
		s.Attributes = p.attributes(s.Attributes)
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

// tag-specifier: ("struct" | "union" | "enum") attributes identifier? (":" specifiers)? ("{" members "}" attributes)?
func (p *parser) tagSpecifier(s *sema.Specifiers) *types.Type {
	kind := types.StructTag + types.TagKind(p.tok.Kind-kwStruct)
	pos := p.next()
	attributes := p.attributes(nil)
	var name token.Name
	if p.tok.Kind == token.Identifier {
		name, pos = p.identifier()
	}
	var underlying sema.Specifiers
	fixed := kind == types.EnumTag && p.tok.Kind == token.Colon && p.startsSpecifiers(p.peek())
	if p.enter(); fixed {
		p.next()
		p.specifiers(&underlying, nil)
	}
	defer p.leave()
	if p.tok.Kind != token.LBrace {
		if name == 0 {
			p.expected("identifier or '{'")
		}
		t := p.c.ReferToTag(kind, name, p.tok.Kind == token.Semicolon && (s.IsEmpty() || fixed), attributes, pos)
		if fixed && p.tok.Kind != token.Semicolon {
			p.c.Diag.Errorf(pos, "an enumeration with a fixed underlying type and no enumerators must be declared alone")
		} else if fixed {
			p.c.FixUnderlyingType(t, &underlying)
		}
		return t
	}
	d := p.c.BeginDefinition(kind, name, pos)
	p.next()
	if kind != types.EnumTag {
		p.list(token.Semicolon, func() {
			for p.tok.Kind != token.RBrace {
				p.memberDeclaration(&d)
			}
		})
		p.next()
		return p.endOfDefinition(p.c.EndRecord(&d, p.gnuAttributes(attributes)))
	}
	if fixed {
		p.c.FixUnderlyingType(d.Type(), &underlying)
	} else {
		p.c.RequireUnfixed(&d, pos)
	}
	p.enumerators(&d)
	return p.endOfDefinition(p.c.EndEnum(&d, p.gnuAttributes(attributes)))
}

// endOfDefinition catches the semicolon that is so often forgotten after a tag's braces.
func (p *parser) endOfDefinition(t *types.Type) *types.Type {
	kind := p.tok.Kind
	startsType := kind >= kwVoid && kind <= kwComplex || kind >= kwStruct && kind <= kwEnum ||
		kind == token.Identifier && p.startsSpecifiers(&p.tok) && p.atUnknownType()
	if p.tok.Flags&token.StartOfLine != 0 && (startsType || kind == kwTypedef) {
		p.supply(token.Semicolon, t.Tag.Kind.String())
		p.abandon(syntaxError{atItem: true})
	}
	return t
}

// gnuAttributes is attributes, where the standard syntax would apply to something else.
func (p *parser) gnuAttributes(list []sema.Attribute) []sema.Attribute {
	if p.tok.Kind == kwAttribute {
		return p.attributes(list)
	}
	return list
}

// member-declaration: specifiers (member-declarator ("," member-declarator)*)? ";" | static-assertion | ";"
// member-declarator:  declarator? (":" constant-expression)? attributes
func (p *parser) memberDeclaration(record *sema.Definition) {
	switch {
	case p.acceptExtension():
		p.c.BeginExtension()
		p.memberDeclaration(record)
		p.c.EndExtension()
		return
	case p.accept(token.Semicolon):
		return
	case p.tok.Kind == kwStaticAssert:
		p.staticAssertion()
		return
	case p.tok.Kind != token.Identifier && !isSpecifierKeyword(p.tok.Kind) && !p.atStandardAttribute():
		p.expected("member declaration or '}'")
	}
	var s sema.Specifiers
	p.specifiers(&s, nil)
	if p.accept(token.Semicolon) {
		p.c.AddAnonymousMember(record, &s)
		return
	}
	for more := true; more; more = p.accept(token.Comma) {
		var d sema.Declarator
		if p.c.BeginDeclarator(&d, p.tok.Pos); p.tok.Kind != token.Colon {
			p.derivations(&d, named)
		}
		var width ast.Expr
		if p.accept(token.Colon) {
			width = p.constantExpression()
			d.Attributes = p.attributes(d.Attributes)
		}
		p.c.AddMember(record, &s, &d, width)
	}
	if p.tok.Kind != token.RBrace {
		p.semicolon("member declaration")
	}
}

// enumerators: enumerator ("," enumerator)* ","? "}"
// enumerator:  identifier attributes ("=" constant-expression)?
func (p *parser) enumerators(d *sema.Definition) {
	if p.tok.Kind == token.RBrace {
		p.c.Diag.Errorf(p.tok.Pos, "use of empty enum")
	}
	p.list(token.Comma, func() {
		for p.tok.Kind != token.RBrace {
			name, pos := p.identifier()
			attributes := p.attributes(nil)
			var value ast.Expr
			if p.declaring = name; p.accept(token.Assign) {
				value = p.constantExpression()
			}
			p.c.AddEnumerator(d, name, pos, attributes, value)
			p.endElement()
		}
	})
	p.next()
}
