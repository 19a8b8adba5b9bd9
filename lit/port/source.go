// Package port copies tests from an llvm-project checkout into a suite that
// runs with the compiler core, and records those that need a real clang.
package port

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"golit/internal/text"
	"golit/lit/script"
)

// A file is one file to copy.
type file struct {
	source string // absolute
	path   string // within the destination, with forward slashes
	tree   *tree
	data   []byte
	mode   fs.FileMode
	isTest bool
}

// A selection is the files that some sources need.
type selection struct {
	files map[string]*file // by path
	notes []string
	trees map[string]*tree

	destination      string
	include, mention *regexp.Regexp
}

// selectFiles finds the tests in the sources, and all that they need.
func selectFiles(sources []string, destination string) (*selection, error) {
	s := &selection{
		files: map[string]*file{}, trees: map[string]*tree{}, destination: destination,
		include: regexp.MustCompile(`#\s*(?:include|include_next|import|embed)\s*["<]([^">\n]+)`),
		mention: regexp.MustCompile(`(?:%[/:]?[Sp]|%\{[^}\s]*\b[Sp](?::[a-z_]+)?\})["']?[/\\]([^\s"'|;&<>(),:=]+)|\b(Inputs/[^\s"'|;&<>(),:=]+)`),
	}
	for _, source := range sources {
		if err := s.addSource(source); err != nil {
			return nil, err
		}
	}
	slices.Sort(s.notes)
	s.notes = slices.Compact(s.notes)
	return s, nil
}

func (s *selection) addSource(source string) error {
	info, err := os.Stat(source)
	if err != nil {
		return err
	}
	folder := source
	if !info.IsDir() {
		folder = filepath.Dir(source)
	}
	t, found := s.treeOf(folder), false
	err = s.walk(source, func(name string, entry fs.DirEntry) error {
		switch base := entry.Name(); {
		case name != source && entry.IsDir() && (base == "Inputs" || base == "Output" || base[0] == '.'):
			return fs.SkipDir
		case base == "lit.local.cfg":
			s.notes = append(s.notes, name+" is not ported: say the same in a lit.local.toml")
		case !entry.IsDir() && !isConfig(base) && (name == source || base[0] != '.'):
			f, err := read(t, name)
			if err != nil || f == nil || !f.isTest {
				return err
			}
			found = true
			return s.add(f, filepath.Dir(name))
		}
		return nil
	})
	if err == nil && !found && info.IsDir() {
		return fmt.Errorf("%s holds no test: no file outside Inputs has a RUN line", source)
	} else if err == nil && !found {
		return fmt.Errorf("%s is not a test: it has no RUN line, or lies in Inputs", source)
	}
	return err
}

// isConfig reports whether a file would turn its folder into a suite of its own.
func isConfig(base string) bool {
	return strings.HasPrefix(base, "lit.") && (strings.Contains(base, ".cfg") || strings.HasSuffix(base, ".toml"))
}

// walk visits a file, or all below a folder except the destination. It follows a link only at the top.
func (s *selection) walk(top string, visit func(name string, entry fs.DirEntry) error) error {
	if info, err := os.Stat(top); err != nil || !info.IsDir() {
		return visit(top, fs.FileInfoToDirEntry(info))
	}
	return fs.WalkDir(os.DirFS(top), ".", func(name string, entry fs.DirEntry, err error) error {
		if name = filepath.Join(top, name); err != nil {
			return err
		} else if name == s.destination && entry.IsDir() {
			return fs.SkipDir
		}
		return visit(name, entry)
	})
}

// read returns nil for what is not a regular file.
func read(t *tree, source string) (*file, error) {
	info, err := os.Stat(source)
	if err != nil || !info.Mode().IsRegular() {
		return nil, nil
	}
	data, err := os.ReadFile(source)
	if err != nil {
		return nil, err
	}
	path, _ := filepath.Rel(t.root, source)
	f := &file{source: source, path: filepath.ToSlash(path), tree: t, data: data, mode: info.Mode()&0o111 | 0o666}
	if decoded, err := text.Decode(data); err == nil && !slices.Contains(strings.Split(f.path, "/"), "Inputs") {
		parsed, err := script.Parse(decoded)
		f.isTest = err != nil && bytes.Contains(decoded, []byte(script.Run)) || err == nil && parsed.HasCommands()
	}
	return f, nil
}

// add selects a file, and what it names. testFolder is that of the test that needs it.
func (s *selection) add(f *file, testFolder string) error {
	if other := s.files[f.path]; other != nil {
		if !bytes.Equal(other.data, f.data) {
			return fmt.Errorf("%s and %s would both become %s", other.source, f.source, f.path)
		}
		return nil
	}
	s.files[f.path] = f
	if f.isTest {
		testFolder = filepath.Dir(f.source)
	}
	for _, name := range s.namedBy(f, testFolder) {
		if err := s.addNeeded(f, name, testFolder); err != nil {
			return err
		}
	}
	return nil
}

// namedBy returns the files and folders that a file includes, or names in a RUN line.
func (s *selection) namedBy(f *file, testFolder string) (names []string) {
	decoded, _ := text.Decode(f.data)
	for line := range bytes.Lines(decoded) {
		if bytes.ContainsRune(line, '#') {
			for _, m := range s.include.FindAllSubmatch(line, -1) {
				names = append(names, filepath.Join(filepath.Dir(f.source), string(m[1])), filepath.Join(testFolder, string(m[1])))
			}
		}
		if f.isTest && (bytes.Contains(line, []byte("Inputs/")) || bytes.Contains(line, []byte(script.Run)) || bytes.Contains(line, []byte(script.Define))) {
			for _, m := range s.mention.FindAllSubmatch(line, -1) {
				names = append(names, expand(testFolder, string(m[1])+string(m[2]))...)
			}
		}
	}
	return names
}

// expand returns what a path in a RUN line can mean. A substitution in it may be anything.
func expand(folder, written string) []string {
	if before, _, found := strings.Cut(written, "%"); found {
		written = before + "*"
	}
	matches, _ := fs.Glob(os.DirFS(filepath.Join(folder, filepath.Dir(written))), filepath.Base(written))
	for i, match := range matches {
		matches[i] = filepath.Join(folder, filepath.Dir(written), match)
	}
	return matches
}

func (s *selection) addNeeded(user *file, name, testFolder string) error {
	if _, err := os.Stat(name); err != nil {
		return nil // a system header, or a file that the test expects to be missing
	}
	if path, _ := filepath.Rel(user.tree.root, name); !filepath.IsLocal(path) || path == "." {
		s.notes = append(s.notes, fmt.Sprintf("%s needs %s, which lies outside %s and is not copied", user.path, name, user.tree.root))
		return nil
	}
	return s.walk(name, func(name string, entry fs.DirEntry) error {
		f, err := read(user.tree, name)
		if f == nil || isConfig(entry.Name()) && !strings.Contains(f.path, "Inputs/") {
			return err
		}
		return s.add(f, testFolder)
	})
}
