package port

import (
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"
	"time"

	"golit/lit"
	"golit/lit/cli"
)

const usage = `Examples:
  golit port llvm-project/clang/test/SemaOpenCL suites/upstream
  golit port -D clang=clang-22 llvm-project/clang/test/CodeGenCUDA/kernel-call.cu suites/upstream
  golit port --dry-run llvm-project/clang/test/CodeGenHIP suites/upstream

usage: golit port [OPTION...] SOURCE... DEST

Copies tests, with all that they need, from an llvm-project checkout to DEST and
runs them with the compiler core. Those that it cannot pass are recorded in
DEST/lit.toml: they are UNSUPPORTED with the core, and run with -D clang=PROGRAM.
With -D clang=PROGRAM here, each failure is put down to the test or to the core.
`

// testTimeLimit keeps one test that never ends from holding up a port.
const testTimeLimit = 2 * time.Minute

// Command is "golit port".
func Command(ctx context.Context, app *cli.App, p *lit.Process, args []string) int {
	j := job{run: app.Base}
	j.run.Env, j.run.Timeout = p.Env, testTimeLimit
	flags := cli.NewFlagSet(args[0], usage)
	flags.BoolVarP(&j.dryRun, "dry-run", "n", false, "only report; change nothing")
	flags.SuiteFlags(&j.run)
	if exit, proceed := flags.Read(p, args[1:]); !proceed {
		return exit
	}
	if flags.NArg() < 2 {
		return flags.Reject(p, errors.New("name at least one SOURCE, and then DEST"))
	}
	for _, arg := range flags.Args() {
		path, err := filepath.Abs(p.Path(arg))
		if err != nil {
			return cli.Fail(p, args[0], err)
		}
		j.sources = append(j.sources, path)
	}
	j.sources, j.destination = j.sources[:flags.NArg()-1], j.sources[flags.NArg()-1]
	o, err := j.port(ctx)
	if err == nil {
		_, err = io.WriteString(p.Stdout, o.table(j.dryRun))
	}
	if err != nil {
		return cli.Fail(p, args[0], err)
	}
	return 0
}

// table lists the tests by class, and then what became of the files.
func (o *outcome) table(dryRun bool) string {
	var out strings.Builder
	var counts [fails + 1]int
	for each := passes; each <= fails; each++ {
		for _, v := range o.verdicts {
			if v.class == each {
				counts[each]++
				out.WriteString(strings.TrimRight(fmt.Sprintf("%-*s  %s  %s", len(needsClang.String()), each, v.test, v.reason), " ") + "\n")
			}
		}
	}
	for _, path := range o.kept {
		fmt.Fprintf(&out, "note: %s was edited locally, and is kept\n", path)
	}
	for _, note := range o.notes {
		fmt.Fprintf(&out, "note: %s\n", note)
	}
	fmt.Fprintf(&out, "\nTests: %d pass, %d need a real clang, %d fail\n", counts[passes], counts[needsClang], counts[fails])
	fmt.Fprintf(&out, "Files: %d copied, %d up to date, %d kept\n", o.copied, o.current, len(o.kept))
	if dryRun {
		out.WriteString("This was a dry run: nothing has been changed.\n")
	}
	return out.String()
}
