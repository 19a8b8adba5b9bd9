package shell

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"

	"golit/internal/tool"
	"golit/lit/internal/proc"
	"golit/lit/internal/pytext"
)

// A builtin is a command that cannot be part of a pipeline.
type builtin func(sh *Shell, p *tool.Process, args []string) (status int, err error)

var builtins = map[string]builtin{
	":":      func(*Shell, *tool.Process, []string) (int, error) { return 0, nil },
	"cd":     cd,
	"echo":   echo,
	"@echo":  echo,
	"export": export,
	"mkdir":  mkdir,
	"popd":   popd,
	"pushd":  pushd,
	"rm":     rm,
	"ulimit": ulimit,
	"umask":  umask,
}

func needOneArgument(args []string) error {
	if len(args) != 2 {
		return refuse("'%s' supports only one argument", args[0])
	}
	return nil
}

// cd does not check that the folder exists, as in lit: the next command that needs it fails.
func cd(sh *Shell, p *tool.Process, args []string) (int, error) {
	if err := needOneArgument(args); err != nil {
		return 0, err
	}
	if sh.Dir = p.Path(args[1]); !filepath.IsAbs(args[1]) {
		sh.Dir = filepath.Clean(sh.Dir)
		if real, err := filepath.EvalSymlinks(p.Path(args[1])); err == nil {
			sh.Dir = real
		}
	}
	return 0, nil
}

func pushd(sh *Shell, p *tool.Process, args []string) (int, error) {
	sh.dirStack = append(sh.dirStack, sh.Dir)
	return cd(sh, p, args)
}

func popd(sh *Shell, _ *tool.Process, args []string) (int, error) {
	if len(args) != 1 {
		return 0, refuse("'popd' does not support arguments")
	}
	top := len(sh.dirStack) - 1
	if top < 0 {
		return 0, refuse("popd: directory stack empty")
	}
	sh.Dir, sh.dirStack = sh.dirStack[top], sh.dirStack[:top]
	return 0, nil
}

func export(sh *Shell, _ *tool.Process, args []string) (int, error) {
	if err := needOneArgument(args); err != nil {
		return 0, err
	}
	sh.Env, _ = editEnvironment(sh.Env, args[1:])
	return 0, nil
}

func umask(sh *Shell, _ *tool.Process, args []string) (int, error) {
	if err := needOneArgument(args); err != nil {
		return 0, err
	}
	mask, err := strconv.ParseUint(args[1], 8, 32)
	if err != nil {
		return 0, refuse("Error: 'umask': invalid literal for int() with base 8: %s", pytext.Repr(args[1]))
	}
	sh.umask = new(fs.FileMode(mask) & fs.ModePerm)
	return 0, nil
}

// limitUnits holds ulimit's options, with what one counts for each.
var limitUnits = map[string]uint64{"-v": 1024, "-s": 1024, "-n": 1, "-f": 1}

func ulimit(sh *Shell, _ *tool.Process, args []string) (int, error) {
	if len(args) != 3 {
		return 0, refuse("'ulimit' requires two arguments")
	}
	amount, err := strconv.ParseUint(args[2], 10, 53)
	if err != nil && args[2] != "unlimited" {
		return 0, refuse("Error: 'ulimit': invalid literal for int() with base 10: %s", pytext.Repr(args[2]))
	}
	unit, known := limitUnits[args[1]]
	if !known {
		return 0, refuse("'ulimit' does not support option: %s", args[1])
	}
	if amount *= unit; err != nil {
		amount = proc.Unlimited
	}
	if sh.limits == nil {
		sh.limits = map[string]uint64{}
	}
	sh.limits[args[1][1:]] = amount
	return 0, nil
}

func mkdir(_ *Shell, p *tool.Process, args []string) (int, error) {
	return eachOperand(p, args, "p", func(path string, flags options) error {
		if info, err := os.Stat(path); flags.has("p") || err == nil && info.IsDir() { // lit forgives a folder that exists
			return os.MkdirAll(path, 0o777)
		}
		return os.Mkdir(path, 0o777)
	})
}

// A directoryError is rm's refusal to remove a folder without -r.
type directoryError string

func (e directoryError) Error() string { return "Error: " + string(e) + " is a directory" }

func rm(_ *Shell, p *tool.Process, args []string) (int, error) {
	return eachOperand(p, args, "frR", func(path string, flags options) error {
		info, err := os.Lstat(path)
		switch {
		case err != nil && flags.has("f"):
			return nil
		case err != nil:
			return err
		case !info.IsDir():
			return os.Remove(path)
		case !flags.has("r") && !flags.has("R"):
			return directoryError(path)
		}
		return removeTree(path, flags.has("f"))
	})
}

// removeTree removes a folder. With force, it does so even if parts are read-only.
func removeTree(dir string, force bool) error {
	if err := os.RemoveAll(dir); err == nil || !force {
		return err
	}
	filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() {
			os.Chmod(path, 0o700)
		}
		return nil
	})
	return os.RemoveAll(dir)
}

// eachOperand runs a builtin that does one thing to each of its files.
func eachOperand(p *tool.Process, args []string, letters string, do func(path string, flags options) error) (status int, err error) {
	flags, operands, err := parseOptions(args[1:], letters)
	if err != nil {
		return 0, refuse("Unsupported: '%s':  %v", args[0], err)
	}
	if len(operands) == 0 {
		return 0, refuse("Error: '%s' is missing an operand", args[0])
	}
	for _, operand := range operands {
		switch err := do(p.Path(operand), flags).(type) {
		case nil:
			continue
		case directoryError:
			fmt.Fprintln(p.Stderr, err)
		default:
			fmt.Fprintf(p.Stderr, "Error: '%s' command failed, %s\n", args[0], pytext.OSError(err, p.Path(operand)))
		}
		status = 1
	}
	return status, nil
}
