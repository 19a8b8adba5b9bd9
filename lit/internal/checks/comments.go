package checks

import (
	"strings"

	"github.com/aymanbagabas/go-udiff"

	"golit/filecheck"
)

const (
	blanks = " \t"
	// Markers are the bytes that comments start with, in the languages that tests are written in.
	Markers = "/;#*!@%-"
)

// LineAround returns the line that holds an offset, without its line ending.
func LineAround(text string, offset int) filecheck.Span {
	end := len(text)
	if n := strings.IndexAny(text[offset:], "\r\n"); n >= 0 {
		end = offset + n
	}
	return filecheck.Span{Start: strings.LastIndexByte(text[:offset], '\n') + 1, End: end}
}

// Newline returns the line ending that a text uses at an offset, or else before it.
func Newline(text string, offset int) string {
	at := strings.LastIndexByte(text[:offset], '\n')
	if n := strings.IndexByte(text[offset:], '\n'); n >= 0 {
		at = offset + n
	}
	if at > 0 && text[at-1] == '\r' {
		return "\r\n"
	}
	return "\n"
}

// cutMarker splits the text before a directive into code, and the start of the comment with the blanks around it.
func cutMarker(before string) (code, marker string) {
	code = strings.TrimRight(strings.TrimRight(before, blanks), Markers)
	if marker = before[len(code):]; len(marker) > 2 && marker[0] == ';' && strings.HasPrefix(marker[1:], "//") {
		code += ";"
	}
	code = strings.TrimRight(code, blanks)
	return code, before[len(code):]
}

// Leader returns what a line of its own should have before a directive, given what stands before another.
func Leader(before string) string {
	code, marker := cutMarker(before)
	if code == "" {
		return marker
	}
	indent := before[:len(before)-len(strings.TrimLeft(before, blanks))]
	if strings.TrimSpace(marker) == "" { // prose stands between the marker and the directive
		rest := before[len(indent):]
		marker = rest[:len(rest)-len(strings.TrimLeft(rest, Markers+blanks))]
	}
	return indent + strings.TrimLeft(marker, blanks)
}

// Delete returns the edit that removes a directive, with its comment and its line if they hold nothing else.
func Delete(text string, start, end int) udiff.Edit {
	first, last := LineAround(text, start).Start, LineAround(text, end).End
	code, marker := cutMarker(text[first:start])
	rest := strings.Trim(text[end:last], blanks)
	above := strings.TrimRight(text[:first], "\r\n")
	switch isBlock := strings.Contains(marker, "/*"); {
	case isBlock && rest != "*/" || !isBlock && rest != "" && (rest != `\` || code != ""):
		return udiff.Edit{Start: start, End: last - len(strings.TrimLeft(text[end:last], blanks))}
	case code != "":
		return udiff.Edit{Start: first + len(code), End: last}
	case rest == "" && strings.HasSuffix(above, `\`): // which would now join the next line to the comment
		return udiff.Edit{Start: len(strings.TrimRight(above[:len(above)-1], blanks)), End: last}
	}
	return udiff.Edit{Start: first, End: min(len(text), last+len(Newline(text, end)))}
}
