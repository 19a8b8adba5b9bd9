package config

import (
	"context"
	"fmt"
	"maps"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"golit/internal/program"
	"golit/internal/tool"
	"golit/lit/script"
)

// A preset is what one of llvm-project's suites needs beyond the defaults.
type preset struct {
	suffixes string
	// targetsFrom is the program whose --version lists the targets that were built.
	targetsFrom string
}

var presets = map[string]preset{
	"clang": {suffixes: ".c .cpp .i .cppm .m .mm .cu .cuh .hip .hlsl .ll .cl .clcpp .s .S .modulemap .test .rs .ifs .rc .cir"},
	"llvm":  {suffixes: ".ll .c .test .txt .s .mir .yaml .spv", targetsFrom: "llc"},
	"mlir":  {suffixes: ".td .mlir .toy .ll .tc .py .yaml .test .pdll .c .spv", targetsFrom: "llc"},
}

// Presets returns the names that Loader.Preset may have.
func Presets() []string { return slices.Sorted(maps.Keys(presets)) }

// CoreFeature is the feature that holds while %clang_cc1 is the compiler core.
const CoreFeature = "golit-cc"

// loadDefaults returns the config that every native suite starts from.
func (l *Loader) loadDefaults(ctx context.Context) (*Config, error) {
	if l.defaults != nil {
		return l.defaults, nil
	}
	c := &Config{
		Format:   Format{Kind: ShTest},
		Excludes: []string{"Inputs"},
		Features: script.Features{},
		Env:      l.WithTools(l.BaseEnvironment(), true),
		Pipefail: true,
	}
	compiler, err := l.compiler(ctx, c.Env)
	if err != nil {
		return nil, err
	}
	if compiler.toolsDir != "" {
		// A clang's IR is for the opt beside it, and not for another release's.
		c.Env = l.WithTools(append(c.Env, "PATH="+joinPath(joinPath(l.Path...), compiler.toolsDir, l.getenv("PATH"))), true)
	}
	if err := l.applyPreset(ctx, c, compiler); err != nil {
		return nil, err
	}
	for _, feature := range slices.Concat(compiler.features, l.Features, hostFeatures(compiler.triple)) {
		c.Features[feature] = true
	}
	c.Substitutions = append(compiler.substitutions(), l.commonSubstitutions(compiler.triple)...)
	l.defaults = c
	return c, nil
}

func (l *Loader) applyPreset(ctx context.Context, c *Config, cc *compiler) error {
	if l.Preset == "" {
		return nil
	}
	p, known := presets[l.Preset]
	if !known {
		return fmt.Errorf("unknown preset '%s' (choose from %s)", l.Preset, strings.Join(Presets(), ", "))
	}
	c.Suffixes = strings.Fields(p.suffixes)
	c.Excludes = append(c.Excludes, "CMakeLists.txt", "README.txt", "LICENSE.txt", "lit.cfg.py", "lit.site.cfg.py")
	if path, found := program.Find(&tool.Process{Env: c.Env}, p.targetsFrom); found && p.targetsFrom != "" {
		version, err := outputOf(ctx, path, "--version")
		cc.features = targetFeatures(version)
		return err
	}
	return nil
}

// withTargetFolder does under a preset what llvm-project's local configs do:
// it makes a folder that is named for a target require that target.
func (l *Loader) withTargetFolder(parent *Config, dir string) *Config {
	if l.Preset == "" || backends[filepath.Base(dir)] == "" {
		return parent
	}
	c := *parent
	c.Requires = append(slices.Clip(c.Requires), targetFeature(filepath.Base(dir)))
	return &c
}

func hostTriple() string {
	arch := map[string]string{"amd64": "x86_64", "arm64": "aarch64", "386": "i686"}[runtime.GOARCH]
	if arch == "" {
		arch = runtime.GOARCH
	}
	switch runtime.GOOS {
	case "darwin":
		return arch + "-apple-darwin"
	case "windows":
		return arch + "-pc-windows-msvc"
	case "linux":
		return arch + "-unknown-linux-gnu"
	}
	return arch + "-unknown-" + runtime.GOOS
}

func hostFeatures(triple string) []string {
	features := []string{"system-" + runtime.GOOS, "target=" + triple, "host=" + hostTriple(), "default_triple", "native"}
	if runtime.GOOS != "windows" {
		features = append(features, "shell")
	}
	return features
}

func (l *Loader) commonSubstitutions(triple string) []script.Substitution {
	arch, _, _ := strings.Cut(triple, "-")
	itanium := triple
	if strings.HasSuffix(triple, "-msvc") {
		itanium = arch + "-pc-windows-gnu"
	}
	list := []script.Substitution{
		script.Text("%itanium_abi_triple", itanium),
		script.Text("%ms_abi_triple", arch+"-pc-windows-msvc"),
		script.Text("%target_triple", triple),
		script.Text("%ProtectFileCheckOutput", "env -u FILECHECK_OPTS"),
		script.Text("%python", "python3"),
		script.Text("%errc_ENOENT", "'No such file or directory'"),
		script.Text("%errc_EISDIR", "'Is a directory'"),
		script.Text("%errc_EINVAL", "'Invalid argument'"),
		script.Text("%errc_EACCES", "'Permission denied'"),
	}
	for _, name := range slices.Sorted(maps.Keys(l.Params)) {
		list = append(list, paramSubstitution(name, l.Params[name]))
	}
	return list
}
