package lint

import (
	"maps"
	"slices"
	"strings"

	"golit/lit/config"
	"golit/lit/script"
)

var litKeywords = []string{"RUN", "REQUIRES", "UNSUPPORTED", "XFAIL", "DEFINE", "REDEFINE", "ALLOW_RETRIES"}

// keyword reports a line that was meant for lit, but that lit passes over.
func (s *scan) keyword(c comment) (reported bool) {
	if s.test == nil || !c.marked && !s.bare && !strings.Contains(c.rest, "%s") {
		return false
	}
	text, hasColon := c.pattern()
	if !hasColon {
		text = strings.TrimLeft(c.rest, blanks+";:")
	}
	for _, keyword := range litKeywords {
		misspelt := c.word != keyword && (strings.EqualFold(c.word, keyword) || isSlip(c.word, keyword))
		switch {
		case c.word == keyword && text != c.rest && suits(keyword, text):
			s.report(c.line, "'%s' has no colon right after it, so the line is ignored", keyword)
		case misspelt && hasColon && !s.isSelected(c.word) && !strings.HasSuffix(c.word, keyword) && plainlySuits(keyword, c.word, text):
			s.report(c.line, "'%s:' is ignored; did you mean '%s:'?", c.word, keyword)
		default:
			continue
		}
		return true
	}
	return false
}

// suits reports whether some text could follow a keyword.
func suits(keyword, text string) bool {
	switch keyword {
	case "RUN":
		return text != "" && (strings.Contains(text, "%s") || !isProse(text))
	case "DEFINE", "REDEFINE":
		return strings.HasPrefix(text, "%{")
	case "ALLOW_RETRIES":
		return text != "" && withoutDigits(text) == ""
	}
	for condition := range strings.SplitSeq(text, ",") {
		if _, err := script.Evaluate(condition, nil); err != nil && strings.TrimSpace(condition) != "*" {
			return false
		}
	}
	return !strings.HasSuffix(text, ".")
}

// plainlySuits asks more of a word that may be an ordinary one, such as "Run" or "RUNS".
func plainlySuits(keyword, word, text string) bool {
	if keyword == "RUN" {
		return strings.Contains(text, "%s") || strings.Contains(text, "%t") || strings.Contains(text, "FileCheck")
	}
	return suits(keyword, text) && (isCapitals(word) || strings.ContainsAny(text, "-*%"))
}

// lintFeatures reports each feature that is unknown, and one typo away from a known one.
func (f *file) lintFeatures() {
	for _, condition := range f.conditions {
		for _, name := range script.FeatureNames(condition) {
			if meant := f.intendedFeature(name); meant != "" {
				f.report(f.lineOfFeature(name), "unknown feature '%s'; did you mean '%s'?", name, meant)
			}
		}
	}
}

func (f *file) intendedFeature(name string) string {
	const shortest = 5 // asan, msan and tsan are no slips for each other
	if f.test.Config.Features[name] || strings.ContainsAny(name, "={") {
		return ""
	}
	known := append(slices.Sorted(maps.Keys(f.test.Config.Features)), config.UsualFeatures()...)
	if slices.Contains(known, name) {
		return ""
	}
	i := slices.IndexFunc(known, func(meant string) bool {
		return strings.EqualFold(name, meant) || len(meant) >= shortest && isSlip(name, meant)
	})
	if i < 0 {
		return ""
	}
	return known[i]
}

func (f *file) lineOfFeature(name string) int {
	for number, line := range f.lines() {
		for _, opener := range []string{"REQUIRES:", "UNSUPPORTED:", "XFAIL:", "%if "} {
			_, rest, _ := strings.Cut(line, opener)
			if slices.Contains(strings.FieldsFunc(rest, func(r rune) bool { return strings.ContainsRune(" \t,()!&|%\\", r) }), name) {
				return number
			}
		}
	}
	return 1
}
