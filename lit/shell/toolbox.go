package shell

import (
	"bytes"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"golit/internal/program"
	"golit/internal/tool"
)

// A Toolbox decides which program a name means. One serves all the tests of a run.
//
// Its tools count as programs in Dir: they run in-process wherever a search
// finds them there, or finds golit's own executables. The folder itself is
// made only when a child process may need it.
type Toolbox struct {
	Tools      map[string]tool.Tool
	Executable string                      // acts as each tool when called by its name; may be ""
	Scratch    *Scratch                    // holds Dir
	Watch      func(pid int, started bool) // hears of each process group; may be nil

	install    sync.Once
	installErr error
	found      sync.Map // search -> target
	files      atomic.Int64
}

// runnerName calls the Executable itself, so that a test can run a suite.
const runnerName = "golit"

type search struct{ path, name string }

// A target is what a command's name stands for.
type target struct {
	path string    // "" for a builtin
	tool tool.Tool // nil for a program that needs a process
}

// Dir returns the folder to put on PATH.
func (t *Toolbox) Dir() string { return t.Scratch.Path("bin") }

// TempDir returns the folder for the tests' TMPDIR.
func (t *Toolbox) TempDir() string { return t.Scratch.Path("tmp") }

// Install makes the folders that child processes see.
func (t *Toolbox) Install() error {
	t.install.Do(func() {
		if t.installErr = t.Scratch.MakeDir(t.TempDir()); t.installErr == nil {
			t.installErr = t.Scratch.MakeDir(t.Dir())
		}
		for _, name := range append(slices.Collect(maps.Keys(t.Tools)), runnerName) {
			if t.installErr == nil && t.Executable != "" {
				t.installErr = link(t.executableFor(name), filepath.Join(t.Dir(), name))
			}
		}
	})
	return t.installErr
}

// executableFor prefers a tool's slim executable, which starts in half the time.
func (t *Toolbox) executableFor(name string) string {
	if slim := filepath.Join(filepath.Dir(t.Executable), name); !sameFile(slim, t.Executable) && builtFromGolit(slim) {
		return slim
	}
	return t.Executable
}

func link(executable, path string) error {
	if runtime.GOOS == "windows" {
		return os.Link(executable, path+".exe")
	}
	return os.Symlink(executable, path)
}

// NewFile names a file that children can write. pattern has a %d, which makes it unique.
func (t *Toolbox) NewFile(pattern string) string {
	return t.Scratch.Path(fmt.Sprintf(pattern, t.files.Add(1)))
}

// Finds reports whether a search of path finds a program.
func (t *Toolbox) Finds(path, name string) bool {
	_, found := t.lookUp("", path, name, true)
	return found
}

// lookUp resolves a command's name. What the suite's own PATH finds is remembered.
func (t *Toolbox) lookUp(dir, path, name string, remember bool) (target, bool) {
	if known, ok := t.found.Load(search{path, name}); ok {
		return known.(target), true
	}
	result, found := t.search(&tool.Process{Dir: dir}, path, name)
	fixed := filepath.IsAbs(name) && result.tool != nil ||
		filepath.Base(name) == name && !slices.ContainsFunc(filepath.SplitList(path), isRelative)
	if found && remember && fixed {
		t.found.Store(search{path, name}, result)
	}
	return result, found
}

func isRelative(dir string) bool { return !filepath.IsAbs(dir) }

func (t *Toolbox) search(p *tool.Process, path, name string) (target, bool) {
	if filepath.Base(name) != name {
		return t.identify(p.Path(name)), true
	}
	for _, dir := range filepath.SplitList(path) {
		candidate := filepath.Join(dir, name)
		if dir == t.Dir() && (t.Tools[name] != nil || name == runnerName && t.Executable != "") {
			return t.identify(candidate), true
		}
		if file, found := program.Find(p, p.Path(candidate)); found {
			return t.identify(file), true
		}
	}
	return target{tool: standIn(name)}, standIn(name) != nil
}

// identify tells whether the program at path can run in-process.
func (t *Toolbox) identify(path string) target {
	dir, name := filepath.Dir(path), strings.TrimSuffix(filepath.Base(path), ".exe")
	if bundled := t.Tools[name]; bundled != nil && (dir == t.Dir() || t.isOurs(path)) {
		return target{path, bundled}
	}
	if dir == "/bin" || dir == "/usr/bin" {
		return target{path, standIn(name)}
	}
	return target{path: path}
}

// isOurs reports whether path is golit's executable, or the slim FileCheck
// that is installed with it. A folder that golit merely shares, such as
// /usr/bin, may hold LLVM's FileCheck, so the slim one must show that it is.
func (t *Toolbox) isOurs(path string) bool {
	slim := filepath.Join(filepath.Dir(t.Executable), filepath.Base(path))
	return sameFile(path, t.Executable) || sameFile(path, slim) && builtFromGolit(slim)
}

func sameFile(a, b string) bool {
	first, errA := os.Stat(a)
	second, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(first, second)
}

// builtFromGolit looks for the module's name in the build information that Go records.
func builtFromGolit(path string) bool {
	const largest = 16 << 20
	if info, err := os.Stat(path); err != nil || info.Size() > largest {
		return false
	}
	data, _ := os.ReadFile(path)
	return bytes.Contains(data, []byte("path\tgolit/cmd/"))
}
