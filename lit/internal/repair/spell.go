package repair

import (
	"regexp"
	"slices"
	"strings"
)

// A draft is a pattern being put together.
type draft []piece

// A piece is text to match as it stands or, if it is syntax, a regex or a variable.
type piece struct {
	text     string
	isSyntax bool
}

func (d *draft) add(text string, isSyntax bool) {
	if n := len(*d); n > 0 && !isSyntax && !(*d)[n-1].isSyntax {
		(*d)[n-1].text += text
	} else if text != "" {
		*d = append(*d, piece{text, isSyntax})
	}
}

func (d *draft) text(text string)     { d.add(text, false) }
func (d *draft) syntax(source string) { d.add(source, true) }

// retract takes some text off the end, if it is there.
func (d *draft) retract(text string) bool {
	n := len(*d) - 1
	if n < 0 || (*d)[n].isSyntax || !strings.HasSuffix((*d)[n].text, text) {
		return false
	}
	rest := strings.TrimSuffix((*d)[n].text, text)
	*d = (*d)[:n]
	d.text(rest)
	return true
}

// hazardPattern matches the text that a pattern cannot hold as it stands. Its
// groups are paths, control bytes, brackets, and words with another meaning.
func (f *File) hazardPattern() *regexp.Regexp {
	quoted := func(texts []string) (alternatives string) {
		for _, text := range slices.SortedFunc(slices.Values(texts), func(a, b string) int { return len(b) - len(a) }) {
			alternatives += regexp.QuoteMeta(strings.ToValidUTF8(text, "\uFFFD")) + "|"
		}
		return alternatives + `\z.` // which matches nothing
	}
	var prefixes []string
	for _, c := range f.Calls {
		prefixes = append(prefixes, c.Options.CheckPrefixes()...)
	}
	return regexp.MustCompile(`(` + quoted(f.Paths) + `)|([\x00-\x08\x0a-\x1f\x7f])|(\{\{+|\[\[+|\\$)|(` +
		quoted(f.Keywords) + `|\b(?:` + quoted(prefixes) + `)(?:-[-A-Z0-9]+)?:)`)
}

// spell returns the text of a pattern.
func (j *job) spell(d draft) string {
	var safe draft
	for _, p := range d {
		if p.isSyntax {
			safe.syntax(p.text)
		} else {
			j.escape(&safe, p.text)
		}
	}
	var b strings.Builder
	for i, p := range safe {
		if text, brace := strings.CutSuffix(p.text, "{"); brace && i+1 < len(safe) && safe[i+1].text[0] == '{' {
			p.text = text + asRegex("{")
		}
		b.WriteString(p.text)
	}
	return b.String()
}

func (j *job) escape(d *draft, text string) {
	done := 0
	for _, at := range j.hazards.FindAllStringSubmatchIndex(text, -1) {
		d.text(text[done:at[0]])
		switch hazard := text[at[0]:at[1]]; {
		case at[2] >= 0:
			d.syntax("{{.*}}")
		case at[4] >= 0:
			d.syntax("{{.}}")
		case at[6] >= 0:
			d.syntax(asRegex(hazard))
		default:
			d.text(hazard[:len(hazard)-1])
			d.syntax(asRegex(hazard[len(hazard)-1:]))
		}
		done = at[1]
	}
	d.text(text[done:])
}

func asRegex(text string) string { return "{{" + regexp.QuoteMeta(text) + "}}" }

// spellLiteral returns the text of a {LITERAL} pattern, or "" if it would be read as more than that.
func (j *job) spellLiteral(d draft) string {
	if len(d) != 1 {
		return ""
	}
	for _, at := range j.hazards.FindAllStringSubmatchIndex(d[0].text, -1) {
		if at[6] < 0 {
			return ""
		}
	}
	return d[0].text
}
