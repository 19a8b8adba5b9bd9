package schedule

import (
	"cmp"
	"io"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"golit/internal/atomicfile"
	"golit/lit/config"
	"golit/lit/discover"
	"golit/lit/result"
)

// Times is how long tests took when they last ran, kept in lit's format: a
// line of seconds and path for each test, with the seconds negated if it failed.
// It is only a hint, so what cannot be read is ignored. The zero value is ready to use.
type Times struct {
	suites map[*config.Suite]*suiteTimes
}

type suiteTimes struct {
	paths   []string // in the order of the file
	seconds map[string]float64
	changed bool // by enough to matter to the order of a run
}

// negligible is a difference in seconds that is not worth rewriting the cache for.
const negligible = 0.01

func (s *suiteTimes) set(path string, seconds float64) {
	if _, known := s.seconds[path]; !known {
		s.paths = append(s.paths, path)
	}
	s.seconds[path] = seconds
}

func readTimes(suite *config.Suite) *suiteTimes {
	times := &suiteTimes{seconds: map[string]float64{}}
	for _, file := range suite.TimesFiles {
		data, err := os.ReadFile(file)
		for line := range strings.Lines(string(data)) {
			number, path, _ := strings.Cut(strings.TrimRight(line, "\r\n"), " ")
			if seconds, err := strconv.ParseFloat(number, 64); err == nil && path != "" && math.Abs(seconds) < 1e9 {
				times.set(path, seconds)
			}
		}
		if err == nil {
			break
		}
	}
	return times
}

// Of returns the seconds that a test last took: negative if it failed, and 0 if unknown.
func (t *Times) Of(test *discover.Test) float64 {
	if t.suites == nil {
		t.suites = map[*config.Suite]*suiteTimes{}
	}
	if t.suites[test.Suite] == nil {
		t.suites[test.Suite] = readTimes(test.Suite)
	}
	return t.suites[test.Suite].seconds[test.Path]
}

func (t *Times) sortSmartly(tests []*discover.Test) {
	type ranked struct {
		urgency float64
		place   int
		test    *discover.Test
	}
	ranking := make([]ranked, len(tests))
	for i, test := range tests {
		seconds := t.Of(test)
		if seconds < 0 {
			seconds = 1e9 - seconds
		}
		ranking[i] = ranked{seconds, i, test}
	}
	slices.SortFunc(ranking, func(a, b ranked) int { return cmp.Or(cmp.Compare(b.urgency, a.urgency), a.place-b.place) })
	for i := range ranking {
		tests[i] = ranking[i].test
	}
}

// RecordTimes adds the times of a run to its suites' files. It reads them
// afresh, to keep what another run has recorded meanwhile.
func RecordTimes(tests []*discover.Test, results []*result.Result) (failure error) {
	var latest Times
	for i, test := range tests {
		if outcome := results[i]; outcome.Code.Ran() && len(test.Suite.TimesFiles) > 0 {
			before := latest.Of(test)
			seconds := max(outcome.Elapsed.Seconds(), 1e-6)
			if outcome.Code.Failure {
				seconds = -seconds
			}
			times := latest.suites[test.Suite]
			times.set(test.Path, seconds)
			times.changed = times.changed || before*seconds <= 0 || math.Abs(seconds-before) > negligible
		}
	}
	for suite, times := range latest.suites {
		if suite.Native && !times.changed {
			continue
		}
		if _, err := os.Stat(suite.TimesFiles[0]); err != nil && suite.Native {
			pruneCache(filepath.Dir(suite.TimesFiles[0]))
		}
		os.MkdirAll(filepath.Dir(suite.TimesFiles[0]), 0o777)
		if err := atomicfile.Write(suite.TimesFiles[0], times.write); !suite.Native {
			failure = cmp.Or(failure, err)
		}
	}
	return failure
}

// pruneCache removes the times of suites that have not changed for a month.
func pruneCache(dir string) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > 30*24*time.Hour {
			os.Remove(filepath.Join(dir, entry.Name()))
		}
	}
}

func (s *suiteTimes) write(w io.Writer) error {
	var line []byte
	for _, path := range s.paths {
		line = strconv.AppendFloat(line[:0], s.seconds[path], 'e', 6, 64)
		if _, err := w.Write(append(append(append(line, ' '), path...), '\n')); err != nil {
			return err
		}
	}
	return nil
}
