package shell

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
)

// A Scratch is a run's private temporary folder. It is made when first needed.
type Scratch struct {
	root   string
	create func() error
}

// NewScratch names a new folder within parent.
func NewScratch(parent string) *Scratch {
	root := filepath.Join(parent, "golit-"+strconv.FormatUint(rand.Uint64(), 36))
	return &Scratch{root: root, create: sync.OnceValue(func() error { return os.Mkdir(root, 0o700) })}
}

// Path returns a path within the folder.
func (s *Scratch) Path(name string) string { return s.root + string(filepath.Separator) + name }

// Holds reports whether path lies within the folder.
func (s *Scratch) Holds(path string) bool { return strings.HasPrefix(path, s.root) }

// MakeDir makes a folder, which may lie outside the scratch folder.
func (s *Scratch) MakeDir(dir string) error {
	if _, err := os.Stat(dir + string(filepath.Separator)); err == nil {
		return nil
	}
	if s.Holds(dir) {
		if err := s.create(); err != nil {
			return err
		}
	}
	return os.MkdirAll(dir, 0o777)
}

// Remove deletes the folder, but for the entry named keep if that holds any file.
func (s *Scratch) Remove(keep string) {
	entries, _ := os.ReadDir(s.root)
	for _, entry := range entries {
		if path := s.Path(entry.Name()); entry.Name() != keep || !holdsFiles(path) {
			os.RemoveAll(path)
		}
	}
	os.Remove(s.root)
}

func holdsFiles(dir string) (found bool) {
	filepath.WalkDir(dir, func(_ string, entry os.DirEntry, err error) error {
		if found = err == nil && !entry.IsDir(); found {
			return filepath.SkipAll
		}
		return nil
	})
	return found
}
