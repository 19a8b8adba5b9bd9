//go:build !linux

package atomicfile

import "io"

func create(path string, fill func(io.Writer) error) error { return createNamed(path, fill) }
