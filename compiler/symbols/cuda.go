package symbols

import (
	"crypto/md5"
	"encoding/binary"
	"fmt"
	"strconv"

	"golit/compiler/ast"
	"golit/compiler/lang"
	"golit/compiler/mangle"
	"golit/compiler/types"
)

// OnHost reports whether this is the host's half of a CUDA or HIP compilation.
func (m *Module) OnHost() bool { return m.Lang.CUDA && !m.Lang.IsDevice }

// IsOnThisSide reports whether a definition belongs to this half of a CUDA or HIP compilation.
// The host has a shadow of every device variable, and a stub for every kernel.
func (m *Module) IsOnThisSide(decl ast.Decl) bool {
	f, isFunc := decl.(*ast.Func)
	switch {
	case !m.Lang.CUDA:
		return true
	case !isFunc:
		return !m.Lang.IsDevice || isDeviceVar(decl.(*ast.Var))
	case m.Lang.IsDevice:
		return f.Side != lang.SideHost
	}
	return f.Side != lang.SideDevice
}

// isHandle reports whether v is a surface or a texture reference.
func isHandle(v *ast.Var) bool {
	r := types.As[*types.Record](v.Type)
	return r != nil && (r.Surface || r.Texture)
}

// IsRegistered reports whether v is a kind of device variable that the host can reach through the runtime.
func IsRegistered(v *ast.Var) bool {
	return v.Attrs.Has("device") || v.Attrs.Has("constant") || isHandle(v)
}

// NeedsRegistration reports whether this unit is the one that registers v. Another
// unit may be, for a variable that is extern or inline and that the host does not use here.
func NeedsRegistration(v *ast.Var) bool {
	if !v.Attrs.Has("device") && !v.Attrs.Has("constant") {
		return isHandle(v) && v.Storage != ast.Extern
	}
	return v.Storage != ast.Extern && (!v.Inline || v.UsedByHost) || v.Attrs.Has("managed")
}

func isDeviceVar(v *ast.Var) bool { return IsRegistered(v) || v.Attrs.Has("shared") }

// isExternalized reports whether an entity with internal linkage needs an external symbol on the device, for the host to find.
func (m *Module) isExternalized(decl ast.Decl) bool {
	attrs := decl.Common().Attrs
	written := func(name string) bool { return attrs.Has(name) && !attrs.Get(name).Implicit }
	wanted := attrs.Has("global") || attrs.Has("managed") || m.usedByHost[decl] && (written("device") || written("constant"))
	return wanted && m.languageStrength(decl) == internal
}

// uniqueSuffix returns what keeps an externalised name apart from those of other units under -fgpu-rdc.
func (m *Module) uniqueSuffix(decl ast.Decl) string {
	if !m.Lang.RelocatableDeviceCode || !m.isExternalized(decl) {
		return ""
	}
	word, separator := "intern", "__"
	if _, isVar := decl.(*ast.Var); isVar {
		word = "static"
	}
	if m.Lang.HIP {
		separator = "."
	}
	id := m.UnitID()
	if id == "" {
		// Clang hashes the file's inode here. Its name keeps the output reproducible.
		id = fmt.Sprintf("%s_%08x", ShortHash(m.CodeGen.MainFile), 0)
	}
	return separator + word + separator + id
}

// UnitID returns the hash of -cuid, or "" without one.
func (m *Module) UnitID() string {
	if m.Lang.CUID == "" {
		return ""
	}
	return ShortHash(m.Lang.CUID)
}

// ShortHash returns the low 64 bits of the MD5 of text, in hexadecimal.
func ShortHash(text string) string {
	sum := md5.Sum([]byte(text))
	return strconv.FormatUint(binary.LittleEndian.Uint64(sum[:]), 16)
}

// DeviceName returns the name that a kernel or a device variable has on the device.
func (m *Module) DeviceName(decl ast.Decl) string {
	if m.deviceMangler == nil {
		opts, device := *m.Lang, m.Target
		if m.OnHost() && m.Target.Aux != nil {
			device = m.Target.Aux
			opts.AddressSpaceMapMangling = device.MangleSpaceNumbers
		}
		m.deviceMangler = mangle.New(&opts, device, m.Diags, m.isLocalVisible)
	}
	if f, ok := decl.(*ast.Func); ok {
		return m.deviceMangler.Func(f, Whole) + m.uniqueSuffix(f)
	}
	return m.deviceMangler.Var(decl.(*ast.Var)) + m.uniqueSuffix(decl)
}

// HandleName returns the name of the constant that stands for a kernel in HIP host
// code, and holds the address of its stub. CUDA has none: it uses the stub itself.
func (m *Module) HandleName(kernel *ast.Func) (name string, ok bool) {
	if !m.OnHost() || !m.Lang.HIP || !kernel.Attrs.Has("global") {
		return "", false
	}
	return m.Mangler.Func(kernel, Whole), true
}

// A Launch names the runtime functions that a launch stub calls.
type Launch struct {
	// Pop fetches the configuration that <<<…>>> pushed. It is empty in the older
	// form, where Setup takes each argument in turn.
	Pop, Setup string
	Start      string
}

// RuntimePrefix returns "cuda", "hip" or "llvm": how the names of the runtime's functions start.
func (m *Module) RuntimePrefix() string {
	switch {
	case m.Lang.OffloadViaLLVM:
		return "llvm"
	case m.Lang.HIP:
		return "hip"
	}
	return "cuda"
}

// Launch returns what this module's launch stubs call.
func (m *Module) Launch() Launch {
	prefix, opts := m.RuntimePrefix(), m.Lang
	if !opts.SDKAtLeast(9, 2) && !(opts.HIP && opts.HIPNewLaunchAPI) && !opts.OffloadViaLLVM {
		if opts.HIP {
			return Launch{Setup: "hipSetupArgument", Start: "hipLaunchByPtr"}
		}
		return Launch{Setup: "cudaSetupArgument", Start: "cudaLaunch"}
	}
	launch := Launch{Pop: "__" + prefix + "PopCallConfiguration", Start: prefix + "LaunchKernel"}
	switch {
	case opts.PerThreadDefaultStream && opts.HIP:
		launch.Start += "_spt"
	case opts.PerThreadDefaultStream:
		launch.Start += "_ptsz"
	}
	return launch
}

// ExternalUsedByHost returns the kernels and variables that host code uses and
// another unit defines. The device's half must refer to them, or they would not be linked.
func (m *Module) ExternalUsedByHost() (decls []ast.Decl) {
	for _, use := range m.Unit.UsedByHost {
		if v, isVar := use.Decl.(*ast.Var); m.Lang.RelocatableDeviceCode && (!isVar || v.Storage == ast.Extern) {
			decls = append(decls, use.Decl)
		}
	}
	return decls
}

// Declared returns the function of a name that the unit declares at file scope, or nil.
func (m *Module) Declared(name string) *ast.Func {
	if m.declared == nil {
		m.declared = map[string]*ast.Func{}
		for _, top := range m.Unit.Decls {
			if f, ok := top.Decl.(*ast.Func); ok && f.Parent == nil {
				m.declared[f.Name] = f
			}
		}
	}
	return m.declared[name]
}
