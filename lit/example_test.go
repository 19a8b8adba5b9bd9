package lit_test

import (
	"context"
	"fmt"
	"io"
	"log"

	"golit/filecheck"
	"golit/lit"
)

func ExampleRun() {
	shout := func(_ context.Context, p *lit.Process, _ []string) int {
		io.WriteString(p.Stdout, "HELLO\n")
		return 0
	}
	options := lit.Options{
		Paths:     []string{"littest/testdata/shout.test"},
		Tools:     map[string]lit.Tool{"FileCheck": filecheck.Main, "shout": shout},
		SkipTimes: true,
	}
	run, err := lit.Run(context.Background(), options)
	if err != nil {
		log.Fatal(err)
	}
	for _, r := range run.Results {
		fmt.Println(r.Code.Name, r.Name())
	}
	// Output: PASS littest :: testdata/shout.test
}
