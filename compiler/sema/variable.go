package sema

import (
	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/lang"
	"golit/compiler/source"
	"golit/compiler/syntax"
	"golit/compiler/types"
)

// newObject fills in what functions and variables have in common.
func (c *Checker) newObject(d *declared) ast.Object {
	o := ast.Object{Named: types.Named{Name: d.name, Pos: d.Pos, Parent: d.in.entity()}, Type: d.typ}
	o.Inline, o.Constexpr = d.spec.Inline != 0, d.spec.Constexpr != 0 || d.spec.Consteval != 0
	switch d.spec.storage {
	case "static":
		o.Storage = ast.Static
	case "extern":
		o.Storage = ast.Extern
	case "register":
		o.Storage = ast.Register
	}
	if d.AsmLabel != nil {
		o.AsmLabel = d.AsmLabel.Value
	}
	return o
}

// link gives a function or a variable that is not local its parent and linkage.
func (c *Checker) link(o *ast.Object, d *declared) {
	if d.in.isLocal() {
		o.Parent = d.in.namespace().owner
	}
	_, isMember := o.Parent.(*types.Record)
	if o.Linkage = linkageIn(o.Parent); o.Storage == ast.Static && !isMember {
		o.Linkage = ast.Internal
	}
	o.ExternC = !c.lang.IsCXX() || c.externC && !isMember && o.Storage != ast.Static
	if o.ExternC && o.Storage != ast.Static {
		o.Linkage = ast.External
	}
}

// newVar builds a variable with its attributes, and enters it nowhere.
func (c *Checker) newVar(d *declared) *ast.Var {
	c.rejectFunctionSpecifiers(d.spec)
	v := &ast.Var{Object: c.newObject(d), ThreadLocal: d.spec.ThreadLocal != 0}
	if v.Inline && c.lang.IsCXX() && c.lang.CPlusPlus < 2017 && !d.in.isLocal() && !c.inInstantiation() {
		c.report(d.spec.Inline, diag.InlineVariableExtension)
	}
	if v.Constexpr {
		v.Type = v.Type.With(types.Quals{Const: !v.Type.IsReference()})
		v.Inline = v.Inline || c.scope.home().kind == classScope && c.lang.CPlusPlus >= 2017
	}
	if c.soleExtern && v.Storage == ast.NoStorage && !d.in.isLocal() {
		v.Storage = ast.Extern
	}
	if d.in.isLocal() && v.Storage != ast.Extern {
		v.Kind = ast.LocalVar
	} else {
		c.link(&v.Object, d)
	}
	if c.checkVarStorage(d, v); c.fn != nil && !c.lang.IsCXX() {
		c.warnStaticInInline(d, v)
	}
	v.Attrs = c.declAttrs(d.attrs, v)
	c.checkRegisterName(d, v)
	if v.Kind == ast.LocalVar && v.Storage == ast.NoStorage && v.Attrs.Has("shared") {
		v.Storage = ast.Static
	}
	if v.Invalid = v.Invalid || d.broken; !hasAuto(v.Type) {
		c.settleType(d, v)
	}
	if v.Kind == ast.LocalVar && !v.IsAutomatic() {
		v.Number = c.nextOrdinal(v.Parent, v.Name)
	}
	return v
}

// nextOrdinal counts the things of one name within an entity.
func (c *Checker) nextOrdinal(parent types.Entity, name string) int {
	key := linkedName{parent, name}
	c.ordinals[key]++
	return c.ordinals[key]
}

func (c *Checker) checkVarStorage(d *declared, v *ast.Var) {
	switch storage := d.spec.storage; {
	case (storage == "auto" || storage == "register" && v.AsmLabel == "") && !d.in.isLocal():
		c.fail(d, d.Pos, diag.FileScopeStorage)
	case storage == "register" && v.AsmLabel == "":
		c.checkRegister(d)
	case storage == "mutable":
		c.fail(d, d.Pos, diag.MutableNonMember)
	case storage == "static" && d.qualified() && d.in.kind == classScope:
		c.report(d.spec.Storage.Pos, diag.StaticOutOfLine)
	}
}

func (c *Checker) checkRegister(d *declared) {
	if c.lang.CPlusPlus >= 2017 {
		c.report(d.spec.Storage.Pos, diag.RegisterRemoved)
	} else if c.lang.CPlusPlus >= 2011 {
		c.report(d.spec.Storage.Pos, diag.RegisterDeprecated)
	}
}

// settleType makes the checks that need a variable's type, once that is known.
func (c *Checker) settleType(d *declared, v *ast.Var) {
	inFrame := v.Kind == ast.LocalVar && v.Storage != ast.Static && !v.ThreadLocal
	v.Type = c.withObjectSpace(v.Type, !inFrame)
	if q := v.Type.Quals(); c.lang.IsCXX() && v.Kind == ast.GlobalVar && d.in.kind == namespaceScope &&
		q.Const && !q.Volatile && v.Storage != ast.Extern && !v.Inline && c.scope.kind != templateScope {
		v.Linkage = ast.Internal
	}
	c.checkThreadLocal(d, v)
	switch {
	case v.Invalid:
	case c.lang.IsOpenCL():
		v.Invalid = !c.checkOpenCLVarType(d, v) || !c.checkOpenCLVarSpace(v)
	case inFrame && v.Type.Space() != lang.Default:
		c.fail(d, v.Pos, diag.AutomaticAddressSpace, false)
	case isVariablyModified(v.Type) && !d.in.isLocal():
		c.rejectVariableLength(d)
	case isVariablyModified(v.Type) && v.Type.IsArray() && !inFrame:
		c.fail(d, v.Pos, diag.VLAStatic, v.Storage == ast.Extern)
	case c.lang.CUDA:
		c.checkCUDAVarType(d, v)
	}
	if v.Invalid = v.Invalid || d.broken; !v.Invalid && v.Type.IsVoid() && (c.lang.IsCXX() || v.Kind == ast.LocalVar) {
		c.requireCompleteVar(v)
	}
}

func (c *Checker) checkThreadLocal(d *declared, v *ast.Var) {
	if !v.ThreadLocal {
		return
	}
	pos := d.spec.ThreadLocal
	if v.Kind == ast.LocalVar && v.Storage != ast.Static && !c.lang.IsCXX() {
		c.report(pos, diag.ThreadLocalAutomatic, c.tokenText(pos))
	} else if !c.target.HasTLS && c.isOnCompiledSide(v) {
		c.report(pos, diag.ThreadLocalUnsupported)
	}
	if c.lang.IsOpenCL() {
		c.report(pos, diag.OpenCLUnknownSpecifier, c.openCLVersion(), c.tokenText(pos), true)
		v.Invalid = true
	}
}

// checkRegisterName checks the register that asm("…") puts a variable in.
func (c *Checker) checkRegisterName(d *declared, v *ast.Var) {
	switch {
	case v.AsmLabel == "" || v.Storage == ast.Static || v.Storage == ast.Extern:
	case v.Storage != ast.Register && v.Kind == ast.LocalVar:
		c.report(d.AsmLabel.Begin, diag.AsmLabelIgnored, v.AsmLabel)
		v.AsmLabel = ""
	case v.Storage != ast.Register || c.target.IsRegister(v.AsmLabel):
	case v.Kind == ast.LocalVar:
		c.targetReport(d.AsmLabel.Begin, diag.AsmUnknownRegister, v.AsmLabel)
	case c.isOnCompiledSide(v):
		c.report(d.AsmLabel.Begin, diag.AsmUnknownRegister, v.AsmLabel)
	}
}

func (c *Checker) requireCompleteVar(v *ast.Var) bool {
	if !c.requireComplete(v.Pos, v.Type, diag.IncompleteVariable, v.Type) || !c.requireConcrete(v.Pos, v.Type, "variable") {
		v.Invalid = true
	}
	return !v.Invalid
}

// initializeVar checks d's initialiser, or its absence, and adds a GlobalVar to the unit.
func (c *Checker) initializeVar(d *declared, v *ast.Var) {
	if d.qualified() {
		defer c.leave(c.reenter(d.in))
	}
	if c.fn == nil {
		defer func(outer *ast.Var) { c.global = outer }(c.global)
		c.global = v
	}
	hasInit := d.Init.Style != syntax.NoInit
	defines := c.isDefinition(d, v)
	switch {
	case v.Invalid:
		c.checkAndDrop(d.Init.Args)
		return
	case defines && !c.markDefined(v):
		return
	case hasInit:
		c.setInitializer(d, v)
	default:
		c.leaveUninitialized(d, v, defines)
	}
	if !v.Invalid {
		c.finishVar(d, v, defines)
	}
}

// checkAndDrop checks expressions whose values have nowhere to go after an error.
func (c *Checker) checkAndDrop(exprs []syntax.Expr) {
	for _, e := range exprs {
		switch e := e.(type) {
		case *syntax.InitList:
			c.checkAndDrop(e.List)
		case *syntax.Expand:
			c.exprList([]syntax.Expr{e})
		case *syntax.Designated:
			c.checkAndDrop([]syntax.Expr{e.Value})
		default:
			c.expr(e)
		}
	}
}

// isDefinition reports whether d gives v its storage. A tentative definition does not yet.
func (c *Checker) isDefinition(d *declared, v *ast.Var) bool {
	switch {
	case d.in.kind == classScope && !d.qualified():
		return v.Inline
	case d.in.kind == classScope && v.Inline && v.Constexpr && v.Defined:
		return false
	case d.Init.Style != syntax.NoInit, v.Kind == ast.LocalVar, v.Attrs.Has("alias"):
		return true
	}
	return c.lang.IsCXX() && d.spec.storage != "extern" && !c.soleExtern
}

func (c *Checker) markDefined(v *ast.Var) bool {
	if v.DefinedAt != source.NoPos {
		c.report(v.Pos, diag.Redefinition, v)
		c.report(v.DefinedAt, diag.PreviousDefinition)
		return false
	}
	v.Defined, v.DefinedAt = true, v.Pos
	return true
}

func (c *Checker) setInitializer(d *declared, v *ast.Var) {
	if !c.allowsInitializer(d, v) {
		v.Invalid = true
		c.checkAndDrop(d.Init.Args)
		return
	}
	var init ast.Expr
	if hasAuto(v.Type) {
		init = c.deduceVar(d, v)
	} else {
		init = c.initialize(v.Pos, v.Type, d.Init, initializingVariable)
	}
	if init == nil || invalid(init) {
		v.Init, v.Invalid = init, v.Invalid || hasAuto(v.Type) || !v.Type.IsComplete()
		return
	}
	if array := types.As[*types.Array](v.Type); array != nil && array.Len == types.Unbounded {
		v.Type = types.Of(&types.Array{Elem: v.Type.Elem(), Len: types.As[*types.Array](init.Type()).Len})
	}
	v.Init = c.finishFull(init)
	extendLifetime(v, init)
	if v.Kind == ast.LocalVar && v.Type.Space() == lang.Constant || !c.lang.IsCXX() && !v.IsAutomatic() {
		c.requireConstantInit(init)
	}
}

func (c *Checker) requireConstantInit(init ast.Expr) {
	if culprit := c.eval.NonConstant(init); culprit != nil {
		c.report(culprit.Info().Pos, diag.InitializerNotConstant, culprit.Info().Range)
	}
}

func (c *Checker) allowsInitializer(d *declared, v *ast.Var) bool {
	isExtern := d.spec.storage == "extern"
	array := types.As[*types.Array](v.Type)
	switch {
	case isExtern && d.in.isLocal():
		c.report(v.Pos, diag.BlockExternInit)
		return false
	case v.Attrs.Has("alias"):
		c.report(v.Attrs.Get("alias").Pos, diag.AliasDefinition, v)
		return false
	case v.Type.Space() == lang.Local:
		c.report(v.Pos, diag.LocalInit)
		return false
	case c.lang.IsOpenCL() && !c.lang.IsCXX() && types.Is[*types.Atomic](v.Type) && v.Type.Space() != lang.Global:
		c.report(firstValue(d.Init).Begin, diag.OpenCLAtomicInit, 1)
		return false
	case array != nil && array.Len == types.Variable:
		c.report(firstValue(d.Init).Begin, diag.VLAInit, firstValue(d.Init))
		return false
	case d.in.kind == classScope && !d.qualified() && !v.Inline && !v.Constexpr && !v.Type.Quals().Const:
		c.report(v.Pos, diag.InClassInitNonConst, d.Init.Range)
		return false
	case isExtern && !v.Type.Quals().Const && !(c.lang.IsCXX() && v.ExternC):
		c.report(v.Pos, diag.ExternInit)
	}
	if array != nil && array.Len == types.Unbounded {
		return c.requireComplete(v.Pos, array.Elem, diag.IncompleteVariable, array.Elem)
	}
	return hasAuto(v.Type) || c.requireCompleteVar(v)
}

// firstValue returns where an initialiser's first value stands, or the initialiser itself if it has none.
func firstValue(init syntax.Initializer) source.Range {
	if len(init.Args) == 0 {
		return init.Range
	}
	return init.Args[0].Span()
}

// deduceVar gives an auto variable the type of its initialiser, which it returns converted.
func (c *Checker) deduceVar(d *declared, v *ast.Var) ast.Expr {
	args := d.Init.Args
	if d.Init.Style == syntax.BraceInit {
		args = args[0].(*syntax.InitList).List
	}
	if len(args) != 1 {
		c.report(d.Init.Begin, diag.AutoNeedsOneInit, v, v.Type, len(args) > 1)
		return nil
	}
	init := c.expr(args[0])
	if invalid(init) {
		return nil
	}
	if d.Bindings != nil && init.Type().IsArray() && !v.Type.IsReference() {
		c.diags.NotImplemented(v.Pos, "a structured binding that copies an array")
	}
	t := c.deducedType(v.Type, init)
	if !t.Valid() || hasAuto(t) {
		c.report(v.Pos, diag.AutoNotDeduced, v, v.Type, init.Type(), init.Info().Range)
		return nil
	}
	v.Type = t
	if c.settleType(d, v); v.Invalid || !c.requireCompleteVar(v) {
		return nil
	}
	return c.convert(init, v.Type, initializingVariable)
}

// deducedType replaces the auto in t from a value.
func (c *Checker) deducedType(t types.Type, init ast.Expr) types.Type {
	if c.lang.IsCXX() {
		return c.deduceAuto(t, init)
	}
	if !types.Is[*types.Auto](t) {
		c.diags.NotImplemented(init.Info().Pos, "deducing a derived type in C")
	}
	return c.rvalue(init).Type().Unqualified().With(t.Quals())
}

func (c *Checker) leaveUninitialized(d *declared, v *ast.Var, defines bool) {
	array := types.As[*types.Array](v.Type)
	isExtern := d.spec.storage == "extern" || c.soleExtern
	switch {
	case hasAuto(v.Type):
		c.fail(d, v.Pos, diag.AutoNeedsInit, v, v.Type)
	case v.Init != nil:
	case v.Constexpr && !defines && d.in.kind != classScope:
		c.fail(d, v.Pos, diag.ConstexprNeedsDefinition)
	case v.Constexpr && defines && !v.Type.Innermost().IsRecord():
		c.fail(d, v.Pos, diag.ConstexprInitNotConstant, v)
	case v.Type.Space() == lang.Constant && !isExtern && !(c.lang.IsCXX() && c.hasConstantConstructor(v.Type)):
		c.fail(d, v.Pos, diag.ConstantNeedsInit)
	case !defines && !isExtern && !c.lang.IsCXX():
		v.Defined, c.tentative = true, append(c.tentative, v)
	case !defines || v.Attrs.Has("alias"):
	case array != nil && array.Len == types.Unbounded:
		c.fail(d, v.Pos, diag.ArrayNeedsSize)
	case v.Type.IsReference():
		c.fail(d, v.Pos, diag.ReferenceNeedsInit, v)
	case !c.requireCompleteVar(v):
	case c.lang.IsCXX() && v.Type.Space() != lang.Local:
		v.Init = c.initializeCXX(v.Pos, v.Type, d.Init, initializingVariable)
	case !c.lang.IsCXX() && v.Type.Quals().Const && v.IsAutomatic():
		c.report(v.Pos, diag.ConstUninitialized, v.Type)
	}
	v.Invalid = v.Invalid || d.broken
}

// completeTentative gives a tentative definition that nothing has completed its final type.
func (c *Checker) completeTentative(v *ast.Var) {
	if v.Invalid || v.DefinedAt != source.NoPos {
		return
	}
	if array := types.As[*types.Array](v.Type); array != nil && array.Len == types.Unbounded {
		c.report(v.Pos, diag.TentativeArray)
		v.Type = types.Of(&types.Array{Elem: v.Type.Elem(), Len: 1})
	}
	v.Invalid = !c.requireComplete(v.Pos, v.Type, diag.TentativeIncomplete, v.Type)
}

// finishVar makes the checks that need a variable's initialiser.
func (c *Checker) finishVar(d *declared, v *ast.Var, defines bool) {
	if c.lang.IsOpenCL() && types.Is[*types.BlockPointer](v.Type) && v.Init == nil {
		c.report(v.Pos, diag.InvalidBlockVariable, 1)
		v.Invalid = true
		return
	}
	if c.lang.IsCXX() && defines && !v.Attrs.Has("no_destroy") {
		v.Destructor = c.destructor(v.Pos, v.Type)
	}
	if elem := v.Type.Innermost(); c.lang.IsCXX() && v.IsAutomatic() && elem.IsRecord() && !v.Invalid {
		v.NonPOD = !c.isPOD(elem)
	}
	failed := v.Init != nil && invalid(v.Init)
	if v.Constexpr && v.Init != nil && !failed {
		c.requireConstexprInit(v)
	}
	if c.lang.CUDA && !failed {
		c.checkCUDAInitializer(v)
	}
	if v.Kind == ast.GlobalVar && !d.in.isLocal() && v.Storage != ast.Register {
		c.applyPragmaVisibility(&v.Object)
		c.unit.Decls = append(c.unit.Decls, ast.TopLevel{Decl: v, Defines: defines})
	}
}

func (c *Checker) requireConstexprInit(v *ast.Var) {
	if result := c.eval.EvaluateVar(v); !result.Constant() {
		c.report(v.Pos, diag.ConstexprInitNotConstant, v, v.Init.Info().Range)
		c.constantNotes(result)
	}
}
