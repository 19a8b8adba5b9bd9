package diag

import (
	"fmt"
	"slices"
	"strings"

	"golit/compiler/source"
)

// A Style says which parts of a diagnostic are left out.
type Style struct{ NoSnippet, NoFlag, NoColumn bool }

// A Renderer writes diagnostics as clang does on a terminal without colour.
type Renderer struct {
	Style
	Files *source.Set
	// TokenLength measures the token at the start of text, for underlining.
	TokenLength func(text []byte) int

	out         strings.Builder
	lastInclude source.Pos
	last        Diagnostic
}

// macroBacktraceLimit is how many "expanded from" notes one diagnostic gets.
const macroBacktraceLimit = 6

// Render returns the text of some diagnostics.
func (r *Renderer) Render(all []Diagnostic) string {
	r.out.Reset()
	for _, d := range all {
		r.message(r.inFile(d.Pos), d)
		r.macroBacktrace(d.Pos)
	}
	return r.out.String()
}

// inFile follows a position out of macros, to the argument or else the macro's name.
func (r *Renderer) inFile(pos source.Pos) source.Pos {
	for pos.FromMacro() {
		pos = r.Files.Caller(pos)
	}
	return pos
}

func (r *Renderer) message(pos source.Pos, d Diagnostic) {
	if pos != source.NoPos {
		r.includeStack(pos, d.Level)
		at := r.Files.Position(pos)
		fmt.Fprintf(&r.out, "%s:%d:", at.Name, at.Line)
		if !r.NoColumn {
			fmt.Fprintf(&r.out, "%d:", at.Column)
		}
		r.out.WriteByte(' ')
	}
	fmt.Fprintf(&r.out, "%s: %s", d.Level, d.Text)
	if d.Flag != "" && !r.NoFlag {
		fmt.Fprintf(&r.out, " [%s]", d.Flag)
	}
	r.out.WriteByte('\n')
	repeats := pos == r.last.Pos && len(d.Ranges) == 0 && (r.last.Level != LevelNote || d.Level == LevelNote)
	if pos != source.NoPos && !r.NoSnippet && !repeats && r.out.Len() < maxTextWithSnippets {
		r.snippet(pos, d.Ranges)
	}
	r.last = Diagnostic{Pos: pos, Level: d.Level}
}

// includeStack names the files that lead to pos, unless the last diagnostic had the same ones.
func (r *Renderer) includeStack(pos source.Pos, level Level) {
	from := r.Files.File(pos).IncludedAt
	if from == r.lastInclude {
		return
	}
	if r.lastInclude = from; level == LevelNote {
		return
	}
	var stack []source.Position
	for ; from != source.NoPos; from = r.Files.File(from).IncludedAt {
		stack = append(stack, r.Files.Position(from))
	}
	for _, at := range slices.Backward(stack) {
		fmt.Fprintf(&r.out, "In file included from %s:%d:\n", at.Name, at.Line)
	}
}

// macroBacktrace adds a note for each macro that produced the token at pos, outermost first.
func (r *Renderer) macroBacktrace(pos source.Pos) {
	var stack []source.Expansion
	for ; pos.FromMacro(); pos = r.Files.Caller(pos) {
		stack = append(stack, r.Files.Expansion(pos))
	}
	slices.Reverse(stack)
	for i, e := range stack {
		const half = macroBacktraceLimit / 2
		if skipped := len(stack) - macroBacktraceLimit; skipped > 0 && i >= half && i < half+skipped {
			if i == half {
				fmt.Fprintf(&r.out, "note: (skipping %d expansions in backtrace; use -fmacro-backtrace-limit=0 to see all)\n", skipped)
			}
			continue
		}
		at := e.Spelling
		if e.IsArg {
			at = e.Site
		}
		r.message(r.Files.Spelling(at), Diagnostic{Level: LevelNote, Text: fmt.Sprintf("expanded from macro '%s'", e.Macro)})
	}
}

// Summary returns the line that counts warnings and errors, or "". side names
// what a CUDA compilation was for, and is otherwise empty.
func Summary(warnings, errors int, side string) string {
	var counts []string
	for _, c := range []struct {
		n    int
		noun string
	}{{warnings, "warning"}, {errors, "error"}} {
		if c.n == 1 {
			counts = append(counts, "1 "+c.noun)
		} else if c.n > 1 {
			counts = append(counts, fmt.Sprintf("%d %ss", c.n, c.noun))
		}
	}
	if counts == nil {
		return ""
	}
	if side != "" {
		side = " when compiling for " + side
	}
	return strings.Join(counts, " and ") + " generated" + side + ".\n"
}
