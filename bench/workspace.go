package main

import (
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"
)

// A workspace is the folder of one race, and the places of the programs.
type workspace struct{ dir, project, llvmBin string }

func (w *workspace) golit(name string) string { return filepath.Join(w.project, "bin", name) }
func (w *workspace) llvm(name string) string  { return filepath.Join(w.llvmBin, name) }
func (w *workspace) path(name string) string  { return filepath.Join(w.dir, name) }

func (w *workspace) write(name, content string) {
	check(os.MkdirAll(filepath.Dir(w.path(name)), 0o777))
	check(os.WriteFile(w.path(name), []byte(content), 0o666))
}

// numbered puts a number in place of each § in a template.
func numbered(template string, i int) string {
	return strings.ReplaceAll(template, "§", strconv.Itoa(i))
}

// repeat joins n numbered copies of a template.
func repeat(template string, n int) string {
	var text strings.Builder
	for i := range n {
		text.WriteString(numbered(template, i))
	}
	return text.String()
}

// writeTests writes n numbered copies of a test below a folder, a hundred to a subfolder.
func (w *workspace) writeTests(folder, template string, n int) {
	for i := range n {
		w.write(fmt.Sprintf("%s/group%d/case%d.test", folder, i/100, i), numbered(template, i))
	}
}

// An entrant does a job once, and stops the benchmark if the outcome is not the expected one.
type entrant struct {
	reset func() // untimed; may be nil
	run   func()
	// peakMemory does the job once more and returns the bytes that it took; nil in-process.
	peakMemory func() int64
}

func (e entrant) prepare() {
	if e.reset != nil {
		e.reset()
	}
}

func (e entrant) measure() time.Duration {
	e.prepare()
	start := time.Now()
	e.run()
	return time.Since(start)
}

// command returns an entrant that runs a program in the workspace, with LLVM's tools on PATH.
func (w *workspace) command(wantStatus int, args ...string) entrant {
	run := func(args ...string) {
		cmd := exec.Command(args[0], args[1:]...)
		cmd.Dir, cmd.Env = w.dir, append(os.Environ(), "PATH="+w.llvmBin+string(os.PathListSeparator)+os.Getenv("PATH"))
		if err := cmd.Run(); cmd.ProcessState.ExitCode() != wantStatus {
			log.Fatalf("in %s, %q should end with status %d: %v", w.dir, args, wantStatus, err)
		}
	}
	return entrant{
		run: func() { run(args...) },
		// A child's own figure would start from this process's size, so GNU time starts it.
		peakMemory: func() int64 {
			run(append([]string{"time", "--quiet", "--format=%M", "--output=peak"}, args...)...)
			text, err := os.ReadFile(w.path("peak"))
			check(err)
			kilobytes, err := strconv.ParseInt(strings.TrimSpace(string(text)), 10, 64)
			check(err)
			return kilobytes << 10
		},
	}
}
