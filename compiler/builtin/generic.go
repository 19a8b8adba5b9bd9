package builtin

import "golit/compiler/lang"

// The builtins of every target are named here without "__builtin_". Those that
// are Library functions also go by the bare name.

var generic = []Builtin{
	{"abs", "int(int)", "", "absolute", Const | Library},
	{"labs", "long(long)", "", "absolute", Const | Library},
	{"llabs", "llong(llong)", "", "absolute", Const | Library},
	{"ffs", "int(int)", "", "first-set", Const},
	{"ffsl", "int(long)", "", "first-set", Const},
	{"ffsll", "int(llong)", "", "first-set", Const},
	{"bitreverse8", "uchar(uchar)", "", "call bitreverse", Const},
	{"rotateleft8", "uchar(uchar, uchar)", "", "rotate fshl", Const},
	{"rotateright8", "uchar(uchar, uchar)", "", "rotate fshr", Const},
	{"bswap16", "ushort(ushort)", "", "call bswap", Const},
	{"bitreverse16", "ushort(ushort)", "", "call bitreverse", Const},
	{"rotateleft16", "ushort(ushort, ushort)", "", "rotate fshl", Const},
	{"rotateright16", "ushort(ushort, ushort)", "", "rotate fshr", Const},
	{"bswap32", "uint(uint)", "", "call bswap", Const},
	{"bitreverse32", "uint(uint)", "", "call bitreverse", Const},
	{"rotateleft32", "uint(uint, uint)", "", "rotate fshl", Const},
	{"rotateright32", "uint(uint, uint)", "", "rotate fshr", Const},
	{"bswap64", "uint64(uint64)", "", "call bswap", Const},
	{"bitreverse64", "uint64(uint64)", "", "call bitreverse", Const},
	{"rotateleft64", "uint64(uint64, uint64)", "", "rotate fshl", Const},
	{"rotateright64", "uint64(uint64, uint64)", "", "rotate fshr", Const},
	{"trap", "void()", "", "call trap", NoReturn},
	{"debugtrap", "void()", "", "call debugtrap", 0},
	{"readcyclecounter", "ullong()", "", "call readcyclecounter", 0},
	{"readsteadycounter", "ullong()", "", "call readsteadycounter", 0},
	{"frame_address", "void*(#uint)", "", "", 0},
	{"return_address", "void*(#uint)", "", "", 0},
	{"flt_rounds", "int()", "", "call get.rounding", 0},
	{"set_flt_rounds", "void(int)", "", "call set.rounding", 0},
	{"unreachable", "void()", "", "", NoReturn},
	{"assume", "void(bool)", "", "", 0},
	{"expect", "long(long, long)", "", "", Const},
	{"expect_with_probability", "long(long, long, double)", "", "", Const},
	{"unpredictable", "long(long)", "", "", Const},
	{"alloca", "void*(size)", "", "", 0},
	{"alloca_uninitialized", "void*(size)", "", "", 0},
	{"alloca_with_align", "void*(size, #size)", "", "", 0},
	{"alloca_with_align_uninitialized", "void*(size, #size)", "", "", 0},
	{"memcpy", "void*(void*, const void*, size)", "", "", Library},
	{"memmove", "void*(void*, const void*, size)", "", "", Library},
	{"memset", "void*(void*, int, size)", "", "", Library},
	{"memcpy_inline", "void(void*, const void*, #size)", "", "", 0},
	{"memset_inline", "void(void*, int, #size)", "", "", 0},
	{"printf", "int(const char*, ...)", "", "", Library | Printf},
	{"is_constant_evaluated", "bool()", "", "", 0},
	{"load_half", "double(const half*)", "", "", 0},
	{"load_halff", "float(const half*)", "", "", 0},
	{"store_half", "void(double, half*)", "", "", 0},
	{"store_halff", "void(float, half*)", "", "", 0},
	{"memcmp", "int(const void*, const void*, size)", "", "library", Pure | Library},
	{"strcmp", "int(const char*, const char*)", "", "library", Pure | Library},
	{"strlen", "size(const char*)", "", "library", Pure | Library},
	{"malloc", "void*(size)", "", "library", Library},
	{"free", "void(void*)", "", "library", Library},
	{"abort", "void()", "", "library", NoReturn | Library},
}

// variants gives each row of floating and unsigned one builtin for each type T.
var variants = [...]struct {
	rows             []Builtin
	suffix, typeName string
	without          Flags
}{
	{floating, "", "double", 0}, {floating, "f", "float", 0}, {floating, "l", "ldouble", 0}, {floating, "f16", "f16", Library | Errno},
	{unsigned, "", "uint", 0}, {unsigned, "l", "ulong", 0}, {unsigned, "ll", "ullong", 0}, {unsigned[:2], "s", "ushort", 0},
}

var floating = []Builtin{
	{"ceil", "T(T)", "", "call ceil", Const | Library},
	{"fabs", "T(T)", "", "call fabs", Const | Library},
	{"floor", "T(T)", "", "call floor", Const | Library},
	{"nearbyint", "T(T)", "", "call nearbyint", Const | Library},
	{"rint", "T(T)", "", "call rint", Const | Library},
	{"round", "T(T)", "", "call round", Const | Library},
	{"roundeven", "T(T)", "", "call roundeven", Const | Library},
	{"trunc", "T(T)", "", "call trunc", Const | Library},
	{"acos", "T(T)", "", "call acos", Errno | Library},
	{"asin", "T(T)", "", "call asin", Errno | Library},
	{"atan", "T(T)", "", "call atan", Errno | Library},
	{"cos", "T(T)", "", "call cos", Errno | Library},
	{"cosh", "T(T)", "", "call cosh", Errno | Library},
	{"exp", "T(T)", "", "call exp", Errno | Library},
	{"exp2", "T(T)", "", "call exp2", Errno | Library},
	{"exp10", "T(T)", "", "call exp10", Errno | Library},
	{"log", "T(T)", "", "call log", Errno | Library},
	{"log10", "T(T)", "", "call log10", Errno | Library},
	{"log2", "T(T)", "", "call log2", Errno | Library},
	{"sin", "T(T)", "", "call sin", Errno | Library},
	{"sinh", "T(T)", "", "call sinh", Errno | Library},
	{"sqrt", "T(T)", "", "call sqrt", Errno | Library},
	{"tan", "T(T)", "", "call tan", Errno | Library},
	{"tanh", "T(T)", "", "call tanh", Errno | Library},
	{"copysign", "T(T, T)", "", "call copysign", Const | Library},
	{"fmax", "T(T, T)", "", "call maxnum", Const | Library},
	{"fmin", "T(T, T)", "", "call minnum", Const | Library},
	{"fmaximum_num", "T(T, T)", "", "call maximumnum", Const | Library},
	{"fminimum_num", "T(T, T)", "", "call minimumnum", Const | Library},
	{"atan2", "T(T, T)", "", "call atan2", Errno | Library},
	{"pow", "T(T, T)", "", "call pow", Errno | Library},
	{"fma", "T(T, T, T)", "", "call fma", Errno | Library},
	{"ldexp", "T(T, int)", "", "call ldexp", Errno | Library},
	{"lrint", "long(T)", "", "call lrint", Errno | Library},
	{"lround", "long(T)", "", "call lround", Errno | Library},
	{"llrint", "llong(T)", "", "call llrint", Errno | Library},
	{"llround", "llong(T)", "", "call llround", Errno | Library},
	{"fmod", "T(T, T)", "", "remainder", Errno | Library},
	{"acosh", "T(T)", "", "library", Errno | Library},
	{"asinh", "T(T)", "", "library", Errno | Library},
	{"atanh", "T(T)", "", "library", Errno | Library},
	{"cbrt", "T(T)", "", "library", Errno | Library},
	{"erf", "T(T)", "", "library", Errno | Library},
	{"erfc", "T(T)", "", "library", Errno | Library},
	{"expm1", "T(T)", "", "library", Errno | Library},
	{"log1p", "T(T)", "", "library", Errno | Library},
	{"logb", "T(T)", "", "exponent", Errno | Library},
	{"scalbn", "T(T, int)", "", "scale ldexp", Errno | Library},
	{"tgamma", "T(T)", "", "library", Errno | Library},
	{"fdim", "T(T, T)", "", "library", Errno | Library},
	{"hypot", "T(T, T)", "", "library", Errno | Library},
	{"nextafter", "T(T, T)", "", "library", Errno | Library},
	{"remainder", "T(T, T)", "", "library", Errno | Library},
	{"canonicalize", "T(T)", "", "call canonicalize", Const},
	{"powi", "T(T, int)", "", "call powi", Const},
	{"frexp", "T(T, int*)", "", "second-out frexp", Library},
	{"huge_val", "T()", "", "", Const},
	{"inf", "T()", "", "", Const},
	{"nan", "T(const char*)", "", "", Pure},
	{"nans", "T(const char*)", "", "", Pure},
}

var unsigned = []Builtin{
	{"clz", "int(T)", "", "count-zeros ctlz", Const},
	{"ctz", "int(T)", "", "count-zeros cttz", Const},
	{"popcount", "int(T)", "", "count ctpop", Const},
	{"parity", "int(T)", "", "parity", Const},
}

// The builtins below have no signature: the checker knows each by name.

const genericByName = "add_overflow sub_overflow mul_overflow addressof classify_type constant_p fpclassify " +
	"get_device_side_mangled_name isfinite isfpclass isgreater isgreaterequal isinf isinf_sign isless islessequal " +
	"islessgreater isnan isnormal isunordered launder nontemporal_load nontemporal_store operator_delete operator_new " +
	"prefetch shufflevector signbit va_copy va_end va_start"

const ruledByName = "__sync_synchronize __sync_fetch_and_add __sync_fetch_and_sub __sync_fetch_and_or __sync_fetch_and_and " +
	"__sync_fetch_and_xor __sync_val_compare_and_swap __sync_bool_compare_and_swap __sync_lock_test_and_set"

const (
	fetchOperations = "fetch_add fetch_sub fetch_and fetch_or fetch_xor fetch_min fetch_max"
	c11Operations   = fetchOperations + " load store exchange compare_exchange_strong compare_exchange_weak"
	gnuOperations   = fetchOperations + " fetch_nand add_fetch sub_fetch and_fetch or_fetch xor_fetch nand_fetch min_fetch max_fetch " +
		"load load_n store store_n exchange exchange_n compare_exchange compare_exchange_n thread_fence"
)

var atomicFamilies = [...]struct{ prefix, operations string }{
	{"__atomic_", gnuOperations + " signal_fence test_and_set clear is_lock_free always_lock_free"},
	{"__scoped_atomic_", gnuOperations + " fetch_uinc fetch_udec"},
	{"__c11_atomic_", c11Operations + " fetch_nand init thread_fence signal_fence is_lock_free"},
	{"__opencl_atomic_", c11Operations + " init"},
	{"__hip_atomic_", c11Operations},
}

var openCLByName = [...]struct {
	available func(*lang.Options) bool
	names     string
}{
	{func(o *lang.Options) bool { return o.GenericAddressSpace }, "to_global to_local to_private"},
	{func(o *lang.Options) bool { return o.Pipes }, "read_pipe write_pipe get_pipe_num_packets get_pipe_max_packets " +
		"reserve_read_pipe reserve_write_pipe commit_read_pipe commit_write_pipe " +
		"sub_group_reserve_read_pipe sub_group_reserve_write_pipe sub_group_commit_read_pipe sub_group_commit_write_pipe " +
		"work_group_reserve_read_pipe work_group_reserve_write_pipe work_group_commit_read_pipe work_group_commit_write_pipe"},
	{func(o *lang.Options) bool { return o.Blocks && o.OpenCL >= 200 }, "enqueue_kernel get_kernel_work_group_size " +
		"get_kernel_preferred_work_group_size_multiple get_kernel_max_sub_group_size_for_ndrange get_kernel_sub_group_count_for_ndrange"},
}
