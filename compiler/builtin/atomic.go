package builtin

import "strings"

// An atomicFamily is the builtins whose names share what stands before "atomic_".
type atomicFamily struct {
	NeedsAtomicType       bool // the object is an _Atomic
	ByValue               bool // also without the suffix _n
	Scoped                bool // a scope follows the orders
	FirstScope, LastScope int64
}

func atomicFamilyOf(prefix string) atomicFamily {
	switch prefix {
	case "__c11_":
		return atomicFamily{NeedsAtomicType: true, ByValue: true}
	case "__opencl_":
		return atomicFamily{NeedsAtomicType: true, ByValue: true, Scoped: true, FirstScope: 1, LastScope: 4}
	case "__hip_":
		return atomicFamily{ByValue: true, Scoped: true, FirstScope: 1, LastScope: 6}
	case "__scoped_":
		return atomicFamily{Scoped: true, LastScope: 5}
	}
	return atomicFamily{}
}

// An Atomic is what the name of an atomic builtin says.
type Atomic struct {
	atomicFamily
	Family     string // what stands before "atomic_"
	ReturnsNew bool   // add_fetch, and not fetch_add
	Weak       bool   // by its name
	Verb       string // "load", "compare_exchange", "add" for fetch_add and add_fetch
	Suffixed   bool   // by _n
	// Params has a letter for each parameter after the object: v a value, p a pointer to one,
	// a a pointer like the object's, w whether it is weak, o an order, f the order on failure, s a scope.
	Params string
	Result byte // v the value, b a bool, or 0 for nothing
}

// AtomicOf reads the name of an atomic builtin.
func AtomicOf(name string) Atomic {
	prefix, verb, _ := strings.Cut(name, "atomic_")
	op := Atomic{atomicFamily: atomicFamilyOf(prefix), Family: prefix, ReturnsNew: strings.HasSuffix(verb, "_fetch"), Weak: strings.HasSuffix(verb, "_weak")}
	verb, op.Suffixed = strings.CutSuffix(verb, "_n")
	op.Verb = strings.NewReplacer("fetch_", "", "_fetch", "", "_strong", "", "_weak", "").Replace(verb)
	pick := func(byValue, byAddress string) string {
		if op.ByValue || op.Suffixed {
			return byValue
		}
		return byAddress
	}
	form := "vo:v"
	switch op.Verb {
	case "init":
		form = "v:"
	case "load":
		form = pick("o:v", "po:")
	case "store":
		form = pick("vo:", "ao:")
	case "exchange":
		form = pick("vo:v", "pao:")
	case "compare_exchange":
		if form = pick("pvwof:b", "pawof:b"); op.ByValue {
			form = "pvof:b"
		}
	case "test_and_set":
		form = "o:b"
	case "clear":
		form = "o:"
	}
	params, result, _ := strings.Cut(form, ":")
	if op.Params = params; op.Scoped && op.Verb != "init" {
		op.Params += "s"
	}
	if result != "" {
		op.Result = result[0]
	}
	return op
}

// IsArithmetic reports whether the operation combines the object with an operand.
func (op Atomic) IsArithmetic() bool {
	return op.Result == 'v' && op.Verb != "load" && op.Verb != "exchange"
}
