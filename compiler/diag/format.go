package diag

import (
	"fmt"
	"reflect"
	"strings"
)

// expand writes a row's text with its arguments filled in.
func (e *Engine) expand(out *strings.Builder, text string, args []any) {
	for {
		before, rest, found := strings.Cut(text, "%")
		out.WriteString(before)
		if !found {
			return
		}
		if rest[0] == '%' {
			out.WriteByte('%')
			text = rest[1:]
			continue
		}
		verb := rest[:strings.IndexAny(rest, "0123456789{")]
		choices, rest := cutChoices(rest[len(verb):])
		arg := args[rest[0]-'0']
		text = rest[1:]
		switch verb {
		case "select":
			e.expand(out, choices[number(arg)], args)
		case "s":
			if number(arg) != 1 {
				out.WriteByte('s')
			}
		case "ordinal":
			out.WriteString(Ordinal(number(arg)))
		default:
			out.WriteString(unrepeated(e.argument(arg), out.String()))
		}
	}
}

// unrepeated drops the explanation after a quoted type, if the message has given it already.
func unrepeated(arg, before string) string {
	if name, _, explained := strings.Cut(arg, "' ("); explained && strings.Contains(before, arg) {
		return name + "'"
	}
	return arg
}

// cutChoices splits a leading "{a|b}", which may nest, from text.
func cutChoices(text string) (choices []string, rest string) {
	if text[0] != '{' {
		return nil, text
	}
	for i, depth, start := 1, 0, 1; ; i++ {
		switch c := text[i]; {
		case c == '{':
			depth++
		case c == '}' && depth > 0:
			depth--
		case c == '}':
			return append(choices, text[start:i]), text[i+1:]
		case c == '|' && depth == 0:
			choices, start = append(choices, text[start:i]), i+1
		}
	}
}

func (e *Engine) argument(arg any) string {
	if name, ok := arg.(Name); ok {
		return "'" + string(name) + "'"
	}
	if e.Describe != nil {
		if text, ok := e.Describe(arg); ok {
			return text
		}
	}
	return fmt.Sprint(arg)
}

// number reads a bool or an integer of any named type.
func number(arg any) int {
	switch v := reflect.ValueOf(arg); {
	case v.CanInt():
		return int(v.Int())
	case v.CanUint():
		return int(v.Uint())
	case v.Bool():
		return 1
	}
	return 0
}

// Ordinal spells 1st, 2nd and so on.
func Ordinal(n int) string {
	suffix := "th"
	if last := n % 10; last >= 1 && last <= 3 && n%100/10 != 1 {
		suffix = [...]string{"st", "nd", "rd"}[last-1]
	}
	return fmt.Sprint(n, suffix)
}
