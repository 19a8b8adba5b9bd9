package config

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"golit/internal/program"
	"golit/internal/tool"
	"golit/lit/script"
)

// A compiler is what stands behind %clang_cc1.
type compiler struct {
	cc1      string
	driver   string // "" for the core, which has none
	toolsDir string // where opt and its kin may be
	triple   string
	features []string
}

// compiler returns the clang that "-D clang=…" names, or else the core.
func (l *Loader) compiler(ctx context.Context, env []string) (*compiler, error) {
	name := l.Params["clang"]
	if name == "" {
		return &compiler{cc1: "golit-cc", triple: hostTriple(), features: append(slices.Clip(l.CoreFeatures), CoreFeature)}, nil
	}
	dir, _ := os.Getwd()
	path, found := program.Find(&tool.Process{Dir: dir, Env: env}, name)
	if !found {
		return nil, fmt.Errorf("-D clang=%s: no such program", name)
	}
	return probeClang(ctx, path)
}

func probeClang(ctx context.Context, path string) (*compiler, error) {
	var resourceDir, triple, targets, cir string
	var probes errgroup.Group
	for flag, answer := range map[string]*string{"-print-resource-dir": &resourceDir, "-dumpmachine": &triple, "-print-targets": &targets} {
		probes.Go(func() (err error) {
			*answer, err = outputOf(ctx, path, flag)
			return err
		})
	}
	// A clang without ClangIR fails here, which is an answer and not an error.
	cir, _ = outputOf(ctx, path, "-cc1", "-fclangir", "-emit-cir", "-x", "c", os.DevNull, "-o", "-")
	if err := probes.Wait(); err != nil {
		return nil, err
	}
	c := &compiler{driver: script.Verbatim(path), toolsDir: filepath.Dir(RealPath(path)), triple: triple, features: targetFeatures(targets)}
	c.cc1 = c.driver + " -cc1 -internal-isystem " + script.Verbatim(filepath.Join(resourceDir, "include")) + " -nostdsysteminc"
	if strings.Contains(cir, "module") {
		c.features = append(c.features, "cir-support")
	}
	return c, nil
}

func outputOf(ctx context.Context, path string, args ...string) (string, error) {
	out, err := exec.CommandContext(ctx, path, args...).Output()
	if err != nil {
		return "", fmt.Errorf("%s %s: %w", path, strings.Join(args, " "), err)
	}
	return strings.TrimSpace(string(out)), nil
}

// backends maps each of LLVM's back ends to a target that it registers.
var backends = map[string]string{
	"AArch64": "aarch64", "AMDGPU": "amdgcn", "ARC": "arc", "ARM": "arm", "AVR": "avr", "BPF": "bpf", "CSKY": "csky",
	"DirectX": "dxil", "Hexagon": "hexagon", "Lanai": "lanai", "LoongArch": "loongarch64", "M68k": "m68k", "Mips": "mips",
	"MSP430": "msp430", "NVPTX": "nvptx", "PowerPC": "ppc64", "RISCV": "riscv64", "Sparc": "sparc", "SPIRV": "spirv",
	"SystemZ": "systemz", "VE": "ve", "WebAssembly": "wasm32", "X86": "x86-64", "XCore": "xcore", "Xtensa": "xtensa",
}

func targetFeature(backend string) string { return strings.ToLower(backend) + "-registered-target" }

// UsualFeatures returns the features that LLVM's suites have on some machine, if not on this one.
func UsualFeatures() []string {
	features := strings.Fields(`asserts backtrace cir-support crash-recovery default_triple expensive_checks hwasan libxml2 native
		object-emission plugins shell staticanalyzer system-aix system-cygwin system-darwin system-freebsd system-linux system-netbsd
		system-openbsd system-solaris system-windows system-zos thread_support ubsan valgrind vg_leak`)
	for backend := range backends {
		features = append(features, targetFeature(backend))
	}
	slices.Sort(features)
	return features
}

// targetFeatures reads a list of registered targets, as LLVM's tools print it.
func targetFeatures(listing string) (features []string) {
	for backend, target := range backends {
		if strings.Contains(listing, "  "+target+" ") {
			features = append(features, targetFeature(backend))
		}
	}
	return features
}

// driverModes are the substitutions that call clang's driver, each before any that starts it.
var driverModes = []struct{ key, flags string }{
	{`%clang_cl\b`, " --driver-mode=cl"},
	{`%clang_cpp\b`, " --driver-mode=cpp"},
	{`%clang_dxc\b`, " --driver-mode=dxc"},
	{`%clangxx\b`, " --driver-mode=g++"},
	{`%clang\b`, ""},
}

func (c *compiler) substitutions() []script.Substitution {
	list := []script.Substitution{
		script.Text("%clang_analyze_cc1", "%clang_cc1 -analyze -analyzer-constraints=range -setup-static-analyzer"),
		script.Text("%clang_cc1", c.cc1),
	}
	for _, mode := range driverModes {
		s := script.Regex(mode.key, c.driver+mode.flags)
		if c.driver == "" {
			s.Unavailable = "not implemented: the clang driver (" + strings.TrimSuffix(mode.key, `\b`) + ")"
		}
		list = append(list, s)
	}
	return list
}
