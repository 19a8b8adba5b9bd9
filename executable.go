package golit

import (
	"context"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"
	"time"

	"golit/lit"
	"golit/lit/cli"
	"golit/lit/lint"
	"golit/lit/port"
	"golit/lit/update"
)

// Main is the whole golit executable: the runner, or the tool that args[0] names.
// It takes over the process's signals and children, so call it only from a main function.
func Main(version string, args []string) (exit int) {
	p := &lit.Process{Env: os.Environ(), Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr}
	base := Options()
	if name := cli.Name(args); name == lit.HelperName {
		return lit.Helper(context.Background(), p, args)
	} else if tool := base.Tools[name]; tool != nil {
		debug.SetGCPercent(400) // most of what a compilation allocates lives until it exits
		return tool(context.Background(), p, args)
	}
	base.Executable, _ = os.Executable()
	app := cli.App{
		Version: version,
		Base:    base,
		Update:  new(update.Updater).Repair,
		Subcommands: []cli.Subcommand{
			{Name: "lint", Summary: "find the checks that cannot fail", Run: lint.Command},
			{Name: "port", Summary: "copy tests from an llvm-project checkout, and record which the core runs", Run: port.Command},
		},
	}
	if len(args) > 1 && args[1] == "tool" {
		return app.Main(context.Background(), p, args) // a tool dies of signals, as any program does
	}
	return app.Main(untilInterrupted(), p, args)
}

// untilInterrupted returns a context that the first signal ends, so that the
// verdicts so far are saved. A second signal ends the process.
func untilInterrupted() context.Context {
	ctx, cancel := context.WithCancelCause(context.Background())
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	if !signal.Ignored(syscall.SIGHUP) {
		signal.Notify(signals, syscall.SIGHUP)
	}
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE) // a closed pipe becomes an error from Write
	go func() {
		<-signals
		cancel(cli.ErrInterrupted)
		time.Sleep(100 * time.Millisecond) // timeout(1) sends its one signal twice
		signal.Stop(signals)
	}()
	return ctx
}
