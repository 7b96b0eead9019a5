// Package stack enlarges a goroutine's stack ahead of need.
//
// Go doubles a stack that is full, and adjusts each frame in it. That is slow for a stack that is deep already.
package stack

// Grow makes the stack large enough for two values of type Block, without touching that memory.
func Grow[Block any]() { makeRoom[Block](nil) }

// makeRoom has room in its frame to copy a Block and to pass it. It never does, since absent is nil.
//
//go:noinline
func makeRoom[Block any](absent *Block) {
	if absent != nil {
		receive(*absent)
	}
}

//go:noinline
func receive[Block any](Block) {}
