//go:build unix && !linux

package proc

import "syscall"

func ownGroup() *syscall.SysProcAttr { return detached() }

// children is unknown here: only process groups are tracked.
func children(int) []int { return nil }
