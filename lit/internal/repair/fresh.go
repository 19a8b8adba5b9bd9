package repair

import (
	"maps"
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff"

	"golit/filecheck"
	"golit/lit/internal/checks"
)

// A section is new directives that belong together: those of one function of
// LLVM IR, those of its global variables, or those of any other output.
type section struct {
	function string
	label    map[int][]line // by the call
	body     map[int][]line
}

// writeFresh writes directives for the calls that have none.
func (j *job) writeFresh(calls, empty []*call) ([]udiff.Edit, error) {
	var sections []*section
	for _, c := range empty {
		w := j.newWriter(c, newOutput(c.result.Input))
		var err error
		if sections, err = w.addSections(sections, slices.Index(calls, c)); err != nil {
			return nil, err
		}
	}
	s, unused := sharing(calls), map[string]bool{}
	for _, c := range empty {
		for _, prefix := range c.Options.CheckPrefixes() {
			unused[prefix] = !c.Options.AllowUnusedPrefixes || unused[prefix]
		}
	}
	maps.DeleteFunc(unused, func(_ string, required bool) bool { return !required })
	layout := j.newLayout(&empty[0].Options)
	for n, each := range sections {
		label, labelOK := checks.Share(s, each.label)
		for _, g := range label {
			delete(unused, g.Prefix)
		}
		var preferred []string
		if n == len(sections)-1 { // FileCheck refuses a prefix that has no directive
			preferred = slices.Sorted(maps.Keys(unused))
		}
		body, bodyOK := checks.Share(s, each.body, preferred...)
		if !labelOK || !bodyOK {
			return nil, conflict(0, strings.TrimSuffix(" in @"+each.function, " in @"), calls, slices.Sorted(maps.Keys(each.body)))
		}
		for _, g := range body {
			delete(unused, g.Prefix)
		}
		layout.add(each.function, interleave(s, label, body))
	}
	if len(unused) > 0 {
		return nil, refuse(0, "the outputs leave prefix %s with nothing to check; drop it, or pass --allow-unused-prefixes",
			slices.Sorted(maps.Keys(unused))[0])
	}
	return layout.edits, nil
}

// interleave puts each label just before the first body that follows it in some call.
func interleave(s checks.Sharing, labels, bodies []prefixed) (all []prefixed) {
	for _, body := range bodies {
		labels = slices.DeleteFunc(labels, func(label prefixed) bool {
			leads := slices.ContainsFunc(s.Users(body.Prefix), func(i int) bool { return slices.Contains(s[i], label.Prefix) })
			if leads {
				all = append(all, label)
			}
			return leads
		})
		all = append(all, body)
	}
	return append(all, labels...)
}

// addSections merges the sections of call i into those of earlier calls, keeping the order of each.
func (w *writer) addSections(sections []*section, i int) ([]*section, error) {
	next, where := 0, map[string]*section{}
	for _, s := range sections {
		where[s.function] = s
	}
	var all []line
	add := func(function string, label, body []line) {
		s := where[function]
		if n := slices.Index(sections[next:], s); s != nil && n >= 0 {
			next += n
		} else {
			s = &section{function, map[int][]line{}, map[int][]line{}}
			sections = slices.Insert(sections, next, s)
		}
		s.label[i], s.body[i], next = label, body, next+1
		all = append(append(all, label...), body...)
	}
	if w.functions == nil {
		add("", nil, w.allLines())
	} else if globals := w.globalLines(); globals != nil {
		add("", nil, globals)
	}
	for _, row := range w.functions {
		add(w.functionLines(row))
	}
	return sections, w.guardGap(&check{Directive: &filecheck.Directive{}}, nil, all)
}

func (w *writer) allLines() []line {
	first, last := 0, w.out.lastLine()
	for w.out.isBlank(first) {
		first++
	}
	for w.out.isBlank(last) {
		last--
	}
	if globals := w.globalLines(); globals != nil && strings.HasPrefix(w.out.line(first), "; ModuleID = ") {
		return globals
	}
	return w.newLines(&filecheck.Directive{}, first, last, false)
}

func (w *writer) globalLines() (lines []line) {
	for row := 0; row <= w.out.lastLine() && w.functionAt(row) == 0; row++ {
		if strings.HasPrefix(w.out.line(row), "@") {
			lines = append(lines, w.newLines(&filecheck.Directive{}, row, row, false)...)
		}
	}
	return lines
}

// functionLines returns the name and the directives of the function that starts on a line.
func (w *writer) functionLines(row int) (name string, label, body []line) {
	header, none := w.out.span(row), &filecheck.Directive{}
	_, name, _ = strings.Cut(w.out.line(row), "@")
	name, parameters, _ := strings.Cut(name, "(")
	split := header.End - len(parameters)
	label = []line{w.newLine(none, filecheck.Label, filecheck.Span{Start: header.Start, End: split})}
	if w.call.Options.MatchFullLines {
		label[0].pattern += "{{.*}}"
	} else {
		body = []line{w.newLine(none, filecheck.Same, filecheck.Span{Start: split, End: header.End})}
	}
	last := row
	for last < w.out.lastLine() && w.out.line(last) != "}" {
		last++
	}
	return name, label, append(body, w.newLines(none, row+1, last, true)...)
}

// A layout places sections in the check file, in order.
type layout struct {
	*job
	style
	definitions map[string]int
	pos         int // sections go here or later
	edits       []udiff.Edit
}

func (j *job) newLayout(opts *filecheck.Options) *layout {
	l := &layout{job: j, style: style{gap: " ", newline: checks.Newline(j.Text, 0)}, definitions: definitionsIn(j.Text)}
	if exactBlanks(opts) {
		l.gap = ""
	}
	if run := strings.Index(j.Text, "RUN:"); run >= 0 {
		l.leader = checks.Leader(j.Text[checks.LineAround(j.Text, run).Start:run])
	}
	if strings.Contains(l.leader, "*") {
		l.leader = "// "
	}
	return l
}

// add puts a section beside its function if the order allows, and else after the section before or at the end.
func (l *layout) add(function string, groups []prefixed) {
	text := l.lines(groups)
	at, found := l.definitionOf(function)
	switch {
	case found && at >= l.pos:
		l.pos = at
	case function == "" && len(l.definitions) > 0 && strings.Contains(text, ": @"):
		l.pos = max(l.pos, afterRunLines(l.Text))
		text = l.newline + text
	case l.edits == nil:
		l.pos = len(l.Text)
		text = l.newline + text
	default:
		text = l.newline + text
	}
	if n := len(l.edits); l.pos == len(l.Text) && l.Text != "" && !strings.HasSuffix(l.Text, "\n") && (n == 0 || l.edits[n-1].Start < l.pos) {
		text = l.newline + text
	}
	if l.Text == "" {
		text = strings.TrimPrefix(text, l.newline)
	}
	l.edits = append(l.edits, udiff.Edit{Start: l.pos, End: l.pos, New: text})
}

func afterRunLines(text string) int {
	run := strings.Index(text, "RUN:")
	pos := checks.LineAround(text, max(run, 0)).Start
	for line := range strings.Lines(text[pos:]) {
		if strings.TrimSpace(line) == "" || run < 0 || !strings.Contains(line, ":") {
			break
		}
		pos += len(line)
	}
	return pos
}
