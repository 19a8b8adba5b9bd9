package llvmgen

import (
	"slices"

	"github.com/llir/llvm/ir"

	"golit/compiler/abi"
	"golit/compiler/ast"
	"golit/compiler/lang"
	"golit/compiler/llvm/build"
	"golit/compiler/source"
	"golit/compiler/symbols"
	"golit/compiler/types"
)

// bodyState is what the bodies of one module share.
type bodyState struct {
	aliasing  aliasingState
	blocks    blockState
	templates map[*ast.Var]*ir.Global // the constants that locals are copied from
}

// A function is the state of writing one body.
type function struct {
	*generator
	b    build.Builder
	fn   *build.Func
	sig  *abi.Signature
	sym  *symbols.Func // nil in a block, and in a function of the compiler's own
	decl *ast.Func     // nil in a function of the compiler's own

	// allocas and frameCasts collect the start of the entry block.
	allocas, frameCasts ir.Block
	locals              map[*ast.Var]address
	unknownChains       map[*ast.Binary]bool
	opaques             map[*ast.Opaque]operand
	this, vtt           build.Value
	outerThis           operand  // the captured this, or *this, in the body of a lambda
	closure             *closure // in the body of a block

	result       address // has no pointer in a void function
	resultStores []placed
	exit         *destination

	contract      lang.Contract
	atomicOptions atomicOptions
	callAttrs     ast.Attrs // of the current statement

	cleanupState
	flowState
	vlaState
}

// A placed is an instruction and the block that holds it.
type placed struct {
	inst  ir.Instruction
	block *ir.Block
}

// emitBody writes the body of one symbol of a function.
func (g *generator) emitBody(sym *symbols.Func, fn *build.Func) {
	f := g.newFunction(fn, g.signature(sym))
	f.sym, f.decl = sym, sym.Decl
	if sym.TakesVTT() {
		vtt := implicitParam("vtt", f.sig.Params[1].Type)
		f.prologue(append([]*ast.Var{vtt}, sym.Decl.Params...))
		f.vtt = f.loadRaw(f.locals[vtt], "vtt")
	} else {
		f.prologue(sym.Decl.Params)
	}
	switch {
	case sym.IsKernel() && sym.Decl.Attrs.Has("kernel"):
		f.callKernelBody()
	case !f.specialBody():
		f.body()
	}
	f.epilogue()
	f.markIfNeverThrows()
}

// newFunction starts the body of fn. Its prologue comes next, and its epilogue last.
func (g *generator) newFunction(fn *build.Func, sig *abi.Signature) *function {
	f := &function{generator: g, fn: fn, sig: sig, b: build.Builder{Func: fn}, locals: map[*ast.Var]address{}}
	f.atomicOptions = atomicOptions{g.codegen.AtomicRemoteMemory, g.codegen.AtomicFineGrainedMemory, g.codegen.AtomicIgnoreDenormalMode}
	f.setContract(g.lang.FPContract)
	f.startBlock(build.NewBlock("entry"))
	f.exit = f.destinationHere("return")
	return f
}

// body writes the statements of the function. Their cleanups stay for the epilogue.
func (f *function) body() {
	f.findBypassed(f.decl.Body)
	f.scopeLabels = new([]*destination)
	f.statements(f.decl.Body, f.decl.Body.List)
	if !f.lang.IsCXX() || f.b.Block == nil || f.sig.Result.Type.IsVoid() || f.isMain() || f.decl.Kind == ast.BlockFunc {
		return
	}
	if f.codegen.OptLevel == 0 {
		f.b.Intrinsic("trap", build.Void)
	}
	f.b.Unreachable()
	f.b.Block = nil
}

func (f *function) isMain() bool {
	return f.decl != nil && f.decl.Name == "main" && f.decl.Parent == nil && !f.lang.Freestanding && f.sig.Result.Type.Basic() == types.Int
}

// callKernelBody is all that an OpenCL kernel does: its statements are in a function that other kernels can call too.
func (f *function) callKernelBody() {
	args := make([]operand, len(f.decl.Params))
	for i, param := range f.decl.Params {
		args[i] = f.operandAt(f.locals[param], param.Type)
	}
	f.invoke(f.calleeOf(f.decl, symbols.KernelBody), args, slot{})
}

func (f *function) unsupported(pos source.Pos, what string) { f.diags.NotImplemented(pos, "%s", what) }

// pos returns where to report what has no position of its own.
func (f *function) pos() source.Pos {
	if f.decl == nil {
		return source.NoPos
	}
	return f.decl.Pos
}

// setContract sets when a product and a sum may fuse, and with that the flags of floating-point operations.
func (f *function) setContract(contract lang.Contract) {
	c := f.codegen
	f.contract, f.b.FastMath = contract, 0
	for flag, on := range [...]bool{c.Reassociate, c.NoNaNs, c.NoInfs, c.NoSignedZeros, c.Reciprocal, contract >= lang.ContractFast, c.ApproxFunc} {
		if on {
			f.b.FastMath |= build.Reassoc << flag
		}
	}
}

// startBlock places a block after the current one, which falls through to it, and makes it current.
func (f *function) startBlock(block *ir.Block) {
	previous := f.b.Block
	f.branch(block)
	f.fn.Place(block, previous)
	f.b.Block = block
}

// startIfReached is startBlock for a block that is dropped if nothing leads to it.
func (f *function) startIfReached(block *ir.Block) {
	if f.b.Block != nil || len(f.fn.BranchesTo(block)) > 0 {
		f.startBlock(block)
	}
}

// branch ends the current block, if it is still open, and leaves none current.
func (f *function) branch(to *ir.Block) {
	if f.b.Block != nil && f.b.Block.Term == nil {
		f.markBackEdge(f.b.Br(to), to)
	}
	f.b.Block = nil
}

// ensureBlock gives unreachable code a block to go in.
func (f *function) ensureBlock() {
	if f.b.Block == nil {
		f.startBlock(build.NewBlock(""))
	}
}

// endUnreachable ends the current block after something that does not return.
func (f *function) endUnreachable(nextName string) {
	f.b.Unreachable()
	f.startBlock(build.NewBlock(nextName))
}

// isEmpty reports whether a block has no instructions. The entry block counts as holding the frame.
func (f *function) isEmpty(block *ir.Block) bool {
	return len(block.Insts) == 0 && block != f.fn.Blocks[0]
}

// findUses looks back from the newest instruction for v, and counts the uses that it passes.
func (f *function) findUses(v build.Value) (at placed, uses int) {
	count := func(operands []*build.Value) {
		for _, operand := range operands {
			if *operand == v {
				uses++
			}
		}
	}
	for _, block := range slices.Backward(f.fn.Blocks) {
		if block.Term != nil {
			count(block.Term.Operands())
		}
		for _, inst := range slices.Backward(block.Insts) {
			if any(inst) == any(v) {
				return placed{inst, block}, uses
			}
			count(inst.Operands())
		}
	}
	return placed{}, uses
}

func (f *function) remove(at placed) { f.fn.RemoveInst(at.block, at.inst) }

// stackSlot adds an alloca to the frame, and returns it in the address space of allocas.
func (f *function) stackSlot(t build.Type, align int, name string) address {
	var slot build.Value
	f.b.In(&f.allocas, func() { slot = f.b.Alloca(t, nil, align, name) })
	return address{slot, t, align}
}

// frameAddress casts an address of the frame to a language's space, once, in the entry block.
func (f *function) frameAddress(slot address, space lang.AddrSpace) address {
	f.b.In(&f.frameCasts, func() { slot.ptr = f.castSpace(slot.ptr, f.target.AddrSpace(space)) })
	return slot
}

// alloca adds a slot to the frame, and returns it in the default address space.
func (f *function) alloca(t build.Type, align int, name string) address {
	return f.frameAddress(f.stackSlot(t, align, name), lang.Default)
}

// temp adds a slot for an object of type t.
func (f *function) temp(t types.Type, name string) address {
	return f.alloca(f.memoryType(t), f.alignOf(t), name)
}

// castSpace moves a pointer to the target's address space of that number.
func (f *function) castSpace(pointer build.Value, space uint32) build.Value {
	if build.SpaceOf(pointer) == space {
		return pointer
	}
	name := ""
	if !build.IsConstant(pointer) && build.NameOf(pointer) != "" {
		name = build.NameOf(pointer) + ".ascast"
	}
	return f.b.Cast(build.AddrSpaceCast, pointer, build.Ptr(space), name)
}

// marksLifetimes reports whether locals get lifetime markers.
func (g *generator) marksLifetimes() bool {
	return g.codegen.OptLevel > 0 && !g.codegen.DisableLifetimeMarkers
}

// markLifetime calls lifetime.start or lifetime.end on a stackSlot, if there are markers.
func (f *function) markLifetime(edge string, slot address) {
	if f.marksLifetimes() {
		f.b.Intrinsic("lifetime."+edge, build.Void, slot.ptr).Attrs.Func = build.ParseAttrs("nounwind")
	}
}

// startLifetime starts the life of a stackSlot, which ends with the current scope.
func (f *function) startLifetime(slot address) {
	if f.marksLifetimes() {
		f.markLifetime("start", slot)
		f.pushCleanup(func() { f.markLifetime("end", slot) })
	}
}
