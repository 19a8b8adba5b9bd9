package lex

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"golit/compiler/diag"
	"golit/compiler/source"
)

// Prefix returns the encoding prefix of a character or string literal.
func (t Token) Prefix() string {
	return strings.TrimSuffix(t.Text[:strings.IndexAny(t.Text, `'"`)], "R")
}

// A decoder reads the characters between a literal's quotes.
type decoder struct {
	token Token
	rest  string
	limit uint64 // the largest code unit
	diags *diag.Engine
}

func newDecoder(t Token, prefix string, diags *diag.Engine) *decoder {
	d := &decoder{token: t, rest: t.Text[strings.IndexAny(t.Text, `'"`)+1 : len(t.Text)-1], limit: 0xff, diags: diags}
	switch prefix {
	case "u":
		d.limit = 0xffff
	case "U", "L":
		d.limit = 0xffffffff
	}
	return d
}

// DecodeString returns the value of a string literal that is joined under an
// encoding prefix: its bytes or, if it is wide, its characters in UTF-8.
func DecodeString(t Token, prefix string, diags *diag.Engine) string {
	d := newDecoder(t, prefix, diags)
	if t.Text[len(t.Prefix())] == 'R' {
		delimiter, body, _ := strings.Cut(d.rest, "(")
		return strings.ReplaceAll(body[:len(body)-len(delimiter)-1], "\r\n", "\n")
	}
	if !strings.Contains(d.rest, `\`) {
		return d.rest
	}
	var value []byte
	for d.rest != "" {
		if c, isUnit := d.next(); isUnit && d.limit == 0xff {
			value = append(value, byte(c))
		} else {
			value = utf8.AppendRune(value, rune(c))
		}
	}
	return string(value)
}

// DecodeChar returns the value of a character literal, and whether it has several characters.
func DecodeChar(t Token, diags *diag.Engine) (value int64, multi bool) {
	prefix := t.Prefix()
	d, count := newDecoder(t, prefix, diags), 0
	for ; d.rest != ""; count++ {
		c, isUnit := d.next()
		if !isUnit && (c > d.limit || d.limit == 0xff && c >= utf8.RuneSelf) {
			diags.Report(t.Pos, diag.CharacterTooLarge)
		}
		value = int64(uint32(value)<<8 | uint32(c))
	}
	switch {
	case count == 1:
	case prefix != "":
		diags.Report(t.Pos, diag.WideMultiChar, prefix != "L")
	default:
		diags.Report(t.Pos, diag.MultiChar)
		if count > 4 {
			diags.Report(t.Pos, diag.CharacterTooLong)
		}
	}
	return value, count > 1
}

// next reads one character, which is a code unit or else a code point.
func (d *decoder) next() (c uint64, isUnit bool) {
	if d.rest[0] == '\\' {
		return d.escape()
	}
	r, size := utf8.DecodeRuneInString(d.rest)
	if size == 1 {
		r = rune(d.rest[0])
	}
	d.rest = d.rest[size:]
	return uint64(r), size == 1
}

func (d *decoder) pos() source.Pos {
	if d.token.Pos.FromMacro() {
		return d.token.Pos
	}
	return d.token.Pos + source.Pos(len(d.token.Text)-1-len(d.rest))
}

const hexDigits = "0123456789abcdefABCDEF"

func (d *decoder) escape() (c uint64, isUnit bool) {
	pos, letter := d.pos(), d.rest[1]
	if letter-'0' < 8 {
		d.rest = d.rest[1:]
		return d.codeUnit(pos, d.digits("01234567", 3), 8), true
	}
	d.rest = d.rest[2:]
	if i := strings.IndexByte(`abfnrtv\'"?`, letter); i >= 0 {
		return uint64("\a\b\f\n\r\t\v\\'\"?"[i]), true
	}
	switch letter {
	case 'x':
		return d.codeUnit(pos, d.digits(hexDigits, len(d.rest)), 16), true
	case 'u', 'U':
		return d.universal(pos, letter), false
	case 'e', 'E':
		d.diags.Report(pos, diag.NonStandardEscape, string(letter))
		return 0x1b, true
	case '(', '{', '[', '%':
		d.diags.Report(pos, diag.NonStandardEscape, string(letter))
	default:
		d.diags.Report(pos, diag.UnknownEscape, string(letter))
	}
	return uint64(letter), true
}

func (d *decoder) digits(set string, most int) string {
	window := d.rest[:min(most, len(d.rest))]
	digits := window[:len(window)-len(strings.TrimLeft(window, set))]
	d.rest = d.rest[len(digits):]
	return digits
}

func (d *decoder) codeUnit(pos source.Pos, digits string, base int) uint64 {
	c, err := strconv.ParseUint(digits, base, 64)
	if digits == "" {
		d.diags.Report(pos, diag.EscapeWithoutDigits, "x")
	} else if err != nil || c > d.limit {
		d.diags.Report(pos, diag.EscapeOutOfRange, base == 8)
	}
	return c & d.limit
}

func (d *decoder) universal(pos source.Pos, letter byte) uint64 {
	length := 4
	if letter == 'U' {
		length = 8
	}
	digits := d.digits(hexDigits, length)
	c, _ := strconv.ParseUint(digits, 16, 32)
	switch {
	case digits == "":
		d.diags.Report(pos, diag.EscapeWithoutDigits, string(letter))
	case len(digits) < length:
		d.diags.Report(pos, diag.IncompleteUCN)
	case !utf8.ValidRune(rune(c)):
		d.diags.Report(pos, diag.InvalidUCN)
	default:
		return c
	}
	return 0
}
