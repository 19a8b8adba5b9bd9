package build

import (
	"cmp"
	"slices"
	"strings"
	"sync"
)

// An Attr is one attribute of a function, a result or a parameter.
type Attr struct {
	Name string
	// Value is a string attribute's value, or what follows any other's name: " 4", "(none)".
	Value string
	Type  Type // of byval, byref, sret and elementtype
	rank  int
}

// IsString reports whether a is written "key"="value".
func (a Attr) IsString() bool { return a.rank == stringRank }

// attrOrder is the order in which LLVM prints attributes. Strings follow, sorted.
const attrOrder = " allocalign allocptr alwaysinline builtin cold convergent dead_on_return dead_on_unwind" +
	" disable_sanitizer_instrumentation hot immarg inreg inlinehint minsize mustprogress naked nest noalias nobuiltin" +
	" nocallback nocf_check nocreateundeforpoison nodivergencesource noduplicate noext nofree noimplicitfloat noinline nomerge" +
	" noprofile norecurse noredzone noreturn nosync noundef nounwind nonlazybind nonnull null_pointer_is_valid optdebug optsize" +
	" optnone readnone readonly returned returns_twice signext speculatable ssp sspreq sspstrong strictfp willreturn" +
	" writable writeonly zeroext byref byval elementtype sret align allockind allocsize captures dereferenceable" +
	" dereferenceable_or_null memory nofpclass alignstack uwtable range initializes "

const stringRank = len(attrOrder)

// Attrs is a set of attributes, in printing order. Its methods never change their receiver.
type Attrs []Attr

// An AttrList holds all the attributes of a function or a call. Params may be short.
type AttrList struct {
	Func, Result Attrs
	Params       []Attrs
}

// Param returns the attributes of parameter i.
func (l *AttrList) Param(i int) Attrs {
	if i < len(l.Params) {
		return l.Params[i]
	}
	return nil
}

// SetParam sets the attributes of parameter i, in a copy of Params, which lists may share.
func (l *AttrList) SetParam(i int, attrs Attrs) {
	params := make([]Attrs, max(i+1, len(l.Params)))
	copy(params, l.Params)
	params[i], l.Params = attrs, params
}

// ParseAttrs reads attributes as LLVM prints them, such as "noundef align 4 memory(argmem: read)".
// String and type attributes have their own methods.
func ParseAttrs(text string) Attrs { return Attrs(nil).With(text) }

// With returns the set with more attributes, written as for ParseAttrs. They replace those of the same name.
func (as Attrs) With(text string) Attrs {
	as = append(make(Attrs, 0, len(as)+strings.Count(text, " ")+1), as...)
	for text = strings.TrimLeft(text, " "); text != ""; text = strings.TrimLeft(text, " ") {
		nameEnd := strings.IndexAny(text, " (")
		if nameEnd < 0 {
			nameEnd = len(text)
		}
		end := nameEnd
		if text[:nameEnd] == "align" {
			end += 1 + strings.IndexByte(text[nameEnd+1:]+" ", ' ')
		}
		for depth := 0; end < len(text) && (depth > 0 || text[end] == '('); end++ {
			switch text[end] {
			case '(':
				depth++
			case ')':
				depth--
			}
		}
		as = as.insert(Attr{Name: text[:nameEnd], Value: text[nameEnd:end], rank: rankOf(text[:nameEnd])})
		text = text[end:]
	}
	return as
}

var attrRanks = sync.OnceValue(func() map[string]int {
	ranks := map[string]int{}
	for rank, name := range strings.Fields(attrOrder) {
		ranks[name] = rank
	}
	return ranks
})

func rankOf(name string) int {
	rank, ok := attrRanks()[name]
	if !ok {
		panic("build: unknown attribute " + name)
	}
	return rank
}

// WithString returns the set with "key"="value", or with "key" alone if the value is empty.
func (as Attrs) WithString(key, value string) Attrs {
	return slices.Clone(as).insert(Attr{Name: key, Value: value, rank: stringRank})
}

// WithType returns the set with an attribute such as byval(t).
func (as Attrs) WithType(name string, t Type) Attrs {
	return slices.Clone(as).insert(Attr{Name: name, Type: t, rank: rankOf(name)})
}

// Union returns the attributes of both sets; other's win.
func (as Attrs) Union(other Attrs) Attrs {
	as = slices.Clone(as)
	for _, a := range other {
		as = as.insert(a)
	}
	return as
}

func (as Attrs) insert(a Attr) Attrs {
	i, found := slices.BinarySearchFunc(as, a, func(x, y Attr) int {
		return cmp.Or(x.rank-y.rank, strings.Compare(x.Name, y.Name))
	})
	if found {
		as[i] = a
		return as
	}
	return slices.Insert(as, i, a)
}

// Without returns the set less the attributes of some names.
func (as Attrs) Without(names ...string) Attrs {
	return slices.DeleteFunc(slices.Clone(as), func(a Attr) bool { return slices.Contains(names, a.Name) })
}

// Get returns the attribute of a name.
func (as Attrs) Get(name string) (Attr, bool) {
	for _, a := range as {
		if a.Name == name {
			return a, true
		}
	}
	return Attr{}, false
}

// Has reports whether the set has an attribute of a name.
func (as Attrs) Has(name string) bool {
	_, ok := as.Get(name)
	return ok
}
