package checks

import (
	"strings"
)

// VerifyPrefixes returns the prefixes of the -verify comments that a command checks.
func VerifyPrefixes(args []string) (prefixes []string) {
	for _, arg := range args {
		name, list, hasList := strings.Cut(strings.TrimPrefix(arg, "-"), "=")
		switch name = strings.TrimPrefix(name, "-"); {
		case !strings.HasPrefix(arg, "-"):
		case name == "verify" && hasList:
			prefixes = append(prefixes, strings.Split(list, ",")...)
		case name == "verify", name == "verify-diagnostics":
			prefixes = append(prefixes, "expected")
		}
	}
	return prefixes
}

// An Expectation is a -verify directive, such as expected-error@+1 2 {{text}}.
type Expectation struct {
	Prefix, Level string
	Place, Count  string // "" if there is none
	IsRegex       bool
	Text          string
	// Offsets: the prefix, the end of the place, the text, and the end.
	Start, PlaceEnd, TextStart, End int
}

var expectationPattern = Regexp(`^-(error|warning|remark|note)(-re)?(@[^\s{]+)?\s*(\d+(?:-\d+|\+)?|\+)?\s*(\{\{+)`)

// Expectations returns the -verify directives in a text, whatever their prefixes.
func Expectations(text string) (found []Expectation) {
	for pos := 0; ; {
		n := strings.IndexByte(text[pos:], '-')
		if n < 0 {
			return found
		}
		pos += n + 1
		if rest := text[pos:]; strings.HasPrefix(rest, "err") || strings.HasPrefix(rest, "war") || strings.HasPrefix(rest, "rem") || strings.HasPrefix(rest, "not") {
			e, ok := expectationAt(text, pos-1)
			if pos = max(pos, e.End); ok {
				found = append(found, e)
			}
		}
	}
}

// expectationAt reads the directive whose prefix ends at an offset. If that fails, End is how far it has read.
func expectationAt(text string, dash int) (e Expectation, ok bool) {
	groups := expectationPattern().FindStringSubmatch(text[dash:min(dash+512, len(text))])
	start := WordStart(text, dash)
	if groups == nil || start == dash {
		return e, false
	}
	e = Expectation{Prefix: text[start:dash], Level: groups[1], IsRegex: groups[2] != "", Place: groups[3], Count: groups[4], Start: start}
	e.PlaceEnd = dash + 1 + len(groups[1]) + len(groups[2]) + len(groups[3])
	opening := groups[5]
	if e.IsRegex {
		opening = "{{"
	}
	closing := strings.Repeat("}", len(opening))
	e.TextStart = dash + len(groups[0]) - len(groups[5]) + len(opening)
	pos := e.TextStart
	for depth := 1; pos < len(text) && (text[pos] != '\n' || strings.HasSuffix(strings.TrimSuffix(text[:pos], "\r"), `\`)); {
		switch {
		case strings.HasPrefix(text[pos:], opening):
			pos, depth = pos+len(opening), depth+1
		case !strings.HasPrefix(text[pos:], closing):
			pos++
		case depth > 1:
			pos, depth = pos+len(closing), depth-1
		default:
			e.Text, e.End = text[e.TextStart:pos], pos+len(closing)
			return e, true
		}
	}
	return Expectation{End: pos}, false
}

// IsWordByte reports whether a byte can be part of a prefix.
func IsWordByte(c byte) bool {
	return 'a' <= c|0x20 && c|0x20 <= 'z' || '0' <= c && c <= '9' || c == '-' || c == '_'
}

// WordStart returns the start of the prefix that ends at an offset.
func WordStart(text string, end int) int {
	for end > 0 && IsWordByte(text[end-1]) {
		end--
	}
	return end
}
