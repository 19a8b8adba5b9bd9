package sema

import (
	"math/big"
	"slices"
	"strings"

	"golit/compiler/ast"
	"golit/compiler/consteval"
	"golit/compiler/diag"
	"golit/compiler/lang"
	"golit/compiler/source"
	"golit/compiler/syntax"
	"golit/compiler/types"
)

// A numeral is a number's spelling, taken apart.
type numeral struct {
	base           int
	digits, suffix string // digits has a float's point and exponent too
	isFloat        bool
	badExponent    bool
}

func splitNumeral(text string) numeral {
	text = strings.ReplaceAll(text, "'", "")
	n, digits, exponent := numeral{base: 10}, "0123456789", "eE"
	switch prefix := strings.ToLower(text[:min(2, len(text))]); {
	case prefix == "0x" && len(text) > 2 && strings.Contains("0123456789abcdefABCDEF.", text[2:3]):
		n.base, text, digits, exponent = 16, text[2:], "0123456789abcdefABCDEF", "pP"
	case prefix == "0b" && len(text) > 2 && strings.Contains("01", text[2:3]):
		n.base, text, exponent = 2, text[2:], ""
	}
	rest := strings.TrimLeft(text, digits)
	if strings.HasPrefix(rest, ".") && n.base != 2 {
		n.isFloat, rest = true, strings.TrimLeft(rest[1:], digits)
	}
	if rest != "" && strings.Contains(exponent, rest[:1]) {
		signless := rest[1:]
		if signless != "" && (signless[0] == '+' || signless[0] == '-') {
			signless = signless[1:]
		}
		n.isFloat, rest = true, strings.TrimLeft(signless, "0123456789")
		n.badExponent = rest == signless
	}
	n.digits, n.suffix = text[:len(text)-len(rest)], rest
	if n.base == 10 && !n.isFloat && text[0] == '0' {
		n.base = 8
	}
	return n
}

// maxNumeralLength bounds the work that one literal can ask for.
const maxNumeralLength = 20_000

func (c *Checker) numberLit(e *syntax.Number) ast.Expr {
	n := splitNumeral(e.Text)
	switch {
	case len(e.Text) > maxNumeralLength:
		c.diags.NotImplemented(e.Begin, "a number of more than %d characters", maxNumeralLength)
	case c.lang.IsCXX() && strings.HasPrefix(n.suffix, "_"):
		c.diags.NotImplemented(e.Begin, "user-defined literals")
	case slices.Contains([]string{"i", "j", "fi", "if", "wb", "uwb", "z", "uz", "zu"}, strings.ToLower(n.suffix)):
		c.diags.NotImplemented(e.Begin, "the literal suffix %s", n.suffix)
	case n.badExponent:
		return c.rejectAt(e.Range, insideToken(e.Begin, strings.LastIndexAny(e.Text, "eEpP")), diag.ExponentHasNoDigits)
	case n.isFloat:
		return c.floatLit(e, n)
	}
	return c.integerLit(e, n)
}

// insideToken returns the position of a byte of the token at pos.
func insideToken(pos source.Pos, offset int) source.Pos {
	if pos.FromMacro() {
		return pos
	}
	return pos + source.Pos(offset)
}

func (c *Checker) rejectSuffix(e *syntax.Number, n numeral) ast.Expr {
	return c.rejectAt(e.Range, insideToken(e.Begin, len(e.Text)-len(n.suffix)), diag.InvalidLiteralSuffix, n.suffix, n.isFloat)
}

func (c *Checker) integerLit(e *syntax.Number, n numeral) ast.Expr {
	if i := strings.IndexFunc(n.digits, func(r rune) bool { return n.base < 10 && int(r-'0') >= n.base }); i >= 0 {
		return c.rejectAt(e.Range, insideToken(e.Begin, strings.IndexByte(e.Text, n.digits[i])), diag.InvalidDigit, n.digits[i:i+1], n.base == 2)
	}
	size := strings.Trim(n.suffix, "uU")
	unsigned := len(n.suffix) == len(size)+1
	if len(n.suffix) > len(size)+1 || !slices.Contains([]string{"", "l", "L", "ll", "LL"}, size) {
		return c.rejectSuffix(e, n)
	}
	value, _ := new(big.Int).SetString(n.digits, n.base)
	if value.BitLen() > 64 && value.BitLen() <= c.layouts.Bits(types.LongLong.Type()) {
		c.diags.NotImplemented(e.Begin, "an integer literal of more than 64 bits")
	}
	if value.BitLen() > 64 {
		c.report(e.Begin, diag.IntegerLiteralTooLarge)
		return c.computedInt(e.Range, consteval.Int{Int: value}.Bits(), types.ULongLong.Type())
	}
	literal := &ast.IntLit{ExprInfo: rvalueInfo(e.Range, e.Begin, types.ULongLong.Type()), Value: value.Uint64()}
	for _, b := range []types.Basic{types.Int, types.Long, types.LongLong}[len(size):] {
		switch bits := c.layouts.Bits(b.Type()); {
		case !unsigned && value.BitLen() < bits:
			literal.Typ = b.Type()
			return literal
		case (unsigned || n.base != 10) && value.BitLen() <= bits:
			literal.Typ = b.Unsigned().Type()
			return literal
		}
	}
	c.report(e.Begin, diag.ImplicitlyUnsignedLiteral)
	return literal
}

func (c *Checker) floatLitType(suffix string) types.Basic {
	switch strings.ToLower(suffix) {
	case "":
		return types.Double
	case "f":
		return types.Float
	case "l":
		return types.LongDouble
	case "q":
		return types.Float128
	case "f16":
		if c.target.HasFloat16 || c.lang.CUDA {
			return types.Float16
		}
	case "h":
		if c.lang.IsOpenCL() {
			return types.Half
		}
	}
	return types.NotBasic
}

func (c *Checker) floatLit(e *syntax.Number, n numeral) ast.Expr {
	b := c.floatLitType(n.suffix)
	switch {
	case n.base == 16 && !strings.ContainsAny(n.digits, "pP"):
		return c.rejectAt(e.Range, insideToken(e.Begin, len(e.Text)-len(n.suffix)), diag.HexFloatNeedsExponent, c.lang.IsCXX())
	case b == types.NotBasic:
		return c.rejectSuffix(e, n)
	case b == types.Half && !c.hasExtension("cl_khr_fp16"):
		return c.rejectAt(e.Range, e.Begin, diag.HalfConstantNeedsFP16)
	}
	exact, format := exactFloat(n), c.eval.Format(b.Type())
	literal := &ast.FloatLit{ExprInfo: rvalueInfo(e.Range, e.Begin, b.Type()), Value: format.Round(exact)}
	if literal.Value.IsInf() {
		c.report(e.Begin, diag.FloatLiteralTooLarge, literal.Typ, consteval.Decimal(format.Largest(), format.Digits()))
	} else if literal.Value.Sign() == 0 && exact.Sign() != 0 {
		c.report(e.Begin, diag.FloatLiteralTooSmall, literal.Typ, consteval.Decimal(format.Smallest(), format.Digits()))
	}
	if b != types.Double || !c.lang.SinglePrecisionConstants && (!c.lang.IsOpenCL() || c.hasExtension("cl_khr_fp64")) {
		return literal
	}
	if !c.lang.SinglePrecisionConstants {
		c.report(e.Begin, diag.DoubleConstantNeedsFP64, c.lang.OpenCL >= 300)
	}
	return c.implicitCast(literal, ast.FloatCast, types.Float.Type())
}

// exactFloat reads a floating literal. One whose exponent no format can reach gets a nearer one.
func exactFloat(n numeral) *big.Float {
	const unreachable = 1 << 20
	x, _, err := big.ParseFloat(n.digits, n.base, consteval.WorkingPrecision, big.ToNearestEven)
	switch {
	case err == nil:
		return x
	case strings.Contains(n.digits, "-"):
		return new(big.Float).SetMantExp(big.NewFloat(1), -unreachable)
	}
	return new(big.Float).SetInf(false)
}

// computedInt returns an integer that was not written as a literal.
func (c *Checker) computedInt(r source.Range, value int64, t types.Type) ast.Expr {
	return &ast.IntLit{ExprInfo: rvalueInfo(r, r.Begin, t), Value: uint64(value), Computed: true}
}

func (c *Checker) plainChar() types.Type {
	if c.lang.UnsignedChar {
		return types.CharU.Type()
	}
	return types.Char.Type()
}

// characterType returns the element type of a literal with a prefix.
func (c *Checker) characterType(pos source.Pos, prefix string) types.Type {
	inC, inCXX := c.plainChar().Basic(), c.plainChar().Basic()
	switch prefix {
	case "L":
		c.refuseOnWindows(pos, "wchar_t")
		inC, inCXX = types.Int, types.WChar
	case "u":
		inC, inCXX = types.UShort, types.Char16
	case "U":
		inC, inCXX = types.UInt, types.Char32
	case "u8":
		if c.lang.CPlusPlus >= 2020 {
			inCXX = types.Char8
		}
	}
	if c.lang.IsCXX() {
		return inCXX.Type()
	}
	return inC.Type()
}

func (c *Checker) charLit(e *syntax.CharLit) ast.Expr {
	t := c.characterType(e.Begin, e.Prefix)
	if e.Multi {
		t = types.Int.Type()
	}
	value := c.eval.Wrap(big.NewInt(e.Value), t).Bits()
	if !c.lang.IsCXX() && e.Prefix == "" {
		t = types.Int.Type()
	}
	return &ast.IntLit{ExprInfo: rvalueInfo(e.Range, e.Begin, t), Value: uint64(value), Form: ast.CharacterForm}
}

func (c *Checker) stringLit(e *syntax.StringLit) *ast.StringLit {
	return c.textLit(e.Range, e.Value, c.characterType(e.Begin, e.Prefix).With(types.Quals{Const: c.lang.IsCXX()}))
}

func (c *Checker) textLit(r source.Range, text string, char types.Type) *ast.StringLit {
	length := len(text)
	if size := c.layouts.Size(char); size > 1 {
		length = len(consteval.CodeUnits(text, size))
	}
	if c.lang.IsOpenCL() {
		char = char.InSpace(lang.Constant)
	}
	return &ast.StringLit{ExprInfo: lvalueInfo(r, r.Begin, types.Of(&types.Array{Elem: char, Len: int64(length) + 1})), Value: text}
}

func (c *Checker) keywordExpr(e *syntax.KeywordExpr) ast.Expr {
	switch e.Word {
	case "true":
		return &ast.IntLit{ExprInfo: rvalueInfo(e.Range, e.Begin, types.Bool.Type()), Value: 1}
	case "false":
		return &ast.IntLit{ExprInfo: rvalueInfo(e.Range, e.Begin, types.Bool.Type())}
	case "nullptr":
		return &ast.NullPtr{ExprInfo: rvalueInfo(e.Range, e.Begin, types.NullPtr.Type())}
	case "__null":
		return &ast.IntLit{ExprInfo: rvalueInfo(e.Range, e.Begin, types.FromTarget(c.target.IntPtrType).Type()), Form: ast.NullForm}
	case "this":
		return c.cxxExpr(e)
	}
	text := c.textLit(e.Range, c.functionName(e), c.plainChar().With(types.Quals{Const: true}))
	text.Name = e.Word
	return text
}

// functionName returns what __func__ or one of its kin stands for.
func (c *Checker) functionName(e *syntax.KeywordExpr) string {
	pretty := e.Word == "__PRETTY_FUNCTION__"
	switch {
	case c.fn == nil && pretty:
		c.report(e.Begin, diag.PredefinedOutsideFunction)
		return "top level"
	case c.fn == nil:
		c.report(e.Begin, diag.PredefinedOutsideFunction)
		return ""
	case c.fn.decl.Kind == ast.BlockFunc:
		c.diags.NotImplemented(e.Begin, "%s in a block", e.Word)
	case pretty:
		return c.prettyName(e.Begin, c.fn.decl)
	}
	return c.fn.decl.Name
}

func (c *Checker) prettyName(pos source.Pos, f *ast.Func) string {
	if _, isLocal := f.Parent.(*ast.Func); isLocal || f.Instance != ast.NotInstance || f.Record() != nil && f.Record().Lambda != nil {
		c.diags.NotImplemented(pos, "__PRETTY_FUNCTION__ in a template or a lambda")
	}
	var params []string
	for _, p := range f.Params {
		params = append(params, c.printer.String(p.Type))
	}
	if sig := f.Signature(); sig.Variadic {
		params = append(params, "...")
	} else if len(params) == 0 && !sig.NoProto && !c.lang.IsCXX() {
		params = []string{"void"}
	}
	result := c.printer.String(f.Signature().Result)
	if !strings.HasSuffix(result, "*") && !strings.HasSuffix(result, "&") {
		result += " "
	}
	switch {
	case f.Kind == ast.Constructor || f.Kind == ast.Destructor:
		result = ""
	case f.Virtual:
		result = "virtual " + result
	case f.Record() != nil && !f.HasThis():
		result = "static " + result
	}
	name := result + c.printer.Qualified(f) + "(" + strings.Join(params, ", ") + ")"
	if f.Signature().This.Const {
		name += " const"
	}
	return name
}
