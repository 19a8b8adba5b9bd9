package report

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"
	"strings"
	"time"

	"golit/internal/tool"
	"golit/lit/result"
)

// resultsFormat is the newest format of the "__golit__" part of a results file.
const resultsFormat = 1

// LitVersion returns the release of lit that golit follows.
func LitVersion() [3]int { return [3]int{22, 1, 0} }

// A resultsHead is a results file but for its tests. Fields are in lit's order.
type resultsHead struct {
	Version [3]int   `json:"__version__"`
	Golit   *runInfo `json:"__golit__,omitempty"`
	Elapsed float64  `json:"elapsed"`
}

// runInfo is what merging needs beyond lit's format.
type runInfo struct {
	Format       int               `json:"format"`
	Shard        result.Shard      `json:"shard,omitzero"`
	Scope        result.Scope      `json:"scope"`
	Stopped      string            `json:"stopped,omitempty"`
	FailuresOnly bool              `json:"failures_only,omitempty"`
	Codes        []result.Code     `json:"codes,omitempty"`   // the suites' own
	NotRun       map[string]string `json:"not_run,omitempty"` // name -> code
}

type jsonTest struct {
	Code            string                     `json:"code"`
	Elapsed         *float64                   `json:"elapsed"`
	FailedAttempts  []string                   `json:"failed_attempts,omitempty"`
	Failure         *result.Failure            `json:"failure,omitempty"`
	Metrics         map[string]json.RawMessage `json:"metrics,omitempty"`
	MissingFeatures []string                   `json:"missing_features,omitempty"`
	Name            string                     `json:"name"`
	Output          string                     `json:"output"`
	Reason          string                     `json:"reason,omitempty"`
	Source          string                     `json:"source,omitempty"`
}

// JSON writes a run in the format of lit's -o, with what ReadJSON needs besides.
func JSON(w io.Writer, run *result.Run) error {
	info := &runInfo{Format: resultsFormat, Shard: run.Shard, Scope: run.Scope, Stopped: run.Stopped,
		FailuresOnly: run.FailuresOnly, NotRun: map[string]string{}}
	for _, r := range run.Results {
		if !r.Code.Ran() {
			info.NotRun[r.Name()] = r.Code.Name
		} else if !slices.Contains(result.Codes(), r.Code) && !slices.Contains(info.Codes, r.Code) {
			info.Codes = append(info.Codes, r.Code)
		}
	}
	return writeList(w, resultsHead{LitVersion(), info, run.Elapsed.Seconds()}, "tests", entries(run, true, newJSONTest))
}

// entries yields an entry for each test that ran, and for each of its micro-tests.
func entries[T any](run *result.Run, microFirst bool, entry func(r, parent *result.Result) T) iter.Seq[any] {
	return func(yield func(any) bool) {
		for _, r := range run.Results {
			if !r.Code.Ran() {
				continue
			}
			if !microFirst && !yield(entry(r, nil)) {
				return
			}
			for _, micro := range r.Micro {
				if !yield(entry(micro, r)) {
					return
				}
			}
			if microFirst && !yield(entry(r, nil)) {
				return
			}
		}
	}
}

func nameOf(r, parent *result.Result) string {
	if parent != nil {
		return parent.Name() + ":" + r.Path
	}
	return r.Name()
}

func newJSONTest(r, parent *result.Result) jsonTest {
	t := jsonTest{Code: r.Code.Name, Name: nameOf(r, parent), Output: r.Output, FailedAttempts: r.FailedAttempts, MissingFeatures: r.MissingFeatures}
	if parent == nil || r.Elapsed != 0 {
		t.Elapsed = new(r.Elapsed.Seconds())
	}
	if r.Code.Failure {
		t.Failure, t.Reason, t.Source = r.Failure, r.Reason, r.Source
	}
	t.Metrics = make(map[string]json.RawMessage, len(r.Metrics))
	for _, m := range r.Metrics {
		t.Metrics[m.Name] = m.Value
	}
	return t
}

// writeList writes the object head with one more member, a list, an item at a time.
func writeList(w io.Writer, head any, key string, items iter.Seq[any]) error {
	var buffer bytes.Buffer
	encoder := json.NewEncoder(&buffer)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	if err := encoder.Encode(head); err != nil {
		return err
	}
	members := strings.TrimRight(strings.TrimSuffix(buffer.String(), "}\n"), "\n")
	if members != "{" {
		members += ","
	}
	fmt.Fprintf(w, "%s\n  %q: [", members, key)
	encoder.SetIndent("    ", "  ")
	separator, ending := "\n    ", "]\n}\n"
	for item := range items {
		buffer.Reset()
		buffer.WriteString(separator)
		if err := encoder.Encode(item); err != nil {
			return err
		}
		w.Write(buffer.Bytes()[:buffer.Len()-1])
		separator, ending = ",\n    ", "\n  ]\n}\n"
	}
	_, err := io.WriteString(w, ending)
	return err
}

// ReadJSON reads a file that JSON wrote. An error in it names its line.
func ReadJSON(path string) (*result.Run, error) {
	data, err := tool.ReadText(path)
	if err != nil {
		return nil, err
	}
	run, offset, err := parseJSON(data)
	if err != nil {
		line := 1 + bytes.Count(data[:min(max(offset, 0), len(data))], []byte("\n"))
		return nil, fmt.Errorf("%s:%d: %w", path, line, err)
	}
	return run, nil
}

func parseJSON(data []byte) (run *result.Run, offset int, err error) {
	var file struct {
		resultsHead
		Tests []jsonTest `json:"tests"`
	}
	err = json.Unmarshal(data, &file)
	info := file.Golit
	if info != nil && info.Format > resultsFormat {
		return nil, 0, fmt.Errorf("results format %d needs a newer golit; this one reads up to %d", info.Format, resultsFormat)
	}
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return nil, int(syntax.Offset) - 1, err
	}
	if mistyped, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return nil, int(mistyped.Offset) - 1, fmt.Errorf("unexpected %s", mistyped.Value)
	}
	if err != nil || info == nil || file.Tests == nil {
		return nil, 0, errors.New("not a results file that golit's -o wrote")
	}
	run = &result.Run{Elapsed: seconds(file.Elapsed), Shard: info.Shard, Scope: info.Scope, Stopped: info.Stopped, FailuresOnly: info.FailuresOnly}
	for name, code := range info.NotRun {
		file.Tests = append(file.Tests, jsonTest{Name: name, Code: code})
	}
	codes := append(result.Codes(), info.Codes...)
	for _, t := range file.Tests {
		r, err := t.result(codes)
		if err != nil {
			return nil, t.find(data), err
		}
		run.Results = withMicroTests(run.Results, r)
	}
	return run, 0, nil
}

// withMicroTests appends r, and moves into it the results before it that are its micro-tests.
func withMicroTests(results []*result.Result, r *result.Result) []*result.Result {
	first := len(results)
	for first > 0 && r.Code.Ran() && results[first-1].Suite == r.Suite && strings.HasPrefix(results[first-1].Path, r.Path+":") {
		first--
		results[first].Path = results[first].Path[len(r.Path)+1:]
	}
	r.Micro = append(r.Micro, results[first:]...)
	return append(results[:first], r)
}

// find returns the offset of what is wrong with a test, as nearly as a search can.
func (t *jsonTest) find(data []byte) int {
	if !strings.Contains(t.Name, result.NameSeparator) {
		return bytes.Index(data, []byte(`"`+t.Name+`"`))
	}
	return max(bytes.Index(data, []byte(`"`+t.Code+`"`)), 0)
}

func seconds(s float64) time.Duration { return time.Duration(s * float64(time.Second)) }

func (t *jsonTest) result(codes []result.Code) (*result.Result, error) {
	code := slices.IndexFunc(codes, func(c result.Code) bool { return c.Name == t.Code })
	suite, path, named := result.SplitName(t.Name)
	switch {
	case !named:
		return nil, fmt.Errorf("%q is not the name of a test", t.Name)
	case code < 0:
		return nil, fmt.Errorf("%s has the unknown verdict %q", t.Name, t.Code)
	}
	r := &result.Result{Suite: suite, Path: path, Code: codes[code], Output: t.Output, FailedAttempts: t.FailedAttempts,
		Failure: t.Failure, Reason: t.Reason, Source: t.Source, MissingFeatures: t.MissingFeatures}
	if t.Elapsed != nil {
		r.Elapsed = seconds(*t.Elapsed)
	}
	for name, value := range t.Metrics {
		r.Metrics = append(r.Metrics, result.Metric{Name: name, Text: string(value), Value: value})
	}
	return r, nil
}
