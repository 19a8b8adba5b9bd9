package littest_test

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"

	"golit/lit"
	"golit/lit/littest"
)

func shout(_ context.Context, p *lit.Process, args []string) int {
	fmt.Fprintln(p.Stdout, strings.ToUpper(strings.Join(args[1:], " ")))
	return 0
}

func TestSuite(t *testing.T) {
	littest.Run(t, "testdata", littest.Tool("shout", shout), littest.Param("word", "hello"))
}

func TestVerdictsReachGoTest(t *testing.T) {
	if os.Getenv("AS_CHILD") != "" {
		littest.Run(t, "testdata", littest.Tool("shout", shout), littest.Param("word", "goodbye"))
		return
	}
	t.Setenv("AS_CHILD", "1")
	output, err := exec.Command(os.Args[0], "-test.run="+t.Name(), "-test.v").CombinedOutput()
	for _, want := range []string{"--- FAIL: " + t.Name() + "/shout.test", "expected string not found", "--- SKIP: " + t.Name() + "/unsupported.test"} {
		if err == nil || !strings.Contains(string(output), want) {
			t.Errorf("want a failure with %q, got %v:\n%s", want, err, output)
		}
	}
}
