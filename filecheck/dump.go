package filecheck

import (
	"math"
	"slices"
	"strconv"
	"strings"
)

const (
	toLineEnd     = math.MaxInt
	ellipsisLines = 3
)

// A dumper prints the input with annotations below its lines.
type dumper struct {
	reporter
	labelWidth int
	waiting    []*annotation // not yet begun, by first line
	active     []*annotation // on the current line, in order
	line       int           // the number of the line that starts rest
	rest       string
}

func (p reporter) dump() {
	checkName := p.file.name
	if checkName == stdinName {
		checkName = "-"
	}
	p.print("\nInput file: ", p.opts.InputName, "\nCheck file: ", checkName,
		"\n\n-dump-input=help explains the following input dump.\n\nInput was:\n<<<<<<\n")
	p.styled(bold)

	d := dumper{reporter: p, waiting: p.annotations(), line: 1, rest: p.Input}
	lastLine := p.lines.line(len(strings.TrimSuffix(p.Input, "\n")))
	d.labelWidth = len(strconv.Itoa(lastLine))
	if p.Input == "" {
		lastLine = 0
	}
	for _, a := range d.waiting {
		d.labelWidth, lastLine = max(d.labelWidth, len(a.label)), max(lastLine, a.lastLine)
	}
	d.labelWidth += 3
	for _, lines := range d.selection(lastLine) {
		d.elideTo(lines.Start)
		d.printTo(lines.End)
	}
	d.elideTo(lastLine + 1)
	p.print(">>>>>>\n")
}

// selection returns the ranges of lines to show, by their starts. They may overlap.
func (d *dumper) selection(lastLine int) (ranges []Span) {
	filter, context := d.opts.Filter, min(max(d.opts.Context, 0), lastLine)
	if filter == AllLines || filter == DefaultLines && d.opts.Dump == DumpAlways {
		return []Span{{Start: 1, End: lastLine + 1}}
	}
	for _, a := range d.waiting {
		last := a.firstLine
		if filter == AnnotatedLines {
			last = a.lastLine
		}
		if filter > ErrorLines || a.isError {
			ranges = append(ranges, Span{Start: a.firstLine - context, End: min(last+context, lastLine) + 1})
		}
	}
	return ranges
}

// elideTo replaces the lines before end with an ellipsis, if that is shorter.
func (d *dumper) elideTo(end int) {
	if !d.longerThanEllipsis(end) {
		d.printTo(end)
		return
	}
	for range ellipsisLines {
		d.styled(gray, d.padded("."))
		d.print("\n")
	}
	for ; d.line < end; d.line++ {
		d.nextLine()
	}
}

func (d *dumper) longerThanEllipsis(end int) bool {
	rows := end - d.line
	for _, list := range [][]*annotation{d.active, d.waiting} {
		for _, a := range list {
			if a.firstLine >= end || rows > ellipsisLines {
				break
			}
			rows += max(0, min(a.lastLine+1, end)-max(a.firstLine, d.line))
		}
	}
	return rows > ellipsisLines
}

// nextLine takes a line of the input, with its newline.
func (d *dumper) nextLine() (text string) {
	n := strings.IndexByte(d.rest, '\n') + 1
	if n == 0 {
		n = len(d.rest)
	}
	text, d.rest = d.rest[:n], d.rest[n:]
	return text
}

func (d *dumper) padded(text string) string {
	return strings.Repeat(" ", d.labelWidth-len(text)) + text
}

func (d *dumper) printTo(end int) {
	for ; d.line < end; d.line++ {
		for len(d.waiting) > 0 && d.waiting[0].firstLine <= d.line {
			d.active, d.waiting = append(d.active, d.waiting[0]), d.waiting[1:]
		}
		d.active = slices.DeleteFunc(d.active, func(a *annotation) bool { return a.lastLine < d.line })
		slices.SortFunc(d.active, func(a, b *annotation) int { return a.order - b.order })

		text := d.nextLine()
		d.styled(gray, d.padded(strconv.Itoa(d.line)), ": ")
		d.printText(strings.Replace(text, "\n", " ", 1))
		for _, a := range d.active {
			d.printMarks(a, len(text))
		}
	}
}

// columns returns the part of the current line that an annotation covers.
func (d *dumper) columns(a *annotation) (first, end int) {
	first, end = 1, toLineEnd
	if d.line == a.firstLine {
		first = a.firstColumn
	}
	if d.line == a.lastLine {
		end = a.endColumn
	}
	return first, end
}

func (d *dumper) printText(text string) {
	d.style(bold)
	if d.color && d.file.opts.Detail >= Matches {
		d.highlightUnmatched(text)
	} else {
		d.print(text)
	}
	d.style(plain)
	d.print("\n")
}

func (d *dumper) highlightUnmatched(text string) {
	matched := make([]bool, len(text)+1) // by column
	for _, a := range d.active {
		for column, end := d.columns(a); a.isMatch && column < min(end, len(matched)); column++ {
			matched[column] = true
		}
	}
	d.style(onCyan)
	for i := range len(text) {
		switch {
		case matched[i+1] && !matched[i]:
			d.style(plain)
		case !matched[i+1] && matched[i]:
			d.style(onCyan)
		}
		d.WriteByte(text[i])
	}
}

func (d *dumper) printMarks(a *annotation, width int) {
	first, end := d.columns(a)
	lead, note := a.lead, a.note
	if d.line > a.firstLine {
		lead, note = '~', ""
	}
	tildes := max(0, min(end-1, width)-first)
	d.style(a.style)
	d.print(a.label)
	d.repeat(' ', d.labelWidth-len(a.label)+len(": ")+first-1)
	d.WriteByte(lead)
	d.repeat('~', tildes)
	if note != "" {
		d.repeat(' ', width-first-tildes)
		d.print(" ", note)
	}
	d.print("\n")
	d.style(plain)
}
