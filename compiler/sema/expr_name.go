package sema

import (
	"cmp"
	"slices"

	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/source"
	"golit/compiler/syntax"
	"golit/compiler/types"
)

// nameExpr checks a name. A called one may be found only by its arguments.
func (c *Checker) nameExpr(name *syntax.Name, called bool) ast.Expr {
	entities, ok := c.lookup(name)
	switch entities = c.visibleAtDefinition(name, entities); {
	case !ok:
		return bad(name.Range)
	case len(entities) == 0 && called && name.IsSimple() && !c.lang.IsCXX() && !c.lang.IsOpenCL():
		entities = found{c.implicitFunction(name)}
	case len(entities) == 0 && !(called && name.IsSimple() && c.lang.IsCXX()):
		if entities = c.undeclared(name); len(entities) == 0 {
			return bad(name.Range)
		}
	}
	if c.needsResolution(entities, called) {
		return c.newOverloadSet(name.Range, name, entities, nil)
	}
	entity := entities[0]
	if _, isTemplate := entity.(*template); isTemplate && name.HasArgs {
		if entity = c.specialize(entity, name.NamePart); entity == nil {
			return bad(name.Range)
		}
	}
	return c.entityExpr(name, entity)
}

// needsResolution reports whether a name's use has to pick among what it means.
func (c *Checker) needsResolution(entities found, called bool) bool {
	if len(entities) == 0 {
		return true
	}
	f, isFunc := entities[0].(*ast.Func)
	switch {
	case !isFunc || len(entities) > 1:
		return overloads(entities[0])
	case f.Implicit && f.Builtin != nil:
		return false
	}
	return f.HasThis() || called && (c.lang.IsCXX() || f.Attrs.Has("overloadable"))
}

func (c *Checker) entityExpr(name *syntax.Name, entity types.Entity) ast.Expr {
	switch e := entity.(type) {
	case ast.Decl:
		if owner, isMember := entity.Naming().Parent.(*types.Record); isMember && c.lang.IsCXX() {
			c.checkAccess(name.Pos, owner, entity)
		}
		ref := c.ref(source.Range{Begin: name.Pos, End: name.End}, e)
		ref.Info().Begin = name.Begin
		return ref
	case *types.Field:
		return c.implicitMember(name, e, []*types.Field{e})
	case *indirectField:
		if e.object != nil {
			return c.fieldPath(name.Pos, c.ref(name.Range, e.object), false, e.path)
		}
		return c.implicitMember(name, e, e.path)
	case *binding:
		return c.boundPart(name.Range, e)
	case *boundArg, *paramPack:
		return c.boundValue(name.Range, entity)
	case *types.Namespace:
		return c.rejectAt(name.Range, name.Pos, diag.NamespaceAsValue, name)
	case *types.Typedef:
		if !e.Type.Valid() {
			return bad(name.Range)
		}
		return c.rejectAt(name.Range, name.Pos, diag.TypeAsValue, name)
	}
	c.report(name.Pos, diag.NotAValue, name)
	return c.rejectAt(name.Range, entity.Naming().Pos, diag.ConstDeclaredHere)
}

// implicitFunction declares what C lets a program call without declaring it.
func (c *Checker) implicitFunction(name *syntax.Name) *ast.Func {
	if c.lang.C >= 1999 {
		c.report(name.Pos, diag.UndeclaredFunctionCall, name)
	}
	f := &ast.Func{Object: ast.Object{Named: types.Named{Name: name.Name, Pos: name.Pos}, Linkage: ast.External, ExternC: true, Implicit: true}}
	f.Type = types.Of(&types.Func{Result: types.Int.Type(), NoProto: true})
	c.file.add(f)
	return f
}

// ref names a declaration and marks it used.
func (c *Checker) ref(r source.Range, d ast.Decl) ast.Expr {
	object := d.Common()
	if object.References++; object.Invalid || !object.Type.Valid() {
		return bad(r)
	}
	c.checkAvailable(r.Begin, d, d.Common().Attrs)
	e := &ast.Ref{ExprInfo: rvalueInfo(r, r.Begin, object.Type.NonReference()), Decl: d}
	switch d := d.(type) {
	case *ast.Var:
		c.checkTargetSupport(r.Begin, d)
		return c.variableRef(e, d)
	case *ast.Func:
		errors := c.diags.Errors()
		if c.useFunc(r.Begin, d); c.lang.CUDA && c.diags.Errors() > errors && c.preference(d) <= preferWrongSide {
			return bad(r)
		}
		if c.lang.IsCXX() {
			e.Typ, e.Category = d.Type, ast.LValue
		}
	}
	return e
}

// checkAvailable reports the use of something deprecated or unavailable.
func (c *Checker) checkAvailable(pos source.Pos, d types.Entity, attrs ast.Attrs) {
	for _, a := range attrs {
		if a.Name != "deprecated" && a.Name != "unavailable" || c.fn != nil && c.fn.decl.Attrs.Has(a.Name) {
			continue
		}
		if a.Name == "deprecated" {
			c.report(pos, diag.DeprecatedUse, d, a.Text != "", a.Text)
			c.report(a.Pos, diag.MarkedHere, d, a.Name)
		} else {
			c.report(pos, diag.UnavailableUse, d, a.Text != "", a.Text)
			c.report(d.Naming().Pos, diag.MarkedHere, d, a.Name)
		}
	}
}

// useFunc marks a function used: it applies CUDA's rules of sides, and asks for its definition.
func (c *Checker) useFunc(pos source.Pos, f *ast.Func) {
	if c.unevaluated || c.dependent && !f.Constexpr {
		return
	}
	f.UsedAt = cmp.Or(f.UsedAt, pos)
	if f.Used = true; c.lang.CUDA && !c.constant && !c.dependent {
		c.checkCallSide(pos, f)
	}
	c.needDefinition(pos, f)
}

// A constantRef names a constant variable. That is a use of its storage unless
// the expression around it goes on to read only its value.
type constantRef struct {
	ref *ast.Ref
	use func()
}

func (c *Checker) variableRef(e *ast.Ref, v *ast.Var) ast.Expr {
	e.Category = ast.LValue
	if !c.unevaluated || v.Constexpr || v.Type.Quals().Const {
		c.needDefinition(e.Pos, v)
	}
	switch {
	case types.Is[*types.Auto](e.Typ):
		return c.reject(e, diag.AutoInOwnInitializer, v)
	case c.dependent && v.Init != nil && invalid(v.Init):
		return bad(e.Range)
	case c.unevaluated || c.dependent:
		return e
	case v.Type.IsReference() && c.eval.IsConstantVar(v):
		return c.constantReference(e, v)
	case c.eval.IsConstantVar(v) && !(v.IsAutomatic() && c.isOuter(v) && !v.Type.IsScalar()):
		c.constantRefs = append(c.constantRefs, constantRef{e, c.laterUse(e, v)})
		return e
	case v.IsAutomatic() && c.isOuter(v):
		return c.capture(e, v)
	}
	c.storageUse(e.Pos, v)()
	return e
}

// isOuter reports whether the local v belongs to a function around the current one.
func (c *Checker) isOuter(v *ast.Var) bool {
	return c.fn != nil && (c.fn.outer != nil || c.currentClosure() != nil) && !c.fn.owns(v)
}

func (fn *function) owns(v *ast.Var) bool {
	return v.Parent == types.Entity(fn.decl) || slices.Contains(fn.decl.Params, v)
}

func (c *Checker) laterUse(e *ast.Ref, v *ast.Var) func() {
	if v.IsAutomatic() && c.isOuter(v) {
		return func() { c.diags.NotImplemented(e.Pos, "capturing the address of a constant") }
	}
	return c.storageUse(e.Pos, v)
}

// storageUse returns what follows from an odr-use of v here.
func (c *Checker) storageUse(pos source.Pos, v *ast.Var) func() {
	if c.lang.CUDA && !v.IsAutomatic() {
		return c.crossSideUse(pos, v)
	}
	return func() { v.Used = true }
}

// markValueOnly records that no constant that e may designate is used for its storage.
func (c *Checker) markValueOnly(e ast.Expr) {
	switch e := ast.Unparen(e).(type) {
	case *ast.Ref:
		if v, ok := e.Decl.(*ast.Var); ok && c.eval.IsConstantVar(v) {
			e.NonODRUse = true
		}
	case *ast.Member:
		if !e.Arrow {
			c.markValueOnly(e.X)
		}
	case *ast.Index:
		if base := ast.Bare(e.X); base.Type().IsArray() {
			c.markValueOnly(base)
		}
	case *ast.Conditional:
		if isGLValue(e) {
			c.markValueOnly(e.Then)
			c.markValueOnly(e.Else)
		}
	case *ast.Binary:
		if e.Op == "," {
			c.markValueOnly(e.Y)
		}
	case *ast.Cast:
		if e.Kind == ast.NoOp || e.Kind == ast.DerivedToBase {
			c.markValueOnly(e.X)
		}
	}
}

func (c *Checker) settleConstantRefs() {
	for _, named := range c.constantRefs {
		if !named.ref.NonODRUse {
			named.use()
		}
	}
	c.constantRefs = nil
}

// namedVar returns the variable that e names, or nil.
func namedVar(e ast.Expr) *ast.Var {
	if ref, ok := ast.Unparen(e).(*ast.Ref); ok {
		v, _ := ref.Decl.(*ast.Var)
		return v
	}
	return nil
}
