package sema

import (
	"slices"

	"golit/compiler/diag"
	"golit/compiler/source"
)

// An instantiationFrame is one instantiation in progress, as the note that tells of it.
type instantiationFrame struct {
	pos  source.Pos
	note diag.Note
	args []any
}

// trial runs a check whose errors only make a template no candidate. It returns the first, or nil.
func (c *Checker) trial(check func()) (problem *diag.Diagnostic) {
	noted := c.noted
	c.trials++
	captured, _ := c.diags.Capture(check)
	if c.trials, c.noted = c.trials-1, noted; c.trials == 0 {
		c.diags.Replay(c.escaped)
		c.escaped = nil
	}
	if at := slices.IndexFunc(captured, func(d diag.Diagnostic) bool { return d.Level >= diag.LevelError }); at >= 0 {
		return &captured[at]
	}
	return nil
}

// substitute checks part of a template's declaration in a scope that binds its parameters.
func (c *Checker) substitute(frame instantiationFrame, bound *scope, check func()) {
	c.inFrame(frame, func() { c.within(context{scope: bound}, check) })
}

func (c *Checker) inFrame(frame instantiationFrame, check func()) {
	if frame.note == "" {
		check()
		return
	}
	if c.diags.Poll(); len(c.frames) >= maxInstantiationDepth {
		c.report(frame.pos, diag.InstantiationTooDeep, maxInstantiationDepth)
	}
	c.frames = append(c.frames, frame)
	check()
	if c.noted == len(c.frames) {
		c.noted = 0
	}
	c.frames = c.frames[:len(c.frames)-1]
}

// instantiate checks a definition in another context. Its errors count even during a trial.
func (c *Checker) instantiate(frame instantiationFrame, where context, check func()) {
	nest, trials, escaped := c.classNest, c.trials, c.escaped
	c.classNest, c.trials, c.escaped = classNest{}, 0, nil
	run := func() { c.inFrame(frame, func() { c.within(where, check) }) }
	if trials == 0 {
		run()
	} else {
		captured, _ := c.diags.Capture(run)
		escaped = append(escaped, captured...)
	}
	c.classNest, c.trials, c.escaped = nest, trials, escaped
}

// inInstantiation reports whether the code being checked comes from a template.
func (c *Checker) inInstantiation() bool { return len(c.frames) > 0 }

// noteInstantiations tells, after the first diagnostic in an instantiation, how the checker got there.
func (c *Checker) noteInstantiations() {
	depth := len(c.frames)
	if depth == c.noted || c.trials > 0 {
		return
	}
	c.noted = depth
	for i := range depth {
		switch frame := c.frames[depth-1-i]; {
		case i < shownInstantiations/2 || i >= depth-shownInstantiations/2:
			c.report(frame.pos, frame.note, frame.args...)
		case i == shownInstantiations/2:
			c.report(frame.pos, diag.SkippedInstantiations, depth-shownInstantiations)
		}
	}
}
