package repair

import (
	"sort"
	"strings"

	"golit/filecheck"
)

// An output is FileCheck's input, by lines. They are numbered from 0.
type output struct {
	text   string
	starts []int // of each line, and one past the newline that the last would have
}

func newOutput(text string) *output {
	o := &output{text: text, starts: []int{0}}
	for line := range strings.SplitSeq(text, "\n") {
		o.starts = append(o.starts, o.starts[len(o.starts)-1]+len(line)+1)
	}
	return o
}

func (o *output) lastLine() int { return len(o.starts) - 2 }

// span returns a line without its newline.
func (o *output) span(line int) filecheck.Span {
	return filecheck.Span{Start: o.starts[line], End: o.starts[line+1] - 1}
}

// through returns the text from an offset to the end of a line.
func (o *output) through(from, line int) filecheck.Span {
	end := o.span(line).End
	return filecheck.Span{Start: min(from, end), End: end}
}

func (o *output) at(s filecheck.Span) string { return o.text[s.Start:s.End] }
func (o *output) line(line int) string       { return o.at(o.span(line)) }
func (o *output) isBlank(line int) bool      { return strings.Trim(o.line(line), blanks) == "" }
func (o *output) lineAt(offset int) int      { return sort.SearchInts(o.starts, offset+1) - 1 }

// sigilOf returns the sign that starts a name in LLVM IR, or "".
func sigilOf(name string) string {
	if strings.IndexAny(name, "%@!#") == 0 {
		return name[:1]
	}
	return ""
}

func (o *output) sigilBefore(offset int) string { return sigilOf(o.text[max(offset-1, 0):offset]) }

// trim drops the blanks at the ends of a span.
func (o *output) trim(s filecheck.Span) filecheck.Span {
	s.Start = s.End - len(strings.TrimLeft(o.at(s), blanks))
	s.End = s.Start + len(strings.TrimRight(o.at(s), blanks))
	return s
}

// firstMatches returns the first match of a directive on each line of a span that has one.
func (o *output) firstMatches(s *filecheck.Search, d *filecheck.Directive, within filecheck.Span, most int) map[int]filecheck.Span {
	matches := map[int]filecheck.Span{}
	for within.Start <= within.End && len(matches) < most {
		match, _, found := s.Find(d, within)
		if !found {
			break
		}
		line := o.lineAt(match.Start)
		matches[line], within.Start = match, o.starts[line+1]
	}
	return matches
}
