package pyre

import "strings"

// nextAtom splits off an escape, a bracket expression, a repeat count or one byte.
func nextAtom(s string) (atom, rest string) {
	n := 1
	switch s[0] {
	case '\\':
		n = 2
	case '[':
		n = bracketLength(s)
	case '{':
		if after := strings.TrimLeft(s[1:], "0123456789,"); len(after) < len(s)-1 && strings.HasPrefix(after, "}") {
			n = len(s) - len(after) + 1
		}
	}
	n = min(n, len(s))
	return s[:n], s[n:]
}

func bracketLength(s string) int {
	i := len(s) - len(strings.TrimPrefix(strings.TrimPrefix(s[1:], "^"), "]"))
	for ; i < len(s) && s[i] != ']'; i++ {
		if s[i] == '\\' {
			i++
		}
	}
	return i + 1
}

func isRepeat(atom string) bool {
	return atom == "*" || atom == "+" || atom == "?" || atom[0] == '{' && len(atom) > 1
}

// plainText returns the text that an atom matches, if it matches just one.
func plainText(atom string) (string, bool) {
	if len(atom) == 2 && atom[0] == '\\' {
		return atom[1:], atom[1] < 0x80 && !isAlphanumeric(atom[1])
	}
	return atom, len(atom) == 1 && !strings.Contains(`\.^$*+?()[|`, atom)
}

func isAlphanumeric(c byte) bool {
	return '0' <= c && c <= '9' || 'a' <= c|0x20 && c|0x20 <= 'z'
}

// requiredText returns the longest text that every match of a pattern
// contains, and whether the pattern is only that text.
func requiredText(source string) (longest string, literal bool) {
	var run []byte
	depth := 0
	literal = source != ""
	for rest := source; rest != ""; {
		var atom string
		atom, rest = nextAtom(rest)
		if text, ok := plainText(atom); ok && depth == 0 {
			run = append(run, text...)
			continue
		}
		switch {
		case depth == 0 && (atom == "|" || takesOperand(atom)), atom == "(" && setsFlags(rest):
			return "", false
		case atom == "(":
			depth++
		case atom == ")":
			depth--
		case isRepeat(atom):
			run = dropLastRune(run)
		}
		if len(run) > len(longest) {
			longest = string(run)
		}
		run, literal = run[:0], false
	}
	if len(run) > len(longest) {
		longest = string(run)
	}
	return longest, literal
}

// takesOperand reports whether what follows an escape may be part of it, as in \x41.
func takesOperand(atom string) bool {
	return len(atom) == 2 && atom[0] == '\\' && isAlphanumeric(atom[1]) && !strings.Contains("bBdDsSwWAZntr", atom[1:])
}

func setsFlags(afterParen string) bool {
	return len(afterParen) > 1 && afterParen[0] == '?' && !strings.Contains(":=!<P>", afterParen[1:2])
}

func dropLastRune(run []byte) []byte {
	end := max(len(run)-1, 0)
	for end > 0 && run[end]&0xc0 == 0x80 {
		end--
	}
	return run[:end]
}

// translate rewrites the constructs that Python and the engine spell differently.
func translate(source string) string {
	var b strings.Builder
	for rest := source; rest != ""; {
		var atom string
		atom, rest = nextAtom(rest)
		switch {
		case atom == `\Z`:
			atom = `\z`
		case atom == `\_`, atom == `\<`, atom == `\'`:
			atom = atom[1:]
		case strings.HasPrefix(atom, "{,"):
			atom = "{0" + atom[1:]
		case atom == "(" && strings.HasPrefix(rest, "?P<"):
			atom, rest = "(?", rest[2:]
		case atom == "(" && strings.HasPrefix(rest, "?P="):
			atom, rest, _ = strings.Cut(rest[3:], ")")
			atom = `\k<` + atom + ">"
		}
		b.WriteString(atom)
	}
	return b.String()
}

// translateTemplate rewrites a replacement template of re.sub for the engine.
func translateTemplate(template string) string {
	var b strings.Builder
	for rest := strings.ReplaceAll(template, "$", "$$"); rest != ""; {
		var text string
		text, rest, _ = strings.Cut(rest, `\`)
		b.WriteString(text)
		afterDigits := strings.TrimLeft(rest, "0123456789")
		switch {
		case rest == "":
		case strings.HasPrefix(rest, "g<"):
			text, rest, _ = strings.Cut(rest[2:], ">")
			b.WriteString("${" + text + "}")
		case afterDigits != rest:
			b.WriteString("${" + rest[:len(rest)-len(afterDigits)] + "}")
			rest = afterDigits
		case strings.Contains(`\ntr`, rest[:1]):
			b.WriteByte("\\\n\t\r"[strings.Index(`\ntr`, rest[:1])])
			rest = rest[1:]
		default:
			b.WriteByte('\\')
		}
	}
	return b.String()
}
