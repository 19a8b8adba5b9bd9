package report

import (
	"cmp"
	"fmt"
	"strings"
	"syscall"
	"unicode"

	"github.com/fatih/color"

	"golit/lit/internal/pytext"
	"golit/lit/result"
)

// An explanation shows at most this many lines of output, cut to this many characters.
const (
	maxLines   = 10
	maxColumns = 200
)

// A Cause is why a test failed, in a line.
type Cause struct {
	File         string
	Line, Column int // 0 if unknown
	Text         string
}

// CauseOf returns the place to look first, and what went wrong there.
func CauseOf(r *result.Result) Cause {
	f := cmp.Or(r.Failure, &result.Failure{})
	c := Cause{File: r.Source, Line: f.Line}
	switch {
	case r.Code == result.Timeout:
		c.Text = fmt.Sprintf("timed out after %.0f s", r.Elapsed.Seconds())
	case r.Code == result.XPass:
		c.Text = "passed, but is marked as expected to fail"
	case r.Reason != "":
		c.Text = r.Reason
	case f.Check != nil:
		return Cause{f.Check.File, f.Check.Line, f.Check.Column, f.Check.Message}
	case f.Status < 0:
		c.Text = fmt.Sprintf("%s crashed: %v", f.Program, syscall.Signal(-f.Status))
	case f.Program != "":
		c.Text = fmt.Sprintf("%s failed with exit status %d", f.Program, f.Status)
	default:
		c.Text = r.Code.Label
	}
	return c
}

// place spells the cause's location, relative to dir if it lies there.
func (c Cause) place(dir string) string {
	place := shortPath(dir, c.File)
	for _, number := range []int{c.Line, c.Column} {
		if number > 0 {
			place += fmt.Sprint(":", number)
		}
	}
	return place
}

// explain says within a screen why a test failed, cause first.
func (t *Terminal) explain(r *result.Result) string {
	cause := CauseOf(r)
	first, more, _ := strings.Cut(cause.Text, "\n")
	text := "  " + t.paint(cause.place(t.Dir)+": "+printable(first), color.Bold) + "\n" + indent(excerpt(more))
	text += indent(t.evidence(r))
	if f := r.Failure; f != nil && f.Command != "" {
		text += fmt.Sprintf("  RUN line %d: %s\n", f.Line, clip(printable(f.Command), 3*maxColumns))
	}
	if f := r.Failure; f != nil && f.InputFile != "" {
		text += "  input: " + f.InputFile + "\n"
	}
	path := shortPath(t.Dir, r.Source)
	if !strings.Contains(path, "/") {
		path = "./" + path // or it could be taken for a flag or a subcommand
	}
	return text + "  rerun: " + t.Rerun + " " + pytext.Quote(path) + "\n"
}

// evidence returns the lines that bear the cause out.
func (t *Terminal) evidence(r *result.Result) string {
	switch f := r.Failure; {
	case f == nil && r.Code == result.Fail:
		return excerpt(r.Output)
	case f == nil:
		return ""
	case f.Check == nil || r.Reason != "":
		return excerpt(f.Output)
	default:
		return t.compare(f.Check) + excerpt(strings.Join(f.Check.Notes, "\n"))
	}
}

func excerpt(output string) string {
	var b strings.Builder
	shown := 0
	for line := range strings.Lines(strings.TrimSpace(output)) {
		if shown++; shown > maxLines {
			return b.String() + "... (-v shows the rest)\n"
		}
		b.WriteString(clip(printable(strings.TrimRight(line, "\r\n")), maxColumns) + "\n")
	}
	return b.String()
}

func indent(lines string) string {
	var b strings.Builder
	for line := range strings.Lines(lines) {
		b.WriteString("    " + line)
	}
	return b.String()
}

// printable keeps a test's output from steering the terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) {
			return ' '
		} else if unicode.IsControl(r) {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

func clip(text string, columns int) string {
	if runes := []rune(text); len(runes) > columns {
		return string(runes[:columns]) + "..."
	}
	return text
}
