package regex

import (
	"slices"
	"strings"
)

// The budget of one search. Only back-references can make the steps grow faster than the text.
const (
	baseSteps    = 200_000_000
	stepsPerByte = 200
	maxWords     = 32 << 20 // of memory, at 8 bytes each
)

// The generalEngine matches any pattern. It tries every way through the
// pattern's program, in order of preference, and keeps the first of the longest.
// It never enters an instruction twice at one position, unless a group that a
// back-reference names has changed in between.
type generalEngine struct {
	*Matcher
	program    program
	starters   class
	anyStart   bool
	singleLine bool

	live []int // the slots along the way being tried
	best int   // the end of the longest match so far
	jobs []job
	ends []int

	// Visits are valid for one era: the sweep, or the binding if the instruction is bound.
	sweep, binding int
	farthest       int // no visit lies beyond this
	words          int // held by visits
}

// A job is a way not yet tried: to run from instruction at, at each position from
// high down to low. If at is negative, it is to put low back in slot ^at.
type job struct{ at, low, high int }

// visits is a set of positions from base on.
type visits struct {
	era, base int
	bits      []uint64
}

func (e *generalEngine) prepare() {
	e.program.compile(e.pieces, len(e.slots), e.literal)
	e.anyStart = !e.program.firstBytes(&e.starters)
	e.singleLine = !e.canMatchNewline(e.pieces)
	e.live = slices.Repeat([]int{-1}, e.program.slots)
	e.jobs, e.ends, e.best, e.farthest, e.words = e.jobs[:0], e.ends[:0], -1, -1, 0
}

func (e *generalEngine) try(first, last int) int {
	for start := first; start <= last && e.err == nil; start++ {
		if !e.anyStart && (start == e.to || !e.starters[e.hay.text[start]]) {
			continue
		}
		if start > e.farthest {
			e.sweep++
		}
		e.start = start
		e.binding++
		if e.element(0, start); e.best >= 0 {
			return e.best
		}
	}
	return -1
}

// finished reports whether no way that is left can do better.
func (e *generalEngine) finished() bool {
	return e.err != nil || e.best == e.to || e.best >= 0 && e.singleLine && e.hay.text[e.best] == '\n'
}

// element finds every new end of the element that starts at an instruction,
// and goes on from each, longest first.
func (e *generalEngine) element(at, pos int) {
	base, next := len(e.ends), 0
	for e.jobs = append(e.jobs, job{at, pos, pos}); len(e.jobs) > 0 && !e.finished(); {
		if at, pos, ok := e.pop(); ok {
			next = max(next, e.follow(at, pos))
		}
	}
	slices.Sort(e.ends[base:])
	for i := len(e.ends) - 1; i >= base && !e.finished(); i-- {
		e.element(next, e.ends[i])
	}
	e.ends = e.ends[:base]
}

func (e *generalEngine) pop() (at, pos int, ok bool) {
	top := &e.jobs[len(e.jobs)-1]
	if top.at < 0 {
		e.save(^top.at, top.low)
	} else if text := e.program.code[top.at].text; text != "" && top.high > top.low {
		e.steps += (top.high - top.low) / 64
		top.high = top.low + max(0, strings.LastIndexByte(e.hay.text[top.low:min(top.high+1, e.to)], text[0]))
	}
	at, pos = top.at, top.high
	if top.high--; top.high < top.low {
		e.jobs = e.jobs[:len(e.jobs)-1]
	}
	return at, pos, at >= 0
}

func (e *generalEngine) save(slot, pos int) {
	e.live[slot] = pos
	if e.program.referenced != nil && e.program.referenced[slot/2] {
		e.binding++
	}
}

// follow runs the preferred way from an instruction, leaving the others as
// jobs. If it reaches a cut, it returns the start of the next element.
func (e *generalEngine) follow(at, pos int) (next int) {
	for ; pos >= 0 && e.step() && e.withinBudget(); at++ {
		switch in := &e.program.code[at]; in.code {
		case doSave:
			if e.program.referenced != nil {
				e.jobs = append(e.jobs, job{^in.arg, e.live[in.arg], e.live[in.arg]})
			}
			e.save(in.arg, pos)
		case doStar:
			e.star(at, pos)
			return 0
		case doSplit:
			if !e.visit(in, pos) {
				return 0
			}
			e.jobs = append(e.jobs, job{in.target, pos, pos})
		case doLoop:
			if e.program.referenced != nil && e.live[in.arg] == pos {
				return 0
			}
			fallthrough
		case doJump:
			at = in.target - 1
		case doCut:
			if e.visit(in, pos) {
				e.ends = append(e.ends, pos)
			}
			return at + 1
		case doAccept:
			if pos > e.best {
				e.best = pos
				copy(e.slots, e.live)
			}
			return 0
		default:
			pos = e.advance(in, pos)
		}
	}
	return 0
}

// advance returns the position after an instruction that tests the text, or -1.
func (e *generalEngine) advance(in *instruction, pos int) int {
	switch rest := e.hay.text[pos:e.to]; in.code {
	case doText:
		if strings.HasPrefix(rest, in.text) {
			return pos + len(in.text)
		}
	case doByte:
		if rest != "" && in.class.has(rest[0]) {
			return pos + 1
		}
	case doAnchor:
		if e.holds(op(in.arg), pos) {
			return pos
		}
	case doBackref: // as in LLVM, case always counts here
		start, end := e.live[2*in.arg], e.live[2*in.arg+1]
		e.steps += max(0, end-start) / 64
		if 0 <= start && start <= end && strings.HasPrefix(e.original[pos:e.to], e.original[start:end]) {
			return pos + end - start
		}
	}
	return -1
}

func (e *generalEngine) star(at, pos int) {
	in, end := &e.program.code[at], pos-1
	for e.visit(in, end+1) {
		if end++; end == e.to || !in.class.has(e.hay.text[end]) {
			break
		}
	}
	if end >= pos {
		e.steps += end - pos
		e.jobs = append(e.jobs, job{at + 1, pos, end})
	}
}

// visit reports whether this is the first time at an instruction and position.
func (e *generalEngine) visit(in *instruction, pos int) bool {
	seen, era := &in.seen, e.sweep
	if in.bound {
		era = e.binding
	}
	if seen.era != era {
		e.words -= len(seen.bits)
		seen.era, seen.base, seen.bits = era, e.start, seen.bits[:0]
	}
	word, bit := (pos-seen.base)>>6, uint64(1)<<((pos-seen.base)&63)
	if more := word + 1 - len(seen.bits); more > 0 {
		seen.bits = append(seen.bits, make([]uint64, more)...)
		e.words += more
		e.steps += more / 8
	}
	first := seen.bits[word]&bit == 0
	seen.bits[word] |= bit
	e.farthest = max(e.farthest, pos)
	return first
}

func (e *generalEngine) withinBudget() bool {
	if e.words+3*len(e.jobs)+len(e.ends) > maxWords ||
		e.program.referenced != nil && (e.steps-baseSteps)/stepsPerByte > e.to-e.from {
		e.err = ErrTooCostly
	}
	return e.err == nil
}
