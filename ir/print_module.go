package ir

import (
	"io"
	"strings"
)

// Printer writes a module's parts as text: the header, the functions as they are built, and then the rest.
type Printer struct {
	Module *Module
	Buffer []byte

	// Out, if it is set, takes the text whenever the buffer has grown large, and at Flush.
	Out     io.Writer
	written int64
	err     error

	function *Function
	numbering
}

// WriteTo writes the module as text.
func (m *Module) WriteTo(w io.Writer) (int64, error) {
	p := Printer{Module: m, Out: w}
	p.Header()
	for _, g := range m.globals {
		if g.Body != nil {
			p.Function(g.Body)
		}
	}
	err := p.Finish()
	return p.written, err
}

// String returns the module as text.
func (m *Module) String() string {
	var text strings.Builder
	m.WriteTo(&text)
	return text.String()
}

const spillSize = 1 << 16

func (p *Printer) spill() {
	if p.Out != nil && len(p.Buffer) >= spillSize {
		p.Flush()
	}
}

// Flush empties the buffer into Out, and returns the first error that writing has met.
func (p *Printer) Flush() error {
	p.write(p.Buffer)
	p.Buffer = p.Buffer[:0]
	return p.err
}

func (p *Printer) write(text []byte) {
	if p.err == nil && len(text) > 0 {
		var n int
		n, p.err = p.Out.Write(text)
		p.written += int64(n)
	}
}

// Verbatim adds the text of another Printer.
func (p *Printer) Verbatim(text []byte) error {
	if len(text) < spillSize {
		p.Buffer = append(roomFor(p.Buffer, len(text)), text...)
		p.spill()
	} else {
		p.Flush()
		p.write(text)
	}
	return p.err
}

// Header prints what begins the module.
func (p *Printer) Header() {
	m := p.Module
	p.text("source_filename = ").quoted(m.SourceName)
	p.text("\ntarget datalayout = ").quoted(m.DataLayout)
	p.text("\ntarget triple = ").quoted(m.Triple).text("\n\n")
	for _, text := range m.Assembly {
		p.text("module asm ").quoted(text).text("\n")
	}
}

// Finish prints all that follows the definitions of functions, and flushes.
func (p *Printer) Finish() error {
	for _, g := range p.Module.globals {
		if g.Body == nil {
			p.Global(g)
		}
	}
	p.Definitions(p.Module.Nodes)
	p.trailer()
	return p.Flush()
}

func (p *Printer) trailer() {
	m := p.Module
	for i, group := range m.AttributeGroups {
		p.text("\nattributes ").text(Group(i)).text(" = {").attributes(group).text(" }\n")
	}
	if len(m.CompileUnits) > 0 {
		p.text("\n!llvm.dbg.cu = !{")
		for i, unit := range m.CompileUnits {
			p.comma(i).metadata(unit)
		}
		p.text("}")
	}
	p.text("\n!llvm.ident = !{!0}\n!llvm.module.flags = !{")
	for i := range m.Flags {
		p.comma(i).text("!").integer(int64(i + 1))
	}
	p.text("}\n!0 = !{!").quoted(m.Producer).text("}\n")
	for i, flag := range m.Flags {
		p.text("!").integer(int64(i + 1)).text(" = !{i32 ").integer(int64(flag.Behavior))
		if p.text(", !").quoted(flag.Name); flag.Text != "" {
			p.text(", !").quoted(flag.Text).text("}\n")
		} else {
			p.text(", i32 ").integer(int64(flag.Value)).text("}\n")
		}
	}
}

func (p *Printer) attributes(list []string) *Printer {
	for _, attribute := range list {
		p.text(" ").text(attribute)
	}
	return p
}

func (p *Printer) linkage(g *Global) *Printer {
	word := func(wanted bool, text string) { p.keyword(wanted, text).keyword(wanted, " ") }
	word(g.Linkage != External, g.Linkage.String())
	word(g.DSOLocal, "dso_local")
	word(g.Visibility != DefaultVisibility, g.Visibility.String())
	word(g.StorageClass != DefaultStorage, g.StorageClass.String())
	return p.text([...]string{"", "thread_local ", "thread_local(localdynamic) ", "thread_local(initialexec) ", "thread_local(localexec) "}[g.ThreadLocal])
}

func (p *Printer) placement(g *Global, separator string) {
	if g.Section != "" {
		p.text(separator).text("section ").quoted(g.Section)
	}
	if g.Align != 0 {
		p.text(separator).text("align ").integer(g.Align)
	}
}

// Global prints a variable, an alias, or the declaration of a function.
func (p *Printer) Global(g *Global) {
	switch {
	case g.Aliasee != nil:
		p.alias(g)
	case g.Signature != nil:
		p.text("declare ").functionHeader(g, false)
	default:
		p.text(g.reference).text(" = ").keyword(g.Init == nil && g.Linkage == External, "external ").linkage(g)
		p.keyword(g.UnnamedAddr, "unnamed_addr ").keyword(g.Constant, "constant ").keyword(!g.Constant, "global ")
		if g.Init != nil {
			p.typedConstant(g.Init)
		} else {
			p.typ(g.Type)
		}
		if p.placement(g, ", "); g.Debug != 0 {
			p.text(", !dbg ").metadata(g.Debug)
		}
	}
	p.text("\n").spill()
}

func (p *Printer) alias(g *Global) {
	p.text(g.reference).text(" = ").linkage(g).keyword(g.IsIFunc, "ifunc ").keyword(!g.IsIFunc, "alias ")
	if g.Signature != nil {
		p.typ(g.Signature.Result.Type).text(" ").parameterTypes(g.Signature)
	} else {
		p.typ(g.Type)
	}
	p.text(", ptr ").text(g.Aliasee.reference)
}

func (p *Printer) functionHeader(g *Global, defines bool) {
	s := g.Signature
	p.linkage(g).result(s).text(" ").text(g.reference).text("(")
	for i := range s.Fixed {
		if p.comma(i).parameter(&s.Params[i]); defines {
			p.text(" %").integer(int64(i))
		}
	}
	p.variadicEnd(s).attributes(g.Attributes).placement(g, " ")
}

func (p *Printer) result(s *Signature) *Printer {
	p.keyword(s.Win64, "win64cc ").keyword(s.Result.NoAlias, "noalias ")
	return p.keyword(s.Result.Attribute == SignExt, "signext ").keyword(s.Result.Attribute == ZeroExt, "zeroext ").typ(s.Result.Type)
}

func (p *Printer) parameterTypes(s *Signature) *Printer {
	p.text("(")
	for i := range s.Fixed {
		p.comma(i).typ(s.Params[i].Type)
	}
	return p.variadicEnd(s)
}

func (p *Printer) variadicEnd(s *Signature) *Printer {
	if s.Variadic {
		p.comma(s.Fixed).text("...")
	}
	return p.text(")")
}

func (p *Printer) parameter(param *Param) *Printer {
	return p.typ(param.Type).parameterAttributes(param, " ")
}

// parameterAttributes puts a separator before each attribute.
func (p *Printer) parameterAttributes(param *Param, separator string) *Printer {
	if param.NoAlias || param.Attribute == StructRet {
		p.text(separator).text("noalias")
	}
	if param.NoUndef {
		p.text(separator).text("noundef")
	}
	if param.StackAlign != 0 {
		p.text(separator).text("alignstack(").integer(param.StackAlign).text(")")
	}
	if param.Attribute != NoAttribute {
		p.text(separator).text([...]string{SignExt: "signext", ZeroExt: "zeroext", ByVal: "byval(", StructRet: "sret(", ElementType: "elementtype("}[param.Attribute])
	}
	if param.Attribute >= ByVal {
		p.typ(param.Pointee).text(")")
	}
	if param.Align != 0 {
		p.text(separator).text("align ").integer(param.Align)
	}
	return p
}
