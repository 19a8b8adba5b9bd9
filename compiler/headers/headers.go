// Package headers holds the header files that come with the compiler.
package headers

import "embed"

// Dir is the folder that the headers appear to be in.
const Dir = "<include>"

//go:embed include/*.h
var files embed.FS

// Open returns the text of a header, if there is one of that name.
func Open(name string) ([]byte, bool) {
	text, err := files.ReadFile("include/" + name)
	return text, err == nil
}
