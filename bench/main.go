// Bench races golit against LLVM 22 on inputs that it generates, and prints a
// Markdown table. It needs GNU time. Run it in the project's root, after make build:
//
//	go run ./bench [REGEX]
package main

import (
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"
)

// A race is one job, at a few sizes.
type race struct {
	name  string
	sizes []int
	// setUp writes the inputs and says how golit and LLVM do the job. LLVM's
	// entrant is empty where it has no such tool.
	setUp func(w *workspace, size int) (golit, llvm entrant)
}

func main() {
	log.SetFlags(0)
	selected, err := regexp.Compile(strings.Join(os.Args[1:], "|"))
	check(err)
	llvmBin, err := exec.Command("llvm-config-22", "--bindir").Output()
	if err != nil {
		log.Fatalf("the benchmarks need LLVM 22: %v", err)
	}
	project, err := os.Getwd()
	check(err)
	fmt.Print("| Job | Size | golit | Peak memory | LLVM 22 | Ratio |\n|---|--:|--:|--:|--:|--:|\n")
	for _, r := range slices.Concat(fileCheckRaces(), runnerRaces(), toolRaces(), compilerRaces()) {
		if !selected.MatchString(r.name) {
			continue
		}
		for _, size := range r.sizes {
			dir, err := os.MkdirTemp("", "golit-bench-")
			check(err)
			golit, llvm := r.setUp(&workspace{dir, project, filepath.Clean(strings.TrimSpace(string(llvmBin)))}, size)
			fmt.Printf("| %s | %d | %s |\n", r.name, size, strings.Join(compare(golit, llvm), " | "))
			check(os.RemoveAll(dir))
		}
	}
}

// Each race is repeated until it has taken this long, or this many rounds.
const (
	timeBudget = 4 * time.Second
	maxRounds  = 200
)

// compare lets the entrants take turns, and returns the cells of their row.
func compare(golit, llvm entrant) []string {
	var ours, theirs []time.Duration
	golit.measure() // fills the file cache
	for start := time.Now(); len(ours) < maxRounds && time.Since(start) < timeBudget; {
		ours = append(ours, golit.measure())
		if llvm.run != nil {
			theirs = append(theirs, llvm.measure())
		}
	}
	cells := []string{milliseconds(median(ours)), "", "", ""}
	if golit.peakMemory != nil {
		golit.prepare()
		cells[1] = fmt.Sprintf("%d MB", golit.peakMemory()>>20)
	}
	if theirs != nil {
		cells[2], cells[3] = milliseconds(median(theirs)), fmt.Sprintf("%.1fx", float64(median(theirs))/float64(median(ours)))
	}
	return cells
}

func median(times []time.Duration) time.Duration {
	return slices.Sorted(slices.Values(times))[len(times)/2]
}

func milliseconds(d time.Duration) string {
	ms := d.Seconds() * 1000
	switch {
	case ms < 1:
		return fmt.Sprintf("%.3f ms", ms)
	case ms < 100:
		return fmt.Sprintf("%.1f ms", ms)
	}
	return fmt.Sprintf("%.0f ms", ms)
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
