package pattern

import (
	"math/big"
	"strconv"
	"strings"
)

// maxOperands bounds the size, and so the depth, of one expression.
const maxOperands = 10_000

const missingOperand = "missing operand in expression"

// An expression is a computed number and the way to write it.
type expression struct {
	root   *node
	format format
}

// A node is a constant, a variable, @LINE, or an operation on two nodes.
type node struct {
	source      cursor // its text
	constant    *big.Int
	variable    *variable
	isLine      bool
	operation   operation
	left, right *node
}

// An operation returns nil if it has no result.
type operation func(result, a, b *big.Int) *big.Int

var functions = [...]struct {
	name      string
	operation operation
}{
	{"add", (*big.Int).Add},
	{"sub", (*big.Int).Sub},
	{"mul", (*big.Int).Mul},
	{"div", divide},
	{"max", func(_, a, b *big.Int) *big.Int { return pick(a.Cmp(b) > 0, a, b) }},
	{"min", func(_, a, b *big.Int) *big.Int { return pick(a.Cmp(b) < 0, a, b) }},
}

func divide(result, a, b *big.Int) *big.Int {
	if b.Sign() == 0 {
		return nil
	}
	return result.Quo(a, b)
}

func pick(first bool, a, b *big.Int) *big.Int {
	if first {
		return a
	}
	return b
}

// A numericBlock is what stands between "[[#" and "]]". Its root is nil if it matches any number.
type numericBlock struct {
	expression
	defines *variable
}

// An expressionParser reads one expression.
type expressionParser struct {
	*Parser
	cursor
	legacy   bool // the [[@LINE+1]] form
	operands int
}

// numeric-block = format [ name ":" ] [ [ "==" ] expression ]
func (p *Parser) parseNumeric(body cursor, legacy bool) (*numericBlock, *Error) {
	explicit, err := parseFormat(&body)
	if err != nil {
		return nil, err
	}
	definition, defines := body.cut(":")
	block := &numericBlock{expression: expression{format: explicit}}
	e := expressionParser{Parser: p, cursor: body, legacy: legacy}
	if block.root, err = e.constraint(); err != nil {
		return nil, err
	}
	if explicit.verb == 0 && block.root != nil {
		implicit, err := block.root.implicitFormat()
		if err != nil {
			return nil, err
		}
		if implicit.verb != 0 {
			block.format = implicit
		}
	}
	block.format = block.format.orDefault()
	if defines {
		block.defines, err = p.numericDefinition(definition, block.format)
	}
	return block, err
}

func (p *Parser) numericDefinition(c cursor, f format) (*variable, *Error) {
	c.skipBlanks()
	start := c
	name, err := c.name()
	switch c.skipBlanks(); {
	case err != nil:
		return nil, err
	case name[0] == '@':
		return nil, start.fail("definition of pseudo numeric variable unsupported")
	case p.strings[name] != nil && p.strings[name].defined:
		return nil, start.fail("string variable with name '" + name + "' already exists")
	case !c.done():
		return nil, c.fail("unexpected characters after numeric variable name")
	case p.numbers[name] == nil:
		v := p.variable(name, true)
		v.format, v.line = f, p.line
	case p.numbers[name].format != f:
		return nil, c.fail("format different from previous variable definition")
	}
	return p.numbers[name], nil
}

// constraint = [ [ "==" ] operand { ("+" | "-") operand } ]
func (e *expressionParser) constraint() (*node, *Error) {
	e.skipBlanks()
	explicit := e.eat("==")
	if e.trim(); e.done() {
		if explicit {
			return nil, e.fail("empty numeric expression should not have a constraint")
		}
		return nil, nil
	}
	start := e.pos
	n, err := e.operand(!explicit)
	for err == nil && !e.done() {
		if n, err = e.binary(start, n); err == nil && e.legacy && !e.done() {
			err = e.fail("unexpected characters at end of expression '" + e.rest() + "'")
		}
	}
	return n, err
}

func (e *expressionParser) since(start int) cursor { return cursor{e.text[:e.pos], start} }

// binary reads an operator and its right operand.
func (e *expressionParser) binary(start int, left *node) (n *node, err *Error) {
	n = &node{left: left}
	switch e.skipBlanks(); {
	case e.eat("+"):
		n.operation = (*big.Int).Add
	case e.eat("-"):
		n.operation = (*big.Int).Sub
	default:
		return nil, e.fail("unsupported operation '" + e.rest()[:1] + "'")
	}
	switch e.skipBlanks(); {
	case e.done():
		return nil, e.fail(missingOperand)
	case e.legacy && !e.at("("):
		n.right, err = e.literal("invalid operand format")
	default:
		n.right, err = e.operand(false)
	}
	n.source = e.since(start)
	return n, err
}

// operand = "(" expression ")" | name "(" arguments ")" | name | literal
func (e *expressionParser) operand(mayBeConstraint bool) (*node, *Error) {
	if e.operands++; e.operands > maxOperands {
		return nil, e.fail("expression has more than " + strconv.Itoa(maxOperands) + " operands")
	}
	if e.at("(") {
		return e.parenthesized()
	}
	start := e.cursor
	name, err := e.name()
	isCall := strings.HasPrefix(strings.TrimLeft(e.rest(), blanks), "(")
	switch {
	case err != nil && e.legacy:
		return nil, err
	case err != nil && mayBeConstraint:
		return e.literal("invalid matching constraint or operand format")
	case err != nil:
		return e.literal("invalid operand format")
	case isCall && e.legacy:
		return nil, start.fail("unexpected function call")
	case isCall:
		return e.call(start, name)
	case name == "@LINE":
		return &node{source: e.since(start.pos), isLine: true}, nil
	case name[0] == '@':
		return nil, start.fail("invalid pseudo numeric variable '" + name + "'")
	}
	v := e.variable(name, true)
	if v.line != 0 && v.line == e.line {
		return nil, start.fail("numeric variable '" + name + "' defined earlier in the same CHECK directive")
	}
	return &node{source: e.since(start.pos), variable: v}, nil
}

// literal = [ "-" ] [ "0x" | "0b" | "0o" | "0" ] digits
func (e *expressionParser) literal(mistake string) (*node, *Error) {
	start := e.cursor
	negative := e.eat("-")
	base, digits := 10, decimalDigits
	switch rest := e.rest(); {
	case e.legacy:
	case e.eat("0x") || e.eat("0X"):
		base, digits = 16, decimalDigits+"abcdefABCDEF"
	case e.eat("0b") || e.eat("0B"):
		base, digits = 2, "01"
	case e.eat("0o") || len(rest) > 1 && isDigit(rest[1]) && e.eat("0"):
		base, digits = 8, "01234567"
	}
	text := e.span(digits)
	if text == "" && base != 10 && !e.done() {
		text = "0" // LLVM takes a lone prefix for zero, and complains of what follows
	}
	n, ok := readDigits(text, base)
	if !ok {
		return nil, start.fail(mistake)
	}
	if negative {
		n.Neg(n)
	}
	return &node{source: e.since(start.pos), constant: n}, nil
}

func (e *expressionParser) parenthesized() (*node, *Error) {
	if e.legacy {
		return nil, e.fail("parenthesized expression not permitted here")
	}
	e.eat("(")
	if e.skipBlanks(); e.done() {
		return nil, e.fail(missingOperand)
	}
	n, err := e.operand(false)
	for e.skipBlanks(); err == nil && !e.done() && !e.at(")"); e.skipBlanks() {
		n, err = e.binary(e.pos, n) // LLVM's messages quote such a sum from its operator on
	}
	if err == nil && !e.eat(")") {
		err = e.fail("missing ')' at end of nested expression")
	}
	return n, err
}

func (e *expressionParser) call(start cursor, name string) (*node, *Error) {
	for _, function := range functions {
		if function.name != name {
			continue
		}
		args, err := e.arguments()
		if err != nil {
			return nil, err
		}
		if len(args) != 2 {
			return nil, start.fail("function '" + name + "' takes 2 arguments but " + strconv.Itoa(len(args)) + " given")
		}
		// LLVM's messages quote a call by the text that follows it.
		return &node{source: e.cursor, operation: function.operation, left: args[0], right: args[1]}, nil
	}
	return nil, start.fail("call to undefined function '" + name + "'")
}

// arguments = "(" [ expression { "," expression } ] ")"
func (e *expressionParser) arguments() (args []*node, err *Error) {
	e.cut("(")
	for e.skipBlanks(); !e.done() && (len(args) > 0 || !e.at(")")); e.skipBlanks() {
		if e.at(",") || e.at(")") {
			return nil, e.fail("missing argument")
		}
		start := e.pos
		n, err := e.operand(false)
		for e.skipBlanks(); err == nil && !e.done() && !e.at(",") && !e.at(")"); e.skipBlanks() {
			n, err = e.binary(start, n)
		}
		if err != nil {
			return nil, err
		}
		if args = append(args, n); !e.eat(",") {
			break
		}
	}
	if !e.eat(")") {
		return nil, e.fail("missing ')' at end of call expression")
	}
	return args, nil
}

// implicitFormat returns the format that the node's variables agree on, which may be none.
func (n *node) implicitFormat() (format, *Error) {
	switch {
	case n.constant != nil:
		return format{}, nil
	case n.isLine:
		return format{verb: 'u'}, nil
	case n.variable != nil:
		return n.variable.format, nil
	}
	left, leftErr := n.left.implicitFormat()
	right, rightErr := n.right.implicitFormat()
	switch err := join(leftErr, rightErr); {
	case err != nil || left.verb == 0:
		return right, err
	case right.verb != 0 && left != right:
		return left, n.source.fail("implicit format conflict between '" + n.left.source.rest() + "' (" + left.String() +
			") and '" + n.right.source.rest() + "' (" + right.String() + "), need an explicit format specifier")
	}
	return left, nil
}
