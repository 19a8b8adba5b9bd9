package report

import (
	"fmt"
	"io"
	"time"

	"golit/lit/result"
)

const artifactID = "artifact-content-in-request"

type resultDBTest struct {
	Artifacts   map[string]map[string][]byte `json:"artifacts"`
	Duration    string                       `json:"duration"`
	Expected    bool                         `json:"expected"`
	StartTime   string                       `json:"start_time"`
	Status      string                       `json:"status"`
	SummaryHTML string                       `json:"summary_html"`
	TestID      string                       `json:"testId"`
}

// ResultDB writes a run for LUCI's ResultDB.
func ResultDB(w io.Writer, run *result.Run) error {
	return writeList(w, resultsHead{Version: LitVersion(), Elapsed: run.Elapsed.Seconds()}, "tests", entries(run, false, newResultDBTest))
}

func newResultDBTest(r, parent *result.Result) resultDBTest {
	name, start, elapsed := nameOf(r, parent), r.Start, r.Elapsed
	if parent != nil {
		name, start = name+"microres", parent.Start
	}
	return resultDBTest{
		Artifacts:   map[string]map[string][]byte{artifactID: {"contents": append([]byte{}, r.Output...)}},
		Duration:    fmt.Sprintf("%.9fs", elapsed.Seconds()),
		Expected:    !r.Code.Failure,
		StartTime:   start.UTC().Format("2006-01-02T15:04:05.000000Z"),
		Status:      resultDBStatus(r.Code),
		SummaryHTML: `<p><text-artifact artifact-id="` + artifactID + `"></p>`,
		TestID:      name,
	}
}

func resultDBStatus(code result.Code) string {
	switch {
	case code == result.Unsupported:
		return "SKIP"
	case code == result.Unresolved, code == result.Timeout:
		return "ABORT"
	case code == result.XFail, code.Failure && code != result.XPass:
		return "FAIL"
	}
	return "PASS"
}

type traceEvent struct {
	Duration int64  `json:"dur"`
	Name     string `json:"name"`
	Phase    string `json:"ph"`
	Process  int    `json:"pid"`
	Thread   int    `json:"tid"`
	Start    int64  `json:"ts"`
}

// Trace writes a run for Chrome's trace viewer, with a row for each worker.
func Trace(w io.Writer, run *result.Run) error {
	var first time.Time
	for _, r := range run.Results {
		if !r.Start.IsZero() && (first.IsZero() || r.Start.Before(first)) {
			first = r.Start
		}
	}
	return writeList(w, struct{}{}, "traceEvents", func(yield func(any) bool) {
		for _, r := range run.Results {
			event := traceEvent{r.Elapsed.Microseconds(), r.Name(), "X", r.Worker + 1, 1, r.Start.Sub(first).Microseconds()}
			if r.Code.Ran() && r.Code != result.Unsupported && !yield(event) {
				return
			}
		}
	})
}
