package tests

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"golit"
)

func pages(t *testing.T) []string {
	top, _ := filepath.Glob("../*.md")
	manual, _ := filepath.Glob("../docs/*.md")
	if len(top) == 0 || len(manual) == 0 {
		t.Fatal("the docs are missing")
	}
	return append(top, manual...)
}

func readText(t *testing.T, path string) string {
	data, err := os.ReadFile(path)
	must(t, err)
	return string(data)
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// TestDocExamples follows each page in a folder of its own. A fenced block with
// title="PATH" is saved as that file, and a console block is run.
func TestDocExamples(t *testing.T) {
	bash, err := exec.LookPath("bash")
	if err != nil {
		t.Skip(err)
	}
	bin := t.TempDir()
	must(t, os.Symlink(executable(t), filepath.Join(bin, "golit")))
	for name := range golit.Options().Tools {
		must(t, os.Symlink(executable(t), filepath.Join(bin, name)))
	}
	fenced := regexp.MustCompile("(?ms)^```(\\w*)(?: title=\"([^\"]+)\")?\n(.*?)^```$")
	for _, page := range pages(t) {
		t.Run(filepath.Base(page), func(t *testing.T) {
			t.Parallel()
			r := reader{t, bash, bin, t.TempDir()}
			for _, block := range fenced.FindAllStringSubmatch(readText(t, page), -1) {
				if language, title, text := block[1], block[2], block[3]; title != "" {
					r.save(title, text)
				} else if language == "console" {
					r.follow(text)
				}
			}
		})
	}
}

// A reader tries the examples of one page.
type reader struct {
	*testing.T
	bash, bin, dir string
}

func (r reader) save(name, text string) {
	if _, err := exec.LookPath("python3"); err != nil && filepath.Ext(name) == ".py" {
		r.Skip(err)
	}
	path := filepath.Join(r.dir, name)
	must(r.T, os.MkdirAll(filepath.Dir(path), 0o777))
	must(r.T, os.WriteFile(path, []byte(text), 0o666))
}

// follow runs each "$ " line. The lines below it must come, in order, among what it prints;
// "…" stands for any text. A command that shows no output must succeed.
func (r reader) follow(transcript string) {
	for _, step := range strings.Split("\n"+transcript, "\n$ ")[1:] {
		command, shown, _ := strings.Cut(step, "\n")
		cmd := exec.CommandContext(r.Context(), r.bash, "-c", command)
		cmd.Dir, cmd.Env = r.dir, []string{"PATH=" + r.bin + string(os.PathListSeparator) + os.Getenv("PATH"), "TMPDIR=" + r.bin}
		output, err := cmd.CombinedOutput()
		if strings.TrimSpace(shown) == "" && err != nil || !transcriptPattern(shown).Match(output) {
			r.Fatalf("$ %s\nthe page shows:\n%s\nbut it ends with %v, after:\n%s", command, shown, err, output)
		}
	}
}

func transcriptPattern(shown string) *regexp.Regexp {
	pattern := "(?m)"
	for line := range strings.Lines(shown) {
		if line = strings.TrimSpace(line); line != "" {
			pattern += `^ *` + strings.ReplaceAll(regexp.QuoteMeta(line), "…", ".*") + ` *$(?s:.*?)`
		}
	}
	return regexp.MustCompile(pattern)
}

func TestDocLinks(t *testing.T) {
	link := regexp.MustCompile(`\]\(([\w./-]+\.(?:md|go))[#)]`)
	for _, page := range pages(t) {
		for _, m := range link.FindAllStringSubmatch(readText(t, page), -1) {
			if _, err := os.Stat(filepath.Join(filepath.Dir(page), m[1])); err != nil {
				t.Errorf("%s: %v", page, err)
			}
		}
	}
}

// TestDocCodeIsReal checks that each Go block is an excerpt of code that compiles.
func TestDocCodeIsReal(t *testing.T) {
	compact := func(code string) string { return strings.Join(strings.Fields(code), " ") }
	var sources strings.Builder
	must(t, filepath.WalkDir("..", func(path string, _ fs.DirEntry, err error) error {
		if filepath.Ext(path) == ".go" {
			sources.WriteString(compact(readText(t, path)))
		}
		return err
	}))
	for _, page := range pages(t) {
		for _, block := range regexp.MustCompile("(?ms)^```go\n(.*?)^```$").FindAllStringSubmatch(readText(t, page), -1) {
			if !strings.Contains(sources.String(), compact(block[1])) {
				t.Errorf("%s shows code that is in no Go file:\n%s", page, block[1])
			}
		}
	}
}

func TestDocumentedWorkflowIsValid(t *testing.T) {
	actionlint, err := exec.LookPath("actionlint")
	if err != nil {
		t.Skip(err)
	}
	_, workflow, _ := strings.Cut(readText(t, "../docs/ci.md"), "```yaml\n")
	workflow, _, _ = strings.Cut(workflow, "```")
	cmd := exec.CommandContext(t.Context(), actionlint, "-")
	cmd.Stdin = strings.NewReader(workflow)
	if output, err := cmd.CombinedOutput(); err != nil {
		t.Errorf("%v\n%s", err, output)
	}
}
