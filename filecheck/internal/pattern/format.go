package pattern

import (
	"math/big"
	"strconv"
	"strings"
)

// Limits on numbers.
const (
	maxPrecision = 1 << 16
	maxBits      = 1 << 18
)

const decimalDigits = "0123456789"

// A format says how a number is written.
type format struct {
	verb      byte // u, d, x or X; 0 if none is given
	alternate bool // with 0x
	precision int  // the least number of digits
}

func (f format) String() string { return "%" + string(rune(f.verb)) }

func (f format) base() int {
	if f.verb|0x20 == 'x' {
		return 16
	}
	return 10
}

// orDefault returns f, made unsigned if it has no verb.
func (f format) orDefault() format {
	if f.verb == 0 {
		f.verb = 'u'
	}
	return f
}

// wildcard returns a regular expression for any number in the format.
func (f format) wildcard() string {
	prefix, letters := "", ""
	switch f.verb {
	case 'd':
		prefix = "-?"
	case 'x':
		letters = "a-f"
	case 'X':
		letters = "A-F"
	}
	if f.alternate {
		prefix = "0x"
	}
	digit := "[0-9" + letters + "]"
	if f.precision == 0 {
		return prefix + digit + "+"
	}
	return prefix + "([1-9" + letters + "]" + digit + "*)?" + digit + "{" + strconv.Itoa(f.precision) + "}"
}

// write returns the text of a number, if the format can show it.
func (f format) write(n *big.Int) (text string, ok bool) {
	digits, negative := strings.CutPrefix(n.Text(f.base()), "-")
	if f.verb == 'X' {
		digits = strings.ToUpper(digits)
	}
	text = strings.Repeat("0", max(0, f.precision-len(digits))) + digits
	if f.alternate {
		text = "0x" + text
	}
	if negative {
		text = "-" + text
	}
	return text, !negative || f.verb == 'd'
}

// read returns the value of text that the format matched, unless it is too large.
func (f format) read(text string) (*big.Int, bool) {
	if f.alternate {
		text = text[len("0x"):]
	}
	return readDigits(text, f.base())
}

func readDigits(digits string, base int) (*big.Int, bool) {
	if len(digits) > maxBits {
		return nil, false
	}
	n, ok := new(big.Int).SetString(digits, base)
	return n, ok && n.BitLen() <= maxBits
}

// format = [ "%" [ "#" ] [ "." digits ] [ "u" | "d" | "x" | "X" ] "," ]
func parseFormat(body *cursor) (f format, err *Error) {
	const malformed = "invalid matching format specification in expression"
	if i := strings.IndexAny(body.rest(), ",("); i < 0 || body.rest()[i] == '(' {
		return f, nil
	}
	c, _ := body.cut(",")
	if c.trim(); !c.eat("%") {
		return f, c.fail(malformed)
	}
	flag := c
	f.alternate = c.eat("#")
	if c.eat(".") {
		digits := c
		precision, err := strconv.Atoi(c.span(decimalDigits))
		if f.precision = precision; err != nil || precision > maxPrecision {
			return f, digits.fail("invalid precision in format specifier")
		}
	}
	if !c.done() {
		if f.verb = c.rest()[0]; strings.IndexByte("udxX", f.verb) < 0 {
			return f, c.fail("invalid format specifier in expression")
		}
		c.pos++
	}
	if f.alternate && f.base() != 16 {
		return f, flag.fail("alternate form only supported for hex values")
	}
	if c.skipBlanks(); !c.done() {
		return f, c.fail(malformed)
	}
	return f, nil
}

// bareFormat returns the format of a valid numeric block, if it has no expression.
func bareFormat(body string) (f format, bare bool) {
	c := cursor{body, 1}
	f, _ = parseFormat(&c)
	c.cut(":")
	c.skipBlanks()
	return f.orDefault(), c.done()
}
