package llvmgen

import (
	"slices"
	"strconv"

	"github.com/llir/llvm/ir"
	"github.com/llir/llvm/ir/enum"
	lltypes "github.com/llir/llvm/ir/types"

	"golit/compiler/abi"
	"golit/compiler/ast"
	"golit/compiler/lang"
	"golit/compiler/layout"
	"golit/compiler/llvm/build"
	"golit/compiler/symbols"
	"golit/compiler/types"
)

// blockSelf names the parameter by which the function of a block gets its literal.
const blockSelf = ".block_descriptor"

// blockState holds the blocks of a module.
type blockState struct {
	closures map[*ast.BlockLit]*closure
	owner    *build.Func // the function whose blocks are being counted
	local    int
	global   int
}

// A closure is how an OpenCL block literal is represented: its size, its alignment, its function, and then what it captures.
type closure struct {
	typ         *lltypes.StructType
	size        int64
	align       int
	fields      map[*ast.Var]int
	constants   map[*ast.Var]build.Constant // captured variables that need no field
	invoke      *build.Func
	self        build.Value    // the first parameter of invoke
	global      build.Constant // the literal, if it has no fields
	address     build.Value    // of the literal, once it has been evaluated
	enqueueable build.Constant // what enqueue_kernel is given, once that is needed
}

func (c *closure) captures(v *ast.Var) bool {
	if c == nil {
		return false
	}
	_, ok := c.fields[v]
	return ok
}

func (f *function) captured(v *ast.Var) address {
	c := f.closure
	return f.element(address{c.self, c.typ, c.align}, c.fields[v], "block.capture.addr")
}

func genericVoidPointer() types.Type {
	return types.PointerTo(types.Void.Type().InSpace(lang.Generic))
}

// closureOf lays out a block and writes its function.
func (g *generator) closureOf(lit *ast.BlockLit) *closure {
	isObject := func(v *ast.Var) bool { return v.Type.IsRecord() || v.Type.IsReference() }
	if !g.lang.IsOpenCL() || g.lang.IsCXX() && slices.ContainsFunc(lit.Captures, isObject) {
		g.diags.NotImplemented(lit.Pos, "blocks outside OpenCL, or that capture C++ objects")
	}
	if known := g.blocks.closures[lit]; known != nil {
		return known
	}
	c := g.layOutClosure(lit)
	if g.blocks.closures == nil {
		g.blocks.closures = map[*ast.BlockLit]*closure{}
	}
	g.blocks.closures[lit] = c
	sig := g.abi.Classify(abi.Call{Func: withSelf(lit.Func.Signature())})
	c.invoke = g.internalFunc(g.blockName(lit), sig)
	if g.codegen.OptLevel == 0 && !g.codegen.DisableO0OptNone {
		c.invoke.Attrs.Func = c.invoke.Attrs.Func.With("optnone")
	}
	if len(c.fields) == 0 {
		c.global = g.constantLiteral(c)
		c.address = c.global
	}
	g.blockBody(lit, c, sig)
	return c
}

// withSelf returns the type of the function of a block of type t.
func withSelf(t *types.Func) *types.Func {
	invoke := *t
	invoke.Params, invoke.NoProto = append([]types.Type{genericVoidPointer()}, t.Params...), false
	return &invoke
}

// blockName names the function of a block after the function or the global variable that holds it, and numbers it there.
func (g *generator) blockName(lit *ast.BlockLit) string {
	owner := lit.Func
	for owner != nil && owner.Kind == ast.BlockFunc {
		owner, _ = owner.Parent.(*ast.Func)
	}
	if owner == nil {
		g.blocks.global++
		return numberedBlock(g.blockVariable(lit), g.blocks.global)
	}
	if g.blocks.owner != g.defining {
		g.blocks.owner, g.blocks.local = g.defining, 0
	}
	g.blocks.local++
	return numberedBlock("__"+g.symbols.Func(owner, symbols.Whole).Name, g.blocks.local)
}

func (g *generator) blockVariable(lit *ast.BlockLit) string {
	for _, top := range g.symbols.Unit.Decls {
		if v, ok := top.Decl.(*ast.Var); ok && v.Init != nil && literalOf(v.Init) == lit {
			return g.symbols.Var(v).Name
		}
	}
	g.diags.NotImplemented(lit.Pos, "a block in this place")
	return ""
}

func numberedBlock(prefix string, n int) string {
	if n == 1 {
		return prefix + "_block_invoke"
	}
	return prefix + "_block_invoke_" + strconv.Itoa(n)
}

// literalOf returns the literal that a block expression stands for, or nil. OpenCL's block variables never change.
func literalOf(e ast.Expr) *ast.BlockLit {
	switch e := ast.Unparen(e).(type) {
	case *ast.BlockLit:
		return e
	case *ast.Cast:
		return literalOf(e.X)
	case *ast.Ref:
		if v, ok := e.Decl.(*ast.Var); ok && v.Kind != ast.ParamVar && v.Init != nil && v.Init.Info().End < e.Pos {
			return literalOf(v.Init)
		}
	}
	return nil
}

// layOutClosure places captures from the most aligned down, after any smaller ones that fill the gap behind the header.
func (g *generator) layOutClosure(lit *ast.BlockLit) *closure {
	pointer := g.pointerType(lang.Generic)
	c := &closure{typ: build.StructOf(build.I32, build.I32, pointer), fields: map[*ast.Var]int{}, constants: map[*ast.Var]build.Constant{}}
	c.size, c.align = 8+g.module.Layout.Size(pointer), g.module.Layout.Align(pointer)
	var stored []*ast.Var
	for _, v := range lit.Captures {
		if v.Kind != ast.ParamVar && v.Init != nil && v.Type.Quals().Const {
			if value, ok := g.tryInitializer(v); ok {
				c.constants[v] = value
				continue
			}
		}
		stored = append(stored, v)
	}
	if len(stored) == 0 {
		return c
	}
	slices.SortStableFunc(stored, func(a, b *ast.Var) int { return g.layouts.VarAlign(b) - g.layouts.VarAlign(a) })
	widest := g.layouts.VarAlign(stored[0])
	c.typ.Packed, c.align = true, max(c.align, widest)
	add := func(v *ast.Var) {
		if gap := layout.AlignUp(c.size, g.layouts.VarAlign(v)) - c.size; gap > 0 {
			c.typ.Fields, c.size = append(c.typ.Fields, build.ArrayOf(gap, build.I8)), c.size+gap
		}
		c.fields[v] = len(c.typ.Fields)
		c.typ.Fields, c.size = append(c.typ.Fields, g.memoryType(v.Type)), c.size+g.layouts.Size(v.Type)
	}
	for _, v := range stored {
		if c.size%int64(widest) != 0 && c.size%int64(g.layouts.VarAlign(v)) == 0 {
			add(v)
		}
	}
	for _, v := range stored {
		if !c.captures(v) {
			add(v)
		}
	}
	return c
}

func (g *generator) closureHeader(c *closure) []build.Constant {
	invoke := build.InSpace(c.invoke, g.target.AddrSpace(lang.Generic))
	return []build.Constant{build.Int(build.I32, c.size), build.Int(build.I32, int64(c.align)), invoke}
}

func (g *generator) constantLiteral(c *closure) build.Constant {
	global := g.module.NewGlobal("__block_literal_global", c.typ, g.target.AddrSpace(lang.Global))
	global.Init, global.Immutable = build.Aggregate(c.typ, g.closureHeader(c)), true
	global.Linkage, global.Align = enum.LinkageInternal, ir.Align(c.align)
	global.FuncAttrs = []ir.FuncAttribute{ir.AttrString("objc_arc_inert")}
	return build.InSpace(global, g.target.AddrSpace(lang.Generic))
}

func (g *generator) blockBody(lit *ast.BlockLit, c *closure, sig *abi.Signature) {
	f, self := g.newFunction(c.invoke, sig), implicitParam(blockSelf, genericVoidPointer())
	f.decl, f.closure, c.self = lit.Func, c, c.invoke.Params[0]
	if sig.Result.Kind == abi.Indirect {
		c.self = c.invoke.Params[1]
		c.invoke.Attrs.SetParam(0, c.invoke.Attrs.Param(0).With("noalias"))
	}
	f.prologue(append([]*ast.Var{self}, lit.Func.Params...))
	if g.codegen.OptLevel == 0 { // clang keeps a copy for debuggers
		f.storeRaw(c.self, f.temp(self.Type, "block.addr"))
	}
	for _, v := range lit.Captures {
		if value := c.constants[v]; value != nil {
			f.locals[v] = f.alloca(f.memoryType(v.Type), f.layouts.VarAlign(v), "block.captured-const")
			f.storeRaw(value, f.locals[v])
		}
	}
	f.body()
	f.epilogue()
	g.finishFunc(c.invoke)
}

// globalBlock returns the address of a block literal that captures nothing.
func (g *generator) globalBlock(lit *ast.BlockLit) build.Constant { return g.closureOf(lit).global }

func (f *function) blockLiteral(e *ast.BlockLit) build.Value {
	f.fillLiteral(e)
	return f.castSpace(f.closureOf(e).address, f.target.AddrSpace(lang.Generic))
}

// fillLiteral builds a block's literal in the frame, unless it is a constant.
func (f *function) fillLiteral(e *ast.BlockLit) {
	c := f.closureOf(e)
	if c.global != nil {
		return
	}
	literal := f.alloca(c.typ, c.align, "block")
	for i, value := range f.closureHeader(c) {
		f.storeRaw(value, f.element(literal, i, [...]string{"block.size", "block.align", "block.invoke"}[i]))
	}
	for _, v := range e.Captures {
		if !c.captures(v) {
			continue
		}
		field := f.objectAt(f.element(literal, c.fields[v], "block.captured"), v.Type)
		if f.closure.captures(v) {
			f.captured(v) // clang computes the address twice
		}
		f.initialize(&ast.Ref{ExprInfo: ast.ExprInfo{Pos: e.Pos, Typ: v.Type, Category: ast.LValue}, Decl: v}, field)
	}
	c.address = literal.ptr
}

// evaluateBlock returns the block that e stands for, which OpenCL always knows, and its value. That is not cast yet if e is the literal.
func (f *function) evaluateBlock(e ast.Expr) (*closure, build.Value) {
	lit := literalOf(e)
	switch {
	case lit == nil:
		f.unsupported(e.Info().Pos, "a block that is not known")
	case ast.Unparen(e) == lit:
		f.fillLiteral(lit)
		return f.closureOf(lit), f.closureOf(lit).address
	}
	value := f.scalar(e)
	return f.closureOf(lit), value
}

func (f *function) callBlock(e *ast.Call, dest slot) operand {
	c, value := f.evaluateBlock(e.Func)
	t := types.As[*types.Func](e.Func.Type().Elem())
	self := operand{typ: genericVoidPointer(), value: f.b.Reinterpret(value, f.pointerType(lang.Generic), "")}
	return f.invoke(callee{pointer: c.invoke, typ: withSelf(t)}, append([]operand{self}, f.arguments(t, e.Args, false)...), dest)
}
