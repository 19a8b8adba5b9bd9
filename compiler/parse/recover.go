package parse

import (
	"bytes"
	"slices"

	"golit/compiler/diag"
	"golit/compiler/lex"
	"golit/compiler/source"
)

func quote(text string) string { return "'" + text + "'" }

func closerOf(open string) string {
	switch open {
	case "(":
		return ")"
	case "[":
		return "]"
	case "{":
		return "}"
	}
	return ""
}

func isCloser(text string) bool { return text == ")" || text == "]" || text == "}" }

// afterPrev returns the place just after the last token read, where a missing one belongs.
func (p *parser) afterPrev() source.Pos {
	files := p.diags.Files
	site := files.Site(p.prev.Pos)
	switch {
	case !p.prev.Pos.FromMacro() && p.prev.Pos != source.NoPos:
		return p.prev.Pos + source.Pos(len(p.prev.written))
	case site == source.NoPos || site == files.Site(p.tok.Pos):
		return p.tok.Pos
	}
	file := files.File(site)
	return site + source.Pos(macroUseLength(file.Text[site-file.Base:]))
}

// macroUseLength returns the length of the name, with any arguments, at the start of text.
func macroUseLength(text []byte) int {
	name, depth := lex.TokenLength(text), 0
	if !bytes.HasPrefix(text[name:], []byte("(")) {
		return name
	}
	for i := name; i < len(text); i++ {
		if text[i] == '(' {
			depth++
		} else if text[i] == ')' {
			if depth--; depth == 0 {
				return i + 1
			}
		}
	}
	return name
}

// expectWith passes a token, or reports that it is missing.
func (p *parser) expectWith(text string, kind diag.Kind, args ...any) bool {
	switch {
	case p.accept(text):
		return true
	case text == ";" && p.isAny(":", ","):
		p.report(p.next().Pos, kind, args...)
		return true
	}
	p.report(p.afterPrev(), kind, args...)
	return false
}

func (p *parser) expect(text string) bool {
	return p.accept(text) || p.expectWith(text, diag.Expected, quote(text))
}

func (p *parser) expectAfter(text, what string) bool {
	return p.accept(text) || p.expectWith(text, diag.ExpectedAfter, quote(text), what)
}

// expected reports what should have stood at the current token.
func (p *parser) expected(what string) { p.report(p.tok.Pos, diag.Expected, what) }

// withhold notes that a token is missing here, where an error has been or will be reported.
func (p *parser) withhold(text string) {
	if p.withheld.what == "" {
		p.withheld = expectation{p.tok.Pos, quote(text)}
	}
}

// semicolon passes the one that ends a statement or declaration, and reports whether parsing can go on.
func (p *parser) semicolon(kind diag.Error, args ...any) bool {
	switch {
	case p.accept(";"):
	case p.doomed:
		p.withhold(";")
		p.skipStatement()
	case p.isAny(")", "]") && p.peek(1).Text == ";":
		p.report(p.tok.Pos, diag.ExtraneousBeforeSemi, p.tok.Text)
		p.seek(p.at + 1)
		p.next()
	default:
		return p.expectWith(";", kind, args...)
	}
	p.doomed = false
	return true
}

func (p *parser) semicolonAfter(what string) bool {
	return p.accept(";") || p.semicolon(diag.ExpectedAfter, "';'", what)
}

// A bracket is an open bracket, with the state that closing it restores.
type bracket struct {
	text           string
	pos            source.Pos
	inTemplateArgs bool
}

// open passes the current token, which is an opening bracket.
func (p *parser) open() bracket {
	b := bracket{p.tok.Text, p.tok.Pos, p.inTemplateArgs}
	p.inTemplateArgs = false
	p.next()
	return b
}

// openAfter passes the "(" that must follow a keyword.
func (p *parser) openAfter(keyword string) (bracket, bool) {
	if !p.is("(") {
		p.report(p.tok.Pos, diag.ExpectedAfter, "'('", quote(keyword))
		return bracket{}, false
	}
	return p.open(), true
}

// close passes the bracket that matches b, and reports whether it came next.
func (p *parser) close(b bracket) bool {
	p.inTemplateArgs = b.inTemplateArgs
	closer := closerOf(b.text)
	switch {
	case p.accept(closer):
		return true
	case p.is(";") && p.peek(1).Text == closer:
		p.report(p.next().Pos, diag.UnexpectedSemi, closer)
		return p.accept(closer)
	case !p.doomed || p.tok.Kind == lex.EOF && closer == "}":
		p.expected(quote(closer))
		p.report(b.pos, diag.ToMatchThis, b.text)
	}
	p.withhold(closer)
	p.doomed = true
	if !isCloser(p.tok.Text) {
		p.skipTo(closer, ";")
		p.accept(closer)
	}
	return false
}

// skipTo passes tokens and whole bracketed groups, up to one of stops or to a
// bracket that closes an enclosing group.
func (p *parser) skipTo(stops ...string) {
	for first := true; !p.tok.EndsLine() && !slices.Contains(stops, p.tok.Text); first = false {
		if p.withhold(stops[0]); p.is("}") && !first && p.scope != p.global {
			return
		}
		p.seek(p.skipGroup(p.at) - 1)
		p.next()
	}
}

// skipStatement passes the rest of a statement, with its semicolon.
func (p *parser) skipStatement() {
	p.skipTo(";", "}")
	p.accept(";")
	p.doomed = false
}

// skipDeclaration passes the rest of a malformed declaration, which may end with a body.
func (p *parser) skipDeclaration() {
	for p.tok.Kind != lex.EOF && !p.is("}") && !p.accept(";") {
		if p.tok.Has(lex.StartOfLine) && p.is("namespace") {
			return
		}
		body := p.is("{")
		if p.seek(p.skipGroup(p.at)); body && !p.isAny(",", "{", "try") {
			p.accept(";")
			return
		}
	}
}
