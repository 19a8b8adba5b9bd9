package config

import (
	"bytes"
	"errors"
	"fmt"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"golit/internal/tool"
)

// Version is the newest format of lit.toml. A file without a version is of format 1.
const Version = 1

// A File is the contents of a lit.toml or a lit.local.toml.
// docs/configuration.md describes each key.
type File struct {
	Version int `toml:"version"`

	Name       string `toml:"name"`
	SourceRoot string `toml:"source_root"`
	ExecRoot   string `toml:"exec_root"`

	Format   string    `toml:"format"`
	Shell    string    `toml:"shell"`
	Suffixes *[]string `toml:"suffixes"`
	Excludes []string  `toml:"excludes"`
	Preamble *[]string `toml:"preamble"`
	RunUnder *[]string `toml:"run_under"`
	Pipefail *bool     `toml:"pipefail"`

	Features        []string          `toml:"features"`
	ProgramFeatures []string          `toml:"program_features"`
	Requires        []string          `toml:"requires"`
	Unsupported     *bool             `toml:"unsupported"`
	CoreUnsupported map[string]string `toml:"core_unsupported"`

	Substitutions      map[string]string `toml:"substitutions"`
	RegexSubstitutions []struct {
		Pattern     string `toml:"pattern"`
		Replacement string `toml:"replacement"`
	} `toml:"regex_substitutions"`
	RecursionLimit *uint16           `toml:"recursive_expansion_limit"`
	Params         map[string]string `toml:"params"`

	Environment     map[string]string `toml:"environment"`
	PassEnvironment []string          `toml:"pass_environment"`
	Path            []string          `toml:"path"`

	Retries           *uint16           `toml:"retries"`
	Timeout           *uint32           `toml:"timeout"`
	ParallelismGroup  *string           `toml:"parallelism_group"`
	ParallelismGroups map[string]uint16 `toml:"parallelism_groups"`
}

// ReadFile reads a lit.toml or a lit.local.toml. Unknown keys are errors.
func ReadFile(path string) (*File, error) {
	data, err := tool.ReadText(path)
	if err != nil {
		return nil, err
	}
	return parseFile(path, data)
}

func parseFile(path string, data []byte) (*File, error) {
	f := &File{}
	err := toml.NewDecoder(bytes.NewReader(data)).DisallowUnknownFields().Decode(f)
	if f.Version > Version {
		return nil, Message{Fatal, path, fmt.Sprintf("format version %d needs a newer golit; this one reads up to %d", f.Version, Version)}
	}
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		first := &unknown.Errors[0]
		return nil, located(path, first, "unknown key '"+strings.Join(first.Key(), ".")+"'")
	}
	if malformed, ok := errors.AsType[*toml.DecodeError](err); ok {
		return nil, located(path, malformed, describe(malformed))
	}
	if err != nil {
		return nil, Message{Fatal, path, err.Error()}
	}
	return f, nil
}

// describe keeps Go's names for types out of a message.
func describe(err *toml.DecodeError) string {
	problem := strings.TrimPrefix(err.Error(), "toml: ")
	if found, ok := strings.CutPrefix(problem, "cannot decode TOML "); ok {
		kind, _, _ := strings.Cut(found, " into ")
		return "this key cannot take a value of type " + kind
	}
	return problem
}

func located(path string, err *toml.DecodeError, text string) error {
	line, column := err.Position()
	return Message{Fatal, fmt.Sprintf("%s:%d:%d", path, line, column), text}
}
