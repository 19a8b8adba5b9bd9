package llvmgen

import (
	"github.com/llir/llvm/ir/enum"

	"golit/compiler/llvm/build"
	"golit/compiler/source"
)

// With -fexceptions the core writes only functions that an exception can pass straight through.

func mayThrow(call *build.Call) bool {
	fn, direct := call.Callee.(*build.Func)
	return !call.Attrs.Func.Has("nounwind") && !(direct && fn.Attrs.Func.Has("nounwind"))
}

// checkUnwinding refuses a call that would need a landing pad.
func (f *function) checkUnwinding(call *build.Call) {
	if !f.lang.Exceptions || !mayThrow(call) {
		return
	}
	if f.throws = true; len(f.cleanups) > 0 || f.unfinished > 0 || f.fn.Attrs.Func.Has("nounwind") {
		pos := source.NoPos
		if f.decl != nil {
			pos = f.decl.Pos
		}
		f.unsupported(pos, "cleaning up after an exception")
	}
}

// undoneOnThrow runs emit, which leaves work half done if it throws.
func (f *function) undoneOnThrow(needed bool, emit func()) {
	if needed {
		f.unfinished++
		defer func() { f.unfinished-- }()
	}
	emit()
}

// markIfNeverThrows says so of a finished function that calls nothing that may throw, unless the linker may replace it.
func (f *function) markIfNeverThrows() {
	if f.lang.Exceptions && !f.throws && f.fn.Linkage != enum.LinkageWeak {
		f.fn.Attrs.Func = f.fn.Attrs.Func.With("nounwind")
	}
}
