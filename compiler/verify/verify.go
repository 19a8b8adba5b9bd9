// Package verify implements -verify: it compares the diagnostics of a
// compilation with those that the source's comments expect.
package verify

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"golit/compiler/diag"
	"golit/compiler/source"
)

// Options are the -verify flags.
type Options struct {
	Prefixes         []string
	IgnoreUnexpected []diag.Level
}

// A Verifier collects the directives of one compilation.
type Verifier struct {
	Options
	files      *source.Set
	directives []*directive
	markers    map[string][]source.Pos
	// expectsNone is the prefix of the first no-diagnostics directive.
	expectsNone string
	malformed   []diag.Diagnostic
}

// New returns a verifier for the files of a compilation.
func New(opts Options, files *source.Set) *Verifier {
	return &Verifier{Options: opts, files: files, markers: map[string][]source.Pos{}}
}

// A Report is the outcome of a comparison.
type Report struct {
	Text       string // in clang's words; empty when all is well
	Missing    int    // expected but not seen
	Unexpected int    // seen but not expected, and other faults
}

// Check compares the diagnostics with the directives in all the comments so far.
func (v *Verifier) Check(seen []diag.Diagnostic) Report {
	var r Report
	v.resolveMarkers()
	prefix := slices.Min(v.Prefixes)
	if len(v.directives) == 0 && v.expectsNone == "" {
		r.Text = fmt.Sprintf("error: no expected directives found: consider use of '%s-no-diagnostics'\n", prefix)
		r.Unexpected++
	}
	seen = slices.Concat(v.malformed, seen)
	for _, level := range []diag.Level{diag.LevelError, diag.LevelWarning, diag.LevelRemark, diag.LevelNote} {
		missing, unexpected := v.compare(level, seen)
		if slices.Contains(v.IgnoreUnexpected, level) {
			unexpected = nil
		}
		r.Text += section(prefix, level, "expected but not seen", missing) + section(prefix, level, "seen but not expected", unexpected)
		r.Missing += len(missing)
		r.Unexpected += len(unexpected)
	}
	return r
}

func section(prefix string, level diag.Level, title string, entries []string) string {
	if len(entries) == 0 {
		return ""
	}
	return fmt.Sprintf("error: '%s-%s' diagnostics %s: \n  %s\n", prefix, level, title, strings.Join(entries, "\n  "))
}

// A sighting is a diagnostic that no directive has claimed yet.
type sighting struct {
	*diag.Diagnostic
	claimed bool
}

// compare returns a line for each directive and each diagnostic of a level that has no partner.
func (v *Verifier) compare(level diag.Level, seen []diag.Diagnostic) (missing, unexpected []string) {
	var all []*sighting
	byLine := map[int][]*sighting{}
	for i := range seen {
		if min(seen[i].Level, diag.LevelError) == level {
			s, line := &sighting{Diagnostic: &seen[i]}, v.files.Position(seen[i].Pos).Line
			all, byLine[line] = append(all, s), append(byLine[line], s)
		}
	}
	for _, d := range v.directives {
		if d.level != level {
			continue
		}
		candidates := all
		if d.line != anyLine {
			candidates = byLine[d.line]
		}
		for range min(d.min-v.claim(d, candidates), maxRepeats) {
			missing = append(missing, v.describeMissing(d))
		}
	}
	for _, s := range all {
		if !s.claimed {
			unexpected = append(unexpected, v.describeUnexpected(s.Diagnostic))
		}
	}
	return missing, unexpected
}

// maxRepeats bounds how often one unmet directive is listed, whatever its count.
const maxRepeats = 1000

// claim marks the diagnostics that d accounts for, and returns how many there are.
func (v *Verifier) claim(d *directive, candidates []*sighting) (count int) {
	for _, s := range candidates {
		if count < d.max && !s.claimed && v.inFile(d, s.Pos) && d.matches(s.Text) {
			s.claimed = true
			count++
		}
	}
	return count
}

func (v *Verifier) inFile(d *directive, pos source.Pos) bool {
	for pos.FromMacro() {
		pos = v.files.Caller(pos)
	}
	f := v.files.File(pos)
	return d.file == anyFile || f != nil && names(d.file, f.Name)
}

// names reports whether a path, as a directive writes it, can mean a file.
func names(written, file string) bool {
	return strings.HasSuffix("/"+filepath.ToSlash(filepath.Clean(file)), "/"+strings.TrimLeft(filepath.ToSlash(filepath.Clean(written)), "./")) || written == file
}

func (v *Verifier) describeMissing(d *directive) string {
	line := "*"
	if d.line != anyLine {
		line = fmt.Sprint(d.line)
	}
	place := fmt.Sprintf("File %s Line %s", d.file, line)
	if d.elsewhere {
		at := v.files.Position(d.pos)
		place += fmt.Sprintf(" (directive at %s:%d)", at.Name, at.Line)
	}
	return place + ": " + d.text
}

func (v *Verifier) describeUnexpected(d *diag.Diagnostic) string {
	if d.Pos == source.NoPos {
		return "(frontend): " + d.Text
	}
	return fmt.Sprintf("File %s Line %d: %s", v.files.File(d.Pos).Name, v.files.Position(d.Pos).Line, d.Text)
}
