package filecheck

import (
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"

	"golit/internal/llvmflag"
)

// A Command is a FileCheck command line.
type Command struct {
	CheckFile  string // "-" for standard input
	InputFile  string
	AllowEmpty bool
	Options    Options
	Report     ReportOptions

	colorGiven bool
	answer     string // text to print instead of checking anything
}

// ParseCommand reads FileCheck's arguments; args[0] is the program's name.
func ParseCommand(args []string) (*Command, error) {
	c := &Command{InputFile: "-", Report: ReportOptions{Context: -1}}
	dumpRank := -1
	words, err := llvmflag.Parse(args, c.flags(&dumpRank), 1)
	if c.answer != "" {
		return c, nil
	}
	if err != nil {
		return nil, err
	}
	if len(words) > 0 {
		c.CheckFile = words[0]
	}
	if c.Report.Context < 0 {
		c.Report.Context = 5
	}
	switch dumpRank {
	case 0:
		c.Report.Dump = DumpNever
	case 2:
		c.Report.Dump = DumpAlways
	case 3:
		c.answer = dumpHelp
	}
	return c, nil
}

// flags returns the options. Of the dump's, the value that shows the most wins.
func (c *Command) flags(dumpRank *int) []llvmflag.Flag {
	o := &c.Options
	return []llvmflag.Flag{
		c.answerFlag("h", help),
		c.answerFlag("help", help),
		c.answerFlag("help-hidden", help),
		c.answerFlag("help-list", help),
		c.answerFlag("version", llvmflag.Version("FileCheck")+"\n"),
		{Name: "D", Form: llvmflag.Joined, Set: appendTo(&o.Defines)},
		{Name: "check-prefix", Set: appendTo(&o.Prefixes)},
		{Name: "check-prefixes", Set: appendEachTo(&o.Prefixes)},
		{Name: "comment-prefixes", Set: appendEachTo(&o.CommentPrefixes)},
		{Name: "implicit-check-not", Set: appendTo(&o.ImplicitNots)},
		{Name: "input-file", Set: func(name string) error { c.InputFile = name; return nil }},
		llvmflag.Bool("allow-deprecated-dag-overlap", &o.AllowDAGOverlap),
		llvmflag.Bool("allow-empty", &c.AllowEmpty),
		llvmflag.Bool("allow-unused-prefixes", &o.AllowUnusedPrefixes),
		llvmflag.Bool("enable-var-scope", &o.ScopeVariables),
		llvmflag.Bool("ignore-case", &o.IgnoreCase),
		llvmflag.Bool("match-full-lines", &o.MatchFullLines),
		llvmflag.Bool("strict-whitespace", &o.StrictWhitespace),
		llvmflag.Func("color", func(on bool) { c.Report.Color, c.colorGiven = on, true }),
		c.detailFlag("v", Matches),
		c.detailFlag("vv", Searches),
		c.detailFlag("vvv", Matches), // LLVM reads it as -v three times
		{Name: "dump-input", Set: func(value string) error {
			rank, err := rankOf(value, "never", "fail", "always", "help")
			*dumpRank = max(*dumpRank, rank)
			return err
		}},
		{Name: "dump-input-filter", Set: func(value string) error {
			rank, err := rankOf(value, "error", "annotation", "annotation-full", "all")
			c.Report.Filter = max(c.Report.Filter, Filter(int(ErrorLines)+rank))
			return err
		}},
		{Name: "dump-input-context", Set: func(value string) error {
			lines, err := strconv.ParseUint(value, 0, 32)
			if err != nil {
				return errors.New("'" + value + "' value invalid for uint argument!")
			}
			c.Report.Context = max(c.Report.Context, int(min(lines, math.MaxInt32)))
			return nil
		}},
	}
}

func (c *Command) answerFlag(name, text string) llvmflag.Flag {
	return llvmflag.Func(name, func(on bool) {
		if on && c.answer == "" {
			c.answer = text
		}
	})
}

func (c *Command) detailFlag(name string, level Detail) llvmflag.Flag {
	return llvmflag.Func(name, func(on bool) {
		if detail := &c.Options.Detail; on {
			*detail = max(*detail, level)
		} else if *detail == level {
			*detail = Failures
		}
	})
}

func appendTo(list *[]string) func(string) error {
	return func(value string) error {
		*list = append(*list, value)
		return nil
	}
}

func appendEachTo(list *[]string) func(string) error {
	return func(values string) error {
		*list = append(*list, strings.Split(values, ",")...)
		return nil
	}
}

func rankOf(value string, choices ...string) (int, error) {
	if rank := slices.Index(choices, value); rank >= 0 {
		return rank, nil
	}
	return 0, errors.New("Cannot find option named '" + value + "'!")
}
