package sema

import (
	"golit/compiler/ast"
	"golit/compiler/diag"
	"golit/compiler/lang"
	"golit/compiler/syntax"
	"golit/compiler/types"
)

// configurationName returns the runtime function that <<<…>>> calls.
func (c *Checker) configurationName() string {
	switch {
	case c.lang.OffloadViaLLVM:
		return "__llvmPushCallConfiguration"
	case c.lang.HIP && c.lang.HIPNewLaunchAPI:
		return "__hipPushCallConfiguration"
	case c.lang.HIP:
		return "hipConfigureCall"
	case c.lang.SDKAtLeast(9, 2):
		return "__cudaPushCallConfiguration"
	}
	return "cudaConfigureCall"
}

// launchConfiguration checks <<<…>>> as a call of the runtime.
func (c *Checker) launchConfiguration(launch *syntax.Initializer) ast.Expr {
	args, needed := c.exprList(launch.Args), []string{c.configurationName()}
	switch {
	case invalid(args...):
		return bad(launch.Range)
	case !c.launchesFromDevice():
	case c.lang.HIP:
		return c.rejectAt(launch.Range, launch.Begin, diag.DeviceLaunchUnsupported)
	case !c.lang.RelocatableDeviceCode:
		return c.rejectAt(launch.Range, launch.Begin, diag.DeviceLaunchNeedsRDC)
	default:
		// The kernel and its parameter buffer come first, and the generator supplies them.
		null := &ast.NullPtr{ExprInfo: rvalueInfo(launch.Range, launch.Begin, types.NullPtr.Type())}
		args, needed = append([]ast.Expr{null, null}, args...), []string{"cudaLaunchDevice", "cudaGetParameterBuffer"}
	}
	for _, name := range needed {
		if c.runtimeFunc(name) == nil {
			return c.rejectAt(launch.Range, launch.Begin, diag.UndeclaredIdentifier, name)
		}
	}
	c.configuring = launch.Range
	return c.callFunc(launch.Range, launch.Begin, c.runtimeFunc(needed[0]), nil, args)
}

func (c *Checker) runtimeFunc(name string) *ast.Func {
	f, _ := c.declaredIn(c.file, name, ordinaryNames).single().(*ast.Func)
	return f
}

// launchesFromDevice reports whether a launch here is the device's. A function that is
// host-device only by implication keeps the host's form where the device has none.
func (c *Checker) launchesFromDevice() bool {
	if c.fn == nil {
		return false
	}
	f := c.fn.decl
	if f.Side != lang.SideHostDevice {
		return f.Side != lang.SideHost
	}
	device := f.Attrs.Get("device")
	return c.lang.IsDevice && (device != nil && !device.Implicit || c.lang.RelocatableDeviceCode && !c.lang.HIP)
}

// checkLaunch reports whether a call has <<<…>>> exactly if it calls a kernel.
func (c *Checker) checkLaunch(e *ast.Call, f *ast.Func, sig *types.Func) bool {
	switch isKernel := f != nil && f.Side == lang.SideGlobal; {
	case e.Launch == nil && isKernel:
		c.report(c.site.lparen, diag.KernelCallNotConfigured, f, c.site.callee)
	case e.Launch != nil && f != nil && !isKernel:
		c.report(c.site.lparen, diag.LaunchOfNonKernel, f, c.site.callee)
	case e.Launch != nil && !sig.Result.IsVoid():
		c.report(c.site.lparen, diag.LaunchWithResult, e.Func.Type(), c.site.callee)
	default:
		return true
	}
	return false
}
