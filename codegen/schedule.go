package codegen

import (
	"sync"

	"minicc/ir"
)

// Workers take batches of symbols from one queue. A finished batch waits until
// those before it are done; then its text is written, and the symbols that it
// referred to join the queue. So the order of the queue, and of the output,
// does not depend on which worker was quicker.

const (
	batchSize = 16

	// A unit with fewer symbols than this is done before a second worker would have started.
	fewSymbols = 100
)

// batch is the work on some consecutive symbols of the queue.
type batch struct {
	symbols []*symbol
	text    []byte       // of the function definitions
	globals []*ir.Global // that are not in the text
	used    []*symbol
	types   []typeUse
	need    *Need
}

type scheduler struct {
	lock     sync.Mutex
	progress sync.Cond
	queue    []*symbol
	taken    int            // how much of the queue workers have begun
	written  int            // and how much has been written
	finished map[int]*batch // by where they begin in the queue
	spare    []*batch

	write     func(text []byte) error
	all       batch // what the written batches leave for the end
	seenTypes []uint8
	err       error
	panicked  any
}

// lowerAll writes the functions that the roots lead to, and returns the other globals and the types that they use.
func lowerAll(u *unit, roots []*symbol, write func([]byte) error, workers int) (*batch, error) {
	s := &scheduler{write: write, finished: map[int]*batch{}, seenTypes: make([]uint8, u.Types.Count)}
	s.progress.L = &s.lock
	s.enqueue(roots)
	var group sync.WaitGroup
	for i := 1; i < workers && len(u.symbols) > fewSymbols; i++ {
		group.Go(func() { s.work(u) })
	}
	s.work(u)
	group.Wait()
	if s.panicked != nil {
		panic(s.panicked) // where the caller can recover it
	}
	return &s.all, s.err
}

func (s *scheduler) enqueue(symbols []*symbol) {
	for _, symbol := range symbols {
		if !symbol.queued {
			symbol.queued = true
			s.queue = append(s.queue, symbol)
		}
	}
}

func (s *scheduler) work(u *unit) {
	defer func() {
		if cause := recover(); cause != nil {
			s.lock.Lock()
			s.panicked = cause
			s.lock.Unlock()
			s.progress.Broadcast()
		}
	}()
	g := newEmitter(u)
	for b, start := s.take(); b != nil; b, start = s.take() {
		g.lower(b)
		s.finish(b, start)
	}
}

// take returns the next batch, or nil when there will be no more.
func (s *scheduler) take() (b *batch, start int) {
	s.lock.Lock()
	defer s.lock.Unlock()
	for s.err == nil && s.panicked == nil && s.written < len(s.queue) {
		if s.taken == len(s.queue) {
			s.progress.Wait()
			continue
		}
		if n := len(s.spare); n > 0 {
			b, s.spare = s.spare[n-1], s.spare[:n-1]
		} else {
			b = &batch{}
		}
		start, s.taken = s.taken, min(s.taken+batchSize, len(s.queue))
		*b = batch{symbols: s.queue[start:s.taken], text: b.text[:0], globals: b.globals[:0], used: b.used[:0], types: b.types[:0]}
		return b, start
	}
	return nil, 0
}

func (s *scheduler) finish(b *batch, start int) {
	s.lock.Lock()
	defer s.lock.Unlock()
	s.finished[start] = b
	for next := s.finished[s.written]; next != nil; next = s.finished[s.written] {
		delete(s.finished, s.written)
		if s.err == nil && next.need != nil {
			s.err = next.need
		} else if s.err == nil {
			s.err = s.write(next.text)
		}
		s.all.globals = append(s.all.globals, next.globals...)
		for _, use := range next.types {
			if bit := uint8(1) << use.kind; s.seenTypes[use.typ.ID]&bit == 0 {
				s.seenTypes[use.typ.ID] |= bit
				s.all.types = append(s.all.types, use)
			}
		}
		s.enqueue(next.used)
		s.written += len(next.symbols)
		s.spare = append(s.spare, next)
	}
	s.progress.Broadcast()
}
