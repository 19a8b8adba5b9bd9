package repair

import (
	"regexp"
	"slices"
	"sort"
	"strconv"
	"strings"

	"golit/filecheck"
)

// A writer turns lines of one call's output into patterns. In LLVM IR it
// captures each local value, and refers to values by the variables that hold them.
type writer struct {
	*job
	call         *call
	out          *output
	search       *filecheck.Search
	implicitNots []*filecheck.Directive

	functions []int           // the lines that start them
	types     map[string]bool // the names of types, which look like values
	labels    map[string]bool // FUNCTION%NAME, for each basic block
	capturing bool            // new values get variables

	holders map[string]*holder // by the value, with its sigil
	held    map[string]*holder // by the variable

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
	valuePattern    = regexp.MustCompile(`[%@]"[^"]*"|c?"[^"]*"|[%@][-\w.$]+|[!#]\d+|\w+`)
	labelPattern    = regexp.MustCompile(`^([-\w.$]+|"[^"]*"):( ; preds = .*)?$`)
	variablePattern = regexp.MustCompile(`\[\[#?(?:%[^,]*,)? *(\$?[A-Za-z_]\w*)`)
)

func variablesIn(text string) (names []string) {
	for _, groups := range variablePattern.FindAllStringSubmatch(text, -1) {
		names = append(names, groups[1])
	}
	return names
}

func (j *job) newWriter(c *call, out *output) *writer {
	w := &writer{job: j, call: c, out: out, search: c.result.NewSearch(j.ctx),
		types: map[string]bool{}, labels: map[string]bool{}, holders: map[string]*holder{}, held: map[string]*holder{}}
	for _, text := range c.Options.ImplicitNots {
		w.implicitNots = append(w.implicitNots, w.search.Parse(filecheck.Directive{Kind: filecheck.Not, Implicit: true, Line: 1}, text))
	}
	for row := range out.lastLine() + 1 {
		switch line := out.line(row); {
		case strings.HasPrefix(line, "define ") && strings.HasSuffix(line, "{"):
			w.functions = append(w.functions, row)
		case strings.HasPrefix(line, "%") && strings.Contains(line, " = type "):
			w.types[line[:strings.Index(line, " = type ")]] = true
		case w.functions != nil && !strings.HasPrefix(line, " ") && labelPattern.MatchString(line):
			w.labels[w.scoped(row, "%"+labelPattern.FindStringSubmatch(line)[1])] = true
		}
	}
	w.capturing = c.directives == nil || strings.Contains(j.Text, ":%") || strings.Contains(j.Text, "%[[")
	return w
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
		case row < last && labelPattern.MatchString(w.out.line(row+1)) && w.functions != nil:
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

// A phrase is one pattern being written.
type phrase struct {
	*writer
	draft
	near  *filecheck.Directive
	isNew bool              // the whole directive is, so numbers of attributes and metadata are left open
	plain bool              // it cannot have variables
	known map[string]string // patterns for values, besides the holders'
	named []string          // the variables that it defines
}

// write adds a span of the output, with variables for the values in it.
func (p *phrase) write(s filecheck.Span) {
	if sigil := p.out.sigilBefore(s.Start); sigil != "" && s.Start < s.End && p.retract(sigil) {
		s.Start--
	}
	text, row, done := p.out.at(s), p.out.lineAt(s.Start), 0
	if name, _, _ := strings.Cut(text, ":"); s.Start == p.out.starts[row] && p.labels[p.scoped(row, "%"+name)] {
		if reference, ok := strings.CutPrefix(p.reference("%"+name, row), "%"); ok {
			p.syntax(reference)
		} else {
			p.text(name)
		}
		text = text[len(name):]
	}
	for _, at := range valuePattern.FindAllStringIndex(text, -1) {
		if reference := p.reference(text[at[0]:at[1]], row); reference != "" {
			p.text(text[done:at[0]])
			p.syntax(reference)
			done = at[1]
		}
	}
	p.text(text[done:])
}

// reference returns a pattern for a value on a line, or "" to have it spelt out.
func (p *phrase) reference(value string, row int) string {
	h, isLocal := p.holders[value], value[0] == '%'
	switch {
	case p.plain:
	case p.known[value] != "":
		return p.known[value]
	case sigilOf(value) == "":
	case h != nil && (h.function == p.functionAt(row) || !isLocal && !p.call.Options.ScopeVariables):
		return h.reference
	case isLocal && p.capturing && p.functionAt(row) > 0 && !p.types[value] && p.isIntroduced(value, row):
		return p.define(value, row)
	case p.isNew && p.functions != nil && (value[0] == '!' || value[0] == '#'):
		return value[:1] + "{{[0-9]+}}"
	}
	return ""
}

// isIntroduced reports whether a value deserves a variable here. In a line
// that is only being mended, that is where the value is defined.
func (p *phrase) isIntroduced(value string, row int) bool {
	line := strings.TrimLeft(p.out.line(row), blanks)
	if strings.HasPrefix(line, value[1:]+":") && !isNumber(value[1:]) {
		body, _, _ := strings.Cut(p.out.text[p.out.starts[row]:], "\n}")
		return p.isNew && strings.Contains(body, value)
	}
	return p.isNew || strings.HasPrefix(line, value+" = ") || strings.HasPrefix(line, "define ") || isNumber(value[1:])
}

func isNumber(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }

func (p *phrase) define(value string, row int) string {
	name, sigil, regex := p.freeName(value, row), "", "%.*"
	if p.labels[p.scoped(row, value)] {
		sigil, regex = "%", ".*"
	}
	if p.known == nil {
		p.known = map[string]string{}
	}
	p.known[value], p.named = sigil+"[["+name+"]]", append(p.named, name)
	return sigil + "[[" + name + ":" + regex + "]]"
}

// variableFor returns the usual name for a value: %a.addr is A_ADDR, and %3 is TMP3.
func variableFor(value string) string {
	name := strings.Map(func(r rune) rune {
		if 'A' <= r && r <= 'Z' || '0' <= r && r <= '9' {
			return r
		}
		return '_'
	}, strings.ToUpper(strings.Trim(value, `%"`)))
	if name == "" || isNumber(name[:1]) {
		return "TMP" + name
	}
	return name
}

// freeName returns a name that neither a live variable nor a directive of the same block has.
func (p *phrase) freeName(value string, row int) string {
	base, defined := variableFor(value), p.definedNear(p.near)
	name := base
	if isNumber(value[1:]) {
		base = "TMP"
	} else if isNumber(base[len(base)-1:]) {
		base += "_"
	}
	for n := 1; ; n++ {
		h := p.held[name]
		if !defined[name] && !slices.Contains(p.named, name) && (h == nil || h.function != p.functionAt(row) && strings.HasPrefix(h.value, "%")) {
			return name
		}
		name = base + strconv.Itoa(n)
	}
}

// definedNear returns the variables that are defined, or read by a NOT, between the labels around a directive.
func (w *writer) definedNear(d *filecheck.Directive) map[string]bool {
	if w.call.directives == nil || w.block.Start <= d.Start && d.Start < w.block.End {
		return w.defined
	}
	all := w.call.directives
	isLabel := func(i int) bool { return all[i].Kind == filecheck.Label }
	at := sort.Search(len(all), func(i int) bool { return all[i].Start > d.Start })
	first, end := at-1, at
	for first >= 0 && !isLabel(first) {
		first--
	}
	for end < len(all) && !isLabel(end) {
		end++
	}
	w.block, w.defined = filecheck.Span{End: len(w.Text)}, map[string]bool{}
	if first >= 0 {
		w.block.Start = all[first].Start
	}
	if end < len(all) {
		w.block.End = all[end].Start
	}
	for _, each := range all[max(first, 0):end] {
		for _, name := range variablesIn(each.Pattern()) {
			w.defined[name] = w.defined[name] || strings.Contains(each.Pattern(), name+":") || each.Kind == filecheck.Not
		}
	}
	return w.defined
}

// overreaches reports whether a capture that is meant for one value has taken in more of its line.
func (w *writer) overreaches(c *check, captures []filecheck.Capture) bool {
	return slices.ContainsFunc(captures, func(capture filecheck.Capture) bool {
		value := w.out.at(capture.Span)
		return strings.Contains(c.source, "[["+capture.Name+":%.*]]") && strings.Contains(value, " ") && !strings.Contains(value, `"`) &&
			strings.Contains(w.Text[c.End:], "[["+capture.Name+"]]")
	})
}
