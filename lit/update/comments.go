package update

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/aymanbagabas/go-udiff"

	"golit/lit/internal/checks"
)

// spell returns the directives that give each run what it wishes for.
func (s *source) spell(line int, wishes map[int][]comment, preferred ...string) (string, error) {
	for run, comments := range wishes {
		wishes[run] = counted(comments)
	}
	groups, ok := checks.Share(s.sharing, wishes, preferred...)
	if s.conditional[line] && (!ok || preferred != nil) {
		// The runs that have no complaint may never see the line. If they do, they complain in the next round.
		readers := make(checks.Sharing, len(s.sharing))
		for run := range wishes {
			readers[run] = s.sharing[run]
		}
		groups, ok = checks.Share(readers, wishes, preferred...)
	}
	if !ok {
		return "", s.errorAt(line, "the RUN lines that share a -verify prefix get different diagnostics; give each a prefix of its own too")
	}
	var directives []string
	for _, g := range groups {
		for _, c := range g.Lines {
			directives = append(directives, g.Prefix+c.String())
		}
	}
	return strings.Join(directives, " "), nil
}

// counted joins equal comments into one with a count.
func counted(comments []comment) (joined []comment) {
	times := map[comment]int{}
	for _, c := range comments {
		if times[c]++; times[c] == 1 {
			joined = append(joined, c)
		}
	}
	for i, c := range joined {
		if times[c] > 1 {
			joined[i].count = strconv.Itoa(times[c])
		}
	}
	return joined
}

func (s *source) lineAt(offset int) int {
	n, _ := slices.BinarySearch(s.starts, offset+1)
	return n - 1
}

func (s *source) replace(start, end int, text string) {
	if text == "" {
		s.edit(checks.Delete(s.text, start, end))
	} else {
		s.edit(udiff.Edit{Start: start, End: end, New: text})
	}
}

var withinComment = checks.Regexp(`^[ \t]*(\\\r?\n[ \t/]*)?$`)

func (s *source) editDirectives() error {
	var gone []udiff.Edit // runs of directives in one comment
	for _, n := range slices.Sorted(maps.Keys(s.replaced)) {
		e := s.directives[n]
		line := s.lineAt(e.Start)
		for _, user := range s.sharing.Users(e.Prefix) {
			if _, complained := s.replaced[n][user]; !complained && !s.conditional[line] {
				s.replaced[n][user] = []comment{commentOf(e)}
			}
		}
		text, err := s.spell(line, s.replaced[n], e.Prefix)
		if err != nil {
			return err
		}
		head := e.Prefix + strings.TrimSuffix(commentOf(e).String(), e.Text+"}}")
		switch rest, onlyText := strings.CutPrefix(text, head); {
		case text == "" && gone != nil && withinComment().MatchString(s.text[gone[len(gone)-1].End:e.Start]):
			gone[len(gone)-1].End = e.End
		case text == "":
			gone = append(gone, udiff.Edit{Start: e.Start, End: e.End})
		case onlyText && e.End == e.TextStart+len(e.Text+"}}"):
			s.replace(e.TextStart, e.End, rest) // which keeps the blanks before the braces
		default:
			s.replace(e.Start, e.End, text)
		}
	}
	for _, e := range gone {
		s.replace(e.Start, e.End, "")
	}
	return nil
}

func (s *source) hasAdditions(run int) bool {
	for _, wishes := range s.added {
		if wishes[run] != nil {
			return true
		}
	}
	return false
}

// editNoDiagnostics takes that directive from the runs that now have diagnostics, and gives it to those that have no directive.
func (s *source) editNoDiagnostics() error {
	none := comment{level: noDiagnostics}
	for _, at := range regexp.MustCompile(`([-\w]+)-`+noDiagnostics).FindAllStringSubmatchIndex(s.text, -1) {
		prefix, wishes := s.text[at[2]:at[3]], map[int][]comment{}
		users := s.sharing.Users(prefix)
		for _, run := range users {
			if !s.hasAdditions(run) {
				wishes[run] = []comment{none}
			}
		}
		if len(wishes) < len(users) && !s.conditional[s.lineAt(at[0])] {
			text, err := s.spell(s.lineAt(at[0]), wishes)
			if err != nil {
				return err
			}
			s.replace(at[0], at[1], text)
		}
	}
	for run, c := range s.runs {
		if c.lacksDirectives && !s.hasAdditions(run) {
			s.add(0, run, none)
		}
	}
	return nil
}

func (s *source) addComments() error {
	for _, line := range slices.Sorted(maps.Keys(s.added)) {
		text, err := s.spell(line, s.added[line])
		if err != nil {
			return err
		}
		at, newline := len(s.text), checks.Newline(s.text, 0)
		switch span := checks.LineAround(s.text, s.starts[line]); {
		case line > 0 && !s.takesComment(line):
			at, text = span.Start, "// "+text+newline
		case line > 0:
			at, text = span.End, cmp.Or(s.commentOpener(span.Start, span.End), " ")+text
		case strings.HasSuffix(s.text, "\n"):
			text = "// " + text + newline
		default:
			text = newline + "// " + text
		}
		s.edit(udiff.Edit{Start: at, End: at, New: text})
	}
	return nil
}

// commentOpener returns what starts a comment at the end of a line, or "" if one is open there and stays so.
func (s *source) commentOpener(start, end int) string {
	untouched := !slices.ContainsFunc(s.edits, func(e udiff.Edit) bool { return e.New == "" && e.End == s.offset+end })
	if strings.Contains(s.text[start:end], "// ") && strings.HasSuffix(s.text[start:end], "}}") && untouched {
		return ""
	}
	return " // "
}
