package repair

import (
	"cmp"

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

// walk records the changes that a call needs, or only those to its labels.
func (j *job) walk(c *call, labelsOnly bool) error {
	t := j.newTable(c)
	w := &walker{writer: j.newWriter(c, t.output), table: t, row: -1}
	for i, s := range w.steps {
		if s.checks[0].Kind == filecheck.DAG {
			w.group(i)
		} else {
			w.ordered(i)
		}
		if labelsOnly && s.checks[0].Kind != filecheck.Label {
			w.err = nil
		}
		if err := cmp.Or(w.search.Err(), w.loose.Err(), w.err); err != nil {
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
	for _, d := range w.call.directives {
		if d.Kind != filecheck.Label {
			delete(w.call.changes, d.Start)
		}
	}
}

// requireSurvivor refuses a repair that leaves nothing of a test.
func (w *walker) requireSurvivor() error {
	if len(w.placed) == 0 && len(w.removed) > 0 {
		return refuse(w.removed[0].Line, "nothing in the output of RUN line %d is like '%s'", w.call.RunLine, w.removed[0].source)
	}
	return nil
}

func (w *walker) fail(err error) { w.err = cmp.Or(w.err, err) }

func (w *walker) changeOf(c *check) *change {
	if w.call.changes[c.Start] == nil {
		w.call.changes[c.Start] = &change{self: []line{{c.Kind, c.Count, c.Literal, c.source}}}
	}
	return w.call.changes[c.Start]
}

// ordered places the check of step i, and makes it match there.
func (w *walker) ordered(i int) {
	written := w.steps[i].checks[0]
	c := w.asRead(written)
	d := w.parse(c)
	row := w.choose(i, c, d).row
	if row < 0 {
		w.remove(written)
		return
	}
	if c.Kind != written.Kind {
		w.changeOf(c).self[0].kind = c.Kind
	}
	if c.follows() && row > w.row+1 {
		w.insert(c, w.newLines(c.Directive, w.row+1, row-1, true))
	}
	w.placed, w.adrift = append(w.placed, placement{written, row}), false
	if c.Kind == filecheck.Empty {
		w.pos, w.row = w.starts[row], row
	} else {
		w.matchOn(i, c, d, w.through(max(w.pos, w.starts[row]), row))
	}
}

// parse returns a check's directive for the writer's search.
func (w *walker) parse(c *check) *filecheck.Directive {
	d := w.search.Parse(*c.Directive, c.source)
	if d == nil { // the edits before it have given one of its variables another type
		w.fail(refuse(c.Line, "'%s' does not go with the repairs above it", c.source))
		return w.search.Parse(filecheck.Directive{}, "?")
	}
	return d
}

// asRead makes a check a plain one if the directive that it should follow is gone.
func (w *walker) asRead(c *check) *check {
	if !w.adrift || c.Kind != filecheck.Next && c.Kind != filecheck.Same {
		return c
	}
	plain, d := *c, *c.Directive
	d.Kind, plain.Directive = filecheck.Plain, &d
	return &plain
}

// matchOn moves past the match that a check has, or is given, on the line of a span.
func (w *walker) matchOn(i int, c *check, d *filecheck.Directive, within filecheck.Span) {
	if d = w.fit(c, d, within, w.steps[i]); d == nil {
		return
	}
	if c.Kind == filecheck.Plain || c.Kind == filecheck.Label {
		d = w.outrunDecoys(c, d, within)
	}
	if w.accept(i, d, within.Start); c.Count > 1 {
		w.recount(i, c, d)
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

// fit returns the directive, rewritten if need be so that it matches on the line of a span.
func (w *walker) fit(c *check, d *filecheck.Directive, within filecheck.Span, s *step) *filecheck.Directive {
	match, captures, found := w.search.Find(d, w.through(within.Start, max(s.last, w.lineAt(within.End))))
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
	_, _, found := w.search.Find(d, filecheck.Span{End: len(w.text)})
	return found
}

func (w *walker) misplaced(c *check) error {
	return refuse(c.Line, "in the output of RUN line %d the label '%s' is out of order", w.call.RunLine, c.source)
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
		match, _, found := w.search.Find(d, w.through(w.pos, row))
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
	count, mayGrow := int32(1), c.after == nil && w.implicitNots == nil
	for ; ; count++ {
		match, _, found := w.search.Find(d, w.reach(i, w.pos))
		profit := w.hope(i+1, w.lineAt(match.End)) - w.hope(i+1, w.row)
		worthIt := mayGrow && profit > tolerance
		if count < c.Count {
			worthIt = profit >= -tolerance || w.steps[i].settled
		}
		if !found || !worthIt {
			break
		}
		w.accept(i, d, w.pos)
	}
	if count != c.Count {
		w.changeOf(c).self[0].count = count
	}
}
