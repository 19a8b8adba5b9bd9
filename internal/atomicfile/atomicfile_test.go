package atomicfile

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"testing"
)

func TestFailedWriteChangesNothing(t *testing.T) {
	dir := t.TempDir()
	path, failure := filepath.Join(dir, "file"), errors.New("the disk is full")
	if err := WriteFile(path, []byte("old")); err != nil {
		t.Fatal(err)
	}
	err := Write(path, func(w io.Writer) error {
		w.Write(make([]byte, 1<<20))
		return failure
	})
	data, _ := os.ReadFile(path)
	if entries, _ := os.ReadDir(dir); err != failure || string(data) != "old" || len(entries) != 1 {
		t.Errorf("got %v; the file holds %.10q, and the folder %v", err, data, entries)
	}
}

func TestLinkAndModeSurvive(t *testing.T) {
	dir := t.TempDir()
	path, link := filepath.Join(dir, "file"), filepath.Join(dir, "link")
	if err := errors.Join(os.WriteFile(path, nil, 0o700), os.Symlink(path, link), WriteFile(link, []byte("new"))); err != nil {
		t.Fatal(err)
	}
	data, _ := os.ReadFile(path)
	if info, _ := os.Stat(path); string(data) != "new" || info.Mode().Perm() != 0o700 {
		t.Errorf("the file holds %q with mode %v", data, info.Mode())
	}
}
