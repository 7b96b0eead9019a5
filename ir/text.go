package ir

import "strconv"

// This file spells numbers, names and strings. Whatever a user's text holds, it stays within its quotes.

const hexDigits = "0123456789ABCDEF"

func appendNumber(b []byte, n uint32) []byte {
	switch {
	case n < 10:
		return append(b, '0'+byte(n))
	case n < 100:
		return append(b, '0'+byte(n/10), '0'+byte(n%10))
	case n < 1000:
		return append(b, '0'+byte(n/100), '0'+byte(n/10%10), '0'+byte(n%10))
	}
	return strconv.AppendUint(b, uint64(n), 10)
}

// appendComma separates the item at an index from the one before it.
func appendComma(b []byte, index int) []byte {
	if index > 0 {
		return append(b, ", "...)
	}
	return b
}

func appendQuoted[Text string | []byte](b []byte, text Text) []byte {
	b = append(b, '"')
	for i := range len(text) {
		if c := text[i]; c >= ' ' && c <= '~' && c != '"' && c != '\\' {
			b = append(b, c)
		} else {
			b = append(b, '\\', hexDigits[c>>4], hexDigits[c&15])
		}
	}
	return append(b, '"')
}

func appendName(b []byte, name string) []byte {
	for i := range len(name) {
		c := name[i]
		if letter := c|0x20 >= 'a' && c|0x20 <= 'z'; !letter && c != '_' && c != '.' && (c < '0' || c > '9' || i == 0) {
			return appendQuoted(b, name)
		}
	}
	return append(b, name...)
}

// These append to the Printer's buffer, and return the Printer so that a line of output reads as a line of code.

func (p *Printer) text(s string) *Printer {
	p.Buffer = append(p.Buffer, s...)
	return p
}

func (p *Printer) keyword(wanted bool, s string) *Printer {
	if wanted {
		p.text(s)
	}
	return p
}

func (p *Printer) comma(index int) *Printer {
	p.Buffer = appendComma(p.Buffer, index)
	return p
}

func (p *Printer) integer(n int64) *Printer {
	if uint64(n) < 1000 {
		p.Buffer = appendNumber(p.Buffer, uint32(n))
	} else {
		p.Buffer = strconv.AppendInt(p.Buffer, n, 10)
	}
	return p
}

func (p *Printer) hex(n uint64, digits int) *Printer {
	for shift := 4 * (digits - 1); shift >= 0; shift -= 4 {
		p.Buffer = append(p.Buffer, hexDigits[n>>shift&15])
	}
	return p
}

func (p *Printer) quoted(s string) *Printer {
	p.Buffer = appendQuoted(p.Buffer, s)
	return p
}

func (p *Printer) typ(t Type) *Printer {
	p.Buffer = p.Module.appendType(p.Buffer, t)
	return p
}
