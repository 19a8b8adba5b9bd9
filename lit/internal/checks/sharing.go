package checks

import (
	"maps"
	"slices"
)

// Sharing holds the prefixes of each of several runs that read one file.
type Sharing [][]string

// Users returns the runs that a prefix selects.
func (s Sharing) Users(prefix string) (runs []int) {
	for i, prefixes := range s {
		if slices.Contains(prefixes, prefix) {
			runs = append(runs, i)
		}
	}
	return runs
}

// cover returns prefixes that select each of some runs once and no other run,
// or nil if it finds none. It takes the preferred ones first, and then the widest.
func (s Sharing) cover(runs []int, preferred []string) (prefixes []string) {
	var candidates []string
	for _, i := range runs {
		candidates = append(candidates, s[i]...)
	}
	slices.SortStableFunc(candidates, func(a, b string) int { return len(s.Users(b)) - len(s.Users(a)) })
	left := slices.Clone(runs)
	for _, prefix := range slices.Concat(preferred, candidates) {
		users := s.Users(prefix)
		if users != nil && !slices.ContainsFunc(users, func(i int) bool { return !slices.Contains(left, i) }) {
			prefixes = append(prefixes, prefix)
			left = slices.DeleteFunc(left, func(i int) bool { return slices.Contains(users, i) })
		}
	}
	if len(left) > 0 {
		return nil
	}
	return prefixes
}

// A Group is directives under one prefix.
type Group[T any] struct {
	Prefix string
	Lines  []T
}

// Share puts the directives that each run wishes for under prefixes that no run with other wishes has.
func Share[T comparable](s Sharing, wishes map[int][]T, preferred ...string) (groups []Group[T], ok bool) {
	for rest := slices.Sorted(maps.Keys(wishes)); len(rest) > 0; {
		lines := wishes[rest[0]]
		differs := func(i int) bool { return !slices.Equal(wishes[i], lines) }
		alike := slices.DeleteFunc(slices.Clone(rest), differs)
		if rest = slices.DeleteFunc(rest, func(i int) bool { return !differs(i) }); len(lines) == 0 {
			continue
		}
		prefixes := s.cover(alike, preferred)
		if prefixes == nil {
			return nil, false
		}
		for _, prefix := range prefixes {
			groups = append(groups, Group[T]{prefix, lines})
		}
	}
	return groups, true
}
