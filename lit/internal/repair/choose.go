package repair

import (
	"math"

	"golit/filecheck"
)

// A spot is a place for a check.
type spot struct {
	row     int // -1 for none
	matches bool
	score   score
}

// choose returns the spot that scores best, together with the hope for the later steps.
func (w *walker) choose(i int, c *check, d *filecheck.Directive) spot {
	s := w.steps[i]
	first, last := max(w.row, s.first), s.last
	switch {
	case c.Kind == filecheck.Same:
		first, last = w.row, w.row
	case c.follows():
		first = max(w.row+1, s.first)
	}
	if first > last || first < 0 {
		return spot{row: -1}
	}
	from := max(w.pos, w.starts[first])
	if at := w.obvious(i, c, d, from, first); at.matches && (s.settled || c.Count > 1 || at.score >= w.hope(i, w.row)-tolerance) {
		return at
	}
	best, cost := spot{row: -1, score: w.hope(i+1, w.row)}, score(0)
	for row := first; row <= last && !c.follows(); row++ {
		best.score = max(best.score, w.hope(i+1, row)) // a NEXT that is left adrift can go anywhere
	}
	for _, at := range w.spots(i, c, d, from, first, last) {
		// Of equal lines a stale check takes the first, or the last if that leaves more to the NOT before it.
		margin := tolerance
		if c.before != nil && best.row >= 0 && !best.matches {
			margin = -tolerance
		}
		if total := at.score + w.hope(i+1, at.row) - cost; at.score > 0 && total > best.score+margin {
			best = spot{at.row, at.matches, total}
		}
		if c.follows() || at.matches {
			cost += w.insertion(at.row)
		}
	}
	if best.row < 0 && (c.Kind == filecheck.Plain || c.Kind == filecheck.Label) {
		best.row = w.onlyRowLeft(i)
	}
	return best
}

// obvious returns the spot that FileCheck would take, if there is one.
func (w *walker) obvious(i int, c *check, d *filecheck.Directive, from, first int) spot {
	match, found := w.span(first), w.line(first) == ""
	if c.Kind != filecheck.Empty {
		match, _, found = w.search.Find(d, w.reach(i, from))
	}
	row := w.lineAt(match.Start)
	if !found || row != first && (c.follows() || c.Kind == filecheck.Same) {
		return spot{row: -1}
	}
	return spot{row, true, w.gain(c, row, true, 0) + w.hope(i+1, w.lineAt(match.End))}
}

// spots returns what a check gains on each line from first to last, given the variables' values.
func (w *walker) spots(i int, c *check, d *filecheck.Directive, from, first, last int) []spot {
	var matches map[int]filecheck.Span
	if c.Kind != filecheck.Empty {
		matches = w.firstMatches(w.search, d, w.through(from, last), math.MaxInt)
	}
	likes := w.likes(itemsOf(c, w.search.Uses(d), &w.call.Options), from, first, last)
	spots := make([]spot, len(likes))
	for n, like := range likes {
		row := first + n
		_, matched := matches[row]
		spots[n] = spot{row, matched, w.gain(c, row, matched, like)}
		_, loosely := w.steps[i].looseAt[row]
		if loosely && !matched && row != w.row && !w.isBlank(row) && c.Start == w.steps[i].checks[0].Start {
			spots[n].score = looseGain + (matchGain-looseGain)*likeGain*like
		}
	}
	return spots
}

// onlyRowLeft returns the line for a step that no line is like, if the steps
// around it leave as many lines as there are such steps. Otherwise it returns -1.
func (w *walker) onlyRowLeft(i int) int {
	next := i + 1
	for next < len(w.steps) && w.hope(next, w.row) <= w.hope(next+1, w.row)+anyGain && w.steps[next].checks[0].Kind == filecheck.Plain {
		next++
	}
	var spare []int
	for row := w.row + 1; row <= w.steps[i].last && w.hope(next, row) >= w.hope(next, w.row)-tolerance; row++ {
		if !w.isBlank(row) {
			spare = append(spare, row)
		}
	}
	if len(spare) != next-i {
		return -1
	}
	return spare[0]
}
