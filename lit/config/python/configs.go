package python

import (
	"context"
	"encoding/json"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"golit/lit/config"
	"golit/lit/script"
)

// configData is a Python config as the child describes it.
type configData struct {
	Handle                int
	Name                  string
	SourceRoot, ExecRoot  string
	Format                config.Format
	Suffixes, Excludes    []string
	Standalone            bool
	Features, Requires    []string
	LimitToFeatures       []string
	Unsupported, Pipefail bool
	RecursionLimit        *int
	Retries               *int
	ParallelismGroup      string
	Environment           map[string]string
	SubstitutionsID       int // equal lists have one ID, and only the first is sent
	Substitutions         []substitutionData
	Timeout               float64 // this and the rest are the run's
	ParallelismGroups     map[string]int
	PerTestCoverage       bool
}

type substitutionData struct {
	Pattern  string
	Value    *string
	Captures bool
}

// A handle is a config.Config's way back to its Python object.
type handle struct {
	id    int
	suite *config.Suite
}

func (in *Interpreter) settings() object {
	l, o := in.Loader, in.Options
	environment := map[string]string{}
	for _, entry := range l.WithTools(l.BaseEnvironment(), in.BuiltinTools) {
		name, value, _ := strings.Cut(entry, "=")
		environment[name] = value
	}
	tools := map[string]string{}
	for name := range l.Tools.Tools {
		tools[name] = filepath.Join(l.Tools.Dir(), name)
	}
	return object{
		"params": l.Params, "path": l.Path, "prefix": l.Prefix, "environment": environment, "features": l.Features,
		"tools": tools, "builtin_tools": in.BuiltinTools, "debug": in.Debug, "update_tests": in.UpdateTests, "no_execute": o.NoExecute,
		"valgrind": o.Valgrind, "per_test_coverage": o.PerTestCoverage, "gtest_sharding": !o.NoGTestSharding,
	}
}

// LoadSuite evaluates a suite's top config.
func (in *Interpreter) LoadSuite(ctx context.Context, file string) (*config.Suite, error) {
	if in.stop == nil {
		if err := in.start(ctx, file); err != nil {
			return nil, err
		}
	}
	var data configData
	if err := in.call(ctx, "load", object{"file": file}, &data, nil); err != nil {
		return nil, err
	}
	s := &config.Suite{Name: data.Name, SourceRoot: data.SourceRoot, ExecRoot: data.ExecRoot}
	for _, root := range slices.Compact([]string{s.ExecRoot, s.SourceRoot}) {
		s.TimesFiles = append(s.TimesFiles, filepath.Join(root, ".lit_test_times.txt"))
	}
	s.Config = in.adopt(&data, s)
	return s, nil
}

// LoadLocal evaluates a local config on a copy of its parent.
func (in *Interpreter) LoadLocal(ctx context.Context, file string, parent *config.Config) (*config.Config, error) {
	above := parent.Handle.(handle)
	var data configData
	if err := in.call(ctx, "load", object{"file": file, "parent": above.id}, &data, nil); err != nil {
		return nil, err
	}
	return in.adopt(&data, above.suite), nil
}

// adopt is convert for a config that has just been loaded, and so may have changed the run's settings.
func (in *Interpreter) adopt(data *configData, suite *config.Suite) *config.Config {
	shared := &in.Loader.Shared
	shared.Timeout, shared.PerTestCoverage = time.Duration(data.Timeout*float64(time.Second)), data.PerTestCoverage
	maps.Copy(shared.ParallelismGroups, data.ParallelismGroups)
	return in.convert(data, suite)
}

func (in *Interpreter) convert(d *configData, suite *config.Suite) *config.Config {
	var env []string
	for name, value := range d.Environment {
		if !config.IsRunVariable(name) {
			env = append(env, name+"="+value)
		}
	}
	return &config.Config{
		Format: d.Format, Suffixes: d.Suffixes, Excludes: d.Excludes, Standalone: d.Standalone,
		Features: featureSet(d.Features), Requires: d.Requires, LimitToFeatures: d.LimitToFeatures, Unsupported: d.Unsupported,
		Substitutions: in.substitutionsOf(d, suite), RecursionLimit: d.RecursionLimit,
		Env:      in.Loader.WithTools(append(env, in.Loader.TempEnvironment()...), in.BuiltinTools),
		Pipefail: d.Pipefail, Retries: d.Retries, ParallelismGroup: d.ParallelismGroup, Handle: handle{d.Handle, suite},
	}
}

func featureSet(names []string) script.Features {
	features := make(script.Features, len(names))
	for _, name := range names {
		features[name] = true
	}
	return features
}

// substitutionsOf marks the folders that it knows in each value, so that one with a space stays one word.
func (in *Interpreter) substitutionsOf(d *configData, suite *config.Suite) []script.Substitution {
	in.mu.Lock()
	defer in.mu.Unlock()
	if d.Substitutions == nil {
		return in.substitutions[d.SubstitutionsID]
	}
	list := make([]script.Substitution, len(d.Substitutions))
	for i, s := range d.Substitutions {
		list[i] = script.Regex(s.Pattern, "")
		if s.Value == nil {
			list[i].Unavailable = "the config gives the substitution " + s.Pattern + " the value None"
			continue
		}
		list[i].Value, list[i].Captures = *s.Value, s.Captures
		for _, dir := range []string{suite.ExecRoot, suite.SourceRoot, in.Loader.Tools.Dir()} {
			list[i].Value = strings.ReplaceAll(list[i].Value, dir, script.Verbatim(dir))
		}
	}
	in.substitutions[d.SubstitutionsID] = list
	return list
}

func decode[T any](raw json.RawMessage) (value T, err error) {
	err = json.Unmarshal(raw, &value)
	return value, err
}
