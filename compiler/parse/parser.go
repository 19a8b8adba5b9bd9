// Package parse builds the syntax tree of C, C++ and their GPU dialects.
//
// It is one recursive-descent parser that never backtracks. Where the grammar
// is ambiguous it first skims the tokens ahead (lookahead.go), with the help of
// its own table of which names are types and templates (scope.go).
package parse

import (
	"slices"

	"golit/compiler/diag"
	"golit/compiler/lang"
	"golit/compiler/lex"
	"golit/compiler/pp"
	"golit/compiler/source"
	"golit/compiler/syntax"
)

// The limits of nesting, which also bound the recursion of every later stage.
const (
	maxBrackets = 2048
	maxNesting  = 50_000 // of anything else: else-if chains, prefix operators, the terms of a sum
)

// Actions is what the parser needs from the checker.
type Actions interface {
	// IsPredeclaredType reports whether a name is a typedef that the source does not declare.
	IsPredeclaredType(name string) bool
	// IsPredeclared reports whether the compiler knows a name at all that the source does not declare.
	IsPredeclared(name string) bool
	// Declare is given each declaration at file scope as soon as it has been read.
	Declare(d syntax.Decl)
	// EndDecl is called when no more errors about that declaration will come.
	EndDecl()
}

type parser struct {
	pp      *pp.Preprocessor
	lang    *lang.Options
	diags   *diag.Engine
	actions Actions
	cxx     bool

	cursor
	tokens            []token // those of the current top-level declaration, and the lookahead
	brackets, nesting int

	scope, global                     *scope
	templateNames                     map[string]bool // every name that is a template in some scope
	deferred                          []deferredBody  // of the classes being read
	classDepth, searches, corrections int

	inTemplateArgs   bool // ">" is not an operator
	inFunction       bool
	lastElse         source.Pos      // of the if statement that ended last
	functionPointers bool            // the OpenCL extension is enabled
	pipeSeen         bool            // before OpenCL 2.0, the first "pipe" ends the specifiers that it stands among
	tagNames         map[string]bool // of C's structs, unions and enums, in any scope
	regions          []attributeRegion
	identifiers      *syntax.Chunk // the latest list of parameters that has only names
	// doomed is set once an expression is sure to draw an error. The next missing
	// bracket or semicolon is then found in silence.
	doomed bool
	// withheld is the declaration's first such mistake. It is reported if no other error is, after all.
	withheld expectation
}

// An expectation is what should have stood somewhere.
type expectation struct {
	pos  source.Pos
	what string
}

// A cursor is the parser's place in its tokens.
type cursor struct {
	at        int
	tok, prev token
}

// Unit parses a translation unit.
func Unit(preprocessor *pp.Preprocessor, opts *lang.Options, diags *diag.Engine, actions Actions) {
	p := &parser{pp: preprocessor, lang: opts, diags: diags, actions: actions, cxx: opts.IsCXX(),
		templateNames: map[string]bool{}, tagNames: map[string]bool{}}
	p.tokens = make([]token, 0, 128)
	p.global = p.push(namespaceScope)
	p.tok = *p.token(0)
	if p.tok.Kind == lex.EOF && !p.cxx {
		p.report(p.tok.Pos, diag.EmptyUnit)
	}
	for p.tok.Kind != lex.EOF {
		p.tokens, p.at, p.brackets = slices.Delete(p.tokens, 0, p.at), 0, 0
		errors := diags.Errors()
		if p.is("}") {
			p.report(p.next().Pos, diag.ExtraneousBrace)
		} else if d := p.progressing(p.externalDecl); d != nil {
			actions.Declare(d)
		}
		if p.withheld.what != "" && diags.Errors() == errors {
			p.report(p.withheld.pos, diag.Expected, p.withheld.what)
		}
		p.withheld = expectation{}
		actions.EndDecl()
	}
	if n := len(p.regions); n > 0 {
		p.report(p.regions[n-1].pos, diag.AttributeRegionOpen)
	}
}

// progressing reads a declaration, and passes at least one token even if there is none.
func (p *parser) progressing(read func() syntax.Decl) syntax.Decl {
	start := p.at
	p.doomed = false
	d := read()
	if p.at == start {
		p.next()
	}
	return d
}

// token returns the token at an index.
func (p *parser) token(i int) *token {
	for i >= len(p.tokens) {
		if n := len(p.tokens); n > 0 && p.tokens[n-1].Kind == lex.EOF {
			return &p.tokens[n-1]
		}
		p.fetch()
	}
	return &p.tokens[i]
}

func (p *parser) fetch() {
	p.pp.Checkpoint()
	t := p.pp.Next()
	switch t.Text {
	case "(", "[", "{":
		if p.brackets++; p.brackets > maxBrackets {
			p.report(t.Pos, diag.BracketsTooDeep, maxBrackets)
		}
	case ")", "]", "}":
		p.brackets = max(p.brackets-1, 0)
	}
	if t.Kind == lex.Pragma {
		p.fetchPragma(t)
	} else {
		p.tokens = append(p.tokens, p.classify(t))
	}
}

func (p *parser) text(i int) string   { return p.token(i).Text }
func (p *parser) peek(n int) *token   { return p.token(p.at + n) }
func (p *parser) is(text string) bool { return p.tok.Text == text }
func (p *parser) isIdent() bool       { return p.tok.Kind == lex.Ident }

func (p *parser) isAny(texts ...string) bool { return slices.Contains(texts, p.tok.Text) }

// next passes the current token, and returns it.
func (p *parser) next() token {
	if p.prev = p.tok; p.tok.Kind != lex.EOF {
		p.seek(p.at + 1)
	}
	return p.prev
}

func (p *parser) seek(i int) { p.at, p.tok = i, *p.token(i) }

func (p *parser) accept(text string) bool {
	if p.tok.Text != text {
		return false
	}
	p.next()
	return true
}

func (p *parser) ident() syntax.Ident {
	t := p.next()
	return syntax.Ident{Pos: t.Pos, Name: t.Text}
}

// since returns the range from begin through the last token read.
func (p *parser) since(begin source.Pos) source.Range {
	return source.Range{Begin: begin, End: p.prev.Pos}
}

func (p *parser) report(pos source.Pos, kind diag.Kind, args ...any) {
	p.diags.Report(pos, kind, args...)
}

func (p *parser) notImplemented(what string) { p.diags.NotImplemented(p.tok.Pos, "%s", what) }

// descend counts one level of nesting, and returns the level for leave to go back to.
func (p *parser) descend() int {
	p.diags.Poll()
	if p.nesting++; p.nesting > maxNesting {
		p.report(p.tok.Pos, diag.NestingTooDeep, maxNesting)
	}
	return p.nesting - 1
}

func (p *parser) leave(level int) { p.nesting = level }
