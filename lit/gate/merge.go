package gate

import (
	"errors"
	"fmt"
	"slices"

	"golit/lit/report"
	"golit/lit/result"
)

// Merge joins the results files of all the shards of one job.
func Merge(files []string) (*result.Run, error) {
	m := merger{places: map[string]int{}, sources: map[int]string{}}
	for _, file := range files {
		run, err := report.ReadJSON(file)
		if err != nil {
			return nil, err
		}
		if err := m.add(file, run); err != nil {
			return nil, fmt.Errorf("%s: %w", file, err)
		}
	}
	for index := 1; index <= m.job.Count; index++ {
		if m.sources[index] == "" {
			return nil, fmt.Errorf("shard %d of %d is missing", index, m.job.Count)
		}
	}
	m.dropShardPlaceholders()
	return &m.merged, nil
}

type merger struct {
	merged  result.Run
	job     result.Shard
	first   string
	sources map[int]string // the file of each shard
	places  map[string]int // where each test is in merged
}

func (m *merger) add(file string, run *result.Run) error {
	if m.first == "" {
		m.first, m.job, m.merged.Scope = file, run.Shard, run.Scope
	}
	switch shard := run.Shard; {
	case run.FailuresOnly:
		return errors.New("it was written with --report-failures-only, so it lacks the other verdicts")
	case shard.Count != m.job.Count || shard.Job != m.job.Job || shard.Index < min(1, shard.Count) || shard.Index > shard.Count:
		return fmt.Errorf("it is not a shard of the same job as %s", m.first)
	case m.sources[shard.Index] != "" && shard.Count == 0:
		return errors.New("it is a whole run and not a shard; use --num-shards and --run-shard")
	case m.sources[shard.Index] != "":
		return fmt.Errorf("shard %d of %d is repeated: %s is it too", shard.Index, shard.Count, m.sources[shard.Index])
	}
	m.sources[run.Shard.Index] = file
	m.merged.Elapsed = max(m.merged.Elapsed, run.Elapsed)
	if run.Stopped != "" {
		m.merged.Stopped = file + ": " + run.Stopped
	}
	for _, r := range run.Results {
		m.addResult(r)
	}
	return nil
}

// addResult lets a test's own shard replace the EXCLUDED that the others give it.
func (m *merger) addResult(r *result.Result) {
	switch at, known := m.places[r.Name()]; {
	case known && m.merged.Results[at].Code == result.Excluded:
		m.merged.Results[at] = r
	case !known || r.Code != result.Excluded:
		m.places[r.Name()] = len(m.merged.Results)
		m.merged.Results = append(m.merged.Results, r)
	}
}

// dropShardPlaceholders removes the EXCLUDED of a GoogleTest shard whose tests another file has.
func (m *merger) dropShardPlaceholders() {
	ran := map[string]bool{}
	for name, at := range m.places {
		if m.merged.Results[at].Code.Ran() {
			anyAncestor(name, func(place string) bool { ran[place] = true; return false })
		}
	}
	m.merged.Results = slices.DeleteFunc(m.merged.Results, func(r *result.Result) bool {
		program, isShard := shardedProgram(r)
		return isShard && r.Code == result.Excluded && ran[program]
	})
}
