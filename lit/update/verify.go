package update

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"golit/lit/config"
	"golit/lit/internal/checks"
)

// A comment is a -verify directive without its prefix.
type comment struct {
	level, place, count, text string
	isRegex                   bool
}

// noDiagnostics is the level of the directive that expects none.
const noDiagnostics = "no-diagnostics"

func (c comment) String() string {
	if c.level == noDiagnostics {
		return "-" + c.level
	}
	head := "-" + c.level
	if c.isRegex {
		head += "-re"
	}
	return head + c.place + strings.TrimRight(" "+c.count, " ") + " {{" + c.text + "}}"
}

// A source is a file whose -verify comments are being repaired for the compilations that read it.
type source struct {
	view
	runs        []compilation
	sharing     checks.Sharing
	paths       []string     // that no comment may spell
	starts      []int        // of its lines
	conditional map[int]bool // the lines between #if and #endif

	directives []checks.Expectation
	// By the directive or by the line, and then by the run: what should stand there. Line 0 is the end of the file.
	replaced, added map[int]map[int][]comment
}

// repairVerify edits each source in which some compilation has found the wrong comments.
func (j *job) repairVerify(all []compilation) error {
	homes := map[string][]compilation{}
	for _, c := range all {
		home, err := j.homeOf(c)
		if err != nil && (c.complaints != nil || c.lacksDirectives) {
			return err
		}
		homes[home] = append(homes[home], c)
	}
	for _, home := range slices.Sorted(maps.Keys(homes)) {
		if slices.ContainsFunc(homes[home], func(c compilation) bool { return c.complaints != nil || c.lacksDirectives }) {
			if err := j.repairSource(home, homes[home]); err != nil {
				return err
			}
		}
	}
	return nil
}

// homeOf returns the source of a compilation: the test, or else the last file on its command line that the user keeps.
func (j *job) homeOf(c compilation) (string, error) {
	if slices.Contains(c.paths, j.test.Source()) {
		return j.test.Source(), nil
	}
	for _, path := range slices.Backward(c.paths[1:]) {
		if contents, err := os.ReadFile(path); err == nil {
			if _, err := j.open(path, contents); !errors.Is(err, errGenerated) {
				return path, err
			}
		}
	}
	return "", fmt.Errorf("the source on RUN line %d %w", c.runLine, errGenerated)
}

func (j *job) repairSource(path string, runs []compilation) error {
	contents, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	v, err := j.open(path, contents)
	if err != nil {
		return err
	}
	return repairComments(v, config.RealPath(path), runs, j.paths())
}

// repairComments edits the text that some compilations read from a path. No comment gets one of the volatile paths.
func repairComments(v view, path string, runs []compilation, volatile []string) error {
	s := &source{view: v, runs: runs, paths: volatile, directives: checks.Expectations(v.text),
		replaced: map[int]map[int][]comment{}, added: map[int]map[int][]comment{}}
	s.readLines()
	for _, c := range runs {
		s.sharing = append(s.sharing, c.prefixes)
	}
	for run := range runs {
		if err := s.answer(run, path); err != nil {
			return err
		}
	}
	return cmp.Or(s.editDirectives(), s.editNoDiagnostics(), s.addComments())
}

func (s *source) readLines() {
	s.starts, s.conditional = []int{0, 0}, map[int]bool{}
	depth := 0
	for line := range strings.Lines(s.text) {
		directive, isDirective := strings.CutPrefix(strings.TrimSpace(line), "#")
		if directive = strings.TrimSpace(directive); isDirective && strings.HasPrefix(directive, "if") {
			depth++
		} else if isDirective && strings.HasPrefix(directive, "endif") {
			depth--
		}
		s.conditional[len(s.starts)-1] = depth > 0
		s.starts = append(s.starts, s.starts[len(s.starts)-1]+len(line))
	}
}

// notAboutTheSource matches the diagnostics of a broken command line, include path or directive.
var notAboutTheSource = checks.Regexp(`file not found|expected (directive|string|regex)|directive cannot follow|undefined marker|marker '.*' is ambiguous`)

// answer decides what one run's complaints call for. A diagnostic takes over a directive that is unmet on its line.
func (s *source) answer(run int, path string) error {
	var missing, unexpected []complaint
	for _, c := range s.runs[run].complaints {
		if c.at.path == "" && c.at.line > 0 {
			c.at.path = path
		}
		switch {
		case c.missing && config.RealPath(c.directive.path) != path:
			return fmt.Errorf("%s:%d: the stale directive is not in the source itself", checks.Shorten(c.directive.path), c.directive.line)
		case c.missing:
			missing = append(missing, c)
		default:
			unexpected = append(unexpected, c)
		}
	}
	for _, c := range missing {
		n := s.unmet(run, c)
		if n < 0 {
			return s.errorAt(c.directive.line, "cannot find the directive for '"+c.text+"'")
		}
		if heir := heirOf(c, unexpected); heir >= 0 {
			s.replaced[n][run] = append(s.replaced[n][run], s.commentFor(unexpected[heir], s.directives[n].Place))
			unexpected = slices.Delete(unexpected, heir, heir+1)
		}
	}
	for _, c := range unexpected {
		if c.at.path == "" || notAboutTheSource().MatchString(c.text) {
			return fmt.Errorf("RUN line %d is broken: %s", s.runs[run].runLine, c.text)
		}
		line, place := s.placeFor(c.at, path)
		s.add(line, run, s.commentFor(c, place))
	}
	return nil
}

// placeFor returns the line at which a diagnostic gets its comment, and how the comment points at it.
func (s *source) placeFor(at place, path string) (line int, pointer string) {
	switch {
	case config.RealPath(at.path) != path:
		return 0, "@" + filepath.Base(at.path) + ":*"
	case at.line+1 >= len(s.starts) || strings.HasSuffix(s.line(at.line-1), `\`) && !s.takesComment(at.line):
		return 0, "@" + strconv.Itoa(at.line)
	case !s.takesComment(at.line):
		return at.line, "@+1"
	}
	return at.line, ""
}

func (s *source) line(number int) string {
	return strings.TrimRight(s.text[s.starts[number]:s.starts[number+1]], " \t\r\n")
}

func heirOf(missing complaint, unexpected []complaint) int {
	sameLine := func(c complaint) bool {
		return (c.at.line == missing.at.line || missing.at.line == 0) && !notAboutTheSource().MatchString(c.text) &&
			(filepath.Base(c.at.path) == filepath.Base(missing.at.path) || filepath.Base(missing.at.path) == "*")
	}
	if i := slices.IndexFunc(unexpected, func(c complaint) bool { return sameLine(c) && c.level == missing.level }); i >= 0 {
		return i
	}
	return slices.IndexFunc(unexpected, func(c complaint) bool { return sameLine(c) && strings.Contains(c.text, missing.text) })
}

func (s *source) add(line, run int, c comment) {
	if s.added[line] == nil {
		s.added[line] = map[int][]comment{}
	}
	s.added[line][run] = append(s.added[line][run], c)
}

// unmet finds the directive of a complaint, and has it expect one diagnostic fewer in that run.
func (s *source) unmet(run int, c complaint) (n int) {
	first, _ := slices.BinarySearchFunc(s.directives, s.starts[min(c.directive.line, len(s.starts)-1)],
		func(e checks.Expectation, start int) int { return e.Start - start })
	for n = first; n < len(s.directives); n++ {
		e := s.directives[n]
		text, _, _ := strings.Cut(strings.NewReplacer("\\\r\n", "", "\\\n", "").Replace(e.Text), `\n`)
		if e.Level != c.level || strings.TrimSpace(text) != strings.TrimSpace(c.text) || !slices.Contains(s.runs[run].prefixes, e.Prefix) {
			continue
		}
		if s.replaced[n] == nil {
			s.replaced[n] = map[int][]comment{}
		}
		if _, known := s.replaced[n][run]; !known {
			s.replaced[n][run] = []comment{commentOf(e)}
		}
		if wish := s.replaced[n][run]; len(wish) > 0 && wish[0].text == e.Text && wish[0].level == e.Level {
			s.replaced[n][run] = append(fewer(wish[0]), wish[1:]...)
			return n
		}
	}
	return -1
}

func commentOf(e checks.Expectation) comment {
	return comment{e.Level, e.Place, e.Count, e.Text, e.IsRegex}
}

// fewer returns a comment that expects one diagnostic less, if it then expects any.
func fewer(c comment) []comment {
	digits := c.count[:len(c.count)-len(strings.TrimLeft(c.count, "0123456789"))]
	least, _ := strconv.Atoi(digits)
	if least < 2 {
		return nil
	}
	if c.count = strconv.Itoa(least-1) + c.count[len(digits):]; c.count == "1" {
		c.count = ""
	}
	return []comment{c}
}

// commentFor spells a diagnostic's longest part that is safe in a comment, which is enough to match it.
func (s *source) commentFor(c complaint, place string) comment {
	text := c.text
	for _, hazard := range slices.Concat(s.paths, keywords(), []string{"{{", "}}", `\n`, "*/"}) {
		text = strings.ReplaceAll(text, hazard, "\n")
	}
	text = slices.MaxFunc(strings.Split(text, "\n"), func(a, b string) int { return len(a) - len(b) })
	return comment{level: c.level, place: place, text: strings.TrimRight(strings.TrimLeft(text, "{"), "}")}
}

// takesAll matches a line that would take in a comment at its end: a directive of lit or FileCheck, a message, or a part of a macro.
var takesAll = checks.Regexp(`(?://|/\*).*\b[A-Z][-\w]*:|^\s*#\s*(?:error|warning)|\\$`)

func (s *source) takesComment(line int) bool { return !takesAll().MatchString(s.line(line)) }
