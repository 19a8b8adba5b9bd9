package repair

import (
	"slices"
	"sort"
	"strconv"
	"strings"

	"golit/filecheck"
	"golit/lit/internal/checks"
)

// A writer turns lines of one call's output into patterns. In LLVM IR it
// captures each local value, and refers to values by the variables that hold them.
type writer struct {
	*job
	call         *call
	out          *output
	search       *filecheck.Search
	implicitNots []*filecheck.Directive
	numeric      map[string]bool // variables
	readByNots   map[string]bool // variables

	functions []int           // the lines that start them
	types     map[string]bool // the names of types, which look like values
	labels    map[string]bool // FUNCTION%NAME, for each basic block
	capturing bool            // new values get variables

	holders map[string]*holder // by the value, with its sigil
	held    map[string]*holder // by the variable
	serials map[string]int     // the last number tried after each name, in each function

	block   filecheck.Span  // of the check file, between two labels
	defined map[string]bool // see definedNear
}

// A holder is a variable, and the value that it holds.
type holder struct {
	value     string
	reference string // a pattern for the value
	function  int
}

// Values of LLVM IR and, without a sigil, the words of any other output.
var (
	valuePattern = checks.Regexp(`[%@]"[^"]*"|c?"[^"]*"|[%@][-\w.$]+|[!#]\d+|\w+`)
	labelPattern = checks.Regexp(`^([-\w.$]+|"[^"]*"):( ; preds = .*)?$`)
	namePattern  = checks.Regexp(`\$?[A-Za-z_]\w*`)
)

// variablesIn returns the names that a chunk of a pattern defines or reads.
func variablesIn(chunk filecheck.Chunk) []string {
	if chunk.Kind != filecheck.BlockChunk {
		return nil
	}
	if name, _, _ := strings.Cut(chunk.Body, ":"); !strings.HasPrefix(chunk.Body, "#") {
		return []string{name}
	}
	return namePattern().FindAllString(chunk.Body, -1)
}

func mentions(pattern, variable string) bool {
	return slices.ContainsFunc(filecheck.Chunks(pattern), func(c filecheck.Chunk) bool { return slices.Contains(variablesIn(c), variable) })
}

func (j *job) newWriter(c *call, out *output) *writer {
	w := &writer{job: j, call: c, out: out, search: c.result.NewSearch(j.ctx),
		types: map[string]bool{}, labels: map[string]bool{}, holders: map[string]*holder{}, held: map[string]*holder{}, serials: map[string]int{}}
	for _, text := range c.Options.ImplicitNots {
		w.implicitNots = append(w.implicitNots, w.search.Parse(filecheck.Directive{Kind: filecheck.Not, Implicit: true, Line: 1}, text))
	}
	w.listVariables()
	w.outline()
	w.capturing = c.directives == nil || strings.Contains(j.Text, ":%") || strings.Contains(j.Text, "%[[")
	return w
}

// listVariables finds the names that a new capture must not take.
func (w *writer) listVariables() {
	w.numeric, w.readByNots = map[string]bool{}, map[string]bool{}
	for _, d := range slices.Concat(w.call.directives, w.implicitNots) {
		for _, chunk := range filecheck.Chunks(d.Pattern()) {
			for _, name := range variablesIn(chunk) {
				w.numeric[name] = w.numeric[name] || chunk.Body[0] == '#'
				w.readByNots[name] = w.readByNots[name] || d.Kind == filecheck.Not
			}
		}
	}
}

// outline finds the functions, types and basic blocks of LLVM IR.
func (w *writer) outline() {
	for row := range w.out.lastLine() + 1 {
		switch line := w.out.line(row); {
		case strings.HasPrefix(line, "define ") && strings.HasSuffix(line, "{"):
			w.functions = append(w.functions, row)
		case strings.HasPrefix(line, "%") && strings.Contains(line, " = type "):
			w.types[line[:strings.Index(line, " = type ")]] = true
		case w.functions != nil && !strings.HasPrefix(line, " ") && labelPattern().MatchString(line):
			w.labels[w.scoped(row, "%"+labelPattern().FindStringSubmatch(line)[1])] = true
		}
	}
}

// functionAt returns how many functions start on a line or before it.
func (w *writer) functionAt(row int) int { return sort.SearchInts(w.functions, row+1) }

func (w *writer) scoped(row int, value string) string { return strconv.Itoa(w.functionAt(row)) + value }

// take matches a directive within a span, and notes the values that it captures.
func (w *writer) take(d *filecheck.Directive, within filecheck.Span) filecheck.Span {
	match, captures, found := w.search.Find(d, within)
	if !found {
		return filecheck.Span{Start: within.Start, End: within.Start}
	}
	w.search.Accept(d, within)
	for _, c := range captures {
		row := w.out.lineAt(c.Start)
		h := &holder{w.out.at(c.Span), "[[" + c.Name + "]]", w.functionAt(row)}
		if !strings.Contains(d.Pattern(), "[["+c.Name+":") {
			h.reference = "[[#" + c.Name + "]]"
		}
		if sigil := w.out.sigilBefore(c.Start); sigil != "" {
			h.value, h.reference = sigil+h.value, sigil+h.reference
		} else if w.labels[w.scoped(row, "%"+h.value)] && c.Start == w.out.starts[row] {
			h.value, h.reference = "%"+h.value, "%"+h.reference
		}
		if old := w.held[c.Name]; old != nil && w.holders[old.value] == old {
			delete(w.holders, old.value)
		}
		w.held[c.Name], w.holders[h.value] = h, h
	}
	return match
}

// matching returns a directive with a pattern, if that matches within a span.
func (w *writer) matching(like *filecheck.Directive, pattern string, within filecheck.Span) *filecheck.Directive {
	d := w.search.Parse(*like, pattern)
	if d == nil {
		return nil
	}
	if _, _, found := w.search.Find(d, within); !found {
		return nil
	}
	return d
}

// newLines returns directives for the lines from first to last, to stand before
// a directive. If chained is set, they follow the line before and lead to the line after.
func (w *writer) newLines(before *filecheck.Directive, first, last int, chained bool) (lines []line) {
	kind := filecheck.Plain
	for row := first; row <= last; row++ {
		if chained {
			kind = filecheck.Next
		}
		switch {
		case !w.out.isBlank(row):
			lines, chained = append(lines, w.newLine(before, kind, w.out.span(row))), true
		case row < last && labelPattern().MatchString(w.out.line(row+1)) && w.functions != nil:
			kind, chained = filecheck.Plain, false
		case w.out.line(row) == "":
			lines = append(lines, line{kind: filecheck.Empty, count: 1})
		default:
			lines = append(lines, line{kind: kind, count: 1, pattern: "{{^[[:blank:]]+$}}"})
		}
	}
	return lines
}

// newLine returns a directive for the text of a span, and takes its captures.
func (w *writer) newLine(before *filecheck.Directive, kind filecheck.Kind, within filecheck.Span) line {
	like := &filecheck.Directive{Kind: kind, Count: 1, Line: before.Line}
	p := &phrase{writer: w, near: before, isNew: true, plain: kind == filecheck.Label}
	p.write(w.coverable(within))
	pattern := w.spell(p.draft)
	if d := w.matching(like, pattern, within); d != nil {
		w.take(d, within)
	} else {
		pattern = w.spell(draft{{text: w.out.at(w.coverable(within))}})
	}
	return line{kind: kind, count: 1, pattern: pattern}
}

// coverable returns the part of a line that a pattern for all of it should spell.
func (w *writer) coverable(s filecheck.Span) filecheck.Span {
	if n := strings.Index(w.out.at(s), " ; preds = "); n > 0 && !w.call.Options.MatchFullLines {
		s.End = s.Start + n
	}
	if exactBlanks(&w.call.Options) {
		return s
	}
	return w.out.trim(s)
}

// overreaches reports whether a capture that is meant for one value has taken in more of its line.
func (w *writer) overreaches(c *check, captures []filecheck.Capture) bool {
	return slices.ContainsFunc(captures, func(capture filecheck.Capture) bool {
		value := w.out.at(capture.Span)
		return strings.Contains(c.source, "[["+capture.Name+":%.*]]") && strings.Contains(value, " ") && !strings.Contains(value, `"`) &&
			strings.Contains(w.Text[c.End:], "[["+capture.Name+"]]")
	})
}
