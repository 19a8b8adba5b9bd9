package shell

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"golit/internal/tool"
	"golit/lit/internal/pyre"
	"golit/lit/internal/pytext"
)

// A differ compares files as lit's diff does.
type differ struct {
	p       *tool.Process
	flags   options
	unified bool
	context int
	ignored *pyre.Pattern // lines that -I leaves out
	differs bool
}

func diff(_ context.Context, p *tool.Process, args []string) int {
	flags, names, err := parseOptions(args[1:], "wbuI:U:r", "strip-trailing-cr")
	if err != nil {
		fmt.Fprintf(p.Stderr, "Unsupported: 'diff': %v\n", err)
		return 1
	}
	d := differ{p: p, flags: flags, unified: flags.has("u") || flags.has("U"), context: 3}
	if err = d.configure(names); err == nil {
		err = d.compare(names[0], names[1])
	}
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		fmt.Fprintf(p.Stderr, "Error: 'diff' command failed, %s\n", pytext.OSError(err, failure.Path))
	} else if err != nil {
		fmt.Fprintf(p.Stderr, "Error: %v\n", err)
	} else if !d.differs {
		return 0
	}
	return 1
}

func (d *differ) configure(names []string) (err error) {
	if d.flags.has("U") {
		if d.context, err = strconv.Atoi(d.flags["U"]); err != nil || d.context < 0 {
			return fmt.Errorf("invalid '-U' argument: %s", d.flags["U"])
		}
	}
	if len(names) != 2 {
		return errors.New("missing or extra operand")
	}
	if d.flags.has("r") && slices.Contains(names, "-") {
		return errors.New("cannot recursively compare '-'")
	}
	if d.flags.has("I") {
		d.ignored, err = pyre.Compile(`\A(?:` + d.flags["I"] + ")")
	}
	return err
}

func (d *differ) compare(a, b string) error {
	if d.flags.has("r") {
		return d.compareTrees(d.label(a), d.label(b))
	}
	return d.compareFiles(a, b)
}

func (d *differ) label(name string) string {
	if tool.IsStdin(name) {
		return name
	}
	return d.p.Path(name)
}

func (d *differ) report(format string, args ...any) {
	d.differs = true
	fmt.Fprintf(d.p.Stdout, format, args...)
}

func (d *differ) compareTrees(a, b string) error {
	left, errA := os.Stat(a)
	right, errB := os.Stat(b)
	switch {
	case errA != nil || errB != nil:
		return errors.Join(errA, errB)
	case left.IsDir() && right.IsDir():
		return d.compareFolders(a, b)
	case left.IsDir() || right.IsDir():
		d.report("File %s is a %s while file %s is a %s\n", a, kindOf(left), b, kindOf(right))
		return nil
	}
	return d.compareFiles(a, b)
}

func kindOf(info fs.FileInfo) string {
	switch {
	case info.IsDir():
		return "directory"
	case info.Size() == 0:
		return "regular empty file"
	}
	return "regular file"
}

func (d *differ) compareFolders(a, b string) error {
	left, errA := os.ReadDir(a)
	right, errB := os.ReadDir(b)
	err := errors.Join(errA, errB)
	for err == nil && len(left)+len(right) > 0 {
		switch {
		case len(right) == 0 || len(left) > 0 && left[0].Name() < right[0].Name():
			d.report("Only in %s: %s\n", a, left[0].Name())
			left = left[1:]
		case len(left) == 0 || right[0].Name() < left[0].Name():
			d.report("Only in %s: %s\n", b, right[0].Name())
			right = right[1:]
		default:
			err = d.compareTrees(filepath.Join(a, left[0].Name()), filepath.Join(b, left[0].Name()))
			left, right = left[1:], right[1:]
		}
	}
	return err
}

func (d *differ) compareFiles(a, b string) error {
	left, err := d.p.ReadFile(a)
	right := left
	if err == nil && a != b {
		right, err = d.p.ReadFile(b)
	}
	if err != nil || bytes.Equal(left, right) {
		return err
	}
	binary := !utf8.Valid(left) || !utf8.Valid(right)
	before, errA := d.lines(left, binary)
	after, errB := d.lines(right, binary)
	if err := errors.Join(errA, errB); err != nil || slices.Equal(before, after) {
		return err
	}
	edit := newEdit(before, after, d.context)
	if binary || d.unified {
		d.report("--- %s\n+++ %s\n%s", d.label(a), d.label(b), escapeInvalid(edit.unified()))
	} else {
		d.report("*** %s\n--- %s\n%s", d.label(a), d.label(b), edit.contextual())
	}
	return nil
}

// lines splits a file and applies the options that ignore things, which lit does for text only.
func (d *differ) lines(data []byte, binary bool) ([]string, error) {
	lines := slices.Collect(strings.Lines(string(data)))
	if binary {
		return lines, nil
	}
	kept := lines[:0]
	for _, line := range lines {
		line = d.normalise(line)
		if d.ignored != nil {
			if skip, err := d.ignored.Search(line); err != nil {
				return nil, err
			} else if skip {
				continue
			}
		}
		kept = append(kept, line)
	}
	return kept, nil
}

func (d *differ) normalise(line string) string {
	switch {
	case d.flags.has("w"):
		return strings.Join(strings.Fields(line), "") + "\n"
	case d.flags.has("b"):
		return strings.Join(strings.Fields(line), " ") + "\n"
	case d.flags.has("strip-trailing-cr"):
		return strings.Replace(line, "\r\n", "\n", 1)
	}
	return line
}

// escapeInvalid spells the bytes that are not UTF-8 as \xff.
func escapeInvalid(text string) string {
	var b strings.Builder
	for text != "" {
		r, size := utf8.DecodeRuneInString(text)
		if r == utf8.RuneError && size == 1 {
			fmt.Fprintf(&b, `\x%02x`, text[0])
		} else {
			b.WriteString(text[:size])
		}
		text = text[size:]
	}
	return b.String()
}
