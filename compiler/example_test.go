package compiler_test

import (
	"context"
	"fmt"
	"testing/fstest"

	"golit/compiler"
)

func ExampleCompile() {
	files := fstest.MapFS{"bad.cl": {Data: []byte("kernel int answer(void) { return 42; }")}}
	result := compiler.Compile(context.Background(), []string{"-fno-caret-diagnostics", "bad.cl"}, files.ReadFile)
	fmt.Print(result.Status, " ", result.Messages)
	// Output: 1 bad.cl:1:12: error: kernel must have void return type
}
