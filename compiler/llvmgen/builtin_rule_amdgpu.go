package llvmgen

import (
	"slices"
	"strconv"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"
	"github.com/llir/llvm/ir/metadata"

	"golit/compiler/ast"
	"golit/compiler/consteval"
	"golit/compiler/diag"
	"golit/compiler/llvm/build"
	"golit/compiler/types"
)

// AMDGPU's numbers for the address spaces that its intrinsics name.
const (
	amdgpuShared   = 3
	amdgpuConstant = 4
)

func (c ruledCall) applyAMDGPU(rule string) build.Value {
	switch rule {
	case "atomic", "atomic-ordered", "atomic-scoped":
		return c.readModifyWrite(rule)
	case "cooperative":
		return c.cooperative()
	case "fence":
		return c.fence()
	case "pair":
		return c.pair()
	case "bfloat":
		return c.onBFloats()
	case "dpp", "move-dpp":
		return c.moveLanes(rule)
	case "div-scale":
		return c.divScale()
	case "div-fmas":
		args := c.values()
		return c.intrinsic(append(args[:3], c.b.Compare("ne", args[3], build.Bool(false), ""))...)
	case "ldexp-half":
		args := c.values()
		return c.intrinsic(args[0], c.b.IntCast(args[1], build.I16, true, ""))
	case "barrier":
		return c.intrinsic(c.valuesWith(c.inSharedMemory)...)
	case "exec":
		return c.b.Intrinsic("amdgcn.ballot", c.result, build.Bool(true))
	case "exec-high":
		mask := c.b.Intrinsic("amdgcn.ballot", build.I64, build.Bool(true))
		return c.b.IntCast(c.b.Binary(build.LShr, mask, build.Int(build.I64, 32), ""), c.result, false, "")
	case "image":
		return c.intrinsic(c.valuesWith(c.loadDescriptor)...)
	case "ray":
		return c.ray()
	case "ray-out":
		return c.rayWithOutputs()
	case "dispatch-packet":
		return c.dispatchPacket()
	case "grid-size":
		return c.gridSize()
	case "workgroup-size":
		return c.workgroupSize()
	}
	panic("llvmgen: unknown rule " + rule)
}

// number returns the value of an argument that the checker has found constant.
func (c ruledCall) number(i int) int64 {
	n, _ := c.eval.Int(c.Args[i])
	return n
}

// text returns a constant string argument. clang leaves the string in the module, unused.
func (c ruledCall) text(i int) string {
	c.scalar(c.Args[i])
	return c.textOnly(i)
}

func (c ruledCall) textOnly(i int) string {
	folded, _ := c.eval.Fold(c.Args[i])
	address, _ := folded.(consteval.Address)
	text, ok := address.Literal()
	if !ok {
		c.unsupported(c.Args[i].Info().Pos, "this string as the argument of a builtin")
	}
	return text
}

func (c ruledCall) readModifyWrite(rule string) build.Value {
	object, x := c.dereference(c.Args[0]), c.value(1)
	order, scope, volatile := enum.AtomicOrderingMonotonic, "agent", ast.Bare(c.Args[0]).Type().Elem().Quals().Volatile
	switch rule {
	case "atomic-scoped":
		order, scope = ordering(c.number(2)), c.text(3)
	case "atomic-ordered":
		order, scope, volatile = ordering(c.number(2)), c.syncScope(&genericScopes, c.number(3), sequential), c.number(4) != 0
	}
	inst := c.b.AtomicRMW(c.operand, object.ptr, c.asBFloats(x), object.align, order, c.scopeName(scope))
	inst.Volatile = volatile
	if build.SpaceOf(object.ptr) != amdgpuShared {
		c.module.Attach(inst, "amdgpu.no.fine.grained.memory", c.module.Node())
		if c.operand == "fadd" && build.Same(x.Type(), build.F32) {
			c.module.Attach(inst, "amdgpu.ignore.denormal.mode", c.module.Node())
		}
	}
	return c.b.Reinterpret(inst, c.result, "")
}

// bfloatsFor returns the type of bfloats that shorts stand for, or any other type itself.
func bfloatsFor(t build.Type) build.Type {
	if build.Same(build.Lane(t), build.I16) {
		return build.WithLane(t, build.BF16)
	}
	return t
}

func (c ruledCall) asBFloats(x build.Value) build.Value {
	return c.b.Reinterpret(x, bfloatsFor(x.Type()), "")
}

func (c ruledCall) onBFloats() build.Value {
	args := c.valuesWith(func(_ int, x build.Value) build.Value { return c.asBFloats(x) })
	return c.b.Reinterpret(c.b.Intrinsic(c.operand, bfloatsFor(c.result), args...), c.result, "")
}

// cooperative passes its last argument, a scope, as metadata.
func (c ruledCall) cooperative() build.Value {
	last := len(c.Args) - 1
	var args []build.Value
	for i := range last {
		args = append(args, c.value(i))
	}
	return c.intrinsic(append(args, build.AsValue(c.module.Node(c.textOnly(last))))...)
}

// fence takes an order, a scope, and the names of the address spaces that it is limited to.
func (c ruledCall) fence() build.Value {
	inst := c.b.Fence(ordering(c.number(0)), c.scopeName(c.text(1)))
	var spaces []string
	for i := 2; i < len(c.Args); i++ {
		spaces = append(spaces, c.text(i))
		if name := spaces[i-2]; name != "global" && name != "local" {
			c.diags.Report(c.Begin, diag.FenceSpaceName)
		}
	}
	slices.Sort(spaces)
	var tags []any
	for _, name := range slices.Compact(spaces) {
		tags = append(tags, c.module.Node("amdgpu-synchronize-as", name))
	}
	if len(tags) == 1 {
		c.module.Attach(inst, "mmra", tags[0].(*metadata.Tuple))
	} else if len(tags) > 1 {
		c.module.Attach(inst, "mmra", c.module.Node(tags...))
	}
	return nil
}

// pair repacks an intrinsic's two results as a vector. The second always has 32 bits.
func (c ruledCall) pair() build.Value {
	lane := build.Lane(c.result)
	both := c.b.Intrinsic(c.operand, build.StructOf(lane, build.I32), c.values()...)
	first, second := c.b.ExtractValue(both, 0, ""), c.b.ExtractValue(both, 1, "")
	vector := c.b.InsertElement(build.Poison(c.result), first, build.Int(build.I64, 0), "")
	return c.b.InsertElement(vector, c.b.IntCast(second, lane, false, ""), build.Int(build.I64, 1), "")
}

// moveLanes calls a DPP intrinsic, which moves integers of at least 32 bits, on data of any arithmetic type.
// As in clang, the value has the type of the data although the call has that of the signature.
func (c ruledCall) moveLanes(rule string) build.Value {
	data := c.valueType(c.Args[0].Type())
	bits := build.IntType(build.Bits(data))
	wide := build.IntType(max(build.Bits(bits), 32))
	params := c.Callee().Signature().Params
	args := c.valuesWith(func(i int, x build.Value) build.Value {
		if c.row.IsConstantParam(i) {
			return c.b.IntCast(x, c.valueType(params[i]), false, "")
		}
		return c.b.IntCast(c.b.Reinterpret(x, build.IntType(build.Bits(x.Type())), ""), wide, false, "")
	})
	if rule == "move-dpp" {
		args = slices.Insert(args, 0, build.Value(build.Poison(wide)))
	}
	return c.b.Reinterpret(c.b.IntCast(c.b.Intrinsic(c.operand, wide, args...), bits, false, ""), data, "")
}

func (c ruledCall) divScale() build.Value {
	out := c.dereference(c.Args[3])
	both := c.b.Intrinsic(c.operand, build.StructOf(c.result, build.I1), c.value(0), c.value(1), c.value(2))
	scaled, flag := c.b.ExtractValue(both, 0, ""), c.b.ExtractValue(both, 1, "")
	c.storeRaw(c.b.IntCast(flag, out.elem, false, ""), out.address)
	return scaled
}

func (c ruledCall) inSharedMemory(_ int, x build.Value) build.Value {
	if build.IsPointer(x.Type()) {
		return c.b.Reinterpret(x, build.Ptr(amdgpuShared), "")
	}
	return x
}

// loadDescriptor replaces a texture's handle by the eight words that it points to.
func (c ruledCall) loadDescriptor(i int, x build.Value) build.Value {
	if c.Args[i].Type().Basic() != types.TextureHandle {
		return x
	}
	return c.b.Load(build.VectorOf(8, build.I32), x, 32, "tex.rsrc.val")
}

// ray drops the fourth lane of the origin and of both directions.
func (c ruledCall) ray() build.Value {
	args := c.values()
	for i := 2; i <= 4; i++ {
		args[i] = c.b.Shuffle(args[i], args[i], []int{0, 1, 2}, "")
	}
	return c.intrinsic(args...)
}

// rayWithOutputs stores the new origin and direction through the last two arguments.
func (c ruledCall) rayWithOutputs() build.Value {
	inputs := len(c.Args) - 2
	var args []build.Value
	for i := range inputs {
		args = append(args, c.value(i))
	}
	origin, direction := c.dereference(c.Args[inputs]), c.dereference(c.Args[inputs+1])
	point := args[3].Type()
	all := c.b.Intrinsic(c.operand, build.StructOf(c.result, point, point), args...)
	hit, newOrigin, newDirection := c.b.ExtractValue(all, 0, ""), c.b.ExtractValue(all, 1, ""), c.b.ExtractValue(all, 2, "")
	c.storeRaw(newOrigin, origin.address)
	c.storeRaw(newDirection, direction.address)
	return hit
}

func (c ruledCall) constantBlock(intrinsic, attrs string) build.Value {
	call := c.b.Intrinsic(intrinsic, build.Ptr(amdgpuConstant))
	call.Attrs.Result = build.ParseAttrs(attrs)
	return call
}

func (c ruledCall) dispatchPacket() build.Value {
	return c.constantBlock("amdgcn.dispatch.ptr", "align 4 dereferenceable(64)")
}

// axisField returns the address of one of three fields, for x, y and z, that start at an offset.
func (c ruledCall) axisField(block build.Value, offset int) build.Value {
	axis, _ := strconv.Atoi(c.operand)
	return c.b.GEP(build.I8, block, 0, "", build.Int(build.I32, int64(offset+axis*build.Bits(c.result)/8)))
}

// loadSize reads a size that is at least 1 and below limit, and that never changes.
func (c ruledCall) loadSize(field build.Value, limit int64) *ir.InstLoad {
	size := c.b.Load(c.result, field, build.Bits(c.result)/8, "")
	c.module.Attach(size, "range", c.module.Node(build.Int(c.result, 1), build.Int(c.result, limit)))
	c.module.Attach(size, "invariant.load", c.module.Node())
	return size
}

func (c ruledCall) gridSize() build.Value { return c.loadSize(c.axisField(c.dispatchPacket(), 12), 0) }

// workgroupSize is in the dispatch packet up to code object version 4, and then among the implicit arguments.
func (c ruledCall) workgroupSize() build.Value {
	older := func() build.Value { return c.axisField(c.dispatchPacket(), 4) }
	newer := func() build.Value {
		return c.axisField(c.constantBlock("amdgcn.implicitarg.ptr", "align 8 dereferenceable(256)"), 12)
	}
	var field build.Value
	switch version := c.codegen.CodeObjectVersion; {
	case version == 0:
		const name = "__oclc_ABI_version"
		chosen := c.module.Lookup(name)
		if chosen == nil {
			chosen = c.module.NewGlobal(name, build.I32, amdgpuConstant)
		}
		isNewer := c.b.Compare("sge", c.b.Load(build.I32, chosen, 4, ""), build.Int(build.I32, 500), "")
		field = c.b.Select(isNewer, newer(), older(), "")
	case version >= 500:
		field = newer()
	default:
		field = older()
	}
	size := c.loadSize(field, 1025)
	c.module.Attach(size, "noundef", c.module.Node())
	return size
}
