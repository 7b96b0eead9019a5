package core

import (
	"cmp"
	"slices"

	"minicc/internal/native/code"
)

// markJoins notes where a jump from one line arrives in the middle of another, for a debugger to stop there.
func (c *Compiler) markJoins() {
	byOffset := func(line code.Line, offset uint32) int { return cmp.Compare(line.Offset, offset) }
	for _, b := range c.order {
		jump, _ := c.Function.BasicBlock(b).Terminator()
		from, _ := jump.Location()
		for target := range c.Function.BasicBlock(b).Successors() {
			i, found := slices.BinarySearchFunc(c.lines, c.labels[target.Block], byOffset)
			if found && c.lines[i].Location.Line != from.Line {
				c.lines[i].IsJoin = true
			}
		}
	}
}
