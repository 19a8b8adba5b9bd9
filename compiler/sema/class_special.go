package sema

import (
	"slices"

	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/lang"
	"golit/compiler/source"
	"golit/compiler/types"
)

// A specialMember is a member function that the compiler can declare and define.
type specialMember uint8

const (
	defaultConstructor specialMember = iota
	copyConstructor
	moveConstructor
	copyAssignment
	moveAssignment
	destructorMember
	notSpecial
)

func (m specialMember) String() string {
	return [...]string{"default constructor", "copy constructor", "move constructor",
		"copy assignment operator", "move assignment operator", "destructor", "function"}[m]
}

func (m specialMember) assigns() bool { return m == copyAssignment || m == moveAssignment }
func (m specialMember) moves() bool   { return m == moveConstructor || m == moveAssignment }

func (c *Checker) specialKind(f *ast.Func) specialMember {
	params, required := f.Signature().Params, c.requiredArguments(f)
	kind := copyConstructor
	switch {
	case f.Kind == ast.Destructor:
		return destructorMember
	case f.Kind == ast.Constructor && required == 0:
		return defaultConstructor
	case f.Kind == ast.Method && f.Op == "=":
		kind = copyAssignment
	case f.Kind != ast.Constructor:
		return notSpecial
	}
	if f.Template != nil || required != 1 || types.As[*types.Record](params[0].NonReference()) != f.Record() {
		return notSpecial
	}
	if params[0].IsReference() && !isLValueReference(params[0]) {
		kind++
	}
	return kind
}

func isUserProvided(f *ast.Func) bool { return !f.Implicit && !f.Deleted && !(f.Defaulted && f.Inline) }

// isIgnoredMove reports whether overload resolution passes over f if it is deleted.
func isIgnoredMove(member specialMember, f *ast.Func) bool { return member.moves() && f.Defaulted }

// declaresAny reports whether the source declares one of the given members of r.
func (c *Checker) declaresAny(r *types.Record, members ...specialMember) bool {
	return c.userDeclared(r, members...) != nil
}

func (c *Checker) userDeclared(r *types.Record, members ...specialMember) *ast.Func {
	for _, f := range ast.ClassOf(r).Methods {
		if !f.Implicit && !f.Invalid && slices.Contains(members, c.specialKind(f)) {
			return f
		}
	}
	return nil
}

// declareImplicitMembers declares the special members of r that have a name.
func (c *Checker) declareImplicitMembers(r *types.Record, name string) {
	if name == "operator=" {
		c.declareSpecial(c.class(r), copyAssignment)
		c.declareSpecial(c.class(r), moveAssignment)
	}
}

func (c *Checker) needsImplicit(info *classInfo, member specialMember) bool {
	r := info.record
	switch {
	case member == defaultConstructor && len(info.inherits) > 0:
		return !c.declaresAny(r, member)
	case member == defaultConstructor:
		return (r.Lambda == nil || c.lang.CPlusPlus >= 2020 && len(r.Fields) == 0) && !slices.ContainsFunc(info.templates, isConstructorTemplate) &&
			!slices.ContainsFunc(ast.ClassOf(r).Methods, func(f *ast.Func) bool { return f.Kind == ast.Constructor && !f.Implicit })
	case member.moves():
		return c.lang.CPlusPlus >= 2011 && !c.declaresAny(r, copyConstructor, moveConstructor, copyAssignment, moveAssignment, destructorMember)
	}
	return !c.declaresAny(r, member)
}

// declareSpecial declares an implicit member, if the class has it and it is not declared yet.
func (c *Checker) declareSpecial(info *classInfo, member specialMember) {
	r := info.record
	if info.implicit[member] || !r.Complete {
		return
	}
	if info.implicit[member] = true; !c.needsImplicit(info, member) {
		return
	}
	self := types.Of(r).InSpace(c.plainPointeeSpace())
	f := c.implicitMethod(r, r.Name, ast.Constructor, types.Void.Type(), c.specialParams(r, member)...)
	f.Defaulted = true
	switch {
	case member == destructorMember:
		f.Name, f.Kind, ast.ClassOf(r).Destructor = "~"+r.Name, ast.Destructor, f
		if f.Virtual = c.override(info, f) != nil; f.Virtual {
			info.virtuals = append(info.virtuals, f)
		}
	case member.assigns():
		f.Name, f.Kind, f.Op, f.Signature().Result = "operator=", ast.Method, "=", referenceTo(self)
	}
	c.settleDefaulted(f)
	ast.ClassOf(r).Methods = append(ast.ClassOf(r).Methods, f)
	if f.Kind != ast.Constructor && !(f.Deleted && member.moves()) {
		c.scopeOf(r).add(f)
	}
}

func (c *Checker) specialParams(r *types.Record, member specialMember) []types.Type {
	self := types.Of(r)
	if r.Name != "" && r.Parent != nil {
		self = types.Of(&types.Written{Text: c.printer.Name(r), Type: self})
	}
	self = self.InSpace(c.plainPointeeSpace())
	switch {
	case member.moves():
		return []types.Type{rvalueReferenceTo(self)}
	case member == defaultConstructor || member == destructorMember:
		return nil
	}
	needsMutable := anySubobject(r, func(sub *types.Record) bool {
		c.declareSpecial(c.class(sub), member)
		return !slices.ContainsFunc(ast.ClassOf(sub).Methods, func(f *ast.Func) bool {
			return c.specialKind(f) == member && (!f.Signature().Params[0].IsReference() || f.Signature().Params[0].Elem().Quals().Const)
		})
	})
	return []types.Type{referenceTo(self.With(types.Quals{Const: !needsMutable}))}
}

// implicitMethod builds an inline member function that the compiler declares.
func (c *Checker) implicitMethod(r *types.Record, name string, kind ast.FuncKind, result types.Type, params ...types.Type) *ast.Func {
	f := &ast.Func{Kind: kind, Side: lang.SideHostDevice}
	f.Named = types.Named{Name: name, Pos: r.Pos, Parent: r}
	f.Type = types.Of(&types.Func{Result: result, Params: params, This: types.Quals{Space: c.plainPointeeSpace()}})
	f.Implicit, f.Inline, f.Linkage, f.Instance = true, true, linkageIn(r), memberInstance(r)
	f.Params = unnamedParams(f)
	return f
}

func (c *Checker) checkDefaultable(f *ast.Func) bool {
	member := c.specialKind(f)
	if member == notSpecial || len(f.Params) != c.requiredArguments(f) {
		if isComparisonOperator(f.Op) || f.Op == "<=>" {
			c.diags.NotImplemented(f.Pos, "defaulted comparisons")
		}
		c.report(f.Pos, diag.NotDefaultable, c.lang.CPlusPlus >= 2020)
		f.Invalid = true
	}
	return !f.Invalid
}

// A subobjectCall is what a defaulted member does with one base or field.
type subobjectCall struct {
	field  *types.Field // nil for a base
	t      types.Type   // without array bounds
	pos    source.Pos
	callee *ast.Func // nil if it is not a class, or none is chosen
	how    outcome
}

// subobjectCalls resolves the members that the defaulted f calls, as member: f's own kind, or the destructor.
func (c *Checker) subobjectCalls(f *ast.Func, member specialMember) (calls []subobjectCall) {
	r := f.Record()
	c.within(context{scope: c.scopeOf(r), fn: &function{decl: f}}, func() {
		for i, t := range subobjects(r) {
			call := subobjectCall{t: t}
			if i < len(r.Bases) {
				call.pos = c.class(r).baseClauses[i].pos
			} else {
				call.field = r.Fields[i-len(r.Bases)]
				call.pos = call.field.Pos
			}
			if member == defaultConstructor && c.class(r).fieldInits[call.field] != nil {
				continue
			}
			if t.IsRecord() && t.IsComplete() {
				call.callee, call.how = c.lookupSpecial(f, call, member)
			}
			calls = append(calls, call)
		}
	})
	return calls
}

func (c *Checker) lookupSpecial(f *ast.Func, call subobjectCall, member specialMember) (*ast.Func, outcome) {
	sub := types.As[*types.Record](call.t)
	var args []ast.Expr
	if member == destructorMember {
		if callee := ast.ClassOf(sub).Destructor; callee != nil && callee.Deleted {
			return callee, resolvedToDeleted
		}
		return ast.ClassOf(sub).Destructor, resolved
	}
	if params := f.Signature().Params; len(params) > 0 {
		q := params[0].Elem().Quals()
		q.Const = q.Const && (call.field == nil || !call.field.Mutable)
		args = []ast.Expr{standIn(f.Pos, types.Of(&types.Reference{Elem: call.t.With(q), RValue: member.moves()}))}
	}
	set := &candidateSet{pos: f.Pos}
	if member.assigns() {
		c.addCandidates(set, c.lookupMember(sub, "operator="), standIn(f.Pos, referenceTo(call.t)), args)
	} else {
		set = c.constructorCandidates(f.Pos, call.t, args, directConstruction)
	}
	best, how := c.bestCandidate(set)
	if how == noneViable || how == ambiguous {
		return nil, how
	}
	return best.fn, how
}

// settleDefaulted works out whether a member that is defaulted in its class is deleted, trivial
// and constexpr, and which side it is on.
func (c *Checker) settleDefaulted(f *ast.Func) {
	r, member := f.Record(), c.specialKind(f)
	infers := c.lang.CUDA && !slices.ContainsFunc(f.Attrs, isSideAttr)
	if infers {
		f.Side = lang.SideHostDevice
	}
	calls := c.subobjectCalls(f, member)
	all := func(has func(*ast.Func) bool) bool {
		return !slices.ContainsFunc(calls, func(call subobjectCall) bool { return call.callee != nil && !has(call.callee) })
	}
	initsFields := member == defaultConstructor && len(c.class(r).fieldInits) > 0
	f.Trivial = all(func(g *ast.Func) bool { return g.Trivial }) && !f.Virtual && !initsFields && (!r.Dynamic || member == destructorMember)
	f.Constexpr = f.Constexpr || member != destructorMember && all(func(g *ast.Func) bool { return g.Constexpr }) &&
		(member != defaultConstructor || c.lang.CPlusPlus >= 2020 || r.Tag == types.Union && initsFields ||
			!slices.ContainsFunc(calls, func(call subobjectCall) bool { return !call.t.IsRecord() }))
	f.Signature().NoExcept = f.Signature().NoExcept || all(func(g *ast.Func) bool { return g.Signature().NoExcept || g.Kind == ast.Destructor })
	explain := c.deletionReason(f, calls)
	if infers {
		setImplicitSide(f, c.inferSide(f, calls, false))
	}
	f.Deleted = explain != nil || f.Side == lang.SideInvalid && c.lang.CUDA
	if explain != nil && !f.Implicit && f.Instance == ast.NotInstance {
		c.report(f.Pos, diag.DefaultedIsDeleted, member.String())
		explain()
		c.report(f.Pos, diag.ReplaceDefault)
	}
	c.lazy[f] = &lazyDefinition{eager: true, define: func() { c.defineDefaulted(f) }}
}

// defaultOutOfLine defines a member that is defaulted after its first declaration.
func (c *Checker) defaultOutOfLine(f *ast.Func) {
	if c.checkDefaultable(f) {
		c.defineDefaulted(f)
	}
}

// deletionReason returns a function that notes why the defaulted f is deleted, or nil if it is not.
func (c *Checker) deletionReason(f *ast.Func, calls []subobjectCall) (explain func()) {
	r, member := f.Record(), c.specialKind(f)
	note := func(pos source.Pos, kind diag.Kind, args ...any) func() {
		return func() { c.report(pos, kind, args...) }
	}
	if move := c.userDeclared(r, moveConstructor, moveAssignment); move != nil && f.Implicit && (member == copyConstructor || member == copyAssignment) {
		return note(move.Pos, diag.DeletedByUserMove, member.assigns(), r, c.specialKind(move).assigns())
	}
	if r.Lambda != nil && member.assigns() && (c.lang.CPlusPlus < 2020 || len(r.Fields) > 0) {
		return note(r.Pos, diag.LambdaBeginsHere)
	}
	for _, call := range calls {
		isConst := call.t.Quals().Const && (!call.t.IsRecord() || member == defaultConstructor && !c.allowsConstDefault(types.As[*types.Record](call.t)))
		switch unassignable := call.t.IsReference() || isConst; {
		case member == defaultConstructor && unassignable && r.Tag != types.Union:
			return note(call.pos, diag.DeletedByUninitialized, r, call.field, isConst, call.field.Type)
		case member.assigns() && unassignable:
			return note(call.pos, diag.DeletedByUnassignable, member.String(), r, call.field, isConst, call.field.Type)
		case member == copyConstructor && call.t.IsReference() && !isLValueReference(call.t):
			return note(call.pos, diag.DeletedByRValueReference, r, call.field, call.field.Type)
		}
	}
	if explain = c.subobjectObstacle(f, member, calls); explain == nil && f.Kind == ast.Constructor {
		explain = c.subobjectObstacle(f, destructorMember, c.subobjectCalls(f, destructorMember))
	}
	return explain
}

func (c *Checker) subobjectObstacle(f *ast.Func, called specialMember, calls []subobjectCall) (explain func()) {
	r, member := f.Record(), c.specialKind(f)
	variantsMatter := r.Tag == types.Union && called == member && (member != defaultConstructor || len(c.class(r).fieldInits) == 0)
	for _, call := range calls {
		var problem string
		switch {
		case call.how != resolved:
			problem = [...]string{noneViable: "no", ambiguous: "multiple", resolvedToDeleted: "a deleted"}[call.how]
		case call.callee == nil:
			continue
		case !c.isAccessibleFrom(f, call.callee):
			problem = "an inaccessible"
		case variantsMatter && !call.callee.Trivial:
			problem = "a non-trivial"
		default:
			continue
		}
		return func() {
			if call.field == nil {
				c.report(call.pos, diag.DeletedByBase, member.String(), r, call.t, problem, called.String(), call.how == ambiguous)
			} else {
				c.report(call.pos, diag.DeletedByField, member.String(), r, call.field, problem, called.String(), call.how == ambiguous, problem == "a non-trivial")
			}
			if call.how == resolvedToDeleted {
				c.noteDeleted(call.callee)
			}
		}
	}
	return nil
}

func (c *Checker) isAccessibleFrom(f, callee *ast.Func) bool {
	denied := false
	c.within(context{scope: c.scopeOf(f.Record())}, func() { _, denied = c.deniedAccess(callee) })
	return !denied
}

// noteDeleted says where, or why, a function is deleted.
func (c *Checker) noteDeleted(f *ast.Func) {
	if !f.Defaulted {
		c.report(f.Pos, diag.MarkedDeletedHere, f)
		return
	}
	if !f.Implicit {
		c.report(f.Pos, diag.DefaultedDeletedHere)
	}
	if explain := c.deletionReason(f, c.subobjectCalls(f, c.specialKind(f))); explain != nil {
		explain()
	} else {
		c.explainSide(f)
	}
}

func (c *Checker) reportDeletedUse(pos source.Pos, f *ast.Func) {
	c.report(pos, diag.UseOfDeleted)
	c.noteDeleted(f)
}

// allowsConstDefault reports whether a const object of a class needs no initialiser.
func (c *Checker) allowsConstDefault(r *types.Record) bool {
	if f := c.userDeclared(r, defaultConstructor); f != nil && isUserProvided(f) || slices.ContainsFunc(c.class(r).templates, isConstructorTemplate) {
		return true
	}
	for i, t := range subobjects(r) {
		initialized := i >= len(r.Bases) && c.class(r).fieldInits[r.Fields[i-len(r.Bases)]] != nil
		if !initialized && (!t.IsRecord() || !c.allowsConstDefault(types.As[*types.Record](t))) {
			return r.Tag == types.Union && len(c.class(r).fieldInits) > 0
		}
	}
	return true
}

// destructor returns and uses the destructor that a variable of type t needs, or nil.
func (c *Checker) destructor(pos source.Pos, t types.Type) *ast.Func {
	return c.destructorFor(pos, t, "variable of type")
}

// destructorFor is destructor for any object; role introduces its type in a diagnostic.
func (c *Checker) destructorFor(pos source.Pos, t types.Type, role string) *ast.Func {
	r := types.As[*types.Record](t.Innermost())
	if r == nil || ast.ClassOf(r).Destructor == nil {
		return nil
	}
	f := ast.ClassOf(r).Destructor
	if access, denied := c.deniedAccess(f); denied {
		c.report(pos, diag.InaccessibleSubobjectMember, role, t, access.level == types.Private, destructorMember)
		c.noteAccess(f, access)
	}
	switch {
	case f.Deleted:
		c.reportDeletedUse(pos, f)
	case !f.Trivial && !f.Invalid:
		c.useFunc(pos, f)
		if role != "temporary" {
			c.callAtDeclaration(f)
		}
		return f
	}
	return nil
}
