package target

import (
	"fmt"
	"strconv"
	"strings"
)

// Version is a release of an operating system, with two decimal digits for each of its lesser parts: 101504 is 10.15.4.
type Version int64

// ParseVersion reads one to three numbers that full stops or underscores separate.
func ParseVersion(text string) (v Version, ok bool) {
	rest, more := strings.ReplaceAll(text, "_", "."), true
	for _, unit := range [...]Version{10000, 100, 1} {
		var part string
		part, rest, more = strings.Cut(rest, ".")
		number, err := strconv.ParseUint(part, 10, 31)
		if err != nil || unit < 10000 && number > 99 {
			return 0, false
		}
		v += Version(number) * unit
		if !more {
			break
		}
	}
	return v, !more
}

// Parts returns the three numbers.
func (v Version) Parts() (major, minor, patch int64) {
	return int64(v / 10000), int64(v / 100 % 100), int64(v % 100)
}

// String leaves out a last part of 0.
func (v Version) String() string {
	major, minor, patch := v.Parts()
	return strings.TrimSuffix(fmt.Sprintf("%d.%d.%d", major, minor, patch), ".0")
}
