// Package discover turns paths and globs into tests.
package discover

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"golit/lit/config"
	"golit/lit/internal/pytext"
	"golit/lit/result"
)

// A Test is one thing that gets a verdict.
type Test struct {
	Suite  *config.Suite
	Config *config.Config
	Path   string // within the suite, with forward slashes
	// Detail belongs to the format that found the test.
	Detail any
}

// Name returns the test's full name.
func (t *Test) Name() string { return t.Suite.Name + result.NameSeparator + t.Path }

// Source returns the test's file.
func (t *Test) Source() string { return filepath.Join(t.Suite.SourceRoot, t.Path) }

// ExecPath returns the test's place below the suite's execution root.
func (t *Test) ExecPath() string { return filepath.Join(t.Suite.ExecRoot, t.Path) }

// Result returns a result for the test.
func (t *Test) Result(code result.Code, output string) *result.Result {
	return &result.Result{Suite: t.Suite.Name, Path: t.Path, Source: t.Source(), Native: t.Suite.Native, Code: code, Output: output}
}

// A Finder finds tests. Set its exported fields before use.
type Finder struct {
	Configs *config.Loader
	Dir     string // the working directory
	// RunMarker makes a file a test where no suffixes are set; "" means "RUN:".
	RunMarker string
	// List returns the tests at a place whose format does not go by suffixes.
	// The place is a folder, whose subfolders are searched afterwards, or else a file.
	List func(ctx context.Context, place *Test, isFolder bool) ([]*Test, error)

	Scope result.Scope // what Find has searched

	suites       map[string]*config.Suite // by the folder of the top config; nil where there is none
	unconfigured map[string]*config.Suite
	locals       map[place]*config.Config
	searching    []string // the real paths of the folders being searched
}

type place struct {
	suite *config.Suite
	path  string
}

// ErrNoTests says that no input holds a test.
var ErrNoTests = errors.New("did not discover any tests for provided path(s)")

// Find returns the tests that the inputs name, each once.
func (f *Finder) Find(ctx context.Context, inputs []string) ([]*Test, error) {
	f.suites, f.unconfigured, f.locals = map[string]*config.Suite{}, map[string]*config.Suite{}, map[place]*config.Config{}
	f.Scope = result.Scope{Nested: map[string]string{}}
	var tests []*Test
	var missing error
	for _, input := range inputs {
		found, err := f.findInput(ctx, input)
		if errors.Is(err, errMissing) {
			missing = errors.Join(missing, fmt.Errorf("%s: no such file or directory", input))
		} else if err != nil {
			return nil, err
		}
		if len(found) == 0 {
			f.warn("input " + pytext.Repr(input) + " contained no tests")
		}
		tests = append(tests, found...)
	}
	if len(tests) == 0 {
		return nil, errors.Join(missing, ErrNoTests)
	}
	return withoutRepeats(tests), missing
}

var errMissing = errors.New("the input does not exist")

func (f *Finder) warn(text string) { f.Configs.Log(config.Message{Level: config.Warning, Text: text}) }

func withoutRepeats(tests []*Test) []*Test {
	seen := make(map[place]bool, len(tests))
	return slices.DeleteFunc(tests, func(t *Test) bool {
		repeated := seen[place{t.Suite, t.Path}]
		seen[place{t.Suite, t.Path}] = true
		return repeated
	})
}

func (f *Finder) absolute(name string) string {
	if filepath.IsAbs(name) {
		return filepath.Clean(name)
	}
	return filepath.Join(f.Dir, name)
}

// findInput takes an input as a glob only if nothing has its name.
func (f *Finder) findInput(ctx context.Context, input string) ([]*Test, error) {
	name := f.absolute(input)
	if _, err := os.Lstat(name); err == nil || !strings.ContainsAny(input, "*?[{") {
		return f.findPath(ctx, input, name, "")
	}
	base, pattern := doublestar.SplitPattern(filepath.ToSlash(input))
	base = f.absolute(base)
	matches, err := doublestar.Glob(os.DirFS(base), pattern, doublestar.WithNoFollow())
	if err != nil {
		return nil, fmt.Errorf("%s: %w", input, err)
	} else if len(matches) == 0 {
		return nil, errMissing
	}
	var tests []*Test
	for _, match := range matches {
		found, err := f.findPath(ctx, input, filepath.Join(base, match), base)
		if err != nil && !errors.Is(err, errMissing) {
			return nil, err
		}
		tests = append(tests, found...)
	}
	suite, inSuite, err := f.suiteOf(ctx, base, base)
	if err == nil {
		f.Scope.Searched = append(f.Scope.Searched, (&Test{Suite: suite, Path: path.Join(inSuite, pattern)}).Name())
	}
	return tests, err
}

// findPath returns the tests at or below a path. globBase is set if a glob matched it.
func (f *Finder) findPath(ctx context.Context, input, name, globBase string) ([]*Test, error) {
	suite, inSuite, err := f.suiteOf(ctx, name, globBase)
	if err != nil {
		return nil, err
	}
	f.Configs.Log(config.Message{Level: config.Debug, Text: resolvedMessage(input, suite, inSuite)})
	at := &Test{Suite: suite, Path: inSuite}
	info, err := os.Stat(at.Source())
	if err != nil {
		return nil, errMissing
	}
	if globBase == "" {
		f.Scope.Searched = append(f.Scope.Searched, at.Name())
	} else {
		if hidden, err := f.isHidden(ctx, at, globBase); hidden || err != nil {
			return nil, err
		}
	}
	if info.IsDir() {
		return f.search(ctx, suite, inSuite)
	}
	if at.Config, err = f.configOf(ctx, suite, path.Dir(inSuite), nil); err != nil {
		return nil, err
	}
	return f.testsInFile(ctx, at, globBase == "")
}

func resolvedMessage(input string, suite *config.Suite, inSuite string) string {
	var parts []string
	for part := range strings.SplitSeq(inSuite, "/") {
		if part != "." {
			parts = append(parts, pytext.Repr(part))
		}
	}
	tuple := strings.Join(parts, ", ")
	if len(parts) == 1 {
		tuple += ","
	}
	return fmt.Sprintf("resolved input %s to %s::(%s)", pytext.Repr(input), pytext.Repr(suite.Name), tuple)
}

// isHidden reports whether a search from a glob's base would have skipped a match.
func (f *Finder) isHidden(ctx context.Context, match *Test, globBase string) (bool, error) {
	base := config.RealPath(globBase)
	for at := *match; at.Path != "." && len(at.Source()) > len(base); at.Path = path.Dir(at.Path) {
		parent, err := f.configOf(ctx, at.Suite, path.Dir(at.Path), nil)
		if at.Config = parent; err != nil || at.IsExcluded() {
			return true, err
		}
	}
	return false, nil
}

// suiteOf finds the nearest suite above a path, and the path within it.
func (f *Finder) suiteOf(ctx context.Context, name, globBase string) (suite *config.Suite, inSuite string, err error) {
	root := name
	for {
		if suite, err = f.suiteAt(ctx, root, nil); suite != nil || err != nil {
			break
		}
		if parent := filepath.Dir(root); parent != root {
			root = parent
			continue
		}
		if root = f.defaultRoot(name, globBase); f.unconfigured[root] == nil {
			f.unconfigured[root], err = f.Configs.DefaultSuite(ctx, root)
		}
		suite = f.unconfigured[root]
		break
	}
	inSuite, _ = filepath.Rel(root, name)
	return suite, filepath.ToSlash(inSuite), err
}

// defaultRoot chooses the suite for a path that has no config. Below the
// working directory that is its top folder, so a test keeps its name however it is reached.
func (f *Finder) defaultRoot(name, globBase string) string {
	if relative, err := filepath.Rel(f.Dir, name); err == nil && filepath.IsLocal(relative) {
		top, _, _ := strings.Cut(relative, string(filepath.Separator))
		name = filepath.Join(f.Dir, top)
	} else if globBase != "" {
		return globBase
	}
	if isFolder(name) {
		return name
	}
	return filepath.Dir(name)
}

func isFolder(name string) bool {
	info, err := os.Stat(name)
	return err == nil && info.IsDir()
}

// A listing is a folder's entries, sorted. A nil one has not been read.
type listing []os.DirEntry

// has returns a test for the names in dir.
func (l listing) has(dir string) func(name string) bool {
	return func(name string) bool {
		if l == nil {
			_, err := os.Stat(filepath.Join(dir, name))
			return err == nil
		}
		_, found := slices.BinarySearchFunc(l, name, func(e os.DirEntry, name string) int { return strings.Compare(e.Name(), name) })
		return found
	}
}

func (f *Finder) suiteAt(ctx context.Context, dir string, entries listing) (suite *config.Suite, err error) {
	suite, known := f.suites[dir]
	if !known && (entries != nil || isFolder(dir)) {
		suite, err = f.Configs.SuiteAt(ctx, dir, entries.has(dir))
		f.suites[dir] = suite
	}
	return suite, err
}

// configOf loads the local configs on the way to a folder, and no others.
func (f *Finder) configOf(ctx context.Context, suite *config.Suite, inSuite string, entries listing) (c *config.Config, err error) {
	if c = f.locals[place{suite, inSuite}]; c != nil {
		return c, nil
	}
	if c = suite.Config; inSuite != "." {
		if c, err = f.configOf(ctx, suite, path.Dir(inSuite), nil); err != nil {
			return nil, err
		}
	}
	dir := filepath.Join(suite.SourceRoot, inSuite)
	c, err = f.Configs.Local(ctx, suite, c, dir, entries.has(dir))
	f.locals[place{suite, inSuite}] = c
	return c, err
}
