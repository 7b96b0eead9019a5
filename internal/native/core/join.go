package core

// markJoins notes where a jump from one line arrives in the middle of another, for a debugger to stop there.
func (c *Compiler) markJoins() {
	for _, b := range c.order {
		jump, _ := c.Function.BasicBlock(b).Terminator()
		from, _ := jump.Location()
		for target := range c.Function.BasicBlock(b).Successors() {
			// A line that begins with a block is the next that was noted, or has taken the place of the last.
			next := int(c.blocks[target.Block].linesBefore)
			for i := max(next-1, 0); i <= next && i < len(c.lines); i++ {
				if line := &c.lines[i]; line.Offset == c.labels[target.Block] && line.Location.Line != from.Line {
					line.IsJoin = true
				}
			}
		}
	}
}
