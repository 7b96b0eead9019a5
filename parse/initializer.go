package parse

import (
	"minicc/ast"
	"minicc/diag"
	"minicc/dialect"
	"minicc/sema"
	"minicc/token"
)

func (p *parser) bracedInitializer(o *ast.Object) {
	in := p.c.BeginInitializer(o, p.tok.Pos)
	p.initializerList(in)
	p.c.EndInitializer(in)
}

// initializer-list: "{" (designation? initializer ("," designation? initializer)* ","?)? "}"
func (p *parser) initializerList(in *sema.Initializer) {
	p.enter()
	in.Open(p.expect(token.LBrace))
	longest, start := p.chain, p.chain
	if p.tok.Kind == token.RBrace {
		p.c.Since(dialect.C23, p.tok.Pos, "an empty initializer")
	}
	for p.tok.Kind != token.RBrace {
		p.chain = start // the elements are side by side in the tree
		if p.designation(in); p.tok.Kind == token.LBrace {
			p.initializerList(in)
		} else {
			in.Value(p.assignment())
		}
		longest = max(longest, p.chain)
		p.endElement()
	}
	p.chain = longest
	in.Close(p.next())
	p.leave()
}

// designation: ("." identifier | "[" constant-expression ("..." constant-expression)? "]")+ "=" | identifier ":"
func (p *parser) designation(in *sema.Initializer) {
	if p.tok.Kind == token.Identifier && p.peek().Kind == token.Colon {
		p.c.Extension(diag.GNUOldDesignator, p.tok.Pos, "a designator written 'name:' and not '.name ='")
		in.DesignateField(p.identifier())
		p.next()
		return
	}
	for count := 0; ; count++ {
		switch pos := p.tok.Pos; {
		case p.accept(token.Dot):
			in.DesignateField(p.identifier())
		case p.accept(token.LBracket):
			low, high := p.constantRange()
			p.expect(token.RBracket)
			in.DesignateIndex(low, high, pos)
		case count == 0:
			return
		case count == 1 && p.previous.Kind == token.RBracket && p.tok.Kind != token.Assign:
			p.c.Extension(diag.GNUOldDesignator, pos, "a designator without '='")
			return
		default:
			p.expect(token.Assign)
			return
		}
	}
}
