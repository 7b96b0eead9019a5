package bitstream

import (
	"bytes"
	"math"
	"slices"
	"strings"
	"testing"
)

func expect(t *testing.T, r *Reader, want Entry, code uint64, operands ...uint64) {
	t.Helper()
	entry, err := r.Next()
	if err != nil || entry != want || want != End && r.Code != code {
		t.Fatalf("got entry %d with code %d and error %v, want entry %d with code %d", entry, r.Code, err, want, code)
	}
	if want == Record && !slices.Equal(r.Operands, operands) {
		t.Fatalf("record %d has %v, want %v", code, r.Operands, operands)
	}
}

func TestRecordsComeBack(t *testing.T) {
	records := [][]uint64{
		{}, {7}, {8}, {7, 1 << 40}, {7, 0, 'a', '_', '9'}, {7, 0, 'a', ' '}, {math.MaxUint64, 1 << 63, 1<<32 - 1},
	}
	w := NewWriter()
	w.Share(Shared{8, []Abbreviation{{{Literal, 1}, {Fixed, 3}, {VBR, 4}, {Encoding: Array}, {Encoding: Char6}}}})
	w.Enter(8, 3)
	later := w.Fork()
	later.Define(Abbreviation{{Literal, 1}, {Literal, 8}})
	for _, operands := range records {
		later.Record(1, operands...)
	}
	later.Blob(2, []byte("bytes"), 99)
	later.Repeated(3, 40, 2)
	w.Enter(9, 5)
	w.Record(4)
	w.Leave()
	w.Join(later)
	w.Leave()

	r := NewReader(w.Bytes())
	expect(t, r, Block, 8)
	r.Enter()
	expect(t, r, Block, 9)
	r.Skip()
	for _, operands := range records {
		expect(t, r, Record, 1, operands...)
	}
	expect(t, r, Record, 2, 99)
	if string(r.Blob) != "bytes" {
		t.Errorf("the blob is %q", r.Blob)
	}
	expect(t, r, Record, 3, 40, 40)
	expect(t, r, End, 0)
	if r.Remaining() != 0 {
		t.Errorf("%d bits are left", r.Remaining())
	}
}

func TestBitsFillBytesFromTheBottom(t *testing.T) {
	w := NewWriter()
	w.VBR(27, 4) // 011 with a bit for more, and then 011
	w.VBR(1, 6)
	if got, want := w.Bytes(), []byte{0b0011_1011, 1, 0, 0}; !bytes.Equal(got, want) {
		t.Errorf("got %08b, want %08b", got, want)
	}
}

func TestDamageIsAnError(t *testing.T) {
	for want, write := range map[string]func(*Writer){
		"a record is longer than its block": func(w *Writer) { w.startPlain(1, math.MaxInt) },
		"is not defined":                    func(w *Writer) { w.fixed(firstAbbreviationID, 3) },
		"an abbreviation is damaged": func(w *Writer) {
			w.Define(Abbreviation{{Literal, 1}, {Encoding: Array}, {Fixed, 0}})
		},
		"unknown encoding": func(w *Writer) { w.Define(Abbreviation{{Encoding: 7}}) },
		"too long":         func(w *Writer) { w.Define(make(Abbreviation, maxFields+1)) },
		"more than 64 bits": func(w *Writer) {
			w.startPlain(1, 1)
			for range 4 {
				w.fixed(math.MaxUint32, 32)
			}
		},
		"does not end where its length says": func(w *Writer) {
			w.fixed(endBlockID, 3)
			w.fixed(0, 32)
		},
		"nested too deeply": func(w *Writer) {
			for range maxDepth {
				w.Enter(8, 3)
			}
			for range maxDepth {
				w.Leave()
			}
		},
	} {
		w := NewWriter()
		w.Enter(8, 3)
		write(w)
		w.Leave()
		r := NewReader(w.Bytes())
		entry, err := r.Next()
		for ; err == nil; entry, err = r.Next() {
			if entry == Block {
				r.Enter()
			}
		}
		if !strings.Contains(err.Error(), want) {
			t.Errorf("got %q, want %q", err, want)
		}
	}
}
