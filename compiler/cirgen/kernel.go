package cirgen

import (
	"golit/compiler/diag"
	"golit/compiler/lang"
	"golit/compiler/symbols"
)

// kernelAttributes returns the attributes of a kernel or a launch stub, or "".
// It reports the first parameter that ClangIR cannot describe, and then fails.
func (g *generator) kernelAttributes(sym *symbols.Func) (text string, ok bool) {
	if sym.Variant == symbols.Stub {
		return "attributes {cu.kernel_name = #cir.cu.kernel_name<" + g.DeviceName(sym.Decl) + ">}", true
	}
	if !g.Lang.IsOpenCL() || !sym.IsKernel() {
		return "", true
	}
	args := g.KernelArgs(sym.Decl)
	for _, arg := range args {
		_, numbered := arg.Space.Number()
		if kind := arg.Param.Type.Opaque(); numbered || kind == lang.Image || kind == lang.Pipe {
			g.Diags.Report(arg.Param.Pos, diag.CIRKernelArgument, numbered)
			return "", false
		}
	}
	column := func(key string, spell func(symbols.KernelArg) string) string {
		return key + " = [" + join(args, spell) + "]"
	}
	text = column("addr_space", func(a symbols.KernelArg) string { return "#cir<" + spaceName(a.Space) + ">" }) +
		column(", access_qual", func(a symbols.KernelArg) string { return quote(a.Access) }) +
		column(", type", func(a symbols.KernelArg) string { return quote(a.Type) }) +
		column(", base_type", func(a symbols.KernelArg) string { return quote(a.BaseType) }) +
		column(", type_qual", func(a symbols.KernelArg) string { return quote(a.Qualifiers) })
	if g.NamesKernelArgs() {
		text += column(", name", func(a symbols.KernelArg) string { return quote(a.Param.Name) })
	}
	return "attributes {cir.cl.kernel_arg_metadata = #cir.cl.kernel_arg_metadata<" + text + ">}", true
}
