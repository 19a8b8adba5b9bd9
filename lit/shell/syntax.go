// Package shell is lit's internal shell: words, quotes, globs, pipes,
// redirections, "&&", "||" and ";", with no variables and no subshells.
package shell

import (
	"errors"
	"fmt"
	"strings"
)

// A List is pipelines joined by operators, which all bind alike, from the left.
type List []Pipeline

// A Pipeline is commands joined by "|".
type Pipeline struct {
	After    string // the operator before it: "&&", "||", ";" or ""
	Commands []Command
}

// A Command is a program's name and arguments, with its redirections.
type Command struct {
	Words     []Word
	Redirects []Redirect
}

// A Word is one argument with its quotes removed.
type Word struct {
	Text string
	Glob string // the pattern, if the word has an unquoted "*" or "?"
}

// A Redirect is an operator such as ">" or "2>&", with its operand.
type Redirect struct {
	Descriptor string // "" if there is none
	Operator   string
	Target     Word
}

// Args returns the text of the command's words.
func (c *Command) Args() []string {
	args := make([]string, len(c.Words))
	for i, word := range c.Words {
		args[i] = word.Text
	}
	return args
}

// Parse reads one command line.
func Parse(line string) (List, error) {
	p := parser{rest: line, breaks: blanks + "|&;<>"}
	p.advance()
	list := p.list()
	return list, p.err
}

// Fields splits a line into words, heeding quotes but no operators.
func Fields(line string) (words []string, err error) {
	p := parser{rest: line, breaks: blanks}
	for p.advance(); p.isWord; p.advance() {
		words = append(words, p.descriptor+p.word.Text)
	}
	return words, p.err
}

type parser struct {
	breaks string // the characters that end a word
	rest   string
	err    error

	// The current token is a word, an operator, or neither at the end.
	isWord     bool
	word       Word
	operator   string
	descriptor string
}

func (p *parser) fail(err error) {
	if p.err == nil {
		p.err = err
	}
	p.rest, p.isWord, p.operator = "", false, ""
}

// list = pipeline { ( "&&" | "||" | ";" ) pipeline }
func (p *parser) list() List {
	list := List{p.pipeline("")}
	for p.operator != "" {
		operator := p.operator
		if operator == "&" {
			p.fail(errors.New("'&' needs an external shell"))
		}
		p.advance()
		list = append(list, p.pipeline(operator))
	}
	return list
}

// pipeline = command { "|" command }
func (p *parser) pipeline(after string) Pipeline {
	commands := []Command{p.command()}
	for p.operator == "|" {
		p.advance()
		commands = append(commands, p.command())
	}
	return Pipeline{after, commands}
}

// command = word { word | redirect }
// redirect = [ digits ] redirect-operator word
func (p *parser) command() Command {
	c := Command{Words: append(make([]Word, 0, 8), p.expectWord("a command"))}
	for {
		switch {
		case p.isWord:
			c.Words = append(c.Words, p.expectWord("a word"))
		case strings.ContainsAny(p.operator, "<>"):
			r := Redirect{Descriptor: p.descriptor, Operator: p.operator}
			p.advance()
			r.Target = p.expectWord("a file name")
			c.Redirects = append(c.Redirects, r)
		default:
			return c
		}
	}
}

func (p *parser) expectWord(what string) Word {
	word := p.word
	if !p.isWord && p.operator == "" {
		p.fail(fmt.Errorf("expected %s at the end of the line", what))
	} else if !p.isWord {
		p.fail(fmt.Errorf("expected %s before '%s'", what, p.operator))
	}
	p.advance()
	return word
}

const blanks = " \t\n\r\v\f"

func (p *parser) advance() {
	p.rest = strings.TrimLeft(p.rest, blanks)
	p.isWord, p.operator, p.descriptor = false, "", ""
	if after := strings.TrimLeft(p.rest, "0123456789"); after != "" && (after[0] == '<' || after[0] == '>') {
		p.descriptor, p.rest = p.rest[:len(p.rest)-len(after)], after
	}
	switch {
	case p.rest == "":
	case strings.IndexByte(p.breaks, p.rest[0]) < 0:
		p.isWord = true
		p.scanWord()
	default:
		p.operator = p.rest[:1]
		switch pair := p.rest[:min(2, len(p.rest))]; pair {
		case "||", "&&", "&>", ">&", ">>", "<&", "<<":
			p.operator = pair
		}
		p.rest = p.rest[len(p.operator):]
	}
}

func (p *parser) scanWord() {
	pieces := make([]piece, 0, 4)
	if p.rest[0] == '\\' { // in lit, a backslash that starts a word escapes nothing
		pieces, p.rest = append(pieces, piece{`\`, true}), p.rest[1:]
	}
	for p.rest != "" && strings.IndexByte(p.breaks, p.rest[0]) < 0 {
		pieces = append(pieces, p.scanPiece())
	}
	if len(pieces) == 1 && !pieces[0].isGlob() {
		p.word = Word{Text: pieces[0].text}
		return
	}
	var text, glob strings.Builder
	isGlob := false
	for _, piece := range pieces {
		text.WriteString(piece.text)
		glob.WriteString(piece.pattern())
		isGlob = isGlob || piece.isGlob()
	}
	if p.word = (Word{Text: text.String()}); isGlob {
		p.word.Glob = glob.String()
	}
}

// A piece is a part of a word that is all quoted or all not.
type piece struct {
	text   string
	quoted bool
}

func (p piece) isGlob() bool { return !p.quoted && strings.ContainsAny(p.text, "*?") }

func (p piece) pattern() string {
	special := "{}"
	if p.quoted {
		special = `{}*?[]\`
	}
	var b strings.Builder
	for i := range len(p.text) {
		if strings.IndexByte(special, p.text[i]) >= 0 {
			b.WriteByte('\\')
		}
		b.WriteByte(p.text[i])
	}
	return b.String()
}

func (p *parser) scanPiece() piece {
	switch text := p.rest; text[0] {
	case '\'', '"':
		return piece{p.scanQuoted(text[0]), true}
	case '\\':
		n := min(2, len(text))
		p.rest = text[n:]
		return piece{text[1:n], true}
	default:
		n := strings.IndexAny(text, p.breaks+`'"\`)
		if n < 0 {
			n = len(text)
		}
		p.rest = text[n:]
		return piece{text[:n], false}
	}
}

// Between double quotes, a backslash escapes only itself, the quote and "$".
func (p *parser) scanQuoted(quote byte) string {
	var b strings.Builder
	for i := 1; i < len(p.rest); i++ {
		c := p.rest[i]
		if c == quote {
			p.rest = p.rest[i+1:]
			return b.String()
		}
		if quote == '"' && c == '\\' && i+1 < len(p.rest) && strings.IndexByte(`"\$`, p.rest[i+1]) >= 0 {
			i++
		}
		b.WriteByte(p.rest[i])
	}
	p.fail(fmt.Errorf("missing closing %c", quote))
	return ""
}
