package opt

import (
	"slices"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"

	"golit/compiler/llvm/build"
)

// AMDGPU's address spaces.
const (
	amdgpuFlat     = 0
	amdgpuGlobal   = 1
	amdgpuLocal    = 3
	amdgpuConstant = 4 // nothing writes it while a kernel runs
	amdgpuPrivate  = 5
)

// areSeparateMemories reports whether no object is in both of two of AMDGPU's address spaces.
func areSeparateMemories(a, b uint32) bool {
	separate := []uint32{amdgpuGlobal, amdgpuLocal, amdgpuPrivate}
	return a != b && slices.Contains(separate, a) && slices.Contains(separate, b)
}

// narrowAddressSpaces makes AMDGPU's flat accesses use the address space that their pointer was cast from.
func (f *function) narrowAddressSpaces() {
	if !f.amdgpu {
		return
	}
	narrowed := map[value]value{}
	for n := range f.instructions {
		p, _ := addressOf(n.inst)
		if p == nil || build.SpaceOf(p) != amdgpuFlat || isVolatile(n.inst) {
			continue
		}
		if specific := f.specificPointer(p, narrowed, 0); specific != nil {
			operand := 0
			if is[*ir.InstStore](n.inst) {
				operand = 1
			}
			f.set(n.operands[operand], specific)
		}
	}
}

// specificPointer returns a flat pointer as one into a specific space, or nil.
func (f *function) specificPointer(p value, narrowed map[value]value, depth int) value {
	if known, ok := narrowed[p]; ok || depth == maxDepth {
		return known
	}
	var specific value
	switch p := p.(type) {
	case *build.ConstExpr:
		if at := f.placeAt(p, 0); is[*ir.Global](at.base) && build.SpaceOf(at.base) != amdgpuFlat {
			specific = f.canonical(build.ConstGEP(build.I8, at.base.(constant), 0, build.Int(build.I64, at.offset)))
		}
	case *build.Cast:
		// A kernel receives a pointer into global memory, whose bits are those of the flat pointer.
		if bits := castOf(p.From, build.PtrToInt); bits != nil && build.SpaceOf(bits.From) == amdgpuGlobal && laneBits(bits) == 64 {
			specific = bits.From
		} else if p.Op == build.AddrSpaceCast {
			specific = p.From
		}
	case *build.GEP:
		if base := f.specificPointer(p.Src, narrowed, depth+1); base != nil {
			specific = f.b.GEP(p.ElemType, base, p.Flags, "", slices.Clone(p.Indices)...)
			f.place(f.node(p))
			f.takeName(specific, p)
		}
	}
	narrowed[p] = specific
	return specific
}

// markUnclobbered marks the loads from an AMDGPU kernel's arguments that nothing in its first block can have written.
func (f *function) markUnclobbered() {
	if f.fn.CallingConv != enum.CallingConvAMDGPUKernel || f.Level < 2 {
		return
	}
	var writers []*node
	for n := f.entry.first; n != nil && len(writers) <= maxFacts; n = n.next {
		if accessOf(n.inst)&writes != 0 {
			writers = append(writers, n)
		} else if load := plainLoad(n.inst); load != nil {
			at := f.placeOf(load)
			if space := build.SpaceOf(load.Src); is[*ir.Param](at.base) && (space == amdgpuGlobal || space == amdgpuConstant) &&
				all(writers, func(w *node) bool { return f.accessTo(w.inst, at)&writes == 0 }) {
				f.module.Attach(load, "amdgpu.noclobber", f.module.Node())
			}
		}
	}
}
