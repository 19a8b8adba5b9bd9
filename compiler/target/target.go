// Package target describes the machines that the core compiles for. It knows
// nothing of types or the AST: they ask it questions in the terms of package lang.
package target

import "golit/compiler/lang"

// An Arch is a family of targets that share a calling convention.
type Arch uint8

// The architectures.
const (
	AMDGCN Arch = iota
	R600
	SPIR  // spir and spir64
	SPIRV // spirv32 and spirv64
	NVPTX // nvptx and nvptx64
	X86_64
	X86
)

// An Int is one of C's integer types, as a target chooses it for a typedef.
type Int uint8

// The integer types that targets choose among.
const (
	SignedInt Int = iota
	SignedLong
	SignedLongLong
)

// A Float is the format of a floating-point type.
type Float uint8

// The formats of long double.
const (
	Double Float = iota
	X87
	Quad
)

// A Scalar is the size and alignment of a type, in bytes.
type Scalar struct{ Size, Align int }

// A Target is a triple with its processor and features, adjusted for a language.
type Target struct {
	Arch       Arch
	Triple     string // normalised, as the module names it
	Vendor, OS string
	CPU        string // may be empty
	DataLayout string

	// IgnoredFeatures are the command line's features that cannot be set.
	IgnoredFeatures []string

	// Aux is the other side's target in CUDA and HIP, or nil.
	Aux *Target

	Long, LongLong, Double, LongDouble Scalar
	LongDoubleFormat                   Float
	SizeType, PtrDiffType, IntPtrType  Int // size_t is SizeType made unsigned
	Int64Type                          Int
	MaxAlign                           int // of __attribute__((aligned))
	MaxAtomicInline                    int // bytes
	LargeArrayAlign                    int // arrays of at least this many bytes get this alignment; 0 for none

	HasInt128, HasFloat128, HasFloat16, HasBFloat16 bool
	HasLegalHalf                                    bool // half arithmetic needs no promotion to float
	HasFullBFloat16                                 bool
	HalfArgsAndReturns                              bool
	HasVLA, HasTLS, HasComdat                       bool

	// Microsoft says that shared types follow 64-bit Windows: on that host, and on a device that serves it.
	Microsoft bool

	MachO              bool // objects are Mach-O, not ELF
	MangleSpaceNumbers bool // the default of lang.Options.AddressSpaceMapMangling

	// AllocaSpace, GlobalsSpace and ProgramSpace are the data layout's A, G and P.
	AllocaSpace, GlobalsSpace, ProgramSpace uint32

	spaces       [lang.NamedSpaces]uint32
	pointerSize  int
	architecture *architecture
	processor    processor
	lang         *lang.Options
	written      []string // the command line's features
	features     Features
	extensions   map[string]bool
}

// IsAMDGPU reports whether the target is amdgcn or r600.
func (t *Target) IsAMDGPU() bool { return t.Arch == AMDGCN || t.Arch == R600 }

// IsX86 reports whether the target is x86, of either width.
func (t *Target) IsX86() bool { return t.Arch == X86_64 || t.Arch == X86 }

// IsSPIR reports whether the target is SPIR or SPIR-V.
func (t *Target) IsSPIR() bool { return t.Arch == SPIR || t.Arch == SPIRV }

// IsAMDSPIRV reports whether the target is spirv64-amd-amdhsa, which has AMDGCN's builtins.
func (t *Target) IsAMDSPIRV() bool { return t.Arch == SPIRV && t.OS == "amdhsa" }

// AddrSpace returns the number of a language address space.
func (t *Target) AddrSpace(s lang.AddrSpace) uint32 {
	if n, ok := s.Number(); ok {
		return n
	}
	return t.spaces[s]
}

// PointerSize returns the size and alignment, in bytes, of a pointer into a space.
func (t *Target) PointerSize(s lang.AddrSpace) int {
	if n := t.AddrSpace(s); t.Arch == AMDGCN && (n == 3 || n == 5) {
		return 4
	}
	return t.pointerSize
}

// NullIsAllOnes reports whether the null pointer into a space has the value -1.
func (t *Target) NullIsAllOnes(s lang.AddrSpace) bool {
	n := t.AddrSpace(s)
	return t.IsAMDGPU() && (n == 2 || n == 3 || n == 5)
}

// OpaqueSpace returns the address space that objects of an OpenCL type live in.
func (t *Target) OpaqueSpace(kind lang.OpaqueKind) lang.AddrSpace {
	spaces := [lang.MotionEstimation + 1]lang.AddrSpace{lang.Image: lang.Global, lang.Pipe: lang.Global, lang.Sampler: lang.Constant}
	if t.IsAMDGPU() {
		spaces[lang.Image] = lang.Constant
		spaces[lang.ClkEvent], spaces[lang.Queue], spaces[lang.ReserveID] = lang.Global, lang.Global, lang.Global
	}
	return spaces[kind]
}

// BuiltinSpace returns the language space that a builtin's signature means by a number.
func (t *Target) BuiltinSpace(n uint32, opts *lang.Options) lang.AddrSpace {
	if t.IsAMDGPU() {
		var named map[uint32]lang.AddrSpace
		switch {
		case opts.IsOpenCL():
			named = map[uint32]lang.AddrSpace{0: lang.Generic, 1: lang.Global, 3: lang.Local, 4: lang.Constant, 5: lang.Private}
		case opts.CUDA:
			named = map[uint32]lang.AddrSpace{0: lang.Default, 1: lang.CUDADevice, 3: lang.CUDAShared, 4: lang.CUDAConstant}
		}
		if space, ok := named[n]; ok {
			return space
		}
	}
	return lang.Numbered(n)
}

// Contains reports whether a pointer into inner converts implicitly to one into outer.
func (t *Target) Contains(outer, inner lang.AddrSpace) bool {
	switch {
	case outer == inner:
		return true
	case outer == lang.Generic:
		return inner != lang.Constant
	case outer == lang.Global:
		return inner == lang.GlobalDevice || inner == lang.GlobalHost
	case outer == lang.Default && inner >= lang.CUDADevice && inner <= lang.CUDAShared:
		return true
	}
	n, numbered := inner.Number()
	flat := outer == lang.Default || outer == lang.Numbered(0)
	return flat && numbered && (t.IsAMDGPU() && n <= 5 && n != 2 || t.Arch == NVPTX && n <= 7 && n != 2 && n != 6)
}

// HasExtension reports whether an OpenCL extension or optional feature is
// supported, after -cl-ext, whatever the language version.
func (t *Target) HasExtension(name string) bool { return t.extensions[name] }

// NewAlign returns the alignment that the global operator new promises.
func (t *Target) NewAlign() int {
	if t.Arch == X86 && !t.MachO {
		return 8
	}
	return max(t.LongDouble.Align, t.LongLong.Align)
}

// WCharSize returns the size of wchar_t, in bytes.
func (t *Target) WCharSize() int {
	if t.Microsoft {
		return 2
	}
	return 4
}
