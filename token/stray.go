package token

import (
	"fmt"
	"strings"
	"unicode/utf8"
)

// DescribeStray returns the error message for an Other token with this
// spelling. It names the usual causes, such as text from a word processor.
func DescribeStray(text string) string {
	if quote := strings.IndexAny(text, `"'`); quote >= 0 {
		return fmt.Sprintf("missing terminating %c character", text[quote])
	}
	r, length := utf8.DecodeRuneInString(text)
	switch {
	case r == utf8.RuneError && length == 1:
		return fmt.Sprintf("stray byte 0x%02X in program: outside comments and literals the source must be UTF-8", text[0])
	case r == '“' || r == '”' || r == '„':
		return fmt.Sprintf(`curly quote %c (%U) in program: write a straight "`, r, r)
	case r == '‘' || r == '’':
		return fmt.Sprintf("curly quote %c (%U) in program: write a straight '", r, r)
	case '‐' <= r && r <= '―' || r == '−':
		return fmt.Sprintf("typographic dash %c (%U) in program: write -", r, r)
	case r >= utf8.RuneSelf:
		return fmt.Sprintf("stray '%c' (%U) in program", r, r)
	}
	return fmt.Sprintf("stray '%s' in program", text)
}
