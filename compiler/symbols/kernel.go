package symbols

import (
	"strings"

	"golit/compiler/ast"
	"golit/compiler/lang"
	"golit/compiler/types"
)

// A KernelArg is what the runtime is told about one parameter of an OpenCL kernel.
type KernelArg struct {
	Param      *ast.Var
	Space      lang.AddrSpace // the pointee's; global for an image or a pipe
	Access     string
	Type       string // as written
	BaseType   string // without typedefs
	Qualifiers string
}

// KernelArgs returns the record of each parameter of a kernel's definition.
func (m *Module) KernelArgs(kernel *ast.Func) []KernelArg {
	args := make([]KernelArg, len(kernel.Params))
	for i, param := range kernel.Params {
		args[i] = m.kernelArg(param)
	}
	return args
}

// NamesKernelArgs reports whether the records carry the names of the parameters.
func (m *Module) NamesKernelArgs() bool { return m.CodeGen.KernelArgInfo || m.CodeGen.KernelArgNames }

func (m *Module) kernelArg(param *ast.Var) KernelArg {
	arg, t, suffix := KernelArg{Param: param, Access: "none"}, param.Type, ""
	switch n := t.Desugar().Node.(type) {
	case *types.Pointer:
		arg.Space, arg.Qualifiers = n.Elem.Space(), pointerQualifiers(t)
		t, suffix = n.Elem, "*"
	case *types.Image:
		arg.Space, arg.Access = lang.Global, n.Access.String()
	case *types.Pipe:
		arg.Space, arg.Access, arg.Qualifiers = lang.Global, n.Access.String(), "pipe"
		t = n.Elem
	}
	arg.Type, arg.BaseType = m.argTypeName(t, false)+suffix, m.argTypeName(t, true)+suffix
	return arg
}

func pointerQualifiers(pointer types.Type) string {
	var words []string
	pointee := pointer.Elem().Quals()
	if pointer.Quals().Restrict {
		words = append(words, "restrict")
	}
	if pointee.Const || pointee.Space == lang.Constant {
		words = append(words, "const")
	}
	if pointee.Volatile {
		words = append(words, "volatile")
	}
	return strings.Join(words, " ")
}

// argTypeName spells t without qualifiers. A type with no sugar gets OpenCL's short name, such as uint.
func (m *Module) argTypeName(t types.Type, canonical bool) string {
	printer := types.Printer{Lang: m.Lang, Files: m.Diags.Files, Canonical: true}
	plain := printer.String(t.Unqualified())
	printer.Canonical = canonical
	name := printer.String(t.Unqualified())
	if _, isArray := t.Node.(*types.Array); isArray && !canonical {
		return printer.String(t) // the qualifiers are the elements'
	}
	if image := types.As[*types.Image](t); image != nil {
		return strings.TrimPrefix(name, "__"+image.Access.String()+" ")
	}
	if name != plain {
		return name
	}
	if rest, ok := strings.CutPrefix(name, "unsigned "); ok {
		return "u" + rest
	}
	return strings.TrimPrefix(name, "signed ")
}
