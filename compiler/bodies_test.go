package compiler_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// Each file in testdata/bodies is compiled once for each of its FLAGS lines.
func TestBodiesAgreeWithClang(t *testing.T) {
	paths, err := filepath.Glob("testdata/bodies/*")
	if err != nil || len(paths) == 0 {
		t.Fatalf("no test files: %v", err)
	}
	for _, path := range paths {
		source, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for line := range strings.Lines(string(source)) {
			if flags, ok := strings.CutPrefix(line, "// FLAGS:"); ok {
				t.Run(filepath.Base(path), func(t *testing.T) {
					t.Parallel()
					agreeWithClang(t, 0, string(source), "-emit-llvm -w -x "+filepath.Ext(path)[1:]+flags)
				})
			}
		}
	}
}
