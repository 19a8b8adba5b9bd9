package repair

import (
	"slices"
	"strings"

	"golit/filecheck"
)

// The guards refuse each change that would let through what a NOT directive forbade.

// guard refuses a new pattern that covers forbidden text which the old one did
// not, or that leaves a NOT beside it with nothing to forbid.
func (w *writer) guard(c *check, old, new string) error {
	for _, not := range slices.Concat(c.before, c.after, w.implicitNots) {
		if w.spells(not, old) != w.spells(not, new) {
			return weakens(not, c.Line)
		}
	}
	return w.guardVariables(c, new)
}

// guardGap refuses new lines that would cut the range of a NOT short, or cover what an implicit one forbids.
func (w *writer) guardGap(c *check, nots []*filecheck.Directive, lines []line) error {
	if len(nots) > 0 {
		return weakens(nots[0], c.Line)
	}
	for _, l := range lines {
		for _, not := range w.implicitNots {
			if w.spells(not, l.pattern) {
				return weakens(not, c.Line)
			}
		}
	}
	return nil
}

// guardVariables refuses a pattern that drops a capture which a later NOT reads.
func (w *writer) guardVariables(c *check, new string) error {
	for _, it := range c.items {
		if it.kind != capture || !w.readByNots[it.variable()] || strings.Contains(new, it.variable()+":") {
			continue
		}
		for _, d := range w.call.directives {
			if d.Start > c.Start && strings.Contains(d.Pattern(), it.variable()+":") {
				break
			}
			if d.Start > c.Start && d.Kind == filecheck.Not && mentions(d.Pattern(), it.variable()) {
				return weakens(d, c.Line)
			}
		}
	}
	return nil
}

func weakens(not *filecheck.Directive, line int) error {
	return refuse(line, "a repair here would weaken %s '%s'", nameOf(not), not.Pattern())
}

// spells reports whether a NOT directive matches the text of a pattern, with its variables filled in.
func (w *writer) spells(not *filecheck.Directive, pattern string) bool {
	opts := filecheck.Options{IgnoreCase: w.call.Options.IgnoreCase, StrictWhitespace: w.call.Options.StrictWhitespace}
	opts.ImplicitNots = []string{not.Pattern()}
	if parsed := w.search.Parse(*not, not.Pattern()); parsed != nil {
		for _, u := range w.search.Uses(parsed) {
			opts.Defines = append(opts.Defines, u.Expression+"="+u.Value)
			pattern = strings.ReplaceAll(pattern, "[["+u.Expression+"]]", u.Value)
		}
	}
	file, err := filecheck.Parse("", nil, opts)
	if err != nil || not.Literal {
		return strings.Contains(pattern, not.Pattern())
	}
	var text strings.Builder
	for _, chunk := range filecheck.Chunks(pattern) {
		if chunk.Kind == filecheck.TextChunk {
			text.WriteString(chunk.Body)
		} else {
			text.WriteString("%0") // stands for any value
		}
	}
	result, err := file.Check(w.ctx, []byte(text.String()))
	return err != nil || !result.Passed
}
