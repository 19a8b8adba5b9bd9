package llvmgen

import (
	"slices"
	"strconv"
	"strings"

	"github.com/llir/llvm/ir"

	"golit/compiler/abi"
	"golit/compiler/ast"
	"golit/compiler/llvm/build"
	"golit/compiler/target"
)

// An asmCall collects the call that inline assembly becomes.
type asmCall struct {
	*function
	stmt        *ast.Asm
	constraints []string
	args        []asmArg
	results     []lvalue // of the outputs in registers
	reads       bool     // memory
	writes      bool
}

// An asmArg is a value in a register, or the address of an object of type elem.
type asmArg struct {
	value      build.Value
	elem       build.Type
	constraint string
}

// An asmConstraint is what a constraint allows, and how LLVM spells it.
type asmConstraint struct {
	text                        string
	register, memory, immediate bool
	tied                        int // the output that an input shares, or -1
}

func (f *function) asm(s *ast.Asm) {
	a := &asmCall{function: f, stmt: s}
	var rereads []asmArg
	for i, output := range s.Outputs {
		rereads = append(rereads, a.output(i, output)...)
	}
	for _, input := range s.Inputs {
		a.input(input)
	}
	for _, arg := range rereads {
		a.add(arg)
	}
	for _, clobber := range s.Clobbers {
		a.writes = a.writes || clobber == "memory"
		a.constraints = append(a.constraints, "~{"+strings.TrimLeft(clobber, "%#")+"}")
	}
	if f.target.IsX86() {
		a.constraints = append(a.constraints, "~{dirflag},~{fpsr},~{flags}")
	}
	a.finish()
}

func (a *asmCall) add(arg asmArg) {
	a.args, a.constraints = append(a.args, arg), append(a.constraints, arg.constraint)
}

func (a *asmCall) operandNumber(name string) int {
	return slices.IndexFunc(slices.Concat(a.stmt.Outputs, a.stmt.Inputs), func(o ast.AsmOperand) bool { return o.Name == name })
}

func (a *asmCall) parse(text string) asmConstraint {
	c := asmConstraint{tied: -1}
	for text != "" {
		letter, length, spelling := text[0], 1, text[:1]
		switch {
		case strings.IndexByte("=+*?!", letter) >= 0:
			spelling = ""
		case letter == ',':
			spelling = "|"
		case letter == 'g':
			spelling, c.register, c.memory = "imr", true, true
		case letter == '[':
			length = strings.IndexByte(text, ']') + 1
			c.tied = a.operandNumber(text[1 : length-1])
			spelling = strconv.Itoa(c.tied)
		case letter >= '0' && letter <= '9':
			c.tied = max(c.tied, 0)*10 + int(letter-'0')
		case strings.IndexByte("rXmoV<>inEFp&%", letter) >= 0:
			c.register = c.register || letter == 'r' || letter == 'X'
			c.memory = c.memory || strings.IndexByte("XmoV<>", letter) >= 0
		default:
			own, _ := a.target.AsmConstraint(text)
			length, spelling = own.Length, own.LLVM
			c.register, c.memory, c.immediate = c.register || own.Register, c.memory || own.Memory, c.immediate || own.Immediate
		}
		c.text, text = c.text+spelling, text[length:]
	}
	return c
}

// output adds an output, and returns the input that it is as well, if it is one.
func (a *asmCall) output(i int, operand ast.AsmOperand) []asmArg {
	c, object := a.parse(operand.Constraint), a.lvalue(operand.X)
	if abi.IsAggregate(object.typ) && !c.memory {
		a.unsupported(operand.X.Info().Pos, "an aggregate in a register of inline assembly")
	}
	reread := asmArg{object.ptr, object.elem, "*" + c.text}
	if c.memory {
		a.add(asmArg{object.ptr, object.elem, "=*" + c.text})
		a.writes = true
	} else {
		a.results, a.constraints = append(a.results, object), append(a.constraints, "="+c.text)
	}
	switch {
	case operand.Constraint[0] != '+':
		return nil
	case c.register || !c.memory:
		reread = asmArg{value: a.load(object), constraint: c.text}
		if c.register {
			reread.constraint = strconv.Itoa(i)
		}
	}
	return []asmArg{reread}
}

func (a *asmCall) input(operand ast.AsmOperand) {
	c, e := a.parse(operand.Constraint), operand.X
	a.reads = a.reads || c.memory
	switch {
	case c.memory && !c.register:
		object := a.lvalue(e)
		a.add(asmArg{object.ptr, object.elem, "*" + c.text})
		return
	case abi.IsAggregate(e.Type()):
		a.unsupported(e.Info().Pos, "an aggregate in a register of inline assembly")
	case c.tied >= 0 && a.layouts.Size(a.stmt.Outputs[c.tied].X.Type()) != a.layouts.Size(e.Type()):
		a.unsupported(e.Info().Pos, "tied operands of inline assembly that differ in size")
	}
	if value, ok := a.eval.Fold(e); ok && !c.register && c.tied < 0 && e.Type().IsInteger() {
		a.add(asmArg{value: a.scalarConstant(value, e.Type()), constraint: c.text})
		return
	}
	a.add(asmArg{value: a.scalar(e), constraint: c.text})
}

func (a *asmCall) finish() {
	var resultTypes []build.Type
	for _, result := range a.results {
		resultTypes = append(resultTypes, a.valueType(result.typ))
	}
	var result build.Type = build.StructOf(resultTypes...)
	if len(resultTypes) == 0 {
		result = build.Void
	} else if len(resultTypes) == 1 {
		result = resultTypes[0]
	}
	var values []build.Value
	var attrs build.AttrList
	for i, arg := range a.args {
		if values = append(values, arg.value); arg.elem != nil {
			attrs.SetParam(i, build.Attrs(nil).WithType("elementtype", arg.elem))
		}
	}
	effects := a.stmt.Volatile || len(a.stmt.Outputs) == 0
	attrs.Func = withIf(build.ParseAttrs("nounwind"), a.codegen.Convergent && !a.callAttrs.Has("noconvergent"), "convergent")
	attrs.Func = withIf(withIf(attrs.Func, !effects && !a.writes, "memory(none)"), !effects && !a.writes && a.reads, "memory(read)")
	code := &ir.InlineAsm{Asm: a.template(), Constraint: strings.Join(a.constraints, ","), Typ: build.Ptr(0), SideEffect: effects}
	call := a.b.Call(build.FuncOf(result, build.TypesOf(values)...), code, "", values...)
	call.Attrs = attrs
	a.module.Attach(call, "srcloc", a.sourceLocations())
	outputs := []build.Value{call}
	if len(a.results) > 1 {
		outputs = nil
		for i := range a.results {
			outputs = append(outputs, a.b.ExtractValue(call, i, "asmresult"))
		}
	}
	for i, object := range a.results {
		a.store(outputs[i], object)
	}
}

// sourceLocations returns where each line of the text starts, as clang numbers the bytes of the main file.
// For text that comes from a macro, clang's numbers are those of its own table of expansions.
func (a *asmCall) sourceLocations() *build.Node {
	const firstByte = 1
	start := a.diags.Files.Spelling(a.stmt.TextPos)
	file, places := a.diags.Files.File(start), []any{int64(start) + firstByte}
	lines, quoted, lineEnded := strings.Count(strings.TrimSuffix(a.stmt.Text, "\n"), "\n")+1, false, false
	for i := int(start - file.Base); i+1 < len(file.Text) && len(places) < lines; i++ {
		if c := file.Text[i]; c == '"' || !quoted {
			quoted = quoted != (c == '"')
			continue
		}
		if lineEnded {
			places = append(places, int64(file.Base)+int64(i)+firstByte)
		}
		if lineEnded = false; file.Text[i] == '\\' {
			i++
			lineEnded = file.Text[i] == 'n'
		}
	}
	return a.module.Node(places...)
}

// template rewrites the text from GCC's notation for operands to LLVM's.
func (a *asmCall) template() string {
	text := strings.ReplaceAll(a.stmt.Text, "$", "$$")
	if a.stmt.Simple {
		return text
	}
	var out strings.Builder
	for text != "" {
		c, rest := text[0], text[1:]
		switch variant := strings.IndexByte("{|}", c); {
		case variant >= 0 && a.target.Arch != target.NVPTX:
			out.WriteString("$" + "(|)"[variant:variant+1])
		case c != '%' || rest == "":
			out.WriteByte(c)
		case strings.IndexByte("%{|}", rest[0]) >= 0:
			out.WriteByte(rest[0])
			rest = rest[1:]
		case rest[0] == '=':
			out.WriteString("${:uid}")
			rest = rest[1:]
		default:
			rest = a.writeOperand(&out, rest)
		}
		text = rest
	}
	return out.String()
}

// writeOperand rewrites the operand that text starts with, which follows a %, and returns the rest.
func (a *asmCall) writeOperand(out *strings.Builder, text string) (rest string) {
	modifier := ""
	if text[0] > '9' && text[0] != '[' {
		modifier, text = text[:1], text[1:]
	}
	rest = strings.TrimLeft(text, "0123456789")
	number := text[:len(text)-len(rest)]
	if name, after, closed := strings.Cut(text, "]"); closed && text[0] == '[' {
		number, rest = strconv.Itoa(a.operandNumber(name[1:])), after
	}
	if modifier == "" {
		out.WriteString("$" + number)
	} else {
		out.WriteString("${" + number + ":" + modifier + "}")
	}
	return rest
}
