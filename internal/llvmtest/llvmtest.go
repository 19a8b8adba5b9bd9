// Package llvmtest finds the LLVM 22 tools that tests compare golit with.
package llvmtest

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// Tool returns the path of one of LLVM 22's programs, or skips the test.
func Tool(t testing.TB, name string) string {
	t.Helper()
	dir, err := exec.Command("llvm-config-22", "--bindir").Output()
	if err != nil {
		t.Skipf("LLVM 22 is not installed: %v", err)
	}
	path := filepath.Join(strings.TrimSpace(string(dir)), name)
	if _, err := os.Stat(path); err != nil {
		t.Skipf("LLVM 22's %s is not installed: %v", name, err)
	}
	return path
}
