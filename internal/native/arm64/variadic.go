package arm64

import "minicc/internal/native/core"

// The size of a va_list, and of the areas that its registers are saved in.
const (
	listSize        = 32
	generalAreaSize = argumentRegisters * 8
	vectorAreaSize  = argumentRegisters * vectorSize
)

// saveVariadic stores the registers that the named parameters leave. The vector area follows the general one.
func (m *machine) saveVariadic(own *core.Call) {
	const size = generalAreaSize + vectorAreaSize
	m.variadicArea = m.c.NewSlot(size, stackAlign)
	area := m.near(m.variadicArea, size, x16)
	for i := own.Used[core.General] &^ 1; i < argumentRegisters; i += 2 {
		m.storePair(area.Plus(int64(8*i)), register(i), register(i+1))
	}
	for i := own.Used[core.Floating] &^ 1; i < argumentRegisters; i += 2 {
		m.storePair(area.Plus(int64(generalAreaSize+vectorSize*i)), v0+register(i), v0+register(i+1))
	}
}

// startVariadic fills in __stack, __gr_top and __vr_top, and then __gr_offs and __vr_offs.
func (m *machine) startVariadic(list address) {
	own := &m.c.Own
	for i, a := range [...]address{
		{Base: fp, Offset: recordSize + own.StackUsed},
		m.variadicArea.Plus(generalAreaSize),
		m.variadicArea.Plus(generalAreaSize + vectorAreaSize),
	} {
		m.LoadAddress(x17, a)
		m.Store(list.Plus(int64(8*i)), x17, 8)
	}
	m.StoreConstant(list.Plus(24), uint64(uint32(8*own.Used[core.General]-generalAreaSize)), 4)
	m.StoreConstant(list.Plus(28), uint64(uint32(vectorSize*own.Used[core.Floating]-vectorAreaSize)), 4)
}
