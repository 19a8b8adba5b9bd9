package llvmgen

import (
	"cmp"
	"slices"
	"strings"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"

	"golit/compiler/ast"
	"golit/compiler/llvm/build"
	"golit/compiler/target"
)

const (
	relaxed    = enum.AtomicOrderingMonotonic
	acquire    = enum.AtomicOrderingAcquire
	release    = enum.AtomicOrderingRelease
	acqRel     = enum.AtomicOrderingAcquireRelease
	sequential = enum.AtomicOrderingSequentiallyConsistent
)

// memoryOrders gives, by C's number for a memory order, its ordering and the name of the block that handles it.
var memoryOrders = [...]struct {
	ordering enum.AtomicOrdering
	block    string
}{{relaxed, "monotonic"}, {acquire, "acquire"}, {acquire, "acquire"}, {release, "release"}, {acqRel, "acqrel"}, {sequential, "seqcst"}}

// ordering returns what one of C's __ATOMIC_* numbers means. Any other number is sequentially consistent.
func ordering(n int64) enum.AtomicOrdering {
	if n < 0 || n >= int64(len(memoryOrders)) {
		return sequential
	}
	return memoryOrders[n].ordering
}

// An arm is one way that an operand which is not constant may turn out.
type arm struct {
	block  string
	values []int64 // none for the default
	emit   func()
}

// switchOver branches on x to arms that meet again in join, which is the default unless an arm is.
// As in clang, the blocks go at the end of the function, followed by join unless that is there already.
func (f *function) switchOver(x build.Value, arms []arm, join *ir.Block) {
	head, blocks := f.b.Block, make([]*ir.Block, len(arms))
	for i, each := range arms {
		blocks[i] = f.appendBlock(each.block)
	}
	if join.Parent == nil {
		f.fn.Place(join, nil)
	}
	otherwise := join
	if i := slices.IndexFunc(arms, func(a arm) bool { return a.values == nil }); i >= 0 {
		otherwise = blocks[i]
	}
	f.b.Switch(f.b.IntCast(x, build.I32, false, ""), otherwise)
	for i, each := range arms {
		f.b.Block = blocks[i]
		each.emit()
		f.b.Br(join)
		for _, value := range each.values {
			f.fn.AddCase(head, build.Int(build.I32, value), blocks[i])
		}
	}
	f.b.Block = join
}

func (f *function) appendBlock(name string) *ir.Block {
	block := build.NewBlock(name)
	f.fn.Place(block, nil)
	return block
}

// orderArms returns an arm for each of some orderings. The relaxed one is the default.
func orderArms(allowed []enum.AtomicOrdering, suffix string, emit func(enum.AtomicOrdering)) (arms []arm) {
	for _, ordering := range allowed {
		each := arm{emit: func() { emit(ordering) }}
		for number, order := range memoryOrders {
			if order.ordering == ordering {
				if each.block = order.block + suffix; ordering != relaxed {
					each.values = append(each.values, int64(number))
				}
			}
		}
		arms = append(arms, each)
	}
	return arms
}

// constantOrder returns the ordering of a constant memory order, which is none if that is not allowed.
func constantOrder(order build.Value, allowed []enum.AtomicOrdering) (ordering enum.AtomicOrdering, constant bool) {
	n, constant := build.IntValue(order)
	if n >= 0 && n < int64(len(memoryOrders)) && slices.Contains(allowed, memoryOrders[n].ordering) {
		ordering = memoryOrders[n].ordering
	}
	return ordering, constant
}

// withOrder has emit write an operation for each ordering that order may stand for.
func (f *function) withOrder(order build.Value, allowed []enum.AtomicOrdering, suffix string, emit func(enum.AtomicOrdering)) {
	if ordering, constant := constantOrder(order, allowed); !constant {
		f.switchOver(order, orderArms(allowed, suffix, emit), build.NewBlock("atomic.continue"))
	} else if ordering != enum.AtomicOrderingNone {
		emit(ordering)
	}
}

// A memoryScope is one value of a family's scope argument.
type memoryScope struct {
	number int64
	block  string
	name   string // AMDGPU's
}

// A scopeModel is the scopes of one family of builtins.
type scopeModel struct {
	scopes []memoryScope
	widest int64 // stands in for a number that is out of range
	// oneSpace says that an operation which is not sequential orders only its own address space on AMDGPU.
	oneSpace bool
}

var (
	openCLScopes = scopeModel{widest: 3, oneSpace: true, scopes: []memoryScope{
		{1, "opencl_workgroup", "workgroup"}, {2, "opencl_device", "agent"},
		{3, "opencl_allsvmdevices", ""}, {4, "opencl_subgroup", "wavefront"}}}
	hipScopes = scopeModel{widest: 5, scopes: []memoryScope{
		{1, "hip_singlethread", "singlethread"}, {2, "hip_wavefront", "wavefront"},
		{3, "hip_workgroup", "workgroup"}, {6, "hip_cluster", "cluster"},
		{5, "hip_system", ""}, {4, "hip_agent", "agent"}}}
	genericScopes = scopeModel{widest: 0, scopes: []memoryScope{
		{0, "system_scope", ""}, {1, "device_scope", "agent"}, {2, "workgroup_scope", "workgroup"},
		{5, "cluster_scope", "cluster"}, {3, "wavefront_scope", "wavefront"},
		{4, "single_scope", "singlethread"}}}
)

// openCLDevice is the scope of OpenCL's atomic operations that name none.
const openCLDevice = 2

// scopeName respells one of AMDGPU's scopes if the target is SPIR-V.
func (g *generator) scopeName(scope string) string {
	if g.target.IsSPIR() {
		switch scope {
		case "agent":
			return "device"
		case "wavefront":
			return "subgroup"
		case "cluster":
			return "workgroup"
		}
	}
	return scope
}

// syncScope returns the target's name for the scope of a number.
func (g *generator) syncScope(model *scopeModel, number int64, ordering enum.AtomicOrdering) string {
	i := slices.IndexFunc(model.scopes, func(s memoryScope) bool { return s.number == number })
	switch {
	case i < 0:
		return g.syncScope(model, model.widest, ordering)
	case g.target.Arch == target.SPIRV:
		return g.scopeName(model.scopes[i].name)
	case !g.target.IsAMDGPU():
		return ""
	}
	switch name := model.scopes[i].name; {
	case !model.oneSpace || ordering == sequential:
		return name
	case name == "":
		return "one-as"
	default:
		return name + "-one-as"
	}
}

func (f *function) scopeArms(model *scopeModel, ordering enum.AtomicOrdering, emit func(scope string)) (arms []arm) {
	for _, scope := range model.scopes {
		arms = append(arms, arm{scope.block, []int64{scope.number}, func() { emit(f.syncScope(model, scope.number, ordering)) }})
	}
	return arms
}

// withScope has emit write an operation for each scope that the value scope, which may be nil, may stand for.
func (f *function) withScope(model *scopeModel, scope build.Value, ordering enum.AtomicOrdering, emit func(scope string)) {
	switch number, constant := build.IntValue(scope); {
	case scope == nil && f.lang.IsOpenCL():
		emit(f.syncScope(&openCLScopes, openCLDevice, ordering))
	case scope == nil:
		emit("")
	case constant:
		emit(f.syncScope(model, number, ordering))
	default:
		arms := f.scopeArms(model, ordering, emit)
		arms[slices.IndexFunc(model.scopes, func(s memoryScope) bool { return s.number == model.widest })].values = nil
		f.switchOver(scope, arms, build.NewBlock("atomic.scope.continue"))
	}
}

// fence writes a thread fence, a signal fence or a scoped fence.
func (f *function) fence(e *ast.Call, scope string) {
	args, allowed := f.scalars(e.Args), []enum.AtomicOrdering{acquire, release, acqRel, sequential}
	if len(args) == 1 {
		f.withOrder(args[0], allowed, "", func(ordering enum.AtomicOrdering) { f.b.Fence(ordering, scope) })
		return
	}
	ordering, knownOrder := constantOrder(args[0], allowed)
	number, knownScope := build.IntValue(args[1])
	fixed := func(ordering enum.AtomicOrdering) { f.b.Fence(ordering, f.syncScope(&genericScopes, number, ordering)) }
	switch {
	case knownOrder && ordering == enum.AtomicOrderingNone:
	case knownOrder && knownScope:
		fixed(ordering)
	case knownOrder:
		arms := f.scopeArms(&genericScopes, ordering, func(scope string) { f.b.Fence(ordering, scope) })
		f.switchOver(args[1], arms, f.appendBlock("atomic.scope.continue"))
	case knownScope:
		f.switchOver(args[0], orderArms(allowed, "", fixed), f.appendBlock("atomic.scope.continue"))
	default:
		f.unsupported(e.Pos, "a fence whose order and scope are both variable")
	}
}

// atomicOptions are what the program allows AMDGPU's atomic operations to assume.
type atomicOptions struct{ remote, fineGrained, ignoreDenormals bool }

// apply takes in the options of [[clang::atomic]].
func (o *atomicOptions) apply(attrs ast.Attrs) {
	for _, attr := range attrs {
		switch option, off := strings.CutPrefix(cmp.Or(attr.Text, attr.Name), "no_"); option {
		case "remote_memory":
			o.remote = !off
		case "fine_grained_memory":
			o.fineGrained = !off
		case "ignore_denormal_mode":
			o.ignoreDenormals = !off
		}
	}
}

// markAtomic tells AMDGPU's back end which memory a read-modify-write may touch.
func (f *function) markAtomic(rmw *build.AtomicRMW) {
	if !f.target.IsAMDGPU() {
		return
	}
	mark := func(kind string, wanted bool) {
		if wanted {
			f.module.Attach(rmw, kind, f.module.Node())
		}
	}
	mark("amdgpu.no.fine.grained.memory", !f.atomicOptions.fineGrained)
	mark("amdgpu.no.remote.memory", !f.atomicOptions.remote)
	mark("amdgpu.ignore.denormal.mode", f.atomicOptions.ignoreDenormals && rmw.Op == "fadd" && build.Same(rmw.Type(), build.F32))
}
