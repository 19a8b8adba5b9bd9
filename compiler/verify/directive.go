package verify

import (
	"bytes"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golit/compiler/diag"
	"golit/compiler/source"
)

// A directive expects between min and max diagnostics.
type directive struct {
	pos       source.Pos
	level     diag.Level
	file      string
	line      int
	marker    string // gives file and line, once all comments are read
	elsewhere bool   // has an @
	min, max  int
	text      string
	pattern   *regexp.Regexp // of a -re directive
}

const (
	anyLine = -1
	anyFile = "*"
)

func (d *directive) matches(text string) bool {
	if d.pattern != nil {
		return d.pattern.MatchString(text)
	}
	return strings.Contains(text, d.text)
}

// Comment reads the directives and markers in one comment, which starts at pos.
func (v *Verifier) Comment(pos source.Pos, text []byte) {
	if !bytes.ContainsAny(text, "-#") {
		return
	}
	// Whatever a comment holds counts as standing on its first line.
	joined := strings.ReplaceAll(strings.ReplaceAll(string(text), "\\\r\n", ""), "\\\n", "")
	s := &scanner{Verifier: v, text: joined}
	for s.offset < len(s.text) {
		start := s.offset
		if s.offset++; !s.startsWord(start) {
			continue
		}
		s.take(isWordByte)
		word := strings.TrimRight(s.text[start:s.offset], "0123456789-")
		if s.text[start] == '#' {
			v.markers[s.text[start:s.offset]] = append(v.markers[s.text[start:s.offset]], pos)
		} else {
			s.offset = start + len(word)
			s.word(pos, word)
		}
	}
}

// A scanner reads one comment.
type scanner struct {
	*Verifier
	text   string
	offset int
}

func isLetter(c byte) bool   { return c|0x20 >= 'a' && c|0x20 <= 'z' }
func isDigit(c byte) bool    { return c >= '0' && c <= '9' }
func isSpace(c byte) bool    { return c == ' ' || c >= '\t' && c <= '\r' }
func isWordByte(c byte) bool { return isLetter(c) || isDigit(c) || c == '-' || c == '_' }

// startsWord reports whether a directive or a marker can start at an offset:
// after white space, or right after the opening of a comment.
func (s *scanner) startsWord(at int) bool {
	before := s.text[:at]
	return (isLetter(s.text[at]) || s.text[at] == '#') &&
		(at == 0 || isSpace(s.text[at-1]) || strings.HasSuffix(before, "//") || strings.HasSuffix(before, "/*"))
}

func (s *scanner) take(accept func(byte) bool) string {
	start := s.offset
	for s.offset < len(s.text) && accept(s.text[s.offset]) {
		s.offset++
	}
	return s.text[start:s.offset]
}

func (s *scanner) skip(literal string) bool {
	found := strings.HasPrefix(s.text[s.offset:], literal)
	if found {
		s.offset += len(literal)
	}
	return found
}

func (s *scanner) number() (n int, ok bool) {
	n, err := strconv.Atoi(s.take(isDigit))
	return n, err == nil
}

// fail records a malformed directive, as an error that nothing expects. It returns false.
func (v *Verifier) fail(pos source.Pos, format string, args ...any) bool {
	v.malformed = append(v.malformed, diag.Diagnostic{Level: diag.LevelError, Pos: pos, Text: fmt.Sprintf(format, args...)})
	return false
}

// word reads the directive that a word starts, if it starts one.
func (s *scanner) word(pos source.Pos, word string) {
	if prefix, ok := strings.CutSuffix(word, "-no-diagnostics"); ok && slices.Contains(s.Prefixes, prefix) {
		if len(s.directives) > 0 {
			s.fail(pos, "'%s' directive cannot follow other expected directives", word)
		} else if s.expectsNone == "" {
			s.expectsNone = word
		}
		return
	}
	word, isRegex := strings.CutSuffix(word, "-re")
	for level := diag.LevelNote; level <= diag.LevelError; level++ {
		if prefix, ok := strings.CutSuffix(word, "-"+level.String()); ok && slices.Contains(s.Prefixes, prefix) {
			s.directive(pos, level, isRegex)
		}
	}
}

// directive = word [ "@" place ] [ count ] "{{" text "}}"
func (s *scanner) directive(pos source.Pos, level diag.Level, isRegex bool) {
	if s.expectsNone != "" {
		s.fail(pos, "expected directive cannot follow '%s' directive", s.expectsNone)
		return
	}
	kind := "string"
	if isRegex {
		kind = "regex"
	}
	d := &directive{pos: pos, level: level, file: s.files.File(pos).Name, line: s.files.Position(pos).Line, min: 1, max: 1}
	switch d.elsewhere = s.skip("@"); {
	case d.elsewhere && !s.place(d):
		s.fail(pos, "missing or invalid line number following '@' in expected %s", kind)
	case !s.count(d):
		s.fail(pos, "invalid range following '-' in expected %s", kind)
	case s.body(d, kind) && (!isRegex || s.compile(d)):
		s.directives = append(s.directives, d)
	}
}

// place = "#" marker | ( "+" | "-" ) number | [ file ":" ] ( number | "*" )
func (s *scanner) place(d *directive) bool {
	if s.skip("#") {
		d.marker = "#" + s.take(isWordByte)
		return true
	}
	for _, sign := range []int{+1, -1} {
		if s.skip(fmt.Sprintf("%+d", sign)[:1]) {
			n, ok := s.number()
			d.line += sign * n
			return ok && d.line > 0
		}
	}
	start := s.offset
	if file := s.take(func(c byte) bool { return c != ':' && c != '{' && !isSpace(c) }); s.skip(":") {
		d.file = file
	} else if s.offset = start; strings.HasPrefix(file, "*") {
		d.file = anyFile
	}
	if s.skip("*") {
		d.line = anyLine
		return true
	}
	line, ok := s.number()
	d.line = line
	return ok && line > 0 && d.file != anyFile
}

// count = number [ "+" | "-" number ] | "+"
func (s *scanner) count(d *directive) bool {
	s.take(isSpace)
	n, counted := s.number()
	if counted {
		d.min, d.max = n, n
	}
	if s.skip("+") {
		d.max = math.MaxInt
	} else if counted && s.skip("-") {
		d.max, counted = s.number()
		return counted && d.max >= d.min
	}
	return true
}

// body reads the text between braces. They nest, and a plain string may open with more than two.
func (s *scanner) body(d *directive, kind string) bool {
	s.take(isSpace)
	if !s.skip("{{") {
		return s.fail(d.pos, "cannot find start ('{{') of expected %s", kind)
	}
	opening := "{{"
	for kind == "string" && s.skip("{") {
		opening += "{"
	}
	closing := strings.Repeat("}", len(opening))
	for start, depth := s.offset, 1; s.offset < len(s.text); {
		switch end := s.offset; {
		case s.skip(opening):
			depth++
		case !s.skip(closing):
			s.offset++
		case depth > 1:
			depth--
		default:
			d.text = strings.ReplaceAll(s.text[start:end], `\n`, "\n")
			return true
		}
	}
	return s.fail(d.pos, "cannot find end ('%s') of expected %s", closing, kind)
}

// compile builds the pattern of a -re directive, whose text is literal outside {{…}}.
func (s *scanner) compile(d *directive) bool {
	if !strings.Contains(d.text, "{{") {
		return s.fail(d.pos, "cannot find start of regex ('{{') in %s", d.text)
	}
	expr := "(?s)"
	for rest := d.text; rest != ""; {
		var literal, inner string
		literal, rest, _ = strings.Cut(rest, "{{")
		inner, rest, _ = strings.Cut(rest, "}}")
		expr += regexp.QuoteMeta(literal) + "(?:" + inner + ")"
	}
	var err error
	if d.pattern, err = regexp.Compile(expr); err != nil {
		return s.fail(d.pos, "invalid expected regex: %v", err)
	}
	return true
}

// resolveMarkers gives each @#marker directive its place, and drops those that have none.
func (v *Verifier) resolveMarkers() {
	v.directives = slices.DeleteFunc(v.directives, func(d *directive) bool {
		switch places := v.markers[d.marker]; {
		case d.marker == "":
			return false
		case len(places) == 0:
			return !v.fail(d.pos, "use of undefined marker '%s'", d.marker)
		case len(places) > 1:
			return !v.fail(d.pos, "reference to marker '%s' is ambiguous", d.marker)
		default:
			d.file, d.line = v.files.File(places[0]).Name, v.files.Position(places[0]).Line
			return false
		}
	})
}
