package compiler_test

import (
	"fmt"
	"strings"
)

// An arithmetic writes small functions that stress the optimiser's rules on integers. None has undefined behaviour.
type arithmetic struct{ program }

var (
	integerTypes = []string{"signed char", "unsigned char", "short", "unsigned short", "int", "unsigned", "long", "unsigned long", "bool"}
	edgeNumbers  = []string{"0", "1", "2", "3", "-1", "-2", "7", "8", "31", "32", "127", "128", "-128", "255", "256", "32767", "65535",
		"0x7fffffff", "0x80000000", "0xffffffff", "(-0x7fffffff - 1)", "0x7fffffffffffffff", "0x8000000000000000"}
)

// generateArithmetic returns a program whose function run prints, for each of many functions, a checksum over edge values.
func generateArithmetic(seed uint64) string {
	const functions = 300
	a := arithmetic{program{chooser: newChooser(seed)}}
	a.line("int printf(constant char *, ...);\nconstant long edges[] = {%s};", strings.Join(edgeNumbers, ", "))
	for i := range functions {
		a.line("__attribute__((noinline)) long f%d(%s x, %s y) { return %s; }", i, a.pick(integerTypes...), a.pick(integerTypes...), a.expression(1+a.IntN(4)))
	}
	a.line("#define TRY(f) sum = 0; for (int i = 0; i < %d * %[1]d; i++) sum = sum * 31 + f(edges[i / %[1]d], edges[i %% %[1]d]); printf(#f \" %%lx\\n\", sum);", len(edgeNumbers))
	a.line("int run(void) { unsigned long sum;")
	for i := range functions {
		a.line("TRY(f%d)", i)
	}
	a.line("return 0; }")
	return a.out.String()
}

func (a *arithmetic) expression(depth int) string {
	if depth == 0 {
		return a.pick("x", "y", "x", "y", a.pick(edgeNumbers...))
	}
	x, y, n := a.expression(depth-1), a.expression(a.IntN(depth)), a.pick(edgeNumbers...)
	if a.IntN(3) == 0 {
		y = n
	}
	relation := a.pick("<", "<=", ">", ">=", "==", "!=")
	switch a.IntN(11) {
	case 0:
		return fmt.Sprintf("((%s)%s %s (unsigned)%s)", a.pick("unsigned", "unsigned long"), x, a.pick("+", "-", "*"), y)
	case 1:
		return fmt.Sprintf("((%s)%s %s (%s)%s)", a.pick("short", "unsigned char", "long)(int"), x, a.pick("+", "-", "*"), a.pick("short", "signed char"), y)
	case 2:
		return fmt.Sprintf("(%s %s %s)", x, a.pick("&", "|", "^"), y)
	case 3:
		return fmt.Sprintf("(%s %s %s)", x, a.pick("/", "%"), a.pick("2", "3", "8", "-4", "16u", "0x80000000", "(("+y+" & 7) + 1)"))
	case 4:
		return fmt.Sprintf("(%s %s %s)", x, a.pick("<<", ">>"), a.pick(y, "1", "8", "24", "31"))
	case 5:
		return fmt.Sprintf("(%s %s %s)", x, a.pick(relation, relation, "&&", "||"), y)
	case 6:
		return fmt.Sprintf("(%s %s %s ? %s : %s)", x, relation, y, a.pick(x, y, n), a.pick(x, y, "("+n+" ^ 1)"))
	case 7:
		return fmt.Sprintf("((short)%s %s %s ? %s(short)%[1]s : %[5]s(short)%[1]s)", x, relation, a.pick("0", "-1", "1"), a.pick("-", "+"), a.pick("-", "+"))
	case 8:
		return "(" + a.pick("~", "!", "-(unsigned)", "-(short)") + x + ")"
	}
	return "((" + a.pick(integerTypes...) + ")" + x + ")"
}
