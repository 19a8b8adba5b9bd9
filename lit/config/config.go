// Package config describes a suite as plain data, and loads that from
// lit.toml, from a Python config, or from the built-in defaults.
package config

import (
	"path/filepath"
	"time"

	"golit/lit/script"
)

// A Suite is a tree of tests with one top config.
type Suite struct {
	Name       string
	SourceRoot string
	ExecRoot   string // tests run, and keep their files, below it
	Config     *Config
	// TimesFiles are where the last run's times may be. This run's go to the first.
	TimesFiles []string
	// Native says that the suite has a lit.toml or no config.
	Native bool
}

// A Config is the settings of one folder. It is not modified once loaded.
type Config struct {
	Format Format
	// Suffixes select the test files. In a native suite without any, each file with a RUN line is a test.
	Suffixes []string
	// Excludes are the names of files and folders to skip, and ExcludeGlobs patterns for their absolute paths.
	Excludes, ExcludeGlobs []string
	Standalone             bool // tests are named one by one, not searched for

	Features        script.Features
	Requires        []string // conditions that every test here has
	LimitToFeatures []string
	Unsupported     bool
	// UnsupportedTests gives the reason for each file that cannot run with the compiler core.
	UnsupportedTests map[string]string

	Substitutions  []script.Substitution
	RecursionLimit *int
	Env            []string
	Pipefail       bool

	Retries          *int
	Timeout          time.Duration // 0 means the run's
	ParallelismGroup string

	// Handle is how the loader finds this config again, to derive those below it.
	Handle any
}

// A Kind is a way to find and run tests.
type Kind string

// The kinds of Format.
const (
	ShTest         Kind = "sh"
	GoogleTest     Kind = "googletest"
	ExecutableTest Kind = "executable"
)

// A Format is a Kind with its options.
type Format struct {
	Kind Kind

	Bash     bool // ShTest runs its commands through bash
	Preamble []string

	Subfolders []string // where GoogleTest looks for programs, in each folder
	Endings    []string // how the programs' names end
	Prefix     string   // how they start
	RunUnder   []string
	Python     string // runs the programs that end in .py

	// A format class of the suite's own may replace either half of its Kind.
	CustomDiscovery, CustomExecution bool
}

// Shared is the settings that a config makes for the whole run.
type Shared struct {
	Timeout           time.Duration
	ParallelismGroups map[string]int
	PerTestCoverage   bool
}

// A Level is how serious a message is.
type Level int

// The levels, least serious first.
const (
	Debug Level = iota
	Note
	Warning
	Error
	Fatal
)

func (l Level) String() string { return [...]string{"debug", "note", "warning", "error", "fatal"}[l] }

// A Message is a remark from a config or from the runner.
type Message struct {
	Level    Level
	Location string // "file:line", or ""
	Text     string
}

// Error makes a Message usable as the error that ends a run.
func (m Message) Error() string {
	if m.Location == "" {
		return m.Text
	}
	return m.Location + ": " + m.Text
}

// RealPath resolves symbolic links, if path exists.
func RealPath(path string) string {
	if real, err := filepath.EvalSymlinks(path); err == nil {
		return real
	}
	return filepath.Clean(path)
}
