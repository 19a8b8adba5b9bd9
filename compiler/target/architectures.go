package target

import (
	"slices"
	"strings"

	"golit/compiler/lang"
)

// An architecture is the first part of a triple.
type architecture struct {
	names       string
	arch        Arch
	pointerSize int
	layout      string
	macros      string // each defined as 1
	describe    func(*Target)
}

const (
	gpuVectors = "v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024"
	x86Spaces  = "p270:32:32-p271:32:32-p272:64:64"
	nvptxTail  = "i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"
	amdMacros  = "__AMD__ __AMDGPU__"
	x86Macros  = "__NO_MATH_INLINES __SEG_FS __SEG_GS __code_model_small__"
)

var architectures = [...]architecture{
	{"amdgcn", AMDGCN, 8, "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-" + gpuVectors + "-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9", amdMacros + " __AMDGCN__", describeAMDGPU},
	{"r600", R600, 4, "e-m:e-p:32:32-i64:64-" + gpuVectors + "-v2048:2048-n32:64-S32-A5-G1", amdMacros + " __R600__", describeAMDGPU},
	{"spir", SPIR, 4, "e-p:32:32-i64:64-" + gpuVectors + "-G1", "__SPIR __SPIR__ __SPIR32 __SPIR32__", describeSPIR},
	{"spir64", SPIR, 8, "e-i64:64-" + gpuVectors + "-G1", "__SPIR __SPIR__ __SPIR64 __SPIR64__", describeSPIR},
	{"spirv32", SPIRV, 4, "e-p:32:32-i64:64-" + gpuVectors + "-n8:16:32:64-G1", "__SPIRV __SPIRV__ __SPIRV32 __SPIRV32__", describeSPIR},
	{"spirv64", SPIRV, 8, "e-i64:64-" + gpuVectors + "-n8:16:32:64-G1", "__SPIRV __SPIRV__ __SPIRV64 __SPIRV64__", describeSPIR},
	{"nvptx", NVPTX, 4, "e-p:32:32-p6:32:32-p7:32:32-" + nvptxTail, "__NVPTX__ __PTX__", describeNVPTX},
	{"nvptx64", NVPTX, 8, "e-p6:32:32-" + nvptxTail, "__NVPTX__ __PTX__", describeNVPTX},
	{"x86_64 amd64", X86_64, 8, "e-m:e-" + x86Spaces + "-i64:64-i128:128-f80:128-n8:16:32:64-S128", x86Macros + " __amd64 __amd64__ __x86_64 __x86_64__ __MMX__ __SSE__ __SSE2__ __SSE_MATH__ __SSE2_MATH__", describeX86},
	{"i386 i486 i586 i686", X86, 4, "e-m:e-p:32:32-" + x86Spaces + "-i128:128-f64:32:64-f80:32-n8:16:32-S128", x86Macros + " __i386 __i386__ __LAHF_SAHF__", describeX86},
}

func architectureOf(name string) *architecture {
	for i, a := range architectures {
		if slices.Contains(strings.Fields(a.names), name) {
			return &architectures[i]
		}
	}
	return nil
}

// A spaceMap gives the number of each named address space.
type spaceMap = [lang.NamedSpaces]uint32

var (
	amdgpuSpaces = spaceMap{lang.Global: 1, lang.Local: 3, lang.Constant: 4, lang.Private: 5, lang.GlobalDevice: 1, lang.GlobalHost: 1, lang.CUDADevice: 1, lang.CUDAConstant: 4, lang.CUDAShared: 3}
	nvptxSpaces  = spaceMap{lang.Global: 1, lang.Local: 3, lang.Constant: 4, lang.GlobalDevice: 1, lang.GlobalHost: 1, lang.CUDADevice: 1, lang.CUDAConstant: 4, lang.CUDAShared: 3}
	spirSpaces   = spaceMap{lang.Global: 1, lang.Local: 3, lang.Constant: 2, lang.Generic: 4, lang.GlobalDevice: 5, lang.GlobalHost: 6}
	fakeSpaces   = spaceMap{lang.Global: 1, lang.Local: 3, lang.Constant: 2, lang.Generic: 4, lang.GlobalDevice: 5, lang.GlobalHost: 6, lang.CUDADevice: 7, lang.CUDAConstant: 8, lang.CUDAShared: 9}
)

func describeAMDGPU(t *Target) {
	t.spaces, t.AllocaSpace, t.GlobalsSpace = amdgpuSpaces, 5, 1
	t.SizeType, t.PtrDiffType, t.IntPtrType = SignedLong, SignedLong, SignedLong
	t.HasVLA, t.HasTLS, t.HalfArgsAndReturns, t.MangleSpaceNumbers = true, true, true, true
	t.HasBFloat16, t.HasFullBFloat16, t.MaxAtomicInline = t.Arch == AMDGCN, t.Arch == AMDGCN, 8
}

func describeSPIR(t *Target) {
	t.spaces, t.GlobalsSpace, t.MangleSpaceNumbers = spirSpaces, 1, true
	t.Long, t.HasInt128, t.MaxAtomicInline = Scalar{8, 8}, t.IsAMDSPIRV(), 8
	if t.IsAMDSPIRV() {
		t.DataLayout = "e-i64:64-" + gpuVectors + "-n32:64-S32-G1-P4-A0"
		t.ProgramSpace, t.HalfArgsAndReturns = 4, true
	}
}

func describeNVPTX(t *Target) {
	t.spaces, t.MangleSpaceNumbers, t.MaxAtomicInline = nvptxSpaces, true, t.pointerSize
}

func describeX86(t *Target) {
	is64 := t.Arch == X86_64
	t.LongDouble, t.LongDoubleFormat, t.MaxAlign, t.MaxAtomicInline = Scalar{16, 16}, X87, 16, 8
	t.HasVLA, t.HasTLS, t.HasFloat128 = true, true, t.OS == "linux"
	t.HasFloat16, t.HasBFloat16, t.HasLegalHalf = is64, is64, false
	if t.MachO {
		t.DataLayout = strings.NewReplacer("m:e", "m:o", "f80:32", "f80:128").Replace(t.DataLayout)
		t.HasComdat, t.SizeType, t.IntPtrType = false, SignedLong, SignedLong
	}
	switch {
	case t.Microsoft:
		t.Long, t.LongDouble, t.LongDoubleFormat, t.LargeArrayAlign = Scalar{4, 4}, Scalar{8, 8}, Double, 16
		t.SizeType, t.PtrDiffType, t.IntPtrType = SignedLongLong, SignedLongLong, SignedLongLong
	case is64 && !t.MachO:
		t.LargeArrayAlign, t.Int64Type = 16, SignedLong
	case is64:
		t.LargeArrayAlign = 16
	default:
		t.LongLong.Align, t.Double.Align = 4, 4
		if !t.MachO {
			t.LongDouble = Scalar{12, 4}
		}
	}
}
