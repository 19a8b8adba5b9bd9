package filecheck

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// A marker is how the dump draws an outcome.
type marker struct {
	lead    byte
	style   string
	note    string
	isError bool
}

var markers = [...]marker{
	Found:     {'^', green, "", false},
	Absent:    {'X', green, "", false},
	Discarded: {'!', cyan, "discard: overlaps earlier match", false},
	Missing:   {'X', red, "error: no match found", true},
	Forbidden: {'!', red, "error: no match expected", true},
	WrongLine: {'!', red, "error: match on wrong line", true},
	Invalid:   {'X', red, "error: match failed for invalid pattern", true},
}

// An annotation marks a span of the input, over one line or many.
type annotation struct {
	marker
	order     int // in which it was made
	directive *Directive
	label     string
	isMatch   bool
	empty     bool

	firstLine, firstColumn int
	lastLine, endColumn    int // endColumn is past the span
}

// annotations returns the annotations of all records, by first line.
func (r *Result) annotations() []*annotation {
	var all []*annotation
	for i := range r.Records {
		record := &r.Records[i]
		add := func(m marker, s Span) *annotation {
			a := &annotation{marker: m, order: len(all), directive: record.Directive, isMatch: record.Outcome == Found}
			a.locate(r, s)
			all = append(all, a)
			return a
		}
		addNote := func(s Span, note string) bool {
			a := add(markers[record.Outcome], s)
			if a.note = note; a.empty {
				a.lead = ' '
			}
			return true
		}
		add(markers[record.Outcome], record.Span)
		for _, e := range record.Errors {
			addNote(point(record.Span.Start), e.Message)
		}
		if record.Outcome != WrongLine || r.file.opts.Detail >= Matches {
			record.variableNotes(addNote)
		}
		if record.Hint != 0 {
			add(marker{'?', magenta, "possible intended match", true}, point(record.Hint))
		}
	}
	label(all)
	slices.SortStableFunc(all, func(a, b *annotation) int { return cmp.Compare(a.firstLine, b.firstLine) })
	return all
}

func (a *annotation) locate(r *Result, s Span) {
	a.firstLine, a.firstColumn = r.Position(s.Start)
	a.lastLine, a.endColumn = r.Position(s.End)
	switch {
	case a.lastLine == a.firstLine:
		a.empty = a.endColumn == a.firstColumn
		a.endColumn = max(a.endColumn, a.firstColumn+1)
	case a.endColumn == 1:
		a.lastLine, a.endColumn = a.lastLine-1, toLineEnd
	}
}

// label names each annotation for its directive, with a number if that has several.
func label(all []*annotation) {
	// LLVM tells directives apart by the place of their patterns.
	key := func(d *Directive) int {
		if d.Implicit {
			return -d.Line
		}
		return d.PatternStart
	}
	total, seen := map[int]int{}, map[int]int{}
	for _, a := range all {
		total[key(a.directive)]++
	}
	for _, a := range all {
		a.label = a.directive.shortName()
		if k := key(a.directive); total[k] > 1 {
			a.label += "'" + strconv.Itoa(seen[k])
			seen[k]++
		}
	}
}

func (d *Directive) shortName() string {
	name := strings.ToLower(suffixes[d.Kind]) + ":"
	switch {
	case d.Implicit:
		name += "imp"
	case d.Kind == EOF:
		name = "eof:"
	case d.Count > 1:
		name = "count:"
	case d.Kind == Plain:
		name = "check:"
	}
	return name + strconv.Itoa(d.Line)
}
