package llvmgen

import "github.com/llir/llvm/ir/enum"

// ordering returns what one of C's __ATOMIC_* numbers means. Any other number is sequentially consistent.
func ordering(n int64) enum.AtomicOrdering {
	switch n {
	case 0:
		return enum.AtomicOrderingMonotonic
	case 1, 2:
		return enum.AtomicOrderingAcquire
	case 3:
		return enum.AtomicOrderingRelease
	case 4:
		return enum.AtomicOrderingAcquireRelease
	}
	return enum.AtomicOrderingSequentiallyConsistent
}

// memoryScopes are AMDGPU's names for the __MEMORY_SCOPE_* numbers.
var memoryScopes = [...]string{"", "agent", "workgroup", "wavefront", "singlethread", "cluster"}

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
