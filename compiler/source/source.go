// Package source holds the text of a translation unit and the positions in it.
package source

import (
	"slices"
	"sort"
)

// A Pos is a place in a Set. A positive one is a byte of a file, and may be
// offset within that file. A negative one is a token that a macro produced.
type Pos int32

// NoPos is the position of what has no place in the source.
const NoPos Pos = 0

// FromMacro reports whether a macro produced the token at p.
func (p Pos) FromMacro() bool { return p < 0 }

// A Range runs from the start of one token through the token that starts at End.
type Range struct{ Begin, End Pos }

// Span returns r, so that a node that embeds a Range can be asked for it.
func (r Range) Span() Range { return r }

// A File is one inclusion of a source text.
type File struct {
	Name       string
	Text       []byte
	Base       Pos // the position of Text[0]
	IncludedAt Pos
	System     bool // warnings are not shown here

	lineStarts []int
	lineMarks  []lineMark
}

// A lineMark is the effect of a #line directive.
type lineMark struct {
	from, delta int
	name        string
}

// Line returns the physical line of a byte offset, counted from 1.
func (f *File) Line(offset int) int {
	if f.lineStarts == nil {
		f.lineStarts = []int{0}
		for i, c := range f.Text {
			if c == '\n' || c == '\r' && (i+1 == len(f.Text) || f.Text[i+1] != '\n') {
				f.lineStarts = append(f.lineStarts, i+1)
			}
		}
	}
	return sort.SearchInts(f.lineStarts, offset+1)
}

// LineStart returns the offset of the line that holds a byte offset.
func (f *File) LineStart(offset int) int {
	line := f.Line(offset)
	return f.lineStarts[line-1]
}

// Renumber gives the line after the one that holds pos a new number and file name.
func (f *File) Renumber(pos Pos, line int, name string) {
	next := f.Line(int(pos-f.Base)) + 1
	f.lineMarks = append(f.lineMarks, lineMark{next, line - next, name})
}

// An Expansion says how a macro produced a token.
type Expansion struct {
	Spelling Pos // the token in the macro's body, or in the argument
	Site     Pos // the macro's name where it was used; for an argument, the parameter in the body
	Macro    string
	IsArg    bool
}

// A Set is all the text of a translation unit. The zero Set is empty.
type Set struct {
	Files      []*File
	expansions []Expansion
	size       int
}

// Add appends a file.
func (s *Set) Add(name string, text []byte, includedAt Pos) *File {
	f := &File{Name: name, Text: text, Base: Pos(s.size + 1), IncludedAt: includedAt}
	s.size += len(text) + 1
	s.Files = append(s.Files, f)
	return f
}

// Size returns the number of bytes added so far.
func (s *Set) Size() int { return s.size }

// Expand returns the position of a token that a macro produced.
func (s *Set) Expand(e Expansion) Pos {
	s.expansions = append(s.expansions, e)
	return Pos(-len(s.expansions))
}

// Expansion returns the origin of a position that is FromMacro.
func (s *Set) Expansion(p Pos) Expansion { return s.expansions[-p-1] }

// Site returns the outermost macro use that produced p, or p itself.
func (s *Set) Site(p Pos) Pos {
	for p.FromMacro() {
		p = s.Expansion(p).Site
	}
	return p
}

// Spelling returns the place where the token at p was written.
func (s *Set) Spelling(p Pos) Pos {
	for p.FromMacro() {
		p = s.Expansion(p).Spelling
	}
	return p
}

// Caller returns the position one macro use outside p, which is FromMacro.
func (s *Set) Caller(p Pos) Pos {
	e := s.Expansion(p)
	if e.IsArg {
		return e.Spelling
	}
	return e.Site
}

// File returns the file that holds the Site of p, or nil for NoPos.
func (s *Set) File(p Pos) *File {
	p = s.Site(p)
	i := sort.Search(len(s.Files), func(i int) bool { return s.Files[i].Base > p })
	if i == 0 {
		return nil
	}
	return s.Files[i-1]
}

// A Position is a place as users count it, after #line.
type Position struct {
	Name         string
	Line, Column int
}

// Position returns the place of the Site of p.
func (s *Set) Position(p Pos) Position {
	f := s.File(p)
	if f == nil {
		return Position{}
	}
	offset := int(s.Site(p) - f.Base)
	at := Position{f.Name, f.Line(offset), offset - f.LineStart(offset) + 1}
	for _, mark := range slices.Backward(f.lineMarks) {
		if mark.from <= at.Line {
			return Position{mark.name, at.Line + mark.delta, at.Column}
		}
	}
	return at
}
