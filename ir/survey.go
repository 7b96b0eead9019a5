package ir

// A surveyor is shown what a module's globals hold, some of it more than once.
type surveyor struct {
	global    func(*Global)
	operation func(Operation) // of an instruction or a constant expression
	value     func(Value)
	attribute func(Attribute)
}

func (m *Module) survey(s surveyor) {
	seenConstants, seenLists := map[Value]bool{}, map[AttributeList]bool{}
	var values func(...Value)
	values = func(list ...Value) {
		for _, v := range list {
			s.value(v)
			if v.Class() == ConstantClass && !seenConstants[v] {
				seenConstants[v] = true
				s.operation(m.ValueRef(v).Operation())
				values(m.constant(v).operands...)
			}
		}
	}
	attributes := func(list AttributeList) {
		if seenLists[list] {
			return
		}
		seenLists[list] = true
		for _, set := range m.AttributeSets(list) {
			for _, a := range m.Attributes(set) {
				s.attribute(a)
			}
		}
	}
	for _, g := range m.globals {
		s.global(g)
		values(g.Init, g.Personality, g.Prefix, g.Prologue)
		attributes(g.Attributes)
		for b := range g.Blocks() {
			for in := range b.InstructionsAndRecords() {
				s.operation(in.Operation())
				values(in.Values()...)
				attributes(in.Signature().Attributes)
			}
		}
	}
}
