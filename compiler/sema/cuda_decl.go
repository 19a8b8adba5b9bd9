package sema

import (
	"slices"

	"golit/compiler/ast"
	"golit/compiler/consteval"
	"golit/compiler/diag"
	"golit/compiler/lang"
	"golit/compiler/source"
	"golit/compiler/types"
)

// assignSide decides where a function runs, from its attributes and from the rules that imply them.
func (c *Checker) assignSide(d *declared, f *ast.Func) {
	if f.Attrs.Has("global") && !c.allowsKernel(d, f) {
		f.Attrs = slices.DeleteFunc(f.Attrs, func(a *ast.Attr) bool { return a.Name == "global" })
	}
	if c.impliesBothSides(d, f) {
		for _, name := range [...]string{"host", "device"} {
			if !f.Attrs.Has(name) {
				f.Attrs = append(f.Attrs, &ast.Attr{Name: name, Pos: f.Pos, Implicit: true})
			}
		}
	}
	if f.Side = sideOf(f.Attrs); f.Consteval {
		f.Side = lang.SideHostDevice
	}
	c.checkGridConstants(f)
	for _, a := range f.Attrs {
		if (a.Name == "constructor" || a.Name == "destructor") && c.lang.IsDevice && f.Side != lang.SideHost && !c.lang.AllowDeviceInit {
			c.report(f.Pos, diag.DeviceStartupFunction, a.Name)
		}
	}
	if f.Name == c.configurationName() && f.Parent == nil && !f.Signature().Result.IsScalar() {
		c.report(f.Pos, diag.ConfigurationResult, f.Name)
	}
}

func sideOf(attrs ast.Attrs) lang.Side {
	switch {
	case attrs.Has("global"):
		return lang.SideGlobal
	case !attrs.Has("device"):
		return lang.SideHost
	case attrs.Has("host"):
		return lang.SideHostDevice
	}
	return lang.SideDevice
}

func (c *Checker) allowsKernel(d *declared, f *ast.Func) bool {
	switch result := f.Signature().Result; {
	case !result.IsVoid() && !hasAuto(result) && !isDependentType(result):
		c.report(d.spec.Begin, diag.LaunchWithResult, f.Type)
		return false
	case f.HasThis():
		c.report(d.spec.Begin, diag.KernelIsMethod, f)
		return false
	case c.inInstantiation():
		return true
	case f.Record() != nil:
		c.report(d.spec.Begin, diag.KernelIsMember, f)
	}
	if d.spec.Inline != source.NoPos && !c.lang.IsDevice {
		c.report(d.spec.Begin, diag.KernelIsInline, f)
	}
	return true
}

func (c *Checker) impliesBothSides(d *declared, f *ast.Func) bool {
	switch {
	case c.isForcedOnBothSides(f.Pos):
		return true
	case f.Attrs.Has("host") || f.Attrs.Has("device") || f.Attrs.Has("global"):
		return false
	case !c.lang.HostDeviceConstexpr || !f.Constexpr || f.Signature().Variadic:
		return false
	}
	for _, e := range d.in.names[f.Name] {
		if other, ok := e.(*ast.Func); ok && other.Side == lang.SideDevice && sameSignature(f, other) {
			if !c.inSystemHeader(other.Pos) {
				c.report(f.Pos, diag.ConstexprOverloadsDevice, f)
				c.report(other.Pos, diag.ConflictingDeviceFunction)
			}
			return false
		}
	}
	return true
}

// allowsSideOverload reports whether two functions of one signature may differ in their side alone.
func (c *Checker) allowsSideOverload(f, other *ast.Func) bool {
	excludes := func(f, other *ast.Func) bool {
		yields := c.lang.ImplicitHostDeviceTemplates && other.Side == lang.SideDevice && f.Attrs.Has("device") && f.Attrs.Get("device").Implicit
		return f.Side == lang.SideGlobal || f.Side == lang.SideHostDevice && !yields
	}
	allowed := !excludes(f, other) && !excludes(other, f)
	if allowed {
		c.report(f.Pos, diag.SideOverloadInNVCC, f.Side, other.Side)
	} else {
		c.report(f.Pos, diag.SideOverload, f.Side, f, other.Side, other)
	}
	c.report(other.Pos, diag.PreviousDeclaration)
	return allowed
}

// deviceAttr checks __device__, __constant__ and __managed__.
func (c *Checker) deviceAttr(a *attrUse) bool {
	if v, ok := a.subject.(*ast.Var); ok && v.IsAutomatic() {
		c.report(a.Pos, diag.DeviceAutomatic)
		return false
	}
	if a.Name == "managed" && !a.accepted.Has("device") {
		a.accepted = append(a.accepted, &ast.Attr{Name: "device", Pos: a.Pos, Implicit: true})
	}
	return true
}

func (c *Checker) sharedAttr(a *attrUse) bool {
	v := a.subject.(*ast.Var)
	if v.Storage == ast.Extern && !c.lang.RelocatableDeviceCode && !isUnboundedArray(v.Type) {
		c.report(a.Pos, diag.ExternShared, v)
		return false
	}
	if !v.IsAutomatic() || c.fn == nil {
		return true
	}
	side := c.fn.decl.Side
	report := func() {
		c.report(a.Pos, diag.SharedOnHost, side)
	}
	if side == lang.SideHost {
		report()
	} else if side == lang.SideHostDevice && !c.lang.IsDevice {
		c.reportIfEmitted(report)
	}
	return side != lang.SideHost
}

func livesOnDevice(v *ast.Var) bool { return slices.ContainsFunc(v.Attrs, placesOnDevice) }

func (c *Checker) checkCUDAVarType(d *declared, v *ast.Var) {
	if livesOnDevice(v) && v.Type.Space() != lang.Default {
		c.fail(d, v.Pos, diag.DeviceVariableSpace)
	}
	if array := types.As[*types.Array](v.Type); array != nil && array.Len == 0 && c.lang.HIP && c.lang.IsDevice && c.fn != nil && c.currentSide() != lang.SideHost {
		c.report(v.Pos, diag.EmptyDeviceArray)
	}
}

// checkCUDAInitializer requires a variable on the device to need no code at start-up or exit,
// and lets a constant that needs none live on both sides.
func (c *Checker) checkCUDAInitializer(v *ast.Var) {
	switch shared := v.Attrs.Has("shared"); {
	case v.IsAutomatic():
	case shared:
		if v.Invalid = v.Init != nil && !(c.isEmptyInit(v.Init) && c.isEmptyDestructor(v.Destructor)); v.Invalid {
			c.report(v.Pos, diag.SharedInit)
		}
	case livesOnDevice(v) && v.Init != nil && !c.startsWithoutCode(v):
		c.report(v.Pos, diag.DynamicDeviceInit, v.Init.Info().Range)
		v.Invalid = true
	case c.lang.IsDevice && v.Kind == ast.GlobalVar && !v.Attrs.Has("constant") && (v.Constexpr || v.Type.Quals().Const) && v.Init != nil && c.startsWithoutCode(v):
		v.Attrs = append(v.Attrs, &ast.Attr{Name: "constant", Pos: v.Pos, Implicit: true})
	case !livesOnDevice(v):
		c.checkHostInitializer(v)
	}
}

func (c *Checker) checkHostInitializer(v *ast.Var) {
	var f *ast.Func
	switch init := v.Init.(type) {
	case *ast.Construct:
		f = init.Constructor
	case *ast.Call:
		f = init.Callee()
	}
	if f != nil && (f.Side == lang.SideDevice || f.Side == lang.SideGlobal) {
		c.report(v.Pos, diag.WrongSideInitializer, f.Side, f)
		c.report(f.Pos, diag.EntityDeclaredHere, f)
		v.Invalid = true
	}
}

func (c *Checker) startsWithoutCode(v *ast.Var) bool {
	if c.lang.AllowDeviceInit {
		return true
	}
	return (v.Init == nil || c.isEmptyInit(v.Init) || c.isDeviceConstant(v)) && c.isEmptyDestructor(v.Destructor)
}

// isDeviceConstant reports whether v starts with a constant that holds no address on the host.
func (c *Checker) isDeviceConstant(v *ast.Var) bool {
	value, ok := c.eval.Initializer(v)
	return ok && !(c.lang.IsDevice && pointsToHost(value))
}

func pointsToHost(value consteval.Value) bool {
	switch value := value.(type) {
	case consteval.Address:
		v, ok := value.Decl.(*ast.Var)
		return ok && (!v.Attrs.Has("device") && !v.Attrs.Has("constant") && !isBuiltinHandle(v.Type) || v.Attrs.Has("managed"))
	case *consteval.Aggregate:
		return slices.ContainsFunc(value.Elems, pointsToHost)
	}
	return false
}

// isEmptyInit reports whether an initialiser calls a constructor that does nothing, as CUDA defines it.
func (c *Checker) isEmptyInit(init ast.Expr) bool {
	call, ok := init.(*ast.Construct)
	if !ok || call.Elidable {
		return false
	}
	f := call.Constructor
	if f.Trivial {
		return true
	}
	return len(f.Params) == 0 && c.hasEmptyBody(f) && (f.Record().Tag == types.Union ||
		!slices.ContainsFunc(f.Inits, func(m ast.MemberInit) bool { return !c.isEmptyInit(m.Init) }))
}

func (c *Checker) isEmptyDestructor(f *ast.Func) bool {
	if f == nil || f.Trivial {
		return true
	}
	r := f.Record()
	if !c.hasEmptyBody(f) || r.Tag == types.Union {
		return c.hasEmptyBody(f)
	}
	isBusy := func(r *types.Record) bool { return r != nil && !c.isEmptyDestructor(ast.ClassOf(r).Destructor) }
	return !slices.ContainsFunc(r.Bases, func(b types.Base) bool { return isBusy(b.Record) }) &&
		!slices.ContainsFunc(r.Fields, func(f *types.Field) bool { return isBusy(types.As[*types.Record](f.Type.Innermost())) })
}

func (c *Checker) hasEmptyBody(f *ast.Func) bool {
	c.defineNow(request{f.Pos, f})
	return f.Body != nil && len(f.Body.List) == 0 && !f.Record().Dynamic
}

// isOnCompiledSide reports whether a variable belongs to the side that is being compiled.
func (c *Checker) isOnCompiledSide(v *ast.Var) bool {
	return !c.lang.CUDA || livesOnDevice(v) == c.lang.IsDevice
}

// checkTargetSupport reports the use of a variable that needs what the target lacks.
func (c *Checker) checkTargetSupport(pos source.Pos, v *ast.Var) {
	if v.Storage == ast.Register && v.AsmLabel != "" {
		c.diags.NotImplemented(pos, "using a variable that names a register")
	}
	b, plainSPIR := v.Type.Basic(), c.target.IsSPIR() && !c.target.IsAMDSPIRV()
	lacking := b == types.Float128 && (plainSPIR || !c.target.HasFloat128) || b.Unsigned() == types.UInt128 && plainSPIR
	if !lacking || !c.lang.IsDevice {
		return
	}
	errors := c.diags.Errors()
	c.onDevice(func() {
		c.report(pos, diag.TypeNeedsTargetSupport, v, 128, v.Type, c.target.Triple)
		c.report(v.Pos, diag.DefinedHere, v)
	})()
	v.Invalid = c.diags.Errors() > errors
}

func isBuiltinHandle(t types.Type) bool {
	r := types.As[*types.Record](t)
	return r != nil && (r.Surface || r.Texture)
}
