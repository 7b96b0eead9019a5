package blocks

import (
	"math"
	"strconv"

	"minicc/target"
	"minicc/types"
)

// A block's descriptor carries its signature in Objective-C's type encoding,
// which this file spells as clang does.

// expansion says how much of a structure's content is spelled out.
type expansion uint8

const (
	nameOnly       expansion = iota
	members                  // of structures held by value
	pointeeMembers           // and of one that is pointed to
)

// Signature returns the result, the size of the arguments, and each argument with its offset.
func Signature(u *types.Universe, s *types.Signature) string {
	return SignatureWithin(u, s, math.MaxInt)
}

// An encoder goes no deeper once its text has passed the limit.
type encoder struct {
	nestsBlocks bool
	limit       int
}

// SignatureWithin is Signature, but returns "" for one that is longer than a limit.
func SignatureWithin(u *types.Universe, s *types.Signature, limit int) string {
	e := encoder{u.Target.OS == target.MacOS, limit}
	offset := u.Target.Pointer.Size
	var params []byte
	for _, p := range s.Params {
		t := p.Written
		if t.Kind == types.Function || t.Kind == types.Array && t.Length < 0 {
			t = p.Type
		}
		params = strconv.AppendInt(e.encodeOutermost(params, t), offset, 10)
		if t.IsInteger() && !t.IsAtomic() {
			offset += max(t.Size, u.Int.Size)
		} else {
			offset += p.Type.Size
		}
	}
	text := strconv.AppendInt(e.encodeOutermost(nil, s.Result), offset, 10)
	text = append(append(text, "@?0"...), params...)
	if len(text) > limit {
		return ""
	}
	return string(text)
}

func (e encoder) encodeOutermost(b []byte, t *types.Type) []byte {
	if t.Kind == types.Pointer && !t.IsAtomic() {
		pointee := t
		for t.Typedef == nil && pointee.Kind == types.Pointer {
			pointee = pointee.Elem
		}
		if pointee.IsConst() {
			b = append(b, 'r')
		}
	}
	return e.encodePassed(b, t)
}

// encodePassed encodes a parameter or a result. For Apple's runtime, one that is a block says what that passes.
func (e encoder) encodePassed(b []byte, t *types.Type) []byte {
	b = e.encode(b, t, pointeeMembers)
	if t.Kind != types.Block || t.IsAtomic() || !e.nestsBlocks || len(b) > e.limit {
		return b
	}
	s := t.Elem.Signature
	b = append(e.encodePassed(append(b, '<'), s.Result), "@?"...)
	for _, p := range s.Params {
		b = e.encodePassed(b, p.Type)
	}
	return append(b, '>')
}

func (e encoder) encode(b []byte, t *types.Type, depth expansion) []byte {
	switch {
	case t.IsAtomic():
		return e.encode(append(b, 'A'), t.Unqualified, nameOnly)
	case t.IsEnum() && !t.Tag.Fixed:
		return append(b, 'i')
	case t.IsRecord():
		return e.encodeRecord(b, t.Tag, depth)
	}
	switch t.Kind {
	case types.Complex:
		return e.encode(append(b, 'j'), t.Elem, nameOnly)
	case types.Pointer:
		isBool := t.Elem.Typedef != nil && t.Elem.Typedef.Name == "BOOL"
		if t.Elem.IsCharacter() && !t.Elem.IsEnum() && !t.Elem.IsAtomic() && !isBool {
			return append(b, '*')
		}
		if depth == pointeeMembers {
			return e.encode(append(b, '^'), t.Elem, members)
		}
		return e.encode(append(b, '^'), t.Elem, nameOnly)
	case types.Array:
		if t.Length == types.UnknownLength {
			return e.encode(append(b, '^'), t.Elem, min(depth, members))
		}
		return e.encodeArray(b, t, depth)
	case types.Char:
		if !t.Signed {
			return append(b, 'C')
		}
	}
	return append(b, [...]string{
		types.Void: "v", "B", "c", "c", "C", "s", "S", "i", "I", "q", "Q", "q", "Q", "t", "T",
		types.BFloat16: " ", " ", " ", "f", "d", "D", " ",
		types.NullPointer: "*", types.Block: "@?", types.Function: "?",
	}[t.Kind]...)
}

func (e encoder) encodeArray(b []byte, t *types.Type, depth expansion) []byte {
	b = strconv.AppendInt(append(b, '['), max(t.Length, 0), 10)
	return append(e.encode(b, t.Elem, min(depth, members)), ']')
}

func (e encoder) encodeRecord(b []byte, tag *types.Tag, depth expansion) []byte {
	brackets, name := "{}", tag.Name
	if tag.Kind == types.UnionTag {
		brackets = "()"
	}
	if name == "" {
		name = "?"
	}
	b = append(append(b, brackets[0]), name...)
	if depth != nameOnly && len(b) <= e.limit {
		b = append(b, '=')
		for _, f := range tag.Fields {
			switch {
			case f.IsBitField:
				b = strconv.AppendInt(append(b, 'b'), int64(f.Width), 10)
			case f.Type.Kind == types.Array:
				b = e.encodeArray(b, f.Type, members)
			default:
				b = e.encode(b, f.Type, members)
			}
		}
	}
	return append(b, brackets[1])
}
