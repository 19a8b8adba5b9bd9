package builtin

import (
	"slices"
	"strings"
)

// An Elementwise is a builtin that applies one operation to scalars, or to each lane of vectors of one type.
type Elementwise struct {
	Name     string // after "elementwise_"
	Operands int
	// Float, Signed and Unsigned name the intrinsic for each kind of lane. It is empty for a kind that is not allowed.
	Float, Signed, Unsigned string
	Result                  string // the name of the value in LLVM IR
}

// plainElementwise are the operations on one float whose intrinsic has the builtin's name.
const plainElementwise = "acos asin atan ceil cos cosh exp exp10 exp2 floor log log10 log2 " +
	"nearbyint rint round roundeven sin sinh tan tanh trunc"

var otherElementwise = []Elementwise{
	{"sqrt", 1, "sqrt", "", "", ""},
	{"canonicalize", 1, "canonicalize", "", "", "elt.canonicalize"},
	{"abs", 1, "fabs", "abs", "", "elt.abs"},
	{"popcount", 1, "", "ctpop", "ctpop", "elt.ctpop"},
	{"bitreverse", 1, "", "bitreverse", "bitreverse", "elt.bitreverse"},
	{"atan2", 2, "atan2", "", "", ""},
	{"pow", 2, "pow", "", "", ""},
	{"copysign", 2, "copysign", "", "", ""},
	{"max", 2, "maxnum", "smax", "umax", "elt.max"},
	{"min", 2, "minnum", "smin", "umin", "elt.min"},
	{"maxnum", 2, "maxnum", "", "", "elt.maxnum"},
	{"minnum", 2, "minnum", "", "", "elt.minnum"},
	{"maximum", 2, "maximum", "", "", "elt.maximum"},
	{"minimum", 2, "minimum", "", "", "elt.minimum"},
	{"maximumnum", 2, "maximumnum", "", "", "elt.maximumnum"},
	{"minimumnum", 2, "minimumnum", "", "", "elt.minimumnum"},
	{"add_sat", 2, "", "sadd.sat", "uadd.sat", "elt.sat"},
	{"sub_sat", 2, "", "ssub.sat", "usub.sat", "elt.sat"},
	{"fma", 3, "fma", "", "", ""},
	{"fshl", 3, "", "fshl", "fshl", ""},
	{"fshr", 3, "", "fshr", "fshr", ""},
}

// ElementwiseOf returns the row of a builtin that is named without "__builtin_".
func ElementwiseOf(name string) (row Elementwise, ok bool) {
	name, ok = strings.CutPrefix(name, "elementwise_")
	if !ok {
		return row, false
	}
	if i := slices.IndexFunc(otherElementwise, func(e Elementwise) bool { return e.Name == name }); i >= 0 {
		return otherElementwise[i], true
	}
	return Elementwise{Name: name, Operands: 1, Float: name}, hasWord(plainElementwise, name)
}

// Intrinsic returns the intrinsic for one kind of lane.
func (e Elementwise) Intrinsic(float, signed bool) string {
	switch {
	case float:
		return e.Float
	case signed:
		return e.Signed
	}
	return e.Unsigned
}
