package repair

import (
	"cmp"
	"slices"
	"strings"

	"golit/filecheck"
)

// group places each check of a DAG group on a line that no other has, unless it matches there too.
func (w *walker) group(i int) {
	s, start, end := w.steps[i], w.pos, w.pos
	taken := map[int][]filecheck.Span{}
	for _, c := range s.checks {
		d := w.parse(c)
		within, found := w.freeMatch(i, d, start, taken)
		if !found {
			row := w.likestFreeRow(i, c, d, start, taken)
			if row < 0 {
				w.remove(c)
				continue
			}
			within = w.through(max(start, w.starts[row]), row)
			if d = w.replace(c, d, within, false); d == nil {
				return
			}
		}
		match := w.take(d, within)
		row := w.lineAt(match.Start)
		taken[row], end, w.placed = append(taken[row], match), max(end, match.End), append(w.placed, placement{c, row})
	}
	if end > start {
		w.pos, w.row, w.adrift = end, w.lineAt(end), false
	}
}

// freeMatch returns text whose first match overlaps none that is taken, and costs the later steps no match.
func (w *walker) freeMatch(i int, d *filecheck.Directive, from int, taken map[int][]filecheck.Span) (within filecheck.Span, found bool) {
	for within = w.reach(i, from); ; {
		match, _, found := w.search.Find(d, within)
		if !found || !w.steps[i].settled && w.harms(i, w.lineAt(match.End)) {
			return within, false
		}
		others := taken[w.lineAt(match.Start)]
		n := slices.IndexFunc(others, func(s filecheck.Span) bool { return s.Start < match.End && match.Start < s.End })
		if n < 0 || w.call.Options.AllowDAGOverlap {
			return within, true
		}
		within.Start = others[n].End
	}
}

// harms reports whether a match on a line would cost the later steps one of theirs.
func (w *walker) harms(i, row int) bool { return w.hope(i+1, row) < w.hope(i+1, w.row)-likeGain }

// likestFreeRow returns the line for a stale DAG check, or -1. It leaves the lines that later ones spell out.
func (w *walker) likestFreeRow(i int, c *check, d *filecheck.Directive, from int, taken map[int][]filecheck.Span) int {
	s := w.steps[i]
	spots := w.spots(i, c, d, from, max(w.row, s.first), s.last)
	slices.SortStableFunc(spots, func(a, b spot) int { return cmp.Compare(b.score, a.score) })
	for _, at := range spots {
		if at.score == 0 || taken[at.row] != nil || w.harms(i, at.row) {
			continue
		}
		wanted := slices.ContainsFunc(s.checks, func(other *check) bool {
			plain := !slices.ContainsFunc(other.items, func(it item) bool { return it.kind >= use })
			return other.Start > c.Start && plain && strings.Contains(w.line(at.row), other.Pattern())
		})
		if !wanted {
			return at.row
		}
	}
	return -1
}
