package ir

// A flowGraph knows which blocks of a function dominate which, by the method of Lengauer and Tarjan with path
// compression. Nothing in it recurses, so a function may have any number of blocks.
type flowGraph struct {
	predecessors [][]Block // each as often as it branches there

	// The rest goes by each block's place in a depth-first walk. The entry's is 1, and 0 is out of reach.
	places      []int32 // by block
	first, size []int32 // the interval that a block and those that it dominates have in a walk of that tree
}

// newFlowGraph needs each block to end in a terminator that names only blocks of the function.
func newFlowGraph(f *Function) *flowGraph {
	g := &flowGraph{predecessors: make([][]Block, len(f.blocks)), places: make([]int32, len(f.blocks))}
	for b := range f.Blocks() {
		for next := range b.Successors() {
			g.predecessors[next.Block] = append(g.predecessors[next.Block], b.Block)
		}
	}
	blocks, parents := g.walk(f)
	g.number(g.nearestDominators(blocks, parents))
	return g
}

// walk sets the places, and returns for each its block and the place that it was entered from.
func (g *flowGraph) walk(f *Function) (blocks []Block, parents []int32) {
	type edge struct {
		from int32
		to   Block
	}
	blocks, parents = []Block{noBlock}, []int32{0}
	for pending := []edge{{0, f.firstBlock}}; len(pending) > 0; {
		e := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		if g.places[e.to] != 0 {
			continue
		}
		place := int32(len(blocks))
		g.places[e.to] = place
		blocks = append(blocks, e.to)
		parents = append(parents, e.from)
		for next := range f.BasicBlock(e.to).Successors() {
			pending = append(pending, edge{place, next.Block})
		}
	}
	return blocks, parents
}

// A forest holds the part of the walk's tree that has been dealt with.
type forest struct {
	ancestor []int32
	semi     []int32 // the semidominator
	least    []int32 // the place with the least semidominator on the way to the ancestor
	path     []int32
}

// eval returns the place with the least semidominator between one and its root, and shortens the way there.
func (t *forest) eval(place int32) int32 {
	t.path = t.path[:0]
	for p := place; t.ancestor[t.ancestor[p]] != 0; p = t.ancestor[p] {
		t.path = append(t.path, p)
	}
	for i := len(t.path) - 1; i >= 0; i-- {
		p := t.path[i]
		above := t.ancestor[p]
		if t.semi[t.least[above]] < t.semi[t.least[p]] {
			t.least[p] = t.least[above]
		}
		t.ancestor[p] = t.ancestor[above]
	}
	return t.least[place]
}

func (g *flowGraph) nearestDominators(blocks []Block, parents []int32) []int32 {
	count := int32(len(blocks))
	column := func() []int32 { return make([]int32, count) }
	t := forest{ancestor: column(), semi: column(), least: column()}
	for place := range count {
		t.semi[place], t.least[place] = place, place
	}
	nearest := column()
	firstWaiting, nextWaiting := column(), column() // lists of the places that have each semidominator
	for place := count - 1; place > 1; place-- {
		for _, from := range g.predecessors[blocks[place]] {
			if g.places[from] != 0 {
				t.semi[place] = min(t.semi[place], t.semi[t.eval(g.places[from])])
			}
		}
		nextWaiting[place] = firstWaiting[t.semi[place]]
		firstWaiting[t.semi[place]] = place
		parent := parents[place]
		t.ancestor[place] = parent
		for waiting := firstWaiting[parent]; waiting != 0; waiting = nextWaiting[waiting] {
			nearest[waiting] = parent
			if least := t.eval(waiting); t.semi[least] < t.semi[waiting] {
				nearest[waiting] = least
			}
		}
		firstWaiting[parent] = 0
	}
	for place := int32(2); place < count; place++ {
		if nearest[place] != t.semi[place] {
			nearest[place] = nearest[nearest[place]]
		}
	}
	return nearest
}

// number gives out the intervals. A block's dominator always has an earlier place.
func (g *flowGraph) number(nearest []int32) {
	g.first = make([]int32, len(nearest))
	g.size = make([]int32, len(nearest))
	for place := len(nearest) - 1; place > 0; place-- {
		g.size[place]++
		g.size[nearest[place]] += g.size[place]
	}
	free := make([]int32, len(nearest))
	for place := 1; place < len(nearest); place++ {
		g.first[place] = free[nearest[place]]
		free[nearest[place]] += g.size[place]
		free[place] = g.first[place] + 1
	}
}

func (g *flowGraph) reaches(b Block) bool { return g.places[b] != 0 }

// dominates reports whether every path to b goes through a. That is so of any b that is out of reach.
func (g *flowGraph) dominates(a, b Block) bool {
	above, below := g.places[a], g.places[b]
	return below == 0 || above != 0 && uint32(g.first[below]-g.first[above]) < uint32(g.size[above])
}

// soleEntrance returns the one edge's block by which b is first entered, or noBlock if there are several.
func (g *flowGraph) soleEntrance(b Block) Block {
	entrance := noBlock
	for _, from := range g.predecessors[b] {
		if g.dominates(b, from) {
			continue
		}
		if entrance != noBlock {
			return noBlock
		}
		entrance = from
	}
	return entrance
}
