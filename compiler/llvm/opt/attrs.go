package opt

import (
	"fmt"
	"math"
	"slices"

	"github.com/llir/llvm/ir"

	"golit/compiler/llvm/build"
)

// bodyAttrs lists the function attributes that hold if every instruction passes a test.
var bodyAttrs = [...]struct {
	name  string
	holds func(inst any) bool
}{
	{"nounwind", func(inst any) bool { return ifCall(inst, "nounwind") }},
	{"nofree", func(inst any) bool { return ifCall(inst, "nofree") }},
	{"nosync", func(inst any) bool {
		_, isBulk := bulkOf(inst)
		return isBulk || !isSynchronizing(inst) && ifCall(inst, "nosync")
	}},
	{"norecurse", func(inst any) bool {
		callee := calleeOf(inst)
		return ifCall(inst, "norecurse") || callee != nil && len(callee.Blocks) == 0 && callee.Attrs.Func.Has("nocallback")
	}},
	{"noreturn", func(inst any) bool { return !is[*ir.TermRet](inst) }},
}

// ifCall reports whether inst has an attribute, or is no call.
func ifCall(inst any, name string) bool {
	call, ok := inst.(*build.Call)
	return !ok || promises(call, name)
}

func (f *function) everyInstruction(holds func(inst any) bool) bool {
	return !some(f.instructions, func(n *node) bool { return !holds(n.inst) })
}

// inferAttrs records what f's body shows about every call of f.
func (f *function) inferAttrs() {
	attrs := &f.fn.Attrs.Func
	if attrs.Has("convergent") && f.everyInstruction(func(inst any) bool { return !isConvergent(inst) }) {
		*attrs = attrs.Without("convergent")
	}
	if !isExact(f.fn.Linkage) {
		return
	}
	found := ""
	effects := f.memoryEffects().within(memoryOf(*attrs))
	if effects != everywhere(readsAndWrites) {
		found = effects.String()
	}
	for _, attr := range bodyAttrs {
		if !attrs.Has(attr.name) && f.everyInstruction(attr.holds) {
			found += " " + attr.name
		}
	}
	if attrs.Has("mustprogress") && effects.total()&writes == 0 || !f.hasLoop() && f.everyInstruction(func(inst any) bool {
		return ifCall(inst, "willreturn") && !(is[*ir.InstStore](inst) && isVolatile(inst))
	}) {
		found += " willreturn"
	}
	*attrs = withImplied(attrs.With(found))
	f.inferParamAttrs()
	f.inferInitialized()
	f.inferResultAttrs()
}

// withImplied adds the function attributes that follow from others.
func withImplied(attrs build.Attrs) build.Attrs {
	implied, total := "", memoryOf(attrs).total()
	if total == 0 && !attrs.Has("convergent") {
		implied += " nosync"
	}
	if total&writes == 0 {
		implied += " nofree"
	}
	if attrs.Has("willreturn") {
		implied += " mustprogress"
	}
	if implied == "" {
		return attrs
	}
	return attrs.With(implied)
}

func (o *optimizer) completeDeclarations() {
	for _, fn := range o.module.Funcs {
		if len(fn.Blocks) == 0 {
			fn.Attrs.Func = withImplied(fn.Attrs.Func)
		}
	}
}

// memoryEffects returns what a call of f can do to memory that outlives it.
func (f *function) memoryEffects() (m memory) {
	for n := range f.instructions {
		a := accessOf(n.inst)
		if a == 0 {
			continue
		}
		if call, ok := n.inst.(*build.Call); ok {
			f.addCallEffects(&m, call)
		} else if p, _ := addressOf(n.inst); p != nil {
			f.addAccess(&m, p, a)
		} else {
			return everywhere(readsAndWrites)
		}
		if isVolatile(n.inst) {
			m[inaccessibleMemory] |= a
		}
	}
	return m
}

func (f *function) addCallEffects(m *memory, call *build.Call) {
	effects := callMemory(call)
	for kind, a := range effects {
		if kind != argumentMemory {
			m[kind] |= a
		}
	}
	m[argumentMemory] |= effects[ordinaryMemory] // the callee may find an argument's address in a global
	for i, arg := range call.Args {
		if a := effects[argumentMemory]; build.IsPointer(arg.Type()) {
			if argumentHas(call, i, "byval") {
				a |= reads
			}
			f.addAccess(m, arg, a)
		}
	}
}

func (f *function) addAccess(m *memory, p value, a access) {
	object := f.placeAt(p, 0).object
	switch g, isGlobal := object.(*ir.Global); {
	case is[*ir.InstAlloca](object), isGlobal && g.Immutable, f.amdgpu && build.SpaceOf(object) == amdgpuConstant && a == reads:
	case is[*ir.Param](object):
		m[argumentMemory] |= a
	case !isGlobal:
		m[argumentMemory] |= a
		fallthrough
	default:
		m[ordinaryMemory] |= a
		m[errnoMemory] |= a
	}
}

// inferResultAttrs describes what every return gives.
func (f *function) inferResultAttrs() {
	var results []value
	for b := range f.blocks {
		if ret, ok := b.last.inst.(*ir.TermRet); ok && ret.X != nil {
			results = append(results, ret.X)
		}
	}
	if len(results) == 0 {
		return
	}
	attrs := &f.fn.Attrs
	if param, ok := results[0].(*ir.Param); ok && all(results, func(v value) bool { return v == value(param) }) && f.comesFromOutside(param) {
		i := slices.Index(f.fn.Params, param)
		attrs.SetParam(i, attrs.Param(i).With("returned"))
	}
	bounds := f.rangeAttr(results)
	// Breaking another promise gives poison. LLVM cannot see that a cast or a phi keeps to its range.
	keepsPromises := func(v value) bool { return bounds == "" || !is[*build.Cast](v) && !is[*build.Phi](v) }
	if !attrs.Result.Has("nofpclass") && !attrs.Result.Has("nonnull") && !attrs.Result.Has("align") &&
		all(results, func(v value) bool { return f.isDefined(v, 0) && keepsPromises(v) }) {
		attrs.Result = attrs.Result.With("noundef")
	}
	attrs.Result = attrs.Result.With(bounds)
	if build.IsPointer(results[0].Type()) && all(results, f.isNonNull) {
		attrs.Result = attrs.Result.With("nonnull")
	}
}

// rangeAttr returns the range attribute that covers some integers, or "" if it would say nothing or give just one.
func (f *function) rangeAttr(results []value) string {
	width := laneBits(results[0])
	if !build.IsInt(results[0].Type()) || width > 64 || width == 1 {
		return ""
	}
	low, high := int64(math.MaxInt64), int64(math.MinInt64)
	for _, v := range results {
		a, b := f.signedRange(v)
		low, high = min(low, a), max(high, b)
	}
	least := signExtend(1<<(width-1), width)
	if low == high || low == least && high >= ^least>>1 {
		return ""
	}
	return fmt.Sprintf("range(i%d %d, %d)", width, low, signExtend(uint64(high+1), width))
}
