package filecheck

import (
	"context"

	"golit/filecheck/internal/pattern"
	"golit/filecheck/internal/regex"
)

// A Search matches directives one at a time, wherever its caller chooses. It
// serves tools that rewrite checks, and is not safe for concurrent use.
type Search struct{ checker checker }

// NewSearch returns a Search of the result's input, in which only the options' variables are defined.
func (r *Result) NewSearch(ctx context.Context) *Search {
	f := newFile(r.file.name, r.file.lines.text, r.file.opts)
	f.define() // it has succeeded for the file
	return &Search{checker{File: f, ctx: ctx, env: f.variables.NewEnv(regex.NewMatcher(ctx, r.Input, f.opts.IgnoreCase))}}
}

// Parse returns a copy of a directive with the given pattern, or nil if that is
// malformed. The other methods take only directives that come from here.
func (s *Search) Parse(like Directive, text string) *Directive {
	c := &s.checker
	errs := c.parsePattern(&like, text)
	if c.env.Grow(c.variables); errs != nil {
		return nil
	}
	return &like
}

// Find returns the first match of a directive within a span, and what it would capture.
func (s *Search) Find(d *Directive, within Span) (match Span, captures []Capture, found bool) {
	defer s.checker.env.Save(&d.pattern)()
	m := s.checker.find(d, within)
	if !m.Found {
		return Span{}, nil, false
	}
	return m.Span, s.checker.env.Captures(&d.pattern), true
}

// Accept gives the variables the values that they have once a directive has matched within a span.
func (s *Search) Accept(d *Directive, within Span) {
	if s.checker.find(d, within); d.Kind == Label && s.checker.opts.ScopeVariables {
		s.checker.env.ForgetLocals()
	}
}

// Uses returns the substitutions of a directive that now have a value.
func (s *Search) Uses(d *Directive) []Use {
	s.Find(d, Span{}) // sets @LINE
	return s.checker.env.Uses(&d.pattern)
}

// Err returns why a search was given up, if one was. Such a search finds nothing.
func (s *Search) Err() error { return s.checker.err }

// A Chunk is one part of a pattern as it is written. Its Body lacks the brackets.
type Chunk = pattern.Chunk

// The values of a Chunk's Kind.
const (
	TextChunk  = pattern.Text
	RegexChunk = pattern.Regex // {{...}}
	BlockChunk = pattern.Block // [[...]]
)

// Chunks cuts the text of a well-formed pattern into its parts.
func Chunks(text string) (chunks []Chunk) {
	for start := 0; start < len(text); {
		chunk, err := pattern.NextChunk(text, start)
		if err != nil {
			break
		}
		chunks, start = append(chunks, chunk), chunk.End
	}
	return chunks
}
