package filecheck_test

import (
	"context"
	"fmt"
	"log"

	"golit/filecheck"
)

func Example() {
	checks := `
CHECK:      load [[REG:r[0-9]+]]
CHECK-NEXT: store [[REG]]
`
	file, err := filecheck.Parse("copy.test", []byte(checks), filecheck.Options{})
	if err != nil {
		log.Fatal(err)
	}
	result, err := file.Check(context.Background(), []byte("load r1\nstore r2\n"))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("passed:", result.Passed)
	for _, r := range result.Records {
		line, _ := result.Position(r.Hint)
		fmt.Printf("%s on line %d, with %s = %s; see input line %d\n",
			r.Directive.Name(), r.Directive.Line, r.Uses[0].Expression, r.Uses[0].Value, line)
	}
	// Output:
	// passed: false
	// CHECK-NEXT on line 3, with REG = r1; see input line 2
}
