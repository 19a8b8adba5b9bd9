package sema

import (
	"slices"

	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/lang"
	"golit/compiler/source"
	"golit/compiler/syntax"
	"golit/compiler/types"
)

func (c *Checker) writtenCapture(l *closure, written *syntax.Capture) {
	switch {
	case written.Expand:
		if pack, ok := c.lookupName(written.Name).single().(*paramPack); ok {
			for _, v := range pack.vars {
				c.captureVar(l, written.Pos, v, written.ByRef)
			}
			return
		}
		c.diags.NotImplemented(written.Pos, "a pack of init-captures")
	case written.Name == "this" && !l.thisObject.Valid():
		c.report(written.Pos, diag.ThisCannotBeCaptured, false)
	case written.Name == "this":
		c.captureThis(l, written.Pos, written.ByRef)
	case written.Init.Style != syntax.NoInit:
		c.initCapture(l, written)
	default:
		c.namedCapture(l, written)
	}
}

func (c *Checker) namedCapture(l *closure, written *syntax.Capture) {
	name, result := diag.Name(written.Name), c.lookupName(written.Name)
	switch v, ok := result.single().(*ast.Var); {
	case len(result) == 0:
		c.report(written.Pos, diag.UndeclaredIdentifier, name)
	case !ok:
		c.report(written.Pos, diag.CaptureNotVariable, name)
	case !v.IsAutomatic():
		c.report(written.Pos, diag.CaptureNotAutomatic, name)
		c.report(v.Pos, diag.EntityDeclaredHere, v)
	case l.fields[v] != nil:
		c.report(written.Pos, diag.CapturedTwice, name)
	case l.literal.Default == "=" && !written.ByRef, l.literal.Default == "&" && written.ByRef:
		c.report(written.Pos, diag.CaptureRepeatsDefault, written.ByRef)
	default:
		c.captureVar(l, written.Pos, v, written.ByRef)
	}
}

func (c *Checker) initCapture(l *closure, written *syntax.Capture) {
	if c.lang.CPlusPlus < 2014 {
		c.report(written.Pos, diag.CXX14Extension, "initialized lambda captures are")
	}
	v := &ast.Var{Kind: ast.LocalVar}
	v.Name, v.Pos, v.Type = written.Name, written.Pos, types.Of(&types.Auto{})
	if written.ByRef {
		v.Type = referenceTo(v.Type)
	}
	c.within(l.around, func() {
		args := c.exprList(written.Init.Args)
		if list, ok := args[0].(*bracedList); ok && written.Init.Style == syntax.BraceInit {
			args, _ = c.listElements(list)
		}
		init := bad(written.Init.Range)
		if v.Invalid = len(args) != 1 || invalid(args...); !v.Invalid {
			v.Type = c.deduceAuto(v.Type, args[0])
			init = c.copyInitialize(args[0], v.Type, initializingMember)
		}
		l.fields[v] = l.addField(v.Pos, v.Type, init)
	})
	c.scopeOf(l.record).parent.add(v)
}

func (l *closure) addField(pos source.Pos, t types.Type, init ast.Expr) *types.Field {
	field := &types.Field{Named: types.Named{Pos: pos, Parent: l.record}, Type: t, Index: len(l.record.Fields), Access: types.Private}
	l.record.Fields, l.inits = append(l.record.Fields, field), append(l.inits, init)
	return field
}

func (c *Checker) captureVar(l *closure, pos source.Pos, v *ast.Var, byRef bool) {
	c.within(l.around, func() {
		from, t := c.addressed(c.ref(source.Range{Begin: pos, End: pos}, v)), v.Type.NonReference()
		switch {
		case invalid(from):
		case byRef || t.IsFunc():
			if t = referenceTo(from.Type()); c.crossesToDevice(l) {
				c.deferFor(&function{decl: l.call}, func() { c.report(pos, diag.CaptureHostByReference, v) })()
			}
		default:
			t = t.InSpace(lang.Default)
			from = c.copyOf(pos, t, from)
		}
		l.fields[v] = l.addField(pos, t, from)
	})
}

// crossesToDevice reports whether a lambda made by host code may run on the device.
func (c *Checker) crossesToDevice(l *closure) bool {
	return c.lang.CUDA && c.lang.IsDevice && l.around.fn != nil && l.around.fn.decl.Side == lang.SideHost && l.call.Side != lang.SideHost
}

func (c *Checker) captureThis(l *closure, pos source.Pos, byRef bool) {
	c.within(l.around, func() {
		from := c.this(pos)
		t := from.Type()
		switch {
		case invalid(from):
		case !byRef:
			t = l.thisObject.Unqualified()
			from = c.copyOf(pos, t, &ast.Unary{ExprInfo: infoAt(pos, l.thisObject, ast.LValue), Op: "*", X: from})
			l.thisObject = t.With(types.Quals{Const: !l.literal.Mutable})
		case c.crossesToDevice(l):
			c.deferFor(&function{decl: l.call}, func() { c.report(pos, diag.CaptureHostThis) })()
		}
		l.record.CapturedThis = l.addField(pos, t, from)
	})
}

// captureMentioned makes the implicit captures of a generic lambda, whose body is not checked until it is called.
// A constant counts only in a full expression that also names something generic.
func (c *Checker) captureMentioned(l *closure) {
	if l.literal.Default == "" {
		return
	}
	isGeneric := map[string]bool{} // for the names that the lambda declares
	declare := func(spec *syntax.DeclSpec, d *syntax.Declarator) {
		if d.Name != nil {
			isGeneric[d.Name.Name] = spec.Keyword.Name == "auto" || spec.Name != nil || spec.Typeof != nil
		}
	}
	constantsToo := false
	syntax.Inspect([]any{l.literal.Signature, l.literal.Body}, func(node any) bool {
		switch n := node.(type) {
		case *syntax.ExprStmt, *syntax.Return, *syntax.InitDeclarator, *syntax.Condition:
			constantsToo = mentionsAny(n, isGeneric)
		case *syntax.TypeName:
			declare(n.Spec, n.Declarator)
		case *syntax.SimpleDecl:
			for _, d := range n.Declarators {
				declare(n.Spec, d.Declarator)
			}
		case *syntax.Sizeof, *syntax.Typeof:
			return false
		case *syntax.KeywordExpr:
			if n.Word == "this" && l.record.CapturedThis == nil && l.thisObject.Valid() {
				c.captureThis(l, n.Begin, true)
			}
		case *syntax.NameExpr:
			if _, own := isGeneric[n.Name.Name]; n.Name.IsSimple() && !own {
				c.captureEntities(l, n.Begin, c.lookupName(n.Name.Name), constantsToo)
			}
		}
		return true
	})
}

func mentionsAny(root any, names map[string]bool) (has bool) {
	syntax.Inspect(root, func(node any) bool {
		named, ok := node.(*syntax.NameExpr)
		has = has || ok && names[named.Name.Name]
		return !has
	})
	return has
}

func (c *Checker) captureEntities(l *closure, pos source.Pos, entities found, constantsToo bool) {
	for _, entity := range entities {
		needsThis := false
		switch e := entity.(type) {
		case *ast.Var:
			if e.IsAutomatic() && l.fields[e] == nil && (!c.eval.IsConstantVar(e) || !e.Type.IsReference() && (constantsToo || !e.Type.IsScalar())) {
				c.captureVar(l, pos, e, l.literal.Default == "&")
			}
		case *paramPack:
			for _, v := range e.vars {
				c.captureEntities(l, pos, found{v}, constantsToo)
			}
		case *types.Field, *indirectField:
			needsThis = true
		case *ast.Func:
			needsThis = e.HasThis()
		}
		if needsThis && l.record.CapturedThis == nil && l.thisObject.Valid() {
			c.captureThis(l, pos, true)
		}
	}
}

// addressed captures e if it names a constant of an enclosing function, which a lambda needs only for its address.
func (c *Checker) addressed(e ast.Expr) ast.Expr {
	ref, ok := ast.Unparen(e).(*ast.Ref)
	if v := namedVar(e); ok && v != nil && !v.Type.IsReference() && c.isOuter(v) {
		if member := c.captured(ref.Range, v); member != nil {
			ref.NonODRUse = true
			return member
		}
	}
	return e
}

// constantReference names a reference whose referent is known, so that it needs no storage and no capture.
// The exception is one to a host variable, in a lambda that may run on the device.
func (c *Checker) constantReference(e *ast.Ref, v *ast.Var) ast.Expr {
	e.NonODRUse = true
	l, referent := c.currentClosure(), namedVar(ast.Bare(v.Init))
	if !c.lang.CUDA || l == nil || c.fn.decl.Side == lang.SideHost || referent == nil || livesOnDevice(referent) {
		return e
	}
	member := c.captured(e.Range, v)
	if member == nil {
		return e
	}
	if !c.lang.IsDevice {
		l.readDirectly[member] = e
	}
	return member
}

// uncaptured returns what the host loads when it reads e: a constant reference's referent, even if that was captured.
func (c *Checker) uncaptured(e ast.Expr) ast.Expr {
	if l := c.currentClosure(); l != nil && l.readDirectly[e] != nil {
		return l.readDirectly[e]
	}
	return e
}

// captured returns the closure's member for a variable of an enclosing function, or nil if v needs no capture.
func (c *Checker) captured(r source.Range, v *ast.Var) ast.Expr {
	l := c.currentClosure()
	if l == nil || !v.IsAutomatic() || v.Parent == c.fn.decl {
		return nil
	}
	if l.fields[v] == nil {
		switch {
		case c.unevaluated:
			return nil
		case l.literal.Default == "":
			c.report(r.Begin, diag.NotCaptured, v)
			c.report(v.Pos, diag.EntityDeclaredHere, v)
			c.noteHowToCapture(l, v)
			return bad(r)
		case l.record.Complete:
			c.diags.NotImplemented(r.Begin, "a generic lambda that both captures and declares %q", v.Name)
		}
		c.captureVar(l, r.Begin, v, l.literal.Default == "&")
	}
	e := c.closureMember(r.Begin, l.fields[v])
	e.Info().Range = r
	return e
}

func (c *Checker) noteHowToCapture(l *closure, v *ast.Var) {
	pos := l.literal.Begin
	c.report(pos, diag.LambdaBeginsHere)
	c.report(pos, diag.CaptureHint, v, false)
	c.report(pos, diag.CaptureHint, v, true)
	for _, byRef := range [...]bool{false, true} {
		if !slices.ContainsFunc(l.literal.Captures, func(written syntax.Capture) bool { return written.ByRef == byRef && written.Name != "this" }) {
			c.report(pos, diag.CaptureDefaultHint, byRef)
		}
	}
}

func (c *Checker) closureMember(pos source.Pos, field *types.Field) ast.Expr {
	if !field.Type.Valid() {
		return bad(source.Range{Begin: pos, End: pos})
	}
	return c.field(pos, thisPointer(pos, types.Of(field.Record()).With(c.fn.decl.Signature().This)), true, field)
}

// capturedThis returns the this pointer of the function around a lambda.
func (c *Checker) capturedThis(pos source.Pos, l *closure) ast.Expr {
	if l.record.CapturedThis == nil {
		if l.literal.Default == "" || l.record.Complete {
			c.report(pos, diag.ThisCannotBeCaptured, true)
			c.report(l.literal.Begin, diag.CaptureThisHint)
			return bad(source.Range{Begin: pos, End: pos})
		}
		if l.literal.Default == "=" && c.lang.CPlusPlus >= 2020 {
			c.report(pos, diag.DeprecatedThisCapture)
			c.report(l.literal.Begin, diag.CaptureThisExplicitly)
		}
		c.captureThis(l, pos, true)
	}
	member := c.closureMember(pos, l.record.CapturedThis)
	if member.Type().IsRecord() {
		return &ast.Unary{ExprInfo: infoAt(pos, types.PointerTo(member.Type()), ast.RValue), Op: "&", X: member}
	}
	return c.rvalue(member)
}

// captureForBothSides captures a constant that one side's overload takes by value and the
// other's by reference, so that the host and the device agree on the closure's layout.
func (c *Checker) captureForBothSides(set *candidateSet, args []ast.Expr) {
	l := c.currentClosure()
	if !c.lang.CUDA || l == nil || l.literal.Default == "" {
		return
	}
	for i, arg := range args {
		takes := func(side lang.Side, byReference bool) bool {
			return slices.ContainsFunc(set.list, func(cand *candidate) bool {
				f := cand.fn
				return (f.Side == side || f.Side == lang.SideHostDevice) && i < len(f.Params) && f.Params[i].Type.IsReference() == byReference
			})
		}
		differ := takes(lang.SideHost, true) && takes(lang.SideDevice, false) || takes(lang.SideHost, false) && takes(lang.SideDevice, true)
		if v := namedVar(arg); differ && v != nil && v.Constexpr {
			c.captured(arg.Info().Range, v)
		}
	}
}
