// Package tests runs the project's lit tests under "go test".
package tests

import (
	"os"
	"os/exec"
	"strings"
	"testing"

	"golit"
	"golit/lit"
	"golit/lit/cli"
	"golit/lit/littest"
)

// TestMain makes this program golit whenever a test calls it by another name,
// so that the race detector and the test cache see all the code that runs.
func TestMain(m *testing.M) {
	if !strings.HasSuffix(cli.Name(os.Args), ".test") {
		os.Exit(golit.Main("0.0.0", os.Args))
	}
	m.Run()
}

func executable(t testing.TB) string {
	path, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	return path
}

// asGolit gives a suite all that the golit executable would.
func asGolit(t *testing.T) littest.Option {
	return func(o *lit.Options) {
		base := golit.Options()
		o.Tools, o.CoreFeatures, o.Executable = base.Tools, base.CoreFeatures, executable(t)
	}
}

func TestEndToEnd(t *testing.T) { littest.Run(t, ".", asGolit(t)) }

func TestGoogleTest(t *testing.T) {
	t.Parallel()
	if err := exec.Command("g++", "-E", "-x", "c++", "-include", "gtest/gtest.h", os.DevNull).Run(); err != nil {
		t.Skipf("g++ with GoogleTest is not installed: %v", err)
	}
	littest.Run(t, "runner/formats/Inputs/googletest.test", asGolit(t))
}
