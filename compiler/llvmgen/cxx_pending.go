package llvmgen

import (
	"golit/compiler/ast"
	"golit/compiler/llvm/build"
	"golit/compiler/symbols"
)

// specialBody writes what a constructor, a destructor or a launch stub has in place of f.body(), and reports whether f is one.
func (f *function) specialBody() bool {
	if f.sym.Variant == symbols.Stub || f.decl.Kind == ast.Constructor || f.decl.Kind == ast.Destructor {
		f.unsupported(f.decl.Pos, "this kind of function")
	}
	return false
}

func (f *function) launch(e *ast.Call) { f.unsupported(e.Pos, "kernel launches") }
func (f *function) memberCall(e *ast.Call, dest slot) operand {
	f.unsupported(e.Pos, "member calls")
	return operand{}
}
func (f *function) construct(e *ast.Construct, dest slot) { f.unsupported(e.Pos, "constructors") }
func (f *function) temporary(e *ast.Temporary, dest slot) { f.unsupported(e.Pos, "temporaries") }
func (f *function) lambda(e *ast.Lambda, dest slot)       { f.unsupported(e.Pos, "lambdas") }
func (f *function) materialize(e *ast.Materialize) lvalue {
	f.unsupported(e.Pos, "temporaries")
	return lvalue{}
}
func (f *function) newExpr(e *ast.New) build.Value { f.unsupported(e.Pos, "new"); return nil }
func (f *function) deleteExpr(e *ast.Delete)       { f.unsupported(e.Pos, "delete") }

// destroyLocal has v destroyed at the end of its scope, unless the flag f.returned[v] exists and is set.
func (f *function) destroyLocal(v *ast.Var, home address) { f.unsupported(v.Pos, "destructors") }

// baseObject moves an object's address as a DerivedToBase or BaseToDerived cast does, with no check for null.
func (f *function) baseObject(object lvalue, e *ast.Cast) lvalue {
	f.unsupported(e.Pos, "base classes")
	return object
}

// basePointer evaluates such a cast of a pointer.
func (f *function) basePointer(e *ast.Cast) build.Value {
	f.unsupported(e.Pos, "base classes")
	return nil
}
