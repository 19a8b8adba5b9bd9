package update

import (
	"strconv"
	"strings"

	"golit/lit"
	"golit/lit/internal/checks"
	"golit/lit/shell"
)

// A compilation is a run of a compiler with -verify.
type compilation struct {
	runLine         int
	prefixes        []string
	paths           []string // its arguments, any of which may be a source
	complaints      []complaint
	lacksDirectives bool
}

// A complaint is a diagnostic without a directive, or a directive without a diagnostic.
type complaint struct {
	missing     bool
	level, text string
	at          place // of the diagnostic
	directive   place
}

// A place has no path if it is within a macro. Its line is 0 for "any line", and for the command line.
type place struct {
	path string
	line int
}

var (
	complaintHeading = checks.Regexp(`^error: (?:diagnostics with )?'(?:.*-)?(\w+)' (?:diagnostics|severity) (expected but not seen|seen but not expected): *$`)
	complaintEntry   = checks.Regexp(`^  (?:\(frontend\)|(?:File (.+?) )?Line (\d+|\*))(?: \(directive at (.+?):(\d+)\))?(?: '[-\w]+')?: (.*)$`)
)

// compilationOf reads the report of -verify, which the core words as clang does.
func compilationOf(runLine int, args []string, step shell.Step) compilation {
	c := compilation{runLine: runLine, prefixes: checks.VerifyPrefixes(args)}
	p := &lit.Process{Dir: step.Dir}
	for _, arg := range args {
		c.paths = append(c.paths, p.Path(arg))
	}
	placeOf := func(path, number string) place {
		line, _ := strconv.Atoi(number)
		return place{p.Path(path), line}
	}
	var heading []string
	for line := range strings.Lines(step.Stderr) {
		line = strings.TrimRight(line, "\r\n")
		c.lacksDirectives = c.lacksDirectives || strings.HasPrefix(line, "error: no expected directives found")
		if groups := complaintHeading().FindStringSubmatch(line); groups != nil {
			heading = groups
		} else if groups := complaintEntry().FindStringSubmatch(line); groups != nil && heading != nil {
			each := complaint{missing: strings.HasPrefix(heading[2], "expected"), level: heading[1], text: groups[5], at: placeOf(groups[1], groups[2])}
			if each.directive = each.at; groups[3] != "" {
				each.directive = placeOf(groups[3], groups[4])
			}
			c.complaints = append(c.complaints, each)
		}
	}
	return c
}
