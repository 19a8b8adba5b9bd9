package repair

import (
	"slices"

	"golit/filecheck"
)

// remove drops a check that has no line. A label is never dropped, since its block would join another.
func (w *walker) remove(c *check) {
	switch {
	case c.Kind == filecheck.Label && w.occurs(w.parse(c)):
		w.fail(w.misplaced(c))
	case c.Kind == filecheck.Label:
		w.fail(refuse(c.Line, "nothing in the output of RUN line %d is like the label '%s'", w.call.RunLine, c.source))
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
	matches := w.firstMatches(w.loose, gone.loose, w.through(w.starts[first], last), 2)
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
