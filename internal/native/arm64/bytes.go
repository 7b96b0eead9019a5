package arm64

// This file copies and fills memory, through v30 and v31.

import "math/bits"

const (
	vectorSize = 16
	pairSize   = 2 * vectorSize

	// mostUnrolled is the size beyond which a loop is used.
	mostUnrolled = 256
)

// near returns an address from which each of at most 256 bytes can be reached, with the help of a register.
func (m *machine) near(a address, size int64, r register) address {
	a = m.based(a, r)
	if reachesUnscaled(a.Offset) && reachesUnscaled(a.Offset+size-1) {
		return a
	}
	m.LoadAddress(r, a)
	return address{Base: r}
}

// isOneAccess reports whether one register holds exactly some number of bytes.
func isOneAccess(size int64) bool { return size <= vectorSize && bits.OnesCount64(uint64(size)) == 1 }

// nextChunk returns the bytes to move next, when some are done. The last chunk may go over some of those again.
func nextChunk(done, size int64) (start, length int64) {
	length = 1 << bits.Len64(uint64(min(size-done, vectorSize)-1))
	if length > size {
		length /= 2
	}
	return min(done, size-length), length
}

// repeat ends a loop that lr counts.
func (m *machine) repeat(start uint32) {
	m.emit(subsImmediate.low(x64, lr, lr, 1))
	m.branchBack(branchIf(ne), start)
}

func (m *machine) CopyBytes(to, from address, size int64) {
	switch {
	case size == 0:
		return
	case isOneAccess(size):
		m.Load(v31, from, int(size))
		m.Store(to, v31, int(size))
		return
	case size > mostUnrolled:
		m.LoadAddress(x16, to)
		m.LoadAddress(x17, from)
		m.LoadConstant(lr, uint64(size/pairSize))
		start := m.c.Offset()
		m.emit(ldpQ.with(v30, v31, x17, pairSize, postIndex))
		m.emit(stpQ.with(v30, v31, x16, pairSize, postIndex))
		m.repeat(start)
		to = address{Base: x16}
		from = address{Base: x17}
		size %= pairSize
	default:
		to = m.near(to, size, x16)
		from = m.near(from, size, x17)
	}
	var done int64
	for ; size-done >= pairSize; done += pairSize {
		m.loadPair(v30, v31, from.Plus(done))
		m.storePair(to.Plus(done), v30, v31)
	}
	for done < size {
		start, length := nextChunk(done, size)
		m.Load(v31, from.Plus(start), int(length))
		m.Store(to.Plus(start), v31, int(length))
		done = start + length
	}
}

func (m *machine) FillBytes(to address, with byte, size int64) {
	if size == 0 {
		return
	}
	source := zr
	if with != 0 || size > 8 {
		source = v31
		m.emit(moviBytes(v31, with))
	}
	switch {
	case size > mostUnrolled:
		m.LoadAddress(x16, to)
		m.LoadConstant(lr, uint64(size/pairSize))
		start := m.c.Offset()
		m.emit(stpQ.with(v31, v31, x16, pairSize, postIndex))
		m.repeat(start)
		to = address{Base: x16}
		size %= pairSize
	case !isOneAccess(size):
		to = m.near(to, size, x16)
	}
	var done int64
	for ; size-done >= pairSize; done += pairSize {
		m.storePair(to.Plus(done), v31, v31)
	}
	for done < size {
		start, length := nextChunk(done, size)
		m.Store(to.Plus(start), source, int(length))
		done = start + length
	}
}

// loadPair fills two whole registers of one class, from an address that has no symbol.
func (m *machine) loadPair(first, second register, from address) {
	op := ldpX
	if isFloating(first) {
		op = ldpQ
	}
	if size := 1 << op.scale(); !op.reaches(from.Offset) {
		m.Load(first, from, size)
		m.Load(second, from.Plus(int64(size)), size)
		return
	}
	m.emit(op.with(first, second, from.Base, from.Offset, noIndex))
}

// storePair is the reverse of loadPair.
func (m *machine) storePair(to address, first, second register) {
	op := stpX
	if isFloating(first) {
		op = stpQ
	}
	if size := 1 << op.scale(); !op.reaches(to.Offset) {
		m.Store(to, first, size)
		m.Store(to.Plus(int64(size)), second, size)
		return
	}
	m.emit(op.with(first, second, to.Base, to.Offset, noIndex))
}
