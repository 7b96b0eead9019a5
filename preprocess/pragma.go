package preprocess

// #pragma and _Pragma both come down to a list of tokens. The preprocessor acts
// on the pragmas that are about files, macros and messages. It passes the others
// on between Pragma and PragmaEnd, and under -E all that the compiler will need.

import (
	"strings"

	"minicc/diag"
	"minicc/source"
	"minicc/token"
)

func (p *Preprocessor) pragmaDirective(hash source.Pos, directive token.Token) {
	var first token.Token
	p.scanner.Peek(&first)
	if first.Kind == token.Identifier && p.names.Text(first.Name) == "mark" {
		p.endDirective() // it is a heading for an editor, and need not be made of tokens
		return
	}
	words := appendLine(p.buffer(), &p.scanner)
	p.endDirective()
	if p.pragma(words, diag.Span{Start: hash, End: hash}) && !p.refuseInArguments(directive) {
		p.passOn(words, hash)
	}
	p.release(words)
}

// pragmaOperator is expand for _Pragma ( string-literal ), C17 6.10.9.
func (p *Preprocessor) pragmaOperator(operator token.Token) bool {
	// In an argument it waits for the rescan, and so acts where the argument is used.
	if p.isolated > 0 || p.scanner.InDirective {
		return false
	}
	literal, ok := p.readPragmaOperand(operator.Pos)
	if !ok {
		p.report().Errorf(operator.Pos, "_Pragma takes a parenthesized string literal")
		return true
	}
	words := p.scanPragmaText(literal, operator.Pos)
	place := diag.Span{Start: operator.Pos, End: operator.Pos}
	if len(p.frames) > 0 {
		place = diag.Span{Start: p.outermostUse, End: p.scanner.Pos()}
	}
	if p.pragma(words, place) {
		p.passOn(words, operator.Pos)
	} else {
		p.carried |= operator.Flags & spacing
	}
	p.release(words)
	return true
}

func (p *Preprocessor) readPragmaOperand(pos source.Pos) (literal token.Token, ok bool) {
	p.nest(pos)
	p.confined++
	next := func(t *token.Token, kind token.Kind) bool {
		for p.Read(t); t.Kind == token.Comment; {
			p.Read(t)
		}
		return t.Kind == kind
	}
	var t token.Token
	ok = next(&t, token.LParen) && next(&literal, token.String) && next(&t, token.RParen)
	p.confined--
	p.nesting--
	return literal, ok
}

// scanPragmaText returns the tokens that are written inside a string literal.
func (p *Preprocessor) scanPragmaText(literal token.Token, pos source.Pos) []token.Token {
	body := token.LiteralBody(p.names.Text(literal.Name))
	p.spend(len(body), pos)
	text := p.spelling[:0]
	for i := 0; i < len(body); i++ {
		if body[i] == '\\' && (body[i+1] == '\\' || body[i+1] == '"') {
			i++
		}
		text = append(text, body[i])
	}
	p.spelling = append(text, "\n\n"...) // a backslash may escape the first
	scanner := token.NewScanner(p.names, p.syntax, nil)
	scanner.Start(p.spelling, source.NoPos)
	scanner.InDirective = true

	words := appendLine(p.buffer(), &scanner)
	for i := range words {
		t := &words[i]
		t.Pos = pos
		t.Spelling = literal.Spelling
		t.Flags &^= token.StartOfLine
	}
	return words
}

// word returns the spelling of words[i] if that is an identifier, and otherwise "".
func (p *Preprocessor) word(words []token.Token, i int) string {
	if i < len(words) && words[i].Kind == token.Identifier {
		return p.names.Text(words[i].Name)
	}
	return ""
}

// pragma acts on a pragma if it is the preprocessor's, and reports whether to pass it on.
func (p *Preprocessor) pragma(words []token.Token, place diag.Span) bool {
	p.catchUp()
	switch p.word(words, 0) {
	case "once":
		p.pragmaOnce(words[0].Pos)
		return false
	case "push_macro", "pop_macro":
		p.pragmaMacroStack(words)
		return false
	case "message":
		p.pragmaMessage(words)
	case "minicc":
		if p.word(words, 1) != "intrinsics" {
			return true
		}
		p.pragmaIntrinsics(words)
	case "region", "endregion", "mark":
	case "GCC", "clang":
		switch p.word(words, 1) {
		case "system_header":
			p.pragmaSystemHeader(words[1].Pos)
			return false
		case "poison":
			p.pragmaPoison(words[2:])
			return false
		case "deprecated", "final", "restrict_expansion":
			if p.word(words, 0) == "clang" {
				p.pragmaMarkMacro(words[1:])
			}
			return true
		case "warning", "error":
			p.pragmaMessage(words[1:])
		case "diagnostic":
			p.pragmaDiagnostic(words[1:], place)
		default:
			return true
		}
	default:
		return len(words) > 0
	}
	return p.text != nil
}

// passOn makes a pragma the next thing to be read.
func (p *Preprocessor) passOn(words []token.Token, pos source.Pos) {
	tokens := append(p.buffer(), token.Token{Kind: token.Pragma, Pos: pos, Spelling: pos})
	switch name := p.word(words, 0); {
	case name == "pack", name == "weak", name == "redefine_extname", name == "message", name == "comment":
		tokens = p.expandAlone(append(tokens, words[0]), words[1:], pos)
	case name == "clang" && p.word(words, 1) == "attribute":
		tokens = p.expandAlone(append(tokens, words[:2]...), words[2:], pos)
	default:
		tokens = append(tokens, words...)
	}
	for i := range tokens {
		tokens[i].Flags |= token.Painted
	}
	tokens = append(tokens, token.Token{Kind: token.PragmaEnd, Pos: pos, Spelling: pos})
	p.pushFrame(tokens)
}

func (p *Preprocessor) pragmaOnce(pos source.Pos) {
	if p.input().kind == mainFile {
		p.warnf(diag.PragmaOnceOutsideHeader, pos, "#pragma once in main file")
		p.statInput() // so that it is recognised if it includes itself
	}
	p.markOnce(p.input().header)
}

func (p *Preprocessor) pragmaSystemHeader(pos source.Pos) {
	if p.input().kind == mainFile {
		p.warnf(diag.PragmaSystemHeaderOutsideHeader, pos, "#pragma system_header ignored in main file")
		return
	}
	file, here := p.input().file, p.scanner.Pos()
	name, line := file.Presumed(here)
	file.Renumber(here, name, line, true)
	if p.text != nil {
		p.text.marker(name, line, "", true)
	}
}

// A pushedMacro is what a name meant at a push_macro.
type pushedMacro struct {
	macro                *macro
	isUndefinedIntrinsic bool
}

// pragmaMacroStack handles push_macro("NAME") and pop_macro("NAME").
func (p *Preprocessor) pragmaMacroStack(words []token.Token) {
	verb, pos := p.word(words, 0), words[0].Pos
	operand := p.expandAlone(nil, words[1:], pos)
	if parenthesizedLength(operand) != 3 || !p.isPlainString(&operand[1]) {
		p.report().Errorf(pos, "#pragma %s requires a parenthesized string", verb)
		return
	}
	text := token.LiteralBody(p.names.Text(operand[1].Name))
	name := p.names.Intern(text)
	stack := p.pushedMacros[name]
	switch last := len(stack) - 1; {
	case verb == "push_macro":
		stack = append(stack, pushedMacro{p.lookup(name), p.undefinedIntrinsics[name]})
	case last < 0:
		p.warnf(diag.IgnoredPragmas, pos, "#pragma pop_macro could not pop '%s', no matching push_macro", text)
	default:
		p.setMacro(name, stack[last].macro)
		if p.text != nil {
			p.text.macroRestored(token.Token{Name: name, Pos: pos}, stack[last].macro)
		}
		if !stack[last].isUndefinedIntrinsic {
			delete(p.undefinedIntrinsics, name)
		}
		stack = stack[:last]
	}
	if p.pushedMacros == nil {
		p.pushedMacros = map[token.Name][]pushedMacro{}
	}
	p.pushedMacros[name] = stack
}

func (p *Preprocessor) pragmaPoison(names []token.Token) {
	for _, name := range names {
		if name.Kind != token.Identifier {
			p.report().Errorf(name.Pos, "only an identifier can be poisoned")
			return
		}
		p.setMacro(name.Name, p.macroSlab.Put(macro{builtin: poisoned, pos: name.Pos}))
	}
}

// refusePoisoned reports an error if the identifier t is poisoned.
func (p *Preprocessor) refusePoisoned(t *token.Token) bool {
	m := p.lookup(t.Name)
	if m == nil || m.builtin != poisoned {
		return false
	}
	p.report().Errorf(t.Pos, "attempt to use the poisoned identifier '%s'", p.names.Text(t.Name))
	p.report().Notef(m.pos, "poisoned here")
	return true
}

// pragmaMessage handles message, warning and error, whose string may be in parentheses.
func (p *Preprocessor) pragmaMessage(words []token.Token) {
	verb, pos := p.word(words, 0), words[0].Pos
	operand := p.expandAlone(nil, words[1:], pos)
	if length := parenthesizedLength(operand); length > 0 && length == len(operand) {
		operand = operand[1 : length-1]
	}
	message, ok := p.concatenate(operand)
	switch {
	case !ok:
		p.report().Errorf(pos, "#pragma %s requires a string literal", verb)
	case verb == "error":
		p.report().Errorf(pos, "%s", message)
	default:
		p.warnf(diag.PragmaMessages, pos, "%s", message)
	}
}

// concatenate returns the value of one or more string literals.
func (p *Preprocessor) concatenate(literals []token.Token) (string, bool) {
	var text strings.Builder
	for i := range literals {
		part, ok := p.stringValue(&literals[i])
		if !ok {
			return "", false
		}
		text.WriteString(part)
	}
	return text.String(), len(literals) > 0
}

// pragmaDiagnostic handles diagnostic push, pop, and ignored, warning or error "-Wname".
func (p *Preprocessor) pragmaDiagnostic(words []token.Token, place diag.Span) {
	pos := words[min(1, len(words)-1)].Pos
	var severity diag.Severity
	switch p.word(words, 1) {
	case "push":
		p.report().Push()
		return
	case "pop":
		if !p.report().Pop(place) {
			p.warnf(diag.UnknownPragmas, pos, "#pragma diagnostic pop has no matching push")
		}
		return
	case "ignored":
		severity = diag.SeverityIgnored
	case "warning":
		severity = diag.SeverityWarning
	case "error", "fatal":
		severity = diag.SeverityError
	default:
		p.warnf(diag.UnknownPragmas, pos, "#pragma diagnostic expects push, pop, ignored, warning or error")
		return
	}
	option, _ := p.concatenate(words[2:])
	if name, ok := strings.CutPrefix(option, "-W"); !ok {
		p.warnf(diag.UnknownPragmas, pos, `#pragma diagnostic expects an option name such as "-Wundef"`)
	} else if !p.report().SetSeverity(place, name, severity) {
		p.report().WarnOfUnknownName(words[2].Pos, "unknown warning group '"+option+"', ignored", name)
	}
}
