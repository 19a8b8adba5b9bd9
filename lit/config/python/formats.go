package python

import (
	"cmp"
	"context"
	"encoding/json"
	"time"

	"golit/lit/discover"
	"golit/lit/result"
	"golit/lit/script"
)

// A testHandle is the Detail of a test that a Python format has made.
type testHandle int

// testData is a Python test as the child describes it.
type testData struct {
	Handle testHandle
	Path   string
	Config *configData // nil if it is that of the request
}

type resultData struct {
	Code             result.Code
	Name, Output     string
	Elapsed          float64
	Metrics          []result.Metric
	Micro            []resultData
	XFails, Requires []string
}

func describe(t *discover.Test) object {
	own, _ := t.Detail.(testHandle)
	return object{
		"suite":  []string{t.Suite.Name, t.Suite.SourceRoot, t.Suite.ExecRoot},
		"root":   t.Suite.Config.Handle.(handle).id,
		"config": t.Config.Handle.(handle).id, "path": t.Path, "test": own,
	}
}

func (in *Interpreter) testFrom(data testData, like *discover.Test) *discover.Test {
	t := &discover.Test{Suite: like.Suite, Config: like.Config, Path: data.Path, Detail: cmp.Or[any](like.Detail, data.Handle)}
	if data.Config != nil {
		t.Config = in.convert(data.Config, like.Suite)
	}
	return t
}

// List asks a format class for the tests in a folder or a file.
func (in *Interpreter) List(ctx context.Context, place *discover.Test, isFolder bool) (tests []*discover.Test, err error) {
	request := describe(place)
	request["folder"] = isFolder
	var found []testData
	err = in.call(ctx, "list", request, &found, nil)
	for _, data := range found {
		tests = append(tests, in.testFrom(data, place))
	}
	return tests, err
}

// Execute has a format class run a test.
func (in *Interpreter) Execute(ctx context.Context, t *discover.Test, inherited func(*discover.Test) *result.Result) (*result.Result, []string, error) {
	request := describe(t)
	request["timeout"] = max(0, cmp.Or(in.Options.Timeout, in.Loader.Shared.Timeout).Seconds())
	outcome := t.Result(result.Unresolved, "")
	var data resultData
	err := in.call(ctx, "execute", request, &data, func(raw json.RawMessage) (any, error) {
		asked, err := decode[testData](raw)
		if err != nil {
			return nil, err
		}
		standard := inherited(in.testFrom(asked, t))
		outcome.Reason, outcome.Failure, outcome.Cases = standard.Reason, standard.Failure, standard.Cases
		outcome.FailedAttempts, outcome.MaxAttempts, outcome.MissingFeatures = standard.FailedAttempts, standard.MaxAttempts, standard.MissingFeatures
		return object{"code": standard.Code.Name, "output": standard.Output}, nil
	})
	data.fill(outcome)
	for _, condition := range data.Requires {
		if holds, _ := script.Evaluate(condition, t.Config.Features); !holds {
			outcome.MissingFeatures = append(outcome.MissingFeatures, condition)
		}
	}
	return outcome, data.XFails, err
}

func (d *resultData) fill(r *result.Result) {
	r.Code, r.Output, r.Metrics, r.Elapsed = d.Code, d.Output, d.Metrics, time.Duration(d.Elapsed*float64(time.Second))
	for _, micro := range d.Micro {
		r.Micro = append(r.Micro, &result.Result{Path: micro.Name})
		micro.fill(r.Micro[len(r.Micro)-1])
	}
}
