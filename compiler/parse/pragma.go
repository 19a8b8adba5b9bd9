package parse

import (
	"slices"
	"strings"

	"golit/compiler/diag"
	"golit/compiler/lex"
	"golit/compiler/pp"
	"golit/compiler/syntax"
)

// fetchPragma drops a pragma that means nothing. Any other joins the tokens as
// a Pragma token that holds its name, its operands, and a Newline.
func (p *parser) fetchPragma(start lex.Token) {
	var line []lex.Token
	end := p.pp.Next()
	for ; !end.EndsLine(); end = p.pp.Next() {
		line = append(line, end)
	}
	name, operands := pp.PragmaName(line)
	if name == "comment" && !p.pp.Target.MachO && namesLibrary(operands) {
		name, operands = "comment lib", operands[3:]
	}
	switch name {
	case "comment lib", "OPENCL EXTENSION", "OPENCL FP_CONTRACT", "STDC FP_CONTRACT", "clang fp", "pack", "GCC visibility",
		"clang force_cuda_host_device", "unroll", "nounroll", "GCC unroll", "GCC nounroll", "clang loop", "clang attribute",
		"golit opencl_builtins":
		if !p.lang.IsOpenCL() && strings.HasPrefix(name, "OPENCL") || !p.lang.CUDA && strings.HasSuffix(name, "host_device") {
			break
		}
		start.Text, start.Pos = "#pragma "+name, line[len(line)-len(operands)-1].Pos
		p.tokens = append(p.tokens, token{Token: start})
		for _, t := range append(operands, end) {
			p.tokens = append(p.tokens, p.classify(t))
		}
		return
	case "", "mark", "region", "endregion", "acc", "GCC dependency":
		return
	case "omp":
		// A bare parallel region changes nothing that is checked, and no code is generated with -fopenmp.
		if p.pp.Lang.OpenMP && (len(operands) != 1 || operands[0].Text != "parallel") {
			p.diags.NotImplemented(start.Pos, "OpenMP directives")
		}
		return
	case "comment", "detect_mismatch":
		if p.pp.Target.MachO {
			break
		}
		fallthrough
	case "weak", "redefine_extname", "unused", "align", "options", "ms_struct", "float_control", "unroll_and_jam", "nounroll_and_jam":
		p.diags.NotImplemented(start.Pos, "#pragma %s", name)
	}
	if strings.HasPrefix(name, "clang ") && !strings.HasSuffix(name, "host_device") || strings.HasPrefix(name, "STDC ") {
		p.diags.NotImplemented(start.Pos, "#pragma %s", name)
	}
	p.report(line[0].Pos, diag.UnknownPragma)
}

// namesLibrary reports whether the operands of #pragma comment are (lib, "name"), with no escapes.
func namesLibrary(operands []lex.Token) bool {
	return len(operands) == 5 && operands[0].Text+operands[1].Text+operands[2].Text+operands[4].Text == "(lib,)" &&
		operands[3].Text[0] == '"' && !strings.Contains(operands[3].Text, `\`)
}

func (p *parser) atLoopPragma() bool {
	return p.tok.Kind == lex.Pragma && (strings.HasSuffix(p.tok.Text, "unroll") || p.is("#pragma clang loop"))
}

func (p *parser) atContractPragma() bool {
	return p.tok.Kind == lex.Pragma && (strings.HasSuffix(p.tok.Text, "FP_CONTRACT") || p.is("#pragma clang fp"))
}

func isNotPragma(s syntax.Stmt) bool {
	d, ok := s.(*syntax.DeclStmt)
	if ok {
		_, ok = d.Decl.(*syntax.Pragma)
	}
	return !ok
}

// endPragma passes the rest of a pragma's line, and reports whether there was none.
func (p *parser) endPragma(name string) bool {
	clean := p.tok.EndsLine()
	if !clean && name != "" {
		p.report(p.tok.Pos, diag.PragmaExtraTokens, name)
	}
	for !p.next().EndsLine() {
	}
	p.doomed = false
	return clean
}

// pragma reads a pragma that stands as a declaration.
func (p *parser) pragma() syntax.Decl {
	if p.atLoopPragma() {
		p.expected(choose(p.cxx, "unqualified-id", "identifier or '('"))
		p.endPragma("")
		return nil
	}
	start, d := p.next(), &syntax.Pragma{}
	name := strings.TrimPrefix(start.Text, "#pragma ")
	d.Range = start.span()
	if !p.pragmaOperands(name, d) {
		p.endPragma("")
		return nil
	}
	if !p.endPragma(name) {
		return nil
	}
	return d
}

func (p *parser) pragmaOperands(name string, d *syntax.Pragma) bool {
	switch name {
	case "OPENCL EXTENSION":
		d.Kind = syntax.OpenCLExtension
		return p.extensionOperands(d)
	case "clang fp":
		d.Kind = syntax.FPContract
		return p.fpOperands(d)
	case "OPENCL FP_CONTRACT", "STDC FP_CONTRACT":
		d.Kind = syntax.FPContract
		return p.pragmaWord(d, diag.PragmaOnOff, "ON", "OFF", "DEFAULT")
	case "clang force_cuda_host_device":
		d.Kind = syntax.ForceHostDevice
		if p.pragmaWord(d, diag.PragmaForceMalformed, "begin", "end") && !p.tok.EndsLine() {
			p.report(p.tok.Pos, diag.PragmaForceMalformed)
			for !p.tok.EndsLine() {
				p.next()
			}
		}
		return d.Words != nil
	case "clang attribute":
		p.attributePragma(d.Begin)
		return false
	case "pack":
		if d.Kind = syntax.Pack; !p.is("(") {
			p.report(p.tok.Pos, diag.PragmaMissingParen, name)
			return false
		}
	case "comment lib":
		d.Kind = syntax.Library
	case "GCC visibility":
		d.Kind = syntax.GCCVisibility
	case "golit opencl_builtins":
		d.Kind = syntax.OpenCLBuiltins
	}
	for !p.tok.EndsLine() {
		if t := p.next(); t.Kind != lex.Punct {
			d.Words = append(d.Words, syntax.Ident{Pos: t.Pos, Name: t.written})
		}
	}
	return true
}

// pragmaWord reads one of some words, and records it in lower case.
func (p *parser) pragmaWord(d *syntax.Pragma, otherwise diag.Kind, words ...string) bool {
	if !slices.Contains(words, p.tok.Text) {
		p.report(p.tok.Pos, otherwise, p.tok.Text)
		return false
	}
	word := p.ident()
	word.Name = strings.ToLower(word.Name)
	d.Words = append(d.Words, word)
	return true
}

// extension = identifier ":" ("enable" | "disable" | "begin" | "end")
func (p *parser) extensionOperands(d *syntax.Pragma) bool {
	if !p.isIdent() {
		p.report(p.tok.Pos, diag.PragmaNeedsIdent, "OPENCL")
		return false
	}
	name := p.ident()
	if !p.accept(":") {
		p.report(p.tok.Pos, diag.PragmaMissingAfter, ":", quote(name.Name))
		return false
	}
	if !p.isAny("enable", "disable", "begin", "end") {
		p.report(p.tok.Pos, diag.PragmaExpected, choose(name.Name == "all", "'disable'", "'enable', 'disable', 'begin' or 'end'"))
		return false
	}
	if name.Name == "__cl_clang_function_pointers" || name.Name == "all" && p.is("disable") {
		p.functionPointers = p.is("enable") && p.pp.Target.HasExtension(name.Name)
	}
	d.Words = []syntax.Ident{name, p.ident()}
	return true
}

// fp = "contract" "(" ("on" | "off" | "fast") ")"
func (p *parser) fpOperands(d *syntax.Pragma) bool {
	if !p.accept("contract") {
		p.notImplemented("#pragma clang fp " + p.tok.Text)
	}
	ok := p.expect("(") && p.pragmaWord(d, diag.PragmaFPBadArgument, "on", "off", "fast") && p.expect(")")
	if ok && p.isIdent() {
		p.notImplemented("#pragma clang fp " + p.tok.Text)
	}
	return ok
}

// pragmaStatement reads a pragma among statements, with the loop that it may apply to.
func (p *parser) pragmaStatement() syntax.Stmt {
	if !p.atLoopPragma() {
		return declStmt(p.pragma())
	}
	begin, s := p.tok.Pos, &syntax.Attributed{}
	for p.atLoopPragma() {
		if start := p.next(); start.Text == "#pragma clang loop" {
			p.loopHints(s)
		} else {
			p.unrollHint(s, start)
		}
	}
	if s.Body = orEmpty(p.statement(), begin); len(s.Attrs) == 0 {
		return s.Body
	}
	s.Range = p.since(begin)
	return s
}

// unroll = "nounroll" | "unroll" [constant-expr]
func (p *parser) unrollHint(s *syntax.Attributed, start token) {
	name := start.Text[strings.LastIndexByte(start.Text, ' ')+1:]
	a := &syntax.Attr{Ident: syntax.Ident{Pos: start.Pos, Name: name}, Spelling: name, Syntax: syntax.PragmaAttr}
	if name == "unroll" && !p.tok.EndsLine() {
		if p.lang.CUDA && p.is("(") {
			p.report(p.peek(1).Pos, diag.PragmaUnrollParens)
		}
		a.Args = []syntax.Expr{p.constantExpr()}
	}
	if p.endPragma(choose(p.doomed, "", name)) {
		s.Attrs = append(s.Attrs, a)
	}
}

// loop-hints = {option "(" (identifier | constant-expr) ")"}
func (p *parser) loopHints(s *syntax.Attributed) {
	for more := true; more; more = p.isIdent() {
		states, known := loopOptionStates(p.tok.Text)
		if !known {
			p.report(p.tok.Pos, diag.LoopPragmaBadOption, !p.isIdent(), p.tok.Text)
			p.endPragma("")
			return
		}
		a := &syntax.Attr{Spelling: p.tok.Text, Scope: "loop", Syntax: syntax.PragmaAttr}
		if a.Ident = p.ident(); !p.expect("(") || !p.loopHintValue(a, states) || !p.expect(")") {
			p.endPragma("")
			return
		}
		s.Attrs = append(s.Attrs, a)
	}
	p.endPragma("clang loop")
}

// loopOptionStates lists the words that an option of #pragma clang loop takes; none if it takes a number.
func loopOptionStates(option string) (states string, known bool) {
	switch option {
	case "vectorize", "interleave", "vectorize_predicate":
		return "'enable', 'assume_safety' or 'disable'", true
	case "unroll":
		return "'enable', 'full' or 'disable'", true
	case "distribute":
		return "'enable' or 'disable'", true
	case "pipeline":
		return "'disable'", true
	case "vectorize_width", "interleave_count", "unroll_count", "pipeline_initiation_interval":
		return "", true
	}
	return "", false
}

func (p *parser) loopHintValue(a *syntax.Attr, states string) bool {
	switch {
	case p.is(")"):
		p.report(p.tok.Pos, diag.PragmaMissingArgument, choose(states == "", "an integer value", states))
	case states == "":
		if a.Args = []syntax.Expr{p.constantExpr()}; a.Name == "vectorize_width" && p.is(",") {
			p.notImplemented("fixed and scalable in vectorize_width")
		}
	case strings.Contains(states, quote(p.tok.Text)):
		a.Args = []syntax.Expr{nameExpr(simpleName(p.ident()))}
	default:
		p.report(p.tok.Pos, diag.PragmaInvalidArgument, states)
	}
	return a.Args != nil
}
