package update

import (
	"fmt"
	"sort"
	"strconv"
	"strings"

	"github.com/aymanbagabas/go-udiff"

	"golit/lit/internal/checks"
)

// lineReference matches @LINE+1, %(line-2), and the places of -verify directives: @+1 and @12.
var lineReference = checks.Regexp(`(?:@LINE|%\(line) *([-+] *\d+)|-(?:error|warning|remark|note)(?:-re)?@([-+]?\d+)[\s{]`)

// retargeted returns the edits that keep references to lines pointing at the
// same lines, once some edits, which are in order, have added and removed others.
func retargeted(text string, edits []udiff.Edit) (more []udiff.Edit) {
	var from, shifts []int // the lines from each on have moved by so many
	line, counted, total := 1, 0, 0
	for _, e := range edits {
		line, counted = line+strings.Count(text[counted:e.End], "\n"), e.End
		if grown := strings.Count(e.New, "\n") - strings.Count(text[e.Start:e.End], "\n"); grown != 0 {
			total += grown
			from, shifts = append(from, line), append(shifts, total)
			if e.End > 0 && text[e.End-1] != '\n' {
				from[len(from)-1]++
			}
		}
	}
	if from == nil {
		return nil
	}
	moved := func(line int) int {
		if n := sort.SearchInts(from, line+1); n > 0 {
			return line + shifts[n-1]
		}
		return line
	}
	line, counted = 1, 0
	for _, at := range lineReference().FindAllStringSubmatchIndex(text, -1) {
		start, end := max(at[2], at[4]), max(at[3], at[5])
		line, counted = line+strings.Count(text[counted:start], "\n"), start
		old, _ := strconv.Atoi(strings.ReplaceAll(text[start:end], " ", ""))
		layout, now := "%d", moved(old)
		if text[start] == '+' || text[start] == '-' {
			layout, now = "%+d", moved(line+old)-moved(line)
		}
		if now != old {
			more = append(more, udiff.Edit{Start: start, End: end, New: fmt.Sprintf(layout, now)})
		}
	}
	return more
}
