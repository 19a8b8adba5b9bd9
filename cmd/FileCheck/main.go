// FileCheck verifies its input against the directives in a check file.
//
// It is apart from golit because starting the process is most of a small check.
package main

import (
	"context"
	"os"

	"golit/filecheck"
	"golit/internal/tool"
)

func main() {
	p := &tool.Process{Env: os.Environ(), Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr, Alone: true}
	os.Exit(filecheck.Main(context.Background(), p, os.Args))
}
