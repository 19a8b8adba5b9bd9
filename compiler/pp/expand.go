package pp

import (
	"slices"
	"strings"

	"golit/compiler/diag"
	"golit/compiler/lex"
	"golit/compiler/source"
)

// A use is one use of a macro, while its body is being filled in.
type use struct {
	*macro
	name     lex.Token
	args     [][]lex.Token
	expanded [][]lex.Token // the arguments with their own macros expanded, once needed
	out      []lex.Token
	omitted  bool // the variable arguments are not even empty
}

// expand replaces the use of a macro that starts at name, and reports whether it was one.
func (p *Preprocessor) expand(m *macro, name lex.Token) bool {
	if m.computed {
		return p.computedMacro(name)
	}
	u := use{macro: m, name: name}
	if m.function {
		if t := p.unexpanded(); t.Text != "(" {
			p.unread(t)
			return false
		}
		if !p.arguments(&u) {
			return false
		}
		u.expanded = make([][]lex.Token, len(u.args))
	}
	u.out = make([]lex.Token, 0, len(m.body))
	p.substitute(&u, m.body)
	if len(u.out) > 0 {
		u.out[0].Flags &^= spaced
	}
	m.active, p.spacing = true, name.Flags&spaced
	p.contexts = append(p.contexts, context{tokens: u.out, macro: m})
	return true
}

// arguments reads a use's arguments, after its opening parenthesis.
func (p *Preprocessor) arguments(u *use) bool {
	var tokens []lex.Token
	var surplus source.Pos
	for depth, start := 0, 0; depth >= 0; {
		t := p.unexpanded()
		if len(u.args) == max(len(u.params), 1) && surplus == source.NoPos {
			surplus = t.Pos
		}
		switch {
		case t.Kind == lex.Pragma:
			p.Diags.NotImplemented(t.Pos, "#pragma among the arguments of a macro")
		case t.EndsLine():
			p.reportUse(u, u.name.Pos, diag.UnterminatedMacroUse)
			p.unread(t)
			return false
		case t.Text == "(":
			depth++
		case t.Text == ")":
			depth--
		case t.Kind == lex.Ident:
			if m := p.macros[t.Text]; m != nil && m.active {
				t.Flags |= lex.NoExpand
			}
		}
		p.spend(t.Pos)
		if depth < 0 || depth == 0 && t.Text == "," && !(u.variadic && len(u.args) == len(u.params)-1) {
			u.args, start = append(u.args, tokens[start:len(tokens):len(tokens)]), len(tokens)
			if depth < 0 {
				return p.checkArgumentCount(u, t.Pos, surplus)
			}
		} else {
			tokens = append(tokens, t)
		}
	}
	return false
}

func (p *Preprocessor) checkArgumentCount(u *use, closing, surplus source.Pos) bool {
	switch missing := len(u.params) - len(u.args); {
	case missing == 0, missing == -1 && len(u.params) == 0 && len(u.args[0]) == 0:
	case missing == 1 && u.variadic:
		u.args, u.omitted = append(u.args, nil), true
		if p.Lang.CPlusPlus < 2020 && p.Lang.C < 2023 && !strings.Contains(spell(u.body), "##") {
			p.reportUse(u, closing, diag.MissingVariadicArg, p.Lang.IsCXX())
		}
	case missing > 0:
		p.reportUse(u, closing, diag.MacroArgCount, false)
		return false
	default:
		if len(u.params) == 0 && len(u.args[0]) > 0 {
			surplus = u.args[0][0].Pos
		}
		p.reportUse(u, surplus, diag.MacroArgCount, true)
		return false
	}
	return true
}

func (p *Preprocessor) reportUse(u *use, pos source.Pos, kind diag.Kind, args ...any) {
	p.Diags.Report(pos, kind, args...)
	p.Diags.Report(u.pos, diag.MacroDefinedHere, diag.Name(u.name.Text))
}

// spend counts one token against the limit of expansion.
func (p *Preprocessor) spend(pos source.Pos) {
	p.Diags.Poll()
	if p.expanded++; p.expanded > maxExpansion && p.expanded > maxExpansion+expansionPerByte*p.sourceBytes {
		p.Diags.Report(p.files.Site(pos), diag.ExpansionTooLarge, maxExpansion+expansionPerByte*p.sourceBytes)
	}
}

// inBody returns the position that a token of the macro's body has in this use.
func (p *Preprocessor) inBody(u *use, spelling source.Pos) source.Pos {
	p.spend(u.name.Pos)
	return p.files.Expand(source.Expansion{Spelling: spelling, Site: u.name.Pos, Macro: u.name.Text})
}

// substitute appends body to the use's output, with parameters replaced and # and ## applied.
func (p *Preprocessor) substitute(u *use, body []lex.Token) {
	left := len(u.out) // where the left operand of a ## starts
	var owed lex.Flags // the spacing of an operand that turned out empty
	for len(body) > 0 {
		pasting := body[0].Text == "##" && len(body) > 1
		operator := body[0]
		if pasting {
			body = body[1:]
		}
		first, start := body[0], len(u.out)
		body = p.operand(u, body, pasting)
		switch {
		case !pasting && start == len(u.out):
			left, owed = start, owed|first.Flags&spaced
		case !pasting || left == start:
			if left = start; start < len(u.out) {
				if !pasting {
					owed |= first.Flags & spaced
				}
				u.out[start].Flags, owed = u.out[start].Flags&^spaced|owed, 0
			}
		case u.variadic && u.param(first) == len(u.params)-1 && u.out[start-1].Text == ",":
			p.Diags.Report(first.Pos, diag.CommaPaste)
			if u.omitted || start == len(u.out) && len(u.params) == 1 && (p.Lang.GNU || p.Lang.IsCXX()) {
				u.out = u.out[:start-1]
			}
		case start < len(u.out):
			p.paste(u, start, operator)
		}
	}
}

// operand appends what the start of body stands for, and returns the rest.
func (p *Preprocessor) operand(u *use, body []lex.Token, pasted bool) []lex.Token {
	t, rest := body[0], body[1:]
	switch i := u.param(t); {
	case i >= 0:
		arg := u.args[i]
		if !pasted && (len(rest) == 0 || rest[0].Text != "##") {
			arg = p.expandedArgument(u, i)
		}
		site := p.inBody(u, t.Pos)
		for _, a := range arg {
			p.spend(site)
			a.Pos = p.files.Expand(source.Expansion{Spelling: a.Pos, Site: site, Macro: u.name.Text, IsArg: true})
			if a.Has(lex.StartOfLine) {
				a.Flags = a.Flags&^spaced | lex.SpaceBefore
			}
			u.out = append(u.out, a)
		}
		return rest
	case t.Text == "__VA_OPT__" && u.variadic && len(rest) > 0 && rest[0].Text == "(":
		inside, after := cutParenthesised(rest)
		if len(p.expandedArgument(u, len(u.args)-1)) > 0 {
			p.nested(t.Pos, diag.ExpansionTooDeep, func() { p.substitute(u, inside) })
		}
		return after
	case t.Text == "#" && u.function && len(rest) > 0 && u.param(rest[0]) >= 0:
		t = p.stringize(u.args[u.param(rest[0])])
		rest = rest[1:]
	}
	t.Pos = p.inBody(u, t.Pos)
	u.out = append(u.out, t)
	return rest
}

// cutParenthesised splits tokens, which start with "(", at the matching ")".
func cutParenthesised(tokens []lex.Token) (inside, after []lex.Token) {
	depth := 0
	for i, t := range tokens {
		if t.Text == "(" {
			depth++
		} else if t.Text == ")" {
			if depth--; depth == 0 {
				return tokens[1:i], tokens[i+1:]
			}
		}
	}
	return tokens[1:], nil
}

func (p *Preprocessor) expandedArgument(u *use, i int) []lex.Token {
	if u.expanded[i] == nil {
		u.expanded[i] = p.expandAll(u.args[i])
	}
	return u.expanded[i]
}

// expandAll expands the macros in tokens, as if nothing followed them.
func (p *Preprocessor) expandAll(tokens []lex.Token) (out []lex.Token) {
	if !slices.ContainsFunc(tokens, func(t lex.Token) bool { return t.Kind == lex.Ident && p.lookup(t.Text) != nil }) {
		return tokens
	}
	p.nested(tokens[0].Pos, diag.ExpansionTooDeep, func() {
		depth := len(p.contexts)
		p.contexts = append(p.contexts, context{tokens: tokens, fenced: true})
		for t := p.Next(); t.Kind != lex.EOF; t = p.Next() {
			out = append(out, t)
		}
		p.contexts = p.contexts[:depth]
	})
	return out
}

func (p *Preprocessor) nested(pos source.Pos, tooDeep diag.Fatal, f func()) {
	if p.nesting++; p.nesting > maxNesting {
		p.Diags.Report(p.files.Site(pos), tooDeep, maxNesting)
	}
	f()
	p.nesting--
}

// paste joins the token at index right of the output to the one before it.
func (p *Preprocessor) paste(u *use, right int, operator lex.Token) {
	left := &u.out[right-1]
	text := left.Spelling() + u.out[right].Spelling()
	if kind, n := lex.Scan(text, p.Lang); n < len(text) || kind == lex.Unknown {
		p.Diags.Report(p.inBody(u, operator.Pos), diag.BadPaste, text)
		return
	}
	joined := p.scratch(text).Next()
	joined.Pos, joined.Flags = p.inBody(u, joined.Pos), joined.Flags&^spaced|left.Flags&spaced
	*left = joined
	u.out = slices.Delete(u.out, right, right+1)
}

func (p *Preprocessor) stringize(arg []lex.Token) lex.Token {
	arg = slices.Clone(arg)
	for i, t := range arg {
		if t.Kind == lex.String || t.Kind == lex.Char {
			arg[i].Text = escape(t.Text)
		}
	}
	text := spell(arg)
	if backslashes := len(text) - len(strings.TrimRight(text, `\`)); backslashes%2 == 1 {
		p.Diags.Report(arg[len(arg)-1].Pos, diag.FinalBackslash)
		text = text[:len(text)-1]
	}
	return p.scratch(`"` + text + `"`).Next()
}

func escape(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, `\`, `\\`), `"`, `\"`)
}
