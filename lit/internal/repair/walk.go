package repair

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"golit/filecheck"
)

// A line is a directive without its prefix.
type line struct {
	kind    filecheck.Kind
	count   int32
	literal bool
	pattern string
}

// A change is what one call wants in place of a directive.
type change struct {
	before, self, after []line // self is empty if the directive is to go
}

// A walker follows one call's directives through the output, as FileCheck
// would, and asks the table where to go on when one does not match.
type walker struct {
	*writer
	*table
	*call
	real *filecheck.Search

	pos, row int  // the offset and the line where the last match ended
	adrift   bool // the directive that the next NEXT would follow is gone
	placed   []placement
	removed  []*check
	err      error
}

// A placement is the line that a check is on.
type placement struct {
	*check
	row int
}

// A spot is a place for a check.
type spot struct {
	row     int // -1 for none
	matches bool
	score   score
}

func (j *job) walk(c *call, labelsOnly bool) error {
	w := &walker{table: j.newTable(c), call: c, row: -1}
	w.writer = j.newWriter(c, w.table.output)
	w.real = w.writer.search
	for i, s := range w.steps {
		if s.checks[0].Kind == filecheck.DAG {
			w.group(i)
		} else {
			w.ordered(i)
		}
		if labelsOnly && s.checks[0].Kind != filecheck.Label {
			w.err = nil
		}
		if err := cmp.Or(w.real.Err(), w.table.search.Err(), w.err); err != nil {
			return err
		}
	}
	if labelsOnly {
		w.dropAllButLabels()
		return nil
	}
	for _, gone := range w.removed {
		w.move(gone)
	}
	return cmp.Or(w.err, w.requireSurvivor())
}

func (w *walker) dropAllButLabels() {
	for _, d := range w.directives {
		if d.Kind != filecheck.Label {
			delete(w.changes, d.Start)
		}
	}
}

// requireSurvivor refuses a repair that leaves nothing of a test.
func (w *walker) requireSurvivor() error {
	if len(w.placed) == 0 && len(w.removed) > 0 {
		return refuse(w.removed[0].Line, "nothing in the output of RUN line %d is like '%s'", w.RunLine, w.removed[0].source)
	}
	return nil
}

func (w *walker) fail(err error) { w.err = cmp.Or(w.err, err) }

func (w *walker) changeOf(c *check) *change {
	if w.changes[c.Start] == nil {
		w.changes[c.Start] = &change{self: []line{{c.Kind, c.Count, c.Literal, c.source}}}
	}
	return w.changes[c.Start]
}

// ordered places the check of step i, and makes it match there.
func (w *walker) ordered(i int) {
	c := *w.steps[i].checks[0]
	kind := c.Kind
	if w.adrift && (kind == filecheck.Next || kind == filecheck.Same) {
		promoted := *c.Directive
		promoted.Kind, c.Directive = filecheck.Plain, &promoted
	}
	d := w.real.Parse(*c.Directive, c.source)
	at := w.choose(i, &c, d)
	if at.row < 0 {
		w.remove(w.steps[i].checks[0])
		return
	}
	if c.Kind != kind {
		w.changeOf(&c).self[0].kind = c.Kind
	}
	if w.adrift = false; c.follows() && at.row > w.row+1 {
		w.insert(&c, w.newLines(c.Directive, w.row+1, at.row-1, true))
	}
	if c.Kind == filecheck.Empty {
		w.pos, w.row = w.starts[at.row], at.row
		w.placed = append(w.placed, placement{w.steps[i].checks[0], at.row})
		return
	}
	within := w.through(max(w.pos, w.starts[at.row]), at.row)
	if d = w.fit(&c, d, within, w.steps[i]); d == nil {
		return
	}
	if c.Kind == filecheck.Plain || c.Kind == filecheck.Label {
		d = w.outrunDecoys(&c, d, within)
	}
	w.accept(i, d, within.Start)
	w.placed = append(w.placed, placement{w.steps[i].checks[0], at.row})
	if c.Count > 1 {
		w.recount(i, &c, d)
	}
}

// reach returns the text from an offset to the end of the lines that step i may be on.
func (w *walker) reach(i, from int) filecheck.Span {
	return w.through(from, max(w.steps[i].last, w.lineAt(from)))
}

func (w *walker) accept(i int, d *filecheck.Directive, from int) {
	match := w.take(d, w.reach(i, from))
	w.pos, w.row = match.End, w.lineAt(match.End)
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
		if at.score += w.hope(i+1, at.row) - cost; at.score > best.score+tolerance && at.score-w.hope(i+1, at.row)+cost > 0 {
			best = at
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
		match, _, found = w.real.Find(d, w.reach(i, from))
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
		matches = w.firstMatches(w.real, d, w.through(from, last), math.MaxInt)
	}
	likes := w.likes(itemsOf(c, w.real.Uses(d), &w.Options), from, first, last)
	spots := make([]spot, len(likes))
	for n, like := range likes {
		row := first + n
		_, matched := matches[row]
		spots[n] = spot{row, matched, w.gain(c, row, matched, like)}
		if _, loosely := w.steps[i].looseAt[row]; loosely && !matched && row != w.row && c.Start == w.steps[i].checks[0].Start {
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

// fit returns the directive, rewritten if need be so that it matches on the line of a span.
func (w *walker) fit(c *check, d *filecheck.Directive, within filecheck.Span, s *step) *filecheck.Directive {
	match, captures, found := w.real.Find(d, w.through(within.Start, max(s.last, w.lineAt(within.End))))
	if found && match.Start <= within.End && (s.settled || !w.overreaches(c, captures)) {
		return d
	}
	if c.Kind == filecheck.Label && w.occurs(d) {
		w.fail(w.misplaced(c))
		return nil
	}
	return w.replace(c, d, within, false)
}

func (w *walker) occurs(d *filecheck.Directive) bool {
	_, _, found := w.real.Find(d, filecheck.Span{End: len(w.text)})
	return found
}

func (w *walker) misplaced(c *check) error {
	return refuse(c.Line, "in the output of RUN line %d the label '%s' is out of order", w.RunLine, c.source)
}

// replace rewrites a check's pattern for a span, or for the whole of it.
func (w *walker) replace(c *check, d *filecheck.Directive, within filecheck.Span, whole bool) *filecheck.Directive {
	pattern, known := w.rewritten[c.Start]
	next := w.matching(c.Directive, pattern, within)
	if !known || whole || next == nil {
		pattern, next = w.rewrite(c, d, within, whole)
	}
	if next == nil {
		w.fail(refuse(c.Line, "no pattern here can spell '%s'", w.at(within)))
		return nil
	}
	w.fail(w.guard(c, c.source, pattern))
	w.rewritten[c.Start], w.changeOf(c).self[0].pattern = pattern, pattern
	return next
}

// outrunDecoys deals with earlier lines that a directive would match first: it
// spells out the whole line and, if that is not enough, gives each of them a check.
func (w *walker) outrunDecoys(c *check, d *filecheck.Directive, within filecheck.Span) *filecheck.Directive {
	row := w.lineAt(within.Start)
	decoy := func(d *filecheck.Directive) (int, bool) {
		match, _, found := w.real.Find(d, w.through(w.pos, row))
		return w.lineAt(match.Start), found && match.Start < within.Start
	}
	if _, found := decoy(d); found {
		d = cmp.Or(w.replace(c, d, within, true), d)
	}
	for at, found := decoy(d); found && c.Kind == filecheck.Plain && at > w.row; at, found = decoy(d) {
		w.insert(c, w.newLines(c.Directive, at, at, false))
		w.pos, w.row = w.span(at).End, at
	}
	return d
}

func (w *walker) insert(c *check, lines []line) {
	w.fail(w.guardGap(c, c.before, lines))
	w.changeOf(c).before = append(w.changeOf(c).before, lines...)
}

// recount follows the further matches of a COUNT directive, as many as suit the later steps.
func (w *walker) recount(i int, c *check, d *filecheck.Directive) {
	count := int32(1)
	for ; ; count++ {
		match, _, found := w.real.Find(d, w.reach(i, w.pos))
		profit := w.hope(i+1, w.lineAt(match.End)) - w.hope(i+1, w.row)
		forbidden := c.after != nil && match.End > w.pos
		if wanted := count < c.Count; !found || profit < -tolerance && !(wanted && w.steps[i].settled) || !wanted && (profit <= tolerance || forbidden) {
			break
		}
		w.accept(i, d, w.pos)
	}
	if count != c.Count {
		w.changeOf(c).self[0].count = count
	}
}

// group places each check of a DAG group on a line that no other has, unless it matches there too.
func (w *walker) group(i int) {
	s, start, end := w.steps[i], w.pos, w.pos
	taken := map[int][]filecheck.Span{}
	for _, c := range s.checks {
		d := w.real.Parse(*c.Directive, c.source)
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
		match, _, found := w.real.Find(d, within)
		if !found || !w.steps[i].settled && w.harms(i, w.lineAt(match.End)) {
			return within, false
		}
		others := taken[w.lineAt(match.Start)]
		n := slices.IndexFunc(others, func(s filecheck.Span) bool { return s.Start < match.End && match.Start < s.End })
		if n < 0 || w.Options.AllowDAGOverlap {
			return within, true
		}
		within.Start = others[n].End
	}
}

func (w *walker) harms(i, row int) bool { return w.hope(i+1, row) < w.hope(i+1, w.row)-likeGain }

func (w *walker) likestFreeRow(i int, c *check, d *filecheck.Directive, from int, taken map[int][]filecheck.Span) int {
	s, best := w.steps[i], spot{row: -1}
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
	return best.row
}

func (w *walker) remove(c *check) {
	switch {
	case c.Kind == filecheck.Label && w.occurs(w.real.Parse(*c.Directive, c.source)):
		w.fail(w.misplaced(c))
	case c.Kind == filecheck.Label:
		w.fail(refuse(c.Line, "nothing in the output of RUN line %d is like the label '%s'", w.RunLine, c.source))
	}
	w.fail(w.guardVariables(c, ""))
	w.changeOf(c).self = nil
	w.removed = append(w.removed, c)
	w.adrift = w.adrift || c.Kind == filecheck.Plain
}

// move puts a removed check back where its line now is, if just one free line of its block matches it.
func (w *walker) move(gone *check) {
	if gone.Kind != filecheck.Plain && gone.Kind != filecheck.DAG {
		return
	}
	first, last := 0, w.lastLine()
	for _, p := range w.placed {
		if p.Kind == filecheck.Label && p.Start < gone.Start {
			first = p.row
		} else if p.Kind == filecheck.Label {
			last = min(last, p.row)
		}
	}
	matches := w.firstMatches(w.table.search, gone.loose, w.through(w.starts[first], last), 2)
	for row := range matches {
		n := slices.IndexFunc(w.placed, func(p placement) bool { return p.row >= row })
		if len(matches) > 1 || len(w.placed) == 0 || n >= 0 && (w.placed[n].row == row || w.placed[n].follows()) {
			return
		}
		moved := []line{{filecheck.Plain, gone.Count, gone.Literal, gone.source}}
		if n >= 0 {
			w.insert(w.placed[n].check, moved)
			return
		}
		final := w.placed[len(w.placed)-1].check
		w.fail(w.guardGap(final, final.after, moved))
		w.changeOf(final).after = append(w.changeOf(final).after, moved...)
	}
}
