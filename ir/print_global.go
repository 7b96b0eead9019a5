package ir

var sanitizerNames = [...]string{
	"no_sanitize_address", "no_sanitize_hwaddress", "sanitize_memtag", "sanitize_address_dyninit",
}

// global prints a variable, an alias, or the declaration of a function.
func (p *Printer) global(g *Global) {
	switch {
	case g.Aliasee != nil:
		p.alias(g)
	case g.IsFunction():
		p.functionHeader(g, false)
	default:
		p.variable(g)
	}
	p.text("\n")
}

func (p *Printer) linkage(g *Global) *Printer {
	if g.Linkage != External {
		p.text(g.Linkage.String()).text(" ")
	}
	p.when(g.DSOLocal, "dso_local ")
	p.word(g.Visibility != DefaultVisibility, g.Visibility.String())
	p.word(g.StorageClass != DefaultStorage, g.StorageClass.String())
	if g.ThreadLocal > GeneralDynamic {
		return p.text("thread_local(").text(g.ThreadLocal.String()).text(") ")
	}
	return p.when(g.ThreadLocal == GeneralDynamic, "thread_local ")
}

func (g *Global) unnamedAddrWord() string {
	switch {
	case g.UnnamedAddr:
		return "unnamed_addr"
	case g.LocalUnnamedAddr:
		return "local_unnamed_addr"
	}
	return ""
}

func (p *Printer) dataHeader(g *Global) *Printer {
	p.reference(g).text(" = ").when(g.IsDeclaration() && g.Linkage == External, "external ").linkage(g)
	return p.word(g.unnamedAddrWord() != "", g.unnamedAddrWord())
}

func (p *Printer) variable(g *Global) {
	p.dataHeader(g)
	if g.AddressSpace != 0 {
		p.addressSpace(g.AddressSpace).text(" ")
	}
	p.when(g.ExternallyInitialized, "externally_initialized ")
	p.when(g.Constant, "constant ").when(!g.Constant, "global ").typ(g.Type)
	if g.Init.Exists() {
		p.text(" ").value(g.Init)
	}
	p.property(", section ", g.Section).property(", partition ", g.Partition)
	p.property(", code_model ", g.CodeModel.String())
	for bit, name := range sanitizerNames {
		if g.Sanitizer&(1<<bit) != 0 {
			p.text(", ").text(name)
		}
	}
	p.placement(g, ", ").globalAttachments(g, ", ").group(p.module.AttributesAt(g.Attributes, FunctionPlace))
}

func (p *Printer) property(introduction, text string) *Printer {
	if text != "" {
		p.text(introduction).quoted(text)
	}
	return p
}

func (p *Printer) placement(g *Global, separator string) *Printer {
	if g.Comdat != nil {
		p.text(separator).text("comdat")
		if g.Comdat.name != g.name || g.name == "" {
			p.text("(").comdatName(g.Comdat).text(")")
		}
	}
	if g.Align != 0 {
		p.text(separator).text("align ").integer(g.Align)
	}
	return p
}

func (p *Printer) comdatName(c *Comdat) *Printer {
	p.buffer = appendName(append(p.buffer, '$'), c.name)
	return p
}

func (p *Printer) globalAttachments(g *Global, separator string) *Printer {
	for _, a := range g.Attachments {
		p.text(separator).attachment(a)
	}
	return p
}

func (p *Printer) alias(g *Global) {
	p.dataHeader(g).when(g.IsIFunc, "ifunc ").when(!g.IsIFunc, "alias ").typ(g.Type).text(", ")
	if g.Init.Exists() {
		p.typed(g.Init)
	} else {
		p.typed(p.module.Address(g.Aliasee))
	}
	p.property(", partition ", g.Partition).globalAttachments(g, ", ")
}

func (p *Printer) functionHeader(g *Global, defines bool) {
	t, sets := p.module.TypeRef(g.Type), p.module.AttributeSets(g.Attributes)
	if defines {
		p.text("define ")
	} else {
		p.text("declare").globalAttachments(g, " ").text(" ")
	}
	p.linkage(g).result(g.Convention, sets)
	p.typ(t.Result().Type).text(" ").reference(g).text("(")
	for i, param := range t.Params() {
		p.comma(i).typ(param).attributes(setAt(sets, ParamPlace(i)))
		if defines {
			p.text(" ").local(makeValue(param, ArgumentClass, uint32(i)))
		}
	}
	if t.IsVariadic() {
		p.comma(len(t.Params())).text("...")
	}
	p.text(")").when(g.unnamedAddrWord() != "", " ").text(g.unnamedAddrWord())
	if g.AddressSpace != 0 {
		p.text(" ").addressSpace(g.AddressSpace)
	}
	p.group(setAt(sets, FunctionPlace))
	p.property(" section ", g.Section).property(" partition ", g.Partition).placement(g, " ")
	p.property(" gc ", g.Collector).functionData(" prefix ", g.Prefix).functionData(" prologue ", g.Prologue)
	p.functionData(" personality ", g.Personality)
	if defines {
		p.globalAttachments(g, " ")
	}
}

func (p *Printer) functionData(introduction string, v Value) *Printer {
	if v.Exists() {
		p.text(introduction).typed(v)
	}
	return p
}
