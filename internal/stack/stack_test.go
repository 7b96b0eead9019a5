package stack

import (
	"runtime"
	"testing"
)

// The command's use of huge pages rests on the size of stack that this gives.
func TestGrowTakesThePowerOfTwoThatHoldsTwoBlocks(t *testing.T) {
	const size = 64 << 20
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	Grow[[size / 3]byte]()
	runtime.ReadMemStats(&after)
	if grown := after.StackInuse - before.StackInuse; grown < size*15/16 || grown > size*17/16 {
		t.Errorf("the stack grew by %d bytes, want about %d", grown, size)
	}
}
