package repair

import (
	"fmt"
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff"

	"golit/filecheck"
	"golit/lit/internal/checks"
)

// A prefixed is lines under one prefix.
type prefixed = checks.Group[line]

// sharing tells which prefixes select which of the calls.
func sharing(calls []*call) checks.Sharing {
	s := make(checks.Sharing, len(calls))
	for i, c := range calls {
		s[i] = c.Options.CheckPrefixes()
	}
	return s
}

// merge turns the changes that the calls want into edits.
func (j *job) merge(calls []*call) (edits []udiff.Edit, err error) {
	s, done := sharing(calls), map[int]bool{}
	for _, c := range calls {
		for _, d := range c.directives {
			if c.changes[d.Start] == nil || done[d.Start] || d.Kind == filecheck.EOF {
				continue
			}
			done[d.Start] = true
			more, err := j.mergeDirective(calls, s, d, &c.Options)
			if err != nil {
				return nil, err
			}
			edits = append(edits, more...)
		}
	}
	return edits, nil
}

func (j *job) mergeDirective(calls []*call, s checks.Sharing, d *filecheck.Directive, opts *filecheck.Options) ([]udiff.Edit, error) {
	old := line{d.Kind, d.Count, d.Literal, j.source(d, opts)}
	wishes := [3]map[int][]line{{}, {}, {}}
	for _, i := range s.Users(d.Prefix) {
		wish := calls[i].changes[d.Start]
		if wish == nil {
			wish = &change{self: []line{old}}
		}
		wishes[0][i], wishes[1][i], wishes[2][i] = wish.before, wish.self, wish.after
	}
	var groups [3][]prefixed
	for slot, ok := 0, true; slot < len(groups); slot++ {
		if groups[slot], ok = checks.Share(s, wishes[slot], d.Prefix); !ok {
			return nil, conflict(d.Line, " here", calls, s.Users(d.Prefix))
		}
	}
	return j.edit(d, old, groups[0], groups[1], groups[2], opts), nil
}

func conflict(line int, where string, calls []*call, users []int) error {
	var runLines []string
	for _, i := range users {
		runLines = append(runLines, fmt.Sprint(calls[i].RunLine))
	}
	return refuse(line, "RUN lines %s share a prefix, but their outputs differ%s; give each a prefix of its own too",
		strings.Join(slices.Compact(runLines), ", "), where)
}

// edit puts directives before one, in its place and after it.
func (j *job) edit(d *filecheck.Directive, old line, before, self, after []prefixed, opts *filecheck.Options) (edits []udiff.Edit) {
	at := checks.LineAround(j.Text, d.Start)
	head := strings.TrimRight(j.Text[d.Start:d.PatternStart], blanks)
	style := style{leader: checks.Leader(j.Text[at.Start:d.Start]), newline: checks.Newline(j.Text, at.End)}
	if style.gap = j.Text[d.Start+len(head) : d.PatternStart]; style.gap == "" && !exactBlanks(opts) && d.Kind == filecheck.Empty {
		style.gap = " "
	}
	if before != nil {
		edits = append(edits, udiff.Edit{Start: at.Start, End: at.Start, New: style.lines(before)})
	}
	end := d.PatternStart + len(old.pattern)
	switch {
	case self == nil:
		return append(edits, checks.Delete(j.Text, d.Start, d.End))
	case self[0].Prefix == d.Prefix && self[0].Lines[0].head() == old.head():
		edits = append(edits, udiff.Edit{Start: d.PatternStart, End: end, New: self[0].Lines[0].pattern})
	default:
		edits = append(edits, udiff.Edit{Start: d.Start, End: end, New: style.directive(self[0].Prefix, self[0].Lines[0])})
	}
	if more := slices.Concat(self[1:], after); len(more) > 0 {
		edits = append(edits, udiff.Edit{Start: at.End, End: at.End, New: style.newline + strings.TrimSuffix(style.lines(more), style.newline)})
	}
	return edits
}

// A style is how new directives are laid out.
type style struct {
	leader  string // what comes before the prefix
	gap     string // between the colon and the pattern
	newline string
}

// head returns what stands between a directive's prefix and its pattern.
func (l line) head() string {
	head := l.kind.Suffix()
	if l.count > 1 {
		head = fmt.Sprint("-COUNT-", l.count)
	}
	if l.literal {
		head += "{LITERAL}"
	}
	return head + ":"
}

func (s style) directive(prefix string, l line) string {
	if l.pattern == "" {
		return prefix + l.head()
	}
	return prefix + l.head() + s.gap + l.pattern
}

func (s style) lines(groups []prefixed) string {
	var b strings.Builder
	for _, g := range groups {
		for _, l := range g.Lines {
			b.WriteString(s.leader + s.directive(g.Prefix, l) + s.newline)
		}
	}
	return b.String()
}
