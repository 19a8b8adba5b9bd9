package update

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff"

	"golit/internal/atomicfile"
	"golit/internal/splitfile"
	"golit/internal/text"
	"golit/lit/config"
	"golit/lit/internal/checks"
)

// A file is one that the user keeps, and that a job may edit.
type file struct {
	path           string
	original, data []byte // at first, and on disk now
	text           string // data, decoded
	edits          []udiff.Edit
	isData         bool // it is compared as a whole, and holds no directives
}

// A view is the text that a tool read: a whole file, or a part that split-file cut from it.
type view struct {
	*file
	text    string
	offset  int // of text within the file's
	padding int // bytes at its start that the file lacks
}

func (j *job) load(path string) (*file, error) {
	path = config.RealPath(path)
	if i := slices.IndexFunc(j.files, func(f *file) bool { return f.path == path }); i >= 0 {
		return j.files[i], nil
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	f := &file{path: path, original: data, data: data, text: decode(data)}
	j.files = append(j.files, f)
	return f, nil
}

// decode cannot fail on bytes in memory: what is malformed is replaced, which save notices.
func decode(data []byte) string {
	decoded, _ := text.Decode(data)
	return string(decoded)
}

var errGenerated = errors.New("is made by the test, or lies outside its suite")

// open finds where the user keeps the contents that a tool has read from a path.
func (j *job) open(path string, contents []byte) (view, error) {
	path, read := config.RealPath(path), decode(contents)
	test, err := j.load(j.test.Source())
	if err != nil || path == test.path {
		return view{test, read, 0, 0}, err
	}
	for name, offset := range splitfile.Parts([]byte(test.text)) {
		if !strings.HasSuffix(filepath.ToSlash(path), "/"+strings.TrimPrefix(name, "./")) {
			continue
		}
		// --leading-lines puts a newline before the part for each line above it.
		padding := strings.Repeat(checks.Newline(test.text, 0), strings.Count(test.text[:offset], "\n"))
		if body := strings.TrimPrefix(read, padding); strings.HasPrefix(test.text[offset:], body) {
			return view{test, read, offset - (len(read) - len(body)), len(read) - len(body)}, nil
		}
	}
	within := func(dir string) bool { return strings.HasPrefix(path, config.RealPath(dir)+string(filepath.Separator)) }
	if !within(j.test.Suite.SourceRoot) || within(filepath.Join(filepath.Dir(j.test.ExecPath()), "Output")) {
		return view{}, fmt.Errorf("%s %w", checks.Shorten(path), errGenerated)
	}
	if other := j.otherUser(path); other != nil {
		return view{}, fmt.Errorf("%s serves '%s' too; to update it for one test, run that alone", checks.Shorten(path), other.Name())
	}
	f, err := j.load(path)
	return view{f, read, 0, 0}, err
}

// edit takes edits whose offsets are in the view.
func (v view) edit(edits ...udiff.Edit) {
	for _, e := range edits {
		v.edits = append(v.edits, udiff.Edit{Start: v.offset + e.Start, End: v.offset + e.End, New: e.New})
	}
}

// errorAt returns an error about a line of the view, or about no line for 0.
func (v view) errorAt(line int, message string) error {
	if line == 0 {
		return errors.New(message)
	}
	if v.padding == 0 {
		line += strings.Count(v.file.text[:v.offset], "\n")
	}
	return fmt.Errorf("%s:%d: %s", v.name(), line, message)
}

// save applies the edits. Of two that overlap, the second waits for the next round.
func (f *file) save() (changed bool, err error) {
	edits := disjoint(f.edits)
	if f.edits = nil; !f.isData {
		edits = disjoint(append(edits, retargeted(f.text, edits)...))
	}
	edited, err := udiff.Apply(f.text, edits)
	if err != nil || edited == f.text {
		return false, err
	}
	if same, _ := text.Encode([]byte(f.text), f.data); !bytes.Equal(same, f.data) {
		return false, errors.New(f.name() + " has bytes that are not valid in its encoding")
	}
	data, err := text.Encode([]byte(edited), f.data)
	if err == nil {
		err = f.write(data)
	}
	if err == nil {
		f.text = edited
	}
	return true, err
}

func disjoint(edits []udiff.Edit) (kept []udiff.Edit) {
	slices.SortStableFunc(edits, func(a, b udiff.Edit) int { return cmp.Or(a.Start-b.Start, a.End-b.End) })
	for _, e := range edits {
		if n := len(kept); n == 0 || kept[n-1].End <= e.Start {
			kept = append(kept, e)
		}
	}
	return kept
}

// write replaces the file, unless it is read-only or somebody else has changed it.
func (f *file) write(data []byte) error {
	info, err := os.Stat(f.path)
	if err == nil && info.Mode().Perm()&0o200 == 0 {
		return errors.New(f.name() + " is read-only")
	}
	if now, err := os.ReadFile(f.path); err != nil || !bytes.Equal(now, f.data) {
		return cmp.Or(err, errors.New(f.name()+" was changed while the test ran"))
	}
	if err = atomicfile.WriteFile(f.path, data); err == nil {
		f.data = data
	}
	return err
}

func (f *file) restore() error {
	if bytes.Equal(f.data, f.original) {
		return nil
	}
	return f.write(f.original)
}

func (f *file) name() string { return checks.Shorten(f.path) }

func (f *file) diff() string { return udiff.Unified(f.name(), f.name(), decode(f.original), f.text) }
