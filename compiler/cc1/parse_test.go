package cc1

import (
	"errors"
	"strings"
	"testing"
)

func TestParse(t *testing.T) {
	for line, holds := range map[string]func(*Options) bool{
		"k.cl":                            func(o *Options) bool { return o.Lang.OpenCL == 120 && o.Action == CheckOnly },
		"-cl-std=CL3.0 k.cl":              func(o *Options) bool { return o.Lang.OpenCL == 300 },
		"-xhip k.cu":                      func(o *Options) bool { return o.Lang.HIP && o.Lang.CUDA && o.Lang.CPlusPlus == 2017 },
		"-fcuda-is-device k.cl":           func(o *Options) bool { return !o.Lang.IsDevice },
		"-emit-llvm dir/k.cl":             func(o *Options) bool { return o.Output == "dir/k.ll" },
		"-emit-llvm -S -o - k.cl":         func(o *Options) bool { return o.Action == EmitLLVM && o.Output == "-" },
		"-S -verify k.cl":                 func(o *Options) bool { return o.Action == Assemble },
		"-DA=1 -U B -D C k.c":             func(o *Options) bool { return len(o.Macros) == 3 && o.Macros[1] == Macro{"B", true} },
		"-verify=a,b -verify k.c":         func(o *Options) bool { return strings.Join(o.Verify.Prefixes, " ") == "a b expected" },
		"-fgpu-rdc -fno-gpu-rdc k.hip":    func(o *Options) bool { return !o.Lang.RelocatableDeviceCode },
		"-triple spir -triple spir64 k.c": func(o *Options) bool { return o.Target.Triple == "spir64" },
	} {
		if o, err := Parse(strings.Fields(line)); err != nil || !holds(o) {
			t.Errorf("%s: got %+v, %v", line, o, err)
		}
	}
}

func TestRefusals(t *testing.T) {
	for line, want := range map[string]error{
		"-fno-such-thing k.cl":          UsageError("unknown argument: '-fno-such-thing'"),
		"k.cl -triple":                  UsageError("argument to '-triple' is missing (expected 1 value)"),
		"-x cobol k.cl":                 UsageError("invalid value 'cobol' in '-x cobol'"),
		"-emit-obj k.cl":                UnimplementedError("option '-emit-obj'"),
		"-debug-info-kind=limited k.cl": UnimplementedError("option '-debug-info-kind=limited'"),
		"-fms-extensions -E k.c":        UnimplementedError("output with Microsoft's extensions"),
		"-fclangir -emit-llvm k.cl":     UnimplementedError("lowering ClangIR to LLVM IR"),
		"k.m":                           UnimplementedError("the input language '.m'"),
	} {
		if _, err := Parse(strings.Fields(line)); err != want {
			t.Errorf("%s: got %#v, want %#v", line, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("-cc1 -triple amdgcn-amd-amdhsa -target-cpu gfx900 -cl-ext=-all,+cl_khr_fp64 -O2 -verify=a -std=c++17 -x hip k")
	f.Fuzz(func(t *testing.T, line string) {
		o, err := Parse(strings.Split(line, " "))
		_, isUsage := errors.AsType[UsageError](err)
		_, isUnimplemented := errors.AsType[UnimplementedError](err)
		if err == nil {
			if target, err := o.NewTarget(); err == nil && target.DataLayout == "" {
				t.Errorf("%s has no data layout", target.Triple)
			}
		} else if !isUsage && !isUnimplemented {
			t.Errorf("an error of neither kind: %v", err)
		}
	})
}
