// Package pp is the preprocessor: it turns a file into the tokens that the parser reads.
package pp

import (
	"strings"

	"golit/compiler/diag"
	"golit/compiler/lang"
	"golit/compiler/lex"
	"golit/compiler/source"
	"golit/compiler/target"
)

// The limits of preprocessing.
const (
	maxIncludeDepth  = 200
	maxIncludes      = 100_000
	maxSourceBytes   = 1 << 28
	maxNesting       = 1024    // of macro arguments, and of #if expressions
	maxExpansion     = 1 << 22 // tokens that macros may produce, beyond expansionPerByte for each byte of source
	expansionPerByte = 8
)

// A MacroFlag is a -D or a -U.
type MacroFlag struct {
	Text     string
	Undefine bool
}

// A Config is what the preprocessor needs to know.
type Config struct {
	Lang     *lang.Options
	Target   *target.Target
	Diags    *diag.Engine
	ReadFile func(path string) ([]byte, error) // returns decoded text

	// The embedded headers are searched after these folders.
	QuoteDirs, UserDirs, SystemDirs []string

	Macros   []MacroFlag
	Includes []string // -include

	HasBuiltin   func(name string) bool
	HasAttribute func(name string) bool

	// Comment, if set, is given every comment outside skipped blocks.
	Comment func(pos source.Pos, text []byte)
}

// A Preprocessor reads one translation unit.
type Preprocessor struct {
	Config
	files    *source.Set
	inputs   []*input // the open files, innermost last
	contexts []context
	macros   map[string]*macro
	changes  []change
	unloaded []family // of predefined macros

	pushed      map[string][]*macro
	poisoned    map[string]bool
	inCondition bool // of an #if
	once        map[string]bool
	headers     map[string][]byte // files already read; nil for one that is missing
	printer     *printer          // set by Print

	spacing                     lex.Flags // owed to the next token by a macro that was just replaced
	nesting, expanded, included int
	sourceBytes, counter        int
}

// An input is a file that is being read.
type input struct {
	*lex.Lexer
	file       *source.File
	conditions []condition
	nextDir    int // where #include_next goes on searching
}

// A context is a run of tokens that is read before the files are.
type context struct {
	tokens []lex.Token
	macro  *macro // is not expanded until the context ends
	fenced bool   // its end reads as EOF
}

// New returns a preprocessor at the start of the main file.
func New(cfg Config, mainName string, mainText []byte) *Preprocessor {
	p := &Preprocessor{
		Config: cfg, files: cfg.Diags.Files, macros: make(map[string]*macro, 128),
		pushed: map[string][]*macro{}, poisoned: map[string]bool{}, once: map[string]bool{}, headers: map[string][]byte{},
	}
	p.predefine()
	p.open(p.files.Add(mainName, mainText, source.NoPos), 0)
	if text := p.commandLine(); text != nil {
		p.open(p.files.Add(commandLineName, text, source.NoPos), 0)
	}
	return p
}

const commandLineName = "<command line>"

// commandLine spells -D, -U and -include as directives.
func (p *Preprocessor) commandLine() (text []byte) {
	for _, flag := range p.Macros {
		definition, _, _ := strings.Cut(flag.Text, "\n")
		name, value, hasValue := strings.Cut(definition, "=")
		switch {
		case flag.Undefine:
			text = append(text, "#undef "+definition+"\n"...)
		case hasValue:
			text = append(text, "#define "+name+" "+value+"\n"...)
		default:
			text = append(text, "#define "+name+" 1\n"...)
		}
	}
	if p.Lang.IncludeDefaultHeader && p.Lang.DeclareOpenCLBuiltins {
		text = append(text, "#include <opencl-c-base.h>\n"...)
	} else if p.Lang.IncludeDefaultHeader {
		text = append(text, "#include <opencl-c.h>\n"...)
	}
	for _, name := range p.Includes {
		text = append(text, `#include "`+name+"\"\n"...)
	}
	return text
}

func (p *Preprocessor) open(file *source.File, nextDir int) {
	lexer := lex.New(file, p.Lang, p.Diags)
	lexer.Comment = p.Comment
	p.sourceBytes += len(file.Text)
	p.inputs = append(p.inputs, &input{Lexer: lexer, file: file, nextDir: nextDir})
}

func (p *Preprocessor) input() *input { return p.inputs[len(p.inputs)-1] }

// Next returns the next token, with macros expanded and directives carried out.
func (p *Preprocessor) Next() lex.Token {
	for {
		t := p.unexpanded()
		t.Flags, p.spacing = t.Flags|p.spacing, 0
		if t.Kind != lex.Ident || t.Has(lex.NoExpand) {
			return t
		}
		m := p.lookup(t.Text)
		if m != nil && m.active {
			t.Flags |= lex.NoExpand
		}
		if m == nil || m.active || !p.expand(m, t) {
			return t
		}
	}
}

// unexpanded returns the next token without looking for macros.
func (p *Preprocessor) unexpanded() lex.Token {
	for len(p.contexts) > 0 {
		c := &p.contexts[len(p.contexts)-1]
		switch {
		case len(c.tokens) > 0:
			t := c.tokens[0]
			c.tokens = c.tokens[1:]
			return t
		case c.fenced:
			return lex.Token{}
		case c.macro != nil:
			c.macro.active = false
		}
		p.contexts = p.contexts[:len(p.contexts)-1]
	}
	return p.fromFile()
}

func (p *Preprocessor) fromFile() lex.Token {
	for len(p.contexts) == 0 {
		p.Diags.Poll()
		in := p.input()
		switch t := in.Next(); {
		case t.Text == "#" && t.Has(lex.StartOfLine):
			p.directive(t)
		case t.Kind == lex.EOF:
			if !p.close(in) {
				return t
			}
		default:
			if len(p.poisoned) > 0 && p.poisoned[t.Text] {
				p.Diags.Report(t.Pos, diag.PoisonedIdentifier)
			}
			return t
		}
	}
	return p.unexpanded()
}

// close leaves a file that has ended, and reports whether another goes on.
func (p *Preprocessor) close(in *input) bool {
	for ; len(in.conditions) > 0; in.conditions = in.conditions[:len(in.conditions)-1] {
		p.Diags.Report(in.conditions[len(in.conditions)-1].pos, diag.UnterminatedIf)
	}
	if len(p.inputs) == 1 {
		return false
	}
	p.inputs = p.inputs[:len(p.inputs)-1]
	if p.printer != nil {
		p.printer.leave(p.input())
	}
	return true
}

// unread makes tokens the next to be read.
func (p *Preprocessor) unread(tokens ...lex.Token) {
	if len(tokens) > 0 && tokens[0].Kind != lex.EOF {
		p.contexts = append(p.contexts, context{tokens: tokens})
	}
}

// scratch gives text that the preprocessor made up a place in the source.
func (p *Preprocessor) scratch(text string) *lex.Lexer {
	p.checkSize(source.NoPos)
	return lex.New(p.files.Add("<scratch space>", []byte(text), source.NoPos), p.Lang, p.Diags)
}

func (p *Preprocessor) checkSize(pos source.Pos) {
	if p.files.Size() > maxSourceBytes {
		p.Diags.Report(pos, diag.TooMuchSource, maxSourceBytes)
	}
}

func allTokens(lexer *lex.Lexer) (tokens []lex.Token) {
	for t := lexer.Next(); !t.EndsLine(); t = lexer.Next() {
		t.Flags &^= lex.StartOfLine
		tokens = append(tokens, t)
	}
	return tokens
}

// spell writes tokens with one space wherever they had any.
func spell(tokens []lex.Token) string {
	var text strings.Builder
	for i, t := range tokens {
		if i > 0 && t.Has(spaced) {
			text.WriteByte(' ')
		}
		text.WriteString(t.Spelling())
	}
	return text.String()
}

const spaced = lex.SpaceBefore | lex.StartOfLine
