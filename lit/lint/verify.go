package lint

import (
	"slices"
	"strings"

	"golit/lit/internal/checks"
)

var (
	verifyLevels = []string{"error", "warning", "remark", "note"}
	// nearDirective matches a word that has braces after it, as a -verify directive does.
	nearDirective = checks.Regexp(`([-\w]+)[-_]([A-Za-z]+)(?:-re)?(?:@[^\s{]+)?[ :]*(?:\d+ *)?\{\{`)
)

// lintVerify reports the -verify directives that no compiler reads.
func (f *file) lintVerify() {
	if f.opaque {
		return
	}
	for number, line := range f.lines() {
		for _, prefix := range f.verifyPrefixesIn(number, line) {
			flag := "-verify=" + prefix
			if prefix == "expected" && f.verified == nil {
				flag = "-verify"
			}
			f.repeat(number, "no RUN line passes %s, so this comment is never checked", flag)
		}
	}
}

// verifyPrefixesIn returns the unselected prefixes of a line's directives, and reports misspelt directives.
func (f *file) verifyPrefixesIn(number int, line string) (prefixes []string) {
	if !strings.Contains(line, "{{") && !strings.Contains(line, "-no-diagnostics") {
		return nil
	}
	c, _ := commentIn(line)
	if _, hasColon := c.pattern(); hasColon || !c.marked || isRemark(c.word) {
		return nil // a pattern of FileCheck, a RUN line or a remark
	}
	if prefix, ok := strings.CutSuffix(c.word, "-no-diagnostics"); ok {
		prefixes = append(prefixes, prefix)
	}
	found := checks.Expectations(line)
	for _, e := range found {
		if !strings.ContainsAny(line[max(e.Start-1, 0):e.Start], "'\"`") && !isRemark(e.Prefix) {
			prefixes = append(prefixes, e.Prefix)
		}
	}
	if len(found) == 0 && f.verified != nil {
		f.misspeltExpectation(number, line)
	}
	return slices.Compact(slices.DeleteFunc(prefixes, func(prefix string) bool { return slices.Contains(f.verified, prefix) }))
}

func (f *file) misspeltExpectation(number int, line string) {
	groups := nearDirective().FindStringSubmatch(line)
	if groups == nil || !slices.Contains(f.verified, groups[1]) {
		return
	}
	written := groups[0][:len(groups[1])+1+len(groups[2])]
	for _, level := range verifyLevels {
		meant := groups[1] + "-" + level
		if written != meant && (strings.EqualFold(groups[2], level) || isSlip(groups[2], level) || len(groups[2]) > 2 && strings.HasPrefix(level, groups[2])) {
			f.report(number, "'%s' is never checked; did you mean '%s'?", written, meant)
		}
	}
}
