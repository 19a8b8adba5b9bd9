package discover

import (
	"bytes"
	"cmp"
	"context"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"golit/internal/tool"
	"golit/lit/config"
	"golit/lit/internal/pytext"
	"golit/lit/script"
)

// search returns the tests in a folder and below it.
func (f *Finder) search(ctx context.Context, suite *config.Suite, inSuite string) ([]*Test, error) {
	folder := &Test{Suite: suite, Path: inSuite}
	entries, err := os.ReadDir(folder.Source())
	if err != nil {
		return nil, err
	}
	return f.searchListed(ctx, folder, config.RealPath(folder.Source()), entries)
}

func (f *Finder) searchListed(ctx context.Context, folder *Test, real string, entries listing) (tests []*Test, err error) {
	if err := ctx.Err(); err != nil || slices.Contains(f.searching, real) {
		return nil, err
	}
	f.searching = append(f.searching, real)
	defer func() { f.searching = f.searching[:len(f.searching)-1] }()
	if folder.Config, err = f.configOf(ctx, folder.Suite, folder.Path, entries); err != nil {
		return nil, err
	}
	c := folder.Config
	if c.Standalone {
		if len(c.Suffixes)+len(c.Excludes) > 0 {
			f.warn("standalone_tests set in LIT config but suffixes or excludes are also set")
		}
		return nil, nil
	}
	if !goesBySuffix(c) {
		tests, err = f.List(ctx, folder, true)
	}
	for i := 0; i < len(entries) && err == nil; i++ {
		var found []*Test
		found, err = f.searchEntry(ctx, folder, real, entries[i])
		tests = append(tests, found...)
	}
	return tests, err
}

func goesBySuffix(c *config.Config) bool {
	return !c.Format.CustomDiscovery && c.Format.Kind != config.GoogleTest
}

func (f *Finder) searchEntry(ctx context.Context, folder *Test, real string, entry fs.DirEntry) ([]*Test, error) {
	at := &Test{Suite: folder.Suite, Config: folder.Config, Path: path.Join(folder.Path, entry.Name())}
	if at.IsExcluded() {
		return nil, nil
	}
	isLink := entry.Type()&fs.ModeSymlink != 0
	switch {
	case entry.IsDir():
		return f.searchSubfolder(ctx, at, filepath.Join(real, entry.Name()))
	case isLink && isFolder(at.Source()):
		return f.searchSubfolder(ctx, at, config.RealPath(at.Source()))
	case goesBySuffix(at.Config) && (isLink || entry.Type().IsRegular()):
		return f.testsInFile(ctx, at, false)
	}
	return nil, nil
}

// searchSubfolder searches a folder, which may be the top of another suite.
func (f *Finder) searchSubfolder(ctx context.Context, folder *Test, real string) ([]*Test, error) {
	entries, err := os.ReadDir(folder.Source())
	if err != nil {
		return nil, err
	}
	var inner *config.Suite
	if s := folder.Suite; !s.Native && s.ExecRoot != s.SourceRoot {
		inner, err = f.suiteAt(ctx, folder.ExecPath(), nil)
	}
	if inner == nil && err == nil {
		inner, err = f.suiteAt(ctx, folder.Source(), entries)
	}
	switch {
	case err != nil || inner == folder.Suite:
		return nil, err
	case inner == nil:
		return f.searchListed(ctx, folder, real, entries)
	}
	f.Scope.Nested[inner.Name] = folder.Name()
	outer := f.searching
	if inner.SourceRoot != real {
		f.searching = []string{real} // the inner suite's sources may be a folder that the outer one is searching
	}
	tests, err := f.search(ctx, inner, ".")
	if f.searching = outer; len(tests) == 0 && err == nil && !slices.Contains(outer, real) {
		f.warn("test suite " + pytext.Repr(inner.Name) + " contained no tests")
	}
	return tests, err
}

// IsExcluded reports whether a search skips the file or folder at the test's place.
func (t *Test) IsExcluded() bool {
	name := path.Base(t.Path)
	if name == "Output" || name == ".git" || name == ".svn" || name[0] == '.' && t.Suite.Native {
		return true
	}
	return slices.Contains(t.Config.Excludes, name) || slices.ContainsFunc(t.Config.ExcludeGlobs, func(glob string) bool {
		return doublestar.MatchUnvalidated(glob, filepath.ToSlash(t.Source()))
	})
}

// testsInFile returns the tests that a file is. named says that the user gave its path.
func (f *Finder) testsInFile(ctx context.Context, file *Test, named bool) ([]*Test, error) {
	c, name := file.Config, path.Base(file.Path)
	isTest := false
	switch {
	case c.Standalone:
		isTest = true
	case !goesBySuffix(c):
		return f.List(ctx, file, false)
	case name[0] == '.' || named && file.IsExcluded():
	case len(c.Suffixes) > 0 || !file.Suite.Native:
		isTest = slices.ContainsFunc(c.Suffixes, func(suffix string) bool { return strings.HasSuffix(name, suffix) })
	default:
		isTest = named || !f.isConfig(name) && hasRunLine(file.Source(), cmp.Or(f.RunMarker, script.Run))
	}
	if !isTest {
		return nil, nil
	}
	return []*Test{file}, nil
}

func (f *Finder) isConfig(name string) bool {
	return name == f.Configs.Prefix+".toml" || name == f.Configs.Prefix+".local.toml"
}

// hasRunLine reports whether a file may be a test. One that cannot be read
// counts, so that its error is seen. A binary file, which has a NUL near its
// start, counts only if its RUN line is there too.
func hasRunLine(name, marker string) bool {
	const start, largest = 8 << 10, 256 << 20
	if info, err := os.Stat(name); err != nil || !info.Mode().IsRegular() || info.Size() > largest {
		return false
	}
	data, err := tool.ReadText(name)
	if head := data[:min(len(data), start)]; bytes.IndexByte(head, 0) >= 0 {
		data = bytes.ReplaceAll(head, []byte{0}, nil) // so UTF-16 without a mark is found, and then reported
	}
	return err != nil || bytes.Contains(data, []byte(marker))
}
