package sema

import (
	"strconv"
	"strings"
)

// A conversionSpec is one % directive of a printf format.
type conversionSpec struct {
	start, end       int // offsets in the format
	flags            string
	width, precision string // digits or "*"; the precision with its point
	lanes            int    // of OpenCL's vN, or 0
	length           string
	verb             byte // 0 if the directive is incomplete
	positional       bool
}

// parseConversion reads the directive whose % is at format[start].
func parseConversion(format string, start int, openCL bool) conversionSpec {
	const digits = "0123456789"
	s, rest := conversionSpec{start: start}, format[start+1:]
	take := func(set string) string {
		taken := rest[:len(rest)-len(strings.TrimLeft(rest, set))]
		rest = rest[len(taken):]
		return taken
	}
	accept := func(choices ...string) string {
		for _, choice := range choices {
			if after, ok := strings.CutPrefix(rest, choice); ok {
				rest = after
				return choice
			}
		}
		return ""
	}
	amount := func() string {
		if accept("*") != "" {
			return "*"
		}
		return take(digits)
	}
	s.flags, s.width = take("'-+ #0"), amount()
	if accept(".") != "" {
		s.precision = "." + amount()
	}
	isVector := openCL && accept("v") != ""
	if isVector {
		s.lanes, _ = strconv.Atoi(take(digits))
	}
	if openCL {
		s.length = accept("hl")
	}
	if s.length == "" {
		s.length = accept("hh", "h", "ll", "l", "j", "z", "t", "L", "q")
	}
	if rest != "" && (!isVector || s.lanes > 0) {
		s.verb, rest = rest[0], rest[1:]
	}
	s.end, s.positional = len(format)-len(rest), s.verb == '$' || s.verb >= '0' && s.verb <= '9'
	return s
}

// The verbs that take each kind of number.
const (
	signedVerbs   = "di"
	unsignedVerbs = "ouxXbB"
	floatVerbs    = "aAeEfFgG"
	integerVerbs  = signedVerbs + unsignedVerbs
)

func (s conversionSpec) is(verbs string) bool { return strings.IndexByte(verbs, s.verb) >= 0 }

func (s conversionSpec) has(flag byte) bool { return strings.IndexByte(s.flags, flag) >= 0 }

// allowsFlag reports whether a flag means something with the directive's verb.
func (s conversionSpec) allowsFlag(flag byte) bool {
	switch flag {
	case '\'':
		return s.is("diufFgG")
	case '0':
		return s.is(integerVerbs + floatVerbs)
	case '+', ' ':
		return s.is(signedVerbs + floatVerbs)
	case '#':
		return s.is("oxXbB" + floatVerbs)
	}
	return s.verb != 'n'
}

// allowsLength reports whether the length modifier means something with the verb.
func (s conversionSpec) allowsLength(openCL bool) bool {
	switch {
	case s.length == "":
		return true
	case s.length == "hl", openCL && s.is(floatVerbs) && (s.length == "h" || s.length == "l"):
		return s.lanes > 0
	case s.length == "l":
		return s.is(integerVerbs + floatVerbs + "ncs")
	case s.length == "L":
		return s.is(integerVerbs + floatVerbs)
	}
	return s.is(integerVerbs + "n")
}
