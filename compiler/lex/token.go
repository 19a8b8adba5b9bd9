// Package lex splits C and C++ source into preprocessing tokens, and decodes
// character and string literals.
package lex

import "golit/compiler/source"

// A Kind is a class of token.
type Kind uint8

// The kinds of token.
const (
	EOF     Kind = iota
	Newline      // ends a directive or a pragma
	Ident
	Keyword // only the parser tells keywords from identifiers
	Number
	Char
	String
	Punct
	Unknown
	Pragma // the pragma's tokens follow, up to a Newline
)

// Flags say what surrounds a token.
type Flags uint8

// The flags of a token.
const (
	StartOfLine Flags = 1 << iota
	SpaceBefore
	NoExpand // names a macro that must not be expanded
	Digraph
)

// A Token is one preprocessing token. The Text of a digraph is the token that it stands for.
type Token struct {
	Text  string
	Pos   source.Pos
	Kind  Kind
	Flags Flags
}

// Has reports whether the token has any of the flags.
func (t Token) Has(flags Flags) bool { return t.Flags&flags != 0 }

// EndsLine reports whether the token ends a directive or the input.
func (t Token) EndsLine() bool { return t.Kind <= Newline }

var digraphs = [...][2]string{{"%:%:", "##"}, {"%:", "#"}, {"<:", "["}, {":>", "]"}, {"<%", "{"}, {"%>", "}"}}

// Spelling returns the token as it was written.
func (t Token) Spelling() string {
	if t.Has(Digraph) {
		for _, pair := range digraphs {
			if pair[1] == t.Text {
				return pair[0]
			}
		}
	}
	return t.Text
}
