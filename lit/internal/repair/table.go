package repair

import (
	"math"
	"slices"
	"sort"
	"strings"

	"golit/filecheck"
)

// A score says how well directives fit lines. More is better.
type score = float64

// What an alignment gains for each directive, and loses for each line that needs a new one.
const (
	matchGain   score = 1
	looseGain   score = 0.7  // it matches but for the values of its variables
	likeGain    score = 0.6  // times the share of the pattern that the line has
	anyGain     score = 0.03 // a NEXT takes a line that is nothing like it
	namesake    score = 0.02 // a capture is named for the value that it takes
	labelWeight score = 4
	insertCost  score = 0.04
	leaveCost   score = 0.6 // for a line that closes a function
	outOfReach  score = -1000
	tolerance   score = 1e-6

	leastLikeness score = 0.5 // for a directive that could be on any line
)

// Bounds on the table, in directives times lines.
const (
	smallTable = 1 << 14 // below this, every directive is tried on every line
	largeTable = 1 << 22
)

// A check is a directive that expects a match.
type check struct {
	*filecheck.Directive
	source string
	items  []item
	loose  *filecheck.Directive // with wildcards for the uses of variables
	// The NOT directives between it and its neighbours.
	before, after []*filecheck.Directive
}

// A step is a check, or a group of DAG checks, with its row of the table.
type step struct {
	checks      []*check
	first, last int  // the lines that it may be on
	settled     bool // its block passes, so those are the lines that it is on
	anchored    bool // it matches one line alone, and is kept there
	looseAt     map[int]filecheck.Span
	// best holds the score of this step and all later ones, for each line from
	// first-1 to last that the step before could end on.
	best []score
}

// A table lines steps up with an output. It takes each use of a variable for a
// wildcard, so its scores are hopes that a walk with the real values may fall short of.
type table struct {
	*output
	folded string            // the text that items are compared with
	loose  *filecheck.Search // for the checks' loose directives
	steps  []*step
}

func (t *table) fill() {
	t.split(t.steps, 0, t.lastLine())
	for _, s := range t.steps {
		if c := s.checks[0]; c.Kind != filecheck.Empty {
			s.looseAt = t.firstMatches(t.loose, c.loose, t.through(t.starts[s.first], s.last), math.MaxInt)
		}
	}
	for i := range slices.Backward(t.steps) {
		t.fillRow(i)
	}
}

// split gives each step the lines between the settled steps around it.
func (t *table) split(steps []*step, first, last int) {
	start := 0
	for i, s := range steps {
		if s.settled || s.anchored {
			t.narrow(steps[start:i], first, s.first)
			start, first = i+1, s.last
		}
	}
	t.narrow(steps[start:], first, last)
}

// narrow keeps the table small: it ties steps to the only lines that they match
// and, where there are none, keeps them near the diagonal.
func (t *table) narrow(steps []*step, first, last int) {
	last = max(first, last)
	lines := last - first + 1
	if len(steps)*lines > smallTable && (t.anchor(steps, first, last, true) || t.anchor(steps, first, last, false)) {
		t.split(steps, first, last)
		return
	}
	for i, s := range steps {
		middle, reach := first+i*lines/len(steps), max(largeTable/len(steps), 64)
		s.first, s.last = max(first, middle-reach), min(last, middle+reach)
	}
}

// anchor ties down the most steps that each match one line, in the order of the lines.
func (t *table) anchor(steps []*step, first, last int, labels bool) (found bool) {
	type link struct {
		*step
		line int
		prev *link
	}
	var tails []*link // of the chains of each length that end earliest
	for _, s := range steps {
		c := s.checks[0]
		if labels != (c.Kind == filecheck.Label) || c.Kind == filecheck.Empty || c.Kind == filecheck.DAG {
			continue
		}
		matches := t.firstMatches(t.loose, c.loose, t.through(t.starts[first], last), 2)
		for line := range matches {
			if len(matches) > 1 {
				break
			}
			l, n := &link{step: s, line: line}, sort.Search(len(tails), func(i int) bool { return tails[i].line >= line })
			if n > 0 {
				l.prev = tails[n-1]
			}
			tails = slices.Replace(tails, n, min(n+1, len(tails)), l)
		}
	}
	if tails == nil {
		return false
	}
	for l := tails[len(tails)-1]; l != nil; l = l.prev {
		l.first, l.last, l.anchored = l.line, l.line, true
	}
	return true
}

// hope returns the best score for the steps from i on, after a match that ends on a line.
func (t *table) hope(i, line int) score {
	if i == len(t.steps) {
		return 0
	}
	s := t.steps[i]
	switch early := s.first - 1 - line; {
	case line > s.last:
		return s.best[len(s.best)-1] + outOfReach
	case early <= 0:
		return s.best[-early]
	case s.checks[0].follows():
		return s.best[0] - insertCost*score(early)
	}
	return s.best[0]
}

func (c *check) follows() bool { return c.Kind == filecheck.Next || c.Kind == filecheck.Empty }

func (t *table) fillRow(i int) {
	s, c := t.steps[i], t.steps[i].checks[0]
	likes := t.likes(c.items, t.starts[s.first], s.first, s.last)
	s.best = make([]score, s.last-s.first+2)
	// ahead is the best score with the step on a later line, or for a DAG its best gain.
	ahead, without := outOfReach, outOfReach
	for line := s.last; line >= s.first-1; line-- {
		rest, gain := t.hope(i+1, line), score(0)
		if _, matches := s.looseAt[line]; line >= s.first {
			gain = t.gain(c, line, matches, likes[line-s.first])
		}
		here := outOfReach
		if gain > 0 {
			here = gain + rest
		}
		best := &s.best[line-s.first+1]
		switch without = max(without, rest); {
		case c.follows():
			if *best = max(ahead, rest); line >= s.first {
				ahead = max(here, ahead-t.insertion(line))
			}
		case c.Kind == filecheck.Same:
			*best = gain + rest
		case c.Kind == filecheck.DAG:
			ahead = max(ahead, gain)
			*best = ahead + without
		case t.sharesLine(i, line):
			ahead = max(ahead, here)
			*best = max(ahead, without)
		default:
			*best, ahead = max(ahead, without), max(ahead, here)
		}
	}
}

// likes returns how like some items each line from first to last is. The first is read from an offset.
func (t *table) likes(items []item, from, first, last int) []score {
	lines := make([]string, max(0, last-first+1))
	for i := range lines {
		s := t.through(max(from, t.starts[first+i]), first+i)
		lines[i] = t.folded[s.Start:s.End]
	}
	return likeness(items, lines)
}

// gain returns what a check earns on a line, or 0 if it cannot be there.
func (t *table) gain(c *check, line int, matches bool, like score) (gain score) {
	switch {
	case c.Kind == filecheck.Empty && t.line(line) == "":
		gain = matchGain
	case matches && c.follows() && c.namesValue(t.line(line)):
		gain = matchGain + namesake
	case matches:
		gain = matchGain
	case c.Kind == filecheck.Empty || t.isBlank(line):
	case c.follows() && t.line(line) != "}":
		gain = max(anyGain, likeGain*like)
	case like >= leastLikeness || c.Kind == filecheck.Same && like > 0:
		gain = likeGain * like
	}
	if c.Kind == filecheck.Label {
		return gain * labelWeight
	}
	return gain
}

// namesValue reports whether a check starts with a capture that is named for the value that a line defines.
func (c *check) namesValue(line string) bool {
	value, _, defines := strings.Cut(strings.TrimLeft(line, blanks), " = ")
	i := slices.IndexFunc(c.items, item.isHole)
	return defines && i >= 0 && c.items[i].kind == capture && c.items[i].variable() == variableFor(value)
}

func (t *table) insertion(line int) score {
	if t.line(line) == "}" {
		return leaveCost
	}
	return insertCost
}

// sharesLine reports whether a step matches on a line after the step before it does.
func (t *table) sharesLine(i, line int) bool {
	_, matches := t.steps[i].looseAt[line]
	if i == 0 || !matches {
		return false
	}
	earlier, matches := t.steps[i-1].looseAt[line]
	if matches {
		_, _, matches = t.loose.Find(t.steps[i].checks[0].loose, t.through(earlier.End, line))
	}
	return matches
}
