// Package script reads the directives of a test file and turns its RUN lines
// into commands.
package script

import (
	"bytes"
	"fmt"
	"iter"
	"strconv"
	"strings"
)

// A Script is the directives of one test file.
type Script struct {
	Directives  []Directive // RUN, DEFINE and REDEFINE, in order
	Requires    []string
	Unsupported []string
	XFail       []string
	Retries     *int // nil without ALLOW_RETRIES

	joined *strings.Builder // the text of the last directive, if it has been continued
}

// A Directive is a RUN, DEFINE or REDEFINE line with its continuations joined.
type Directive struct {
	Keyword       string // with its colon
	Line, EndLine int
	Text          string

	open bool // it ended with a backslash, which Text lacks
}

// The keywords of a Directive.
const (
	Run      = "RUN:"
	Define   = "DEFINE:"
	Redefine = "REDEFINE:"
)

const (
	requires     = "REQUIRES:"
	unsupported  = "UNSUPPORTED:"
	xfail        = "XFAIL:"
	allowRetries = "ALLOW_RETRIES:"
	end          = "END."
)

// An Error is a fault in a directive.
type Error struct {
	Line int // 0 if no one line is at fault
	Msg  string
}

func (e *Error) Error() string { return e.Msg }

// Parse reads the directives of a test file that has been decoded to UTF-8.
func Parse(source []byte) (*Script, error) {
	if text := bytes.TrimSpace(source); bytes.IndexByte(text, '\n') < 0 && bytes.IndexByte(text, '\r') >= 0 {
		return nil, &Error{1, "the test's lines end with CR alone, so it would be one command: save it with LF or CRLF"}
	}
	s := &Script{}
	for d := range scan(source) {
		if d.Keyword == allowRetries && s.Retries != nil {
			return nil, &Error{d.Line, "Test has more than one ALLOW_RETRIES lines"}
		}
		if err := s.add(d); err != nil {
			return nil, &Error{d.Line, fmt.Sprintf("%v\nin %s directive on test line %d", err, d.Keyword, d.Line)}
		}
	}
	return s, s.checkTerminated()
}

// HasCommands reports whether there is a RUN line.
func (s *Script) HasCommands() bool {
	for _, d := range s.Directives {
		if d.Keyword == Run {
			return true
		}
	}
	return false
}

// scan yields each line that holds a keyword, up to an "END." that ends its line.
func scan(source []byte) iter.Seq[Directive] {
	return func(yield func(Directive) bool) {
		line, counted := 1, 0
		for pos := 0; ; {
			at, keyword := findKeyword(source[pos:])
			if at < 0 || endsScript(source[pos:pos+at]) {
				return
			}
			at += pos
			line += bytes.Count(source[counted:at], []byte("\n"))
			text, _, _ := bytes.Cut(source[at+len(keyword):], []byte("\n"))
			counted, pos = at, at+len(keyword)+len(text)
			if !yield(Directive{Keyword: keyword, Line: line, EndLine: line, Text: string(bytes.TrimRight(text, " \t\r\v\f"))}) {
				return
			}
		}
	}
}

// findKeyword looks behind each colon, which is far cheaper on a large check
// file than one search for each keyword.
func findKeyword(source []byte) (at int, keyword string) {
	for pos := 0; ; {
		colon := bytes.IndexByte(source[pos:], ':')
		if colon < 0 {
			return -1, ""
		}
		pos += colon + 1
		for _, keyword := range [...]string{Run, Redefine, Define, requires, unsupported, xfail, allowRetries} {
			if at := pos - len(keyword); at >= 0 && source[at] == keyword[0] && string(source[at:pos]) == keyword {
				return at, keyword
			}
		}
	}
}

func endsScript(between []byte) bool {
	for {
		_, after, found := bytes.Cut(between, []byte(end))
		if !found {
			return false
		}
		rest, next, complete := bytes.Cut(after, []byte("\n"))
		if complete && len(bytes.TrimSpace(rest)) == 0 {
			return true
		}
		between = next
	}
}

func (s *Script) add(d Directive) error {
	switch d.Keyword {
	case requires:
		return addConditions(&s.Requires, d.Text)
	case unsupported:
		return addConditions(&s.Unsupported, d.Text)
	case xfail:
		return addConditions(&s.XFail, d.Text)
	case allowRetries:
		return s.setRetries(d)
	}
	d.Text, d.open = strings.CutSuffix(expandLineNumbers(d.Text, d.Line), `\`)
	if n := len(s.Directives); n > 0 && s.Directives[n-1].Keyword == d.Keyword && s.Directives[n-1].open {
		return s.extend(&s.Directives[n-1], d)
	}
	if d.Keyword != Run {
		d.Text = strings.TrimSpace(d.Text)
	}
	s.Directives, s.joined = append(s.Directives, d), nil
	return d.check()
}

func continues(text string) bool { return strings.HasSuffix(text, `\`) }

// extend joins commands as they are, and the lines of a definition with one space.
func (s *Script) extend(d *Directive, next Directive) error {
	if s.joined == nil {
		s.joined = &strings.Builder{}
		s.joined.WriteString(d.Text)
	}
	if d.Keyword != Run {
		if next.Text = strings.TrimSpace(next.Text); next.Text != "" {
			s.joined.WriteByte(' ')
		} else if !next.open {
			return message("Substitution's continuation is empty")
		}
	}
	s.joined.WriteString(next.Text)
	d.Text, d.EndLine, d.open = s.joined.String(), next.Line, next.open
	return d.check()
}

func (d *Directive) check() error {
	if d.Keyword == Run || d.open {
		return nil
	}
	_, _, err := d.assignment()
	return err
}

// assignment = "%{" name "}" "=" value
func (d *Directive) assignment() (name, value string, err error) {
	name, value, found := strings.Cut(d.Text, "=")
	if !found {
		return "", "", message("Substitution's definition does not contain '='")
	}
	if name = strings.TrimSpace(name); !isSubstitutionName(name) {
		return "", "", message("Substitution name '%s' is malformed as it must start with '%%{', it must end with '}', "+
			"and the rest must start with a letter or underscore and contain only alphanumeric characters, "+
			"hyphens, underscores, and colons", name)
	}
	return name, strings.TrimSpace(value), nil
}

const (
	letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_"
	digits  = "0123456789"
)

func isSubstitutionName(name string) bool {
	inner, ok := strings.CutPrefix(name, "%{")
	return ok && strings.IndexAny(inner, letters) == 0 && strings.TrimLeft(inner, letters+digits+"-:") == "}"
}

// location is where the directive stands, as messages put it.
func (d *Directive) location() string {
	if d.Line == d.EndLine {
		return "at line " + strconv.Itoa(d.Line)
	}
	return fmt.Sprintf("from line %d to %d", d.Line, d.EndLine)
}

func addConditions(list *[]string, text string) error {
	for item := range strings.SplitSeq(text, ",") {
		if item = strings.TrimSpace(item); item == "" {
			continue
		}
		if n := len(*list); n > 0 && continues((*list)[n-1]) {
			item = strings.TrimSuffix((*list)[n-1], `\`) + item
			*list = (*list)[:n-1]
		}
		*list = append(*list, item)
		if item != "*" && !continues(item) {
			if _, err := Evaluate(item, nil); err != nil {
				return err
			}
		}
	}
	return nil
}

func (s *Script) setRetries(d Directive) error {
	n, err := strconv.Atoi(strings.TrimSpace(d.Text))
	switch {
	case d.Text == "":
		return message("INTEGER parser requires a non-empty value")
	case err != nil || n < 0:
		return message("INTEGER parser requires the input to be an integer (got %s)", d.Text)
	}
	s.Retries = &n
	return nil
}

func (s *Script) checkTerminated() error {
	for _, d := range s.Directives {
		if d.open {
			return &Error{d.Line, fmt.Sprintf(`Test has unterminated '%s' directive (with '\') %s`, d.Keyword, d.location())}
		}
	}
	keywords := [...]string{xfail, requires, unsupported}
	for i, list := range [...][]string{s.XFail, s.Requires, s.Unsupported} {
		if len(list) > 0 && continues(list[len(list)-1]) {
			return message(`Test has unterminated '%s' lines (with '\')`, keywords[i])
		}
	}
	return nil
}

// expandLineNumbers replaces %(line), %(line+N) and %(line-N).
func expandLineNumbers(text string, line int) string {
	var b strings.Builder
	for {
		before, after, found := strings.Cut(text, "%(line")
		if !found {
			return b.String() + text
		}
		b.WriteString(before)
		inner, _, closed := strings.Cut(after[:min(len(after), 32)], ")")
		if offset, ok := lineOffset(inner); ok && closed {
			b.WriteString(strconv.Itoa(line + offset))
			text = after[len(inner)+1:]
		} else {
			b.WriteString("%(line")
			text = after
		}
	}
}

func lineOffset(text string) (int, bool) {
	if text == "" {
		return 0, true
	}
	text = strings.ReplaceAll(text, " ", "")
	offset, err := strconv.Atoi(text)
	return offset, err == nil && (text[0] == '+' || text[0] == '-')
}

// message returns an error in lit's wording, which is not Go's style.
func message(format string, args ...any) error {
	return &Error{Msg: fmt.Sprintf(format, args...)}
}
