package lex

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golit/compiler/lang"
)

// TokenLength returns the length of the token at the start of text.
func TokenLength(text []byte) int {
	if len(text) == 0 || isSpace(text[0]) || isNewline(text[0]) {
		return 0
	}
	const longestUnderlined = 4096
	_, n := Scan(string(text[:min(len(text), longestUnderlined)]), &lang.Options{CPlusPlus: 2017})
	return n
}

// Scan returns the kind and length of the token at the start of text, which is not empty.
func Scan(text string, opts *lang.Options) (Kind, int) {
	switch c := text[0]; {
	case isDigit(c) || c == '.' && len(text) > 1 && isDigit(text[1]):
		return Number, numberLength(text, opts)
	case c == '"' || c == '\'':
		return scanQuoted(text, 0)
	case isWordByte(c) || c >= utf8.RuneSelf:
		return scanWord(text, opts)
	}
	if n := punctLength(text, opts); n > 0 {
		return Punct, n
	}
	return Unknown, 1
}

func isDigit(c byte) bool   { return c-'0' < 10 }
func isSpace(c byte) bool   { return c == ' ' || c == '\t' || c == '\f' || c == '\v' }
func isNewline(c byte) bool { return c == '\n' || c == '\r' }

func isWordByte(c byte) bool { return (c|0x20)-'a' < 26 || c == '_' || isDigit(c) || c == '$' }

func wordLength(text string) int {
	n := 0
	for n < len(text) {
		if isWordByte(text[n]) {
			n++
		} else if text[n] < utf8.RuneSelf {
			break
		} else if r, size := utf8.DecodeRuneInString(text[n:]); unicode.IsLetter(r) || n > 0 && unicode.In(r, unicode.Mark, unicode.Nd) {
			n += size
		} else {
			break
		}
	}
	return n
}

// scanWord reads an identifier, or a literal that has a prefix.
func scanWord(text string, opts *lang.Options) (Kind, int) {
	n := wordLength(text)
	if n == 0 {
		_, size := utf8.DecodeRuneInString(text)
		return Unknown, size
	}
	if n == len(text) || text[n] != '"' && text[n] != '\'' {
		return Ident, n
	}
	isString := text[n] == '"'
	prefix, raw := strings.CutSuffix(text[:n], "R")
	switch {
	case !isEncodingPrefix(prefix, isString, opts):
		return Ident, n
	case !raw:
		return scanQuoted(text, n)
	case isString && (opts.CPlusPlus >= 2011 || opts.GNU && opts.C >= 1999):
		return scanRaw(text, n)
	}
	return Ident, n
}

func isEncodingPrefix(prefix string, isString bool, opts *lang.Options) bool {
	hasUnicode := opts.CPlusPlus >= 2011 || opts.C >= 2011
	switch prefix {
	case "", "L":
		return true
	case "u", "U":
		return hasUnicode
	case "u8":
		return isString && hasUnicode || opts.CPlusPlus >= 2017 || opts.C >= 2023
	}
	return false
}

// scanQuoted reads a literal whose quote is at open. An unclosed one runs to the end of its line.
func scanQuoted(text string, open int) (Kind, int) {
	quote, i := text[open], open+1
	for ; i < len(text) && !isNewline(text[i]); i++ {
		switch {
		case text[i] == '\\' && i+1 < len(text) && !isNewline(text[i+1]):
			i++
		case text[i] != quote:
		case quote == '"':
			return String, i + 1
		case i == open+1:
			return Unknown, i + 1
		default:
			return Char, i + 1
		}
	}
	return Unknown, i
}

func scanRaw(text string, open int) (Kind, int) {
	if delimiter, body, ok := strings.Cut(text[open+1:], "("); ok {
		if _, rest, closed := strings.Cut(body, ")"+delimiter+`"`); closed {
			return String, len(text) - len(rest)
		}
	}
	return Unknown, len(text)
}

func numberLength(text string, opts *lang.Options) int {
	separators := opts.CPlusPlus >= 2014 || opts.C >= 2023
	for n := 1; n < len(text); n++ {
		switch c, before := text[n], text[n-1]|0x20; {
		case isWordByte(c) && c != '$' || c == '.':
		case (c == '+' || c == '-') && (before == 'e' || before == 'p'):
		case c == '\'' && separators && n+1 < len(text) && isWordByte(text[n+1]):
		default:
			return n
		}
	}
	return len(text)
}

// punctLength returns the length of the punctuator at the start of text, or 0.
func punctLength(text string, opts *lang.Options) int {
	switch text[0] {
	case '(', ')', '[', ']', '{', '}', ';', ',', '~', '?':
		return 1
	case '\\', '@', '`':
		return 0
	}
	switch text[:min(len(text), 3)] {
	case "...", "<<=", ">>=":
		return 3
	case "<<<", ">>>":
		return longerIf(opts.CUDA, 2)
	case "->*":
		return longerIf(opts.IsCXX(), 2)
	case "<=>":
		return longerIf(opts.CPlusPlus >= 2020, 2)
	case "<::":
		return longerIf(opts.CPlusPlus < 2011 || strings.HasPrefix(text, "<:::") || strings.HasPrefix(text, "<::>"), 1)
	case "%:%":
		if strings.HasPrefix(text, "%:%:") {
			return 4
		}
	}
	switch text[:min(len(text), 2)] {
	case "++", "--", "->", "<<", ">>", "<=", ">=", "==", "!=", "&&", "||", "##", "::",
		"+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "<:", ":>", "<%", "%>", "%:":
		return 2
	case ".*":
		return longerIf(opts.IsCXX(), 1)
	}
	return longerIf(text[0] > ' ' && text[0] < 0x7f, 0)
}

func longerIf(longer bool, n int) int {
	if longer {
		return n + 1
	}
	return n
}
