package ir

// This file lets builders and loops keep their places while instructions are removed, moved and split off.
// A function does not know of them. It notes what has happened, and each catches up when it next goes on.

// A history is made by the first edit that needs it. Its times are counts of the function's moves.
type history struct {
	departures []departure
	latest     []uint32 // by instruction: one more than an index among the departures, or 0
	renamed    map[Block][]renamedEdge

	scanned       int // how many instructions hasDebugUsers covers
	hasDebugUsers bool
	poisoned      map[Value][]Use // the debug uses that each removed result had
}

// A departure is where an instruction was until it left.
type departure struct {
	previous, next uint32
	block          Block
	time           uint32
	earlier        uint32 // as latest
}

func (f *Function) past() *history {
	if f.history == nil {
		f.history = &history{renamed: map[Block][]renamedEdge{}, poisoned: map[Value][]Use{}}
	}
	return f.history
}

func (f *Function) noteDeparture(index, previous uint32) {
	h, in := f.past(), &f.instructions[index]
	latest := entry(&h.latest, index)
	f.moves++
	h.departures = append(h.departures, departure{previous, in.next, in.block, f.moves, *latest})
	*latest = uint32(len(h.departures))
}

// lastDeparture returns that of an instruction, or nil.
func (f *Function) lastDeparture(index uint32) *departure {
	if h := f.history; h != nil && int(index) < len(h.latest) && h.latest[index] != 0 {
		return &h.departures[h.latest[index]-1]
	}
	return nil
}

// departureSince returns an instruction's first departure after a time, or nil.
func (f *Function) departureSince(index, time uint32) *departure {
	d := f.lastDeparture(index)
	if d == nil || d.time <= time {
		return nil
	}
	for d.earlier != 0 && f.history.departures[d.earlier-1].time > time {
		d = &f.history.departures[d.earlier-1]
	}
	return d
}

// catchUp works out the builder's place anew from the instruction that marks it.
// If that has left, the one that was its neighbour takes over.
func (b *Builder) catchUp() {
	for b.before != 0 {
		d := b.departureSince(b.before, b.time)
		if d == nil {
			b.block, b.after = b.instructions[b.before].block, b.predecessorOf(b.before)
			b.time = b.moves
			return
		}
		b.block, b.after = d.block, d.previous
		b.before, b.time = d.next, d.time
	}
	for d := b.departureSince(b.after, b.time); d != nil; d = b.departureSince(b.after, d.time) {
		b.block, b.after = d.block, d.previous
	}
	if b.after != 0 {
		b.block = b.instructions[b.after].block
	}
	b.time = b.moves
}

// A walk is what a loop over instructions needs once its function has been edited under it.
type walk struct {
	time  uint32          // when it took the instruction in hand
	moved map[uint32]bool // those that left while it had them in hand, and that it must not meet again
}

// next returns what follows the place where the instruction in hand was, in a loop that began in a block.
func (w *walk) next(f *Function, home Block, inHand uint32) uint32 {
	next, block := f.instructions[inHand].next, f.instructions[inHand].block
	if d := f.departureSince(inHand, w.time); d != nil {
		if w.moved == nil {
			w.moved = map[uint32]bool{}
		}
		w.moved[inHand] = true
		for ; d != nil; d = f.departureSince(next, d.time) {
			next, block = d.next, d.block
		}
	}
	f.noteWalked(home, block)
	if next != 0 {
		f.noteWalked(home, f.instructions[next].block)
	}
	return w.from(f, next)
}

// enter returns the first instruction to take from a block, in a loop over the function that began at a time.
func (w *walk) enter(f *Function, b Block, start uint32) uint32 {
	if !f.blocks[b].isDueSince(start) {
		return 0
	}
	return w.from(f, f.blocks[b].first)
}

// from returns the first instruction, from one on, that the loop has not had.
func (w *walk) from(f *Function, index uint32) uint32 {
	w.time = f.moves
	for w.moved[index] {
		index = f.instructions[index].next
	}
	return index
}

func (f *Function) noteWalked(home, block Block) {
	if block != home {
		f.blocks[block].walked = f.moves
	}
}

// isDueSince reports whether a loop over blocks that began at a time is to yield b.
func (b *block) isDueSince(time uint32) bool { return b.placed && b.walked <= time }
