package regex

import (
	"slices"
	"strings"
)

// The greedyEngine matches patterns that have no choice and no back-reference.
//
// Take two ways to match such a pattern, and choose the later of their two
// positions after each piece: that is a way to match it too, as is choosing the
// earlier. So the first greedy success is the longest match. It also follows
// that the ends tried for a run only fall while the start stays the same, and
// that a later start need only try ends beyond them all. Each end of each run
// is therefore tried once, and the time is linear in the text.
type greedyEngine struct{ *Matcher }

// A frontier is what a search remembers about one run.
type frontier struct {
	start    int  // one more than the start that floor and ceiling are for
	floor    int  // ends below this were tried from an earlier start
	ceiling  int  // ends above this were tried from this start
	nextBase int  // the floor for the next start
	stretch  Span // bytes known to be in the class, up to one that is not
}

func (m greedyEngine) prepare() {
	m.frontiers = slices.Grow(m.frontiers[:0], len(m.pieces))[:len(m.pieces)]
	clear(m.frontiers)
}

func (m greedyEngine) try(first, last int) int {
	for m.start = m.skipToStart(first, last); m.start <= last && m.step(); m.start = m.skipToStart(m.start+1, last) {
		if end := m.match(0, m.start); end >= 0 {
			return end
		}
	}
	return -1
}

// solid returns the first piece from i on that is not the edge of a group.
func (m greedyEngine) solid(i int) *piece {
	for ; i < len(m.pieces); i++ {
		if p := &m.pieces[i]; p.op != opOpen && p.op != opClose {
			return p
		}
	}
	return nil
}

// skipToStart passes over starts that the first piece rules out.
func (m greedyEngine) skipToStart(pos, last int) int {
	p, text := m.solid(0), m.hay.text[:min(last+1, m.to)]
	switch {
	case p == nil:
	case p.op == opLineStart && pos > m.from:
		for pos <= last && text[pos-1] != '\n' {
			pos++
		}
	case p.op == opRun && p.min > 0:
		for pos < len(text) && !p.class.has(text[pos]) {
			pos++
		}
	case m.literal(p) != "":
		for c := m.literal(p)[0]; pos < len(text) && text[pos] != c; {
			pos++
		}
	}
	return pos
}

// match returns where the pieces from i on end if they start at pos, or -1.
func (m greedyEngine) match(i, pos int) int {
	for ; i < len(m.pieces); i++ {
		switch p := &m.pieces[i]; p.op {
		case opText, opValue:
			text := m.literal(p)
			if !strings.HasPrefix(m.hay.text[pos:m.to], text) {
				return -1
			}
			pos += len(text)
		case opOpen:
			m.slots[2*p.index] = pos
		case opClose:
			m.slots[2*p.index+1] = pos
		case opRun:
			return m.matchRun(i, pos)
		default:
			if !m.holds(p.op, pos) {
				return -1
			}
		}
	}
	return pos
}

func (m greedyEngine) matchRun(i, pos int) int {
	lowest, highest := m.untriedEnds(i, pos)
	follower := ""
	if next := m.solid(i + 1); next != nil {
		follower = m.literal(next)
	}
	for end := highest; end >= lowest && m.step(); end-- {
		if follower != "" {
			end = lowest + strings.LastIndexByte(m.hay.text[lowest:min(end+1, m.to)], follower[0])
			if end < lowest {
				break
			}
		}
		if matchEnd := m.match(i+1, end); matchEnd >= 0 {
			return matchEnd
		}
	}
	return -1
}

// untriedEnds returns the range of ends worth trying for run i from pos, and marks them as tried.
func (m greedyEngine) untriedEnds(i, pos int) (lowest, highest int) {
	p, f := &m.pieces[i], &m.frontiers[i]
	if f.start != m.start+1 {
		f.start, f.floor, f.ceiling = m.start+1, f.nextBase, m.to
	}
	lowest, highest = max(pos+int(p.min), f.floor), min(m.runEnd(p, &f.stretch, pos), f.ceiling)
	if lowest <= highest {
		f.ceiling, f.nextBase = lowest-1, max(f.nextBase, highest+1)
	}
	return lowest, highest
}

// runEnd returns how far a run reaches from pos, without reading a known stretch again.
func (m greedyEngine) runEnd(p *piece, known *Span, pos int) int {
	switch {
	case p.max != unbounded:
		return p.class.skip(m.hay.text[:min(pos+int(p.max), m.to)], pos)
	case pos >= known.End:
		*known = Span{pos, p.class.skip(m.hay.text[:m.to], pos)}
	case pos < known.Start:
		if end := p.class.skip(m.hay.text[:known.Start], pos); end < known.Start {
			known.End = end
		}
		known.Start = pos
	}
	return known.End
}

// skip returns the first position from pos on whose byte is not in the class.
func (c *class) skip(text string, pos int) int {
	if c == nil {
		if n := strings.IndexByte(text[pos:], '\n'); n >= 0 {
			return pos + n
		}
		return len(text)
	}
	for pos < len(text) && c[text[pos]] {
		pos++
	}
	return pos
}
