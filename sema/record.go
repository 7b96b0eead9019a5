package sema

import (
	"slices"

	"minicc/ast"
	"minicc/diag"
	"minicc/dialect"
	"minicc/source"
	"minicc/token"
	"minicc/types"
)

// ReferToTag returns the type of a specifier without braces. If it stands
// alone, as in "struct S;", it declares the tag in the innermost scope.
func (c *Checker) ReferToTag(kind types.TagKind, name token.Name, alone bool, attributes []Attribute, pos source.Pos) *types.Type {
	tag, here := c.lookupTag(name)
	if tag == nil || alone && !here {
		tag = c.declareTag(kind, name, pos)
	}
	if !c.isTagOfKind(tag, kind, pos) {
		return c.types.Invalid
	}
	if tag.Notice != nil && !alone {
		c.checkAvailable(tag.Name, tag.Notice, tag.Pos, pos)
	}
	if len(attributes) > 0 && !tag.Defined {
		c.tagAttributes[tag] = append(c.tagAttributes[tag], attributes...)
	}
	return tag.Type
}

func (c *Checker) declareTag(kind types.TagKind, name token.Name, pos source.Pos) *types.Tag {
	tag := c.types.NewTag(kind, c.Names.Text(name), pos)
	if name != 0 {
		c.push(binding{name: name, typ: tag.Type})
	}
	return tag
}

func (c *Checker) isTagOfKind(tag *types.Tag, kind types.TagKind, pos source.Pos) bool {
	if tag.Kind != kind {
		c.Diag.Errorf(pos, "use of '%s' with tag type that does not match previous declaration", tag.Name)
		c.Diag.Notef(tag.Pos, "previous use is here")
	}
	return tag.Kind == kind
}

// Definition is a structure, union or enumeration whose braces are open.
type Definition struct {
	tag      *types.Tag
	previous *types.Tag // a definition in the same scope, which this one must repeat
	first    int        // where its members begin in Checker.fields
	maxAlign int64

	enumerators []*ast.Object
}

// BeginDefinition opens the braces of a tag, whose name may be 0.
func (c *Checker) BeginDefinition(kind types.TagKind, name token.Name, pos source.Pos) Definition {
	d := Definition{first: len(c.fields), maxAlign: c.pack}
	tag, here := c.lookupTag(name)
	switch {
	case !here || !c.isTagOfKind(tag, kind, pos):
	case !tag.Defined:
		d.tag, tag.Pos = tag, pos
	case c.atLeast(dialect.C23) && !tag.Type.Incomplete:
		d.previous = tag
	default:
		c.Diag.Errorf(pos, "redefinition of '%s'", tag.Name)
		c.Diag.Notef(tag.Pos, "previous definition is here")
	}
	if d.tag == nil {
		d.tag = c.declareTag(kind, name, pos)
	}
	d.tag.Defined = true
	return d
}

// AddMember adds a member to the open record. Width is nil unless it is a bit-field.
func (c *Checker) AddMember(record *Definition, s *Specifiers, d *Declarator, width ast.Expr) {
	if extra := s.words &^ typeWords; extra != 0 {
		c.Diag.Errorf(s.Pos, "type name does not allow '%s' to be specified", extra)
	}
	t := c.declaredType(s, d, fixedSizeRole)
	c.bounds = c.bounds[:s.bounds]
	switch {
	case t.Kind == types.Function:
		t = c.typeErrorf(d.Pos, "field '%s' declared as a function", c.Names.Text(d.Name))
	case t.Modified:
		t = c.typeErrorf(d.Pos, "fields must have a constant size: a variable length array in a structure is not supported")
	case t.Incomplete && t.Kind != types.Array:
		t = c.typeErrorf(d.Pos, "field has incomplete type '%s'", t)
	}
	f := types.Field{Name: d.Name, Pos: d.Pos, Type: t, Align: c.requestedAlign(s, d, t)}
	for a := range attributesOf(s, d) {
		switch {
		case a.kind == packedAttribute:
			f.Packed = true
		case a.kind == blocksAttribute:
			c.Diag.Errorf(a.pos, "__block attribute not allowed, only allowed on local variables")
		case a.kind == alignasAttribute && width != nil:
			c.Diag.Errorf(a.pos, "'_Alignas' attribute cannot be applied to a bit-field")
		}
	}
	if notice := noticeOf(s.Attributes, d.Attributes); notice != nil {
		if record.tag.FieldNotices == nil {
			record.tag.FieldNotices = map[token.Name]*types.Notice{}
		}
		record.tag.FieldNotices[d.Name] = notice
	}
	if width != nil {
		c.setWidth(&f, width)
	}
	c.fields = append(c.fields, f)
}

func (c *Checker) setWidth(f *types.Field, width ast.Expr) {
	n, ok := c.smallInteger(width)
	name := c.Names.Text(f.Name)
	switch {
	case !ok || f.Type.Kind == types.Invalid:
	case !f.Type.IsInteger() || f.Type.IsAtomic():
		c.Diag.Errorf(f.Pos, "bit-field '%s' has non-integral type '%s'", name, f.Type)
	case n < 0:
		c.Diag.Errorf(f.Pos, "bit-field '%s' has negative width (%d)", name, n)
	case n == 0 && f.Name != 0:
		c.Diag.Errorf(f.Pos, "named bit-field '%s' has zero width", name)
	case n > int64(f.Type.Bits):
		c.Diag.Errorf(f.Pos, "width of bit-field '%s' (%d bits) exceeds the width of its type (%d bits)", name, n, f.Type.Bits)
	default:
		f.IsBitField, f.Width = true, int32(n)
		return
	}
	f.Type = c.types.Invalid
}

// AddAnonymousMember handles a member declaration without a declarator.
func (c *Checker) AddAnonymousMember(record *Definition, s *Specifiers) {
	if t := s.typ; t == nil || !t.IsRecord() || t.Tag.Name != "" || t.Typedef != nil {
		c.Diag.Warnf(diag.MissingDeclarations, s.Pos, "declaration does not declare anything")
		return
	}
	var d Declarator
	c.BeginDeclarator(&d, s.Pos)
	c.Since(dialect.C11, s.Pos, "an anonymous member")
	c.AddMember(record, s, &d, nil)
}

// EndRecord closes the braces of a structure or union.
func (c *Checker) EndRecord(d *Definition, attributes []Attribute) *types.Type {
	tag, fields := d.tag, c.nodes.fields.Clone(c.fields[d.first:])
	c.fields = c.fields[:d.first]
	attributes = append(attributes, c.tagAttributes[tag]...)
	c.stamp++
	c.checkDistinct(fields)
	for i := range fields {
		if f := &fields[i]; f.Type.Incomplete && i < len(fields)-1 && tag.Kind == types.StructTag {
			c.Diag.Errorf(f.Pos, "flexible array member '%s' with type '%s' is not at the end of struct", c.Names.Text(f.Name), f.Type)
		}
	}
	packing := types.Packing{Packed: hasAttribute(attributes, packedAttribute), Align: tagAlign(attributes), MaxAlign: d.maxAlign}
	if !c.types.CompleteRecord(tag, fields, packing) {
		c.Diag.Errorf(tag.Pos, "'%s' is too large", tag.Type)
	}
	tag.MayAlias = hasAttribute(attributes, mayAliasAttribute)
	if hasAttribute(attributes, transparentUnionAttribute) {
		c.makeTransparent(tag.Type, tag.Pos)
	}
	if len(fields) == 0 {
		c.Extension(diag.GNUEmptyStruct, tag.Pos, "an empty "+tag.Kind.String())
	}
	if tag.Name != "" {
		c.unit.Records = append(c.unit.Records, ast.Record{Name: tag.Name, Tag: tag})
	}
	c.endDefinition(d, attributes)
	return tag.Type
}

func (c *Checker) endDefinition(d *Definition, attributes []Attribute) {
	d.tag.Notice, d.tag.NoDiscard = noticeOf(attributes), flagsOf(attributes)&ast.NoDiscard != 0
	c.findOriginal(d)
}

func tagAlign(attributes []Attribute) (align int64) {
	for _, a := range attributes {
		if a.kind == alignedAttribute {
			align = max(align, a.number)
		}
	}
	return align
}

func isAnonymous(f *types.Field) bool { return f.Name == 0 && f.Type.IsRecord() }

func (c *Checker) checkDistinct(fields []types.Field) {
	for i := range fields {
		f := &fields[i]
		switch m := c.meaning(f.Name); {
		case isAnonymous(f):
			c.checkDistinct(f.Type.Tag.Fields)
		case f.Name != 0 && m.stamp == c.stamp:
			c.Diag.Errorf(f.Pos, "duplicate member '%s'", c.Names.Text(f.Name))
		default:
			m.stamp = c.stamp
		}
	}
}

func (c *Checker) makeTransparent(t *types.Type, pos source.Pos) {
	if t.Kind != types.Union || len(t.Tag.Fields) == 0 {
		c.Diag.Warnf(diag.IgnoredAttributes, pos, "'transparent_union' attribute only applies to a union with members")
		return
	}
	first := t.Tag.Fields[0].Type
	unlike := func(f types.Field) bool { return f.Type.Size != first.Size || f.Type.Align > first.Align }
	if first.IsFloat() || first.Kind == types.Vector || slices.ContainsFunc(t.Tag.Fields, unlike) {
		c.Diag.Warnf(diag.IgnoredAttributes, pos, "the members of a transparent union must all be passed like the first; attribute ignored")
		return
	}
	t.Tag.Transparent = true
}

// findOriginal applies C23's rule that tags with the same name and content are compatible.
func (c *Checker) findOriginal(d *Definition) {
	tag := d.tag
	if !c.atLeast(dialect.C23) || tag.Name == "" {
		return
	}
	for _, earlier := range c.namedTags[tag.Name] {
		// Assuming the answer lets a structure point to itself.
		if tag.Original = earlier; sameContent(tag, earlier) {
			break
		}
		tag.Original = tag
	}
	if tag.Original == tag {
		c.namedTags[tag.Name] = append(c.namedTags[tag.Name], tag)
	}
	if d.previous != nil && d.previous.Original != tag.Original {
		c.Diag.Errorf(tag.Pos, "type '%s' has incompatible definitions", tag.Type)
		c.Diag.Notef(d.previous.Pos, "previous definition is here")
	}
}

func sameContent(a, b *types.Tag) bool {
	sameField := func(f, g types.Field) bool {
		nameless := f.Type.IsRecord() && g.Type.IsRecord() && f.Type.Tag.Name == "" && g.Type.Tag.Name == ""
		return f.Name == g.Name && f.BitOffset() == g.BitOffset() && f.Width == g.Width &&
			(types.Compatible(f.Type, g.Type) || nameless && sameContent(f.Type.Tag, g.Type.Tag))
	}
	missing := func(e types.Enumerator) bool { return !slices.Contains(b.Enumerators, e) }
	return a.Kind == b.Kind && a.Type.Size == b.Type.Size && a.Type.Align == b.Type.Align && a.Underlying == b.Underlying &&
		slices.EqualFunc(a.Fields, b.Fields, sameField) &&
		len(a.Enumerators) == len(b.Enumerators) && !slices.ContainsFunc(a.Enumerators, missing)
}

// findField returns the index of the field that is, or is the anonymous record that holds, the named member; or -1.
func (c *Checker) findField(tag *types.Tag, name token.Name) int {
	const longestScan = 100
	if len(tag.Fields) > longestScan {
		index := c.memberIndex[tag]
		if index == nil {
			index = map[token.Name]int{}
			for i := range tag.Fields {
				indexMember(index, &tag.Fields[i], i)
			}
			c.memberIndex[tag] = index
		}
		return index[name] - 1
	}
	for i := range tag.Fields {
		if f := &tag.Fields[i]; f.Name == name || isAnonymous(f) && c.findField(f.Type.Tag, name) >= 0 {
			return i
		}
	}
	return -1
}

func indexMember(index map[token.Name]int, f *types.Field, position int) {
	index[f.Name] = position + 1
	if isAnonymous(f) {
		for i := range f.Type.Tag.Fields {
			indexMember(index, &f.Type.Tag.Fields[i], position)
		}
	}
}
