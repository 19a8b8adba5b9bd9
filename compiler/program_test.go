package compiler_test

import (
	"fmt"
	"strings"
)

// A program writes a random program that ends and has no undefined behaviour. Its
// function run prints a checksum.
type program struct {
	chooser
	dialect
	out strings.Builder

	ints      []string // the integer variables in scope
	functions int      // that are complete, and so may be called
	names     int
	loops     int // around the current statement
	mayBreak  bool
	exits     []string // labels further on that a goto may go to
}

// A dialect says what a program may use beyond C with clang's vectors.
type dialect struct {
	openCL, classes bool
	functionPrefix  string
}

const programPrelude = `
typedef unsigned char u8; typedef unsigned short u16; typedef unsigned u32; typedef unsigned long u64;
typedef u32 v2 __attribute__((ext_vector_type(2)));
typedef u32 v3 __attribute__((ext_vector_type(3)));
typedef u32 v4 __attribute__((ext_vector_type(4)));
typedef struct Small { u8 a; u32 b; } Small;
typedef struct Mixed { float f; u16 h; u64 w; } Mixed;
typedef struct Big { u32 cells[20]; Small inner; FIELDS } Big;
typedef union Word { u32 whole; u8 bytes[4]; } Word;
enum Colour { red, green = 5, blue };
FUNCTION Small small(u32 x) { Small s = {(u8)x, x * 3}; return s; }
FUNCTION Mixed mixed(Mixed m, Small s) { m.h += s.a; m.w ^= s.b; return m; }
FUNCTION Big big(Big b, u32 x) { if (x & 1) return b; b.cells[x % 20] += x; return b; }
`

const classPrelude = `
struct Guard { FUNCTION Guard(u32); FUNCTION Guard(const Guard &); FUNCTION ~Guard(); u32 value; };
FUNCTION u32 peek(const Guard &), consume(Guard);
`

func generateProgram(seed uint64, d dialect) string {
	p := &program{chooser: newChooser(seed), dialect: d}
	fields, format := "u32 low : 3; int mid : 7; u32 high : 17;", "const"
	if p.openCL {
		fields, format = "u32 low, mid, high;", "constant"
	}
	prelude := programPrelude
	if p.classes {
		prelude += classPrelude
	}
	p.out.WriteString(strings.NewReplacer("FIELDS", fields, "FUNCTION", p.functionPrefix).Replace(prelude))
	for ; p.functions < 3; p.functions++ {
		p.function()
	}
	p.line("#ifdef RUN\nint printf(%s char *, ...);", format)
	p.line(`int run(void) { u32 x = 1; for (u32 i = 0; i < 20; i++) printf("%%x\n", f2(i * 2654435761u, (short)i, &x) + x); return 0; }`)
	p.line("#endif")
	return p.out.String()
}

func (p *program) line(format string, args ...any) { fmt.Fprintf(&p.out, format+"\n", args...) }

func (p *program) name(prefix string) string {
	p.names++
	return fmt.Sprint(prefix, p.names)
}

func (p *program) function() {
	p.line("%s u32 f%d(u32 x, short y, u32 *out) {", p.functionPrefix, p.functions)
	p.ints = nil
	p.line("u32 a[8] = %s;", p.pick("{0}", "{1, 2, 3}", "{x, 2}", "{1, 2, 3, 4, 5, 6, 7, x}", "{x}"))
	p.line("Big b = %s;", p.pick("{{0}}", "{{1, 2}, {3, 4}}", "{{x}, {1, x}, 2}", "{{1, 2, 3, 4, 5, 6, 7, 8}}"))
	p.line("Small s = %s; Mixed m = {1.0f, (u16)y}; Word w = {x}; v4 v = {x, 1, 2, 3}; v3 t = v.wzx; float r = 2;", p.pick("{1, 2}", "small(x)", "{0, x}"))
	p.line("const u32 k = %d; volatile u32 seen = 0; u32 *p = a + 2;", p.IntN(9))
	p.ints = []string{"x"}
	p.statements(3)
	p.line("return x + a[1] + a[2] + b.cells[3] + b.mid + s.b + m.h + (u32)m.w + w.whole + v.x + v.w + t.y + (int)r + seen;\n}")
}

// statements writes the contents of a block, which may end in a label.
func (p *program) statements(depth int) {
	ints, exits := p.ints, p.exits
	label := ""
	if p.IntN(5) == 0 {
		label = p.name("out")
		p.exits = append(exits[:len(exits):len(exits)], label)
		p.line("{")
	}
	for range 1 + p.IntN(3+depth) {
		p.statement(depth)
	}
	if label != "" {
		p.line("} %s: ;", label)
	}
	p.ints, p.exits = ints, exits
}

func (p *program) block(depth int) {
	p.line("{")
	p.statements(depth - 1)
	p.line("}")
}

func (p *program) statement(depth int) {
	switch choice := p.IntN(12); {
	case choice == 0 && p.classes:
		p.line("%s%s = Guard(%s);", p.pick("Guard ", "const Guard &"), p.name("g"), p.integer(1))
	case choice < 2:
		name := p.name("i")
		p.line("%s %s = %s;", p.pick("u8", "u16", "u32", "u64", "short", "signed char"), name, p.integer(2))
		p.ints = append(p.ints[:len(p.ints):len(p.ints)], name)
	case choice < 6 || depth == 0:
		p.line("%s;", p.effect())
	case choice < 8:
		p.line("if (%s)", p.condition(2))
		if p.block(depth); p.IntN(2) == 0 {
			p.line("else")
			p.block(depth)
		}
	case choice == 8:
		p.loop(depth)
	case choice == 9:
		p.cases(depth)
	default:
		p.line("%s %s;", p.pick("if ("+p.condition(1)+")", "if (x & 4)", "if (x % 3 == 1)", "if (x & 16)", ""), p.jump())
	}
}

func (p *program) jump() string {
	jumps := []string{"return " + p.integer(1)}
	if p.mayBreak {
		jumps = append(jumps, "break", "break")
	}
	if p.loops > 0 {
		jumps = append(jumps, "continue", "continue")
	}
	for _, label := range p.exits {
		jumps = append(jumps, "goto "+label)
	}
	return p.pick(jumps...)
}

func (p *program) loop(depth int) {
	counter, mayBreak := p.name("n"), p.mayBreak
	p.loops, p.mayBreak = p.loops+1, true
	switch p.IntN(5) {
	case 0:
		p.line("{ int %s = 3; while (%[1]s-- > 0)", counter)
		p.block(depth)
	case 1:
		p.line("{ int %s = 0; do", counter)
		p.block(depth)
		p.line("while (%s);", p.pick("++"+counter+" < 3", "0"))
	case 2:
		p.line("{ int %s = 0; %s { if (%[1]s++ == 2) break;", counter, p.pick("while (1)", "for (;;)"))
		p.block(depth)
		p.line("}")
	default:
		p.line("{ for (int %s = 0; %[1]s < 3; %[1]s++)", counter)
		p.block(depth)
	}
	p.line("}")
	p.loops, p.mayBreak = p.loops-1, mayBreak
}

func (p *program) cases(depth int) {
	mayBreak := p.mayBreak
	p.mayBreak = true
	p.line("switch (%s) {", p.pick("("+p.integer(1)+") % 7", "x & 15", "x % 5", "2"))
	count := 1 + p.IntN(5)
	if p.IntN(8) == 0 {
		count = 14
	}
	otherwise := p.IntN(count + 2)
	for i := range count {
		if i == otherwise {
			p.line("default:")
		} else {
			p.line("case %d:", i)
		}
		switch p.IntN(5) {
		case 0:
		case 1:
			p.line("break;")
		case 2:
			p.block(min(depth, 2))
		default:
			p.line("%s; %s", p.effect(), p.pick("break;", "break;", ""))
		}
	}
	p.line("; }")
	p.mayBreak = mayBreak
}

// effect returns an expression that changes something.
func (p *program) effect() string {
	switch p.IntN(14) {
	case 0:
		return p.pick("s = small("+p.integer(1)+")", "m = mixed(m, s)", "b = big(b, "+p.integer(1)+")", "b.inner = s", "big(b, x)",
			"s = "+p.condition(1)+p.pick(" ? b.inner : s", " ? small(1) : small(x)"), "s = b.inner = small(2)")
	case 1:
		return p.pick("v", "v.wzyx") + p.pick(" = ", " += ", " ^= ") + p.vector(2)
	case 2:
		return p.pick("v.xy = v.wz", "t = v.xyz + t", "v.odd = t.xz", "t.zx += v.lo", "v -= 1u", "t = ~t")
	case 3:
		return p.pick("r = ", "m.f = ") + p.float(2)
	case 4:
		return p.pick(p.object()+"++", "--"+p.object(), "p = &a[x & 3] + 1", "(p++, p--)")
	case 5, 6, 7:
		return p.object() + p.pick(" += ", " -= ", " ^= ", " |= ", " &= ") + "(u32)" + p.integer(2)
	}
	return p.object() + " = " + p.integer(3)
}

// object returns an integer lvalue.
func (p *program) object() string {
	if p.IntN(2) == 0 {
		return p.pick(p.ints...)
	}
	return p.pick("a[x & 7]", "a[3]", "b.cells[y & 15]", "b.inner.a", "b.low", "b.mid", "b.high", "s.b", "m.h", "m.w",
		"w.bytes[x & 3]", "(*out)", "p[1]", "(*(p - 1))", "seen", "v.y", "t.z", "(&s)->a")
}

// integer returns an expression in which no signed operation can overflow.
func (p *program) integer(depth int) string {
	if depth == 0 {
		return p.pick(p.object(), p.object(), "y", "k", "blue", "sizeof(Big)", fmt.Sprint(p.IntN(300)), "0")
	}
	x, y := p.integer(depth-1), p.integer(p.IntN(depth))
	switch p.IntN(13) {
	case 0, 1:
		return fmt.Sprintf("((%s)%s %s %s)", p.pick("u32", "u64"), x, p.pick("+", "-", "*"), "(u32)"+y)
	case 2:
		return fmt.Sprintf("((short)%s %s (signed char)%s)", x, p.pick("+", "-", "*"), y)
	case 3:
		return fmt.Sprintf("(%s %s %s)", x, p.pick("&", "|", "^", ","), y)
	case 4:
		return fmt.Sprintf("(%s %s ((%s & 15) + 1))", x, p.pick("/", "%"), y)
	case 5:
		return fmt.Sprintf("(%s %s (%s & 7))", x, p.pick("<<", ">>"), y)
	case 6:
		return "(" + p.pick("~", "!", "-(u32)", "-(short)", "+") + x + ")"
	case 7:
		return "(" + p.pick("!"+p.condition(depth), p.condition(depth-1)+" && "+y, x+" || "+y, x+" < "+y) + ")"
	case 8:
		return fmt.Sprintf("(%s ? %s : %s)", p.condition(depth-1), x, y)
	case 9:
		return p.pick("(int)"+p.float(1), p.vector(1)+".z", p.vector(1)+"[x & 3]", "small("+x+").b", "(p - a)", "(x ?: 4)")
	case 10:
		return "(" + p.object() + p.pick("++", " = "+x, " >>= 1") + ")"
	case 11:
		if p.functions > 0 && p.loops == 0 {
			return fmt.Sprintf("f%d(%s, %s, &a[5])", p.IntN(p.functions), x, y)
		}
	case 12:
		if p.classes {
			return p.pick("Guard("+x+").value", "peek("+x+")", "consume(Guard("+x+"))")
		}
	}
	return x
}

func (p *program) condition(depth int) string {
	switch choice := p.IntN(8); {
	case choice < 2 && depth > 0:
		return "(" + p.condition(depth-1) + p.pick(" && ", " || ") + p.condition(depth-1) + ")"
	case choice == 2 && depth > 0:
		return "!" + p.condition(depth-1)
	case choice == 3:
		return p.pick(p.integer(0), "p", "(r > "+p.float(0)+")", "(p < a + 3)")
	}
	return "(" + p.integer(max(depth-1, 0)) + p.pick(" < ", " <= ", " == ", " != ", " > ") + p.integer(0) + ")"
}

// float returns an expression that is exact whether or not its operations fuse.
func (p *program) float(depth int) string {
	if depth == 0 {
		return p.pick("(float)(x & 15)", "(float)(y & 7)", "0.5f", "3.0f")
	}
	x, y := p.float(depth-1), p.float(depth-1)
	return "(" + p.pick(x+" + "+y, x+" - "+y, x+" * "+y, "-"+x, x+" / 4.0f") + ")"
}

func (p *program) vector(depth int) string {
	if depth > 0 {
		x, y := p.vector(depth-1), p.vector(depth-1)
		return "(" + p.pick(x+" + "+y, x+" * 3u", x+" >> 1u", x+".yxwz", "__builtin_convertvector("+x+" < "+y+", v4)", "~"+x) + ")"
	}
	if p.openCL && p.IntN(2) == 0 {
		return "((v4)(" + p.pick("x", "t, x", "v.xx, v.zw", "x, v.hi, 1", "v.yy, t.xy", "(v + v).x, (v * v).y, 1, 2", "(v + v).xy, (v * v).wz", "1, 2, 3, 4") + "))"
	}
	return p.pick("v", "v.xxyw", "t.xyzz", "((v4){x, 0, k, 1})")
}
