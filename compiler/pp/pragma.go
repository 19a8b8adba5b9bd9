package pp

import (
	"path/filepath"
	"slices"
	"strings"

	"golit/compiler/diag"
	"golit/compiler/lex"
	"golit/compiler/source"
)

// pragma carries out a pragma of the preprocessor's, and hands any other on.
func (p *Preprocessor) pragma(pos source.Pos, tokens []lex.Token) {
	name, operands := PragmaName(tokens)
	switch name {
	case "once":
		if len(p.inputs) == 1 {
			p.Diags.Report(tokens[0].Pos, diag.PragmaInMainFile)
		} else {
			p.once[filepath.Clean(p.input().file.Name)] = true
		}
		return
	case "push_macro", "pop_macro":
		p.macroStackPragma(tokens[0], operands)
		return
	case "GCC system_header", "clang system_header":
		if len(p.inputs) == 1 {
			p.Diags.Report(tokens[1].Pos, diag.SystemHeaderInMain)
		} else {
			p.input().file.System = true
		}
		return
	case "GCC poison", "clang poison":
		for _, t := range operands {
			p.poisoned[t.Text] = true
		}
		return
	case "message", "GCC warning", "GCC error":
		p.messagePragma(tokens[len(tokens)-len(operands)-1], p.expandAll(operands))
	case "GCC diagnostic", "clang diagnostic":
		p.diagnosticPragma(append(slices.Clip(operands), lex.Token{Pos: p.input().Pos()}))
	case "unroll", "GCC unroll", "unroll_and_jam", "clang loop", "pack":
		if p.printer == nil {
			tokens = slices.Concat(tokens[:len(tokens)-len(operands)], p.expandAll(operands))
		}
		p.handOn(pos, tokens)
		return
	default:
		p.handOn(pos, tokens)
		return
	}
	if p.printer != nil {
		p.handOn(pos, tokens)
	}
}

// PragmaName splits a pragma into its operands and its name, with any namespace: "clang loop".
func PragmaName(tokens []lex.Token) (name string, operands []lex.Token) {
	if len(tokens) == 0 {
		return "", nil
	}
	switch name = tokens[0].Text; name {
	case "GCC", "clang", "STDC", "OPENCL", "golit":
		if len(tokens) > 1 {
			return name + " " + tokens[1].Text, tokens[2:]
		}
	}
	return name, tokens[1:]
}

func (p *Preprocessor) handOn(pos source.Pos, tokens []lex.Token) {
	end := lex.Token{Kind: lex.Newline, Pos: p.input().Pos()}
	tokens = slices.Concat([]lex.Token{{Kind: lex.Pragma, Pos: pos}}, tokens, []lex.Token{end})
	for i := range tokens {
		tokens[i].Flags |= lex.NoExpand
	}
	p.unread(tokens...)
}

// pragmaOperator carries out _Pragma("…"), unless it stands in a macro's argument.
func (p *Preprocessor) pragmaOperator(name lex.Token) bool {
	if p.nesting > 0 {
		return false
	}
	var operands []lex.Token
	p.nested(name.Pos, diag.ExpansionTooDeep, func() {
		for len(operands) < 3 && (len(operands) == 0 || operands[0].Text == "(") {
			operands = append(operands, p.Next())
		}
	})
	text, ok := parenthesisedString(operands)
	if !ok {
		p.Diags.Report(name.Pos, diag.PragmaOperatorMalformed)
		p.unread(operands[len(operands)-1])
		return true
	}
	tokens := allTokens(p.scratch(strings.NewReplacer(`\\`, `\`, `\"`, `"`).Replace(text)))
	for i, t := range tokens {
		tokens[i].Pos = p.files.Expand(source.Expansion{Spelling: t.Pos, Site: name.Pos})
	}
	p.pragma(name.Pos, tokens)
	return true
}

// parenthesisedString returns what is between the quotes of ("…").
func parenthesisedString(tokens []lex.Token) (string, bool) {
	if len(tokens) != 3 || tokens[0].Text != "(" || tokens[1].Kind != lex.String || tokens[2].Text != ")" {
		return "", false
	}
	_, text, _ := strings.Cut(tokens[1].Text, `"`)
	return text[:len(text)-1], true
}

func (p *Preprocessor) macroStackPragma(verb lex.Token, operands []lex.Token) {
	name, ok := parenthesisedString(operands)
	current, stack := p.lookup(name), p.pushed[name]
	switch {
	case !ok:
		p.Diags.Report(verb.Pos, diag.PragmaNeedsString, verb.Text)
	case verb.Text == "push_macro":
		p.pushed[name] = append(stack, current)
	case len(stack) == 0:
		p.Diags.Report(verb.Pos, diag.PopMacroWithoutPush, name)
	default:
		p.macros[name], p.pushed[name] = stack[len(stack)-1], stack[:len(stack)-1]
	}
}

func (p *Preprocessor) messagePragma(verb lex.Token, operands []lex.Token) {
	if len(operands) > 0 && operands[0].Text == "(" {
		operands, _ = cutParenthesised(operands)
	}
	if len(operands) == 0 || slices.ContainsFunc(operands, func(t lex.Token) bool { return t.Kind != lex.String }) {
		p.Diags.Report(verb.Pos, diag.PragmaMessageMalformed, verb.Text)
		return
	}
	var text strings.Builder
	for _, t := range operands {
		text.WriteString(lex.DecodeString(t, "", p.Diags))
	}
	if verb.Text == "error" {
		p.Diags.Report(verb.Pos, diag.UserError, text.String())
	} else {
		p.Diags.Report(verb.Pos, diag.PragmaMessage, text.String())
	}
}

// diagnosticPragma reads operands that end with an EOF.
func (p *Preprocessor) diagnosticPragma(operands []lex.Token) {
	verb := operands[0]
	pos, level := p.files.Site(verb.Pos), diag.LevelError
	switch verb.Text {
	case "push":
		p.Diags.Push()
		return
	case "pop":
		if !p.Diags.Pop(pos) {
			p.Diags.Report(verb.Pos, diag.DiagnosticPopFailed)
		}
		return
	case "ignored":
		level = diag.LevelIgnored
	case "warning":
		level = diag.LevelWarning
	case "error":
	case "fatal":
		p.Diags.NotImplemented(verb.Pos, "#pragma clang diagnostic fatal")
	default:
		p.Diags.Report(verb.Pos, diag.DiagnosticBadVerb)
		return
	}
	if group, ok := strings.CutPrefix(operands[1].Text, `"-W`); ok {
		p.Diags.Map(pos, strings.TrimSuffix(group, `"`), level)
	} else {
		p.Diags.Report(operands[1].Pos, diag.DiagnosticBadOption)
	}
}
