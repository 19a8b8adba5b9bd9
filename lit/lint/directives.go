package lint

import (
	"cmp"
	"slices"
	"strings"

	"golit/filecheck"
)

// A scan is one pass over the comments of a file.
type scan struct {
	*file
	selected []string // the check prefixes of all calls
	hiding   []string // the comment prefixes
	// bare says that the file's directives need no comment marker, as in a .test file.
	bare bool

	dead map[string]*deadPrefix
}

// A deadPrefix is a word that starts lines as a prefix does, but that no RUN line selects.
type deadPrefix struct {
	series
	certain bool // some line is unlike prose
}

func (f *file) lintLines() {
	s := &scan{file: f, hiding: []string{"COM", "RUN"}, dead: map[string]*deadPrefix{}}
	for _, opts := range f.calls {
		s.selected, s.hiding = append(s.selected, opts.CheckPrefixes()...), append(s.hiding, opts.Comments()...)
	}
	slices.Sort(s.selected)
	s.selected = slices.Compact(s.selected)
	s.bare = f.test == nil || strings.HasPrefix(f.text, "RUN:") || strings.Contains(f.text, "\nRUN:")
	for number, line := range f.lines() {
		c, ok := commentIn(line)
		if ok && c.word == "RUN" && strings.Contains(c.rest, "\r") {
			f.report(number, "lit does not end a line at a lone carriage return, so what follows is part of this command")
		}
		if c.line = number; !ok || s.isLive(c) || s.keyword(c) || !f.hasRunLine && f.test != nil || s.hasLiveDirective(line) {
			continue
		}
		if _, hasColon := c.pattern(); hasColon {
			s.unselected(c)
		} else if c.marked || s.bare {
			s.colonless(c)
		}
	}
	s.reportDead()
}

// cutSuffix splits a directive's name into its prefix and its suffix, with the dash.
func cutSuffix(word string) (prefix, suffix string) {
	if rest, ok := strings.CutSuffix(strings.TrimRight(word, "0123456789"), "-COUNT-"); ok {
		return rest, word[len(rest):]
	}
	for kind := filecheck.Next; kind < filecheck.EOF; kind++ {
		if rest, ok := strings.CutSuffix(word, kind.Suffix()); ok && rest != "" {
			return rest, kind.Suffix()
		}
	}
	return word, ""
}

func (s *scan) isSelected(word string) bool {
	prefix, _ := cutSuffix(word)
	return slices.Contains(s.selected, word) || slices.Contains(s.selected, prefix)
}

func (s *scan) isLive(c comment) bool {
	_, hasColon := c.pattern()
	return (hasColon || strings.HasPrefix(c.rest, ":")) && (s.isSelected(c.word) || slices.Contains(s.hiding, c.word) || slices.Contains(litKeywords, c.word))
}

// hasLiveDirective reports whether a directive stands anywhere in a line, as in "FIXME: CHECK: text".
func (s *scan) hasLiveDirective(line string) bool {
	for rest := line; ; {
		before, after, found := strings.Cut(rest, ":")
		if !found {
			return false
		}
		if word := lastWord(before); word == "RUN" || word != "" && s.isSelected(word) {
			return true
		}
		rest = after
	}
}

// colonless reports a selected directive that lacks its colon.
func (s *scan) colonless(c comment) {
	if !s.isSelected(c.word) {
		return
	}
	prefix, suffix := cutSuffix(c.word)
	rest := strings.TrimLeft(c.rest, blanks)
	switch {
	case strings.HasPrefix(strings.TrimSpace(rest), ":"), strings.HasPrefix(c.rest, ";"), strings.HasPrefix(rest, "："):
	case strings.HasPrefix(c.rest, "{") && strings.Contains(c.rest, "}:"):
		s.report(c.line, "'%s' has an unknown modifier, so it is never checked; the only one is {LITERAL}", c.word)
		return
	case rest == "" && suffix != "-EMPTY", rest != "" && rest == c.rest, isProse(rest):
		return
	case suffix == "" && !strings.HasPrefix(prefix, "CHECK") && !looksLikeOutput(rest):
		return // such as "HOST side"
	}
	s.report(c.line, "'%s' has no colon right after it, so it is never checked", c.word)
}

var (
	// remarks start comments that are meant for people.
	remarks = strings.Fields("BUG CAUTION COMMENT DESCRIPTION EXAMPLE HACK IMPORTANT NB NOLINT NOTE NOTES TBD WARNING")
	// switches say, in any part of a prefix, that it is off on purpose.
	switches = strings.Fields("COM DISABLE DISABLED FIXME SPDX TODO XFAIL XXX")
)

func isRemark(word string) bool {
	word = strings.ToUpper(word)
	return slices.Contains(remarks, word) || slices.ContainsFunc(strings.FieldsFunc(word, func(r rune) bool { return r == '-' || r == '_' }),
		func(part string) bool { return slices.Contains(switches, part) })
}

// unselected looks at a word with a colon that FileCheck passes over.
func (s *scan) unselected(c comment) {
	pattern, _ := c.pattern()
	prefix, suffix := cutSuffix(c.word)
	if isRemark(c.word) || !c.marked && !s.bare && suffix == "" {
		return
	}
	if meant := s.intended(c.word); meant != "" && (isCapitals(c.word) || strings.Contains(c.word, "-") || looksLikeOutput(pattern) && !isProse(pattern)) {
		s.repeat(c.line, "'%s:' is never checked; did you mean '%s:'?", c.word, meant)
		return
	}
	if inner, first := cutSuffix(prefix); first != "" && suffix != "" && s.isSelected(inner) {
		s.repeat(c.line, "'%s:' is never checked; a directive takes one suffix", c.word)
		return
	}
	capitals := isCapitals(prefix) || strings.HasPrefix(prefix, "CHECK")
	if !capitals && suffix == "" && !s.hasKin(prefix) {
		return
	}
	if s.dead[prefix] == nil {
		s.dead[prefix] = &deadPrefix{}
	}
	d := s.dead[prefix]
	d.add(c.line)
	named := strings.Contains(prefix, "CHECK") || s.hasKin(prefix)
	d.certain = d.certain || suffix != "" && (suffix != "-NOT" || named || !isProse(pattern) && prefix != "DO") || named && pattern != "" ||
		s.calls != nil && len(prefix) > 1 && looksLikeOutput(pattern) && !isProse(pattern)
}

// intended returns the selected directive that a word is a slip for, or "".
func (s *scan) intended(word string) string {
	prefix, suffix := cutSuffix(word)
	for _, known := range s.selected {
		if rest, ok := strings.CutPrefix(word, known); ok && suffix == "" && rest != "" {
			for kind := filecheck.Next; kind < filecheck.EOF; kind++ {
				if strings.EqualFold(rest, kind.Suffix()) || len(rest) > 2 && isSlip(rest, kind.Suffix()) && rest != "-NO" && rest != "-OPT" {
					return known + kind.Suffix()
				}
			}
			if count, ok := strings.CutPrefix(rest, "-COUNT"); ok && strings.Trim(count, "-_0123456789") == "" {
				return known + "-COUNT-" + max(strings.Trim(count, "-_"), "0")
			}
		}
	}
	for _, known := range s.selected {
		if strings.EqualFold(prefix, known) || len(known) > 3 && isSlip(prefix, known) {
			return known + suffix
		}
	}
	return ""
}

// hasKin reports whether a selected prefix is the same but for its numbers, or but for its last part.
func (s *scan) hasKin(prefix string) bool {
	return slices.ContainsFunc(s.selected, func(known string) bool {
		stem, _, _ := strings.Cut(known, "-")
		return withoutDigits(known) == withoutDigits(prefix) || strings.HasPrefix(prefix, stem+"-")
	})
}

func (s *scan) reportDead() {
	if s.opaque || s.test == nil {
		return // other commands or other tests may select it
	}
	const uncalled = "no RUN line calls FileCheck on this file, so its directives are never checked"
	for prefix, d := range s.dead {
		switch all := s.repeated[uncalled]; {
		case !d.certain:
		case s.calls == nil:
			s.repeated[uncalled] = series{min(d.first, cmp.Or(all.first, d.first)), all.lines + d.lines}
		default:
			s.repeated["no RUN line selects prefix '"+prefix+"', so it is never checked"] = d.series
		}
	}
}
