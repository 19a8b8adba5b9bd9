package tests

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"golit/internal/llvmtest"
	"golit/internal/tool"
)

const comparedConfig = `import lit.formats
config.name, config.suffixes = "s", [".t"]
config.test_format = lit.formats.ShTest(%s)
config.available_features |= {"one", "two=2", "three.x"}
config.substitutions += [("%%outer", "%%inner"), ("%%inner", "in\\side"), (r"(?<!-)\bword\b", "WORD"), ("%%{known}", "k")]
`

// TestAgreesWithLit gives each paragraph of a file to both runners as a test,
// and expects the same verdict and the same log.
func TestAgreesWithLit(t *testing.T) {
	lit := llvmtest.Tool(t, "lit")
	for name, bash := range map[string]string{"internal-shell": "False", "bash": "True"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			text, err := tool.ReadText("runner/Inputs/" + name + ".txt")
			if err != nil {
				t.Fatal(err)
			}
			dir, scripts := t.TempDir(), strings.Split(string(text), "\n\n")
			writeFile(t, dir, "lit.cfg", fmt.Sprintf(comparedConfig, bash))
			for i, script := range scripts {
				writeFile(t, dir, fmt.Sprintf("%d/test.t", i), script)
			}
			want, got := logsOf(t, lit, dir), logsOf(t, executable(t), dir)
			for i, script := range scripts {
				name := fmt.Sprintf("s :: %d/test.t", i)
				if diff := cmp.Diff(want[name], got[name]); diff != "" || want[name] == "" {
					t.Errorf("%s\n(-lit +golit):\n%s", script, diff)
				}
			}
		})
	}
}

func writeFile(t *testing.T, dir, name, text string) {
	path := filepath.Join(dir, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
}

var traceback = regexp.MustCompile(`(?s)Traceback \(most recent.*\nValueError`)

// logsOf runs a suite, removes what that wrote, and returns each test's verdict and log.
func logsOf(t *testing.T, runner, dir string) map[string]string {
	file := filepath.Join(t.TempDir(), "results.json")
	run := exec.Command(runner, "--path", filepath.Dir(llvmtest.Tool(t, "not")), "-o", file, dir)
	run.Args[0] = "lit"
	output, _ := run.CombinedOutput()
	var results struct {
		Tests []struct{ Name, Code, Output string }
	}
	if data, err := os.ReadFile(file); err != nil || json.Unmarshal(data, &results) != nil {
		t.Fatalf("%s wrote no results:\n%s", runner, output)
	}
	files, _ := filepath.Glob(dir + "/*/*")
	for _, path := range files {
		if filepath.Base(path) != "test.t" {
			os.RemoveAll(path)
		}
	}
	logs := map[string]string{}
	for _, test := range results.Tests {
		logs[test.Name] = test.Code + "\n" + traceback.ReplaceAllString(test.Output, "ValueError")
	}
	return logs
}
