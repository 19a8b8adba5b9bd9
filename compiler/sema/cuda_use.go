package sema

import (
	"slices"

	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/lang"
	"golit/compiler/source"
	"golit/compiler/types"
)

// cudaUses is what CUDA's diagnostics wait for: an error in a function counts
// only if a function that is certainly emitted reaches it.
type cudaUses struct {
	users       []*ast.Func // the keys of uses, in order
	uses        map[*ast.Func]*funcUses
	configuring source.Range // the <<<…>>> being checked
}

// funcUses are the functions that one body names, and its waiting diagnostics.
type funcUses struct {
	calls    []funcUse
	deferred []diag.Diagnostic
	refused  []source.Pos // the calls that have drawn an error

	onDevice bool // device code names the function itself

	visited, onPath bool
	caller          funcUse // the latest use that reached it
}

type funcUse struct {
	pos source.Pos
	fn  *ast.Func
}

func (c *Checker) usesOf(f *ast.Func) *funcUses {
	if c.uses[f] == nil {
		if c.uses == nil {
			c.uses = map[*ast.Func]*funcUses{}
		}
		c.uses[f], c.users = &funcUses{}, append(c.users, f)
	}
	return c.uses[f]
}

// A callPreference says how well a callee's side suits its caller.
type callPreference uint8

const (
	preferNever     callPreference = iota
	preferWrongSide                // an error if the caller is emitted
	preferHostDevice
	preferSameSide
	preferNative
)

// currentSide returns the side of the code being checked.
func (c *Checker) currentSide() lang.Side {
	switch {
	case c.fn != nil:
		return c.fn.decl.Side
	case c.global == nil:
		return lang.SideHostDevice
	case slices.ContainsFunc(c.global.Attrs, func(a *ast.Attr) bool { return placesOnDevice(a) && !a.Implicit }):
		return lang.SideDevice
	}
	return lang.SideHost
}

func placesOnDevice(a *ast.Attr) bool {
	return a.Name == "device" || a.Name == "constant" || a.Name == "shared"
}

// preference ranks a call of f from here.
func (c *Checker) preference(f *ast.Func) callPreference {
	caller, callee := c.currentSide(), f.Side
	switch {
	case c.fn == nil && caller == lang.SideDevice && (f.Kind == ast.Constructor || f.Kind == ast.Destructor):
		return preferHostDevice
	case caller == lang.SideInvalid || callee == lang.SideInvalid:
		return preferNever
	case callee == lang.SideHostDevice:
		return preferHostDevice
	case callee == caller, callee == lang.SideGlobal && caller != lang.SideHostDevice, caller == lang.SideGlobal && callee == lang.SideDevice:
		return preferNative
	case caller != lang.SideHostDevice:
		return preferNever
	case c.lang.IsDevice && callee != lang.SideHost, !c.lang.IsDevice && callee != lang.SideDevice:
		return preferSameSide
	}
	return preferWrongSide
}

// isCertainlyEmitted reports whether this side's module defines f even if nothing uses it.
func (c *Checker) isCertainlyEmitted(f *ast.Func) bool {
	if c.lang.IsDevice && f.Side == lang.SideHost || !c.lang.IsDevice && (f.Side == lang.SideDevice || f.Side == lang.SideGlobal) {
		return false
	}
	return f.Side == lang.SideGlobal || f.Instance == ast.ExplicitInstance || isStronglyDefined(f)
}

func isStronglyDefined(f *ast.Func) bool {
	return f.Linkage == ast.External && !f.Inline && (f.Instance == ast.NotInstance || f.Instance == ast.ExplicitSpecialization)
}

// reportIfEmitted makes reports now if the current function is certainly emitted, and else when it turns out to be.
func (c *Checker) reportIfEmitted(report func()) { c.deferFor(c.fn, report)() }

// deferFor prepares reports about fn, and returns the function that makes or defers them.
func (c *Checker) deferFor(fn *function, report func()) func() {
	if fn == nil || c.isCertainlyEmitted(fn.decl) {
		return c.prepared(report)
	}
	explain := c.diags.Context
	c.diags.Context = nil
	list, _ := c.diags.Capture(report)
	c.diags.Context = explain
	return func() {
		uses := c.usesOf(fn.decl)
		uses.deferred = append(uses.deferred, list...)
	}
}

// prepared words reports in today's context, and returns the function that makes them.
func (c *Checker) prepared(report func()) func() {
	list, _ := c.diags.Capture(report)
	return func() { c.diags.Replay(list) }
}

// deviceReport reports a diagnostic that holds only in code emitted for the device:
// at once in a device function, and in a host-device one when it is known to be emitted.
func (c *Checker) deviceReport(pos source.Pos, kind diag.Kind, args ...any) {
	c.onDevice(func() { c.report(pos, kind, args...) })()
}

// onDevice prepares reports for deviceReport, and returns the function that makes them.
func (c *Checker) onDevice(report func()) func() {
	switch side := c.currentSide(); {
	case c.fn == nil:
	case side == lang.SideDevice || side == lang.SideGlobal:
		return c.prepared(report)
	case side == lang.SideHostDevice && c.lang.IsDevice:
		return c.deferFor(c.fn, report)
	}
	return func() {}
}

// onThisSide makes reports that hold only in code emitted for the side being compiled.
func (c *Checker) onThisSide(report func()) {
	switch side := c.currentSide(); {
	case !c.lang.CUDA || !c.lang.IsDevice && side == lang.SideHost:
		report()
	case c.lang.IsDevice:
		c.onDevice(report)()
	case side == lang.SideHostDevice:
		c.reportIfEmitted(report)
	}
}

// awaitsDeviceUse reports whether f is on the device only because every template is, and no device code has named it.
func (c *Checker) awaitsDeviceUse(f *ast.Func) bool {
	host, device, class := f.Attrs.Get("host"), f.Attrs.Get("device"), f.Record()
	return c.lang.ImplicitHostDeviceTemplates && host != nil && host.Implicit && device != nil && device.Implicit &&
		!f.Constexpr && (class == nil || class.Lambda == nil) && !c.usesOf(f).onDevice
}

// checkCallSide records that the current function names f, and refuses one of the wrong side.
func (c *Checker) checkCallSide(pos source.Pos, f *ast.Func) {
	if c.fn == nil {
		return
	}
	uses := c.usesOf(c.fn.decl)
	if !c.fn.discarded {
		uses.calls = append(uses.calls, funcUse{pos, f})
	}
	if caller := c.fn.decl; caller.Side != lang.SideHost && !c.awaitsDeviceUse(caller) && c.awaitsDeviceUse(f) {
		c.usesOf(f).onDevice = true
	}
	if c.preference(f) > preferWrongSide {
		if f.Side == lang.SideGlobal && f.Body == nil && c.lang.IsDevice && c.lang.RelocatableDeviceCode && isStronglyDefined(c.fn.decl) && !f.UsedByHost {
			f.UsedByHost, c.unit.UsedByHost = true, append(c.unit.UsedByHost, ast.HostUse{Decl: f, After: len(c.unit.Decls)})
		}
		return
	}
	if slices.Contains(uses.refused, pos) {
		return
	}
	uses.refused = append(uses.refused, pos)
	c.reportIfEmitted(func() {
		c.report(pos, diag.WrongSideReference, f.Side, false, f, c.currentSide())
		if f.Builtin == nil {
			c.report(f.Pos, diag.EntityDeclaredHere, f)
		}
	})
}

// reuse applies the rules of sides to an expression that was checked elsewhere, such as a default argument.
func (c *Checker) reuse(e ast.Expr) {
	if !c.lang.CUDA || c.unevaluated {
		return
	}
	switch e := e.(type) {
	case *ast.Ref:
		if f, ok := e.Decl.(*ast.Func); ok {
			c.checkCallSide(e.Pos, f)
		}
	case *ast.Construct:
		c.checkCallSide(e.Pos, e.Constructor)
	}
	for _, operand := range ast.Operands(e) {
		c.reuse(operand)
	}
}

// residence returns the side that holds a variable with static storage.
func residence(v *ast.Var) lang.Side {
	promoted := v.Attrs.Get("constant")
	record := types.As[*types.Record](v.Type)
	switch f, isLocal := v.Parent.(*ast.Func); {
	case v.Attrs.Has("managed"), promoted != nil && promoted.Implicit && (v.Constexpr || v.Type.Quals().Const):
		return lang.SideHostDevice
	case slices.ContainsFunc(v.Attrs, placesOnDevice), record != nil && (record.Surface || record.Texture):
		return lang.SideDevice
	case isLocal && f.Side == lang.SideGlobal:
		return lang.SideDevice
	case isLocal:
		return f.Side
	}
	return lang.SideHost
}

// crossSideUse is storageUse for a CUDA variable with static storage.
func (c *Checker) crossSideUse(pos source.Pos, v *ast.Var) func() {
	user, effect := c.currentSide(), func() {}
	switch home := residence(v); {
	case home == lang.SideHost && c.lang.IsDevice:
		effect = c.onDevice(func() {
			c.report(pos, diag.WrongSideReference, home, true, v, user)
			if user != lang.SideHostDevice || c.isCertainlyEmitted(c.fn.decl) {
				c.report(v.Pos, diag.HostVariableHere, v.Type.Quals().Const)
			}
		})
	case home != lang.SideDevice || v.Attrs.Has("shared") || user != lang.SideHost && user != lang.SideHostDevice:
	case v.Storage != ast.Extern || c.lang.RelocatableDeviceCode && (c.fn == nil || isStronglyDefined(c.fn.decl)):
		effect = func() {
			if !v.UsedByHost {
				v.UsedByHost, c.unit.UsedByHost = true, append(c.unit.UsedByHost, ast.HostUse{Decl: v, After: len(c.unit.Decls)})
			}
		}
	}
	return func() {
		v.Used = true
		effect()
	}
}

// reportDeferred makes the waiting reports of each function that an emitted one reaches.
func (c *Checker) reportDeferred() {
	for _, f := range c.users {
		if c.isCertainlyEmitted(f) && (!f.Defaulted || f.Virtual) {
			c.reach(f, funcUse{})
		}
	}
}

func (c *Checker) reach(f *ast.Func, from funcUse) {
	uses := c.uses[f]
	if uses == nil || uses.onPath || !c.lang.IsDevice && f.Side == lang.SideGlobal {
		return
	}
	if from.fn != nil {
		uses.caller = from
	}
	if len(uses.deferred) > 0 {
		c.diags.Replay(uses.deferred[:1])
		if from.fn != nil {
			c.noteCallers(uses)
		}
		c.diags.Replay(uses.deferred[1:])
	}
	if uses.visited {
		return
	}
	uses.visited, uses.onPath = true, true
	for _, call := range uses.calls {
		c.reach(call.fn, funcUse{call.pos, f})
	}
	uses.onPath = false
}

func (c *Checker) noteCallers(uses *funcUses) {
	for range c.users {
		if uses.caller.fn == nil {
			return
		}
		c.report(uses.caller.pos, diag.CalledBy, uses.caller.fn)
		uses = c.uses[uses.caller.fn]
	}
}
