package print

import (
	"fmt"
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/constant"
	"github.com/llir/llvm/ir/metadata"
	"github.com/llir/llvm/ir/types"

	"golit/compiler/llvm/build"
)

// operand prints a value after its type.
func (p *printer) operand(v build.Value) {
	p.typ(v.Type())
	p.text(" ")
	p.value(v)
}

func (p *printer) operands(values ...build.Value) { list(p, values, p.operand) }

func (p *printer) element(c build.Constant) { p.operand(c) }

func (p *printer) value(v build.Value) {
	switch v := v.(type) {
	case build.Constant:
		p.constant(v)
	case build.Local:
		p.local("%", v)
	case *metadata.Value:
		p.metadata(v.Value)
	case *ir.InlineAsm:
		p.text("asm ")
		p.when(v.SideEffect, "sideeffect ")
		p.quoted(v.Asm)
		p.text(", ")
		p.quoted(v.Constraint)
	}
}

func (p *printer) local(sigil string, v build.Local) {
	if name := build.NameOf(v); name != "" {
		p.name(sigil, name)
	} else {
		p.text(sigil)
		p.number(v.ID())
	}
}

func (p *printer) constant(c build.Constant) {
	switch c := c.(type) {
	case *constant.Int:
		p.integer(c)
	case *build.FloatConst:
		p.float(c)
	case *ir.Global:
		p.globalName(&c.GlobalIdent)
	case *ir.Alias:
		p.globalName(&c.GlobalIdent)
	case *build.Func:
		p.globalName(&c.GlobalIdent)
	case *constant.CharArray:
		p.text("c")
		p.quoted(string(c.X))
	case *constant.Array:
		p.array(c)
	case *constant.Vector:
		p.vector(c)
	case *constant.Struct:
		braced(p, c.Typ.Packed, c.Fields, p.element)
	case *build.ConstExpr:
		p.expression(c)
	default:
		p.text(c.Ident()) // null, undef, poison and zeroinitializer
	}
}

func (p *printer) integer(c *constant.Int) {
	switch {
	case c.Typ.BitSize == 1:
		p.text(strconv.FormatBool(c.X.Sign() != 0))
	case c.X.IsInt64():
		p.number(c.X.Int64())
	default:
		p.text(c.X.String())
	}
}

func (p *printer) float(c *build.FloatConst) {
	switch c.Typ.Kind {
	case types.FloatKindHalf:
		p.out = fmt.Appendf(p.out, "0xH%04X", c.Encode())
	case build.KindBFloat:
		p.out = fmt.Appendf(p.out, "0xR%04X", c.Encode())
	case types.FloatKindX86_FP80:
		p.out = fmt.Appendf(p.out, "0xK%020X", c.Encode())
	case types.FloatKindFP128:
		digits := fmt.Sprintf("%032X", c.Encode())
		p.text("0xL", digits[16:], digits[:16])
	default:
		p.double(c)
	}
}

// double prints a float or a double in decimal if six digits give it back, and else as a double's bits.
func (p *printer) double(c *build.FloatConst) {
	bits := c.Payload
	if !c.NaN {
		x, _ := c.X.Float64()
		short := strconv.FormatFloat(x, 'e', 5, 64)
		if back, _ := strconv.ParseFloat(short, 64); back == x && !math.IsInf(x, 0) && survivesTruncation(x) {
			p.text(strings.Replace(short, "e", "0e", 1))
			return
		}
		bits = math.Float64bits(x)
	}
	p.out = fmt.Appendf(p.out, "0x%X", bits)
}

// survivesTruncation reports whether LLVM's rounding to six digits is correct for x.
// It first cuts the exact decimal expansion to a length estimated from its width in
// bits. If that leaves six digits, none is left to round by, so 0.7, which is held as
// 0.69999…, does not come back.
func survivesTruncation(x float64) bool {
	const precision, precisionBits = 6, (6*196 + 58) / 59
	exact := exactDigits(x)
	cut := max(exact.BitLen()-precisionBits, 0) * 59 / 196
	digits := exact.String()
	return len(digits)-cut > precision || len(digits) <= precision || digits[precision] < '5'
}

func (p *printer) array(c *constant.Array) {
	if build.Same(c.Typ.ElemType, build.I8) && !slices.ContainsFunc(c.Elems, isNotNumber) {
		text := make([]byte, len(c.Elems))
		for i, elem := range c.Elems {
			n, _ := build.IntValue(elem)
			text[i] = byte(n)
		}
		p.text("c")
		p.quoted(string(text))
		return
	}
	p.text("[")
	list(p, c.Elems, p.element)
	p.text("]")
}

func isNotNumber(c build.Constant) bool {
	switch c.(type) {
	case *constant.Int, *build.FloatConst:
		return false
	}
	return true
}

func (p *printer) vector(c *constant.Vector) {
	if lane := build.SplatValue(c); !isNotNumber(lane) {
		p.text("splat (")
		p.operand(lane)
		p.text(")")
		return
	}
	p.text("<")
	list(p, c.Elems, p.element)
	p.text(">")
}

func (p *printer) expression(c *build.ConstExpr) {
	p.text(string(c.Op))
	p.flags(c.Flags)
	if c.InRange != [2]int64{} {
		p.out = fmt.Appendf(p.out, " inrange(%d, %d)", c.InRange[0], c.InRange[1])
	}
	p.text(" (")
	if c.Op == build.GetElementPtr {
		p.typ(c.ElemType)
		p.text(", ")
	}
	list(p, c.Args, p.element)
	if len(c.Args) == 1 {
		p.text(" to ")
		p.typ(c.Typ)
	}
	p.text(")")
}

var flagNames = [...]string{"inbounds", "nusw", "nuw", "nsw", "exact", "disjoint", "nneg", "samesign",
	"reassoc", "nnan", "ninf", "nsz", "arcp", "contract", "afn"}

func (p *printer) flags(flags build.Flags) {
	if flags&build.Fast == build.Fast {
		p.text(" fast")
		return
	}
	for i := 0; flags>>i != 0; i++ {
		p.when(flags>>i&1 == 1, " ", flagNames[i])
	}
}

// exactDigits returns the whole decimal expansion of |x| as an integer.
func exactDigits(x float64) *big.Int {
	exact := new(big.Rat).SetFloat64(math.Abs(x))
	fives := new(big.Int).Exp(big.NewInt(5), big.NewInt(int64(exact.Denom().BitLen()-1)), nil)
	return fives.Mul(fives, exact.Num())
}
