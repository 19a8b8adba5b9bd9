// Package regex matches POSIX extended regular expressions over bytes, as
// LLVM reads them.
//
// A pattern is a list of pieces, put together from literal text, placeholders
// for variables, and fragments that are each parsed once. A match is the
// leftmost, then the longest, then the one whose pieces are longest from the left.
package regex

import (
	"errors"
	"slices"

	"golit/filecheck/internal/bytescan"
)

// An op is the kind of a piece.
type op uint8

const (
	opText      op = iota // text
	opValue               // the caller's value number index
	opRun                 // min to max bytes of class
	opOpen                // the start of group index
	opClose               // the end of group index
	opLineStart           // ^
	opLineEnd             // $
	opWordStart           // [[:<:]]
	opWordEnd             // [[:>:]]
	opBackref             // the text of group index
	opChoice              // any of branches, min to max times
)

// unbounded is the max of a piece that may repeat any number of times.
const unbounded = 256

type piece struct {
	op       op
	min      uint8
	max      uint16
	index    int32
	text     string
	class    *class
	branches *[][]piece
}

// A class is a set of bytes. The nil class is the dot: every byte but newline.
type class [256]bool

func (c *class) has(b byte) bool {
	if c == nil {
		return b != '\n'
	}
	return c[b]
}

// A fragment is one parsed regular expression. It is immutable.
type fragment struct {
	pieces []piece
	groups int32
	traits traits
	size   int
}

// traits decide which engine can match a pattern.
type traits uint8

const (
	hasChoice traits = 1 << iota
	hasBackref
	neverMatches
)

// A Pattern is what a Matcher looks for. It is immutable.
type Pattern struct {
	pieces []piece
	groups int32
	traits traits
}

// A Builder puts patterns together, one after another. Groups are numbered
// from 1 in the order that they open, those inside fragments included.
type Builder struct {
	// IgnoreCase builds patterns for a Matcher that ignores case.
	IgnoreCase bool

	current   Pattern
	size      int     // of the fragments in current
	arena     []piece // room for finished patterns, which are many and small
	fragments map[string]*fragment
}

// fragment parses a regular expression, or recalls it.
func (b *Builder) fragment(source string) (*fragment, error) {
	if f, ok := b.fragments[source]; ok {
		return f, nil
	}
	f, err := parse(source, b.IgnoreCase)
	if err != nil {
		return nil, err
	}
	if b.fragments == nil {
		b.fragments = map[string]*fragment{}
	}
	b.fragments[source] = f
	return f, nil
}

func (b *Builder) add(p piece) { b.current.pieces = append(b.current.pieces, p) }

// Text adds literal text.
func (b *Builder) Text(text string) {
	if b.IgnoreCase {
		text = bytescan.Fold(text)
	}
	b.add(piece{op: opText, text: text})
}

// Value adds a placeholder for the text at the given index of Find's values.
func (b *Builder) Value(index int) { b.add(piece{op: opValue, index: int32(index)}) }

// Open starts a group and returns its number.
func (b *Builder) Open() int {
	b.current.groups++
	b.add(piece{op: opOpen, index: b.current.groups})
	return int(b.current.groups)
}

// Close ends a group.
func (b *Builder) Close(group int) { b.add(piece{op: opClose, index: int32(group)}) }

// Backref adds a repetition of the text that a closed group matched.
func (b *Builder) Backref(group int) {
	b.current.traits |= hasBackref
	b.add(piece{op: opBackref, index: int32(group)})
}

// Regex adds a regular expression. A back-reference in it counts the groups of the whole pattern.
func (b *Builder) Regex(source string) error {
	f, err := b.fragment(source)
	if err != nil {
		return err
	}
	if b.size += f.size; b.size > maxSize {
		return errors.New(tooLarge)
	}
	pieces := f.pieces
	if f.groups > 0 {
		pieces = renumber(pieces, b.current.groups)
	}
	b.current.pieces = append(b.current.pieces, pieces...)
	b.current.groups += f.groups
	b.current.traits |= f.traits
	if f.traits&hasBackref != 0 && refersToOpenGroup(b.current.pieces) {
		b.current.traits |= neverMatches
	}
	return nil
}

// Pattern returns what has been added since the last call.
func (b *Builder) Pattern() Pattern {
	done, n := b.current, len(b.current.pieces)
	if len(b.arena) < n {
		b.arena = make([]piece, max(n, 200))
	}
	done.pieces, b.arena = b.arena[:n:n], b.arena[n:]
	copy(done.pieces, b.current.pieces)
	b.current, b.size = Pattern{pieces: b.current.pieces[:0]}, 0
	return done
}

// renumber returns a deep copy of pieces with offset added to their group numbers.
func renumber(pieces []piece, offset int32) []piece {
	pieces = slices.Clone(pieces)
	for i := range pieces {
		switch p := &pieces[i]; p.op {
		case opOpen, opClose:
			p.index += offset
		case opChoice:
			var branches [][]piece
			for _, branch := range *p.branches {
				branches = append(branches, renumber(branch, offset))
			}
			p.branches = &branches
		}
	}
	return pieces
}

// walk visits pieces in order, nested ones included.
func walk(pieces []piece, visit func(*piece)) {
	for i := range pieces {
		visit(&pieces[i])
		if pieces[i].op == opChoice {
			for _, branch := range *pieces[i].branches {
				walk(branch, visit)
			}
		}
	}
}

func refersToOpenGroup(pieces []piece) (found bool) {
	closed := map[int32]bool{}
	walk(pieces, func(p *piece) {
		if p.op == opClose {
			closed[p.index] = true
		}
		found = found || p.op == opBackref && !closed[p.index]
	})
	return found
}
