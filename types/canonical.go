package types

import "slices"

// mostExpandedParts bounds a canonical spelling, which can be exponential in the text of some typedefs.
const mostExpandedParts = 1000

// CanonicalDeclaration is Declaration without typedef names, even in parameter lists.
// It keeps one only for a tag that has no other name.
func (t *Type) CanonicalDeclaration(name string) string {
	budget := mostExpandedParts
	return t.expanded(&budget).declare(name)
}

// expanded returns a type that is only fit to be spelled.
func (t *Type) expanded(budget *int) *Type {
	*budget--
	if *budget < 0 {
		return t
	}
	if tag := t.Tag; tag != nil && tag.Name == "" && tag.TypedefName != "" {
		return &Type{Qualifiers: t.Qualifiers, Typedef: &Typedef{Name: tag.TypedefName, Type: tag.Type}}
	}
	if t.Elem == nil && t.Signature == nil {
		return t.Canonical
	}
	if t.Kind == Pointer && t.Elem.Tag == nil && t.Elem.Elem == nil && t.Elem.Signature == nil {
		return t.Canonical
	}
	bare := *t
	bare.Typedef = nil
	if t.Elem != nil {
		bare.Elem = t.Elem.expanded(budget)
		return &bare
	}
	s := *t.Signature
	s.Result = s.Result.expanded(budget)
	s.Params = slices.Clone(s.Params)
	for i := range s.Params {
		s.Params[i].Type = s.Params[i].Type.expanded(budget)
	}
	bare.Signature = &s
	return &bare
}
