package target

import (
	"strconv"
	"strings"
)

// A Macro is a predefined macro.
type Macro struct{ Name, Value string }

type macroList []Macro

// flags defines each of some names as 1, if a condition holds.
func (m *macroList) flags(condition bool, names string) {
	if condition {
		for name := range strings.FieldsSeq(names) {
			*m = append(*m, Macro{name, "1"})
		}
	}
}

func (m *macroList) truth(name string, value bool) {
	*m = append(*m, Macro{name, map[bool]string{false: "0", true: "1"}[value]})
}

// Macros returns the macros that name the architecture, system and processor.
func (t *Target) Macros() []Macro {
	var m macroList
	m.flags(true, t.architecture.macros)
	m.flags(t.IsAMDSPIRV(), amdMacros+" __AMDGCN__")
	m.flags(t.MachO, "__APPLE__ __MACH__")
	m.flags(t.OS == "linux", "__gnu_linux__ __linux __linux__ __unix __unix__")
	m.flags(t.OS == "linux" && t.lang.GNU, "linux unix")
	m.flags(t.OS == "linux" && t.lang.IsCXX(), "_GNU_SOURCE")
	m.flags(t.OS == "linux" && t.HasFloat128, "__FLOAT128__")
	switch {
	case t.OS == "windows":
		m.flags(true, "_WIN32 _WIN64")
		m = append(m, Macro{"_M_X64", "100"}, Macro{"_M_AMD64", "100"}, Macro{"_INTEGRAL_MAX_BITS", "64"})
		// These keywords all mean the default convention here.
		m = append(m, Macro{"__cdecl", ""}, Macro{"__stdcall", ""}, Macro{"__fastcall", ""})
	case t.IsAMDGPU():
		t.amdgpuMacros(&m)
	case t.Arch == NVPTX:
		t.nvptxMacros(&m)
	case t.IsSPIR():
		// Outside strict standards, the names are also defined without underscores.
		for name := range strings.FieldsSeq(t.architecture.macros) {
			m.flags(t.lang.GNU && !strings.HasSuffix(name, "__"), name[2:])
		}
	}
	return m
}

func (t *Target) amdgpuMacros(m *macroList) {
	isHost := t.lang.HIP && !t.lang.IsDevice
	if t.CPU == "" && !isHost {
		return
	}
	name, has := t.processor.name(), t.processor.traits
	identifier := strings.ReplaceAll(name, "-", "_")
	m.flags(name != "", "__"+identifier+"__")
	m.flags(t.Arch == AMDGCN || has&fmaf != 0, "__HAS_FMAF__")
	m.flags(has&fastFMAF != 0, "FP_FAST_FMAF")
	m.flags(t.Arch == AMDGCN, "FP_FAST_FMA")
	cuMode, written := t.features["cumode"]
	m.truth("__AMDGCN_CUMODE__", cuMode || !written && has&workGroupProcessor == 0)
	if t.Arch != AMDGCN || isHost {
		return
	}
	family, _, generic := strings.Cut(name, "-")
	if !generic {
		family = name[:len(name)-2]
	}
	m.flags(true, "__HAS_FP64__ __HAS_LDEXPF__ __"+strings.ToUpper(family)+"__")
	for _, mode := range []struct {
		name  string
		trait traits
	}{{"sramecc", sramECC}, {"xnack", xnack}} {
		if on, written := t.features[mode.name]; written && has&mode.trait != 0 {
			m.truth("__amdgcn_feature_"+mode.name+"__", on)
			name += ":" + mode.name + map[bool]string{false: "-", true: "+"}[on]
		}
	}
	*m = append(*m, Macro{"__amdgcn_processor__", strconv.Quote(identifier)}, Macro{"__amdgcn_target_id__", strconv.Quote(name)})
}

func (t *Target) nvptxMacros(m *macroList) {
	if t.lang.CUDA && !t.lang.IsDevice || t.CPU == "" && !t.lang.CUDA {
		return
	}
	if t.CPU == "" {
		m.flags(true, "__CUDA_ARCH__")
		return
	}
	number, specific := strings.CutSuffix(strings.TrimPrefix(t.CPU, "sm_"), "a")
	*m = append(*m, Macro{"__CUDA_ARCH__", number + "0"})
	m.flags(specific, "__CUDA_ARCH_FEAT_SM"+number+"_ALL")
}
