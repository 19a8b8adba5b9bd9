// Package llvmflag reads command lines in the dialect of LLVM's tools: one dash
// or two, "=value" or a separate word, and "@file" for more arguments.
package llvmflag

import (
	"errors"
	"path/filepath"
	"strconv"
	"strings"

	"golit/internal/editdist"
)

// A Form says how a flag takes its value.
type Form uint8

// The forms of a flag.
const (
	Valued Form = iota // --name=value or --name value
	Switch             // --name or --name=value
	Joined             // -Nvalue, for a one-letter name
)

// A Flag is one option of a tool. Set receives each value given, in order.
type Flag struct {
	Name string
	Form Form
	Set  func(value string) error
}

// Func returns a switch that passes its truth value to set.
func Func(name string, set func(bool)) Flag {
	return Flag{name, Switch, func(value string) error {
		switch value {
		case "", "1", "true", "True", "TRUE":
			set(true)
		case "0", "false", "False", "FALSE":
			set(false)
		default:
			return errors.New("'" + value + "' is invalid value for boolean argument! Try 0 or 1")
		}
		return nil
	}}
}

// Bool returns a switch that stores its truth value.
func Bool(name string, to *bool) Flag {
	return Func(name, func(on bool) { *to = on })
}

// Parse applies args to flags and returns the other words, of which there may
// be maxWords. args[0] names the tool. The error has a line for each mistake.
func Parse(args []string, flags []Flag, maxWords int) (words []string, err error) {
	p := parser{program: args[0], rest: args[1:], flags: flags}
	for len(p.rest) > 0 {
		switch arg := p.next(); {
		case arg == "--":
			words, p.rest = append(words, p.rest...), nil
		case arg == "-" || !strings.HasPrefix(arg, "-"):
			words = append(words, arg)
		default:
			p.option(arg)
		}
	}
	if len(words) > maxWords {
		p.fail("Too many positional arguments specified!\nCan specify at most " + strconv.Itoa(maxWords) +
			" positional arguments: See: " + p.program + " --help")
	}
	return words, errors.Join(p.mistakes...)
}

type parser struct {
	program  string
	rest     []string
	flags    []Flag
	mistakes []error
}

func (p *parser) next() string {
	arg := p.rest[0]
	p.rest = p.rest[1:]
	return arg
}

func (p *parser) fail(message string) {
	p.mistakes = append(p.mistakes, errors.New(filepath.Base(p.program)+": "+message))
}

func (p *parser) option(arg string) {
	body := strings.TrimPrefix(arg[1:], "-")
	name, value, hasValue := strings.Cut(body, "=")
	for _, flag := range p.flags {
		switch {
		case flag.Form == Joined && strings.HasPrefix(body, flag.Name):
			p.set(flag, body[len(flag.Name):], body != flag.Name)
		case flag.Name != name:
			continue
		case flag.Form == Valued && !hasValue && len(p.rest) > 0:
			p.set(flag, p.next(), true)
		default:
			p.set(flag, value, hasValue || flag.Form == Switch)
		}
		return
	}
	p.fail("Unknown command line argument '" + arg + "'.  Try: '" + p.program + " --help'")
	p.fail("Did you mean '" + dashed(p.nearest(name)+body[len(name):]) + "'?")
}

func (p *parser) set(flag Flag, value string, given bool) {
	err := errors.New("requires a value!") //lint:ignore ST1005 LLVM's wording
	if given {
		err = flag.Set(value)
	}
	if err != nil {
		p.fail("for the " + dashed(flag.Name) + " option: " + err.Error())
	}
}

func (p *parser) nearest(name string) string {
	ruler, best := editdist.From(name), p.flags[0].Name
	for _, flag := range p.flags {
		if ruler.To(flag.Name) < ruler.To(best) {
			best = flag.Name
		}
	}
	return best
}

func dashed(name string) string {
	if len(name) == 1 {
		return "-" + name
	}
	return "--" + name
}

// Version returns what a tool prints for --version. Build scripts look for "LLVM version".
func Version(tool string) string {
	return "golit " + tool + ", compatible with LLVM version 22"
}
