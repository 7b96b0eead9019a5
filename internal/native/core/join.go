package core

import "minicc/ir"

// markJoins notes where a jump from one line arrives in the middle of another, for a debugger to stop there.
func (c *Compiler) markJoins() {
	for _, b := range c.order {
		jump, _ := c.Function.BasicBlock(b).Terminator()
		from, _ := jump.Location()
		for _, target := range jump.Values() {
			if target.Class() != ir.BlockClass {
				continue
			}
			// A line that begins with a block is the next that was noted, or has taken the place of the last.
			next := int(c.blocks[target.Index()].linesBefore)
			for i := max(next-1, 0); i <= next && i < len(c.lines); i++ {
				if line := &c.lines[i]; line.Offset == c.labels[target.Index()] && line.Location.Line != from.Line {
					line.IsJoin = true
				}
			}
		}
	}
}
