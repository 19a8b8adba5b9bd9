package types

import (
	"fmt"
	"strconv"
	"strings"

	"golit/compiler/lang"
	"golit/compiler/source"
)

// A Printer spells types and names as clang does in a language.
type Printer struct {
	Lang  *lang.Options
	Files *source.Set // locates unnamed types; may be nil

	// Canonical leaves out all sugar.
	Canonical bool

	typedLiterals bool // integer arguments show their type, as those of a function do
}

// String spells a type.
func (p Printer) String(t Type) string { return p.Declare(t, "") }

// Declare spells a declaration of inner, a name or a declarator, with type t.
func (p Printer) Declare(t Type, inner string) string {
	if p.Canonical {
		t = t.Desugar()
	}
	switch n := t.Node.(type) {
	case *Pointer:
		return p.indirect(n.Elem, "*", t.Local, inner)
	case *BlockPointer:
		return p.indirect(n.Elem, "^", t.Local, inner)
	case *Reference:
		if n.RValue {
			return p.indirect(n.Elem, "&&", t.Local, inner)
		}
		return p.indirect(n.Elem, "&", t.Local, inner)
	case *MemberPointer:
		return p.indirect(n.Elem, p.String(n.Class)+"::*", t.Local, inner)
	case *Array:
		return p.Declare(n.Elem.With(t.Local), inner+"["+bound(n)+"]")
	case *Func:
		return p.function(n, t.Local, inner)
	case *Expansion:
		return p.Declare(n.Pattern, inner) + "..."
	case *Vector:
		return p.vector(n, t.Local, inner)
	}
	return attach(spaced(p.Quals(t.Local), p.leaf(t.Node)), inner)
}

// spaced joins the words that are not empty.
func spaced(a, b string) string {
	if a == "" || b == "" {
		return a + b
	}
	return a + " " + b
}

// attach puts a declarator after a word. Only array bounds follow with no space.
func attach(word, inner string) string {
	if strings.HasPrefix(inner, "[") {
		return word + inner
	}
	return spaced(word, inner)
}

func (p Printer) indirect(elem Type, symbol string, q Quals, inner string) string {
	if quals := p.Quals(q); quals != "" {
		inner = attach(quals, inner)
	}
	inner = symbol + inner
	if p.Canonical {
		elem = elem.Desugar()
	}
	switch elem.Node.(type) {
	case *Array, *Func:
		inner = "(" + inner + ")"
	}
	return p.Declare(elem, inner)
}

func bound(a *Array) string {
	switch size := a.Size.(type) {
	case *Param:
		return size.Name
	case *Dependent:
		return size.Text
	}
	if a.Len < 0 {
		return a.SizeText
	}
	return strconv.FormatInt(a.Len, 10)
}

func (p Printer) vector(v *Vector, q Quals, inner string) string {
	elem := p.String(v.Elem)
	if v.Size != nil {
		return attach(fmt.Sprintf("%s __attribute__((ext_vector_type(%s)))", elem, p.leaf(v.Size)), inner)
	}
	text := fmt.Sprintf("%s __attribute__((ext_vector_type(%d)))", elem, v.Len)
	if !v.Ext {
		text = fmt.Sprintf("__attribute__((__vector_size__(%d * sizeof(%s)))) %s", v.Len, elem, elem)
	}
	if q == (Quals{}) && v.Ext && inner != "" {
		return fmt.Sprintf("%s __attribute__((ext_vector_type(%d)))", attach(elem, inner), v.Len)
	}
	return attach(spaced(text, p.Quals(q)), inner)
}

func (p Printer) function(f *Func, q Quals, inner string) string {
	if quals := p.Quals(q); quals != "" {
		inner = strings.Replace(inner, "(", "("+quals+" ", 1)
	}
	inner += p.Params(f)
	if f.Conv != "" {
		inner += " __attribute__((" + f.Conv + "))"
	}
	if f.NoReturn {
		inner += " __attribute__((noreturn))"
	}
	inner = spaced(spaced(inner, p.Quals(f.This)), [...]string{"", "&", "&&"}[f.Ref])
	if f.NoExcept {
		inner += " noexcept"
	}
	if f.Trailing && !p.Canonical {
		return "auto " + inner + " -> " + p.String(f.Result)
	}
	return p.Declare(f.Result, inner)
}

// Params spells a parameter list with its parentheses.
func (p Printer) Params(f *Func) string {
	var params []string
	for _, param := range f.Params {
		if p.Canonical {
			param = param.Unqualified()
		}
		params = append(params, p.String(param))
	}
	switch {
	case f.Variadic:
		params = append(params, "...")
	case len(params) == 0 && !f.NoProto && !p.Lang.IsCXX():
		return "(void)"
	}
	return "(" + strings.Join(params, ", ") + ")"
}

// Quals spells qualifiers.
func (p Printer) Quals(q Quals) string {
	text := ""
	if q.Const {
		text = "const"
	}
	if q.Volatile {
		text = spaced(text, "volatile")
	}
	if q.Restrict && p.Lang.C >= 1999 {
		text = spaced(text, "restrict")
	} else if q.Restrict {
		text = spaced(text, "__restrict")
	}
	if n, numbered := q.Space.Number(); numbered {
		return spaced(text, fmt.Sprintf("__attribute__((address_space(%d)))", n))
	}
	return spaced(text, q.Space.Keyword())
}

// leaf spells a type that takes no part in a declarator.
func (p Printer) leaf(n Node) string {
	switch n := n.(type) {
	case Basic:
		return p.basic(n)
	case *Typedef:
		return n.Name + p.argsOf(&n.Named)
	case *Written:
		return n.Text
	case *Record:
		return p.tagged(n.Tag.String(), n, n.TypedefName)
	case *Enum:
		return p.tagged("enum", n, n.TypedefName)
	case *Complex:
		return "_Complex " + p.String(n.Elem)
	case *Atomic:
		return "_Atomic(" + p.String(n.Elem) + ")"
	case *BitInt:
		if n.Unsigned {
			return fmt.Sprintf("unsigned _BitInt(%d)", n.Bits)
		}
		return fmt.Sprintf("_BitInt(%d)", n.Bits)
	case *Image:
		return "__" + n.Access.String() + " image" + n.Shape + "_t"
	case *MotionEstimation:
		return n.Name()
	case *Pipe:
		return n.Access.String() + " pipe " + p.String(n.Elem)
	case *Param:
		return n.Name
	case *Specialization:
		return n.Template.Naming().Name + p.Args(n.Args)
	case *Member:
		return "typename " + p.String(n.Owner) + "::" + n.Name
	case *Dependent:
		return n.Text
	case *Auto:
		if n.Decltype {
			return "decltype(auto)"
		}
		return "auto"
	}
	return "<error type>"
}

func (p Printer) basic(b Basic) string {
	switch {
	case b == Bool && !p.Lang.IsCXX() && !p.Lang.IsOpenCL() && p.Lang.C < 2023:
		return "_Bool"
	case b == Half && !p.Lang.IsOpenCL():
		return "__fp16"
	}
	return b.String()
}

func (p Printer) tagged(keyword string, e Entity, typedefName string) string {
	if p.Lang.IsCXX() || typedefName != "" {
		return p.Qualified(e)
	}
	if e.Naming().Name == "" {
		return keyword + " " + p.Scope(e) + p.Unnamed("", e)
	}
	return keyword + " " + e.Naming().Name
}

// Unnamed describes a record or an enum that has no name, by its keyword, if one is given, and its place.
func (p Printer) Unnamed(keyword string, e Entity) string {
	what := spaced("unnamed", keyword)
	if r, ok := e.(*Record); ok && r.Lambda != nil {
		what = "lambda"
	} else if ok && r.Anonymous {
		what = spaced("anonymous", keyword)
	}
	if p.Files == nil {
		return "(" + what + ")"
	}
	at := p.Files.Position(e.Naming().Pos)
	return fmt.Sprintf("(%s at %s:%d:%d)", what, at.Name, at.Line, at.Column)
}

// Name spells an entity's own name with its template arguments.
func (p Printer) Name(e Entity) string {
	if n := e.Naming(); n.Name != "" {
		_, p.typedLiterals = e.(interface{ Signature() *Func })
		return n.Name + p.argsOf(n)
	}
	switch e := e.(type) {
	case *Namespace:
		return "(anonymous namespace)"
	case *Record:
		if e.TypedefName != "" {
			return e.TypedefName
		}
		return p.Unnamed(e.Tag.String(), e)
	case *Enum:
		if e.TypedefName != "" {
			return e.TypedefName
		}
		return p.Unnamed("enum", e)
	}
	return ""
}

// Qualified is Name after the namespaces and classes around the entity.
func (p Printer) Qualified(e Entity) string { return p.Scope(e) + p.Name(e) }

// Scope spells the namespaces and classes around an entity, each with its "::".
func (p Printer) Scope(e Entity) string {
	switch parent := e.Naming().Parent.(type) {
	case *Namespace:
		if parent.Inline {
			return p.Scope(parent)
		}
		return p.Qualified(parent) + "::"
	case *Record:
		if parent.Name == "" && parent.TypedefName == "" {
			return p.Scope(parent)
		}
		return p.Qualified(parent) + "::"
	case *Enum:
		if parent.Scoped {
			return p.Qualified(parent) + "::"
		}
		return p.Scope(parent)
	}
	return ""
}

func (p Printer) argsOf(n *Named) string {
	if n.Template == nil {
		return ""
	}
	return p.Args(n.Args[:len(n.Args)-n.Defaults])
}

// Args spells template arguments with their angle brackets.
func (p Printer) Args(args []Arg) string { return "<" + strings.Join(p.flatten(args), ", ") + ">" }

func (p Printer) flatten(args []Arg) (texts []string) {
	for _, arg := range args {
		if arg.Kind == PackArg {
			texts = append(texts, p.flatten(arg.Pack)...)
		} else {
			texts = append(texts, p.Arg(arg))
		}
	}
	return texts
}

// Arg spells one template argument.
func (p Printer) Arg(arg Arg) string {
	switch {
	case arg.Kind == PackArg:
		return p.Args(arg.Pack)
	case arg.Kind == TemplateArg, arg.Kind == EntityArg && arg.Entity != nil && !arg.Type.IsPointer():
		return p.Qualified(arg.Entity)
	case arg.Kind == EntityArg && arg.Entity != nil:
		return "&" + p.Qualified(arg.Entity)
	case arg.Kind == EntityArg:
		return "nullptr"
	case arg.Kind != IntArg:
		return p.String(arg.Type)
	case arg.Type.IsBool():
		return strconv.FormatBool(arg.Int != 0)
	}
	digits := strconv.FormatUint(uint64(arg.Int), 10)
	if arg.Type.IsSigned() {
		digits = strconv.FormatInt(arg.Int, 10)
	}
	if b := arg.Type.Basic(); p.typedLiterals && b >= UInt && b <= ULongLong {
		digits += [...]string{UInt: "U", Long: "L", ULong: "UL", LongLong: "LL", ULongLong: "ULL"}[b]
	}
	return digits
}
