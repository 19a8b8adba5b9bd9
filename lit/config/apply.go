package config

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/bmatcuk/doublestar/v4"

	"golit/lit/internal/pyre"
	"golit/lit/script"
)

func (l *Loader) tomlSuite(ctx context.Context, path string) (*Suite, error) {
	f, err := ReadFile(path)
	if err != nil {
		return nil, err
	}
	defaults, err := l.loadDefaults(ctx)
	if err != nil {
		return nil, err
	}
	dir := RealPath(filepath.Dir(path))
	c, err := l.apply(f, dir, defaults)
	if err != nil {
		return nil, Message{Fatal, path, err.Error()}
	}
	s := l.nativeSuite(cmp.Or(f.Name, filepath.Base(dir)), within(dir, f.SourceRoot), c)
	if f.ExecRoot != "" {
		s.ExecRoot = within(dir, f.ExecRoot)
	}
	return s, nil
}

func (l *Loader) tomlLocal(path string, parent *Config) (*Config, error) {
	f, err := ReadFile(path)
	if err != nil {
		return nil, err
	}
	if f.Name != "" || f.SourceRoot != "" || f.ExecRoot != "" {
		return nil, Message{Fatal, path, "name, source_root and exec_root belong in the suite's " + l.Prefix + ".toml"}
	}
	c, err := l.apply(f, filepath.Dir(path), parent)
	if err != nil {
		return nil, Message{Fatal, path, err.Error()}
	}
	return c, nil
}

func within(dir, path string) string {
	if filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(dir, path)
}

// apply returns parent with the settings of a file in dir laid over it.
func (l *Loader) apply(f *File, dir string, parent *Config) (*Config, error) {
	c := *parent
	l.applyEnvironment(f, dir, &c)
	l.applyFeatures(f, &c)
	return &c, errors.Join(l.applyLimits(f, &c), f.applyFormat(&c), f.applySelection(dir, &c), l.applySubstitutions(f, dir, &c))
}

func override[T any](setting *T, value *T) {
	if value != nil {
		*setting = *value
	}
}

func (f *File) applyFormat(c *Config) error {
	c.Format.Kind = cmp.Or(Kind(f.Format), c.Format.Kind)
	override(&c.Suffixes, f.Suffixes)
	override(&c.Format.Preamble, f.Preamble)
	override(&c.Format.RunUnder, f.RunUnder)
	override(&c.Pipefail, f.Pipefail)
	c.Format.Bash = f.Shell == "bash" || f.Shell == "" && c.Format.Bash
	c.Format.Subfolders, c.Format.Endings, c.Format.Python = []string{"."}, c.Suffixes, "python3"
	switch kind := c.Format.Kind; {
	case kind != ShTest && kind != GoogleTest && kind != ExecutableTest:
		return fmt.Errorf(`format is "%s", not "sh", "googletest" or "executable"`, kind)
	case kind != ShTest && len(c.Suffixes) == 0:
		return fmt.Errorf(`format "%s" needs suffixes`, kind)
	case f.Shell != "" && f.Shell != "bash" && f.Shell != "internal":
		return fmt.Errorf(`shell is "%s", not "internal" or "bash"`, f.Shell)
	}
	return nil
}

func (l *Loader) applyFeatures(f *File, c *Config) {
	c.Features = maps.Clone(c.Features)
	for _, feature := range f.Features {
		c.Features[feature] = true
	}
	for _, name := range f.ProgramFeatures {
		if l.Tools.Finds(pathOf(c.Env), name) {
			c.Features[name] = true
		}
	}
}

func (f *File) applySelection(dir string, c *Config) error {
	override(&c.Unsupported, f.Unsupported)
	if c.Features[CoreFeature] {
		c.UnsupportedTests = maps.Collect(maps.All(c.UnsupportedTests))
		for path, reason := range f.CoreUnsupported {
			c.UnsupportedTests[within(dir, path)] = reason
		}
	}
	c.Requires = slices.Concat(c.Requires, f.Requires)
	for _, condition := range f.Requires {
		if _, err := script.Evaluate(condition, nil); err != nil {
			return fmt.Errorf("requires: %w", err)
		}
	}
	for _, pattern := range f.Excludes {
		if !doublestar.ValidatePattern(pattern) {
			return fmt.Errorf(`excludes: "%s" is not a valid glob`, pattern)
		}
		if pattern = strings.TrimSuffix(pattern, "/"); !strings.Contains(pattern, "/") {
			pattern = "**/" + pattern
		}
		c.ExcludeGlobs = append(slices.Clip(c.ExcludeGlobs), escapeGlob(filepath.ToSlash(dir))+"/"+strings.TrimPrefix(pattern, "./"))
	}
	return nil
}

func escapeGlob(path string) string {
	return strings.NewReplacer(`\`, `\\`, "*", `\*`, "?", `\?`, "[", `\[`, "]", `\]`, "{", `\{`, "}", `\}`).Replace(path)
}

func (l *Loader) applyLimits(f *File, c *Config) error {
	override(&c.ParallelismGroup, f.ParallelismGroup)
	if f.Retries != nil {
		c.Retries = new(int(*f.Retries))
	}
	if f.RecursionLimit != nil {
		c.RecursionLimit = new(int(*f.RecursionLimit))
	}
	if f.Timeout != nil {
		c.Timeout = time.Duration(*f.Timeout) * time.Second
	}
	for name, size := range f.ParallelismGroups {
		l.Shared.ParallelismGroups[name] = int(size)
	}
	if _, known := l.Shared.ParallelismGroups[c.ParallelismGroup]; !known && c.ParallelismGroup != "" {
		return fmt.Errorf("parallelism_groups has no '%s'", c.ParallelismGroup)
	}
	return nil
}

func (l *Loader) applyEnvironment(f *File, dir string, c *Config) {
	c.Env = slices.Concat(c.Env, l.passed(f.PassEnvironment))
	for _, name := range slices.Sorted(maps.Keys(f.Environment)) {
		c.Env = append(c.Env, name+"="+strings.ReplaceAll(f.Environment[name], configDirKey, dir))
	}
	if _, setsPath := f.Environment["PATH"]; len(f.Path) == 0 && !setsPath {
		return
	}
	var path []string
	for _, entry := range f.Path {
		path = append(path, within(dir, entry))
	}
	c.Env = append(c.Env, "PATH="+joinPath(append(path, pathOf(c.Env))...))
	c.Env = l.WithTools(c.Env, true)
}

// configDirKey stands for the folder of the file that it is written in.
const configDirKey = "%{config-dir}"

// applySubstitutions puts a file's substitutions before those that it inherits, so that they can use them.
func (l *Loader) applySubstitutions(f *File, dir string, c *Config) error {
	value := func(text string) string { return strings.ReplaceAll(text, configDirKey, script.Verbatim(dir)) }
	var list []script.Substitution
	for _, s := range f.RegexSubstitutions {
		if _, err := pyre.Compile(s.Pattern); err != nil || s.Pattern == "" {
			return fmt.Errorf("regex_substitutions: %w", cmp.Or(err, errors.New("a pattern is missing")))
		}
		list = append(list, script.Regex(s.Pattern, value(s.Replacement)))
		list[len(list)-1].Captures = true
	}
	keys, err := inOrderOfUse(f.Substitutions)
	inherited := slices.Clone(c.Substitutions)
	for _, key := range keys {
		s := script.Text(key, value(f.Substitutions[key]))
		redefined := slices.IndexFunc(inherited, func(old script.Substitution) bool { return old.Key() == key })
		if redefined >= 0 && !strings.Contains(s.Value, key) && !mentionsAny(s.Value, keys) {
			inherited[redefined] = s // in place, so that inherited values that use the key get the new value
		} else {
			list = append(list, s)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(f.Params)) {
		if _, given := l.Params[name]; !given {
			s := paramSubstitution(name, value(f.Params[name]))
			inherited = append(slices.DeleteFunc(inherited, func(old script.Substitution) bool { return old.Key() == s.Key() }), s)
		}
	}
	c.Substitutions = append(list, inherited...)
	return err
}

func paramSubstitution(name, value string) script.Substitution {
	return script.Text("%{param:"+name+"}", value)
}

func mentionsAny(text string, keys []string) bool {
	return slices.ContainsFunc(keys, func(key string) bool { return strings.Contains(text, key) })
}

// inOrderOfUse orders the keys of a table, which has no order of its own: each
// comes before the keys that are part of it, and before those that its value uses.
func inOrderOfUse(table map[string]string) ([]string, error) {
	left := slices.Sorted(maps.Keys(table))
	if slices.Contains(left, "") {
		return nil, errors.New("substitutions: a key is empty")
	}
	uses := func(user, key string) bool {
		value := table[user]
		if strings.Contains(user, key) {
			return true
		}
		// A mention of a longer key is not one of a key that is part of it.
		for longer := range table {
			if longer != key && strings.Contains(longer, key) {
				value = strings.ReplaceAll(value, longer, "\x00")
			}
		}
		return strings.Contains(value, key)
	}
	var order []string
	for len(left) > 0 {
		next := slices.IndexFunc(left, func(key string) bool {
			return !slices.ContainsFunc(left, func(user string) bool {
				return user != key && strings.Contains(user+"\x00"+table[user], key) && uses(user, key)
			})
		})
		if next < 0 {
			return nil, fmt.Errorf("substitutions: some of %s are defined by each other", strings.Join(left, ", "))
		}
		order, left = append(order, left[next]), slices.Delete(left, next, next+1)
	}
	return order, nil
}
