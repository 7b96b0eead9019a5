package ir

import (
	"strconv"
	"testing"
)

func TestAppendNumber(t *testing.T) {
	for half := range uint32(10000) {
		for _, n := range []uint32{half, half * 10000, half * 10001, half * 429496} {
			if got := string(appendNumber([]byte("x"), n)); got != "x"+strconv.Itoa(int(n)) {
				t.Fatalf("%d is spelled %s", n, got)
			}
		}
	}
}
