package parse

import (
	"minicc/diag"
	"minicc/source"
	"minicc/token"
)

// pragma reads the rest of a pragma that the preprocessor has passed on. It can stand between any two tokens.
func (p *parser) pragma(pos source.Pos) {
	var line []token.Token
	var t token.Token
	for p.tokens.Read(&t); t.Kind != token.PragmaEnd && t.Kind != token.EOF; p.tokens.Read(&t) {
		line = append(line, t)
	}
	word := func(i int) string {
		if i < len(line) {
			return p.spell(line[i])
		}
		return ""
	}
	isName := func(i int) bool { return i < len(line) && line[i].Kind == token.Identifier }
	switch name := word(0); {
	case name == "pack" && word(1) == "(" && word(len(line)-1) == ")":
		p.packPragma(line[2:len(line)-1], pos)
	case name == "weak" && isName(1) && len(line) == 2:
		p.c.MarkWeak(line[1].Name, 0, pos)
	case name == "weak" && isName(1) && word(2) == "=" && isName(3):
		p.c.MarkWeak(line[1].Name, line[3].Name, pos)
	case name == "redefine_extname" && isName(1) && isName(2):
		p.c.Rename(line[1].Name, line[2].Name)
	case name == "GCC" && word(1) == "visibility" && word(2) == "push":
		p.c.PushVisibility(word(4), pos)
	case name == "GCC" && word(1) == "visibility" && word(2) == "pop":
		p.c.PopVisibility(pos)
	case name == "pack" || name == "weak" || name == "redefine_extname":
		p.c.Diag.Warnf(diag.IgnoredPragmas, pos, "malformed '#pragma %s' ignored", name)
	case name == "ms_struct" && word(1) == "on", name == "scalar_storage_order", name == "options", name == "align",
		name == "clang" && (word(1) == "attribute" || word(1) == "section"),
		name == "STDC" && (word(1) == "FENV_ACCESS" && word(2) == "ON" || word(1) == "FENV_ROUND" && word(2) != "FE_DYNAMIC"):
		p.c.Diag.Errorf(pos, "'#pragma %s %s' is not supported", name, word(1))
	case name == "STDC" && word(1) == "FP_CONTRACT":
		p.c.AllowContraction(word(2) != "OFF")
	case name == "clang" && word(1) == "fp" && word(2) == "contract":
		p.c.AllowContraction(word(4) != "off")
	case name == "STDC", name == "clang", name == "unroll", name == "nounroll", name == "GCC" && word(1) == "unroll", name == "unused":
		// These only allow or advise an optimisation.
	default:
		p.c.Diag.Warnf(diag.UnknownPragmas, pos, "unknown pragma ignored")
	}
}

// pack-arguments: (("push" | "pop") ("," identifier)? ","?)? number?
func (p *parser) packPragma(args []token.Token, pos source.Pos) {
	var action string
	var label token.Name
	var number token.NumberLiteral
	hasNumber := len(args) == 0
	for _, t := range args {
		var err error
		switch {
		case t.Kind == token.Number:
			number, err = token.ParseNumber(p.spell(t))
			hasNumber = err == nil && !number.IsFloat
		case t.Kind == token.Identifier && action == "":
			action = p.spell(t)
		case t.Kind == token.Identifier:
			label = t.Name
		}
	}
	switch action {
	case "push":
		p.c.PushPack(label)
	case "pop":
		p.c.PopPack(label, pos)
	case "":
	default:
		p.c.Diag.Warnf(diag.IgnoredPragmas, pos, "unknown action for '#pragma pack' ignored")
		return
	}
	if hasNumber {
		p.c.SetPack(number.Value, pos)
	}
}
