package repair

import "golit/filecheck"

// newTable returns the filled table of a call.
func (j *job) newTable(c *call) *table {
	t := &table{output: newOutput(c.result.Input), folded: c.result.Input, loose: c.result.NewSearch(j.ctx)}
	if c.Options.IgnoreCase {
		t.folded = lower(t.text)
	}
	var nots []*filecheck.Directive
	var previous *check
	for _, d := range c.directives {
		if d.Kind == filecheck.Not {
			if nots = append(nots, d); previous != nil {
				previous.after = nots
			}
			continue
		} else if d.Kind == filecheck.EOF {
			break
		}
		next := j.newCheck(d, &c.Options, t.loose)
		if d.Kind != filecheck.DAG || previous == nil || previous.Kind != filecheck.DAG || nots != nil {
			t.steps = append(t.steps, &step{})
		}
		last := t.steps[len(t.steps)-1]
		last.checks, next.before, previous, nots = append(last.checks, next), nots, next, nil
	}
	t.settle(c.result)
	t.fill()
	return t
}

func (j *job) newCheck(d *filecheck.Directive, opts *filecheck.Options, loose *filecheck.Search) *check {
	c := &check{Directive: d, source: j.source(d, opts)}
	c.items = itemsOf(c, nil, opts)
	if c.loose = loose.Parse(*d, loosened(c.items)); c.loose == nil {
		c.loose = loose.Parse(*d, "{{.*}}")
	}
	return c
}

// settle keeps the steps of each block that passes where FileCheck found them.
// A label stays free if the block before or after it fails.
func (t *table) settle(result *filecheck.Result) {
	found, failed := map[*filecheck.Directive]filecheck.Span{}, map[*filecheck.Directive]bool{}
	for _, r := range result.Records {
		span, again := found[r.Directive]
		if !again {
			span = r.Span
		}
		found[r.Directive], failed[r.Directive] = filecheck.Span{Start: min(span.Start, r.Span.Start), End: max(span.End, r.Span.End)}, r.Outcome.Failed()
	}
	fails := func(s *step) (fails bool) {
		for _, c := range s.checks {
			_, tried := found[c.Directive]
			fails = fails || !tried || failed[c.Directive]
		}
		return fails
	}
	for start, end := 0, 0; start < len(t.steps); start = end {
		broken := fails(t.steps[start])
		for end = start + 1; end < len(t.steps) && t.steps[end].checks[0].Kind != filecheck.Label; end++ {
			broken = broken || fails(t.steps[end])
		}
		if broken || end < len(t.steps) && fails(t.steps[end]) {
			continue
		}
		for _, s := range t.steps[start:end] {
			s.first, s.last, s.settled = t.lastLine(), 0, true
			for _, c := range s.checks {
				s.first, s.last = min(s.first, t.lineAt(found[c.Directive].Start)), max(s.last, t.lineAt(found[c.Directive].End))
			}
		}
	}
}
