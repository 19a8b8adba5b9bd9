//go:build !linux

package tool

import (
	"math"
	"os"
)

func open(path string) (*os.File, error) { return os.Open(path) }

func view(file *os.File) ([]byte, error) { return readAll(file, math.MaxInt64) }
