package golit_test

import (
	"context"
	"fmt"
	"log"

	"golit"
	"golit/lit"
)

func ExampleOptions() {
	run, err := lit.Run(context.Background(), golit.Options("suites/amdgpu/kernel-visibility.cl"))
	if err != nil {
		log.Fatal(err)
	}
	for _, r := range run.Results {
		fmt.Println(r.Code.Name, r.Name())
	}
	// Output: PASS suites :: amdgpu/kernel-visibility.cl
}
