package sema

import (
	"cmp"
	"slices"

	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/lang"
)

// mayCall reports whether CUDA lets f compete in an overload resolution here.
func (c *Checker) mayCall(f *ast.Func) bool {
	return !c.lang.CUDA || c.fn != nil && c.fn.decl.Implicit && f.Kind == ast.Constructor || c.preference(f) != preferNever
}

// compareSides prefers the function whose side suits the caller better.
func (c *Checker) compareSides(a, b *ast.Func) int {
	if !c.lang.CUDA {
		return 0
	}
	return cmp.Compare(c.preference(b), c.preference(a))
}

// compareEmittable is -fgpu-exclude-wrong-side-overloads: a function of the wrong side
// loses before any argument is looked at.
func (c *Checker) compareEmittable(a, b *ast.Func) int {
	if !c.lang.CUDA || !c.lang.ExcludeWrongSideOverloads || a == nil || b == nil || c.fn == nil {
		return 0
	}
	threshold := preferWrongSide
	if c.lang.IsDevice && isImplicitlyOnBothSides(c.fn.decl) && (isImplicitlyOnBothSides(a) || isImplicitlyOnBothSides(b)) {
		threshold = preferNever
	}
	return preferTrue(c.preference(a) > threshold, c.preference(b) > threshold)
}

func isImplicitlyOnBothSides(f *ast.Func) bool {
	return f.Side == lang.SideHostDevice && !hasWrittenSide(f)
}

func hasWrittenSide(f *ast.Func) bool {
	return slices.ContainsFunc(f.Attrs, func(a *ast.Attr) bool { return isSideAttr(a) && !a.Implicit })
}

func isSideAttr(a *ast.Attr) bool {
	return a.Name == "host" || a.Name == "device" || a.Name == "global"
}

// writtenSide is f's side without what the compiler has added.
func writtenSide(f *ast.Func) lang.Side {
	if hasWrittenSide(f) {
		return f.Side
	}
	return lang.SideHost
}

func setImplicitSide(f *ast.Func, side lang.Side) {
	f.Side, f.Attrs = side, slices.DeleteFunc(f.Attrs, isSideAttr)
	if side == lang.SideHost || side == lang.SideHostDevice {
		f.Attrs = append(f.Attrs, &ast.Attr{Name: "host", Pos: f.Pos, Implicit: true})
	}
	if side == lang.SideDevice || side == lang.SideHostDevice {
		f.Attrs = append(f.Attrs, &ast.Attr{Name: "device", Pos: f.Pos, Implicit: true})
	}
}

// inferSide returns the side on which a defaulted member can make all its calls.
func (c *Checker) inferSide(f *ast.Func, calls []subobjectCall, explain bool) lang.Side {
	side := lang.SideHostDevice
	// An explicit instantiation emits its virtual destructor, which must not reach host code through a constexpr one.
	cautious := f.Kind == ast.Destructor && f.Virtual && ast.ClassOf(f.Record()).Instance >= ast.ExternInstance
	for _, call := range calls {
		needed := lang.SideHostDevice
		if callee := call.callee; callee != nil && cautious && isUserProvided(callee) {
			needed = writtenSide(callee)
		} else if callee != nil {
			needed = callee.Side
		}
		switch {
		case needed == lang.SideHostDevice:
		case side == lang.SideHostDevice || side == needed:
			side = needed
		default:
			if explain {
				c.report(f.Record().Pos, diag.InferredSideCollision, c.specialKind(f).String(), side, needed)
			}
			return lang.SideInvalid
		}
	}
	if side == lang.SideInvalid {
		return lang.SideHostDevice // the member is deleted, like the one that it would call
	}
	return side
}

// explainSide notes the calls that leave a defaulted member with no side.
func (c *Checker) explainSide(f *ast.Func) {
	if f.Side == lang.SideInvalid {
		f.Side = lang.SideHostDevice
		f.Side = c.inferSide(f, c.subobjectCalls(f, c.specialKind(f)), true)
	}
}

// overridesAcrossSides reports whether f can override old: a host and a device function only overload.
func (c *Checker) overridesAcrossSides(f, old *ast.Func) bool {
	return !c.lang.CUDA || f.Kind == ast.Destructor || f.Side == old.Side || f.Side == lang.SideHostDevice || old.Side == lang.SideHostDevice
}

// overloadError reports a failed overload resolution with its candidates. With -fgpu-defer-diag, one that
// sides may have caused counts only in code for this side, and if it has to wait it loses its notes.
func (c *Checker) overloadError(set *candidateSet, how outcome, report func()) {
	side := c.currentSide()
	switch {
	case !c.lang.DeferDiagnostics || c.trials > 0 || c.fn == nil || !slices.ContainsFunc(set.list, dependsOnSides):
	case side == lang.SideHostDevice && !c.isCertainlyEmitted(c.fn.decl):
		c.reportIfEmitted(report)
		return
	case side != lang.SideHostDevice && (side == lang.SideHost) == c.lang.IsDevice:
		return
	}
	report()
	c.noteCandidates(set, how)
}

func dependsOnSides(cand *candidate) bool {
	return cand.rejection == badSide || cand.fn != nil && cand.fn.Side == lang.SideHostDevice && !cand.fn.Implicit
}

// callCount returns how many calls the current function has made so far.
func (c *Checker) callCount() int {
	if !c.lang.CUDA || c.fn == nil {
		return 0
	}
	return len(c.usesOf(c.fn.decl).calls)
}

// forgetCallsSince keeps deferred diagnostics from being followed through the latest
// calls. clang follows a constructor's body, but not its initialisers.
func (c *Checker) forgetCallsSince(count int) {
	if c.callCount() > count {
		uses := c.usesOf(c.fn.decl)
		uses.calls = uses.calls[:count]
	}
}

// callAtDeclaration makes "called by" point at a destructor whose call, the latest, is not written anywhere.
func (c *Checker) callAtDeclaration(destructor *ast.Func) {
	if n := c.callCount(); n > 0 {
		if latest := &c.usesOf(c.fn.decl).calls[n-1]; latest.fn == destructor {
			latest.pos = destructor.Pos
		}
	}
}
