package builtin

// r600 is sorted by name.
var r600 = []Builtin{
	{"implicitarg_ptr", "uchar*7()", "", "call r600.implicitarg.ptr", Const},
	{"read_tgid_x", "uint()", "", "call r600.read.tgid.x", Const},
	{"read_tgid_y", "uint()", "", "call r600.read.tgid.y", Const},
	{"read_tgid_z", "uint()", "", "call r600.read.tgid.z", Const},
	{"read_tidig_x", "uint()", "", "call r600.read.tidig.x", Const},
	{"read_tidig_y", "uint()", "", "call r600.read.tidig.y", Const},
	{"read_tidig_z", "uint()", "", "call r600.read.tidig.z", Const},
	{"recipsqrt_ieee", "double(double)", "", "call r600.recipsqrt.ieee", Const},
	{"recipsqrt_ieeef", "float(float)", "", "call r600.recipsqrt.ieee", Const},
}
