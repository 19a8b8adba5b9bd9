package port

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

// A tree is a folder whose layout the destination mirrors, so that relative paths in tests still hold.
type tree struct {
	root     string
	checkout string // the folder with the licence, or else root
	release  string // LLVM's version, if the checkout says
	licence  []byte
}

const licenceName = "LICENSE.TXT"

// treeOf returns the tree of a folder of tests: the "test" folder above it, as in
// clang/test, or else its parent, so that the folder keeps its name.
func (s *selection) treeOf(folder string) *tree {
	root := filepath.Dir(folder)
	if test, ok := above(folder, isTestRoot); ok {
		root = test
	}
	if s.trees[root] == nil {
		s.trees[root] = describe(root)
	}
	return s.trees[root]
}

func exists(path ...string) bool {
	_, err := os.Stat(filepath.Join(path...))
	return err == nil
}

func isTestRoot(folder string) bool {
	return filepath.Base(folder) == "test" &&
		(exists(folder, "lit.cfg.py") || exists(folder, "lit.cfg") || filepath.Base(filepath.Dir(folder)) == "clang")
}

// above returns the nearest folder, from this one up, that passes a test.
func above(folder string, passes func(string) bool) (string, bool) {
	for !passes(folder) {
		if filepath.Dir(folder) == folder {
			return "", false
		}
		folder = filepath.Dir(folder)
	}
	return folder, true
}

// versionFiles are where releases of llvm-project keep their version, newest first.
var versionFiles = [...]string{"cmake/Modules/LLVMVersion.cmake", "llvm/CMakeLists.txt"}

func describe(root string) *tree {
	t := &tree{root: root, checkout: root}
	if folder, ok := above(root, func(folder string) bool { return exists(folder, licenceName) }); ok {
		t.checkout = folder
		t.licence, _ = os.ReadFile(filepath.Join(folder, licenceName))
	}
	if parent := filepath.Dir(t.checkout); exists(parent, licenceName) {
		t.checkout = parent // each project within llvm-project has a copy
	}
	part := regexp.MustCompile(`set\(LLVM_VERSION_(?:MAJOR|MINOR|PATCH) (\d+)\)`)
	for _, name := range versionFiles {
		data, _ := os.ReadFile(filepath.Join(t.checkout, name))
		for _, m := range part.FindAllSubmatch(data, 3) {
			t.release = strings.TrimPrefix(t.release+"."+string(m[1]), ".")
		}
		if t.release != "" {
			break
		}
	}
	return t
}

// origin names a file within its checkout.
func (f *file) origin() string {
	path, _ := filepath.Rel(f.tree.checkout, f.source)
	return filepath.ToSlash(path)
}
