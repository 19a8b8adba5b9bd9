package report

import (
	"bytes"
	"encoding/json"
	"encoding/xml"
	"io"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	"golit/lit/result"
)

var hostileText = rapid.Custom(func(t *rapid.T) string {
	pieces := []string{"a", "]]", ">", "<", "&", `"`, "\x00", "\x07", "\x1b[31m", "\xff", "\uffff", "\n", "\r", "%0A", "::error::", "é"}
	return strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 1, 8).Draw(t, "pieces"), "")
})

func drawRun(t *rapid.T) *result.Run {
	run := &result.Run{}
	for i := range rapid.IntRange(0, 4).Draw(t, "tests") {
		text := hostileText.Draw(t, "text")
		run.Results = append(run.Results, &result.Result{
			Suite: "s", Path: string(rune('0'+i)) + text, Source: text, Code: rapid.SampledFrom(result.Codes()).Draw(t, "code"),
			Output: text, FailedAttempts: []string{text}, MissingFeatures: []string{text},
			Failure: &result.Failure{Line: 1, Check: &result.Check{File: text, Message: text, Expected: text, Actual: "a", ActualLine: 1}},
		})
	}
	return run
}

func TestReportsAreWellFormed(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		run := drawRun(t)
		for _, write := range []func(io.Writer, *result.Run) error{JSON, ResultDB, Trace} {
			var file bytes.Buffer
			if err := write(&file, run); err != nil || !json.Valid(file.Bytes()) {
				t.Fatalf("%v in %s", err, &file)
			}
		}
		var file bytes.Buffer
		var parsed struct {
			Cases []struct{} `xml:"testsuite>testcase"`
		}
		JUnit(&file, run)
		if err := xml.Unmarshal(file.Bytes(), &parsed); err != nil || len(parsed.Cases) != len(run.Results) {
			t.Fatalf("%v in %s", err, &file)
		}
	})
}

func TestTextStaysTextOnGitHub(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		run, github := drawRun(t), &GitHub{}
		var problems []Problem
		for _, r := range run.Results {
			problems = append(problems, Problem{Result: r})
		}
		var log strings.Builder
		if github.Annotate(&log, problems); strings.Count(log.String(), "\n") != len(problems) || strings.Contains(log.String(), "\r") {
			t.Fatalf("not a line for each problem: %q", log.String())
		}
		const tagsEach = 8
		if summary := github.Summary(run, problems); strings.Count(summary, "<") != tagsEach*len(problems) {
			t.Fatalf("stray markup: %q", summary)
		}
	})
}

func sampleRun() *result.Run {
	own := result.Code{Name: "SLOW", Label: "Too Slow", Failure: true}
	return &result.Run{
		Elapsed: time.Second, Stopped: "why", Shard: result.Shard{Index: 1, Count: 2, Job: "j"},
		Scope: result.Scope{Searched: []string{"s :: ."}, Filter: "f"},
		Results: []*result.Result{
			{Suite: "a :: b", Path: "c", Code: own, Output: "log", Source: "/c", Failure: &result.Failure{Line: 3}},
			{Suite: "s", Path: "d", Code: result.FlakyPass, FailedAttempts: []string{"first"}, Elapsed: time.Second,
				Metrics: []result.Metric{{Name: "m", Text: "1", Value: []byte("1")}},
				Micro:   []*result.Result{{Suite: "s", Path: "part", Code: result.Pass}}},
			{Suite: "s", Path: "e", Code: result.Excluded},
		},
	}
}

func TestResultsReadBack(t *testing.T) {
	var file bytes.Buffer
	JSON(&file, sampleRun())
	got, _, err := parseJSON(file.Bytes())
	if diff := cmp.Diff(sampleRun(), got, cmpopts.EquateEmpty()); err != nil || diff != "" {
		t.Errorf("%v (-written +read):\n%s", err, diff)
	}
}

func FuzzResults(f *testing.F) {
	var file bytes.Buffer
	JSON(&file, sampleRun())
	f.Add(file.Bytes())
	f.Fuzz(func(t *testing.T, data []byte) {
		run, _, err := parseJSON(data)
		if err != nil {
			return
		}
		terminal := &Terminal{Out: io.Discard, Histogram: true}
		terminal.Summary(run)
		for _, r := range run.Results {
			terminal.explain(r)
		}
		if err := JSON(io.Discard, run); err != nil {
			t.Errorf("it was read, but cannot be written: %v", err)
		}
	})
}

func TestBarShowsTimeLeftAndFailures(t *testing.T) {
	bar := &Bar{Estimate: NewEstimate(map[string]time.Duration{"s :: a": 3 * time.Second, "s :: b": time.Second}), Columns: 60}
	var screen strings.Builder
	bar.Draw(&screen, nil)
	bar.Clear(&screen)
	bar.Draw(&screen, &result.Result{Suite: "s", Path: "a", Code: result.Fail})
	last := screen.String()[strings.LastIndex(screen.String(), "\r"):]
	if !strings.HasPrefix(last, "\r 75% [===") || !strings.HasSuffix(last, " left, 1 failed\x1b[K") {
		t.Errorf("the bar is %q", last)
	}
}
