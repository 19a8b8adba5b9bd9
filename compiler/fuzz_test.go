package compiler_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golit/compiler"
)

// fuzzedDialects are the flags that a fuzzed source is compiled with, by the suffix of the seeds that suit them.
var fuzzedDialects = []struct{ suffix, flags string }{
	{".cl", "-x cl -cl-std=CL2.0 -triple amdgcn-amd-amdhsa -target-cpu gfx1100 -finclude-default-header"},
	{".clcpp", "-x cl -cl-std=clc++ -triple spir"},
	{".hip", "-x hip -triple amdgcn-amd-amdhsa -fcuda-is-device -O2"},
	{".cu", "-x cuda -triple x86_64-linux-gnu"},
}

// FuzzCompile looks for a source that makes any stage panic or hang, or fail in silence.
func FuzzCompile(f *testing.F) {
	for i, dialect := range fuzzedDialects {
		seeds, err := filepath.Glob("../suites/*/*" + dialect.suffix)
		if err != nil {
			f.Fatal(err)
		}
		for _, name := range seeds {
			source, err := os.ReadFile(name)
			if err != nil {
				f.Fatal(err)
			}
			f.Add(string(source), uint8(i))
		}
	}
	f.Fuzz(func(t *testing.T, source string, dialect uint8) {
		r := compile(t, source, strings.Fields(fuzzedDialects[int(dialect)%len(fuzzedDialects)].flags+" -emit-llvm")...)
		if failed := r.Status == 1 || r.Status == compiler.NotImplemented; failed == (r.Output != nil) || failed && !strings.Contains(r.Messages, "error: ") {
			t.Errorf("status %d, with %d bytes of output and the messages %q", r.Status, len(r.Output), r.Messages)
		}
	})
}
