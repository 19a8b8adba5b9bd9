package pp

import (
	"strconv"
	"strings"

	"golit/compiler/diag"
	"golit/compiler/lex"
	"golit/compiler/source"
)

// A condition is an #if that has not met its #endif.
type condition struct {
	pos            source.Pos
	taken, sawElse bool
}

// directive carries out the directive that starts at hash.
func (p *Preprocessor) directive(hash lex.Token) {
	in := p.input()
	in.InDirective = true
	switch name := in.Next(); name.Text {
	case "":
	case "define":
		p.defineDirective()
	case "undef":
		p.undefDirective()
	case "include", "include_next":
		p.includeDirective(name)
		return
	case "if", "ifdef", "ifndef":
		taken := p.holds(name)
		in.conditions = append(in.conditions, condition{pos: name.Pos, taken: taken})
		if !taken {
			p.skipGroup()
		}
	case "elif", "elifdef", "elifndef", "else", "endif":
		if !p.nextGroup(name) {
			p.skipGroup()
		}
	case "line":
		p.lineDirective(name.Pos, p.expandAll(p.restOfLine()))
	case "error":
		p.Diags.Report(name.Pos, diag.UserError, strings.TrimLeft(in.RestOfLine(), " "))
	case "warning":
		if p.Lang.C < 2023 && p.Lang.CPlusPlus < 2023 {
			p.Diags.Report(name.Pos, diag.WarningDirective, p.Lang.IsCXX())
		}
		p.Diags.Report(name.Pos, diag.UserWarning, strings.TrimLeft(in.RestOfLine(), " "))
	case "pragma":
		p.pragma(hash.Pos, p.restOfLine())
	case "embed", "import", "ident", "sccs":
		p.Diags.NotImplemented(name.Pos, "#%s", name.Text)
	default:
		if name.Kind == lex.Number {
			p.lineDirective(name.Pos, append([]lex.Token{name}, p.restOfLine()...))
		} else {
			p.Diags.Report(name.Pos, diag.InvalidDirective, false)
		}
	}
	p.discardLine()
}

// restOfLine returns the directive's unread tokens.
func (p *Preprocessor) restOfLine() []lex.Token {
	if in := p.input(); in.InDirective {
		return allTokens(in.Lexer)
	}
	return nil
}

func (p *Preprocessor) discardLine() {
	for in := p.input(); in.InDirective; {
		in.Next()
	}
}

func (p *Preprocessor) endDirective(name string) {
	if extra := p.restOfLine(); len(extra) > 0 {
		p.Diags.Report(extra[0].Pos, diag.ExtraTokens, name)
	}
}

// holds reads the rest of an #if or one of its kin, and reports whether its group is taken.
func (p *Preprocessor) holds(directive lex.Token) bool {
	if !strings.HasSuffix(directive.Text, "def") {
		return p.evaluateCondition()
	}
	name, ok := p.macroName(false)
	if !ok {
		return false
	}
	p.endDirective(directive.Text)
	return (p.lookup(name.Text) == nil) == strings.HasSuffix(directive.Text, "ndef")
}

// nextGroup handles #elif, #else and #endif, and reports whether the lines after it are read.
func (p *Preprocessor) nextGroup(name lex.Token) bool {
	in := p.input()
	if name.Text == "else" || name.Text == "endif" {
		p.endDirective(name.Text)
	}
	if len(in.conditions) == 0 {
		p.Diags.Report(name.Pos, diag.WithoutIf, name.Text)
		return true
	}
	c := &in.conditions[len(in.conditions)-1]
	if name.Text == "endif" {
		in.conditions = in.conditions[:len(in.conditions)-1]
		return true
	}
	if c.sawElse {
		p.Diags.Report(name.Pos, diag.AfterElse, name.Text)
	}
	if strings.HasSuffix(name.Text, "def") && p.Lang.C < 2023 && p.Lang.CPlusPlus < 2023 {
		p.Diags.Report(name.Pos, map[bool]diag.Kind{false: diag.ElifdefInC, true: diag.ElifdefInCXX}[p.Lang.IsCXX()], name.Text)
	}
	c.sawElse = c.sawElse || name.Text == "else"
	if c.taken {
		return false
	}
	c.taken = name.Text == "else" || p.holds(name)
	return c.taken
}

// skipGroup passes lines until the innermost condition has a group to read, or ends.
func (p *Preprocessor) skipGroup() {
	in := p.input()
	defer func() { in.Skipping = false }()
	for depth := 0; ; {
		in.Skipping = true
		t := in.Next()
		if t.Kind == lex.EOF {
			return
		}
		if t.Text != "#" || !t.Has(lex.StartOfLine) {
			continue
		}
		in.InDirective = true
		switch name := in.Next(); name.Text {
		case "if", "ifdef", "ifndef":
			depth++
		case "elif", "elifdef", "elifndef", "else", "endif":
			if in.Skipping = depth > 0; depth == 0 && p.nextGroup(name) {
				return
			} else if depth > 0 && name.Text == "endif" {
				depth--
			}
		}
	}
}

// lineDirective handles #line and the line markers that -E writes.
func (p *Preprocessor) lineDirective(pos source.Pos, operands []lex.Token) {
	operands = append(operands, lex.Token{Pos: p.input().Pos()})
	line, err := strconv.ParseUint(operands[0].Text, 10, 31)
	if err != nil {
		p.Diags.Report(operands[0].Pos, diag.LineNeedsNumber)
		return
	}
	name := p.files.Position(pos).Name
	if t := operands[1]; t.Kind == lex.String {
		name = lex.DecodeString(t, "", p.Diags)
	} else if !t.EndsLine() {
		p.Diags.Report(t.Pos, diag.LineBadFilename)
		return
	}
	in := p.input()
	in.file.Renumber(in.Pos(), int(line), name)
	if p.printer != nil {
		p.printer.marker(in.file, name, int(line), "")
	}
}
