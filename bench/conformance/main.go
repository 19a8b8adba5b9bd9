// Conformance scores the compiler core on clang's GPU tests. Run it in the
// project's root:
//
//	go run ./bench/conformance llvm-project/clang/test
package main

import (
	"context"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"golit"
	"golit/lit"
	"golit/lit/result"
)

var folders = []string{"CodeGenOpenCL", "SemaOpenCL", "CodeGenCUDA", "SemaCUDA", "CodeGenHIP", "SemaHIP"}

// A tally counts the tests of a folder by how they fare.
type tally struct{ passed, unimplemented, unsupported, failed int }

func (t *tally) add(r *result.Result) {
	switch {
	case r.Code == result.Unsupported:
		t.unsupported++
	case !r.Code.Failure:
		t.passed++
	case strings.HasPrefix(r.Reason, "not implemented"):
		t.unimplemented++
	default:
		t.failed++
	}
}

func (t tally) row(name string) string {
	total := t.passed + t.unimplemented + t.unsupported + t.failed
	return fmt.Sprintf("| %s | %d | %d (%d%%) | %d | %d | %d |", name, total, t.passed, 100*t.passed/max(total, 1), t.unimplemented, t.unsupported, t.failed)
}

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: conformance llvm-project/clang/test")
	}
	var rows []string
	var all tally
	for _, folder := range folders {
		var these tally
		for _, r := range run(filepath.Join(os.Args[1], folder)) {
			before := these.failed
			these.add(r)
			all.add(r)
			if these.failed > before {
				fmt.Println(r.Code.Name, r.Source)
			}
		}
		rows = append(rows, these.row(folder))
	}
	fmt.Print("\n| Folder | Tests | Pass | Not implemented | Unsupported | Fail |\n|---|--:|--:|--:|--:|--:|\n")
	fmt.Println(strings.Join(append(rows, all.row("All")), "\n"))
}

// run returns no results for a folder that the checkout's release does not have.
func run(folder string) []*result.Result {
	if _, err := os.Stat(folder); err != nil {
		return nil
	}
	options := golit.Options(folder)
	options.Preset, options.Timeout, options.SkipTimes = "clang", time.Minute, true
	outcome, err := lit.Run(context.Background(), options)
	if err != nil {
		log.Fatal(err)
	}
	slices.SortFunc(outcome.Results, func(a, b *result.Result) int { return strings.Compare(a.Path, b.Path) })
	return outcome.Results
}
