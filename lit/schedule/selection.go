package schedule

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"io"
	"math/rand/v2"
	"slices"

	"golit/lit/discover"
	"golit/lit/internal/pyre"
	"golit/lit/result"
)

// An Order is the sequence in which tests start.
type Order string

// The orders. Smart starts the tests that failed last time, and then the slowest.
const (
	Smart   Order = "smart"
	Lexical Order = "lexical"
	Random  Order = "random"
)

// A Selection says which tests run, and in what order. The zero value is all of them, smartly.
type Selection struct {
	// Filter and FilterOut are Python regular expressions, sought in full names without regard to case.
	Filter, FilterOut string
	FailedOnly        bool // only the tests that failed last time
	Shard, Shards     int  // Shard counts from 1; no Shards means no sharding
	MaxTests          int
	Order             Order
}

// A Plan is the outcome of a Selection.
type Plan struct {
	Tests    []*discover.Test // in the order of running
	Excluded []*discover.Test
	Matched  int // how many tests passed the filters
	Shard    result.Shard
}

// CheckFilter returns the syntax error in a filter, if it has one.
func CheckFilter(filter string) error {
	_, err := pyre.Compile(filter)
	return err
}

// Plan chooses among tests. Shards are cut from the tests in the order of
// their names, so that machines with different recorded times agree on them.
func (s Selection) Plan(tests []*discover.Test, times *Times) (*Plan, error) {
	p := &Plan{Tests: slices.Clone(tests)}
	slices.SortStableFunc(p.Tests, func(a, b *discover.Test) int {
		return result.CompareNames(a.Suite.Name, a.Path, b.Suite.Name, b.Path)
	})
	if err := cmp.Or(p.filter(s.Filter, true), p.filter(s.FilterOut, false)); err != nil {
		return nil, err
	}
	if s.FailedOnly {
		p.keep(func(_ int, t *discover.Test) bool { return times.Of(t) < 0 })
	}
	if p.Matched = len(p.Tests); s.Shards > 0 {
		p.Shard = result.Shard{Index: s.Shard, Count: s.Shards, Job: fingerprint(p.Tests)}
		p.keep(func(i int, _ *discover.Test) bool { return i%s.Shards == s.Shard-1 })
	}
	s.order(p.Tests, times)
	if s.MaxTests > 0 {
		p.keep(func(i int, _ *discover.Test) bool { return i < s.MaxTests })
	}
	return p, nil
}

func (p *Plan) keep(wanted func(i int, t *discover.Test) bool) {
	kept := p.Tests[:0]
	for i, t := range p.Tests {
		if wanted(i, t) {
			kept = append(kept, t)
		} else {
			p.Excluded = append(p.Excluded, t)
		}
	}
	p.Tests = kept
}

func (p *Plan) filter(source string, want bool) (failure error) {
	if source == "" {
		return nil
	}
	pattern := pyre.Filter(source)
	p.keep(func(_ int, t *discover.Test) bool {
		if failure != nil {
			return false
		}
		found, err := pattern.Search(t.Name())
		failure = err
		return found == want
	})
	return failure
}

func fingerprint(tests []*discover.Test) string {
	hash := sha256.New()
	for _, t := range tests {
		io.WriteString(hash, t.Name()+"\x00")
	}
	return hex.EncodeToString(hash.Sum(nil)[:8])
}

func (s Selection) order(tests []*discover.Test, times *Times) {
	switch s.Order {
	case Lexical:
	case Random:
		rand.Shuffle(len(tests), func(i, j int) { tests[i], tests[j] = tests[j], tests[i] })
	default:
		times.sortSmartly(tests)
	}
}
