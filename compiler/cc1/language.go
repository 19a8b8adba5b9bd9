package cc1

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"golit/compiler/lang"
)

// A family is the set of standards that a language can take.
type family uint8

const (
	familyC family = iota
	familyCXX
	familyOpenCL
	familyOpenCLCXX
)

// A language is a value of -x.
type language struct {
	name, title, extensions string
	family                  family
	standard                string // the default
}

var languages = [...]language{
	{"c", "C", ".c .h", familyC, "gnu17"},
	{"c++", "C++", ".cpp .cc .cxx .C .hpp .hh", familyCXX, "gnu++17"},
	{"cl", "OpenCL", ".cl", familyOpenCL, "cl1.2"},
	{"clcpp", "C++ for OpenCL", ".clcpp", familyOpenCLCXX, "clc++1.0"},
	{"cuda", "CUDA", ".cu .cuh", familyCXX, "gnu++17"},
	{"hip", "HIP", ".hip", familyCXX, "gnu++17"},
}

// otherLanguages are the values of -x, and the extensions, that only clang knows.
const otherLanguages = "assembler-with-cpp ast c++-cpp-output c++-header c++-module c-header cir cl-header cpp-output " +
	"cuda-cpp-output hip-cpp-output hlsl ir objective-c objective-c++ " +
	".S .ast .bc .cir .cppm .cui .hlsl .i .ii .ll .m .mm .pcm .s"

// A standard is a value of -std, in lower case and with "gnu" read as "c".
type standard struct {
	names  string
	family family
	year   int // of C or C++
	openCL int
	clCXX  int
}

var standards = [...]standard{
	{names: "c89 c90", year: 1989},
	{names: "c99 c9x", year: 1999},
	{names: "c11 c1x", year: 2011},
	{names: "c17 c18", year: 2017},
	{names: "c23 c2x", year: 2023},
	{names: "c2y", year: 2029},
	{names: "c++98 c++03", family: familyCXX, year: 1998},
	{names: "c++11 c++0x", family: familyCXX, year: 2011},
	{names: "c++14 c++1y", family: familyCXX, year: 2014},
	{names: "c++17 c++1z", family: familyCXX, year: 2017},
	{names: "c++20 c++2a", family: familyCXX, year: 2020},
	{names: "c++23 c++2b", family: familyCXX, year: 2023},
	{names: "c++26 c++2c", family: familyCXX, year: 2026},
	{"cl cl1.0", familyOpenCL, 1999, 100, 0},
	{"cl1.1", familyOpenCL, 1999, 110, 0},
	{"cl1.2", familyOpenCL, 1999, 120, 0},
	{"cl2.0", familyOpenCL, 1999, 200, 0},
	{"cl3.0", familyOpenCL, 1999, 300, 0},
	{"clc++ clc++1.0", familyOpenCLCXX, 2017, 200, 100},
	{"clc++2021", familyOpenCLCXX, 2017, 300, 202100},
}

func listed(list, word string) bool { return slices.Contains(strings.Fields(list), word) }

func findLanguage(x use, input string) (language, error) {
	extension := filepath.Ext(input)
	for _, l := range languages {
		if l.name == x.value || x.flag == nil && listed(l.extensions, extension) {
			return l, nil
		}
	}
	switch name := cmp.Or(x.value, extension); {
	case listed(otherLanguages, name):
		return language{}, UnimplementedError(fmt.Sprintf("the input language '%s'", name))
	case x.flag != nil:
		return language{}, x.invalid()
	}
	return languages[0], nil
}

func findStandard(name string) (s standard, ok bool) {
	if rest, isGNU := strings.CutPrefix(name, "gnu"); isGNU {
		name = "c" + rest
	} else if strings.HasPrefix(name, "CL") {
		name = strings.ToLower(name)
	}
	i := slices.IndexFunc(standards[:], func(s standard) bool { return listed(s.names, name) })
	return standards[max(i, 0)], i >= 0
}

// chooseLanguage sets the defaults that the other flags then change.
func (o *Options) chooseLanguage(line *commandLine) error {
	l, err := findLanguage(line.last("-x"), o.Input)
	if err != nil {
		return err
	}
	std, clStd := line.last("-std=", "--std=", "--std"), line.last("-cl-std=")
	name := cmp.Or(clStd.value, std.value, l.standard)
	s, ok := findStandard(name)
	switch {
	case clStd.flag != nil && (!ok || s.openCL == 0):
		return clStd.invalid()
	case !ok:
		return std.invalid()
	case clStd.flag == nil && s.family != l.family && !(l.family == familyOpenCL && s.family == familyOpenCLCXX):
		return UsageError(fmt.Sprintf("invalid argument '%s' not allowed with '%s'", std.written, l.title))
	}
	o.setLanguageDefaults(l, s, strings.HasPrefix(name, "gnu"))
	return nil
}

func (o *Options) setLanguageDefaults(l language, s standard, gnu bool) {
	opts := lang.Options{
		C: s.year, GNU: gnu, OpenCL: s.openCL, OpenCLCPlusPlus: s.clCXX,
		HIP: l.name == "hip", CUDA: l.name == "hip" || l.name == "cuda",
		HostDeviceConstexpr: true, MaxThreadsPerBlock: 1024, LaxVectorConversions: lang.LaxAll,
	}
	if s.family == familyCXX || s.family == familyOpenCLCXX {
		opts.C, opts.CPlusPlus, opts.SizedDeallocation = 0, s.year, s.year >= 2014
	}
	switch {
	case opts.IsOpenCL():
		opts.NativeHalf, opts.NativeHalfArgs = true, true
		opts.FPContract, opts.LaxVectorConversions = lang.ContractOn, lang.LaxNone
		opts.GenericAddressSpace, opts.Pipes = s.openCL == 200, s.openCL == 200
		opts.Blocks = s.openCL == 200 && !opts.IsCXX()
	case opts.HIP:
		opts.FPContract, opts.DeclSpec, opts.NativeHalfArgs = lang.ContractFastHonorPragmas, true, true
	case opts.CUDA:
		opts.FPContract, opts.DeclSpec = lang.ContractFast, true
	}
	o.Lang = opts
	o.CodeGen = lang.CodeGen{
		NoUndefAnalysis: true, StrictAliasing: true, ThreadsafeStatics: true, AMDGPUIEEE: true,
		CodeObjectVersion: 600, CorrectlyRoundedDivideSqrt: !opts.IsOpenCL(), Ident: "golit",
		UniformWorkGroup: opts.CUDA || opts.IsOpenCL() && s.openCL <= 120,
	}
	if l.family == familyOpenCL || l.family == familyOpenCLCXX {
		o.CodeGen.OptLevel = 2
	}
}

func (o *Options) finishOptimisation(line *commandLine) {
	g := &o.CodeGen
	if line.has("-cl-opt-disable") && !line.has("-O") {
		g.OptLevel = 0
	}
	if !line.has("-funroll-loops", "-fno-unroll-loops") {
		g.UnrollLoops = g.OptLevel > 1
	}
	g.NoInline = g.NoInline || g.OptLevel == 0
	o.Lang.Optimize, o.Lang.OptimizeSize = g.OptLevel > 0, g.SizeLevel > 0
}

// finishMath lets each broad floating-point flag imply the narrower ones.
func (o *Options) finishMath(line *commandLine) {
	l, g := &o.Lang, &o.CodeGen
	l.FastMath = l.FastMath || l.FastRelaxedMath
	g.UnsafeMath = g.UnsafeMath || l.FastMath
	if l.FastMath {
		g.NoInfs, g.NoNaNs = true, true
	}
	l.FiniteMathOnly = g.NoInfs && g.NoNaNs
	if g.UnsafeMath {
		g.Reassociate, g.Reciprocal, g.ApproxFunc, g.NoSignedZeros = true, true, true, true
	}
	g.LessPreciseFPMAD = line.has("-cl-mad-enable", "-cl-unsafe-math-optimizations", "-cl-fast-relaxed-math")
	if (l.FastRelaxedMath || line.has("-cl-unsafe-math-optimizations")) && !line.has("-ffp-contract=") {
		l.FPContract = lang.ContractFast
	}
}
