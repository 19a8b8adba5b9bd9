package pp

import (
	"slices"
	"strconv"
	"strings"

	"golit/compiler/lang"
	"golit/compiler/target"
)

// A family is predefined macros that are only defined once a name with one of their prefixes is met.
type family struct {
	prefixes []string
	define   func(*Preprocessor)
}

func families() []family {
	return []family{
		{[]string{"__INT", "__UINT"}, (*Preprocessor).defineStdintMacros},
		{[]string{"__SIZE_", "__PTRDIFF_", "__WCHAR_", "__WINT_", "__CHAR"}, (*Preprocessor).defineTypedefMacros},
		{[]string{"__SIZEOF_", "__SCHAR_", "__SHRT_", "__LONG_", "__LLONG_", "__SIG_", "__BOOL_", "__POINTER_", "__BI"}, (*Preprocessor).defineSizeMacros},
		{[]string{"__FLT", "__DBL_", "__LDBL_", "__DECIMAL_", "__FPCLASS_"}, (*Preprocessor).defineFloatMacros},
		{[]string{"__ATOMIC_", "__MEMORY_", "__OPENCL_MEMORY_", "__HIP_MEMORY_", "__CLANG_ATOMIC_", "__GCC_"}, (*Preprocessor).defineAtomicMacros},
		{[]string{"__clang", "__llvm", "__VERSION", "__STDC", "__ORDER_", "__BYTE_", "__LITTLE_", "__CONSTANT_", "__OBJC_", "__PRAGMA_", "__USER_"}, (*Preprocessor).defineCompilerMacros},
		{[]string{"__cpp_"}, (*Preprocessor).defineCXXFeatureMacros},
		{[]string{"cl_", "cles_", "__cl_", "__opencl_c_"}, (*Preprocessor).defineExtensionMacros},
	}
}

// loadFamily defines the predefined macros that a name may be one of, and reports whether there were any.
func (p *Preprocessor) loadFamily(name string) bool {
	if len(name) < 5 || name[0] != '_' && name[:2] != "cl" {
		return false
	}
	if _, known := p.macros[name]; !known && isComputed(name) {
		p.macros[name] = &macro{computed: true}
		return true
	}
	for i, f := range p.unloaded {
		for _, prefix := range f.prefixes {
			if prefix[2] == name[2] && strings.HasPrefix(name, prefix) {
				p.unloaded = slices.Delete(p.unloaded, i, i+1)
				f.define(p)
				return true
			}
		}
	}
	return false
}

// define adds a predefined macro, whose name may be followed by parameters.
func (p *Preprocessor) define(name, body string) {
	if i := strings.IndexByte(name, '('); i >= 0 {
		p.macros[name[:i]] = &macro{unread: name[i:] + " " + body}
	} else {
		p.macros[name] = &macro{unread: " " + body}
	}
}

func (p *Preprocessor) defineInt(name string, n int) { p.define(name, strconv.Itoa(n)) }

// defineList defines each NAME=BODY of a list, with a prefix before the name. A lone NAME is 1.
func (p *Preprocessor) defineList(when bool, prefix, list string) {
	if !when {
		return
	}
	for item := range strings.FieldsSeq(list) {
		name, body, hasBody := strings.Cut(item, "=")
		if !hasBody {
			body = "1"
		}
		p.define(prefix+name, body)
	}
}

// isLanguageMacro reports whether a macro is one that the language standard predefines.
func (p *Preprocessor) isLanguageMacro(name string, m *macro) bool {
	return (strings.HasPrefix(name, "__STDC") || strings.HasPrefix(name, "__cpp") || name == "__cplusplus") &&
		p.files.File(m.pos).Name == "<built-in>"
}

func (p *Preprocessor) predefine() {
	p.unloaded = families()
	p.defineLanguageMacros()
	if p.Target.Aux != nil {
		p.defineTargetMacros(p.Target.Aux)
	}
	p.defineTargetMacros(p.Target)
	wide := p.Target.PointerSize(lang.Generic) == 8
	p.defineList(wide && p.Target.Long.Size == 8, "", "_LP64 __LP64__")
	p.defineList(!wide && p.Target.Long.Size == 4, "", "_ILP32 __ILP32__")
	p.defineList(!p.Target.MachO && p.Target.OS != "windows" && p.Target.Arch != target.SPIRV, "", "__ELF__")
}

func (p *Preprocessor) defineTargetMacros(t *target.Target) {
	for _, m := range t.Macros() {
		p.define(m.Name, m.Value)
	}
	p.defineList(isX86(t), "", "__REGISTER_PREFIX__= __seg_fs=__attribute__((address_space(257))) __seg_gs=__attribute__((address_space(256)))")
}

func isX86(t *target.Target) bool {
	return t != nil && t.IsX86()
}

func (p *Preprocessor) defineLanguageMacros() {
	opts := p.Lang
	if opts.IsCXX() {
		p.define("__cplusplus", standardDate(opts.CPlusPlus, true))
		p.define("__private_extern__", "extern")
	}
	if opts.OpenCLCPlusPlus != 0 {
		p.defineInt("__OPENCL_CPP_VERSION__", opts.OpenCLCPlusPlus)
		p.defineList(true, "__CL_CPP_VERSION_", "1_0__=100 2021__=202100")
	} else if opts.IsOpenCL() {
		p.defineInt("__OPENCL_C_VERSION__", opts.OpenCL)
	}
	p.defineList(opts.IsOpenCL(), "", "CL_VERSION_1_0=100 CL_VERSION_1_1=110 CL_VERSION_1_2=120 CL_VERSION_2_0=200 CL_VERSION_3_0=300 __ENDIAN_LITTLE__")
	p.defineList(opts.IsOpenCL() && p.Target.IsSPIR(), "", "__IMAGE_SUPPORT__")
	p.defineList(opts.Blocks, "", "__BLOCKS__ __block=__attribute__((__blocks__(byref)))")
	p.defineList(!opts.GNU, "", "__STRICT_ANSI__")
	p.defineList(opts.Optimize, "", "__OPTIMIZE__")
	p.defineList(!opts.Optimize, "", "__NO_INLINE__")
	p.defineList(opts.OptimizeSize, "", "__OPTIMIZE_SIZE__")
	p.defineList(opts.FastRelaxedMath, "", "__FAST_RELAXED_MATH__")
	p.defineList(opts.FastMath || opts.FastRelaxedMath, "", "__FAST_MATH__")
	p.defineList(!opts.MathErrno, "", "__NO_MATH_ERRNO__")
	p.defineInt("__FINITE_MATH_ONLY__", int(truth(opts.FiniteMathOnly).n))
	p.defineList(opts.Exceptions, "", "__EXCEPTIONS")
	p.defineList(opts.IsCXX() && opts.GNU && p.Target.HasInt128, "__GLIBCXX_", "BITSIZE_INT_N_0=128 TYPE_INT_N_0=__int128")
	p.defineGPUMacros()
	p.defineGNUMacros()
}

func (p *Preprocessor) defineGPUMacros() {
	opts := p.Lang
	p.defineList(opts.CUDA && !opts.HIP, "", "__CUDA__")
	p.defineList(opts.CUDA && opts.RelocatableDeviceCode, "", "__CLANG_RDC__")
	p.defineList(opts.CUDA && !opts.HIP && opts.IsDevice && p.Target.Arch != target.NVPTX, "", "__CUDA_ARCH__")
	p.defineList(opts.OpenMP, "", "_OPENMP=202011")
	p.defineList(opts.HIP, "", "__HIP__ __HIPCC__")
	p.defineList(opts.HIP && opts.IsDevice, "", "__HIP_DEVICE_COMPILE__")
	p.defineList(opts.HIP && opts.PerThreadDefaultStream, "", "__HIP_API_PER_THREAD_DEFAULT_STREAM__ HIP_API_PER_THREAD_DEFAULT_STREAM")
	p.defineList(opts.CUDA && opts.PerThreadDefaultStream, "", "CUDA_API_PER_THREAD_DEFAULT_STREAM")
}

func (p *Preprocessor) defineGNUMacros() {
	opts := p.Lang
	if opts.GNUCVersion == "" || opts.GNUCVersion == "0" {
		return
	}
	version := strings.Split(opts.GNUCVersion+".0.0", ".")
	p.define("__GNUC__", version[0])
	p.define("__GNUC_MINOR__", version[1])
	p.define("__GNUC_PATCHLEVEL__", version[2])
	p.define("__GXX_ABI_VERSION", "1002")
	p.defineList(!opts.IsCXX(), "", "__GNUC_STDC_INLINE__")
	p.defineList(opts.IsCXX(), "", "__GNUC_GNU_INLINE__ __GXX_WEAK__ __GXX_RTTI __GNUG__="+version[0])
	p.defineList(opts.CPlusPlus >= 2011, "", "__GXX_EXPERIMENTAL_CXX0X__")
}

// standardDate returns the value of __cplusplus or __STDC_VERSION__ for a standard's year.
func standardDate(year int, cxx bool) string {
	dates := "199409 199901 201112 201710 202311"
	if cxx {
		dates = "199711 201103 201402 201703 202002 202302 202400"
	}
	latest := dates[:6]
	for date := range strings.FieldsSeq(dates) {
		if date[:4] <= strconv.Itoa(year) {
			latest = date
		}
	}
	return latest + "L"
}

func (p *Preprocessor) defineCompilerMacros() {
	opts := p.Lang
	p.defineList(true, "__clang_", `_ major__=22 minor__=1 patchlevel__=8 version__="22.1.8" literal_encoding__="UTF-8" wide_literal_encoding__="UTF-32"`)
	p.define("__VERSION__", `"golit, compatible with Clang 22.1.8"`)
	p.defineList(true, "__", "llvm__ STDC__ STDC_UTF_16__ STDC_UTF_32__ STDC_EMBED_NOT_FOUND__=0 STDC_EMBED_FOUND__=1 STDC_EMBED_EMPTY__=2 "+
		"ORDER_LITTLE_ENDIAN__=1234 ORDER_BIG_ENDIAN__=4321 ORDER_PDP_ENDIAN__=3412 BYTE_ORDER__=__ORDER_LITTLE_ENDIAN__ LITTLE_ENDIAN__ "+
		"CONSTANT_CFSTRINGS__ OBJC_BOOL_IS_BOOL=0 PRAGMA_REDEFINE_EXTNAME USER_LABEL_PREFIX__=")
	p.defineList(p.Target.MachO, "", "__USER_LABEL_PREFIX__=_")
	p.defineInt("__STDC_HOSTED__", int(truth(!opts.Freestanding).n))
	if opts.IsCXX() {
		p.define("__STDCPP_DEFAULT_NEW_ALIGNMENT__", strconv.Itoa(p.Target.NewAlign())+suffixOf(p.sizeType()))
		p.defineList(opts.CPlusPlus >= 2011, "", "__STDCPP_THREADS__")
	} else if opts.C >= 1994 {
		p.define("__STDC_VERSION__", standardDate(opts.C, false))
	}
}

func (p *Preprocessor) defineAtomicMacros() {
	t := p.Target
	p.defineList(true, "__ATOMIC_", "RELAXED=0 CONSUME=1 ACQUIRE=2 RELEASE=3 ACQ_REL=4 SEQ_CST=5")
	p.defineList(true, "__MEMORY_SCOPE_", "SYSTEM=0 DEVICE=1 WRKGRP=2 WVFRNT=3 SINGLE=4 CLUSTR=5")
	p.defineList(true, "__OPENCL_MEMORY_SCOPE_", "WORK_ITEM=0 WORK_GROUP=1 DEVICE=2 ALL_SVM_DEVICES=3 SUB_GROUP=4")
	p.defineList(p.Lang.HIP, "__HIP_MEMORY_SCOPE_", "SINGLETHREAD=1 WAVEFRONT=2 WORKGROUP=3 AGENT=4 SYSTEM=5 CLUSTER=6")
	for name, size := range map[string]int{"BOOL": 1, "CHAR": 1, "CHAR16_T": 2, "CHAR32_T": 4, "WCHAR_T": 4, "SHORT": 2, "INT": 4,
		"LONG": t.Long.Size, "LLONG": t.LongLong.Size, "POINTER": t.PointerSize(lang.Generic)} {
		p.defineInt("__CLANG_ATOMIC_"+name+"_LOCK_FREE", 1+int(truth(size <= t.MaxAtomicInline).n))
	}
	p.defineList(true, "__GCC_", "CONSTRUCTIVE_SIZE=64 DESTRUCTIVE_SIZE=64")
	p.defineList(t.IsAMDGPU(), "__GCC_", "CONSTRUCTIVE_SIZE=128 DESTRUCTIVE_SIZE=128")
	p.defineList(isX86(t) || isX86(t.Aux), "__GCC_", "ASM_FLAG_OUTPUTS__")
	p.defineList(isX86(t) || isX86(t.Aux), "__GCC_HAVE_SYNC_COMPARE_AND_SWAP_", "1 2 4 8")
}

func (p *Preprocessor) defineExtensionMacros() {
	if !p.Lang.IsOpenCL() {
		return
	}
	p.define("__opencl_c_int64", "1")
	for _, e := range target.Extensions() {
		if e.Since <= p.Lang.OpenCL && p.Target.HasExtension(e.Name) {
			p.define(e.Name, "1")
		}
	}
}

// cxxFeatures lists the feature-test macros by the standard that first has each value.
var cxxFeatures = [...]struct {
	year int
	list string
}{
	{1998, "rtti=199711L threadsafe_static_init=200806L impl_destroying_delete=201806L named_character_escapes=202207L " +
		"placeholder_variables=202306L pack_indexing=202311L deleted_function=202403L variadic_friend=202403L trivial_relocatability=202502L"},
	{2011, "unicode_characters=200704L raw_strings=200710L unicode_literals=200710L user_defined_literals=200809L lambdas=200907L " +
		"constexpr=200704 constexpr_in_decltype=201711L range_based_for=200907 static_assert=202306L decltype=200707L " +
		"attributes=200809L rvalue_references=200610L variadic_templates=200704L initializer_lists=200806L " +
		"delegating_constructors=200604L nsdmi=200809L inheriting_constructors=201511L ref_qualifiers=200710L " +
		"alias_templates=200704L static_call_operator=202207L template_template_args=201611L"},
	{2014, "binary_literals=201304L digit_separators=201309L init_captures=201304L generic_lambdas=201304L decltype_auto=201304L " +
		"return_type_deduction=201304L aggregate_nsdmi=201304L variable_templates=201304L constexpr=201304L sized_deallocation=201309L"},
	{2017, "hex_float=201603L inline_variables=201606L noexcept_function_type=201510L capture_star_this=201603L if_constexpr=201606L " +
		"deduction_guides=201703L template_auto=201606L namespace_attributes=201411L enumerator_attributes=201411L " +
		"nested_namespace_definitions=201411L variadic_using=201611L aggregate_bases=201603L structured_bindings=202411L " +
		"nontype_template_args=201411L fold_expressions=201603L guaranteed_copy_elision=201606L aligned_new=201606L " +
		"nontype_template_parameter_auto=201606L constexpr=201603L range_based_for=201603L"},
	{2020, "aggregate_paren_init=201902L concepts=202002 conditional_explicit=201806L consteval=202211L constexpr=202002L " +
		"constexpr_dynamic_alloc=201907L constinit=201907L impl_coroutine=201902L designated_initializers=201707L " +
		"impl_three_way_comparison=201907L using_enum=201907L char8_t=202207L generic_lambdas=201707L init_captures=201803L"},
}

func (p *Preprocessor) defineCXXFeatureMacros() {
	for _, row := range cxxFeatures {
		p.defineList(p.Lang.CPlusPlus >= row.year, "__cpp_", row.list)
	}
	p.defineList(p.Lang.CXXExceptions, "__cpp_", "exceptions=199711L")
}
