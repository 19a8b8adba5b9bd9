package consteval

import (
	"math/big"
	"strconv"
	"strings"

	"golit/compiler/ast"
	"golit/compiler/types"
)

// Text spells a value of type t as diagnostics do.
func (ev *Evaluator) Text(v Value, t types.Type) string {
	switch v := v.(type) {
	case Int:
		if t.IsBool() {
			return strconv.FormatBool(v.Sign() != 0)
		}
		return v.String()
	case Float:
		if v.isNaN() {
			return "nan"
		}
		return strings.ToLower(v.Text('e', 6))
	case Address:
		return addressText(v, t)
	case *Aggregate:
		parts := make([]string, len(v.Elems))
		for i, elem := range v.Elems {
			parts[i] = ev.Text(elem, types.Int.Type())
		}
		return "{" + strings.Join(parts, ", ") + "}"
	}
	return "<uninitialized>"
}

func addressText(a Address, t types.Type) string {
	if !a.hasBase() {
		return "nullptr"
	}
	text := "&"
	if t.IsReference() {
		text = ""
	}
	if a.Decl != nil {
		text += a.Decl.Naming().Name
	}
	for _, s := range a.path {
		if s.field != nil {
			text += "." + s.field.Name
		} else if s.length != 0 {
			text += "[" + strconv.FormatInt(s.index, 10) + "]"
		}
	}
	return text
}

func (r *run) callText(f *frame) string {
	args := make([]string, len(f.fn.Params))
	for i, p := range f.fn.Params {
		args[i] = r.Text(f.args[i], p.Type)
	}
	name := f.fn.Name
	if f.fn.Kind == ast.Method && f.this.Decl != nil {
		name = f.this.Decl.Naming().Name + "." + name
	}
	return name + "(" + strings.Join(args, ", ") + ")"
}

// Decimal spells x with at most a number of significant digits, as LLVM does: in
// scientific notation when more than three zeros would pad it.
func Decimal(x *big.Float, digits int) string {
	if x.IsInf() || x.Sign() == 0 {
		return x.Text('g', 1)
	}
	mantissa, exponent, _ := strings.Cut(new(big.Float).Abs(x).Text('e', digits-1), "e")
	figures := strings.TrimRight(strings.Replace(mantissa, ".", "", 1), "0")
	power, _ := strconv.Atoi(exponent)
	sign := ""
	if x.Signbit() {
		sign = "-"
	}
	switch zeros := power + 1 - len(figures); {
	case zeros >= 0 && zeros <= 3 && power < digits:
		return sign + figures + strings.Repeat("0", zeros)
	case zeros < 0 && power >= 0:
		return sign + figures[:power+1] + "." + figures[power+1:]
	case power < 0 && power >= -3:
		return sign + "0." + strings.Repeat("0", -power-1) + figures
	}
	if len(figures) == 1 {
		figures += "0"
	}
	return sign + figures[:1] + "." + figures[1:] + "E" + exponent[:1] + strings.TrimLeft(exponent[1:], "0")
}

// Digits returns how many significant digits tell all the values of a format apart.
func (f Format) Digits() int { return 2 + f.Precision*59/196 }
