package sema

import (
	"strings"

	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/lang"
	"golit/compiler/types"
)

// openCLCall checks a call of one of the functions that OpenCL builds into the language.
func (c *Checker) openCLCall(e *ast.Call) types.Type {
	name := e.Callee().Name
	switch {
	case strings.Contains(name, "sub_group") && !c.supports("cl_khr_subgroups") && !c.supports("__opencl_c_subgroups"):
		return c.misuse(e, diag.CallNeedsSubgroups, e.Callee())
	case name == "read_pipe" || name == "write_pipe":
		return resultIf(c.checkPacketTransfer(e), types.Int.Type())
	case strings.Contains(name, "reserve_"):
		return resultIf(c.takesExactly(e, 2) && c.checkPipe(e) && c.checkPipeOperand(e, 1, types.UInt), types.ReserveID.Type())
	case strings.Contains(name, "commit_"):
		return resultIf(c.takesExactly(e, 2) && c.checkPipe(e) && c.checkPipeOperand(e, 1, types.ReserveID), types.Void.Type())
	case strings.HasPrefix(name, "get_pipe_"):
		return resultIf(c.takesExactly(e, 1) && c.checkPipe(e), types.UInt.Type())
	case name == "enqueue_kernel":
		return resultIf(c.checkEnqueue(e), types.Int.Type())
	case strings.HasSuffix(name, "_for_ndrange"):
		return resultIf(c.takesExactly(e, 2) && c.checkNDRange(e, 0) && c.checkKernelBlock(e, 1), types.UInt.Type())
	case strings.HasPrefix(name, "get_kernel_"):
		return resultIf(c.takesExactly(e, 1) && c.checkKernelBlock(e, 0), types.UInt.Type())
	case name == "to_global":
		return c.toSpaceCall(e, lang.Global)
	case name == "to_local":
		return c.toSpaceCall(e, lang.Local)
	}
	return c.toSpaceCall(e, lang.Private)
}

func (c *Checker) toSpaceCall(e *ast.Call, space lang.AddrSpace) types.Type {
	if !c.takesExactly(e, 1) {
		return types.Type{}
	}
	t := e.Args[0].Type()
	if !t.IsPointer() || t.Elem().Space() == lang.Constant {
		return c.misuse(e, diag.NotAGenericPointer, c.spelling(e.Args[0]), e.Callee())
	}
	if t.Elem().Space() != lang.Generic {
		c.misuse(e.Args[0], diag.DynamicSpaceConversion, e.Callee().Name)
	}
	return types.PointerTo(t.Elem().InSpace(space))
}

// checkPipe checks that the first argument is a pipe, open in the direction that the function's name says.
func (c *Checker) checkPipe(e *ast.Call) bool {
	pipe, name := types.As[*types.Pipe](e.Args[0].Type()), e.Callee().Name
	switch {
	case pipe == nil:
		c.report(e.Begin, diag.NotAPipe, e.Callee(), e.Args[0].Info().Range)
	case strings.Contains(name, "read_") && pipe.Access != lang.ReadOnly:
		c.misuse(e.Args[0], diag.WrongPipeAccess, lang.ReadOnly)
	case strings.Contains(name, "write_") && pipe.Access != lang.WriteOnly:
		c.misuse(e.Args[0], diag.WrongPipeAccess, lang.WriteOnly)
	default:
		return true
	}
	return false
}

func (c *Checker) checkPacketTransfer(e *ast.Call) bool {
	n := len(e.Args)
	if n != 2 && n != 4 {
		return c.misuse(e, diag.PipeArgumentCount, e.Callee()).Valid()
	}
	if !c.checkPipe(e) || n == 4 && !(c.checkPipeOperand(e, 1, types.ReserveID) && c.checkPipeOperand(e, 2, types.UInt)) {
		return false
	}
	packet, t := e.Args[0].Type().Elem(), e.Args[n-1].Type()
	return t.IsPointer() && types.SameUnqualified(t.Elem(), packet) || c.rejectPipeOperand(e, n-1, types.PointerTo(packet))
}

// checkPipeOperand checks a reservation, or a count, which any integer can give.
func (c *Checker) checkPipeOperand(e *ast.Call, i int, want types.Basic) bool {
	t := e.Args[i].Type()
	return t.Basic() == want || want == types.UInt && t.IsInteger() || c.rejectPipeOperand(e, i, want.Type())
}

func (c *Checker) rejectPipeOperand(e *ast.Call, i int, want types.Type) bool {
	c.report(e.Begin, diag.PipeArgumentType, e.Callee(), want, e.Args[i].Type(), e.Args[i].Info().Range)
	return false
}

// expectArgument reports whether argument i is ok, and if not says what was expected.
func (c *Checker) expectArgument(e *ast.Call, i int, ok bool, expected any) bool {
	if !ok {
		c.report(e.Args[i].Info().Begin, diag.ExpectedArgumentType, e.Callee(), expected)
	}
	return ok
}

func (c *Checker) checkNDRange(e *ast.Call, i int) bool {
	return c.expectArgument(e, i, c.printer.String(e.Args[i].Type().Unqualified()) == "ndrange_t", "'ndrange_t'")
}

// checkKernelBlock checks that argument i is a block that takes only local memory.
func (c *Checker) checkKernelBlock(e *ast.Call, i int) bool {
	block := e.Args[i]
	if !c.expectArgument(e, i, isBlockType(block.Type()), "block") {
		return false
	}
	ok := true
	for j, t := range blockParams(block) {
		if isVoidPointer(t) && t.Elem().Space() == lang.Local {
			continue
		}
		pos := block.Info().Begin
		if literal, isLiteral := block.(*ast.BlockLit); isLiteral {
			pos = literal.Func.Params[j].Pos
		}
		c.report(pos, diag.EnqueuedBlockParameter)
		ok = false
	}
	return ok
}

func blockParams(block ast.Expr) []types.Type {
	return types.As[*types.Func](block.Type().Elem()).Params
}

// checkEnqueue checks enqueue_kernel(queue, flags, ndrange, [count, events, event,] block, sizes…).
func (c *Checker) checkEnqueue(e *ast.Call) bool {
	const plain, withEvents = 4, 7 // the arguments before the sizes
	n := len(e.Args)
	switch {
	case n < plain:
		c.report(e.Begin, diag.TooFewArguments, functionCallee, false, plain, n)
	case !c.expectArgument(e, 0, e.Args[0].Type().Basic() == types.Queue, types.Queue.Type()),
		!c.expectArgument(e, 1, e.Args[1].Type().IsInteger(), "'kernel_enqueue_flags_t' (i.e. uint)"),
		!c.checkNDRange(e, 2),
		n == plain && !c.expectArgument(e, 3, isBlockType(e.Args[3].Type()), "block"):
	case n == plain && len(blockParams(e.Args[3])) > 0:
		c.report(e.Args[3].Info().Begin, diag.EnqueuedBlockWithoutSizes)
	case isBlockType(e.Args[3].Type()):
		return c.checkKernelBlock(e, 3) && c.checkLocalSizes(e, plain)
	case n >= withEvents:
		return c.checkKernelBlock(e, 6) && c.checkEvents(e) && (n == withEvents || c.checkLocalSizes(e, withEvents))
	default:
		c.report(e.Begin, diag.EnqueueArguments)
	}
	return false
}

func (c *Checker) checkEvents(e *ast.Call) bool {
	list, result, pointer := e.Args[4], e.Args[5], types.PointerTo(types.ClkEvent.Type())
	return c.expectArgument(e, 3, e.Args[3].Type().IsInteger(), "integer") &&
		c.expectArgument(e, 4, c.isNull(list) || decayedType(list.Type()).Elem().Innermost().Basic() == types.ClkEvent, pointer) &&
		c.expectArgument(e, 5, c.isNull(result) || result.Type().IsPointer() && result.Type().Elem().Basic() == types.ClkEvent, pointer)
}

// checkLocalSizes checks the arguments from first on: one size for each parameter of the block before them.
func (c *Checker) checkLocalSizes(e *ast.Call, first int) bool {
	sizes := e.Args[first:]
	if len(sizes) != len(blockParams(e.Args[first-1])) {
		c.report(e.Begin, diag.EnqueueSizeCount)
		return false
	}
	ok := true
	for _, size := range sizes {
		if size.Type().IsInteger() {
			c.warnConversion(size, c.sizeType())
		} else {
			c.report(size.Info().Begin, diag.EnqueueSizeType)
			ok = false
		}
	}
	return ok
}
