package repair

import (
	"strconv"
	"strings"

	"golit/lit/internal/checks"
)

var (
	irDefinition = checks.Regexp(`^define [^@]*@([^(]+)\(.*\{\s*$`)
	// A definition in C has its name before its first parentheses, attributes aside.
	cName    = checks.Regexp(`(\w+)\s*\(`)
	mangled  = checks.Regexp(`\d+`)
	notNames = checks.Regexp(`^(?:if|for|while|switch|__attribute__|__launch_bounds__|__declspec)$`)
)

// definitionsIn guesses where the checks of each function belong in LLVM IR or
// in a language like C: after the line that opens it in the first, and before it in the second.
func definitionsIn(text string) map[string]int {
	places, pos, paragraph := map[string]int{}, 0, 0
	var names []string // in the declaration being read
	for line := range strings.Lines(text) {
		code, _, _ := strings.Cut(line, "//")
		code = strings.TrimSpace(code)
		pos += len(line)
		if groups := irDefinition().FindStringSubmatch(line); groups != nil {
			places[groups[1]] = pos
			continue
		}
		head, _, opens := strings.Cut(code, "{")
		for _, groups := range cName().FindAllStringSubmatch(head, -1) {
			if !notNames().MatchString(groups[1]) {
				names = append(names, groups[1])
			}
		}
		if opens && names != nil && !strings.HasSuffix(code, `\`) {
			if _, overloaded := places[names[0]]; !overloaded {
				places[names[0]] = paragraph
			}
		}
		if opens || code == "" || strings.HasPrefix(code, "#") || strings.ContainsAny(code[len(code)-1:], ";}:/") {
			names, paragraph = nil, pos
		}
	}
	return places
}

// definitionOf looks a function up by its name, or by the parts of its mangled name.
func (l *layout) definitionOf(function string) (at int, found bool) {
	if at, found = l.definitions[function]; found || !strings.HasPrefix(function, "_Z") {
		return at, found
	}
	for rest := function; !found; {
		digits := mangled().FindStringIndex(rest)
		if digits == nil {
			break
		}
		length, _ := strconv.Atoi(rest[digits[0]:digits[1]])
		rest = rest[digits[1]:]
		length = min(length, len(rest))
		at, found = l.definitions[rest[:length]]
		rest = rest[length:]
	}
	return at, found
}
