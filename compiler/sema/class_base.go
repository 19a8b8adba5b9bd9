package sema

import (
	"slices"
	"strings"

	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/source"
	"golit/compiler/syntax"
	"golit/compiler/types"
)

// maxBaseSubobjects bounds the bases of one class, counted once for each way to reach them.
const maxBaseSubobjects = 1024

func (c *Checker) addBase(info *classInfo, spec *syntax.BaseSpec) {
	r, pos := info.record, spec.Name.Begin
	t := c.namedType(spec.Name)
	base := types.As[*types.Record](t)
	switch {
	case !t.Valid():
	case base == nil:
		c.report(pos, diag.BaseNotClass)
	case r.Tag == types.Union || base.Tag == types.Union:
		c.report(pos, diag.UnionInHierarchy, r.Tag == types.Union)
	case !c.requireComplete(pos, t, diag.IncompleteBase):
	case ast.ClassOf(base).Attrs.Has("final"):
		c.report(pos, diag.FinalBase, base)
		c.report(base.Pos, diag.EntityDeclaredHere, base)
	case slices.ContainsFunc(r.Bases, func(b types.Base) bool { return b.Record == base }):
		c.report(pos, diag.DuplicateBase, t)
	default:
		access := defaultAccess(r)
		if spec.Access != "" {
			access = accessNamed(spec.Access)
		}
		r.Bases = append(r.Bases, types.Base{Record: base, Access: access, Virtual: spec.Virtual})
		r.Dynamic = r.Dynamic || base.Dynamic || spec.Virtual
		info.virtuals = append(info.virtuals, c.class(base).virtuals...)
		info.baseClauses = append(info.baseClauses, baseClause{pos, spec.Access != ""})
		if info.baseCount += c.class(base).baseCount + 1; info.baseCount > maxBaseSubobjects {
			c.diags.NotImplemented(pos, "a class with more than %d base subobjects", maxBaseSubobjects)
		}
	}
}

// A baseClause is where a base is named, for notes.
type baseClause struct {
	pos           source.Pos
	accessWritten bool
}

// derivesFrom reports whether two types are classes, and the second is a proper base of the first.
func (c *Checker) derivesFrom(derived, base types.Type) bool {
	d, b := types.As[*types.Record](derived), types.As[*types.Record](base)
	if d == nil || b == nil || d == b || !c.lang.IsCXX() {
		return false
	}
	c.complete(d.Pos, derived)
	return len(basePaths(d, b)) > 0
}

// basePaths returns each way from a class to one of its bases.
func basePaths(derived, base *types.Record) (paths [][]types.Base) {
	var walk func(from *types.Record, path []types.Base)
	walk = func(from *types.Record, path []types.Base) {
		for _, direct := range from.Bases {
			if longer := append(path, direct); direct.Record == base {
				paths = append(paths, slices.Clone(longer))
			} else {
				walk(direct.Record, longer)
			}
		}
	}
	walk(derived, nil)
	return paths
}

// sharedPart returns the end of a path that tells which subobject it leads to.
func sharedPart(path []types.Base) []*types.Record {
	var records []*types.Record
	for _, step := range path {
		if step.Virtual {
			records = []*types.Record{nil}
		}
		records = append(records, step.Record)
	}
	return records
}

// checkedBasePath returns the one way from a class to a base, or nil after an error.
func (c *Checker) checkedBasePath(pos source.Pos, derived, base *types.Record, checkAccess bool) []*types.Record {
	paths := basePaths(derived, base)
	if leadApart(paths) {
		c.report(pos, diag.AmbiguousBase, types.Of(derived), types.Of(base), c.describePaths(derived, paths))
		return nil
	}
	if checkAccess {
		c.checkBaseAccess(pos, derived, paths[0])
	}
	records := make([]*types.Record, len(paths[0]))
	for i, step := range paths[0] {
		records[i] = step.Record
	}
	return records
}

func (c *Checker) describePaths(derived *types.Record, paths [][]types.Base) string {
	var text strings.Builder
	for _, path := range paths {
		text.WriteString("\n    " + derived.Tag.String() + " " + c.printer.Qualified(derived))
		for _, step := range path {
			text.WriteString(" -> " + c.printer.Qualified(step.Record))
		}
	}
	return text.String()
}

// toBase converts a pointer to, or a glvalue of, a derived class to one of its bases.
func (c *Checker) toBase(e ast.Expr, base *types.Record) ast.Expr { return c.upcast(e, base, true) }

// upcast is toBase, where a C-style cast need not check access.
func (c *Checker) upcast(e ast.Expr, base *types.Record, checkAccess bool) ast.Expr {
	object := e.Type()
	if object.IsPointer() {
		object = object.Elem()
	}
	derived := types.As[*types.Record](object)
	if derived == base || invalid(e) {
		return e
	}
	path := c.checkedBasePath(e.Info().Begin, derived, base, checkAccess)
	if path == nil {
		return bad(e.Info().Range)
	}
	t := types.Of(base).With(object.Quals())
	if e.Type().IsPointer() {
		e, t = c.rvalue(e), types.PointerTo(t)
	} else {
		e = c.materialize(e)
	}
	cast := glvalueCast(e, ast.DerivedToBase, t, e.Info().Category)
	cast.Path = path
	return cast
}

// An overriding is a virtual function and the one of a base that it replaces.
type overriding struct{ by, old *ast.Func }

// checkVirtual finds what a new member function overrides.
func (c *Checker) checkVirtual(info *classInfo, f *ast.Func, d *declared) {
	old := c.override(info, f)
	overrides := old != nil
	if info.marksOverrides = info.marksOverrides || d.Override; overrides && !d.Override && !d.Final && f.Kind != ast.Destructor {
		info.unmarked = append(info.unmarked, overriding{f, old})
	}
	switch {
	case d.spec.Virtual != source.NoPos && (!f.HasThis() || f.Kind == ast.Constructor):
		c.report(d.spec.Virtual, diag.VirtualNonFunction)
		return
	case d.spec.Virtual != source.NoPos && c.lang.IsOpenCL():
		c.report(d.spec.Virtual, diag.OpenCLVirtual)
		return
	case !overrides && d.spec.Virtual == source.NoPos:
		c.checkNonVirtual(f, d)
		return
	case !overrides && d.Override:
		c.report(f.Pos, diag.OverridesNothing, f)
	case f.Constexpr && c.lang.CPlusPlus < 2020 && !c.lang.CUDA:
		c.report(f.Pos, diag.VirtualConstexpr)
	}
	f.Virtual, f.Pure, info.record.Dynamic = true, d.Pure, true
	info.virtuals = append(info.virtuals, f)
	if d.Final {
		f.Attrs = append(f.Attrs, &ast.Attr{Name: "final", Pos: f.Pos})
	}
}

func (c *Checker) checkNonVirtual(f *ast.Func, d *declared) {
	switch {
	case d.Pure:
		c.report(f.Pos, diag.PureNonVirtual, f)
	case d.Override:
		c.report(f.Pos, diag.SpecifierNeedsVirtual, "override")
	case d.Final:
		c.report(f.Pos, diag.SpecifierNeedsVirtual, "final")
	}
}

// override drops from a class's final overriders those that f overrides, and returns one of them, or nil.
func (c *Checker) override(info *classInfo, f *ast.Func) (overridden *ast.Func) {
	info.virtuals = slices.DeleteFunc(info.virtuals, func(old *ast.Func) bool {
		same := old.Name == f.Name && old.Signature().SameParams(f.Signature()) || old.Kind == ast.Destructor && f.Kind == ast.Destructor
		if !same || old.Record() == info.record || !f.HasThis() || !c.overridesAcrossSides(f, old) {
			return false
		}
		result, wanted := f.Signature().Result, old.Signature().Result
		if old.Attrs.Has("final") {
			c.report(f.Pos, diag.OverridesFinal, f)
			c.report(old.Pos, diag.OverriddenHere)
		} else if !types.Same(result, wanted) && !c.derivesFrom(result.Elem(), wanted.Elem()) {
			c.report(f.Pos, diag.OverrideResultDiffers, f, result, wanted)
			c.report(old.Pos, diag.OverriddenHere)
		}
		overridden = old
		return true
	})
	return overridden
}

// useVirtuals asks for the definitions of a class's virtual functions, if defining its member f needs the vtable.
func (c *Checker) useVirtuals(pos source.Pos, f *ast.Func) {
	r := f.Record()
	if r == nil || c.dependent || f.Kind != ast.Constructor && f.Kind != ast.Destructor && (!f.Virtual || f.Inline) {
		return
	}
	for _, virtual := range c.class(r).virtuals {
		if !virtual.Pure && virtual != f {
			virtual.Used, c.queue = true, append(c.queue, request{pos, virtual})
		}
	}
}

// isAbstract reports whether r, which may be nil, has a pure function that nothing overrides.
func (c *Checker) isAbstract(r *types.Record) bool {
	return r != nil && r.Dynamic && r.Complete && slices.ContainsFunc(c.class(r).virtuals, func(f *ast.Func) bool { return f.Pure })
}

// checkOneSubobject reports a non-static member whose class r holds more than once.
func (c *Checker) checkOneSubobject(pos source.Pos, r *types.Record, member types.Entity) bool {
	owner, _ := member.Naming().Parent.(*types.Record)
	paths := basePaths(r, owner)
	if !leadApart(paths) {
		return true
	}
	c.report(pos, diag.MemberInSeveralSubobjects, member, types.Of(owner), c.describePaths(r, paths))
	c.report(member.Naming().Pos, diag.AmbiguousMemberHere)
	return false
}

// leadApart reports whether paths to one base end at different subobjects.
func leadApart(paths [][]types.Base) bool {
	return slices.ContainsFunc(paths, func(p []types.Base) bool { return !slices.Equal(sharedPart(p), sharedPart(paths[0])) })
}

// requireConcrete reports an object of an abstract class. role is "variable", "field", "parameter",
// "return", or empty for a temporary or a new object.
func (c *Checker) requireConcrete(pos source.Pos, t types.Type, role string) bool {
	r := types.As[*types.Record](t.Innermost())
	if !c.isAbstract(r) {
		return true
	}
	info := c.class(r)
	if role == "" {
		c.report(pos, diag.AllocatingAbstract, t)
	} else {
		c.report(pos, diag.AbstractType, role, t)
	}
	for _, f := range info.virtuals {
		if f.Pure && !info.notedPure {
			c.report(f.Pos, diag.PureVirtualHere, f, r)
		}
	}
	info.notedPure = true
	return false
}
