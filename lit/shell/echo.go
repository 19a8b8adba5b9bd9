package shell

import (
	"context"
	"fmt"
	"io"
	"strconv"
	"strings"

	"golit/internal/tool"
)

// standIn returns an in-process equal of one of the system's simplest programs, or nil.
func standIn(name string) tool.Tool {
	switch name {
	case "echo":
		return systemEcho
	case "true":
		return func(context.Context, *tool.Process, []string) int { return 0 }
	case "false":
		return func(context.Context, *tool.Process, []string) int { return 1 }
	}
	return nil
}

// echo is lit's own, which serves outside pipelines.
func echo(_ *Shell, p *tool.Process, args []string) (int, error) {
	return printWords(p, args[1:], false), nil
}

// systemEcho is GNU's, which lit runs in a pipeline.
func systemEcho(_ context.Context, p *tool.Process, args []string) int {
	return printWords(p, args[1:], true)
}

func printWords(p *tool.Process, words []string, gnu bool) int {
	ending, escapes := "\n", false
	for ; len(words) > 0 && isEchoOption(words[0], gnu); words = words[1:] {
		for _, letter := range words[0][1:] {
			if letter == 'n' {
				ending = ""
			} else {
				escapes = letter == 'e'
			}
		}
	}
	text := strings.Join(words, " ")
	if escapes {
		text = unescape(text, ending, gnu)
	} else {
		text += ending
	}
	if _, err := io.WriteString(p.Stdout, text); err != nil {
		fmt.Fprintf(p.Stderr, "echo: %v\n", err)
		return 1
	}
	return 0
}

func isEchoOption(word string, gnu bool) bool {
	return word == "-n" || word == "-e" || gnu && len(word) > 1 && word[0] == '-' && strings.Trim(word[1:], "neE") == ""
}

// unescape interprets backslashes as GNU echo does, or else as a Python string does.
func unescape(text, ending string, gnu bool) string {
	var b strings.Builder
	for {
		before, after, found := strings.Cut(text, `\`)
		switch b.WriteString(before); {
		case !found:
			return b.String() + ending
		case gnu && strings.HasPrefix(after, "c"):
			return b.String()
		}
		var meaning string
		meaning, text = escapeSequence(after, gnu)
		b.WriteString(meaning)
	}
}

func escapeSequence(s string, gnu bool) (meaning, rest string) {
	names, meanings := `\abfnrtv'"`, "\\\a\b\f\n\r\t\v'\""
	if gnu {
		names, meanings = `\abfnrtve`, "\\\a\b\f\n\r\t\v\x1b"
	}
	switch {
	case s == "":
	case strings.Contains(names, s[:1]):
		i := strings.Index(names, s[:1])
		return meanings[i : i+1], s[1:]
	case s[0] == '0' && gnu:
		return character(s, 0, 4, 8)
	case '0' <= s[0] && s[0] <= '7':
		return character(s, 0, 3, 8)
	case s[0] == 'x':
		return character(s, 1, 2, 16)
	case s[0] == 'u' && !gnu:
		return character(s, 1, 4, 16)
	}
	return `\`, s
}

// character reads the longest number of at most n digits that starts at s[start].
func character(s string, start, n, base int) (meaning, rest string) {
	for end := min(start+n, len(s)); end > start; end-- {
		if code, err := strconv.ParseUint(s[start:end], base, 32); err == nil && s[0] == 'u' {
			return string(rune(code)), s[end:]
		} else if err == nil {
			return string([]byte{byte(code)}), s[end:]
		}
	}
	return `\`, s
}
