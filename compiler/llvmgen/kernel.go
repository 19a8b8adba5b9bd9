package llvmgen

import (
	"slices"
	"strconv"
	"strings"

	"golit/compiler/abi"
	"golit/compiler/ast"
	"golit/compiler/lang"
	"golit/compiler/llvm/build"
	"golit/compiler/symbols"
	"golit/compiler/target"
)

// openCLMaxWorkGroup is the size that AMDGPU assumes an OpenCL work-group stays within.
const openCLMaxWorkGroup = 256

// addKernelAttributes adds the attributes that tell a GPU back end how a function is launched.
func (g *generator) addKernelAttributes(fn *build.Func, sym *symbols.Func, defined bool) {
	f, attrs := sym.Decl, fn.Attrs.Func
	if f.Attrs.Has("kernel") && g.signature(sym).Conv != abi.C {
		attrs = g.withUniformWorkGroups(attrs)
	}
	switch {
	case g.target.IsAMDGPU() && defined:
		attrs = g.withAMDGPULimits(attrs, f)
	case g.target.Arch == target.NVPTX && defined:
		attrs = withLaunchBounds(withIf(attrs, symbols.IsKernel(f), "noinline"), f)
	}
	fn.Attrs.Func = attrs
	if g.target.Arch == target.NVPTX && f.Attrs.Has("global") {
		// Only a definition has the convention, and even that of a stub.
		fn.CallingConv = callingConv(g.abi.Convention(defined))
	}
}

// intsOf returns the arguments of an attribute, padded to a count; or nil if f has no such attribute.
func intsOf(f *ast.Func, name string, count int, pad int64) []int64 {
	attr := f.Attrs.Get(name)
	if attr == nil {
		return nil
	}
	return append(slices.Clip(attr.Ints), slices.Repeat([]int64{pad}, max(count-len(attr.Ints), 0))...)
}

// joinInts lists numbers with commas, up to the first that is not positive.
func joinInts(numbers ...int64) string {
	var words []string
	for _, n := range numbers {
		if n <= 0 {
			break
		}
		words = append(words, strconv.FormatInt(n, 10))
	}
	return strings.Join(words, ",")
}

func (g *generator) withAMDGPULimits(attrs build.Attrs, f *ast.Func) build.Attrs {
	attrs = withValue(attrs, "amdgpu-flat-work-group-size", joinInts(g.flatWorkGroupSize(f)...))
	attrs = withValue(attrs, "amdgpu-waves-per-eu", joinInts(intsOf(f, "amdgpu_waves_per_eu", 1, 0)...))
	attrs = withValue(attrs, "amdgpu-num-sgpr", joinInts(intsOf(f, "amdgpu_num_sgpr", 1, 0)...))
	attrs = withValue(attrs, "amdgpu-num-vgpr", joinInts(intsOf(f, "amdgpu_num_vgpr", 1, 0)...))
	attrs = withValue(attrs, "amdgpu-max-num-workgroups", joinInts(intsOf(f, "amdgpu_max_num_work_groups", 3, 1)...))
	attrs = withValue(attrs, "amdgpu-cluster-dims", joinInts(intsOf(f, "cluster_dims", 3, 1)...))
	if _, features := g.target.Features(""); f.Attrs.Has("no_cluster") || f.Attrs.Has("kernel") && features["gfx1250-insts"] {
		attrs = attrs.WithString("amdgpu-cluster-dims", "0,0,0")
	}
	if !g.codegen.AMDGPUIEEE {
		attrs = attrs.WithString("amdgpu-ieee", "false")
	}
	return attrs
}

// flatWorkGroupSize returns the least and the greatest size of f's work-groups, or nothing.
func (g *generator) flatWorkGroupSize(f *ast.Func) []int64 {
	flat, required := intsOf(f, "amdgpu_flat_work_group_size", 2, 0), intsOf(f, "reqd_work_group_size", 3, 1)
	switch {
	case required != nil && g.lang.IsOpenCL() && (flat == nil || flat[1] == 0):
		size := required[0] * required[1] * required[2]
		return []int64{size, size}
	case flat != nil:
		return flat
	case f.Attrs.Has("kernel"):
		return []int64{1, openCLMaxWorkGroup}
	case f.Attrs.Has("global") && g.lang.HIP:
		return []int64{1, int64(g.lang.MaxThreadsPerBlock)}
	}
	return nil
}

func withLaunchBounds(attrs build.Attrs, f *ast.Func) build.Attrs {
	for i, bound := range intsOf(f, "launch_bounds", 3, 0) {
		attrs = withValue(attrs, [...]string{"nvvm.maxntid", "nvvm.minctasm", "nvvm.maxclusterrank"}[i], joinInts(bound))
	}
	return attrs
}

// addKernelMetadata describes a kernel's parameters and work-groups to the runtime.
func (g *generator) addKernelMetadata(fn *build.Func, sym *symbols.Func) {
	f := sym.Decl
	if !symbols.IsKernel(f) || sym.Variant == symbols.Stub {
		return
	}
	g.addArgMetadata(fn, f)
	if hint := f.Attrs.Get("vec_type_hint"); hint != nil {
		signed := int64(0)
		if hint.Type.IsSigned() {
			signed = 1
		}
		g.module.Attach(fn, "vec_type_hint", g.module.Node(build.Poison(g.valueType(hint.Type)), build.Int(build.I32, signed)))
	}
	for _, name := range [...]string{"work_group_size_hint", "reqd_work_group_size", "intel_reqd_sub_group_size"} {
		if attr := f.Attrs.Get(name); attr != nil {
			g.module.Attach(fn, name, g.intsNode(attr.Ints...))
		}
	}
	if g.target.IsAMDSPIRV() && g.lang.HIP {
		g.module.Attach(fn, "max_work_group_size", g.intsNode(g.flatWorkGroupSize(f)[1], 1, 1))
	}
}

func (g *generator) intsNode(numbers ...int64) *build.Node {
	fields := make([]any, len(numbers))
	for i, n := range numbers {
		fields[i] = int(n)
	}
	return g.module.Node(fields...)
}

// spirSpaces numbers address spaces as SPIR does, which kernel metadata follows on every target.
var spirSpaces = [lang.NamedSpaces]int{lang.Global: 1, lang.Constant: 2, lang.Local: 3, lang.Generic: 4, lang.GlobalDevice: 5, lang.GlobalHost: 6}

func (g *generator) addArgMetadata(fn *build.Func, f *ast.Func) {
	if !g.lang.IsOpenCL() && !g.symbols.NamesKernelArgs() {
		return
	}
	args := g.symbols.KernelArgs(f)
	column := func(kind string, field func(symbols.KernelArg) any) {
		fields := make([]any, len(args))
		for i, arg := range args {
			fields[i] = field(arg)
		}
		g.module.Attach(fn, kind, g.module.Node(fields...))
	}
	if g.lang.IsOpenCL() {
		column("kernel_arg_addr_space", func(a symbols.KernelArg) any { return spirSpace(a.Space) })
		column("kernel_arg_access_qual", func(a symbols.KernelArg) any { return a.Access })
		column("kernel_arg_type", func(a symbols.KernelArg) any { return a.Type })
		column("kernel_arg_base_type", func(a symbols.KernelArg) any { return a.BaseType })
		column("kernel_arg_type_qual", func(a symbols.KernelArg) any { return a.Qualifiers })
	}
	if g.symbols.NamesKernelArgs() {
		column("kernel_arg_name", func(a symbols.KernelArg) any { return a.Param.Name })
	}
}

func spirSpace(space lang.AddrSpace) int {
	if _, numbered := space.Number(); numbered {
		return 0
	}
	return spirSpaces[space]
}
