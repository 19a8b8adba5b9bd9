package sema

import (
	"slices"
	"strconv"
	"strings"

	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/source"
	"golit/compiler/syntax"
	"golit/compiler/target"
)

// asmStmt checks inline assembly. In CUDA its errors count only where the function is emitted.
func (c *Checker) asmStmt(s *syntax.Asm) ast.Stmt {
	result := &ast.Asm{Range: s.Range, Text: s.Text.Value, TextPos: s.Text.Begin, Volatile: s.Volatile, Simple: s.Simple}
	for _, o := range s.Outputs {
		result.Outputs = append(result.Outputs, ast.AsmOperand{Name: o.Name, Constraint: o.Constraint.Value, X: c.expr(o.X)})
	}
	for _, o := range s.Inputs {
		result.Inputs = append(result.Inputs, ast.AsmOperand{Name: o.Name, Constraint: o.Constraint.Value, X: c.expr(o.X)})
	}
	for i := range result.Outputs {
		if !c.checkAsmOutput(&result.Outputs[i], s.Outputs[i].Constraint.Begin) {
			return result
		}
	}
	for i := range result.Inputs {
		if !c.checkAsmInput(&result.Inputs[i], s.Inputs[i].Constraint.Begin, result.Outputs) {
			return result
		}
	}
	for _, clobber := range s.Clobbers {
		if name := clobber.Value; name != "memory" && name != "cc" && name != "unwind" && !c.target.IsRegister(name) {
			c.targetReport(clobber.Begin, diag.AsmUnknownRegister, name)
			return result
		}
		result.Clobbers = append(result.Clobbers, clobber.Value)
	}
	if !s.Simple && c.checkAsmNames(result) {
		c.checkAsmReferences(result)
	}
	return result
}

// targetReport reports what is wrong only for this target. CUDA passes over functions of the other side.
func (c *Checker) targetReport(pos source.Pos, kind diag.Kind, args ...any) {
	c.onThisSide(func() { c.report(pos, kind, args...) })
}

// readConstraint returns what the letters of a constraint allow together.
func (c *Checker) readConstraint(text string, outputs []ast.AsmOperand) (allows target.Constraint, ok bool) {
	for text != "" {
		one, known := c.constraintAt(text, outputs)
		if !known {
			return allows, false
		}
		allows.Register, allows.Memory = allows.Register || one.Register, allows.Memory || one.Memory
		allows.Immediate, text = allows.Immediate || one.Immediate, text[one.Length:]
	}
	return allows, true
}

func (c *Checker) constraintAt(text string, outputs []ast.AsmOperand) (target.Constraint, bool) {
	switch letter := text[0]; {
	case strings.IndexByte("&%,?!*iEFp", letter) >= 0:
		return target.Constraint{Length: 1}, true
	case letter == 'n':
		return target.Constraint{Length: 1, Immediate: true}, true
	case letter == 'r':
		return target.Constraint{Length: 1, Register: true}, true
	case strings.IndexByte("moV<>", letter) >= 0:
		return target.Constraint{Length: 1, Memory: true}, true
	case letter == 'g' || letter == 'X':
		return target.Constraint{Length: 1, Register: true, Memory: true}, true
	case letter >= '0' && letter <= '9':
		length := len(text) - len(strings.TrimLeft(text, "0123456789"))
		n, err := strconv.Atoi(text[:length])
		return target.Constraint{Length: length, Register: true}, err == nil && n < len(outputs) && outputs[n].Constraint[0] == '='
	case letter == '[':
		name, _, closed := strings.Cut(text[1:], "]")
		return target.Constraint{Length: len(name) + 2, Register: true}, closed && hasAsmOperand(outputs, name)
	}
	return c.target.AsmConstraint(text)
}

func hasAsmOperand(operands []ast.AsmOperand, name string) bool {
	return slices.ContainsFunc(operands, func(o ast.AsmOperand) bool { return o.Name == name })
}

func (c *Checker) checkAsmOutput(o *ast.AsmOperand, pos source.Pos) bool {
	letters := strings.TrimLeft(o.Constraint, "=+")
	allows, ok := c.readConstraint(letters, nil)
	switch {
	case !ok || len(letters) != len(o.Constraint)-1 || !allows.Register && !allows.Memory:
		c.targetReport(pos, diag.AsmBadConstraint, o.Constraint, true)
	case invalid(o.X):
	case !isGLValue(o.X) || o.X.Type().Quals().Const:
		c.report(o.X.Info().Begin, diag.AsmOutputNotLValue, o.X.Info().Range)
	default:
		return true
	}
	return false
}

func (c *Checker) checkAsmInput(o *ast.AsmOperand, pos source.Pos, outputs []ast.AsmOperand) bool {
	allows, ok := c.readConstraint(o.Constraint, outputs)
	at := o.X.Info()
	switch inMemory := allows.Memory && !allows.Register; {
	case !ok || o.Constraint == "":
		c.targetReport(pos, diag.AsmBadConstraint, o.Constraint, false)
	case invalid(o.X):
	case inMemory && !isGLValue(o.X):
		c.report(at.Begin, diag.AsmInputNotLValue, o.Constraint, at.Range)
	case inMemory:
		return true
	case o.X.Type().IsVoid():
		c.report(at.Begin, diag.AsmInputType, o.X.Type(), o.Constraint, at.Range)
	default:
		o.X = c.rvalue(o.X)
		return true
	}
	return false
}

// checkAsmReferences requires each %n and %[name] in the text to have an operand.
func (c *Checker) checkAsmReferences(s *ast.Asm) {
	count := len(s.Outputs) + len(s.Inputs)
	for _, o := range s.Outputs {
		if o.Constraint[0] == '+' {
			count++
		}
	}
	for _, text, more := strings.Cut(s.Text, "%"); more; _, text, more = strings.Cut(text, "%") {
		if text != "" && strings.IndexByte("%{|}=", text[0]) >= 0 {
			text = text[1:]
			continue
		}
		if text != "" && text[0]|0x20 >= 'a' && text[0]|0x20 <= 'z' {
			text = text[1:]
		}
		digits := text[:len(text)-len(strings.TrimLeft(text, "0123456789"))]
		name, _, _ := strings.Cut(strings.TrimPrefix(text, "["), "]")
		switch n, err := strconv.Atoi(digits); {
		case err == nil && n >= count:
			c.targetReport(s.TextPos, diag.AsmOperandNumber)
		case err != nil && !strings.HasPrefix(text, "["):
			c.targetReport(s.TextPos, diag.AsmBadEscape)
		case err != nil && !hasAsmOperand(s.Outputs, name) && !hasAsmOperand(s.Inputs, name):
			c.targetReport(s.TextPos, diag.AsmUnknownOperand)
		default:
			continue
		}
		return
	}
}

// checkAsmNames requires the operands that have names to have different ones.
func (c *Checker) checkAsmNames(s *ast.Asm) bool {
	named := map[string]ast.Expr{}
	for _, o := range slices.Concat(s.Outputs, s.Inputs) {
		if first := named[o.Name]; first != nil && o.Name != "" {
			c.targetReport(o.X.Info().Begin, diag.AsmDuplicateName, o.Name)
			c.targetReport(first.Info().Begin, diag.AsmNameFirstHere, o.Name)
			return false
		}
		named[o.Name] = o.X
	}
	return true
}
