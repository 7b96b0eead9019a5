// Package slab hands out many small values from a few large allocations.
//
// A compilation makes millions of tree nodes and short lists that all live
// until it ends. Cutting them from shared blocks saves a call to the allocator
// for each, and leaves the collector few objects to track.
package slab

const (
	firstChunk = 16
	lastChunk  = 256
)

// Slab allocates values of one type. The zero Slab is ready to use.
type Slab[T any] struct {
	chunk []T
	used  int
}

// New returns a pointer to a zero T.
func (s *Slab[T]) New() *T {
	if s.used == len(s.chunk) {
		s.grow(1)
	}
	s.used++
	return &s.chunk[s.used-1]
}

// Put returns a pointer to a copy of value.
func (s *Slab[T]) Put(value T) *T {
	p := s.New()
	*p = value
	return p
}

// Release takes a value back if it is the last that was handed out. Nothing may refer to it any more.
func (s *Slab[T]) Release(p *T) {
	if s.used > 0 && p == &s.chunk[s.used-1] {
		s.used--
		clear(s.chunk[s.used:][:1])
	}
}

// Clone returns a copy of values that has no spare capacity.
func (s *Slab[T]) Clone(values []T) []T {
	n := len(values)
	if n > len(s.chunk)-s.used {
		s.grow(n)
	}
	s.used += n
	clone := s.chunk[s.used-n : s.used : s.used]
	copy(clone, values)
	return clone
}

// Chunks start small, so that a short file touches little memory.
func (s *Slab[T]) grow(need int) {
	s.chunk = make([]T, max(need, min(max(2*len(s.chunk), firstChunk), lastChunk)))
	s.used = 0
}
