package script

import (
	"strings"

	"golit/lit/internal/pytext"
)

// While a line is being expanded, a character that must reach the command as
// it is stands hidden in a private-use block of Unicode, where no substitution
// matches it. Only the finished line shows whether it is inside quotes, and so
// how to escape it.
const (
	hiddenBase    = 0x10FF00
	hiddenPrefix  = "\xf4\x8f" // how each hidden character starts in UTF-8
	hiddenPercent = string(rune(hiddenBase + '%'))
	shellSpecial  = " \t\n'\"\\|&;<>()*?[]{}$`#!%"
)

// Verbatim marks text, such as a path, so that it stays within one word and
// keeps every character wherever a substitution puts it.
func Verbatim(text string) string {
	if !strings.ContainsAny(text, shellSpecial) {
		return text
	}
	var b strings.Builder
	for i := range len(text) {
		if c := text[i]; strings.IndexByte(shellSpecial, c) >= 0 {
			b.WriteRune(hiddenBase + rune(c))
		} else {
			b.WriteByte(c)
		}
	}
	return b.String()
}

func hidePercents(line string) string { return strings.ReplaceAll(line, "%%", hiddenPercent) }

// Plain undoes Verbatim, for display.
func Plain(text string) string {
	var b strings.Builder
	for text != "" {
		c, _, rest := nextByte(text)
		b.WriteByte(c)
		text = rest
	}
	return b.String()
}

func nextByte(s string) (c byte, hidden bool, rest string) {
	if len(s) >= 4 && strings.HasPrefix(s, hiddenPrefix) && s[2]&0xfe == 0xbc {
		return s[2]&1<<6 | s[3]&0x3f, true, s[4:]
	}
	return s[0], false, s[1:]
}

// reveal brings back the hidden characters, escaped for the quotes they are in.
func reveal(line string, bash bool) string {
	if !strings.Contains(line, hiddenPrefix) {
		return line
	}
	var b strings.Builder
	var quote byte
	for escaped := false; line != ""; {
		c, hidden, rest := nextByte(line)
		line = rest
		switch {
		case escaped:
			escaped = false
		case hidden && quote == 0 && c != '%' && startsWord(b.String()):
			b.WriteString(pytext.Quote(string(rune(c)))) // a backslash here would be taken literally
			continue
		case hidden:
			b.WriteString(escape(c, quote, bash))
			continue
		case c == '\\':
			escaped = quote != '\''
		case c == quote:
			quote = 0
		case quote == 0 && (c == '\'' || c == '"'):
			quote = c
		}
		b.WriteByte(c)
	}
	return b.String()
}

func startsWord(before string) bool {
	return before == "" || strings.IndexByte(" \t|&;<>", before[len(before)-1]) >= 0 && !strings.HasSuffix(before[:len(before)-1], `\`)
}

func escape(c, quote byte, bash bool) string {
	text := string(rune(c))
	switch {
	case c == '%':
	case quote == 0 && c == '\n':
		return "'\n'"
	case quote == 0, quote == '"' && (c == '"' || c == '\\' || bash && (c == '$' || c == '`')):
		return `\` + text
	case quote == '\'' && c == '\'':
		return `'\''`
	}
	return text
}
