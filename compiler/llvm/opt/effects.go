package opt

import (
	"slices"
	"strconv"
	"strings"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"

	"golit/compiler/llvm/build"
)

// An access says what may be done to some memory.
type access uint8

const (
	reads access = 1 << iota
	writes
	readsAndWrites = reads | writes
)

var accessNames = []string{"none", "read", "write", "readwrite"}

// A memory is what the attribute of that name says: an access for each kind of memory.
type memory [len(memoryKinds)]access

// memoryKinds is in printing order. Ordinary memory has no name.
var memoryKinds = [...]string{"", "argmem", "inaccessiblemem", "errnomem", "target_mem0", "target_mem1"}

const (
	ordinaryMemory = iota
	argumentMemory
	inaccessibleMemory
	errnoMemory
)

func everywhere(a access) (m memory) {
	for i := range m {
		m[i] = a
	}
	return m
}

func memoryOf(attrs build.Attrs) (m memory) {
	attr, ok := attrs.Get("memory")
	if !ok {
		return everywhere(readsAndWrites)
	}
	for part := range strings.SplitSeq(strings.Trim(attr.Value, "()"), ", ") {
		if kind, name, ok := strings.Cut(part, ": "); ok {
			m[slices.Index(memoryKinds[:], kind)] = access(slices.Index(accessNames, name))
		} else {
			m = everywhere(access(slices.Index(accessNames, part)))
		}
	}
	return m
}

func (m memory) String() string {
	var parts []string
	if m[ordinaryMemory] != 0 || m.total() == 0 {
		parts = append(parts, accessNames[m[ordinaryMemory]])
	}
	for i, a := range m {
		if a != m[ordinaryMemory] {
			parts = append(parts, memoryKinds[i]+": "+accessNames[a])
		}
	}
	return "memory(" + strings.Join(parts, ", ") + ")"
}

func (m memory) total() (total access) {
	for _, a := range m {
		total |= a
	}
	return total
}

func (m memory) within(limit memory) memory {
	for i := range m {
		m[i] &= limit[i]
	}
	return m
}

// attrNumber returns the number in an attribute such as "align 4" or "dereferenceable(8)", or 0.
func attrNumber(attrs build.Attrs, name string) int64 {
	attr, _ := attrs.Get(name)
	n, _ := strconv.ParseInt("0"+strings.Trim(attr.Value, " ()"), 10, 64)
	return n
}

// declared returns the attributes of what a call calls; there are none unless it names a function.
func declared(call *build.Call) *build.AttrList {
	if fn := calleeOf(call); fn != nil {
		return &fn.Attrs
	}
	return &build.AttrList{}
}

// promises reports whether a call or its callee has a function attribute.
func promises(call *build.Call, name string) bool {
	return call.Attrs.Func.Has(name) || declared(call).Func.Has(name)
}

// resultAttrs returns what a call and its callee say of the result.
func resultAttrs(call *build.Call) build.Attrs {
	if len(call.Attrs.Result) == 0 {
		return declared(call).Result
	}
	return declared(call).Result.Union(call.Attrs.Result)
}

func argumentHas(call *build.Call, i int, name string) bool {
	return call.Attrs.Param(i).Has(name) || declared(call).Param(i).Has(name)
}

func callMemory(call *build.Call) memory {
	return memoryOf(call.Attrs.Func).within(memoryOf(declared(call).Func))
}

// argumentAccess returns what a call may do through one of its pointer arguments.
func argumentAccess(call *build.Call, i int) access {
	a := callMemory(call)[argumentMemory]
	switch {
	case argumentHas(call, i, "byval"):
		return reads
	case argumentHas(call, i, "readnone"):
		return 0
	case argumentHas(call, i, "readonly"):
		return a & reads
	case argumentHas(call, i, "writeonly"):
		return a & writes
	}
	return a
}

// isSynchronizing reports whether inst is volatile or atomic, which no other access may be moved across.
func isSynchronizing(inst any) bool {
	switch inst := inst.(type) {
	case *ir.InstLoad:
		return plainLoad(inst) == nil
	case *ir.InstStore:
		return plainStore(inst) == nil
	case *ir.InstFence, *build.AtomicRMW, *build.CmpXchg:
		return true
	}
	return isVolatile(inst)
}

func isVolatile(inst any) bool {
	switch inst := inst.(type) {
	case *ir.InstLoad:
		return inst.Volatile
	case *ir.InstStore:
		return inst.Volatile
	case *build.AtomicRMW:
		return inst.Volatile
	case *build.CmpXchg:
		return inst.Volatile
	case *build.Call:
		return strings.HasPrefix(intrinsicOf(inst), "mem") && !build.IsNull(inst.Args[3])
	}
	return false
}

// accessOf returns what inst may do to any memory.
func accessOf(inst any) access {
	if isSynchronizing(inst) {
		return readsAndWrites
	}
	switch inst := inst.(type) {
	case *ir.InstLoad:
		return reads
	case *ir.InstStore:
		return writes
	case *ir.InstVAArg:
		return readsAndWrites
	case *build.Call:
		a := callMemory(inst).total()
		if slices.ContainsFunc(inst.Attrs.Params, func(attrs build.Attrs) bool { return attrs.Has("byval") }) {
			a |= reads
		}
		return a
	}
	return 0
}

// completes reports whether control always passes from inst to what follows it.
func completes(inst any) bool {
	if call, ok := inst.(*build.Call); ok {
		return promises(call, "nounwind") && promises(call, "willreturn")
	}
	return !is[*ir.InstStore](inst) || !isVolatile(inst)
}

// hasSideEffects reports whether inst must run even if its result is not needed.
func hasSideEffects(inst any) bool {
	return is[ir.Terminator](inst) || accessOf(inst)&writes != 0 || !completes(inst)
}

func isDead(n *node) bool { return n.useCount == 0 && !hasSideEffects(n.inst) }

// isPure reports whether the result of inst follows from its operands alone.
func isPure(inst any) bool {
	return !is[*build.Phi](inst) && !is[*ir.InstAlloca](inst) && accessOf(inst) == 0 && !hasSideEffects(inst)
}

// isConvergent reports whether it matters which threads run inst together.
func isConvergent(inst any) bool {
	call, ok := inst.(*build.Call)
	return ok && promises(call, "convergent")
}

// isSpeculatable reports whether inst may run where the program did not ask for it.
func isSpeculatable(inst any) bool {
	switch inst := inst.(type) {
	case *build.Call:
		return promises(inst, "speculatable") && !isConvergent(inst) && isPure(inst) && !inst.Attrs.Result.Has("noundef") &&
			len(inst.Attrs.Params) == 0
	case *build.Binary:
		if binaryOf(inst, build.UDiv, build.SDiv, build.URem, build.SRem) != nil {
			divisor, ok := number(inst.Y)
			return ok && divisor != 0 && divisor != -1
		}
	}
	return isPure(inst)
}

func isInternal(linkage enum.Linkage) bool {
	return linkage == enum.LinkageInternal || linkage == enum.LinkagePrivate
}

// isInterposable reports whether the linker may choose a definition that behaves differently.
func isInterposable(linkage enum.Linkage) bool {
	return slices.Contains([]enum.Linkage{enum.LinkageWeak, enum.LinkageLinkOnce, enum.LinkageCommon, enum.LinkageExternWeak}, linkage)
}

// isExact reports whether the definition in this module is the very one that runs.
func isExact(linkage enum.Linkage) bool {
	return isInternal(linkage) || linkage == enum.LinkageNone || linkage == enum.LinkageExternal
}

// isDiscardable reports whether a definition may go once this module has no use for it.
func isDiscardable(linkage enum.Linkage) bool {
	return isInternal(linkage) ||
		slices.Contains([]enum.Linkage{enum.LinkageLinkOnce, enum.LinkageLinkOnceODR, enum.LinkageAvailableExternally}, linkage)
}
