package ir

import "slices"

// A flowGraph knows which blocks dominate which, by the method of Cooper, Harvey and Kennedy.
type flowGraph struct {
	*outline
	predecessors [][]Block
	finished     []int   // each block's place in postorder, from 1; 0 if it cannot be reached
	dominator    []Block // the nearest
	enter, leave []int   // each block's interval in a walk of the tree of dominators
}

func newFlowGraph(f *Function) *flowGraph {
	count := len(f.blocks)
	g := &flowGraph{outline: f.outline(), predecessors: make([][]Block, count), dominator: make([]Block, count)}
	successors := make([][]Block, count)
	for _, b := range g.order {
		for next := range (BasicBlock{f, b}).Successors() {
			successors[b], g.predecessors[next.block] = append(successors[b], next.block), append(g.predecessors[next.block], b)
		}
	}
	var postorder []Block
	_, g.finished, postorder = walk(successors)
	g.findDominators(postorder)
	children := make([][]Block, count)
	for _, b := range postorder[:len(postorder)-1] {
		children[g.dominator[b]] = append(children[g.dominator[b]], b)
	}
	g.enter, g.leave, _ = walk(children)
	return g
}

// walk goes depth first from the entry, and numbers the blocks from 1 as it enters and as it leaves them.
func walk(edges [][]Block) (enter, leave []int, postorder []Block) {
	enter, leave = make([]int, len(edges)), make([]int, len(edges))
	entered, taken := 1, make([]int, len(edges))
	enter[0] = entered
	for path := []Block{0}; len(path) > 0; {
		b := path[len(path)-1]
		if taken[b] == len(edges[b]) {
			path, postorder = path[:len(path)-1], append(postorder, b)
			leave[b] = len(postorder)
			continue
		}
		next := edges[b][taken[b]]
		if taken[b]++; enter[next] == 0 {
			entered++
			enter[next], path = entered, append(path, next)
		}
	}
	return enter, leave, postorder
}

func (g *flowGraph) findDominators(postorder []Block) {
	known := make([]bool, len(g.dominator))
	known[0] = true
	for changed := true; changed; {
		changed = false
		for _, b := range slices.Backward(postorder[:len(postorder)-1]) {
			var nearest Block
			found := false
			for _, p := range g.predecessors[b] {
				if known[p] && found {
					nearest = g.commonDominator(nearest, p)
				} else if known[p] {
					nearest, found = p, true
				}
			}
			changed = changed || !known[b] || g.dominator[b] != nearest
			g.dominator[b], known[b] = nearest, true
		}
	}
}

func (g *flowGraph) commonDominator(a, b Block) Block {
	for a != b {
		if g.finished[a] < g.finished[b] {
			a = g.dominator[a]
		} else {
			b = g.dominator[b]
		}
	}
	return a
}

// dominates is true of any block that cannot be reached, as in LLVM.
func (g *flowGraph) dominates(a, b Block) bool {
	return g.enter[b] == 0 || g.enter[a] != 0 && g.enter[a] <= g.enter[b] && g.leave[a] >= g.leave[b]
}

func (g *flowGraph) matchesPredecessors(phi Instruction) bool {
	var incoming []Block
	for block := range phi.IncomingBlocks() {
		incoming = append(incoming, block.block)
	}
	slices.Sort(incoming)
	return slices.Equal(incoming, slices.Sorted(slices.Values(g.predecessors[phi.Block().block])))
}

// operandsAreAvailable relies on the builder for order within a block: it hands out no value before its instruction.
func (g *flowGraph) operandsAreAvailable(in Instruction) bool {
	operands := in.operands()
	for i, v := range operands {
		used := g.blockOf[in.index]
		if v.kind() != resultValue {
			continue
		} else if in.Opcode() == Phi {
			used = Block(operands[i+1].index())
		}
		if !g.dominates(g.blockOf[v.index()], used) {
			return false
		}
	}
	return true
}
