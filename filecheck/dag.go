package filecheck

import (
	"slices"
	"sort"
)

// A dagGroup is the state of consecutive DAG directives, whose matches may not overlap.
type dagGroup struct {
	*checker
	region Span
	taken  spanSet
	// resume says, for each shape of pattern, from where to search: every match
	// before that starts in taken text. It keeps many equal directives linear.
	resume map[string]int
}

// group checks consecutive DAG directives, and the NOT directives before them.
func (c *checker) group(directives []*Directive, region Span) (end int, ok bool) {
	g := dagGroup{checker: c, region: region}
	covered := Span{Start: region.End, End: region.Start}
	for _, d := range directives {
		match, found := g.claim(d)
		if !found {
			return 0, false
		}
		c.note(Matches, d, Found, match, 1)
		covered = Span{Start: min(covered.Start, match.Start), End: max(covered.End, match.End)}
	}
	return covered.End, c.exclude(Span{Start: region.Start, End: covered.Start})
}

// claim takes the first match of a directive that overlaps no earlier one.
func (g *dagGroup) claim(d *Directive) (match Span, found bool) {
	shape, settled := "", true
	for rest := g.region; ; {
		if match, found = g.require(d, rest, 1); !found || g.opts.AllowDAGOverlap {
			return match, found
		}
		earlier, overlaps := g.taken.add(match)
		if !overlaps {
			return match, true
		}
		if g.opts.Detail == Searches {
			g.record(d, Discarded, match, 1).Other = earlier
		} else if rest == g.region {
			shape = g.shapeOf(d)
		}
		rest.Start = earlier.End
		// A match that starts in free text could overlap something else next time.
		if settled = settled && match.Start >= earlier.Start; settled && shape != "" {
			rest.Start = max(rest.Start, g.resume[shape])
			g.resume[shape] = rest.Start
		}
	}
}

func (g *dagGroup) shapeOf(d *Directive) string {
	if g.resume == nil {
		g.resume = map[string]int{}
	}
	return g.env.Shape(&d.pattern)
}

// A spanSet holds spans that do not overlap, in order. It is cut into short
// lists so that adding one moves little.
type spanSet [][]Span

// add adds a span, unless it overlaps some, of which it returns the first.
func (set *spanSet) add(s Span) (earlier Span, overlaps bool) {
	const longest = 256
	lists := *set
	if len(lists) == 0 {
		*set = spanSet{{s}}
		return Span{}, false
	}
	i := sort.Search(len(lists)-1, func(i int) bool { return lists[i][len(lists[i])-1].End > s.Start })
	list := lists[i]
	j := sort.Search(len(list), func(j int) bool { return list[j].End > s.Start })
	if j < len(list) && list[j].Start < s.End {
		return list[j], true
	}
	if lists[i] = slices.Insert(list, j, s); len(list) == longest {
		list = lists[i]
		*set = slices.Replace(lists, i, i+1, slices.Clone(list[:longest/2]), list[longest/2:])
	}
	return Span{}, false
}
