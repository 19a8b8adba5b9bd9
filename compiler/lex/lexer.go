package lex

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"golit/compiler/diag"
	"golit/compiler/lang"
	"golit/compiler/source"
)

// A Lexer reads the tokens of one file.
type Lexer struct {
	// InDirective makes the end of the line a Newline token, which clears it.
	InDirective bool
	// Skipping silences diagnostics and Comment, as in a block that #if excludes.
	Skipping bool
	// Comment, if set, is given each comment.
	Comment func(pos source.Pos, text []byte)

	file    *source.File
	opts    *lang.Options
	diags   *diag.Engine
	text    string // the file's text without its line splices
	offset  int
	splices []splice // those not yet passed
	removed int      // bytes in the splices that have been passed
	flags   Flags
}

// A splice is a backslash and a newline, removed from before text[offset].
type splice struct {
	offset, length int
	spaced         bool
}

// New returns a lexer at the start of a file.
func New(file *source.File, opts *lang.Options, diags *diag.Engine) *Lexer {
	l := &Lexer{file: file, opts: opts, diags: diags, flags: StartOfLine}
	l.text, l.splices = removeSplices(string(file.Text))
	return l
}

func removeSplices(text string) (string, []splice) {
	var clean strings.Builder
	var splices []splice
	kept := 0
	for rest := text; ; {
		_, after, found := strings.Cut(rest, `\`)
		if !found {
			break
		}
		rest = strings.TrimLeft(after, " \t")
		if n := newlineLength(rest); n > 0 {
			backslash, end := len(text)-len(after)-1, len(text)-len(rest)+n
			clean.WriteString(text[kept:backslash])
			splices = append(splices, splice{clean.Len(), end - backslash, len(rest) < len(after)})
			kept = end
		}
	}
	if splices == nil {
		return text, nil
	}
	return clean.String() + text[kept:], splices
}

func newlineLength(text string) int {
	if strings.HasPrefix(text, "\r\n") {
		return 2
	}
	return longerIf(text != "" && isNewline(text[0]), 0)
}

// Pos returns the position that the lexer has reached.
func (l *Lexer) Pos() source.Pos { return l.advanceTo(l.offset, false) }

// advanceTo returns the position of an offset. Offsets must not decrease from call to call.
func (l *Lexer) advanceTo(offset int, inComment bool) source.Pos {
	for len(l.splices) > 0 && l.splices[0].offset <= offset {
		s := l.splices[0]
		if s.spaced && !inComment {
			l.report(l.file.Base+source.Pos(s.offset+l.removed), diag.SpacedBackslash)
		}
		l.removed, l.splices = l.removed+s.length, l.splices[1:]
	}
	return l.file.Base + source.Pos(offset+l.removed)
}

func (l *Lexer) report(pos source.Pos, kind diag.Kind, args ...any) {
	if !l.Skipping {
		l.diags.Report(pos, kind, args...)
	}
}

// Next returns the next token.
func (l *Lexer) Next() Token {
	l.skipBlanks()
	t := Token{Pos: l.Pos(), Flags: l.flags}
	rest := l.text[l.offset:]
	if rest == "" || isNewline(rest[0]) {
		return l.endOfLine(t)
	}
	var n int
	t.Kind, n = Scan(rest, l.opts)
	t.Text, l.offset, l.flags = rest[:n], l.offset+n, 0
	switch t.Kind {
	case Punct:
		if n > 1 && (rest[0] == '%' || rest[0] == '<' || rest[0] == ':') {
			resolveDigraph(&t)
		} else if rest[0] == '?' {
			l.refuseTrigraph(t.Pos, rest[:min(len(rest), 3)])
		}
	case String, Char:
		l.refuseTrigraph(t.Pos, t.Text)
	case Unknown:
		l.reportUnknown(t)
	}
	return t
}

func (l *Lexer) endOfLine(t Token) Token {
	if l.InDirective {
		l.InDirective, t.Kind = false, Newline
	} else if strings.HasSuffix(l.text, "\n") {
		// The end of the file is reported on its last line.
		t.Pos -= source.Pos(longerIf(strings.HasSuffix(l.text, "\r\n"), 1))
	}
	return t
}

func resolveDigraph(t *Token) {
	for _, pair := range digraphs {
		if pair[0] == t.Text {
			t.Text, t.Flags = pair[1], t.Flags|Digraph
		}
	}
}

func (l *Lexer) refuseTrigraph(pos source.Pos, text string) {
	for !l.Skipping {
		i := strings.Index(text, "??")
		if i < 0 || i+2 == len(text) {
			return
		}
		if strings.IndexByte("=/'()!<>-", text[i+2]) >= 0 {
			l.diags.NotImplemented(pos, "trigraphs")
		}
		text = text[i+1:]
	}
}

func (l *Lexer) reportUnknown(t Token) {
	quote := strings.IndexAny(t.Text, `'"`)
	switch r, size := utf8.DecodeRuneInString(t.Text); {
	case quote > 0 && t.Text[quote-1] == 'R':
		delimiter, _, _ := strings.Cut(t.Text[quote+1:], "(")
		l.report(t.Pos, diag.UnterminatedRawString, delimiter)
	case quote >= 0 && t.Text[quote:] == "''":
		l.report(t.Pos, diag.EmptyCharacter)
	case quote >= 0:
		l.report(t.Pos, diag.MissingQuote, t.Text[quote] == '"')
	case l.InDirective || r < utf8.RuneSelf:
	case size == 1:
		l.report(t.Pos, diag.InvalidUTF8)
	default:
		l.report(t.Pos, diag.UnexpectedCharacter, fmt.Sprintf("%04X", r))
	}
}

// skipBlanks passes white space and comments, but not the end of a directive's line.
func (l *Lexer) skipBlanks() {
	for l.offset < len(l.text) {
		switch c := l.text[l.offset]; {
		case isSpace(c):
			l.offset++
			l.flags |= SpaceBefore
		case isNewline(c) && !l.InDirective:
			l.offset++
			l.flags = StartOfLine
		case c == 0:
			l.report(l.Pos(), diag.NullCharacter)
			l.offset++
			l.flags |= SpaceBefore
		case c != '/' || !l.skipComment():
			return
		}
	}
}

func (l *Lexer) skipComment() bool {
	rest := l.text[l.offset:]
	if len(rest) < 2 || rest[1] != '/' && rest[1] != '*' {
		return false
	}
	start := l.Pos()
	if rest[1] == '/' {
		l.offset += lineLength(rest)
	} else {
		l.offset += l.blockCommentLength(rest, start)
	}
	end := l.advanceTo(l.offset-1, true) + 1
	if l.Comment != nil && !l.Skipping {
		l.Comment(start, l.file.Text[start-l.file.Base:end-l.file.Base])
	}
	l.flags |= SpaceBefore
	return true
}

func lineLength(text string) int {
	// Searching in windows keeps a file whose lines all end in a lone CR linear.
	const window = 256
	for start := 0; start < len(text); start += window {
		part := text[start:min(start+window, len(text))]
		line, _, _ := strings.Cut(part, "\n")
		if line, _, _ = strings.Cut(line, "\r"); len(line) < len(part) {
			return start + len(line)
		}
	}
	return len(text)
}

func (l *Lexer) blockCommentLength(rest string, start source.Pos) int {
	body, _, closed := strings.Cut(rest[2:], "*/")
	for from := 0; ; from += 2 {
		i := strings.Index(body[from:], "/*")
		if i < 0 {
			break
		}
		from += i
		l.report(l.advanceTo(l.offset+2+from, true), diag.NestedComment)
	}
	if !closed {
		l.report(start, diag.UnterminatedComment)
		return len(rest)
	}
	return len(body) + 4
}

// RestOfLine ends a directive, and returns its unread text.
func (l *Lexer) RestOfLine() string {
	rest := l.text[l.offset:]
	rest = rest[:lineLength(rest)]
	l.offset, l.InDirective = l.offset+len(rest), false
	return rest
}

// HeaderName reads <name> if that comes next on the line.
func (l *Lexer) HeaderName() (Token, bool) {
	l.skipBlanks()
	rest := l.text[l.offset:]
	end := strings.IndexByte(rest[:lineLength(rest)], '>')
	if end < 0 || rest[0] != '<' {
		return Token{}, false
	}
	t := Token{Kind: String, Text: rest[:end+1], Pos: l.Pos()}
	l.offset += end + 1
	return t, true
}
