// Golit runs lit tests. Called by the name of a bundled tool, it is that tool.
package main

import (
	"os"

	"golit"
)

// version is set with -ldflags "-X main.version=…".
var version = "0.1.0"

func main() { os.Exit(golit.Main(version, os.Args)) }
