// Package gate decides whether a run may pass CI: against a baseline of known
// verdicts, and across the shards of a job.
package gate

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golit/internal/tool"
	"golit/lit/result"
)

// A baseline file starts with header and its format.
const (
	header         = "golit baseline "
	baselineFormat = 1
	// nestedWord starts a line that places one suite within another.
	nestedWord = "suite"
)

// A Baseline is the verdicts that tests are known to have.
type Baseline struct {
	verdicts map[string]result.Code
	nested   map[string]string // as in result.Scope
}

// NewBaseline returns a baseline of no tests.
func NewBaseline() *Baseline { return &Baseline{map[string]result.Code{}, map[string]string{}} }

// ReadBaseline reads a file that Write wrote.
func ReadBaseline(path string) (*Baseline, error) {
	data, err := tool.ReadText(path)
	if err != nil {
		return nil, err
	}
	b, line, err := parseBaseline(string(data))
	if err != nil {
		return nil, fmt.Errorf("%s:%d: %w", path, line, err)
	}
	return b, nil
}

func parseBaseline(contents string) (b *Baseline, number int, err error) {
	b = NewBaseline()
	started := false
	for line := range strings.Lines(contents) {
		number++
		switch line = strings.TrimSpace(line); {
		case line == "" || line[0] == '#':
		case !started:
			started, err = true, checkHeader(line)
		default:
			err = b.parseLine(line)
		}
		if err != nil {
			return nil, number, err
		}
	}
	if !started {
		return nil, 1, checkHeader("")
	}
	return b, 0, nil
}

func checkHeader(line string) error {
	number, found := strings.CutPrefix(line, header)
	format, err := strconv.Atoi(number)
	switch {
	case !found || err != nil || format < 1:
		return fmt.Errorf("not a baseline: it must start with '%s%d'", header, baselineFormat)
	case format > baselineFormat:
		return fmt.Errorf("baseline format %d needs a newer golit; this one reads up to %d", format, baselineFormat)
	}
	return nil
}

// line = VERDICT name | "suite" quoted-name name
func (b *Baseline) parseLine(line string) error {
	word := strings.Fields(line)[0]
	name := strings.TrimSpace(line[len(word):])
	inner := ""
	if word == nestedWord {
		inner, _ = strconv.QuotedPrefix(name)
		name = strings.TrimSpace(name[len(inner):])
	}
	if strings.HasPrefix(name, `"`) {
		name, _ = strconv.Unquote(name)
	}
	code, known := parseCode(word)
	_, repeated := b.verdicts[name]
	switch {
	case !strings.Contains(name, result.NameSeparator):
		return errors.New("expected a verdict and then 'SUITE :: PATH'")
	case inner != "":
		inner, _ = strconv.Unquote(inner)
		b.nested[inner] = name
	case !known:
		return fmt.Errorf("unknown verdict '%s'", word)
	case repeated:
		return fmt.Errorf("'%s' is listed twice", name)
	default:
		b.verdicts[name] = code
	}
	return nil
}

func parseCode(word string) (result.Code, bool) {
	codes := result.Codes()
	i := slices.IndexFunc(codes, func(c result.Code) bool { return c.Name == word && c.Ran() })
	if i < 0 {
		return result.Code{}, false
	}
	return codes[i], true
}

// recorded returns the verdict that a baseline holds for a result's. A retry
// is luck, and a suite's own codes are known only while it runs.
func recorded(code result.Code) result.Code {
	switch {
	case code != result.FlakyPass && slices.Contains(result.Codes(), code):
		return code
	case code.Failure:
		return result.Fail
	}
	return result.Pass
}

// Update records a run's verdicts, and drops the tests that are gone. What the run did not cover stays.
func (b *Baseline) Update(run *result.Run) {
	for _, name := range b.gone(run) {
		delete(b.verdicts, name)
	}
	for _, r := range run.Results {
		if r.Code.Ran() {
			b.verdicts[r.Name()] = recorded(r.Code)
		}
	}
	maps.Copy(b.nested, run.Scope.Nested)
}

// Write writes the baseline, a test to a line, sorted by name.
func (b *Baseline) Write(w io.Writer) error {
	_, err := fmt.Fprintf(w, "%s%d\n", header, baselineFormat)
	for _, inner := range slices.Sorted(maps.Keys(b.nested)) {
		fmt.Fprintf(w, "%s %q %s\n", nestedWord, inner, spell(b.nested[inner]))
	}
	for _, name := range slices.Sorted(maps.Keys(b.verdicts)) {
		fmt.Fprintf(w, "%s %s\n", b.verdicts[name].Name, spell(name))
	}
	return err
}

// spell quotes a name that would not read back as it is.
func spell(name string) string {
	odd := func(r rune) bool { return !unicode.IsPrint(r) || r == unicode.ReplacementChar }
	if name[0] == '"' || strings.TrimSpace(name) != name || strings.ContainsFunc(name, odd) {
		return strconv.Quote(name)
	}
	return name
}
