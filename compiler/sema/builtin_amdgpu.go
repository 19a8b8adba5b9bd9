package sema

import (
	"strings"

	"golit/compiler/ast"
	"golit/compiler/builtin"
	"golit/compiler/diag"
	"golit/compiler/source"
	"golit/compiler/target"
	"golit/compiler/types"
)

// checkAMDGPUCall adds what their signatures cannot say about AMDGPU's builtins.
func (c *Checker) checkAMDGPUCall(e *ast.Call, b *builtin.Builtin) bool {
	name, ok := strings.CutPrefix(b.Name, "__builtin_amdgcn_")
	if ok && c.fn != nil {
		if conflict := c.target.Conflict(c.fn.decl.TargetAttr()); conflict != nil {
			c.report(source.NoPos, diag.CommandLine, conflict)
		}
	}
	switch {
	case !ok:
	case strings.HasSuffix(name, "load_lds") || name == "load_to_lds":
		c.checkLDSSize(e.Args[2])
	case name == "fence":
		return c.checkOrderAndScope(name, e.Args[0], e.Args[1])
	case strings.HasPrefix(name, "atomic_inc") || strings.HasPrefix(name, "atomic_dec"):
		return c.checkOrderAndScope("update", e.Args[2], e.Args[3])
	case strings.HasPrefix(name, "cooperative_atomic_"):
		return c.checkCooperativeAtomic(e, strings.Split(name, "_")[2])
	case strings.HasSuffix(name, "_iu8") && e.Callee().Signature().Variadic:
		return c.checkClamp(e, len(e.Callee().Signature().Params))
	}
	return true
}

// checkImageFeatures reports whether the caller's target can call b, if that is an image builtin.
// The features of all others are checked when code is generated.
func (c *Checker) checkImageFeatures(e *ast.Call, b *builtin.Builtin) bool {
	if !strings.HasPrefix(b.Lowering, "image ") || c.fn == nil || c.currentFeatures().Satisfy(b.Features) {
		return true
	}
	c.report(e.Begin, diag.NeedsFeature, c.fn.decl, b.Features)
	return false
}

// currentFeatures returns the target features of the function being checked.
func (c *Checker) currentFeatures() target.Features {
	written := ""
	if c.fn != nil {
		written = c.fn.decl.TargetAttr()
	}
	_, features := c.target.Features(written)
	return features
}

func (c *Checker) checkLDSSize(arg ast.Expr) {
	size, _ := c.eval.Int(arg)
	wide := c.currentFeatures().Satisfy("gfx950-insts")
	if size == 1 || size == 2 || size == 4 || wide && (size == 12 || size == 16) {
		return
	}
	c.onThisSide(func() {
		c.reject(arg, diag.InvalidLDSSize)
		c.reject(arg, diag.ValidLDSSizes, wide)
	})
}

// checkOrderAndScope reports whether the call stands. As in clang it does not after the warning about an order.
func (c *Checker) checkOrderAndScope(verb string, order, scope ast.Expr) bool {
	switch n, ok := c.eval.Int(order); {
	case !ok:
		c.report(order.Info().Pos, diag.IntegerRequired, order.Type())
	case !suitsOrder(verb, n):
		c.misuse(order, diag.InvalidMemoryOrder, "")
	case c.eval.Evaluate(scope).Value == nil:
		c.report(scope.Info().Pos, diag.ScopeNotLiteral)
	default:
		return true
	}
	return false
}

func (c *Checker) checkCooperativeAtomic(e *ast.Call, verb string) bool {
	const flat, global = 0, 1
	pointer, order, scope := e.Args[0], e.Args[len(e.Args)-2], e.Args[len(e.Args)-1]
	space := c.target.AddrSpace(pointer.Type().Elem().Space())
	ok := space == flat || space == global
	if !ok {
		c.report(e.Begin, diag.CooperativeAtomicSpace, pointer.Info().Range)
	}
	if n, _ := c.eval.Int(order); n != orderConsume && !suitsOrder(verb, n) {
		return c.misuse(order, diag.InvalidMemoryOrder, "").Valid()
	}
	if _, isLiteral := ast.Bare(scope).(*ast.StringLit); !isLiteral {
		c.report(e.Begin, diag.ScopeNotLiteral, scope.Info().Range)
		return false
	}
	return ok
}

// checkClamp checks the optional constant after the fixed arguments of a matrix multiplication.
func (c *Checker) checkClamp(e *ast.Call, fixed int) bool {
	if ok := c.takesBetween(e, fixed, fixed+1); !ok || len(e.Args) == fixed {
		return ok
	}
	_, ok := c.intConstant(e.Args[fixed], nil)
	return ok
}

// packedAtomicAdd is the rule of the atomic additions of 16-bit pairs, whose arguments clang neither checks nor converts.
func (c *Checker) packedAtomicAdd(e *ast.Call) types.Type {
	result := e.Callee().Signature().Result
	if len(e.Args) != 2 || !decayedType(e.Args[0].Type()).IsPointer() || !e.Args[1].Type().IsVector() || !c.sameVectorBits(e.Args[1].Type(), result) {
		c.diags.NotImplemented(e.Pos, "%s with arguments of other types", e.Callee().Name)
	}
	return result
}

// laneMove is the rule of the DPP builtins, whose first one or two arguments are any number.
func (c *Checker) laneMove(e *ast.Call) types.Type {
	count, data := len(e.Callee().Signature().Params), 1
	if strings.HasSuffix(e.Callee().Name, "update_dpp") {
		data = 2
	}
	if !c.checkConstantArguments(e) || !c.takesBetween(e, count, count) {
		return types.Type{}
	}
	for _, arg := range e.Args[:data] {
		if t := arg.Type(); !t.IsInteger() && !t.IsFloat() {
			return c.misuse(arg, diag.NumberRequired, t)
		}
	}
	a, b := e.Args[0].Type(), e.Args[data-1].Type()
	differInSign := a.IsInteger() && b.IsInteger() && a.IsSigned() != b.IsSigned() && c.layouts.Size(a) == c.layouts.Size(b)
	if !types.SameUnqualified(a, b) && !differInSign {
		return c.misuse(e.Args[1], diag.ArgumentTypesDiffer, a, b)
	}
	return e.Callee().Signature().Result
}
