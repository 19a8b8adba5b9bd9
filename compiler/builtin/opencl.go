package builtin

import (
	_ "embed"
	"maps"
	"slices"
	"strings"
	"sync"
)

// openCLTable has three kinds of line, besides comments:
//
//	= name value,value,…                                  names a list, which may mention earlier ones
//	? condition …                                         applies to the rows up to the next such line
//	name … | attribute | result(parameter, …) | V=list …  a row
//
// A row stands for one overload for each choice of its variables, which are capital
// letters. A value is "-" if empty, and may end with conditions, each after a "?", in
// which "|" means "or". It may
// have parts, joined by colons: "X/Y=" binds them in turn, and any left over are extra
// parameters. A width of 1 is written as nothing. With T come U and I, the unsigned and
// signed integers of its size, and B, its bits.
//
//go:embed opencl.txt
var openCLTable string

// An Overload is one signature of a built-in function of OpenCL C. Its types are written
// as in the language, with qualifiers first: "const global float4*".
type Overload struct {
	Attribute string // const, pure, convergent or ""
	Result    string
	Params    []string
}

// An openCLRow is a row of the table, with the variables that its names do not hold still to be chosen.
type openCLRow struct {
	attribute, signature string
	variables            []variable
}

type variable struct {
	letters string
	values  []string
}

// A choice is the values of some variables, as a list with the latest first.
type choice struct {
	letters, value string
	earlier        *choice
}

type openCLEntry struct {
	row    *openCLRow
	chosen *choice
}

var openCLIndex = sync.OnceValue(func() map[string][]openCLEntry {
	index := make(map[string][]openCLEntry, 2048)
	lists := map[string][]string{}
	var section *choice
	for line := range strings.Lines(openCLTable) {
		switch line = strings.TrimSpace(line); {
		case line == "" || line[0] == '#':
		case line[0] == '=':
			name, list, _ := strings.Cut(line[len("= "):], " ")
			lists[name] = expandList(list, lists)
		case line[0] == '?':
			section = &choice{value: strings.ReplaceAll(line[1:], " ", "?")}
		default:
			indexRow(index, strings.SplitN(line, "|", 4), lists, section)
		}
	}
	return index
})

func expandList(list string, lists map[string][]string) (values []string) {
	for value := range strings.SplitSeq(list, ",") {
		if named, ok := lists[value]; ok {
			values = append(values, named...)
		} else {
			values = append(values, strings.TrimPrefix(value, "-"))
		}
	}
	return values
}

func indexRow(index map[string][]openCLEntry, columns []string, lists map[string][]string, section *choice) {
	row := &openCLRow{attribute: strings.TrimSpace(columns[1]), signature: strings.TrimSpace(columns[2])}
	var inNames []variable
	for binding := range strings.FieldsSeq(strings.Join(columns[3:], "")) {
		letters, list, _ := strings.Cut(binding, "=")
		if v := (variable{strings.ReplaceAll(letters, "/", ""), expandList(list, lists)}); strings.ContainsAny(columns[0], v.letters) {
			inNames = append(inNames, v)
		} else {
			row.variables = append(row.variables, v)
		}
	}
	section.each(inNames, func(chosen *choice) {
		for name := range strings.FieldsSeq(chosen.apply(columns[0])) {
			index[name] = append(index[name], openCLEntry{row, chosen})
		}
	})
}

// each visits every way of extending c by values for some variables.
func (c *choice) each(variables []variable, visit func(*choice)) {
	if len(variables) == 0 {
		visit(c)
		return
	}
	for _, value := range variables[0].values {
		(&choice{variables[0].letters, value, c}).each(variables[1:], visit)
	}
}

// parts returns the parts of c's own value, and its conditions.
func (c *choice) parts() (parts []string, conditions string) {
	value, conditions, _ := strings.Cut(c.value, "?")
	return strings.Split(value, ":"), conditions
}

// twins gives the signed integer of each type's size, and that size.
var twins = map[string][2]string{
	"char": {"char", "8"}, "short": {"short", "16"}, "int": {"int", "32"}, "long": {"long", "64"},
	"half": {"short", "16"}, "float": {"int", "32"}, "double": {"long", "64"},
}

// lookup returns the text for a capital letter, which is itself unless it is a variable.
func (c *choice) lookup(letter byte) string {
	if i := strings.IndexByte("IUB", letter); i >= 0 {
		twin := twins[strings.TrimPrefix(c.lookup('T'), "u")]
		return [...]string{twin[0], "u" + twin[0], twin[1]}[i]
	}
	for ; c != nil; c = c.earlier {
		if i := strings.IndexByte(c.letters, letter); i >= 0 {
			parts, _ := c.parts()
			if parts[i] == "1" && strings.IndexByte("NW", letter) >= 0 {
				return ""
			}
			return parts[i]
		}
	}
	return string(letter)
}

func (c *choice) apply(text string) string {
	out := make([]byte, 0, 2*len(text))
	for _, b := range []byte(text) {
		if b >= 'A' && b <= 'Z' {
			out = append(out, c.lookup(b)...)
		} else {
			out = append(out, b)
		}
	}
	return string(out)
}

// overload returns the overload of a row for a full choice, unless a condition fails.
func (c *choice) overload(row *openCLRow, holds func(condition string) bool) (o Overload, ok bool) {
	var extra []string
	for link := c; link != nil; link = link.earlier {
		parts, conditions := link.parts()
		for condition := range strings.SplitSeq(conditions, "?") {
			if condition != "" && !slices.ContainsFunc(strings.Split(c.apply(condition), "|"), holds) {
				return o, false
			}
		}
		extra = append(extra, parts[max(len(link.letters), 1):]...)
	}
	result, params, _ := strings.Cut(strings.TrimSuffix(c.apply(row.signature), ")"), "(")
	if o = (Overload{Attribute: row.attribute, Result: result}); params != "" {
		o.Params = strings.Split(params, ", ")
	}
	o.Params = append(o.Params, extra...)
	return o, true
}

// OpenCLOverloads returns the overloads of a built-in function of OpenCL C whose conditions hold. A condition
// is the name of a macro, a least version such as ">=200", or "header" or "!header" for whether opencl-c.h is in use.
func OpenCLOverloads(name string, holds func(condition string) bool) (list []Overload) {
	for _, entry := range openCLIndex()[name] {
		entry.chosen.each(entry.row.variables, func(chosen *choice) {
			if o, ok := chosen.overload(entry.row, holds); ok {
				list = append(list, o)
			}
		})
	}
	return list
}

// IsOpenCLName reports whether some version or extension of OpenCL C has a built-in function of a name.
func IsOpenCLName(name string) bool { return openCLIndex()[name] != nil }

// OpenCLNames returns the names of all the built-in functions of OpenCL C, sorted.
func OpenCLNames() []string { return slices.Sorted(maps.Keys(openCLIndex())) }
