package shell

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/aymanbagabas/go-udiff/lcs"
)

// An edit is the changes between two lists of lines, grouped for printing.
type edit struct {
	before, after []string
	hunks         []hunk
}

// A hunk is changes that are near each other. Its own range includes their context.
type hunk struct {
	lcs.Diff
	changes []lcs.Diff
}

func newEdit(before, after []string, context int) *edit {
	e := &edit{before: before, after: after}
	context = min(context, len(before))
	for _, change := range lcs.DiffLines(before, after) {
		lead, trail := min(context, change.Start), min(context, len(before)-change.End)
		if n := len(e.hunks); n == 0 || change.Start-lead > e.hunks[n-1].End {
			e.hunks = append(e.hunks, hunk{Diff: lcs.Diff{Start: change.Start - lead, ReplStart: change.ReplStart - lead}})
		}
		h := &e.hunks[len(e.hunks)-1]
		h.End, h.ReplEnd, h.changes = change.End+trail, change.ReplEnd+trail, append(h.changes, change)
	}
	return e
}

func writeLines(b *strings.Builder, mark string, lines []string) {
	for _, line := range lines {
		b.WriteString(mark)
		b.WriteString(line)
	}
}

func (e *edit) unified() string {
	var b strings.Builder
	for _, h := range e.hunks {
		fmt.Fprintf(&b, "@@ -%s +%s @@\n", unifiedRange(h.Start, h.End), unifiedRange(h.ReplStart, h.ReplEnd))
		next := h.Start
		for _, change := range h.changes {
			writeLines(&b, " ", e.before[next:change.Start])
			writeLines(&b, "-", e.before[change.Start:change.End])
			writeLines(&b, "+", e.after[change.ReplStart:change.ReplEnd])
			next = change.End
		}
		writeLines(&b, " ", e.before[next:h.End])
	}
	return b.String()
}

func unifiedRange(start, end int) string {
	if end-start == 1 {
		return strconv.Itoa(end)
	}
	return fmt.Sprintf("%d,%d", min(start+1, end), end-start)
}

func (e *edit) contextual() string {
	var b strings.Builder
	for _, h := range e.hunks {
		fmt.Fprintf(&b, "***************\n*** %s ****\n", contextRange(h.Start, h.End))
		h.writeSide(&b, e.before, "- ")
		fmt.Fprintf(&b, "--- %s ----\n", contextRange(h.ReplStart, h.ReplEnd))
		h.reversed().writeSide(&b, e.after, "+ ")
	}
	return b.String()
}

func contextRange(start, end int) string {
	if end-start <= 1 {
		return strconv.Itoa(end)
	}
	return fmt.Sprintf("%d,%d", start+1, end)
}

func (h hunk) reversed() hunk {
	swap := func(d lcs.Diff) lcs.Diff {
		return lcs.Diff{Start: d.ReplStart, End: d.ReplEnd, ReplStart: d.Start, ReplEnd: d.End}
	}
	reversed := hunk{Diff: swap(h.Diff)}
	for _, change := range h.changes {
		reversed.changes = append(reversed.changes, swap(change))
	}
	return reversed
}

// writeSide writes the hunk's old lines, unless none of them changes.
func (h hunk) writeSide(b *strings.Builder, lines []string, removed string) {
	if !slices.ContainsFunc(h.changes, func(d lcs.Diff) bool { return d.End > d.Start }) {
		return
	}
	next := h.Start
	for _, change := range h.changes {
		mark := removed
		if change.ReplEnd > change.ReplStart {
			mark = "! "
		}
		writeLines(b, "  ", lines[next:change.Start])
		writeLines(b, mark, lines[change.Start:change.End])
		next = change.End
	}
	writeLines(b, "  ", lines[next:h.End])
}
