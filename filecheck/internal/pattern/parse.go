package pattern

import (
	"hash/maphash"
	"strings"

	"golit/filecheck/internal/regex"
)

// A variable is a name that patterns share. Strings and numbers have separate names.
type variable struct {
	name     string
	id       int
	numeric  bool
	defined  bool   // by some pattern or -D, for a string
	format   format // of a number
	line     int    // of a number's first definition
	pattern  int    // the last pattern that defined a string, and its group there
	group    int
	constant *value // from -D
}

// A Parser reads the patterns of one check file, in order.
type Parser struct {
	variables []*variable
	strings   map[string]*variable
	numbers   map[string]*variable
	builder   regex.Builder

	// Generated checks repeat themselves, so equal patterns share their parts.
	recent []Pattern
	sought int
	seed   maphash.Seed

	// The pattern being read.
	numeric    bool
	serial     int
	line       int
	uses       int
	references []reference

	// Patterns are many and small, so their parts are allocated in batches.
	spareParts      []parts
	spareReferences []reference
}

// NewParser returns a Parser that knows no variables.
func NewParser(ignoreCase bool) *Parser {
	return &Parser{
		strings: map[string]*variable{},
		numbers: map[string]*variable{},
		seed:    maphash.MakeSeed(),
		builder: regex.Builder{IgnoreCase: ignoreCase},
	}
}

// Parse reads a pattern from the given line, which is 0 for the command line.
func (p *Parser) Parse(text string, mode Mode, line int) (Pattern, *Error) {
	if mode == Literal || mode == Anywhere && !strings.Contains(text, "{{") && !strings.Contains(text, "[[") {
		return Pattern{Text: text}, nil
	}
	if p.sought++; p.sought > len(p.recent) && len(p.recent) < 1024 {
		p.recent = make([]Pattern, max(16, 8*len(p.recent))) // it grows with the file
	}
	known := &p.recent[maphash.String(p.seed, text)%uint64(len(p.recent))]
	if known.Text == text && known.parts != nil && known.parts.mode == mode {
		return *known, nil
	}
	parsed, err := p.parse(text, mode, line)
	if *known = parsed; p.numeric {
		*known = Pattern{} // its meaning depends on its line
	}
	return parsed, err
}

func (p *Parser) parse(text string, mode Mode, line int) (Pattern, *Error) {
	p.serial++
	p.numeric = false
	p.line, p.uses, p.references = line, 0, p.references[:0]
	err := p.regex(edges[mode].before, 0)
	for start := 0; start < len(text) && err == nil; {
		var chunk Chunk
		if chunk, err = NextChunk(text, start); err == nil {
			err = p.chunk(text, chunk)
		}
		start = chunk.End
	}
	if err = join(err, p.regex(edges[mode].after, 0)); err != nil {
		p.builder.Pattern() // drops the pieces so far
		return Pattern{}, err
	}
	done := &take(&p.spareParts, 1)[0]
	*done = parts{p.builder.Pattern(), take(&p.spareReferences, len(p.references)), mode, p.uses > 0, p.uses < len(p.references)}
	copy(done.variables, p.references)
	return Pattern{text, done}, nil
}

// take returns n fresh elements from a batch.
func take[T any](spare *[]T, n int) []T {
	if len(*spare) < n {
		*spare = make([]T, max(n, 64))
	}
	taken := (*spare)[:n:n]
	*spare = (*spare)[n:]
	return taken
}

func (p *Parser) chunk(text string, chunk Chunk) *Error {
	body := cursor{text[:max(chunk.End-2, 0)], chunk.Start + 2}
	switch {
	case chunk.Kind == Text:
		p.builder.Text(chunk.Body)
		return nil
	case chunk.Kind == Regex && chunk.Body == "":
		return body.fail("invalid regex: empty (sub)expression")
	case chunk.Kind == Regex:
		if needsGroup(text, chunk) {
			defer p.builder.Close(p.builder.Open())
		}
		return p.regex(chunk.Body, body.pos)
	case body.eat("#"):
		return p.numericBlock(body, false)
	}
	return p.stringBlock(body)
}

func (p *Parser) regex(source string, offset int) *Error {
	if source == "" {
		return nil
	}
	if err := p.builder.Regex(source); err != nil {
		return &Error{Offset: offset, Message: "invalid regex: " + err.Error()}
	}
	return nil
}

// string-block = name [ ":" regex ] | "@LINE" [ ("+" | "-") digits ]
func (p *Parser) stringBlock(body cursor) *Error {
	head, _, defines := strings.Cut(body.rest(), ":")
	c := body
	name, err := c.name()
	if len(name) < len(head) {
		if space := strings.IndexAny(head, blanks); space >= 0 {
			return &Error{Offset: body.pos + space, Message: "unexpected whitespace"}
		}
	}
	switch {
	case err != nil:
		return spaced(err)
	case defines && (name[0] == '@' || !c.eat(":")):
		return body.fail("invalid name in string variable definition")
	case defines && p.numbers[name] != nil:
		return body.fail("numeric variable with name '" + name + "' already exists")
	case defines:
		v := p.variable(name, false)
		v.defined, v.pattern, v.group = true, p.serial, p.define(v)
		defer p.builder.Close(v.group)
		return p.regex(c.rest(), c.pos)
	case name[0] == '@':
		return p.numericBlock(body, true)
	case !c.done():
		return body.fail("invalid name in string variable use")
	}
	if v := p.variable(name, false); v.pattern == p.serial {
		p.builder.Backref(v.group)
	} else {
		p.use(body, reference{variable: v})
	}
	return nil
}

func (p *Parser) numericBlock(body cursor, legacy bool) *Error {
	p.numeric = true
	block, err := p.parseNumeric(body, legacy)
	if err != nil {
		return spaced(err)
	}
	if block.defines != nil {
		defer p.builder.Close(p.define(block.defines))
	}
	if block.root == nil {
		return p.regex(block.format.wildcard(), body.pos)
	}
	p.use(body, reference{expression: &block.expression})
	return nil
}

func spaced(err *Error) *Error {
	for e := err; e != nil; e = e.Next {
		e.Spaced = true
	}
	return err
}

func (p *Parser) define(v *variable) (group int) {
	group = p.builder.Open()
	p.references = append(p.references, reference{variable: v, group: int32(group)})
	return group
}

func (p *Parser) use(body cursor, ref reference) {
	ref.start, ref.end = int32(body.pos), int32(len(body.text))
	p.references = append(p.references, ref)
	p.builder.Value(p.uses)
	p.uses++
}

// variable returns the variable of a name, which it makes if need be.
func (p *Parser) variable(name string, numeric bool) *variable {
	table := p.strings
	if numeric {
		table = p.numbers
	}
	v := table[name]
	if v == nil {
		v = &variable{name: name, id: len(p.variables), numeric: numeric, format: format{verb: 'u'}}
		table[name], p.variables = v, append(p.variables, v)
		if numeric && p.strings[name] != nil {
			clear(p.recent) // to define that string is now a mistake
		}
	}
	return v
}

// DefineString applies a definition NAME=VALUE. As in LLVM, the first one for a name wins.
func (p *Parser) DefineString(definition string) *Error {
	head, text, _ := strings.Cut(definition, "=")
	c := cursor{text: head}
	name, err := c.name()
	switch {
	case err != nil:
		return spaced(err)
	case name[0] == '@' || !c.done():
		return &Error{Message: "invalid name in string variable definition '" + head + "'", Spaced: true}
	case p.numbers[name] != nil:
		return &Error{Message: "numeric variable with name '" + name + "' already exists", Spaced: true}
	}
	if v := p.variable(name, false); !v.defined {
		v.defined, v.constant = true, &value{text: text}
	}
	return nil
}

// DefineNumber applies a definition #[FORMAT,]NAME:EXPRESSION.
func (p *Parser) DefineNumber(definition string) *Error {
	block, err := p.parseNumeric(cursor{definition, 1}, false)
	if err == nil && (block.root == nil || block.defines == nil) {
		err = &Error{Offset: len(definition), Message: missingOperand}
	}
	if err != nil {
		return spaced(err)
	}
	number, err := p.NewEnv(nil).eval(block.root)
	for e := err; e != nil; e = e.Next {
		e.Bare = true
	}
	if err == nil {
		block.defines.constant = &value{number: number}
	}
	return err
}
