package pp

import (
	"math/big"
	"strconv"
	"strings"

	"golit/compiler/lang"
	"golit/compiler/target"
)

// An intType is one of C's integer types on the target.
type intType struct {
	rank     rank
	unsigned bool
}

type rank uint8

const (
	charRank rank = iota
	shortRank
	intRank
	longRank
	longLongRank
)

func signed(t target.Int) intType { return intType{rank: intRank + rank(t)} }

func (t intType) asUnsigned() intType { return intType{t.rank, true} }

func (p *Preprocessor) sizeType() intType { return signed(p.Target.SizeType).asUnsigned() }

func (p *Preprocessor) wintType() intType {
	t := p.Target
	if t.Aux != nil && p.Lang.IsDevice {
		t = t.Aux
	}
	if t.Microsoft {
		return intType{shortRank, true}
	}
	return intType{intRank, t.OS == "linux"}
}

func (p *Preprocessor) widthOf(t intType) int {
	return 8 * [...]int{1, 2, 4, p.Target.Long.Size, p.Target.LongLong.Size}[t.rank]
}

func suffixOf(t intType) string {
	if t.unsigned {
		return [...]string{"", "", "U", "UL", "ULL"}[t.rank]
	}
	return [...]string{"", "", "", "L", "LL"}[t.rank]
}

// describe defines the macros about a type that aspects names: TYPE, MAX, WIDTH, FMT and C.
func (p *Preprocessor) describe(prefix string, t intType, aspects string) {
	names, formats, valueBits := [...]string{"signed char", "short", "int", "long int", "long long int"}, "di", p.widthOf(t)-1
	if t.unsigned {
		names = [...]string{"unsigned char", "unsigned short", "unsigned int", "long unsigned int", "long long unsigned int"}
		formats, valueBits = "ouxX", valueBits+1
	}
	for aspect := range strings.FieldsSeq(aspects) {
		switch name := prefix + "_" + aspect; aspect {
		case "TYPE":
			p.define(name+"__", names[t.rank])
		case "MAX":
			largest := new(big.Int).Lsh(big.NewInt(1), uint(valueBits))
			p.define(name+"__", largest.Sub(largest, big.NewInt(1)).String()+suffixOf(t))
		case "WIDTH":
			p.defineInt(name+"__", p.widthOf(t))
		case "FMT":
			for _, letter := range formats {
				p.define(name+string(letter)+"__", `"`+[...]string{"hh", "h", "", "l", "ll"}[t.rank]+string(letter)+`"`)
			}
		case "C":
			p.define(name+"_SUFFIX__", suffixOf(t))
			p.define(name+"(c)", strings.TrimSuffix("c##"+suffixOf(t), "##"))
		}
	}
}

func (p *Preprocessor) defineStdintMacros() {
	pair := func(name string, t intType, aspects, signedAspects string) {
		p.describe("__"+name, t, aspects+signedAspects)
		p.describe("__U"+name, t.asUnsigned(), aspects)
	}
	least64, widest := intType{rank: longLongRank}, signed(p.Target.Int64Type)
	if p.Target.Long.Size == 8 {
		least64.rank = longRank
	}
	if p.Lang.IsOpenCL() {
		widest.rank = longLongRank
	} else if p.Target.MachO {
		widest = least64
	}
	exact := []intType{{rank: charRank}, {rank: shortRank}, {rank: intRank}, signed(p.Target.Int64Type)}
	for i, t := range exact {
		bits := strconv.Itoa(8 << i)
		pair("INT"+bits, t, "TYPE MAX FMT C", "")
		if bits == "64" {
			t = least64
		}
		pair("INT_LEAST"+bits, t, "TYPE MAX FMT", " WIDTH")
		pair("INT_FAST"+bits, t, "TYPE MAX FMT", " WIDTH")
	}
	if p.Target.LongLong.Size == 16 {
		pair("INT128", intType{rank: longLongRank}, "TYPE MAX FMT C", "")
	}
	pair("INTMAX", widest, "TYPE MAX FMT C WIDTH", "")
	pair("INTPTR", signed(p.Target.IntPtrType), "TYPE MAX FMT WIDTH", "")
	p.describe("__INT", intType{rank: intRank}, "MAX WIDTH")
}

func (p *Preprocessor) defineTypedefMacros() {
	p.describe("__SIZE", p.sizeType(), "TYPE MAX FMT WIDTH")
	p.describe("__PTRDIFF", signed(p.Target.PtrDiffType), "TYPE MAX FMT WIDTH")
	wchar := intType{rank: intRank}
	if p.Target.Microsoft {
		wchar = intType{shortRank, true}
	}
	p.describe("__WCHAR", wchar, "TYPE MAX WIDTH")
	p.defineList(wchar.unsigned, "", "__WCHAR_UNSIGNED__")
	p.describe("__WINT", p.wintType(), "TYPE MAX WIDTH")
	p.describe("__CHAR16", intType{shortRank, true}, "TYPE")
	p.describe("__CHAR32", intType{intRank, true}, "TYPE")
	p.define("__CHAR_BIT__", "8")
	p.defineList(p.wintType().unsigned, "", "__WINT_UNSIGNED__")
	p.defineList(p.Lang.UnsignedChar, "", "__CHAR_UNSIGNED__")
}

func (p *Preprocessor) defineSizeMacros() {
	t := p.Target
	p.describe("__SCHAR", intType{rank: charRank}, "MAX")
	p.describe("__SHRT", intType{rank: shortRank}, "MAX WIDTH")
	p.describe("__SIG_ATOMIC", intType{rank: intRank}, "MAX WIDTH")
	p.describe("__LONG", intType{rank: longRank}, "MAX WIDTH")
	p.describe("__LONG_LONG", intType{rank: longLongRank}, "MAX")
	p.describe("__LLONG", intType{rank: longLongRank}, "WIDTH")
	p.defineList(true, "__", "BOOL_WIDTH__=1 BITINT_MAXWIDTH__=128")
	p.defineList(isX86(t), "__", "BITINT_MAXWIDTH__=8388608")
	p.defineInt("__BIGGEST_ALIGNMENT__", t.MaxAlign)
	p.defineInt("__POINTER_WIDTH__", 8*t.PointerSize(lang.Generic))
	p.defineList(true, "__SIZEOF_", "SHORT__=2 INT__=4 FLOAT__=4 DOUBLE__=8")
	p.defineInt("__SIZEOF_WCHAR_T__", t.WCharSize())
	p.defineInt("__SIZEOF_WINT_T__", t.WCharSize())
	p.defineList(t.HasInt128, "__SIZEOF_", "INT128__=16")
	p.defineList(t.HasFloat128 && isX86(t) || isX86(t.Aux) && t.Aux.HasFloat128, "__SIZEOF_", "FLOAT128__=16")
	for name, size := range map[string]int{"LONG": t.Long.Size, "LONG_LONG": t.LongLong.Size, "LONG_DOUBLE": t.LongDouble.Size,
		"POINTER": t.PointerSize(lang.Generic), "SIZE_T": p.widthOf(p.sizeType()) / 8, "PTRDIFF_T": p.widthOf(signed(t.PtrDiffType)) / 8} {
		p.defineInt("__SIZEOF_"+name+"__", size)
	}
}

// The properties of each floating-point format. A @ stands for the suffix of its literals.
const (
	halfLimits = "DECIMAL_DIG__=5 DIG__=3 MANT_DIG__=11 MAX_10_EXP__=4 MAX_EXP__=16 MIN_10_EXP__=(-4) MIN_EXP__=(-13) " +
		"DENORM_MIN__=5.9604644775390625e-8@ EPSILON__=9.765625e-4@ MAX__=6.5504e+4@ MIN__=6.103515625e-5@"
	singleLimits = "DECIMAL_DIG__=9 DIG__=6 MANT_DIG__=24 MAX_10_EXP__=38 MAX_EXP__=128 MIN_10_EXP__=(-37) MIN_EXP__=(-125) " +
		"DENORM_MIN__=1.40129846e-45@ EPSILON__=1.19209290e-7@ MAX__=3.40282347e+38@ MIN__=1.17549435e-38@"
	doubleLimits = "DECIMAL_DIG__=17 DIG__=15 MANT_DIG__=53 MAX_10_EXP__=308 MAX_EXP__=1024 MIN_10_EXP__=(-307) MIN_EXP__=(-1021) " +
		"DENORM_MIN__=4.9406564584124654e-324@ EPSILON__=2.2204460492503131e-16@ MAX__=1.7976931348623157e+308@ MIN__=2.2250738585072014e-308@"
	wideExponents = " MAX_10_EXP__=4932 MAX_EXP__=16384 MIN_10_EXP__=(-4931) MIN_EXP__=(-16381) "
	x87Limits     = "DECIMAL_DIG__=21 DIG__=18 MANT_DIG__=64" + wideExponents + "DENORM_MIN__=3.64519953188247460253e-4951@ " +
		"EPSILON__=1.08420217248550443401e-19@ MAX__=1.18973149535723176502e+4932@ MIN__=3.36210314311209350626e-4932@"
	quadLimits = "DECIMAL_DIG__=36 DIG__=33 MANT_DIG__=113" + wideExponents + "DENORM_MIN__=6.47517511943802511092443895822764655e-4966@ " +
		"EPSILON__=1.92592994438723585305597794258492732e-34@ MAX__=1.18973149535723176508575932662800702e+4932@ " +
		"MIN__=3.36210314311209350626267781732175260e-4932@"
)

func (p *Preprocessor) defineFloatMacros() {
	format := func(prefix, limits, suffix string) {
		p.defineList(true, prefix, strings.ReplaceAll(limits, "@", suffix)+" HAS_DENORM__ HAS_INFINITY__ HAS_QUIET_NAN__")
		p.define(prefix+"NORM_MAX__", p.macros[prefix+"MAX__"].unread)
	}
	if p.Target.HasFloat16 {
		format("__FLT16_", halfLimits, "F16")
	}
	format("__FLT_", singleLimits, "F")
	format("__DBL_", doubleLimits, "")
	format("__LDBL_", [...]string{target.Double: doubleLimits, target.X87: x87Limits, target.Quad: quadLimits}[p.Target.LongDoubleFormat], "L")
	p.defineList(true, "__", "FLT_RADIX__=2 DECIMAL_DIG__=__LDBL_DECIMAL_DIG__")
	p.defineList(true, "__FPCLASS_", "SNAN=0x0001 QNAN=0x0002 NEGINF=0x0004 NEGNORMAL=0x0008 NEGSUBNORMAL=0x0010 NEGZERO=0x0020 "+
		"POSZERO=0x0040 POSSUBNORMAL=0x0080 POSNORMAL=0x0100 POSINF=0x0200")
}
