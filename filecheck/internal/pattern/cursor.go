package pattern

import "strings"

const blanks = " \t"

// A cursor reads text from pos on. Its positions are offsets in the whole pattern.
type cursor struct {
	text string
	pos  int
}

func (c *cursor) rest() string     { return c.text[c.pos:] }
func (c *cursor) done() bool       { return c.pos == len(c.text) }
func (c *cursor) at(s string) bool { return strings.HasPrefix(c.rest(), s) }

func (c *cursor) eat(s string) bool {
	found := c.at(s)
	if found {
		c.pos += len(s)
	}
	return found
}

// span takes the bytes that are in a set.
func (c *cursor) span(set string) string {
	start := c.pos
	c.pos = len(c.text) - len(strings.TrimLeft(c.rest(), set))
	return c.text[start:c.pos]
}

func (c *cursor) skipBlanks() { c.span(blanks) }

// trim drops the blanks at both ends.
func (c *cursor) trim() {
	c.skipBlanks()
	c.text = c.text[:c.pos+len(strings.TrimRight(c.rest(), blanks))]
}

// cut takes the text through the next separator, and returns a cursor over what came before it.
func (c *cursor) cut(separator string) (before cursor, found bool) {
	n := strings.Index(c.rest(), separator)
	if n < 0 {
		return cursor{}, false
	}
	before = cursor{c.text[:c.pos+n], c.pos}
	c.pos += n + len(separator)
	return before, true
}

func (c *cursor) fail(message string) *Error { return &Error{Offset: c.pos, Message: message} }

// name = [ "$" | "@" ] ( letter | "_" ) { letter | digit | "_" }
func (c *cursor) name() (string, *Error) {
	rest, n := c.rest(), 0
	switch rest {
	case "":
		return "", c.fail("empty variable name")
	case "@":
		return "", &Error{Offset: c.pos + 1, Message: "empty pseudo variable name"}
	case "$":
		return "", &Error{Offset: c.pos + 1, Message: "empty global variable name"}
	}
	if rest[0] == '$' || rest[0] == '@' {
		n++
	}
	if !isLetter(rest[n]) {
		return "", c.fail("invalid variable name")
	}
	for n < len(rest) && (isLetter(rest[n]) || isDigit(rest[n])) {
		n++
	}
	c.pos += n
	return rest[:n], nil
}

func isLetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' || c == '_' }
func isDigit(c byte) bool  { return '0' <= c && c <= '9' }
