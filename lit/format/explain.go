package format

import (
	"bytes"
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"golit/internal/tool"
	"golit/lit/discover"
	"golit/lit/result"
	"golit/lit/script"
	"golit/lit/shell"
)

// maxExplained is how much of the failing program's output a Failure keeps.
const maxExplained = 16 << 10

// explain finds the cause of a RUN line's failure.
func explain(t *discover.Test, command script.Command, steps []shell.Step) *result.Failure {
	f := &result.Failure{Line: command.Line, Command: command.Text}
	if len(steps) == 0 {
		return f
	}
	step := firstToFail(steps)
	output := cmp.Or(step.Stderr, step.Stdout)
	for _, file := range step.Redirected {
		output = cmp.Or(output, file.Text)
	}
	f.Program, f.Status, f.Output = programName(step.Args), step.Status, strings.Clone(output[:min(len(output), maxExplained)])
	if report := parseCheck(output); report != nil {
		here := &tool.Process{Dir: step.Dir}
		report.File, f.Check = here.Path(report.File), &report.Check
		if f.InputFile = step.InputFile; report.input != "<stdin>" {
			f.InputFile = here.Path(report.input)
		}
		if file := tempBase(t) + ".input"; t.Suite.Native && len(step.Input) > 0 && os.WriteFile(file, step.Input, 0o666) == nil {
			f.InputFile = file
		}
		report.preferNextLine(f.InputFile)
	}
	return f
}

// firstToFail picks from the last pipeline, where a failing producer is the cause of its consumer's failure.
func firstToFail(steps []shell.Step) *shell.Step {
	cause := len(steps) - 1
	for i := cause - 1; i >= 0 && steps[i].Piped; i-- {
		if steps[i].Status != 0 {
			cause = i
		}
	}
	return &steps[cause]
}

func programName(args []string) string {
	if name := filepath.Base(args[0]); name != "not" && name != "!" || len(args) == 1 {
		return name
	}
	return filepath.Base(args[0]) + " " + programName(args[1:])
}

// A diagnostic is one of FileCheck's messages, with the line that it quotes.
type diagnostic struct {
	file         string
	line, column int
	text, quoted string
}

// parseDiagnostic reads "FILE:LINE:COLUMN: KIND: TEXT".
func parseDiagnostic(lines []string, kind string) (d diagnostic, ok bool) {
	place, text, found := strings.Cut(lines[0], ": "+kind+": ")
	parts := strings.Split(place, ":")
	if !found || len(parts) < 3 || len(lines) < 2 {
		return d, false
	}
	line, errLine := strconv.Atoi(parts[len(parts)-2])
	column, errColumn := strconv.Atoi(parts[len(parts)-1])
	return diagnostic{strings.Join(parts[:len(parts)-2], ":"), line, column, text, lines[1]}, errLine == nil && errColumn == nil
}

// checkFailures are how FileCheck words a directive that fails on its input.
var checkFailures = []string{
	"expected string not found in input", "excluded string found in input", "is not on the line after the previous match",
	"is on the same line as previous match", "is not on the same line as the previous match",
}

// nearestNotes are the notes that point into the input, most telling first.
var nearestNotes = []string{
	"found here", "non-matching line after previous match is here", "possible intended match here", "'next' match was here", scanNote,
}

const scanNote = "scanning from here"

// A checkReport is what FileCheck says about a failed directive.
type checkReport struct {
	result.Check
	input    string // the name of the input
	scanLine int    // where in it the search began
}

// parseCheck reads the first failed directive from the messages of any FileCheck, ours or LLVM's.
func parseCheck(output string) *checkReport {
	output, _, _ = strings.Cut(output, "\nInput file: ")
	lines := strings.Split(output, "\n")
	for i := range lines {
		d, ok := parseDiagnostic(lines[i:], "error")
		if ok && slices.ContainsFunc(checkFailures, func(text string) bool { return strings.Contains(d.text, text) }) {
			pattern := d.quoted[min(max(d.column-1, 0), len(d.quoted)):]
			c := &checkReport{Check: result.Check{File: d.file, Line: d.line, Column: d.column, Message: d.text, Expected: pattern}}
			c.addNotes(lines[i+1:])
			return c
		}
	}
	return nil
}

func (c *checkReport) addNotes(lines []string) {
	best := len(nearestNotes)
	for i := range lines {
		if _, isError := parseDiagnostic(lines[i:], "error"); isError {
			return
		}
		note, _ := parseDiagnostic(lines[i:], "note")
		if note.text == scanNote {
			c.scanLine = note.line
		}
		if rank := slices.Index(nearestNotes, note.text); rank >= 0 && rank < best {
			best, c.input, c.Actual, c.ActualLine = rank, note.file, note.quoted, note.line
		} else if strings.HasPrefix(note.text, "with ") {
			c.Notes = append(c.Notes, note.text)
		}
	}
}

// preferNextLine sets a -NEXT directive against the one line that could have
// matched it. FileCheck's own guess may lie anywhere below.
func (c *checkReport) preferNextLine(inputFile string) {
	if info, err := os.Stat(inputFile); err != nil || !info.Mode().IsRegular() || c.scanLine == 0 || !strings.Contains(c.Message, "-NEXT: ") {
		return
	}
	input, _ := tool.ReadText(inputFile)
	number := 0
	for line := range bytes.Lines(input) {
		if number++; number > c.scanLine {
			c.Actual, c.ActualLine = string(bytes.TrimRight(line[:min(len(line), maxExplained)], "\r\n")), number
			return
		}
	}
}
