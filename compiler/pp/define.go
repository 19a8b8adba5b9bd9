package pp

import (
	"cmp"
	"slices"
	"strings"

	"golit/compiler/diag"
	"golit/compiler/headers"
	"golit/compiler/lex"
	"golit/compiler/source"
)

// A macro is one definition.
type macro struct {
	pos                source.Pos
	params             []string
	body               []lex.Token
	function, variadic bool
	active             bool   // is being expanded
	computed           bool   // has no body: see computedMacro
	unread             string // a predefined macro's text after its name, until it is first needed
}

func (m *macro) param(t lex.Token) int {
	if t.Kind != lex.Ident {
		return -1
	}
	return slices.Index(m.params, t.Text)
}

func (m *macro) same(other *macro) bool {
	return m.function == other.function && m.variadic == other.variadic &&
		slices.Equal(m.params, other.params) && spell(m.body) == spell(other.body)
}

// lookup returns the macro of a name, or nil.
func (p *Preprocessor) lookup(name string) *macro {
	m := p.macros[name]
	if m == nil && p.loadFamily(name) {
		m = p.macros[name]
	}
	if m != nil && m.unread != "" {
		file := p.files.Add("<built-in>", []byte("#define "+name+m.unread), source.NoPos)
		file.System = true
		lexer := lex.New(file, p.Lang, p.Diags)
		lexer.Next()
		lexer.Next()
		*m = *p.definition(lexer, lexer.Next())
	}
	return m
}

// macroName reads the name that a directive is about. After an error the directive has ended.
func (p *Preprocessor) macroName(changes bool) (lex.Token, bool) {
	name := p.input().Next()
	switch {
	case name.EndsLine():
		p.Diags.Report(name.Pos, diag.MacroNameMissing)
	case name.Kind != lex.Ident:
		p.Diags.Report(name.Pos, diag.MacroNameNotIdent)
	case p.Lang.IsCXX() && lex.AlternativeToken(name.Text) != "":
		p.Diags.Report(name.Pos, diag.OperatorAsMacroName, name.Text, lex.AlternativeToken(name.Text))
		return name, true
	case changes && name.Text == "defined":
		p.Diags.Report(name.Pos, diag.DefinedAsMacroName)
	default:
		return name, true
	}
	p.discardLine()
	return name, false
}

func (p *Preprocessor) defineDirective() {
	name, ok := p.macroName(true)
	if !ok {
		return
	}
	in := p.input()
	if p.printer == nil && strings.HasPrefix(in.file.Name, headers.Dir) && p.lookup(name.Text) == nil {
		// The embedded headers are known to be well formed, and few of their macros are ever used.
		p.macros[name.Text] = &macro{unread: cmp.Or(in.RestOfLine(), " ")}
		return
	}
	m := p.definition(in.Lexer, name)
	if m == nil {
		return
	}
	switch old := p.lookup(name.Text); {
	case old == nil:
	case old.computed || p.isLanguageMacro(name.Text, old):
		p.Diags.Report(name.Pos, diag.BuiltinMacroChanged, true)
	case !m.same(old):
		p.Diags.Report(name.Pos, diag.MacroRedefined, diag.Name(name.Text))
		p.Diags.Report(old.pos, diag.PreviousMacro)
	}
	p.changes = append(p.changes, change{name.Text, p.macros[name.Text] != nil})
	p.macros[name.Text] = m
	if p.printer != nil {
		p.printer.definition(name.Pos, m.describe(name.Text))
	}
}

func (p *Preprocessor) undefDirective() {
	name, ok := p.macroName(true)
	if !ok {
		return
	}
	p.endDirective("undef")
	if old := p.lookup(name.Text); old != nil && (old.computed || p.isLanguageMacro(name.Text, old)) {
		p.Diags.Report(name.Pos, diag.BuiltinMacroChanged, false)
	}
	p.changes = append(p.changes, change{name.Text, p.macros[name.Text] != nil})
	delete(p.macros, name.Text)
	if p.printer != nil {
		p.printer.definition(name.Pos, "#undef "+name.Text)
	}
}

// definition reads what follows a macro's name. It returns nil after an error.
func (p *Preprocessor) definition(lexer *lex.Lexer, name lex.Token) *macro {
	m := &macro{pos: name.Pos}
	t := lexer.Next()
	if t.Text == "(" && !t.Has(spaced) {
		if m.function = true; !p.macroParams(lexer, m) {
			return nil
		}
		t = lexer.Next()
	} else if !t.EndsLine() && !t.Has(spaced) {
		p.Diags.Report(t.Pos, diag.SpaceAfterMacroName)
	}
	for ; !t.EndsLine(); t = lexer.Next() {
		m.body = append(m.body, t)
	}
	if !p.checkBody(m, t.Pos) {
		return nil
	}
	return m
}

func (p *Preprocessor) macroParams(lexer *lex.Lexer, m *macro) bool {
	fail := func(t lex.Token, kind diag.Error) bool {
		if t.EndsLine() {
			kind = diag.MacroParamsUnclosed
		}
		p.Diags.Report(t.Pos, kind, diag.Name(t.Text))
		return false
	}
	for {
		t := lexer.Next()
		switch {
		case t.Text == ")":
			return len(m.params) == 0 || fail(t, diag.MacroParamExpected)
		case t.Text == "...":
			m.params = append(m.params, "__VA_ARGS__")
			if p.Lang.IsOpenCL() && !p.Lang.IsCXX() {
				p.Diags.Report(t.Pos, diag.VariadicMacroOpenCL)
			}
		case t.Kind != lex.Ident:
			return fail(t, diag.MacroParamInvalid)
		case m.param(t) >= 0:
			return fail(t, diag.MacroParamDuplicate)
		default:
			m.params = append(m.params, t.Text)
			if t = lexer.Next(); t.Text == "..." {
				p.Diags.Report(t.Pos, diag.NamedVariadicMacro)
			}
		}
		if m.variadic = t.Text == "..."; m.variadic {
			t = lexer.Next()
			return t.Text == ")" || fail(t, diag.MacroParamsUnclosed)
		}
		if t.Text != "," {
			return t.Text == ")" || fail(t, diag.MacroParamComma)
		}
	}
}

func (p *Preprocessor) checkBody(m *macro, end source.Pos) bool {
	for i, t := range m.body {
		next := lex.Token{Pos: end}
		if i+1 < len(m.body) {
			next = m.body[i+1]
		}
		switch {
		case t.Text == "##" && (i == 0 || next.EndsLine()):
			p.Diags.Report(t.Pos, diag.PasteAtEdge, i > 0)
			return false
		case t.Text == "#" && m.variadic && next.Text == "__VA_OPT__":
			p.Diags.NotImplemented(t.Pos, "#__VA_OPT__")
		case t.Text == "#" && m.function && m.param(next) < 0:
			p.Diags.Report(next.Pos, diag.StringizeNotParam)
			return false
		}
	}
	return true
}

// A change is a #define or an #undef since the last call of Checkpoint.
type change struct {
	name       string
	wasDefined bool
}

// Checkpoint fixes the place that WasMacro speaks of. A parser that reads one token ahead calls it before each.
func (p *Preprocessor) Checkpoint() { p.changes = p.changes[:0] }

// WasMacro reports whether a name was defined as a macro at the last Checkpoint.
func (p *Preprocessor) WasMacro(name string) bool {
	if i := slices.IndexFunc(p.changes, func(c change) bool { return c.name == name }); i >= 0 {
		return p.changes[i].wasDefined
	}
	return p.lookup(name) != nil
}
