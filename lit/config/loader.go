package config

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"golit/internal/tool"
	"golit/lit/shell"
)

// WorkDir is the part of the scratch folder where native suites run.
const WorkDir = "work"

// A Loader finds and loads configs. Set its exported fields before use.
type Loader struct {
	Prefix       string // "lit", as in lit.cfg
	Params       map[string]string
	Path         []string // comes before PATH
	Preset       string
	Env          []string // the runner's own environment
	CoreFeatures []string
	Features     []string // features of the run, such as "valgrind"
	Tools        *shell.Toolbox
	Python       Python
	Log          func(Message)

	Shared Shared // what the configs loaded so far have set

	defaults *Config
	suites   int
}

// Python evaluates Python configs.
type Python interface {
	LoadSuite(ctx context.Context, file string) (*Suite, error)
	LoadLocal(ctx context.Context, file string, parent *Config) (*Config, error)
}

// SuiteAt loads the suite whose top config is in dir, or returns nil.
// has tells whether dir has a file of some name.
func (l *Loader) SuiteAt(ctx context.Context, dir string, has func(name string) bool) (*Suite, error) {
	name := l.first(has, ".toml", ".site.cfg.py", ".site.cfg", ".cfg.py", ".cfg")
	if name == "" {
		return nil, nil
	}
	file := filepath.Join(dir, name)
	if filepath.Ext(name) != ".toml" && l.Preset != "" {
		return l.DefaultSuite(ctx, dir)
	}
	l.Log(Message{Debug, "", "loading suite config '" + file + "'"})
	if filepath.Ext(name) == ".toml" {
		return l.tomlSuite(ctx, file)
	}
	return l.Python.LoadSuite(ctx, file)
}

// Local returns the config of dir, which is parent unless dir has a local config.
func (l *Loader) Local(ctx context.Context, s *Suite, parent *Config, dir string, has func(name string) bool) (*Config, error) {
	name := l.first(has, ".local.cfg.py", ".local.cfg")
	if s.Native {
		if name != "" && l.Preset == "" && !has(l.Prefix+".local.toml") {
			l.Log(Message{Warning, filepath.Join(dir, name), "ignored, since this suite has no Python config"})
		}
		name, parent = l.first(has, ".local.toml"), l.withTargetFolder(parent, dir)
	}
	if name == "" {
		return parent, nil
	}
	file := filepath.Join(dir, name)
	l.Log(Message{Debug, "", "loading local config '" + file + "'"})
	if s.Native {
		return l.tomlLocal(file, parent)
	}
	return l.Python.LoadLocal(ctx, file, parent)
}

func (l *Loader) first(has func(name string) bool, endings ...string) string {
	for _, ending := range endings {
		if has(l.Prefix + ending) {
			return l.Prefix + ending
		}
	}
	return ""
}

// DefaultSuite returns the suite that dir is when it has no config.
func (l *Loader) DefaultSuite(ctx context.Context, dir string) (*Suite, error) {
	defaults, err := l.loadDefaults(ctx)
	if err != nil {
		return nil, err
	}
	c := *defaults
	return l.nativeSuite(filepath.Base(dir), dir, &c), nil
}

// nativeSuite keeps a suite's files out of its source tree: those of tests in
// the run's scratch folder, and its times in the user's cache.
func (l *Loader) nativeSuite(name, dir string, c *Config) *Suite {
	l.suites++
	s := &Suite{Name: name, SourceRoot: RealPath(dir), Config: c, Native: true}
	s.ExecRoot = filepath.Join(l.Tools.Scratch.Path(WorkDir), strconv.Itoa(l.suites))
	if cache, err := os.UserCacheDir(); err == nil && l.getenv("TEST_TMPDIR") == "" {
		sum := sha256.Sum256([]byte(s.SourceRoot))
		s.TimesFiles = []string{filepath.Join(cache, "golit", hex.EncodeToString(sum[:8])+".times")}
	}
	return s
}

func (l *Loader) getenv(name string) string { return (&tool.Process{Env: l.Env}).Getenv(name) }

// passedVariables are the variables of the runner's environment that tests get.
const passedVariables = `LIBRARY_PATH LD_LIBRARY_PATH SYSTEMROOT TERM CLANG CLANG_TOOLCHAIN_PROGRAM_TIMEOUT LLDB
	LD_PRELOAD LLVM_SYMBOLIZER_PATH LLVM_PROFILE_FILE ASAN_SYMBOLIZER_PATH HWASAN_SYMBOLIZER_PATH LSAN_SYMBOLIZER_PATH
	MSAN_SYMBOLIZER_PATH TSAN_SYMBOLIZER_PATH UBSAN_SYMBOLIZER_PATH ASAN_OPTIONS HWASAN_OPTIONS LSAN_OPTIONS MSAN_OPTIONS
	RTSAN_OPTIONS TSAN_OPTIONS UBSAN_OPTIONS ADB ADB_SERVER_SOCKET ANDROID_SERIAL SSH_AUTH_SOCK
	SANITIZER_IGNORE_CVE_2016_2143 TMPDIR TMP TEMP TEMPDIR AVRLIT_BOARD AVRLIT_PORT FILECHECK_OPTS VCINSTALLDIR
	VCToolsinstallDir VSINSTALLDIR WindowsSdkDir WindowsSDKLibVersion SOURCE_DATE_EPOCH GTEST_FILTER DFLTCC QEMU_LD_PREFIX
	QEMU_CPU HOME COMSPEC INCLUDE LIB PATHEXT USERPROFILE`

// BaseEnvironment returns the environment that a config starts with.
func (l *Loader) BaseEnvironment() []string {
	env := []string{"LLVM_DISABLE_CRASH_REPORT=1", "PATH=" + joinPath(append(slices.Clip(l.Path), l.getenv("PATH"))...)}
	env = append(env, l.passed(strings.Fields(passedVariables))...)
	return append(env, l.TempEnvironment()...)
}

func (l *Loader) passed(names []string) (env []string) {
	for _, name := range names {
		if value := l.getenv(name); value != "" && !IsRunVariable(name) {
			env = append(env, name+"="+value)
		}
	}
	return env
}

// IsRunVariable reports whether a variable is an order from Bazel or GitHub
// Actions to this run. No test gets it, or a golit within would obey it too.
func IsRunVariable(name string) bool {
	switch name {
	case "TEST_TOTAL_SHARDS", "TEST_SHARD_INDEX", "TEST_SHARD_STATUS_FILE", "XML_OUTPUT_FILE", "TEST_TMPDIR",
		"TESTBRIDGE_TEST_ONLY", "GITHUB_ACTIONS", "GITHUB_STEP_SUMMARY":
		return true
	}
	return false
}

// TempEnvironment points temporary files at a folder that goes when the run ends.
func (l *Loader) TempEnvironment() []string {
	if l.getenv("LIT_PRESERVES_TMP") != "" {
		return nil
	}
	dir := l.Tools.TempDir()
	return []string{"TMPDIR=" + dir, "TMP=" + dir, "TEMP=" + dir, "TEMPDIR=" + dir}
}

func pathOf(env []string) string { return (&tool.Process{Env: env}).Getenv("PATH") }

func joinPath(dirs ...string) string {
	dirs = slices.DeleteFunc(slices.Clone(dirs), func(dir string) bool { return dir == "" })
	return strings.Join(dirs, string(os.PathListSeparator))
}

// WithTools puts the bundled tools on an environment's PATH: first, or else
// last and only if PATH lacks one of LLVM's utilities.
func (l *Loader) WithTools(env []string, first bool) []string {
	path := pathOf(env)
	missing := func(name string) bool { return !l.Tools.Finds(path, name) }
	switch {
	case first:
		path = joinPath(l.Tools.Dir(), path)
	case slices.ContainsFunc([]string{"FileCheck", "not", "count", "split-file"}, missing):
		path = joinPath(path, l.Tools.Dir())
	default:
		return env
	}
	return append(slices.Clip(env), "PATH="+path)
}
