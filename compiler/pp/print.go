package pp

import (
	"bufio"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"golit/compiler/lex"
	"golit/compiler/source"
)

// PrintOptions say what -E writes.
type PrintOptions struct {
	LineMarkers bool // off with -P
	MacrosOnly  bool // -dM
	KeepDefines bool // -dD
}

// A printer writes tokens on the lines that they came from.
type printer struct {
	PrintOptions
	*bufio.Writer
	p       *Preprocessor
	line    int
	started bool // the line is not empty
}

// Print writes the preprocessed translation unit.
func (p *Preprocessor) Print(w io.Writer, opts PrintOptions) error {
	out := bufio.NewWriter(w)
	if opts.MacrosOnly {
		for p.Next().Kind != lex.EOF {
		}
		p.printMacros(out)
		return out.Flush()
	}
	p.printer = &printer{PrintOptions: opts, Writer: out, p: p}
	p.printer.print()
	return out.Flush()
}

func (p *Preprocessor) printMacros(w io.Writer) {
	for _, f := range p.unloaded {
		f.define(p)
	}
	p.unloaded = nil
	for _, name := range slices.Sorted(maps.Keys(p.macros)) {
		if m := p.lookup(name); m != nil && !m.computed {
			fmt.Fprintln(w, m.describe(name))
		}
	}
}

// describe returns the directive that defines the macro.
func (m *macro) describe(name string) string {
	if m.function {
		params := strings.Join(m.params, ",")
		if m.variadic {
			params = strings.TrimSuffix(params, "__VA_ARGS__") + "..."
		}
		name += "(" + params + ")"
	}
	return "#define " + name + " " + spell(m.body)
}

func (w *printer) print() {
	w.preamble()
	var previous lex.Token
	for t := w.p.Next(); t.Kind != lex.EOF; previous, t = t, w.p.Next() {
		if t.Kind == lex.Pragma {
			w.pragma(t)
			continue
		}
		if t.Has(lex.StartOfLine) || !w.started {
			w.moveTo(t.Pos)
		}
		if !w.started {
			column := w.p.files.Position(t.Pos).Column
			if column == 1 && t.Has(lex.SpaceBefore) {
				column = 2
			}
			w.WriteString(strings.Repeat(" ", column-1))
		} else if t.Has(spaced) || w.wouldJoin(previous, t) {
			w.WriteByte(' ')
		}
		w.WriteString(t.Spelling())
		w.line, w.started = w.line+strings.Count(t.Text, "\n"), true
	}
	w.WriteByte('\n')
}

func (w *printer) preamble() {
	main := w.p.inputs[0].file
	w.marker(main, main.Name, 1, "")
	if w.LineMarkers {
		w.WriteString("# 1 \"<built-in>\" 1\n# 1 \"<built-in>\" 3\n")
	}
	if w.KeepDefines {
		w.p.printMacros(w)
	}
	w.marker(main, commandLineName, 1, " 1")
	if len(w.p.inputs) == 1 {
		w.leave(w.p.inputs[0])
	}
}

// wouldJoin reports whether two tokens would read as something else with no space between them.
func (w *printer) wouldJoin(a, b lex.Token) bool {
	if !a.Pos.FromMacro() && b.Pos == a.Pos+source.Pos(len(a.Spelling())) {
		return false
	}
	text := a.Spelling() + b.Spelling()
	_, n := lex.Scan(text, w.p.Lang)
	return n > len(a.Spelling()) || text == "//" || text == "/*" || text == ".."
}

func (w *printer) endLine() {
	if w.started {
		w.WriteByte('\n')
		w.line, w.started = w.line+1, false
	}
}

// moveTo goes on to the line of pos, with empty lines if it is near and a marker if it is not.
func (w *printer) moveTo(pos source.Pos) {
	const mostEmptyLines = 8
	at := w.p.files.Position(pos)
	switch gap := at.Line - w.line; {
	case gap == 0:
	case w.LineMarkers && (gap < 0 || gap > mostEmptyLines):
		w.marker(w.p.files.File(pos), at.Name, at.Line, "")
	case w.LineMarkers || gap == 1:
		w.WriteString(strings.Repeat("\n", gap))
		w.started = false
	default:
		w.endLine()
	}
	w.line = at.Line
}

func (w *printer) marker(file *source.File, name string, line int, flag string) {
	w.endLine()
	if w.line = line; !w.LineMarkers {
		return
	}
	if file.System {
		flag += " 3"
	}
	fmt.Fprintf(w, "# %d \"%s\"%s\n", line, escape(name), flag)
}

func (w *printer) enter(file *source.File) {
	w.moveTo(file.IncludedAt)
	w.marker(file, file.Name, 1, " 1")
}

// leave marks the return to a file, which is at its start or at the end of an #include.
func (w *printer) leave(to *input) {
	at := w.p.files.Position(to.Pos())
	if to.Pos() == to.file.Base {
		w.marker(to.file, "<built-in>", 1, " 2")
	} else {
		at.Line++
	}
	w.marker(to.file, at.Name, at.Line, " 2")
}

func (w *printer) directive(pos source.Pos, text string) {
	w.endLine()
	w.moveTo(pos)
	w.WriteString(text)
	w.started = true
	w.endLine()
}

func (w *printer) definition(pos source.Pos, text string) {
	if w.KeepDefines {
		w.directive(pos, text)
	}
}

func (w *printer) pragma(start lex.Token) {
	var tokens []lex.Token
	for t := w.p.Next(); !t.EndsLine(); t = w.p.Next() {
		tokens = append(tokens, t)
	}
	w.directive(start.Pos, "#pragma "+spell(tokens))
}
