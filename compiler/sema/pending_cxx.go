package sema

import (
	"golit/compiler/ast"
	"golit/compiler/lang"
	"golit/compiler/source"
	"golit/compiler/syntax"
	"golit/compiler/types"
)

type cxxState struct{}

func (c *Checker) pendingCXX(pos source.Pos) { c.diags.NotImplemented(pos, "this use of C++") }

// cxxExpr checks this, Construct, Lambda, New, Delete, Throw, Fold, type traits and the like.
func (c *Checker) cxxExpr(e syntax.Expr) ast.Expr { c.pendingCXX(e.Span().Begin); return nil }

// cxxCast checks a cast in C++; keyword is "" for (T)x, or "static_cast" and so on.
func (c *Checker) cxxCast(r source.Range, keyword string, t types.Type, x ast.Expr) ast.Expr {
	c.pendingCXX(r.Begin)
	return nil
}

// copyInitialize converts e to t, which may be a reference, by the rules of C++.
func (c *Checker) copyInitialize(e ast.Expr, t types.Type, what initKind) ast.Expr {
	c.pendingCXX(e.Info().Pos)
	return nil
}

// initializeCXX is initialize in C++. With NoInit it default-initialises, and may return nil.
func (c *Checker) initializeCXX(pos source.Pos, t types.Type, init syntax.Initializer, what initKind) ast.Expr {
	c.pendingCXX(pos)
	return nil
}

// callOverloaded picks from an overload set, C's overloadable functions included, and calls the winner.
func (c *Checker) callOverloaded(call source.Range, set *overloadSet, args []ast.Expr) ast.Expr {
	c.pendingCXX(call.Begin)
	return nil
}

// overloadedOperator applies an operator to operands of which one is a class or an
// enum. If it returns nil the built-in operator applies, to the operands as it has left them.
func (c *Checker) overloadedOperator(r source.Range, pos source.Pos, op lang.Op, postfix bool, operands []ast.Expr) ast.Expr {
	c.pendingCXX(pos)
	return nil
}

// toBase converts a pointer to, or a glvalue of, a derived class to one of its bases.
func (c *Checker) toBase(e ast.Expr, base *types.Record) ast.Expr {
	c.pendingCXX(e.Info().Pos)
	return nil
}

// this returns the this pointer, or nil outside a member function.
func (c *Checker) this(pos source.Pos) ast.Expr { return nil }

// captured returns the closure's member for a variable of an enclosing function, or nil if v needs no capture.
func (c *Checker) captured(r source.Range, v *ast.Var) ast.Expr { return nil }

// templateDecl checks a *syntax.Template or a *syntax.Instantiation.
func (c *Checker) templateDecl(d syntax.Decl) { c.pendingCXX(d.Span().Begin) }

// specialize applies written arguments to a class, alias or variable template.
func (c *Checker) specialize(template types.Entity, part syntax.NamePart) types.Entity {
	c.pendingCXX(part.Pos)
	return nil
}

// classBody checks the bases and members of a C++ class, and completes it.
func (c *Checker) classBody(r *types.Record, spec *syntax.RecordSpec) { c.pendingCXX(spec.Begin) }

// instantiateClass completes r if it specialises a template or is a member of one that does.
func (c *Checker) instantiateClass(pos source.Pos, r *types.Record) {}

// needDefinition arranges for an implicit member or an instantiation to be defined.
func (c *Checker) needDefinition(pos source.Pos, d ast.Decl) {}

// memberInits checks a constructor's initialisers, and adds the implicit ones.
func (c *Checker) memberInits(f *ast.Func, inits []*syntax.MemberInit) { c.pendingCXX(f.Pos) }

// deduceAuto replaces the auto in t from an initialiser.
func (c *Checker) deduceAuto(t types.Type, init ast.Expr) types.Type {
	c.pendingCXX(init.Info().Pos)
	return t
}

// destructor returns and uses the destructor that an object of type t needs, or nil.
func (c *Checker) destructor(pos source.Pos, t types.Type) *ast.Func { return nil }

// finishCXX defines the instantiations that wait for the end of the translation unit.
func (c *Checker) finishCXX() {}

// isFunctionTemplate reports whether e is a template that joins overload sets.
func isFunctionTemplate(e types.Entity) bool { return false }

// isTypeTemplateOrParam reports whether e is a class or alias template, or a bound type parameter.
func isTypeTemplateOrParam(e types.Entity) bool { return false }

// templateParamType returns the type that e is bound to, or the zero Type if e is anything else.
func (c *Checker) templateParamType(pos source.Pos, e types.Entity) types.Type { return types.Type{} }

// declareImplicitMembers declares the special members of r that have a name.
func (c *Checker) declareImplicitMembers(r *types.Record, name string) {}

// parameterPack calls one for each element of the pack that p declares, and binds its name to the results.
func (c *Checker) parameterPack(p *syntax.Param, one func() *ast.Var) []*ast.Var {
	c.pendingCXX(p.Begin)
	return nil
}

// cxxStmt checks a *syntax.RangeFor or a *syntax.Try.
func (c *Checker) cxxStmt(s syntax.Stmt) ast.Stmt { c.pendingCXX(s.Span().Begin); return nil }

type template struct{ types.Named }
type boundArg struct{ types.Named }
type paramPack struct{ types.Named }

func (c *Checker) checkAccess(pos source.Pos, naming *types.Record, member types.Entity) {}
func (c *Checker) derivesFrom(derived, base types.Type) bool                             { return false }
func decayedType(t types.Type) types.Type {
	if t.IsArray() {
		return types.PointerTo(t.Elem())
	}
	return t.Unqualified()
}
func (c *Checker) tryStandard(e ast.Expr, to types.Type, cStyle bool) (s struct{}, ok bool) { return }
func (c *Checker) materialize(e ast.Expr) ast.Expr                                          { return e }
func (c *Checker) bindTemporary(e ast.Expr) ast.Expr                                        { return e }
func (c *Checker) callObject(call source.Range, object ast.Expr, args []ast.Expr) ast.Expr {
	return c.resolveSet(object)
}
func (c *Checker) resolveSet(e ast.Expr) ast.Expr { c.pendingCXX(e.Info().Pos); return nil }
func (c *Checker) toBool(e ast.Expr) ast.Expr     { return c.resolveSet(e) }
func (c *Checker) toIntegral(e ast.Expr) ast.Expr { return c.resolveSet(e) }
func (c *Checker) conditionalCXX(r source.Range, pos source.Pos, cond, a, b ast.Expr) ast.Expr {
	return nil
}
func (c *Checker) boundValue(r source.Range, e types.Entity) ast.Expr {
	c.pendingCXX(r.Begin)
	return nil
}
func (c *Checker) specialMember(r source.Range, x ast.Expr, name *syntax.Name) ast.Expr {
	return c.resolveSet(x)
}
func (c *Checker) inInstantiation() bool { return false }
func (c *Checker) exprList(list []syntax.Expr) (exprs []ast.Expr) {
	for _, e := range list {
		exprs = append(exprs, c.expr(e))
	}
	return exprs
}
