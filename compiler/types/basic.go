package types

import (
	"golit/compiler/lang"
	"golit/compiler/target"
)

var basics = [Placeholder + 1]struct {
	name   string
	signed bool
	opaque lang.OpaqueKind
}{
	Void:           {name: "void"},
	Bool:           {name: "bool"},
	Char:           {name: "char", signed: true},
	CharU:          {name: "char"},
	SChar:          {name: "signed char", signed: true},
	UChar:          {name: "unsigned char"},
	Char8:          {name: "char8_t"},
	Short:          {name: "short", signed: true},
	UShort:         {name: "unsigned short"},
	Char16:         {name: "char16_t"},
	Int:            {name: "int", signed: true},
	UInt:           {name: "unsigned int"},
	WChar:          {name: "wchar_t", signed: true},
	Char32:         {name: "char32_t"},
	Long:           {name: "long", signed: true},
	ULong:          {name: "unsigned long"},
	LongLong:       {name: "long long", signed: true},
	ULongLong:      {name: "unsigned long long"},
	Int128:         {name: "__int128", signed: true},
	UInt128:        {name: "unsigned __int128"},
	BFloat16:       {name: "__bf16"},
	Float16:        {name: "_Float16"},
	Half:           {name: "half"},
	Float:          {name: "float"},
	Double:         {name: "double"},
	LongDouble:     {name: "long double"},
	Float128:       {name: "__float128"},
	NullPtr:        {name: "std::nullptr_t"},
	Sampler:        {name: "sampler_t", opaque: lang.Sampler},
	Event:          {name: "event_t", opaque: lang.Event},
	ClkEvent:       {name: "clk_event_t", opaque: lang.ClkEvent},
	Queue:          {name: "queue_t", opaque: lang.Queue},
	ReserveID:      {name: "reserve_id_t", opaque: lang.ReserveID},
	BufferResource: {name: "__amdgpu_buffer_rsrc_t"},
	NamedBarrier:   {name: "__amdgpu_named_workgroup_barrier_t"},
	TextureHandle:  {name: "__amdgpu_texture_t"},
	Placeholder:    {name: "<overloaded function type>"},
}

// String returns the name of b in C++ and OpenCL.
func (b Basic) String() string { return basics[b].name }

// Unsigned returns the unsigned integer type of b's rank.
func (b Basic) Unsigned() Basic {
	switch b {
	case Char, CharU, SChar:
		return UChar
	case WChar:
		return UInt
	case Short, Int, Long, LongLong, Int128:
		return b + 1
	}
	return b
}

// FromTarget returns the signed integer type that a target has chosen.
func FromTarget(i target.Int) Basic {
	return [...]Basic{target.SignedInt: Int, target.SignedLong: Long, target.SignedLongLong: LongLong}[i]
}

// Name returns the name of m in OpenCL.
func (m *MotionEstimation) Name() string { return "intel_sub_group_avc_" + m.Role + "_t" }
