package script

import (
	"os"
	"path/filepath"
	"strings"
	"sync"
)

// pathSubstitutions returns the substitutions that every test has.
var pathSubstitutions = sync.OnceValue(func() []Substitution {
	var list []Substitution
	add := func(key string, path func(*Context) string) {
		s := Text(key, "")
		s.path = func(c *Context) string { return Verbatim(path(c)) }
		list = append(list, s)
	}
	for _, named := range namedPaths {
		add(named.key, named.path)
	}
	for _, lettered := range letteredPaths {
		for _, form := range pathForms {
			key := strings.Replace(form.key, "?", lettered.key, 1)
			add(key, func(c *Context) string { return form.spell(lettered.path(c)) })
		}
	}
	return append(list, Text("%{pathsep}", string(os.PathListSeparator)))
})

type keyedPath struct {
	key  string
	path func(*Context) string
}

var namedPaths = []keyedPath{
	{"%basename_t", tempStem},
	{"%{t:stem}", tempStem},
	{"%{s:basename}", func(c *Context) string { return filepath.Base(c.Source) }},
	{"%{fs-src-root}", func(c *Context) string { return rootOf(c.Source) }},
	{"%{fs-tmp-root}", func(c *Context) string { return rootOf(c.TempBase) }},
	{"%/et", func(c *Context) string { return strings.ReplaceAll(c.TempBase, `\`, `\\\\\\\\`) + ".tmp" }},
	{"%{fs-sep}", func(*Context) string { return string(filepath.Separator) }},
}

// Each of letteredPaths comes in each of pathForms, where "?" is its letter.
var letteredPaths = []keyedPath{
	{"s", func(c *Context) string { return c.Source }},
	{"S", sourceDir},
	{"p", sourceDir},
	{"t", func(c *Context) string { return c.TempBase + ".tmp" }},
	{"T", func(c *Context) string { return filepath.Dir(c.TempBase) }},
}

var pathForms = []struct {
	key   string
	spell func(path string) string
}{
	{"%?", func(path string) string { return path }},
	{"%/?", filepath.ToSlash},
	{"%:?", withoutRoot},
	{"%{?:real}", realPath},
	{"%{/?:real}", func(path string) string { return filepath.ToSlash(realPath(path)) }},
	{"%{/?:regex_replacement}", forSed},
}

func sourceDir(c *Context) string { return filepath.Dir(c.Source) }
func tempStem(c *Context) string  { return filepath.Base(c.TempBase) }

func rootOf(path string) string { return filepath.VolumeName(path) + string(filepath.Separator) }

func withoutRoot(path string) string {
	volume := filepath.VolumeName(path)
	return strings.TrimPrefix(strings.TrimSuffix(volume, ":")+filepath.ToSlash(path[len(volume):]), "/")
}

// realPath resolves the symbolic links in the part of path that exists.
func realPath(path string) string {
	if real, err := filepath.EvalSymlinks(path); err == nil {
		return real
	}
	if dir := filepath.Dir(path); dir != path {
		return filepath.Join(realPath(dir), filepath.Base(path))
	}
	return path
}

// forSed spells a path for the replacement in sed's s@…@…@.
func forSed(path string) string {
	return strings.NewReplacer("&", `\&`, "@", `\@`).Replace(filepath.ToSlash(path))
}
