package sema

import (
	"slices"
	"strings"

	"golit/compiler/ast"
	"golit/compiler/builtin"
	"golit/compiler/lang"
	"golit/compiler/target"
	"golit/compiler/types"
)

func (c *Checker) builtinEnv() builtin.Env {
	return builtin.Env{Lang: c.lang, Target: c.target, VAList: c.vaList}
}

// IsPredeclaredType tells the parser about typedefs that the source does not declare.
func (c *Checker) IsPredeclaredType(name string) bool { return c.predeclaredType(name).Valid() }

// IsPredeclared tells the parser about every name that the source does not declare.
func (c *Checker) IsPredeclared(name string) bool {
	return c.IsPredeclaredType(name) || c.builtinEnv().Lookup(name) != nil ||
		c.hasLibrary() && builtin.IsOpenCLName(name)
}

// predeclare enters at file scope what the compiler knows by a name, when that is first looked up.
func (c *Checker) predeclare(name string) {
	if t := c.predeclaredType(name); t.Valid() {
		typedef, ok := t.Node.(*types.Typedef)
		if !ok {
			typedef = &types.Typedef{Named: types.Named{Name: name}, Type: t}
		}
		c.file.add(typedef)
	} else if b := c.builtinEnv().Lookup(name); b != nil && b.Flags&builtin.Library == 0 {
		c.file.add(c.builtinFunc(b))
	} else {
		c.declareLibrary(name)
	}
}

// implicitFunc returns a function that counts as declared where it is first named.
func (c *Checker) implicitFunc(name string, sig *types.Func) *ast.Func {
	f := &ast.Func{Side: lang.SideHost}
	f.Object = ast.Object{Named: types.Named{Name: name, Pos: c.usedAt}, Type: types.Of(sig), Storage: ast.Extern, Linkage: ast.External, Implicit: true}
	f.Params = unnamedParams(f)
	return f
}

func (c *Checker) builtinFunc(b *builtin.Builtin) *ast.Func {
	if b.Flags&builtin.Unlisted != 0 {
		c.diags.NotImplemented(c.usedAt, "the builtin %s", b.Name)
	}
	sig := &types.Func{Result: types.Void.Type(), Variadic: true}
	if b.Signature != "" {
		sig = c.builtinEnv().Parse(b).Func
	}
	f := c.implicitFunc(b.Name, sig)
	f.Builtin, f.ExternC = b, true
	if b.Flags&builtin.NoReturn != 0 {
		f.Attrs = ast.Attrs{{Name: "noreturn", Implicit: true}}
	}
	switch {
	case !c.lang.CUDA:
	case b.Flags&(builtin.OnTarget|builtin.OnAux) == 0:
		f.Side = lang.SideHostDevice
	case c.lang.IsDevice == (b.Flags&builtin.OnAux == 0):
		f.Side = lang.SideDevice
	}
	return f
}

// predeclaredType returns what a typedef of the compiler's own stands for, or the zero Type.
func (c *Checker) predeclaredType(name string) types.Type {
	if !strings.HasPrefix(name, "__") {
		if c.lang.IsOpenCL() {
			return c.openCLType(name)
		}
		return types.Type{}
	}
	has := func(is func(*target.Target) bool) bool {
		return is(c.target) || c.target.Aux != nil && is(c.target.Aux)
	}
	isAMDGCN := func(t *target.Target) bool { return t.IsAMDGPU() || t.IsAMDSPIRV() }
	hasInt128 := func(t *target.Target) bool { return t.HasInt128 }
	switch {
	case name == "__builtin_va_list":
		return c.vaList
	case name == "__int128_t" && has(hasInt128):
		return types.Int128.Type()
	case name == "__uint128_t" && has(hasInt128):
		return types.UInt128.Type()
	}
	for _, b := range [...]types.Basic{types.BufferResource, types.NamedBarrier, types.TextureHandle} {
		if name == b.String() && has(isAMDGCN) {
			return b.Type()
		}
	}
	return types.Type{}
}

const (
	motionEstimation      = "cl_intel_device_side_avc_motion_estimation"
	motionEstimationRoles = "mce_payload ime_payload ref_payload sic_payload mce_result ime_result ref_result sic_result " +
		"ime_result_single_reference_streamout ime_result_dual_reference_streamout ime_single_reference_streamin ime_dual_reference_streamin"
)

func (c *Checker) openCLType(name string) types.Type {
	if lane, ok := strings.CutPrefix(name, "atomic_"); ok && c.lang.OpenCL >= 200 {
		if b := c.atomicLane(lane); b != types.NotBasic {
			return types.Of(&types.Atomic{Elem: b.Type()})
		}
	}
	if role, ok := strings.CutPrefix(name, "intel_sub_group_avc_"); ok && c.supports(motionEstimation) {
		if m := (&types.MotionEstimation{Role: strings.TrimSuffix(role, "_t")}); m.Name() == name && slices.Contains(strings.Fields(motionEstimationRoles), m.Role) {
			return types.Of(m)
		}
	}
	switch {
	case name == "sampler_t":
		return types.Sampler.Type()
	case name == "event_t":
		return types.Event.Type()
	case c.lang.OpenCL < 200:
	case name == "clk_event_t" && (c.lang.Blocks || c.lang.IsCXX()):
		return types.ClkEvent.Type()
	case name == "queue_t" && (c.lang.Blocks || c.lang.IsCXX()):
		return types.Queue.Type()
	case name == "reserve_id_t" && c.lang.Pipes:
		return types.ReserveID.Type()
	}
	return types.Type{}
}

// predeclareOpenCLTypes enters the types that nothing has named yet, so that a misspelling can find them.
func (c *Checker) predeclareOpenCLTypes() {
	const names = "sampler_t event_t clk_event_t queue_t reserve_id_t atomic_int atomic_uint atomic_long atomic_ulong atomic_half " +
		"atomic_float atomic_double atomic_flag atomic_size_t atomic_ptrdiff_t atomic_intptr_t atomic_uintptr_t"
	for name := range strings.FieldsSeq(names) {
		c.declaredIn(c.file, name, ordinaryNames)
	}
}

// atomicLane returns the type that atomic_NAME holds, if the target has that type.
func (c *Checker) atomicLane(name string) types.Basic {
	wide := c.supports("cl_khr_int64_base_atomics") && c.supports("cl_khr_int64_extended_atomics")
	switch {
	case name == "int", name == "flag":
		return types.Int
	case name == "uint":
		return types.UInt
	case name == "float":
		return types.Float
	case name == "half" && c.supports("cl_khr_fp16"):
		return types.Half
	case name == "double" && wide && c.supports("cl_khr_fp64"):
		return types.Double
	case name == "long" && wide:
		return types.Long
	case name == "ulong" && wide:
		return types.ULong
	case !wide && c.layouts.Bits(c.sizeType()) > 32:
	case name == "size_t":
		return c.sizeType().Basic()
	case name == "ptrdiff_t":
		return types.FromTarget(c.target.PtrDiffType)
	case name == "intptr_t":
		return types.FromTarget(c.target.IntPtrType)
	case name == "uintptr_t":
		return types.FromTarget(c.target.IntPtrType).Unsigned()
	}
	return types.NotBasic
}

// vaListType returns what __builtin_va_list stands for. CUDA's device side shares the host's.
func (c *Checker) vaListType() types.Type {
	t := c.target
	if t.Aux != nil && t.Arch == target.NVPTX {
		t = t.Aux
	}
	address := types.PointerTo(types.Void.Type())
	if t.IsSPIR() {
		return address
	}
	if t.Arch != target.X86_64 {
		return types.PointerTo(c.plainChar())
	}
	tag := c.newRecord(types.Struct, types.Named{Name: "__va_list_tag"})
	for i, name := range [...]string{"gp_offset", "fp_offset", "overflow_arg_area", "reg_save_area"} {
		f := &types.Field{Named: types.Named{Name: name, Parent: tag}, Type: address, Index: i}
		if i < 2 {
			f.Type = types.UInt.Type()
		}
		tag.Fields = append(tag.Fields, f)
		c.scopeOf(tag).add(f)
	}
	tag.Complete = true
	return types.Of(&types.Array{Elem: types.Of(tag), Len: 1})
}
