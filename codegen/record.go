package codegen

// The code treats aggregates as bytes. These types tell a reader of the module what the bytes hold.

import (
	"minicc/ir"
	"minicc/types"
)

type recordTypes struct {
	*unit
	known map[*types.Tag]ir.Type
}

func (u *unit) describeRecords() {
	r := recordTypes{u, map[*types.Tag]ir.Type{}}
	for _, record := range u.Records {
		r.known[record.Tag] = u.module.NamedStruct(record.Tag.Kind.String()+"."+record.Name, r.fields(record.Tag)...)
	}
}

// fields gives a union its largest member, and leaves bit-fields as bytes.
func (r recordTypes) fields(tag *types.Tag) (list []ir.Type) {
	var end int64
	padTo := func(offset int64) {
		if offset > end {
			list = append(list, r.module.Array(offset-end, ir.I8))
		}
	}
	for _, field := range tag.Fields {
		if field.IsBitField || tag.Kind == types.UnionTag && field.Type.Size <= end {
			continue
		}
		if tag.Kind == types.UnionTag {
			list = list[:0]
		}
		padTo(field.Offset)
		t := r.typeOf(field.Type)
		list, end = append(list, t), field.Offset+r.module.TypeRef(t).Size()
	}
	padTo(tag.Type.Size)
	return list
}

func (r recordTypes) typeOf(t *types.Type) ir.Type {
	switch t.Kind {
	case types.Array:
		return r.module.Array(max(t.Length, 0), r.typeOf(t.Elem))
	case types.Complex:
		return r.module.Array(2, r.typeOf(t.Elem))
	case types.Struct, types.Union:
		if _, ok := r.known[t.Tag]; !ok {
			r.known[t.Tag] = r.module.PackedStruct(r.fields(t.Tag)...)
		}
		return r.known[t.Tag]
	}
	return r.memoryType(t)
}
