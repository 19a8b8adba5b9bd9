package repair

import (
	"slices"
	"sort"
	"strconv"
	"strings"

	"golit/filecheck"
)

// A phrase is one pattern being written.
type phrase struct {
	*writer
	draft
	near  *filecheck.Directive
	isNew bool              // the whole directive is
	exact bool              // it spells the numbers of attributes and metadata, which are otherwise left open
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
	for _, at := range valuePattern().FindAllStringIndex(text, -1) {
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
	case !p.exact && p.functions != nil && (value[0] == '!' || value[0] == '#'):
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
		return p.isNew && (strings.Contains(body, "label "+value) || strings.Contains(body, ", "+value+" ]"))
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
	for counter := p.scoped(row, base); ; {
		h := p.held[name]
		live := h != nil && (h.function == p.functionAt(row) || sigilOf(h.value) != "%")
		if !live && !defined[name] && !p.numeric[name] && !p.readByNots[name] && !slices.Contains(p.named, name) {
			return name
		}
		p.serials[counter]++
		name = base + strconv.Itoa(p.serials[counter])
	}
}

// definedNear returns the variables that are defined between the labels around a directive.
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
		for _, chunk := range filecheck.Chunks(each.Pattern()) {
			if names := variablesIn(chunk); names != nil && strings.Contains(chunk.Body, ":") {
				w.defined[names[0]] = true
			}
		}
	}
	return w.defined
}
