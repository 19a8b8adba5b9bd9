package lit_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"golit/filecheck"
	"golit/lit"
)

func BenchmarkSmallTests(b *testing.B) {
	const tests = 2000
	dir := b.TempDir()
	b.Setenv("XDG_CACHE_HOME", b.TempDir())
	write := func(name, text string) {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666); err != nil {
			b.Fatal(err)
		}
	}
	write("lit.toml", "suffixes = ['.test']")
	for i := range tests {
		write(fmt.Sprint(i, ".test"), fmt.Sprintf("RUN: echo value %d | FileCheck %%s\nCHECK: value %[1]d\n", i))
	}
	options := lit.Options{Paths: []string{dir}, Tools: map[string]lit.Tool{"FileCheck": filecheck.Main}}
	b.ReportAllocs()
	for b.Loop() {
		if run, err := lit.Run(b.Context(), options); err != nil || run.Failed() {
			b.Fatal("the tests should pass: ", err)
		}
	}
}
