package llvmgen

import (
	"github.com/llir/llvm/ir"

	"golit/compiler/ast"
	"golit/compiler/llvm/build"
	"golit/compiler/target"
	"golit/compiler/types"
)

// isDeviceHandle reports whether t is a surface or a texture reference in NVPTX device code, where it is one integer.
func (g *generator) isDeviceHandle(t types.Type) bool {
	r := types.As[*types.Record](t)
	return r != nil && (r.Surface || r.Texture) && g.lang.IsDevice && g.target.Arch == target.NVPTX
}

// copyHandle copies such a reference. A global one has no value to load: the back end supplies it.
func (f *function) copyHandle(to address, from lvalue) {
	var handle build.Value
	if global, ok := build.StripCasts(from.ptr).(*ir.Global); ok {
		handle = f.b.Intrinsic("nvvm.texsurf.handle.internal", build.I64, global)
		f.fn.Label(handle, "texsurf_handle")
	} else {
		handle = f.load(from)
	}
	f.initScalar(handle, f.objectAt(to, from.typ))
}

// annotateHandle tells NVPTX's back end that v is a surface or a texture reference, if it is.
func (g *generator) annotateHandle(v *ast.Var, global *ir.Global) {
	switch r := types.As[*types.Record](v.Type); {
	case r == nil || g.target.Arch != target.NVPTX || !g.lang.CUDA:
	case r.Surface:
		g.module.AddNamed("nvvm.annotations", g.module.Node(global, "surface", 1))
	case r.Texture:
		g.module.AddNamed("nvvm.annotations", g.module.Node(global, "texture", 1))
	}
}
