package mangle

import (
	"strconv"
	"strings"

	"golit/compiler/ast"
	"golit/compiler/lang"
	"golit/compiler/types"
)

// encoding = name [result] params
func (w *writer) encoding(f *ast.Func) {
	w.name(f)
	if !w.manglesFunc(f) {
		return
	}
	if f.Attrs.Has("enable_if") {
		w.diags.NotImplemented(f.Pos, "the mangling of enable_if")
	}
	if f.Template != nil && (f.Kind == ast.PlainFunc || f.Kind == ast.Method) {
		w.typ(signature(f).Result)
	}
	w.inParams = true
	w.params(signature(f))
	w.inParams = false
}

// signature returns the type that names f: a template's is the dependent one.
func signature(f *ast.Func) *types.Func {
	if f.Pattern != nil {
		return f.Pattern
	}
	return f.Signature()
}

// parent returns the scope that names e. A block-scope extern belongs to the enclosing namespace.
func parent(e types.Entity) types.Entity {
	p := e.Naming().Parent
	v, isVar := e.(*ast.Var)
	if _, isFunc := e.(*ast.Func); isFunc || isVar && v.Kind == ast.GlobalVar {
		if _, inFunc := p.(*ast.Func); inFunc {
			for p != nil && !isNamespace(p) {
				p = p.Naming().Parent
			}
		}
	}
	return p
}

func isNamespace(e types.Entity) bool {
	_, ok := e.(*types.Namespace)
	return ok
}

func isStd(e types.Entity) bool {
	return isNamespace(e) && e.Naming().Name == "std" && e.Naming().Parent == nil
}

func isFunc(e types.Entity) bool {
	_, ok := e.(*ast.Func)
	return ok
}

// localRoot returns the ancestor of e, or e itself, that is declared directly in a function; or nil.
func localRoot(e types.Entity) types.Entity {
	for e != nil && !isFunc(parent(e)) {
		e = parent(e)
	}
	return e
}

// name = "Z" encoding "E" scoped-name [discriminator] | scoped-name
func (w *writer) name(e types.Entity) {
	root := localRoot(e)
	if root == nil {
		w.scopedName(e)
		return
	}
	owner := parent(root).(*ast.Func)
	if owner.Kind == ast.BlockFunc {
		w.diags.NotImplemented(w.pos, "the mangling of a name declared in a block")
	}
	w.put("Z")
	w.encoding(owner)
	w.put("E")
	w.scopedName(e)
	w.discriminator(root, owner)
}

func (w *writer) discriminator(e types.Entity, owner *ast.Func) {
	named := e.Naming()
	if named.Name == "" {
		return
	}
	n := named.Number - 1
	if n < 0 || !w.isVisible(e) {
		n = w.number(e, series{owner, named.Name})
	}
	if n > 10 {
		w.put("__", strconv.Itoa(n-1), "_")
	} else if n > 0 {
		w.put("_", strconv.Itoa(n-1))
	}
}

// scoped-name = "N" [qualifiers] prefix unqualified-name "E" | ["St"] unqualified-name
func (w *writer) scopedName(e types.Entity) {
	if p := parent(e); p == nil || isStd(p) || isFunc(p) {
		w.path(e)
		return
	}
	w.put("N")
	if f, ok := e.(*ast.Func); ok && f.HasThis() {
		this := f.Signature().This
		this.Restrict = false
		w.qualifiers(this)
		w.refQualifier(f.Signature().Ref)
	} else if ok && f.Record() != nil && w.opts.GenericAddressSpace && !f.Implicit {
		w.qualifiers(types.Quals{Space: lang.Generic}) // C++ for OpenCL gives even a static member one
	}
	w.path(e)
	w.put("E")
}

// path writes e after the scopes that hold it, with its template arguments.
func (w *writer) path(e types.Entity) {
	named := e.Naming()
	if named.Template == nil {
		w.prefix(parent(e))
		w.unqualifiedName(e)
		return
	}
	w.templateName(named.Template, e)
	w.put("I")
	for _, arg := range named.Args {
		if isFunc(e) && arg.Declared.Valid() {
			if arg.Kind == types.PackArg {
				w.put("Tp")
			}
			w.put("Tn")
			w.typ(arg.Declared)
		}
		w.templateArg(arg)
	}
	w.put("E")
}

// templateName writes the name of a template, as spelled by one of its specialisations or by itself.
func (w *writer) templateName(template, spelled types.Entity) {
	if isStd(parent(spelled)) {
		switch name := spelled.Naming().Name; name {
		case "allocator":
			w.put("Sa")
			return
		case "basic_string", "basic_istream", "basic_ostream", "basic_iostream":
			w.diags.NotImplemented(w.pos, "the mangling of std::%s", name)
		}
	}
	w.substitute(component{entity: template}, func() {
		w.prefix(parent(spelled))
		w.unqualifiedName(spelled)
	})
}

func (w *writer) prefix(scope types.Entity) {
	switch {
	case scope == nil || isFunc(scope):
	case isStd(scope):
		w.put("St")
	default:
		w.substitute(component{entity: scope}, func() {
			w.path(scope)
			switch scope.(type) {
			case *ast.Var, *types.Field:
				w.put("M")
			}
		})
	}
}

func (w *writer) unqualifiedName(e types.Entity) {
	switch e := e.(type) {
	case *ast.Func:
		w.funcName(e)
	case *ast.Var:
		w.objectName(e, "")
	case *types.Namespace:
		if e.Name == "" {
			w.identifier("_GLOBAL__N_1")
		} else {
			w.identifier(e.Name)
		}
	case *types.Record:
		w.tagName(e, e.TypedefName, e.Lambda)
	case *types.Enum:
		w.tagName(e, e.TypedefName, nil)
	default:
		w.identifier(e.Naming().Name)
	}
}

// objectName marks a name that is static at namespace scope with an L.
func (w *writer) objectName(d ast.Decl, prefix string) {
	if p := parent(d); d.Common().Linkage == ast.Internal && (p == nil || isNamespace(p)) && !inAnonymousNamespace(p) {
		w.put("L")
	}
	w.identifier(prefix + d.Naming().Name)
}

func inAnonymousNamespace(scope types.Entity) bool {
	for ; scope != nil; scope = scope.Naming().Parent {
		if scope.Naming().Name == "" {
			return true
		}
	}
	return false
}

func (w *writer) funcName(f *ast.Func) {
	variant := Whole
	if f == w.subject {
		variant = w.variant
	}
	switch {
	case f.Inherits != nil:
		for f.Inherits != nil {
			f = f.Inherits
		}
		if f.Template != nil {
			w.diags.NotImplemented(w.pos, "the mangling of an inherited constructor template")
		}
		w.put("CI", "12"[variant:][:1])
		w.name(f.Record())
	case f.Kind == ast.Constructor:
		w.put("C", "12"[variant:][:1])
	case f.Kind == ast.Destructor:
		w.put("D", "120"[variant:][:1])
	case f.Kind == ast.Conversion:
		w.put("cv")
		w.typ(signature(f).Result)
	case f.Op != "":
		w.put(operatorCode(string(f.Op), len(f.Signature().Params) == 0 || len(f.Signature().Params) == 1 && !f.HasThis()))
	default:
		w.objectName(f, variantPrefix(variant))
	}
}

const (
	unaryOperators = " + ps - ng & ad * de ~ co ! nt ++ pp -- mm "
	otherOperators = " new nw new[] na delete dl delete[] da + pl - mi * ml / dv % rm & an | or ^ eo = aS" +
		" += pL -= mI *= mL /= dV %= rM &= aN |= oR ^= eO << ls >> rs <<= lS >>= rS == eq != ne < lt > gt" +
		" <= le >= ge <=> ss && aa || oo ++ pp -- mm , cm ->* pm -> pt () cl [] ix "
)

func operatorCode(op string, unary bool) string {
	_, code, found := strings.Cut(unaryOperators, " "+op+" ")
	if !unary || !found {
		_, code, _ = strings.Cut(otherOperators, " "+op+" ")
	}
	return code[:2]
}

// tagName writes the name of a class or an enum, which may be unnamed or a closure type.
func (w *writer) tagName(e types.Entity, typedefName string, lambda *types.Func) {
	switch named := e.Naming(); {
	case named.Name != "":
		w.identifier(named.Name)
	case typedefName != "":
		w.identifier(typedefName)
	case named.Number == 0:
		owner, _ := named.Parent.(*ast.Func)
		w.identifier("$_" + strconv.Itoa(w.number(e, series{owner: owner})))
	case lambda != nil:
		if _, inClass := named.Parent.(*types.Record); inClass {
			w.diags.NotImplemented(named.Pos, "the mangling of a lambda in a default argument")
		}
		w.put("Ul")
		w.params(lambda)
		w.put("E", ordinal(named.Number-1))
	default:
		w.put("Ut", ordinal(named.Number-1))
	}
}

// template-args = "I" template-arg+ "E"
func (w *writer) templateArgs(args []types.Arg) {
	w.put("I")
	for _, arg := range args {
		w.templateArg(arg)
	}
	w.put("E")
}

func (w *writer) templateArg(arg types.Arg) {
	switch arg.Kind {
	case types.TypeArg:
		w.typ(arg.Type)
	case types.IntArg:
		w.literal(arg.Type, arg.Int)
	case types.EntityArg:
		w.entityArg(arg)
	case types.TemplateArg:
		w.templateAsType(arg.Entity)
	case types.PackArg:
		w.put("J")
		for _, each := range arg.Pack {
			w.templateArg(each)
		}
		w.put("E")
	case types.ExprArg:
		w.put("X")
		w.dependentValue(arg.Type.Desugar().Node)
		w.put("E")
	}
}

func (w *writer) templateAsType(template types.Entity) {
	if p := parent(template); p == nil || isStd(p) {
		w.templateName(template, template)
	} else if !w.backReference(component{entity: template}) {
		w.put("N")
		w.templateName(template, template)
		w.put("E")
	}
}

func (w *writer) literal(t types.Type, value int64) {
	w.put("L")
	w.typ(t.Unqualified())
	if value < 0 && t.IsSigned() {
		w.put("n")
		value = -value
	}
	w.put(strconv.FormatUint(uint64(value), 10), "E")
}

func (w *writer) entityArg(arg types.Arg) {
	switch {
	case arg.Entity == nil:
		w.literal(arg.Type, 0)
	case arg.Type.IsReference():
		w.externalName(arg.Entity)
	default:
		w.put("Xad")
		w.externalName(arg.Entity)
		w.put("E")
	}
}

func (w *writer) externalName(e types.Entity) {
	w.put("L_Z")
	if f, ok := e.(*ast.Func); ok {
		w.encoding(f)
	} else {
		w.name(e)
	}
	w.put("E")
}
