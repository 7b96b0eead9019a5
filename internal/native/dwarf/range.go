package dwarf

import (
	"debug/dwarf"
	"math"
)

// This file says which addresses an entry covers.

// The kinds of entry in a range list (DWARF 5, 7.25).
const (
	rangeEnd         = 0
	rangeOffsetPair  = 4
	rangeBaseAddress = 5
	rangeStartLength = 7
)

// span is a part of a function, which is not empty.
type span struct{ start, end uint32 }

func (w *writer) extent(section int, start, end int64) {
	if end-start > math.MaxUint32 {
		w.refuse("debug information for more than 4 GiB of code")
	}
	w.attribute(dwarf.AttrLowpc, formAddress).refer(CodeAddress, section, start)
	w.attribute(dwarf.AttrHighpc, formData4).word(uint32(end - start))
}

// beginRanges gives an entry a list of ranges, and returns the section that they are to be appended to.
func (w *writer) beginRanges() *Section {
	list := &w.Sections[Ranges]
	if w.version >= 5 && list.size() == 0 {
		const segmentSize, offsetCount = 0, 0
		list.beginLength()
		list.bytes(byte(w.version), 0, addressSize, segmentSize)
		list.word(offsetCount)
	}
	w.attribute(dwarf.AttrRanges, formSectionOffset).refer(PartOffset, int(Ranges), int64(list.size()))
	return list
}

func (w *writer) endRanges(list *Section) {
	if w.version >= 5 {
		list.bytes(rangeEnd)
		return
	}
	list.doubleWord(0)
	list.doubleWord(0)
}

func (w *writer) unitRanges(runs []run) {
	list := w.beginRanges()
	for _, r := range runs {
		if w.version >= 5 {
			list.bytes(rangeStartLength)
			list.refer(CodeAddress, r.section, r.start)
			list.unsigned(uint64(r.end - r.start))
		} else {
			list.refer(CodeAddress, r.section, r.start)
			list.refer(CodeAddress, r.section, r.end)
		}
	}
	w.endRanges(list)
}

func (w *writer) spans(f Function, spans []span) {
	if len(spans) == 1 {
		w.extent(f.Section, f.Offset+int64(spans[0].start), f.Offset+int64(spans[0].end))
		return
	}
	list := w.beginRanges()
	if w.version >= 5 {
		list.bytes(rangeBaseAddress)
	} else {
		list.doubleWord(math.MaxUint64)
	}
	list.refer(CodeAddress, f.Section, f.Offset)
	for _, s := range spans {
		if w.version >= 5 {
			list.bytes(rangeOffsetPair)
			list.unsigned(uint64(s.start))
			list.unsigned(uint64(s.end))
		} else {
			list.doubleWord(uint64(s.start))
			list.doubleWord(uint64(s.end))
		}
	}
	w.endRanges(list)
}
