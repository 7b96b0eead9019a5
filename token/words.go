package token

import (
	"encoding/binary"
	"math/bits"
)

// wordAt returns eight bytes of text, with the first as the lowest.
func wordAt(text []byte, i int) uint64 { return binary.LittleEndian.Uint64(text[i : i+wordSize]) }

// leadingNameBytes counts the ASCII letters, digits and underscores that a word starts with.
//
// It tests all eight bytes at once. Adding 0x80-c to a byte below 0x80 sets its
// top bit just if the byte is at least c, and carries nothing into the next.
func leadingNameBytes(word uint64) int {
	const each, top = 0x0101010101010101, 0x8080808080808080
	low := word &^ top
	folded := low | 0x20*each
	name := (folded+(0x80-'a')*each)&^(folded+(0x7f-'z')*each) |
		(low+(0x80-'0')*each)&^(low+(0x7f-'9')*each) |
		(low+(0x80-'_')*each)&^(low+(0x7f-'_')*each)
	return bits.TrailingZeros64((word|^name)&top) >> 3
}
