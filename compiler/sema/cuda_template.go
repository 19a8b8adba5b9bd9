package sema

import (
	"slices"

	"golit/compiler/diag"
	"golit/compiler/syntax"
	"golit/compiler/types"
)

// checkBuiltinTextureTemplate requires the template of a surface or texture reference to
// take a type, and then the integers that describe it.
func (c *Checker) checkBuiltinTextureTemplate(src *templateSource, spec *syntax.RecordSpec) {
	at := slices.IndexFunc(spec.Attrs, func(a *syntax.Attr) bool {
		return a.Name == "device_builtin_surface_type" || a.Name == "device_builtin_texture_type"
	})
	if at < 0 || !c.lang.CUDA || spec.Name.HasArgs {
		return
	}
	isTexture, wanted := spec.Attrs[at].Name == "device_builtin_texture_type", 2
	if isTexture {
		wanted = 3
	}
	reported := false
	complain := func(note diag.Note, args ...any) {
		if !reported {
			c.report(spec.Name.Pos, diag.IllegalTextureClass, isTexture, spec.Name)
		}
		reported = true
		c.report(spec.Name.Pos, note, append([]any{spec.Name}, args...)...)
	}
	if len(src.params) != wanted {
		complain(diag.TextureParamCount, wanted)
	}
	for i, p := range src.params[:min(wanted, len(src.params))] {
		if i == 0 && paramKind(p) != types.TypeArg || i > 0 && (p.Value == nil || !c.patternType(p.Value).Underlying().IsInteger()) {
			complain(diag.TextureParamKind, i+1, i > 0)
		}
	}
}
