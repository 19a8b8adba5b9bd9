package target

import (
	"fmt"
	"strings"

	"golit/compiler/lang"
)

// DefaultTriple is the target of a command that names none.
const DefaultTriple = "x86_64-pc-linux-gnu"

// A Spec is a target as the command line gives it.
type Spec struct {
	Triple     string
	CPU        string
	Features   []string // each "+name" or "-name"
	Extensions []string // the items of -cl-ext
}

// An UnimplementedError names a target that clang has and the core has not.
type UnimplementedError string

func (e UnimplementedError) Error() string { return string(e) }

// New describes a target for a language. aux is the other side's target, or nil.
// For OpenCL 3.0 it also sets the options that depend on the target's features.
func New(spec Spec, opts *lang.Options, aux *Target) (*Target, error) {
	t, err := describe(spec.Triple)
	if err != nil {
		return nil, err
	}
	t.CPU, t.Aux, t.lang = spec.CPU, aux, opts
	for _, f := range spec.Features {
		if name, _ := cutSign(f); t.IsReadOnlyFeature(name) {
			t.IgnoredFeatures = append(t.IgnoredFeatures, f)
		} else {
			t.written = append(t.written, f)
		}
	}
	if err := t.selectProcessor(); err != nil {
		return nil, err
	}
	if opts.IsOpenCL() {
		t.selectExtensions(spec.Extensions)
		t.adjustForOpenCL(opts)
	}
	if opts.IsDevice && aux != nil && aux.IsX86() {
		t.matchHost(aux)
	}
	t.adjustSpaces(opts)
	return t, nil
}

// describe returns what the triple alone says about a target.
func describe(triple string) (*Target, error) {
	parts := normalize(triple)
	t := &Target{Triple: strings.Join(parts, "-")}
	parts = append(parts, "unknown", "unknown", "unknown")
	t.Vendor, t.OS = parts[1], parts[2]
	t.MachO = hasWord("darwin macos", t.OS)
	a := architectureOf(parts[0])
	t.Microsoft = a != nil && a.arch == X86_64 && t.OS == "windows" && parts[3] == "msvc"
	switch {
	case a == nil && !hasWord(otherArchWords, parts[0]):
		return nil, fmt.Errorf("unknown target triple '%s'", t.Triple)
	case a == nil || hasWord(systemWords, t.OS) && !t.MachO && !t.Microsoft && !hasWord("amdhsa amdpal cuda linux mesa3d nvcl", t.OS):
		return nil, UnimplementedError(fmt.Sprintf("target '%s'", t.Triple))
	}
	t.architecture, t.Arch, t.DataLayout, t.pointerSize = a, a.arch, a.layout, a.pointerSize
	t.Long = Scalar{a.pointerSize, a.pointerSize}
	t.LongLong, t.Double, t.LongDouble, t.MaxAlign = Scalar{8, 8}, Scalar{8, 8}, Scalar{8, 8}, 8
	t.Int64Type, t.HasInt128 = SignedLongLong, a.pointerSize == 8
	t.HasFloat16, t.HasBFloat16, t.HasLegalHalf, t.HasComdat = true, true, true, true
	if a.pointerSize == 8 {
		t.SizeType, t.PtrDiffType, t.IntPtrType = SignedLong, SignedLong, SignedLong
	}
	a.describe(t)
	return t, nil
}

// adjustForOpenCL gives the basic types the sizes that the language fixes.
func (t *Target) adjustForOpenCL(opts *lang.Options) {
	t.Long, t.LongLong, t.LongDouble, t.LongDoubleFormat = Scalar{8, 8}, Scalar{16, 16}, Scalar{16, 16}, Quad
	t.Double.Align, t.Int64Type = 8, SignedLong
	word := SignedLong
	if t.pointerSize == 4 {
		word = SignedInt
	}
	t.SizeType, t.PtrDiffType, t.IntPtrType = word, word, word
	if opts.OpenCL == 300 {
		opts.GenericAddressSpace = t.HasExtension("__opencl_c_generic_address_space")
		opts.Pipes = t.HasExtension("__opencl_c_pipes")
		opts.Blocks = t.HasExtension("__opencl_c_device_enqueue")
	}
}

// matchHost makes a device agree with its host on the layout of shared types.
func (t *Target) matchHost(host *Target) {
	t.Long, t.LongLong, t.Double = host.Long, host.LongLong, host.Double
	t.SizeType, t.PtrDiffType, t.IntPtrType, t.Int64Type = host.SizeType, host.PtrDiffType, host.IntPtrType, host.Int64Type
	t.Microsoft = host.Microsoft
	if t.Arch == NVPTX {
		t.MaxAtomicInline = host.MaxAtomicInline
		return
	}
	t.MaxAlign, t.LargeArrayAlign, t.HasFloat128 = host.MaxAlign, host.LargeArrayAlign, host.HasFloat128
}

func (t *Target) adjustSpaces(opts *lang.Options) {
	switch {
	case t.IsAMDGPU():
		if t.Arch == R600 || opts.IsOpenCL() && !opts.GenericAddressSpace {
			t.spaces[lang.Default] = t.spaces[lang.Private]
		}
	case t.Arch == SPIRV && opts.IsDevice || t.IsAMDSPIRV():
		t.spaces[lang.Default] = t.spaces[lang.Generic]
		t.spaces[lang.CUDADevice], t.spaces[lang.CUDAConstant], t.spaces[lang.CUDAShared] = 1, 1, 3
	case opts.FakeAddressSpaceMap && !t.IsSPIR():
		t.spaces = fakeSpaces
	}
}
