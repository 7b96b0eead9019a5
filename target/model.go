package target

import "modernc.org/cc/v4"

// Scalar is the size and alignment of a type, in bytes.
type Scalar struct {
	Size, Align int64
}

// FloatFormat is the representation of long double.
type FloatFormat uint8

const (
	X87Extended FloatFormat = iota
	Binary128
	Binary64
)

// Rank chooses between the two standard integer types that have 64 bits.
type Rank uint8

const (
	LongRank Rank = iota
	LongLongRank
)

// DataModel is the representation of C's types.
type DataModel struct {
	Short, Int, Long, LongLong, Int128, Pointer Scalar
	Float, Double, LongDouble                   Scalar
	LongDoubleFormat                            FloatFormat
	HasFloat128                                 bool

	UnsignedChar, UnsignedWchar, UnsignedWint bool
	shortWchar                                bool

	SizeRank  Rank // of size_t, ptrdiff_t and intptr_t
	Int64Rank Rank // of int64_t and its kin, but not of intmax_t

	MaxAlign        int64 // of the bare aligned attribute and of alloca
	MaxScalarAlign  int64 // what __BIGGEST_ALIGNMENT__ says, if that is less
	MaxPointeeAlign int64 // the most that an access through a pointer counts on, or 0
	MaxVectorAlign  int64 // 0: a vector is aligned to its size
	LargeArrayAlign int64 // an array variable of this size or more gets this alignment
	MaxAtomicPad    int64 // an _Atomic type up to this size is padded to a power of two
	MaxAtomicInline int64 // larger atomic objects go through the support library
	MaxBitIntAlign  int64
	MaxBitIntWidth  int64

	UnnamedBitFieldsAlign bool // they add to a record's alignment, as named ones do
}

// loadScalars fills in the basic types of a system and an architecture, named as Go names them.
func (m *DataModel) loadScalars(goos, goarch string) error {
	model, err := cc.NewABI(goos, goarch)
	if err != nil {
		return err
	}
	scalar := func(kind cc.Kind) Scalar {
		return Scalar{model.Types[kind].Size, int64(model.Types[kind].Align)}
	}
	m.Short, m.Int, m.Long, m.LongLong = scalar(cc.Short), scalar(cc.Int), scalar(cc.Long), scalar(cc.LongLong)
	m.Int128, m.Pointer = scalar(cc.Int128), scalar(cc.Ptr)
	m.Float, m.Double, m.LongDouble = scalar(cc.Float), scalar(cc.Double), scalar(cc.LongDouble)
	m.UnsignedChar = !model.SignedChar
	return nil
}
