package parse

import (
	"slices"

	"golit/compiler/diag"
	"golit/compiler/syntax"
)

// asm = "asm" {"volatile" | "inline"} "(" string [":" operands [":" operands [":" strings]]] ")" ";"
func (p *parser) asmStmt() syntax.Stmt {
	begin, s := p.next().Pos, &syntax.Asm{}
	for p.isAny("volatile", "inline", "goto") {
		if p.is("goto") {
			p.notImplemented("asm goto")
		} else if p.is("volatile") && s.Volatile {
			p.report(p.tok.Pos, diag.DuplicateAsmQualifier, p.tok.Text)
		}
		s.Volatile = p.next().Text == "volatile" || s.Volatile
	}
	if !p.is("(") {
		p.expected("'volatile', 'inline', 'goto', or '('")
		p.skipStatement()
		return nil
	}
	b := p.open()
	s.Text, s.Simple = p.requiredString("in 'asm'"), p.is(")")
	s.Outputs, s.Inputs = p.asmOperands(), p.asmOperands()
	for more := p.asmColon() && !p.is(")"); more; more = p.accept(",") {
		s.Clobbers = append(s.Clobbers, p.requiredString("in 'asm'"))
	}
	p.close(b)
	s.Range = p.since(begin)
	p.endStatement("asm")
	if s.Text == nil || slices.Contains(s.Clobbers, nil) {
		return nil
	}
	return s
}

func (p *parser) asmColon() bool {
	if !p.isAny(":", "::") {
		return false
	}
	p.split(1)
	return true
}

// operands = ["[" identifier "]"] string "(" expr ")" {"," …}
func (p *parser) asmOperands() (operands []syntax.AsmOperand) {
	for more := p.asmColon() && !p.isAny(":", "::", ")"); more; more = p.accept(",") {
		var o syntax.AsmOperand
		if p.is("[") {
			b := p.open()
			o.Name = p.next().written
			p.close(b)
		}
		if o.Constraint = p.requiredString("in 'asm'"); o.Constraint == nil {
			break
		}
		o.X = p.parenthesised("asm operand", p.expr)
		operands = append(operands, o)
	}
	return operands
}
