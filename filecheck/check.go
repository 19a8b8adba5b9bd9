package filecheck

import (
	"bytes"
	"context"
	"errors"
	"slices"

	"golit/filecheck/internal/bytescan"
	"golit/filecheck/internal/pattern"
	"golit/filecheck/internal/regex"
	"golit/internal/text"
)

// Check matches the file's directives against an input. A mismatch is no error:
// see [Result.Passed]. There is an error, and no verdict, if ctx ends or a
// pattern passes its budget; the second is an [Errors] that names the pattern.
func (f *File) Check(ctx context.Context, input []byte) (*Result, error) {
	decoded, err := text.Decode(bytes.Clone(input))
	if err != nil {
		return nil, err
	}
	return f.check(ctx, decoded)
}

// check takes over decoded input.
func (f *File) check(ctx context.Context, input []byte) (*Result, error) {
	text := bytescan.Frozen(bytescan.Canonicalize(input, f.opts.StrictWhitespace))
	c := checker{
		File:   f,
		ctx:    ctx,
		env:    f.variables.NewEnv(regex.NewMatcher(ctx, text, f.opts.IgnoreCase)),
		result: &Result{Input: text, file: f, lines: lineIndex{text: text}},
	}
	if c.result.Passed = c.blocks(); c.err != nil {
		return nil, c.err
	}
	return c.result, nil
}

// A checker is one run of a File over an input.
type checker struct {
	*File
	ctx    context.Context
	env    *pattern.Env
	result *Result
	nots   []*Directive // waiting for the match that ends their range
	err    error        // why the run was given up
}

// blocks cuts the input at the matches of labels, and checks each part by itself.
func (c *checker) blocks() (passed bool) {
	passed = true
	rest := Span{End: len(c.result.Input)}
	for directives := c.Directives; len(directives) > 0 && c.err == nil; {
		block, region := directives, rest
		if i := slices.IndexFunc(directives, func(d *Directive) bool { return d.Kind == Label }); i >= 0 {
			match, found := c.expect(directives[i], rest)
			if !found {
				return false
			}
			block, region.End, rest.Start = directives[:i+1], match.End, match.End
		}
		if c.opts.ScopeVariables && len(directives) < len(c.Directives) {
			c.env.ForgetLocals()
		}
		passed = c.block(block, region) && passed
		directives = directives[len(block):]
	}
	return passed
}

// block checks directives up to the first failure.
func (c *checker) block(directives []*Directive, region Span) bool {
	c.nots = append(c.nots[:0], c.implicit...)
	for len(directives) > 0 {
		n, ok := 1, true
		switch d := directives[0]; d.Kind {
		case Not:
			c.nots = append(c.nots, d)
		case DAG:
			for directives[n].Kind == DAG { // an ordered directive always ends the list
				n++
			}
			region.Start, ok = c.group(directives[:n], region)
		default:
			region.Start, ok = c.ordered(d, region)
			c.nots = append(c.nots, c.implicit...)
		}
		if !ok {
			return false
		}
		directives = directives[n:]
	}
	return true
}

// ordered checks a directive that must match after the previous one.
func (c *checker) ordered(d *Directive, region Span) (end int, ok bool) {
	match, found := c.expect(d, region)
	if !found {
		return 0, false
	}
	skipped := Span{Start: region.Start, End: match.Start}
	if d.Kind.followsMatch() {
		if breaks, _ := c.result.lineBreaks(skipped); breaks != d.Kind.linesApart() {
			if c.opts.Detail >= Matches {
				c.result.Records = c.result.Records[:len(c.result.Records)-1]
			}
			c.record(d, WrongLine, match, 1).Other = skipped
			return 0, false
		}
	}
	return match.End, c.exclude(skipped)
}

func (k Kind) linesApart() int {
	if k == Same {
		return 0
	}
	return 1
}

// lineBreaks counts the line breaks in a span, up to two, and finds the end of
// the first. CR and LF together, in either order, are one.
func (r *Result) lineBreaks(s Span) (count, afterFirst int) {
	text := r.Input[:s.End]
	for pos := s.Start; pos < len(text) && count < 2; {
		c := text[pos]
		if pos++; c != '\n' && c != '\r' {
			continue
		}
		if pos < len(text) && text[pos] == '\n'+'\r'-c {
			pos++
		}
		if count++; count == 1 {
			afterFirst = pos
		}
	}
	return count, afterFirst
}

// expect finds a directive as often as it counts, and returns what the matches cover.
func (c *checker) expect(d *Directive, region Span) (covered Span, found bool) {
	if d.Kind == EOF {
		covered = Span{Start: region.End, End: region.End}
		c.note(Searches, d, Found, covered, 1)
		return covered, true
	}
	for nth := 1; nth <= int(d.Count); nth++ {
		match, found := c.require(d, region, nth)
		if !found {
			return covered, false
		}
		c.note(Matches, d, Found, match, nth)
		if nth == 1 {
			covered.Start = match.Start
		}
		covered.End, region.Start = match.End, match.End
	}
	return covered, true
}

// require searches for an expected pattern, and records its absence.
func (c *checker) require(d *Directive, region Span, nth int) (match Span, found bool) {
	m := c.find(d, region)
	if !m.Found && c.err == nil {
		r := c.recordMiss(d, Missing, m, region, nth)
		r.Hint = nearMiss(d.pattern.Example(), c.result.Input, region)
	}
	return m.Span, m.Found
}

// exclude checks and clears the waiting NOT directives.
func (c *checker) exclude(region Span) (ok bool) {
	ok = true
	for _, d := range c.nots {
		switch m := c.find(d, region); {
		case c.err != nil:
			return false
		case m.Found:
			c.record(d, Forbidden, m.Span, 1)
			ok = false
		case m.Invalid != nil || c.opts.Detail == Searches:
			c.recordMiss(d, Absent, m, region, 1)
			ok = ok && m.Invalid == nil
		}
	}
	c.nots = c.nots[:0]
	return ok
}

func (c *checker) find(d *Directive, region Span) pattern.Match {
	m, err := c.env.Find(&d.pattern, d.FileLine(), region)
	if err == nil {
		err = c.ctx.Err()
	}
	if err == nil {
		return m
	}
	if c.err = err; errors.Is(err, regex.ErrTooCostly) {
		c.err = Errors{{Place: c.placeOf(d), Message: d.Name() + ": no verdict: " + err.Error()}}
	}
	return pattern.Match{}
}

// note records a search if the given detail is wanted.
func (c *checker) note(detail Detail, d *Directive, outcome Outcome, match Span, nth int) {
	if c.opts.Detail >= detail {
		c.record(d, outcome, match, nth)
	}
}

// record adds a record of the match that has just been made.
func (c *checker) record(d *Directive, outcome Outcome, match Span, nth int) *Record {
	return c.add(Record{Directive: d, Outcome: outcome, Nth: nth, Span: match, Captures: c.env.Captures(&d.pattern)})
}

func (c *checker) recordMiss(d *Directive, outcome Outcome, m pattern.Match, region Span, nth int) *Record {
	r := Record{Directive: d, Outcome: outcome, Nth: nth, Span: region}
	if m.Invalid != nil {
		r.Outcome, r.Errors = Invalid, placed(c.placeOf(d), m.Invalid)
	}
	return c.add(r)
}

func (c *checker) add(r Record) *Record {
	r.Uses = c.env.Uses(&r.Directive.pattern)
	c.result.Records = append(c.result.Records, r)
	return &c.result.Records[len(c.result.Records)-1]
}
