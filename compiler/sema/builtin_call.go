package sema

import (
	"slices"
	"strings"

	"golit/compiler/ast"
	"golit/compiler/builtin"
	"golit/compiler/diag"
	"golit/compiler/lang"
	"golit/compiler/types"
)

// builtinCall checks a call of a function that the compiler knows.
func (c *Checker) builtinCall(e *ast.Call, f *ast.Func) ast.Expr {
	b := f.Builtin
	switch {
	case b.Flags&builtin.Unlisted != 0:
		c.diags.NotImplemented(e.Pos, "the builtin %s", b.Name)
	case b.Flags&builtin.Library != 0 && !f.Implicit:
		return c.finishCall(e, f, c.adaptedSignature(f.Signature(), e.Args))
	case b.Signature == "":
		return c.ruledCall(e, f)
	case strings.HasSuffix(b.Lowering, ".dpp") || strings.HasSuffix(b.Lowering, ".dpp8"):
		return c.typedCall(e, c.laneMove)
	}
	if c.lang.HIP {
		c.castToParameterSpaces(f.Signature(), e.Args)
	}
	if b.Lowering == "atomic fadd" && f.Signature().Result.IsVector() {
		return c.typedCall(e, c.packedAtomicAdd)
	}
	call := c.finishCall(e, f, c.adaptedSignature(f.Signature(), e.Args))
	if invalid(call) || !c.checkImageFeatures(e, b) || !c.checkConstantArguments(e) || !c.checkAsyncCopy(e, b) || !c.checkAMDGPUCall(e, b) || !c.checkGenericCall(e, b) {
		return bad(e.Range)
	}
	return call
}

// isBuiltinOnly reports whether d is a builtin with no library function behind it.
func isBuiltinOnly(d ast.Decl) bool {
	f, ok := d.(*ast.Func)
	return ok && f.Builtin != nil && f.Implicit && f.Builtin.Flags&builtin.Library == 0
}

// A typeRule checks the call of a builtin that no signature describes. It converts
// the arguments and returns the type of the result, or none after an error.
type typeRule func(e *ast.Call) types.Type

func (c *Checker) typedCall(e *ast.Call, rule typeRule) ast.Expr {
	t := rule(e)
	if !t.Valid() {
		return bad(e.Range)
	}
	for i, arg := range e.Args {
		if !keepsGLValue(e, i) {
			e.Args[i] = c.rvalue(arg)
		}
	}
	if e.Typ = t; invalid(e.Args...) {
		return bad(e.Range)
	}
	return e
}

// keepsGLValue reports whether a builtin takes its argument i by reference.
func keepsGLValue(e *ast.Call, i int) bool {
	switch e.Callee().Name {
	case "__builtin_addressof":
		return true
	case "__builtin_va_start", "__builtin_va_end", "__builtin_va_copy":
		return !e.Args[i].Type().IsArray()
	}
	return false
}

func (c *Checker) ruledCall(e *ast.Call, f *ast.Func) ast.Expr {
	for i, arg := range e.Args {
		if f.Name != "__builtin_get_device_side_mangled_name" {
			e.Args[i] = c.settled(arg)
		}
	}
	name, isGeneric := strings.CutPrefix(f.Name, "__builtin_")
	switch {
	case invalid(e.Args...):
		return bad(e.Range)
	case name == "operator_new" || name == "operator_delete":
		return c.allocationCall(e, strings.Replace(name, "_", " ", 1))
	case name == "classify_type":
		return c.classifyType(e)
	case isGeneric:
		return c.typedCall(e, c.genericRule(name))
	case strings.HasPrefix(name, "__sync_"):
		return c.typedCall(e, c.syncCall)
	case strings.Contains(name, "_atomic_"):
		return c.typedCall(e, c.atomicCall)
	}
	return c.typedCall(e, c.openCLCall)
}

// misuse reports an error at the start of at, and returns no type.
func (c *Checker) misuse(at ast.Expr, kind diag.Kind, args ...any) types.Type {
	c.report(at.Info().Begin, kind, append(args, at.Info().Range)...)
	return types.Type{}
}

// resultIf returns t, or no type if a check has failed.
func resultIf(ok bool, t types.Type) types.Type {
	if !ok {
		return types.Type{}
	}
	return t
}

// takesExactly reports whether a builtin has n arguments, with an error if not.
func (c *Checker) takesExactly(e *ast.Call, n int) bool {
	if len(e.Args) > n {
		c.report(e.Args[n].Info().Begin, diag.TooManyArguments, functionCallee, true, n, len(e.Args), spanOf(e.Args[n:]))
		return false
	}
	return c.takesBetween(e, n, n)
}

func (c *Checker) takesBetween(e *ast.Call, least, most int) bool {
	switch n := len(e.Args); {
	case n < least:
		c.report(e.End, diag.TooFewArguments, functionCallee, true, least, n, e.Range)
	case n > most:
		c.report(e.End, diag.TooManyArguments, functionCallee, false, most, n, e.Range)
	default:
		return true
	}
	return false
}

// passAs converts a builtin's argument i, and reports whether it could.
func (c *Checker) passAs(e *ast.Call, i int, t types.Type) bool {
	e.Args[i] = c.convert(e.Args[i], t.Unqualified(), passing)
	return !invalid(e.Args[i])
}

// callAs is the rule of a builtin with fixed parameters.
func (c *Checker) callAs(e *ast.Call, result types.Type, params ...types.Type) types.Type {
	var ok bool
	sig := &types.Func{Result: result, Params: params}
	e.Args, ok = c.arguments(e.Range, nil, c.adaptedSignature(sig, e.Args), e.Args)
	return resultIf(ok, result)
}

// adaptedSignature lets each pointer parameter that names no address space take its argument's.
func (c *Checker) adaptedSignature(sig *types.Func, args []ast.Expr) *types.Func {
	if len(args) < len(sig.Params) {
		return sig
	}
	adapted := *sig
	adapted.Params = slices.Clone(sig.Params)
	for i, param := range sig.Params {
		if arg := decayedType(args[i].Type()); param.IsPointer() && arg.IsPointer() && param.Elem().Space() == lang.Default {
			adapted.Params[i] = types.PointerTo(param.Elem().InSpace(arg.Elem().Space()))
		}
	}
	return &adapted
}

// castToParameterSpaces lets HIP, whose pointers name no address space, call a builtin that needs one.
func (c *Checker) castToParameterSpaces(sig *types.Func, args []ast.Expr) {
	for i, param := range sig.Params[:min(len(sig.Params), len(args))] {
		arg := args[i].Type()
		if !param.IsPointer() || !arg.IsPointer() {
			continue
		}
		from, to := arg.Elem().Space(), param.Elem().Space()
		if to != lang.Default && (from == lang.Default || c.target.AddrSpace(from) == c.target.AddrSpace(to)) {
			args[i] = c.castTo(c.rvalue(args[i]), ast.AddrSpaceCast, types.PointerTo(arg.Elem().InSpace(to)))
		}
	}
}

// checkConstantArguments checks the arguments that a builtin's row marks as constants.
func (c *Checker) checkConstantArguments(e *ast.Call) bool {
	b := e.Callee().Builtin
	if !strings.Contains(b.Signature, "#") {
		return true
	}
	constants := builtin.Env{Lang: c.lang, Target: c.target, VAList: c.vaList}.Parse(b).Constant
	for _, constant := range constants {
		if constant.Index < len(e.Args) {
			if _, ok := c.constantOperand(e, constant.Index); !ok {
				return false
			}
		}
	}
	return !slices.ContainsFunc(constants, func(k builtin.Constant) bool {
		return k.Bounded && !c.constantWithin(e, k.Index, k.Min, k.Max)
	})
}

// checkAsyncCopy limits NVPTX's asynchronous copies to one optional argument.
func (c *Checker) checkAsyncCopy(e *ast.Call, b *builtin.Builtin) bool {
	return !strings.HasPrefix(b.Name, "__nvvm_cp_async_c") || !strings.HasSuffix(b.Signature, "...)") || c.takesBetween(e, 2, 3)
}

func (c *Checker) constantOperand(e *ast.Call, i int) (value int64, ok bool) {
	n, ok := c.integerConstant(c.rvalue(e.Args[i]))
	if !ok {
		c.report(e.Begin, diag.BuiltinNeedsConstant, e.Callee(), e.Args[i].Info().Range)
		return 0, false
	}
	return n.Bits(), true
}

func (c *Checker) constantWithin(e *ast.Call, i int, low, high int64) bool {
	n, ok := c.constantOperand(e, i)
	if ok && (n < low || n > high) {
		c.report(e.Begin, diag.ArgumentOutOfRange, n, low, high, e.Args[i].Info().Range)
		return false
	}
	return ok
}
