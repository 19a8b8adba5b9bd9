package pp

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"golit/compiler/diag"
	"golit/compiler/lex"
	"golit/compiler/source"
)

// A value is an intmax_t or a uintmax_t.
type value struct {
	n        int64
	unsigned bool
}

func truth(b bool) value {
	if b {
		return value{n: 1}
	}
	return value{}
}

// An evaluator reads the expression of an #if.
type evaluator struct {
	*Preprocessor
	token  lex.Token
	failed bool
	dead   bool // in an operand that is not evaluated
}

func (p *Preprocessor) evaluateCondition() bool {
	line := p.restOfLine()
	depth := len(p.contexts)
	line = append(line, lex.Token{Kind: lex.Newline, Pos: p.input().Pos()})
	p.contexts = append(p.contexts, context{tokens: line, fenced: true})
	e := evaluator{Preprocessor: p}
	p.inCondition = true
	e.advance()
	v := e.binary(1)
	if e.token.Text == ":" {
		e.fail(diag.PPColonWithoutQuery)
	} else if !e.token.EndsLine() {
		e.fail(diag.PPExpectedEnd)
	}
	for p.unexpanded().Kind != lex.EOF {
	}
	p.contexts, p.inCondition = p.contexts[:depth], false
	return v.n != 0 && !e.failed
}

func (e *evaluator) advance() {
	if !e.failed {
		e.token = e.Next()
	}
	if symbol := lex.AlternativeToken(e.token.Text); symbol != "" && e.Lang.IsCXX() {
		e.token.Text, e.token.Kind = symbol, lex.Punct
	}
}

// fail reports the first error, at the current token, and ends the expression.
func (e *evaluator) fail(kind diag.Error, args ...any) (first bool) {
	if first = !e.failed; first {
		e.Diags.Report(e.token.Pos, kind, args...)
	}
	e.failed, e.token = true, lex.Token{}
	return first
}

func (e *evaluator) close(open lex.Token, closing string, kind diag.Error, args ...any) {
	if e.token.Text == closing {
		e.advance()
	} else if e.fail(kind, args...) {
		e.Diags.Report(open.Pos, diag.ToMatchThis, open.Text)
	}
}

// binary reads operators that bind at least as tightly as lowest.
func (e *evaluator) binary(lowest int) value {
	x := e.unary()
	for {
		op := e.token
		precedence := lex.Precedence(op.Text)
		if precedence == 0 && !op.EndsLine() && op.Text != ")" && op.Text != ":" || precedence == lex.AssignPrecedence {
			e.fail(diag.PPBadOperator)
		}
		if precedence < lowest || e.failed {
			return x
		}
		e.advance()
		if op.Text == "?" {
			x = e.choice(op, x)
		} else {
			x = e.apply(op, x, e.operand(precedence+1, op.Text == "&&" && x.n == 0 || op.Text == "||" && x.n != 0))
		}
	}
}

func (e *evaluator) operand(lowest int, dead bool) (v value) {
	outer := e.dead
	e.dead = outer || dead
	e.nested(e.token.Pos, diag.ConditionTooDeep, func() { v = e.binary(lowest) })
	e.dead = outer
	return v
}

func (e *evaluator) choice(question lex.Token, condition value) value {
	x := e.operand(1, condition.n == 0)
	e.close(question, ":", diag.Expected, "':'")
	y := e.operand(lex.ConditionalPrecedence, condition.n != 0)
	if condition.n == 0 {
		x.n = y.n
	}
	return value{x.n, x.unsigned || y.unsigned}
}

func (e *evaluator) apply(op lex.Token, x, y value) value {
	unsigned := x.unsigned || y.unsigned
	order := cmp.Compare(x.n, y.n)
	if unsigned {
		order = cmp.Compare(uint64(x.n), uint64(y.n))
	}
	switch op.Text {
	case "+":
		return value{x.n + y.n, unsigned}
	case "-":
		return value{x.n - y.n, unsigned}
	case "*":
		return value{x.n * y.n, unsigned}
	case "/", "%":
		return e.divide(op, x.n, y.n, unsigned)
	case "&":
		return value{x.n & y.n, unsigned}
	case "|":
		return value{x.n | y.n, unsigned}
	case "^":
		return value{x.n ^ y.n, unsigned}
	case "<<":
		return value{x.n << uint64(y.n), x.unsigned}
	case ">>":
		if x.unsigned {
			return value{int64(uint64(x.n) >> uint64(y.n)), true}
		}
		return value{n: x.n >> uint64(y.n)}
	case "&&":
		return truth(x.n != 0 && y.n != 0)
	case "||":
		return truth(x.n != 0 || y.n != 0)
	case "!=":
		return truth(order != 0)
	case ",":
		return y
	}
	return truth(strings.Contains(op.Text, [...]string{"<", "=", ">"}[order+1]))
}

func (e *evaluator) divide(op lex.Token, x, y int64, unsigned bool) value {
	if y == 0 {
		if !e.dead {
			e.token = op
			e.fail(diag.PPByZero, op.Text == "/")
		}
		return value{}
	}
	quotient := x / y
	if unsigned {
		quotient = int64(uint64(x) / uint64(y))
	}
	if op.Text == "%" {
		return value{x - quotient*y, unsigned}
	}
	return value{quotient, unsigned}
}

func (e *evaluator) unary() (v value) {
	t := e.token
	switch {
	case t.Text == "defined":
		return e.defined()
	case t.Kind == lex.Ident:
		return e.undefinedName()
	case t.Kind == lex.Number:
		v = e.number()
	case t.Kind == lex.Char:
		n, multi := lex.DecodeChar(t, e.Diags)
		if v.n = n; !multi && t.Prefix() == "" && !e.Lang.UnsignedChar {
			v.n = int64(int8(n))
		}
	case t.Text == "(":
		e.advance()
		v = e.operand(1, false)
		e.close(t, ")", diag.PPExpectedParen)
		return v
	case t.Text == "+", t.Text == "-", t.Text == "~", t.Text == "!":
		e.advance()
		e.nested(t.Pos, diag.ConditionTooDeep, func() { v = prefix(t.Text, e.unary()) })
		return v
	case t.EndsLine(), t.Text == ")":
		e.fail(diag.PPExpectedValue)
	default:
		e.fail(diag.PPBadStart)
	}
	e.advance()
	return v
}

func prefix(op string, v value) value {
	switch op {
	case "-":
		v.n = -v.n
	case "~":
		v.n = ^v.n
	case "!":
		return truth(v.n == 0)
	}
	return v
}

func (e *evaluator) undefinedName() value {
	name := e.token
	isBool := (name.Text == "true" || name.Text == "false") && (e.Lang.IsCXX() || e.Lang.IsOpenCL() || e.Lang.C >= 2023)
	if !isBool && !e.dead {
		e.Diags.Report(name.Pos, diag.UndefinedInCondition, diag.Name(name.Text))
	}
	if e.advance(); e.token.Text == "(" {
		e.token = name
		e.fail(diag.PPUndefinedFunction, diag.Name(name.Text))
	}
	return truth(isBool && name.Text == "true")
}

func (e *evaluator) defined() value {
	open := e.unexpanded()
	if e.token = open; open.Text == "(" {
		e.token = e.unexpanded()
	}
	if e.token.EndsLine() {
		e.fail(diag.MacroNameMissing)
	} else if e.token.Kind != lex.Ident {
		e.fail(diag.MacroNameNotIdent)
	}
	v := truth(e.lookup(e.token.Text) != nil)
	if e.advance(); open.Text == "(" {
		e.close(open, ")", diag.PPMissingAfter, ")", "defined")
	}
	return v
}

func (e *evaluator) number() value {
	text := strings.ReplaceAll(e.token.Text, "'", "")
	lower, digitSet := strings.ToLower(text), "0123456789"
	start := 0
	if strings.HasPrefix(lower, "0x") || strings.HasPrefix(lower, "0b") {
		start, digitSet = 2, "0123456789abcdef"
	}
	suffix := strings.TrimLeft(lower[start:], digitSet)
	n, err := strconv.ParseUint(text[:len(text)-len(suffix)], 0, 64)
	switch {
	case strings.IndexAny(suffix, ".ep") == 0:
		e.fail(diag.PPFloatLiteral)
	case errors.Is(err, strconv.ErrRange):
		e.fail(diag.PPLiteralTooLarge)
	case err != nil || !slices.Contains([]string{"", "u", "l", "ul", "lu", "ll", "ull", "llu"}, suffix):
		if !e.token.Pos.FromMacro() {
			e.token.Pos += source.Pos(len(text) - len(suffix))
		}
		e.fail(diag.PPInvalidSuffix, text[len(text)-len(suffix):])
	}
	return value{int64(n), int64(n) < 0 || strings.Contains(suffix, "u")}
}
