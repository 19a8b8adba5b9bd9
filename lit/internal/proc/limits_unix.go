//go:build unix

package proc

import (
	"fmt"
	"os"
	"strconv"
	"strings"
	"syscall"
)

var resources = map[string]int{
	"v": syscall.RLIMIT_AS,
	"n": syscall.RLIMIT_NOFILE,
	"s": syscall.RLIMIT_STACK,
	"f": syscall.RLIMIT_FSIZE,
}

// execLimited applies settings to this process and replaces it with a program.
func execLimited(settings []string, path string, args []string) error {
	env := os.Environ()
	for _, setting := range settings {
		name, number, _ := strings.Cut(setting, "=")
		value, err := strconv.ParseUint(number, 10, 64)
		if err != nil {
			return err
		}
		if name == umaskSetting {
			syscall.Umask(int(value))
		} else if err := setLimit(resources[name], value); err != nil {
			return fmt.Errorf("ulimit -%s: %w", name, err)
		}
	}
	return syscall.Exec(path, args, env)
}

// setLimit sets the soft limit, so that a later command can raise it again.
func setLimit(resource int, value uint64) error {
	var limit syscall.Rlimit
	if err := syscall.Getrlimit(resource, &limit); err != nil {
		return err
	}
	if limit.Cur = value; value == Unlimited {
		limit.Cur = limit.Max
	}
	return syscall.Setrlimit(resource, &limit)
}
