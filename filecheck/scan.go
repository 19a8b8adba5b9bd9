package filecheck

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"golit/filecheck/internal/bytescan"
)

// A scanner finds the directives in a check file.
//
// Most of a large check file is for other prefixes, so it searches for the
// selected ones and reads word by word only the lines that hold one.
type scanner struct {
	text       string
	keepBlanks bool     // those before a pattern belong to it
	prefixes   []prefix // longest first
	pos        int      // everything before this has been read
	lineEnd    int      // of the line being read word by word
	line       int      // the number of the line that holds counted
	counted    int
}

type prefix struct {
	text    string
	comment bool
	used    bool
	next    int // its next occurrence, or the end of the text; stale if before pos
}

// A scanError is a malformed directive.
type scanError struct {
	offset  int
	message string
}

func newScanner(text string, opts *Options) *scanner {
	s := &scanner{text: text, line: 1, keepBlanks: opts.StrictWhitespace && opts.MatchFullLines}
	for _, name := range opts.CheckPrefixes() {
		s.prefixes = append(s.prefixes, prefix{text: name, next: -1})
	}
	for _, name := range opts.Comments() {
		s.prefixes = append(s.prefixes, prefix{text: name, comment: true, next: len(text)})
	}
	slices.SortStableFunc(s.prefixes, func(a, b prefix) int { return cmp.Compare(len(b.text), len(a.text)) })
	return s
}

// next fills in the next directive, all but its pattern. It reports false at the end.
func (s *scanner) next(d *Directive) (bool, *scanError) {
	for s.pos < s.lineEnd || s.seekLine() {
		for s.pos < s.lineEnd && !isWordByte(s.text[s.pos]) {
			s.pos++
		}
		p := s.prefixAt(s.pos)
		if p != nil && s.isComment(p) {
			s.pos = lineEnd(s.text, s.pos)
			continue
		}
		if p != nil && !p.comment {
			if found, err := s.directive(p, d); found || err != nil {
				return found, err
			}
		}
		s.pos = wordEnd(s.text, s.pos)
	}
	return false, nil
}

// seekLine moves to the next line on which a check prefix occurs.
func (s *scanner) seekLine() bool {
	nearest := len(s.text)
	for i := range s.prefixes {
		p := &s.prefixes[i]
		if p.next < s.pos {
			p.next = s.find(p.text)
		}
		nearest = min(nearest, p.next)
	}
	if nearest == len(s.text) {
		return false
	}
	s.pos += strings.LastIndexByte(s.text[s.pos:nearest], '\n') + 1
	s.lineEnd = nearest + 1
	return true
}

// find returns the next place where a prefix may start a directive, or the end of the text.
func (s *scanner) find(prefix string) int {
	for pos := s.pos; ; pos++ {
		n := bytescan.Index(s.text[pos:], prefix)
		if pos += n; n < 0 || pos+len(prefix) == len(s.text) {
			return len(s.text)
		}
		if c := s.text[pos+len(prefix)]; c == '-' || c == ':' || c == '{' || c == '_' {
			return pos
		}
	}
}

func (s *scanner) prefixAt(pos int) *prefix {
	for i := range s.prefixes {
		if p := &s.prefixes[i]; strings.HasPrefix(s.text[pos:], p.text) {
			return p
		}
	}
	return nil
}

func (s *scanner) isComment(p *prefix) bool {
	return p.comment && strings.HasPrefix(s.text[s.pos+len(p.text):], ":")
}

func isWordByte(c byte) bool {
	return 'a' <= c|0x20 && c|0x20 <= 'z' || '0' <= c && c <= '9' || c == '-' || c == '_'
}

func wordEnd(text string, pos int) int {
	for pos < len(text) && isWordByte(text[pos]) {
		pos++
	}
	return pos
}

// directive = prefix [ "-" suffix ] [ modifiers ] ":" pattern
func (s *scanner) directive(p *prefix, d *Directive) (bool, *scanError) {
	*d = Directive{Prefix: p.text, Count: 1, Start: s.pos}
	rest := s.text[s.pos+len(p.text):]
	misspelled := strings.HasPrefix(rest, "_")
	ok, mistake := true, ""
	if misspelled || strings.HasPrefix(rest, "-") {
		rest, ok, mistake = d.readSuffix(rest[1:])
	}
	if ok {
		rest, ok = d.readModifiers(rest)
	}
	after := len(s.text) - len(rest)
	switch {
	case misspelled && (ok || mistake != ""):
		return false, &scanError{s.pos, "misspelled directive '" + s.text[s.pos:after] + "'"}
	case mistake != "":
		return false, &scanError{after, mistake + " on prefix '" + p.text + "'"}
	case !ok:
		return false, nil
	}
	for !s.keepBlanks && after < len(s.text) && bytescan.IsBlank(s.text[after]) {
		after++
	}
	s.line += strings.Count(s.text[s.counted:s.pos], "\n")
	s.counted, s.pos, p.used = s.pos, lineEnd(s.text, after), true
	d.Line, d.PatternStart, d.End = s.line, after, s.pos
	return true, nil
}

// suffix = "NEXT" | "SAME" | "NOT" | "DAG" | "LABEL" | "EMPTY" | "COUNT-" digits
func (d *Directive) readSuffix(text string) (rest string, ok bool, mistake string) {
	if digits, ok := strings.CutPrefix(text, "COUNT-"); ok {
		return d.readCount(digits)
	}
	d.Kind, rest = cutKind(text)
	joined, ok := strings.CutPrefix(rest, "-")
	if d.Kind == Plain || !ok {
		return rest, d.Kind != Plain, ""
	}
	if digits, ok := strings.CutPrefix(joined, "COUNT"); ok && opensPattern(strings.TrimLeft(digits, "-0123456789")) {
		return text, false, "unsupported -COUNT combo"
	}
	second, rest := cutKind(joined)
	negatable := func(k Kind) bool { return k == Next || k == Same || k == DAG || k == Empty }
	if strings.HasPrefix(rest, ":") && (d.Kind == Not && negatable(second) || second == Not && negatable(d.Kind)) {
		return text, false, "unsupported -NOT combo"
	}
	return text, false, ""
}

func cutKind(text string) (Kind, string) {
	for kind := Next; kind < EOF; kind++ {
		if rest, ok := strings.CutPrefix(text, suffixes[kind]); ok {
			return kind, rest
		}
	}
	return Plain, text
}

func opensPattern(text string) bool { return text != "" && (text[0] == ':' || text[0] == '{') }

func (d *Directive) readCount(text string) (rest string, ok bool, mistake string) {
	rest = strings.TrimLeft(strings.TrimPrefix(text, "-"), "0123456789")
	count, err := strconv.ParseInt(text[:len(text)-len(rest)], 10, 64)
	if err != nil {
		rest = text
	}
	if err != nil || count <= 0 || count > math.MaxInt32 || !opensPattern(rest) {
		return rest, false, "invalid count in -COUNT specification"
	}
	d.Count = int32(count)
	return rest, true, ""
}

// modifiers = "{" "LITERAL" { "," "LITERAL" } "}"
func (d *Directive) readModifiers(text string) (rest string, ok bool) {
	const spaces = " \t\n\v\f\r"
	rest, d.Literal = strings.CutPrefix(text, "{")
	if !d.Literal {
		return strings.CutPrefix(rest, ":")
	}
	for more := true; more; {
		if rest, ok = strings.CutPrefix(strings.TrimLeft(rest, spaces), "LITERAL"); !ok {
			return rest, false
		}
		rest, more = strings.CutPrefix(strings.TrimLeft(rest, spaces), ",")
	}
	return strings.CutPrefix(rest, "}:")
}

// lastMention returns the end of the last word from pos on that holds any
// prefix, or of the last comment. LLVM reports the implicit EOF there.
func (s *scanner) lastMention(pos int) (end int) {
	for end, s.pos = pos, pos; s.pos < len(s.text); {
		switch p := s.prefixAt(s.pos); {
		case p == nil:
			s.pos++
			continue
		case s.isComment(p) && (s.pos == 0 || !isWordByte(s.text[s.pos-1])):
			s.pos = lineEnd(s.text, s.pos)
		default:
			s.pos = wordEnd(s.text, s.pos)
		}
		end = s.pos
	}
	return end
}
