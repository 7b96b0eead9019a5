package parse

import (
	"strings"

	"minicc/ast"
	"minicc/diag"
	"minicc/sema"
	"minicc/source"
	"minicc/token"
)

// beginExpression starts the count of operators afresh, unless the expression is part of another.
func (p *parser) beginExpression() {
	if p.expressions == 0 {
		p.chain = 0
	}
	p.expressions++
}

// expression: assignment-expression ("," assignment-expression)*
func (p *parser) expression() ast.Expr {
	p.beginExpression()
	e := p.assignment()
	for p.accept(token.Comma) {
		p.link()
		e = p.c.Comma(e, p.assignment())
	}
	p.expressions--
	return e
}

func (p *parser) parenthesized() ast.Expr {
	p.expect(token.LParen)
	e := p.expression()
	p.expect(token.RParen)
	return e
}

// assignment-expression: conditional-expression (assignment-operator assignment-expression)?
func (p *parser) assignment() ast.Expr {
	p.beginExpression()
	e := p.conditional()
	if kind := p.tok.Kind; kind >= token.Assign && kind <= token.PipeAssign {
		p.enter()
		if pos := p.next(); kind == token.Assign {
			e = p.c.Assign(e, p.assignment(), pos)
		} else {
			e = p.c.CompoundAssign(operatorOf(kind), e, p.assignment(), pos)
		}
		p.leave()
	}
	p.expressions--
	return e
}

func operatorOf(assignment token.Kind) token.Kind {
	return [...]token.Kind{
		token.StarAssign: token.Star, token.SlashAssign: token.Slash, token.PercentAssign: token.Percent,
		token.PlusAssign: token.Plus, token.MinusAssign: token.Minus, token.ShlAssign: token.Shl, token.ShrAssign: token.Shr,
		token.AmpAssign: token.Amp, token.CaretAssign: token.Caret, token.PipeAssign: token.Pipe,
	}[assignment]
}

// constant-expression: conditional-expression
func (p *parser) constantExpression() ast.Expr {
	p.beginExpression()
	e := p.conditional()
	p.expressions--
	return e
}

// conditional-expression: binary-expression ("?" expression? ":" conditional-expression)?
func (p *parser) conditional() ast.Expr {
	e := p.binary(p.unary(), 1)
	if p.tok.Kind != token.Question {
		return e
	}
	p.enter()
	pos := p.next()
	var then ast.Expr
	if p.tok.Kind != token.Colon {
		then = p.expression()
	}
	p.expect(token.Colon)
	e = p.c.Conditional(e, then, p.conditional(), pos)
	p.leave()
	return e
}

// binary reads the operators after left that bind at least as tightly as lowest, by precedence climbing.
func (p *parser) binary(left ast.Expr, lowest int) ast.Expr {
	for {
		op := p.tok.Kind
		precedence := op.Precedence()
		if precedence < lowest {
			return left
		}
		p.link()
		pos := p.next()
		left = p.c.Infix(op, left, p.binary(p.unary(), precedence+1), pos)
	}
}

// unary-expression: postfix-expression | prefix-operator unary-expression | "(" type-name ")" unary-expression
func (p *parser) unary() ast.Expr {
	switch p.tok.Kind {
	case token.Identifier:
		name, pos := p.identifier()
		if p.tok.Kind != token.LParen {
			return p.postfix(p.c.Mention(name, pos))
		}
		p.enter()
		first := p.arguments()
		p.leave()
		return p.postfix(p.endCall(first, p.c.CallByName(name, p.args[first:], pos)))
	case token.Number:
		spelling := p.tok.Name
		return p.postfix(p.c.Number(spelling, p.next()))
	}
	p.enter()
	e := p.prefixed()
	p.leave()
	return e
}

func (p *parser) prefixed() ast.Expr {
	switch op, pos := p.tok.Kind, p.tok.Pos; op {
	case token.LParen:
		if !p.startsSpecifiers(p.peek()) {
			break
		}
		operand := p.typeNameOrLiteral()
		if operand.Expr != nil {
			return operand.Expr
		}
		return p.c.Cast(operand.Name, p.unary(), pos)
	case token.Amp, token.Star, token.Plus, token.Minus, token.Tilde, token.Not:
		p.next()
		return p.c.Prefix(op, p.unary(), pos)
	case token.Inc, token.Dec:
		p.next()
		return p.c.Increment(stepOf(op), p.unary(), false, pos)
	case token.AndAnd:
		p.next()
		return p.c.LabelAddress(p.identifier())
	case kwSizeof:
		p.next()
		u := p.c.BeginUnevaluated()
		return p.c.Sizeof(u, p.sizeOperand(), pos)
	case kwCountof:
		p.next()
		u := p.c.BeginUnevaluated()
		return p.c.Countof(u, p.sizeOperand(), pos)
	case kwAlignof:
		isStandard := !strings.HasPrefix(p.spell(p.tok), "__")
		p.next()
		u, operand := p.c.BeginUnevaluated(), p.sizeOperand()
		if isStandard && operand.Expr != nil {
			p.c.Extension(diag.GNUAlignofExpression, pos, "'alignof' of an expression")
		}
		return p.c.Alignof(u, operand, pos)
	case kwReal, kwImag:
		p.next()
		return p.c.ComplexPart(p.unary(), op == kwImag, pos)
	case kwExtension:
		p.next()
		p.c.BeginExtension()
		e := p.unary()
		p.c.EndExtension()
		return e
	}
	return p.postfix(p.primary())
}

func stepOf(op token.Kind) token.Kind {
	if op == token.Inc {
		return token.Plus
	}
	return token.Minus
}

// size-operand: "(" type-name ")" | unary-expression
func (p *parser) sizeOperand() sema.Operand {
	if p.tok.Kind == token.LParen && p.startsSpecifiers(p.peek()) {
		return p.typeNameOrLiteral()
	}
	return sema.Operand{Expr: p.unary()}
}

// typeNameOrLiteral reads a type name in parentheses, and the compound literal that it may turn out to begin.
//
//	compound-literal: "(" storage-class* type-name ")" initializer-list
func (p *parser) typeNameOrLiteral() sema.Operand {
	var s sema.Specifiers
	var d sema.Declarator
	p.next()
	p.abstractDeclaration(&s, &d)
	p.expect(token.RParen)
	if p.tok.Kind != token.LBrace {
		return sema.Operand{Name: p.c.TypeName(&s, &d)}
	}
	o, name := p.c.BeginCompoundLiteral(&s, &d)
	p.bracedInitializer(o)
	return sema.Operand{Expr: p.postfix(p.c.EndCompoundLiteral(o, name))}
}

// postfix-expression: primary-expression ("[" expression "]" | arguments | ("." | "->") identifier | "++" | "--")*
func (p *parser) postfix(e ast.Expr) ast.Expr {
	for {
		switch op, pos := p.tok.Kind, p.tok.Pos; op {
		case token.LBracket:
			e = p.subscript(e)
		case token.LParen:
			p.enter()
			first := p.arguments()
			p.leave()
			e = p.endCall(first, p.c.Call(e, p.args[first:], pos))
		case token.Dot, token.Arrow:
			e = p.member(e, op == token.Arrow, p.next())
		case token.Inc, token.Dec:
			e = p.c.Increment(stepOf(op), e, true, p.next())
		default:
			return e
		}
		p.link()
	}
}

func (p *parser) subscript(base ast.Expr) ast.Expr {
	p.enter()
	pos := p.next()
	index := p.expression()
	p.expect(token.RBracket)
	p.leave()
	return p.c.Subscript(base, index, pos)
}

func (p *parser) member(base ast.Expr, arrow bool, operator source.Pos) ast.Expr {
	name, pos := p.identifier()
	return p.c.Member(base, arrow, operator, name, pos)
}

// arguments pushes the arguments of a call, and returns where they begin in p.args.
//
//	arguments: "(" (assignment-expression ("," assignment-expression)*)? ")"
func (p *parser) arguments() (first int) {
	first = len(p.args)
	p.next()
	for more := p.tok.Kind != token.RParen; more; more = p.accept(token.Comma) {
		arg := p.assignment()
		p.args = append(p.args, arg)
	}
	p.expect(token.RParen)
	return first
}

func (p *parser) endCall(first int, call ast.Expr) ast.Expr {
	p.args = p.args[:first]
	return call
}
