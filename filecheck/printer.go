package filecheck

import (
	"bufio"
	"io"
	"strings"
	"unicode/utf8"
)

// Terminal styles, as LLVM spells them.
const (
	plain   = "\x1b[0m"
	bold    = "\x1b[1m"
	gray    = "\x1b[0;1;30m"
	red     = "\x1b[0;1;31m"
	green   = "\x1b[0;1;32m"
	blue    = "\x1b[0;1;34m"
	magenta = "\x1b[0;1;35m"
	cyan    = "\x1b[0;1;36m"
	onCyan  = "\x1b[0;1;46m"
)

type severity struct{ label, style string }

var (
	asError  = severity{"error: ", red}
	asRemark = severity{"remark: ", blue}
	asNote   = severity{"note: ", gray}
)

// A printer writes messages with an excerpt and a caret. Write errors surface in Flush.
type printer struct {
	*bufio.Writer
	color bool
}

func newPrinter(w io.Writer, color bool) printer {
	return printer{bufio.NewWriterSize(w, 32<<10), color}
}

func (p printer) style(style string) {
	if p.color {
		p.WriteString(style)
	}
}

func (p printer) print(texts ...string) {
	for _, text := range texts {
		p.WriteString(text)
	}
}

func (p printer) styled(style string, texts ...string) {
	p.style(style)
	p.print(texts...)
	p.style(plain)
}

func (p printer) repeat(c byte, n int) {
	for range n {
		p.WriteByte(c)
	}
}

func (p printer) errors(errs Errors) {
	for _, e := range errs {
		switch {
		case e.Line != 0:
			p.message(e.Place, 0, asError, e.Message)
		case e.cause.Bare:
			p.print(e.Message, "\n")
		default:
			p.print(asError.label, e.Message, "\n")
		}
		if e.cause.Spaced {
			p.print("\n")
		}
	}
}

// message underlines width bytes from a place, as far as its line goes.
func (p printer) message(at Place, width int, s severity, message string) {
	p.styled(bold, at.String(), ": ")
	p.styled(s.style, s.label)
	p.styled(bold, message, "\n")
	p.print(expandTabs(at.Text, at.Text), "\n")
	if strings.ContainsFunc(at.Text, func(r rune) bool { return r >= utf8.RuneSelf }) {
		return // bytes are not columns, so a caret would mislead
	}
	before := min(at.Column-1, len(at.Text))
	marks := strings.Repeat(" ", before) + "^" + strings.Repeat("~", max(0, min(width, len(at.Text)-before)-1))
	p.styled(green, expandTabs(marks, at.Text), "\n")
}

// expandTabs widens each byte of text that stands where line has a tab.
func expandTabs(text, line string) string {
	if !strings.Contains(line, "\t") {
		return text
	}
	var out []byte
	for i, c := range []byte(text) {
		if c == '\t' {
			c = ' '
		}
		for out = append(out, c); i < len(line) && line[i] == '\t' && len(out)%8 != 0; {
			out = append(out, c)
		}
	}
	return string(out)
}
