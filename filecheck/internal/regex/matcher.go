package regex

import (
	"context"
	"errors"
	"slices"
	"strings"

	"golit/filecheck/internal/bytescan"
)

// ErrTooCostly reports a search that was given up, so that its result is unknown.
var ErrTooCostly = errors.New("the search passed its budget of steps or memory")

// A Span is a range of byte offsets: Start is in it, and End is not.
type Span struct{ Start, End int }

// A Matcher searches one text. It is not safe for concurrent use.
type Matcher struct {
	ctx        context.Context
	original   string
	hay        haystack // original, folded if case is ignored
	ignoreCase bool

	// The search in progress.
	pieces   []piece
	values   []string
	from, to int
	start    int   // of the match being tried
	slots    []int // where each group starts and ends
	steps    int
	err      error

	frontiers []frontier
	general   generalEngine
}

// NewMatcher returns a Matcher whose searches stop when ctx ends.
func NewMatcher(ctx context.Context, text string, ignoreCase bool) *Matcher {
	m := &Matcher{ctx: ctx, original: text, hay: haystack{text: text}, ignoreCase: ignoreCase}
	if ignoreCase {
		m.hay.text = bytescan.Fold(text)
	}
	return m
}

// FindText returns the first place within a span that holds the given text,
// which must be folded if case is ignored.
func (m *Matcher) FindText(text string, within Span) (match Span, found bool) {
	at := m.hay.find(text, within.Start, within.End)
	return Span{at, at + len(text)}, at >= 0
}

// Find returns the first match of a pattern within a span, whose edges count
// as the edges of lines. It may overwrite values.
func (m *Matcher) Find(p *Pattern, values []string, within Span) (match Span, found bool, err error) {
	if p.traits&neverMatches != 0 {
		return Span{}, false, nil
	}
	for i := 0; m.ignoreCase && i < len(values); i++ {
		values[i] = bytescan.Fold(values[i])
	}
	m.pieces, m.values, m.from, m.to, m.steps, m.err = p.pieces, values, within.Start, within.End, 0, nil
	m.slots = slices.Grow(m.slots[:0], 2*int(p.groups+1))[:2*(p.groups+1)]
	var e engine = greedyEngine{m}
	if p.traits != 0 {
		m.general.Matcher = m
		e = &m.general
	}
	end := m.search(e)
	return Span{m.start, end}, end >= 0 && m.err == nil, m.err
}

// Group returns what a group of the last match covers.
func (m *Matcher) Group(number int) Span { return Span{m.slots[2*number], m.slots[2*number+1]} }

// Text returns a part of the text, in its own case.
func (m *Matcher) Text(s Span) string { return m.original[s.Start:s.End] }

// An engine matches the current pattern.
type engine interface {
	// prepare comes before the first call of try in a search.
	prepare()
	// try returns the end of the first match that starts from first to last, or -1.
	// It leaves the start and the groups in the Matcher. Successive calls move forward.
	try(first, last int) (end int)
}

// search offers the engine only those starts from which the pattern's longest literal is in reach.
func (m *Matcher) search(e engine) (end int) {
	key, at := m.longestLiteral()
	if key == "" {
		e.prepare()
		return e.try(m.from, m.to)
	}
	sameLine := !m.canMatchNewline(m.pieces[:at])
	for first := m.from; m.err == nil; {
		last := m.hay.find(key, first, m.to)
		if last < 0 {
			break
		}
		if first == m.from {
			e.prepare()
		}
		if at == 0 {
			first = last
		} else if sameLine {
			first += strings.LastIndexByte(m.hay.text[first:last], '\n') + 1
		}
		if end := e.try(first, last); end >= 0 {
			return end
		}
		first = last + 1
	}
	return -1
}

// literal returns the text that a piece stands for, or "" if that varies.
func (m *Matcher) literal(p *piece) string {
	if p.op == opValue {
		return m.values[p.index]
	}
	return p.text
}

func (m *Matcher) longestLiteral() (longest string, at int) {
	for i := range m.pieces {
		if text := m.literal(&m.pieces[i]); len(text) > len(longest) {
			longest, at = text, i
		}
	}
	return longest, at
}

// canMatchNewline need not follow back-references: their groups come before them.
func (m *Matcher) canMatchNewline(pieces []piece) bool {
	for i := range pieces {
		p := &pieces[i]
		if p.op == opRun && p.class.has('\n') || strings.IndexByte(m.literal(p), '\n') >= 0 ||
			p.op == opChoice && slices.ContainsFunc(*p.branches, m.canMatchNewline) {
			return true
		}
	}
	return false
}

// holds reports whether an anchor is satisfied at a position.
func (m *Matcher) holds(anchor op, pos int) bool {
	before, after := byte('\n'), byte('\n')
	if pos > m.from {
		before = m.hay.text[pos-1]
	}
	if pos < m.to {
		after = m.hay.text[pos]
	}
	switch anchor {
	case opLineStart:
		return before == '\n'
	case opLineEnd:
		return after == '\n'
	case opWordStart:
		return !isWord(before) && isWord(after)
	}
	return isWord(before) && !isWord(after)
}

func isWord(c byte) bool {
	return c == '_' || '0' <= c && c <= '9' || 'a' <= bytescan.Lower(c) && bytescan.Lower(c) <= 'z'
}

// step counts a unit of work and reports whether the search may go on.
func (m *Matcher) step() bool {
	if m.steps++; m.steps&0xfff == 0 && m.err == nil {
		m.err = m.ctx.Err()
	}
	return m.err == nil
}
