package types

// This file places members as the ms_struct attribute asks. A bit-field takes
// a whole unit of its type's size, which only later ones of that size may share.

// storageUnit is the unit that the last member was in, if that was a bit-field. It ends where the record does so far.
type storageUnit struct {
	bits, unfilled int64
}

// place returns where a member starts and where its record then ends, and sets the alignment that it asks.
func (unit *storageUnit) place(f *Field, end, limit int64) (start, newEnd int64) {
	bits, width := f.Type.Size*8, int64(f.Width)
	if !f.IsBitField {
		*unit = storageUnit{}
		f.Align = microsoftAlign(f, limit)
		start = AlignUp(end, f.Align*8)
		return start, start + bits
	}
	if width != 0 || unit.bits != 0 {
		f.Align = max(f.Align, f.Type.Size&-f.Type.Size)
	}
	f.Align = max(f.Align, 1)
	if limit != 0 && width != 0 {
		f.Align = min(f.Align, limit)
	}
	if unit.bits != bits || unit.unfilled < width {
		*unit = storageUnit{}
	}
	start = end - unit.unfilled
	switch {
	case width == 0:
		*unit = storageUnit{}
		start = AlignUp(start, f.Align*8)
		return start, start
	case unit.bits == 0:
		start = AlignUp(start, f.Align*8)
		*unit = storageUnit{bits, bits}
		end = start + bits
	}
	unit.unfilled -= width
	return start, end
}

// placeInMicrosoftUnion returns the bits that a member takes, and sets the alignment that it asks.
func placeInMicrosoftUnion(f *Field, limit int64) int64 {
	if !f.IsBitField {
		f.Align = microsoftAlign(f, limit)
		return f.Type.Size * 8
	}
	f.Align = 1
	if f.Width == 0 {
		return 8
	}
	return f.Type.Size * 8
}

// microsoftAlign aligns a member of a basic type to its size, whatever a typedef says.
func microsoftAlign(f *Field, limit int64) int64 {
	t := f.Type.Innermost()
	if t.IsReal() && !t.IsEnum() && !t.IsBitPrecise() && !t.IsAtomic() && !f.Packed && !f.Type.Incomplete {
		f.Align = max(f.Align, t.Size)
	}
	return memberAlign(f, limit)
}
