package llvmgen

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/llir/llvm/ir"

	"golit/compiler/abi"
	"golit/compiler/ast"
	"golit/compiler/lang"
	"golit/compiler/llvm/build"
	"golit/compiler/types"
)

// prologue gives the result and each parameter a place in memory. params leaves out this.
func (f *function) prologue(params []*ast.Var) {
	incoming := f.placeResult(f.fn.Params)
	var this *ast.Var
	if f.sig.HasThis {
		this = implicitParam("this", f.sig.Params[0].Type)
		params = slices.Insert(slices.Clone(params), 0, this)
	}
	received := make([]operand, len(params))
	for i, param := range params {
		count := len(f.paramTypes(f.sig.Params[i]))
		received[i], incoming = f.receive(param, f.sig.Params[i], incoming[:count]), incoming[count:]
	}
	for i, param := range params {
		f.placeParam(param, f.sig.Params[i], received[i])
	}
	if this != nil {
		f.this = f.loadRaw(f.locals[this], "this")
	}
	for _, param := range params {
		f.evaluateLengths(param.Pos, cmp.Or(param.Written, param.Type))
	}
}

// implicitParam returns a parameter that the source does not declare.
func implicitParam(name string, t types.Type) *ast.Var {
	return &ast.Var{Object: ast.Object{Named: types.Named{Name: name}, Type: t}, Kind: ast.ParamVar}
}

// placeResult finds the result its place, and returns the parameters that are left.
func (f *function) placeResult(params []*ir.Param) []*ir.Param {
	switch result := f.sig.Result; {
	case result.Type.IsVoid():
		return params
	case result.Kind == abi.Indirect:
		f.result = address{params[0], f.memoryType(result.Type), result.Align}
		if !result.ByVal {
			t := params[0].Type()
			f.storeRaw(params[0], f.alloca(t, f.module.Layout.PreferredAlign(t), "result.ptr"))
		}
		f.fn.Label(params[0], "agg.result")
		return params[1:]
	default:
		f.result = f.alloca(f.valueType(result.Type), f.alignOf(result.Type), "retval")
	}
	if f.isMain() {
		f.storeResult(build.Null(f.result.elem))
	}
	return params
}

// receive puts one argument together from the IR parameters that carry it.
func (f *function) receive(param *ast.Var, arg abi.Arg, parts []*ir.Param) operand {
	t := param.Type
	switch arg.Kind {
	case abi.Ignore:
		return f.operandAt(f.temp(t, "tmp"), t)
	case abi.Expand:
		return f.receiveExpanded(param, parts)
	case abi.Indirect, abi.IndirectAliased:
		if arg.Kind == abi.Indirect && !arg.Realign {
			return f.operandAt(address{parts[0], f.memoryType(t), arg.Align}, t)
		}
		own := f.temp(t, "coerce")
		f.memcpy(own, address{parts[0], own.elem, arg.Align}, f.intPtr(f.layouts.Size(t)), false)
		return f.operandAt(own, t)
	}
	if f.passesAsItself(arg) {
		return operand{typ: t, value: parts[0]}
	}
	own := f.alloca(f.memoryType(t), f.layouts.VarAlign(param), param.Name)
	at := f.byteOffset(own, arg.Offset, "")
	if shape := f.directType(arg); arg.Flatten && build.IsStruct(shape) && len(parts) != 1 {
		f.receiveFlattened(param.Name, shape, parts, at)
	} else {
		f.fn.Label(parts[0], param.Name+".coerce")
		f.storeCoerced(parts[0], at, f.layouts.Size(t)-arg.Offset)
	}
	return f.operandAt(own, t)
}

func (f *function) receiveExpanded(param *ast.Var, parts []*ir.Param) operand {
	own := f.operandAt(f.alloca(f.memoryType(param.Type), f.layouts.VarAlign(param), "tmp"), param.Type)
	for i, field := range types.As[*types.Record](param.Type).Fields {
		f.initScalar(parts[i], f.field(own.place, field))
	}
	for i, part := range parts {
		f.fn.Label(part, param.Name+"."+strconv.Itoa(i))
	}
	return own
}

func (f *function) receiveFlattened(name string, shape build.Type, parts []*ir.Param, to address) {
	size, whole := f.module.Layout.Size(to.elem), to.as(shape)
	larger := f.module.Layout.Size(shape) > size
	if larger {
		whole = f.alloca(shape, to.align, "coerce")
	}
	for i, part := range parts {
		f.fn.Label(part, name+".coerce"+strconv.Itoa(i))
		f.storeRaw(part, f.element(whole, i, ""))
	}
	if larger {
		f.memcpy(to, whole, build.Int(build.I64, size), false)
	}
}

// placeParam makes a received argument the parameter's variable.
func (f *function) placeParam(param *ast.Var, arg abi.Arg, x operand) {
	if x.value != nil {
		f.fn.Label(x.value, param.Name)
		home := f.alloca(f.memoryType(param.Type), f.layouts.VarAlign(param), param.Name+".addr")
		f.locals[param] = home
		object := f.objectAt(home, param.Type)
		if param.Name == blockSelf {
			object.aliasing = aliasing{}
		}
		f.initScalar(x.value, object)
		return
	}
	home := x.place.address
	f.fn.Label(home.ptr, param.Name)
	if arg.Kind == abi.Indirect && !arg.ByVal {
		t := types.PointerTo(param.Type)
		f.store(home.ptr, f.objectAt(f.temp(t, param.Name+".indirect_addr"), t))
	}
	if !f.lang.IsOpenCL() {
		home.ptr = f.castSpace(home.ptr, f.target.AddrSpace(lang.Default))
	}
	f.locals[param] = home
}

// storeResult sets a scalar result.
func (f *function) storeResult(x build.Value) {
	if f.sig.Result.Kind == abi.Indirect {
		f.initScalar(x, f.objectAt(f.result, f.sig.Result.Type))
		return
	}
	f.resultStores = append(f.resultStores, placed{f.storeRaw(x, f.result), f.b.Block})
}

// epilogue runs the cleanups that are left, returns, and completes the entry block.
func (f *function) epilogue() {
	f.popCleanups(0)
	if reached := f.startExit(); reached && f.sig.NoReturn {
		f.b.Unreachable()
	} else if reached {
		f.b.Ret(f.returnValue())
	}
	if len(f.fn.BranchesTo(f.unreachable)) > 0 {
		f.fn.Place(f.unreachable, nil)
	}
	if slot, ok := f.result.ptr.(*ir.InstAlloca); ok && !f.usesResult() {
		f.fn.RemoveInst(&f.allocas, slot)
	}
	entry := f.fn.Blocks[0]
	entry.Insts = slices.Concat(f.allocas.Insts, f.frameCasts.Insts, entry.Insts)
}

func (f *function) usesResult() bool {
	if len(f.resultStores) > 0 {
		return true
	}
	if !abi.IsAggregate(f.sig.Result.Type) && f.b.Block != nil {
		_, loaded := f.b.Block.Term.(*ir.TermRet).X.(*ir.InstLoad)
		if !loaded && f.passesAsItself(f.sig.Result) {
			return false
		}
	}
	_, uses := f.findUses(f.result.ptr)
	return uses > 0
}

// startExit makes current the block that returns, and reports whether there is one.
// That is a block of its own only where several paths meet.
func (f *function) startExit() bool {
	exit, current := f.exit.block, f.b.Block
	switch sources := f.fn.BranchesTo(exit); {
	case current != nil && (f.isEmpty(current) || len(sources) == 0):
		f.fn.RetargetAll(exit, current)
	case current == nil && len(sources) == 0:
		return false
	case current == nil && len(sources) == 1 && endsInJump(sources[0]):
		f.b.Block = sources[0]
		f.fn.Terminate(f.b.Block, nil)
	default:
		f.startBlock(exit)
	}
	return true
}

func endsInJump(block *ir.Block) bool {
	_, ok := block.Term.(*ir.TermBr)
	return ok
}

// returnValue returns the operand of ret, which is nil unless the result is in registers.
func (f *function) returnValue() build.Value {
	result := f.sig.Result
	if result.Kind == abi.Indirect && !abi.IsAggregate(result.Type) {
		object := f.objectAt(f.result, result.Type)
		f.initScalar(f.load(object), object) // clang copies a scalar onto itself
	}
	if result.Kind != abi.Direct && result.Kind != abi.Extend {
		return nil
	}
	shape := f.directType(result)
	if result.Offset != 0 || !build.Same(shape, f.result.elem) {
		return f.loadCoerced(f.byteOffset(f.result, result.Offset, ""), shape)
	}
	if i := f.decisiveStore(); i >= 0 {
		store := f.resultStores[i]
		f.resultStores = slices.Delete(f.resultStores, i, i+1)
		f.remove(store)
		return store.inst.(*ir.InstStore).Src
	}
	return f.loadRaw(f.result, "")
}

// decisiveStore returns which store of the result is sure to be the last, or -1.
func (f *function) decisiveStore() int {
	if len(f.resultStores) != 1 {
		for _, inst := range slices.Backward(f.b.Block.Insts) {
			if !endsLifetime(inst) {
				return slices.IndexFunc(f.resultStores, func(p placed) bool { return p.inst == inst })
			}
		}
		return -1
	}
	block := f.b.Block
	for range f.fn.Blocks {
		if block == f.resultStores[0].block {
			return 0
		}
		sources := f.fn.BranchesTo(block)
		if len(sources) != 1 {
			break
		}
		block = sources[0]
	}
	return -1
}

func endsLifetime(inst ir.Instruction) bool {
	call, ok := inst.(*build.Call)
	return ok && isIntrinsic(call.Callee) && strings.HasPrefix(call.Callee.(*build.Func).GlobalName, "llvm.lifetime.end")
}
