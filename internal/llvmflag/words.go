package llvmflag

import (
	"errors"
	"io/fs"
	"strings"
)

// maxResponseFiles bounds the files that one command line may read, which ends any cycle.
const maxResponseFiles = 1000

// Split cuts text into words at white space. Quotes group, and a backslash
// makes the next byte ordinary.
func Split(text string) []string {
	var words []string
	var word []byte
	var quote byte
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '\\' && i+1 < len(text):
			i++
			word = append(word, text[i])
		case quote != 0 && c == quote:
			quote = 0
		case quote == 0 && (c == '"' || c == '\''):
			quote = c
		case quote != 0 || !strings.Contains(" \t\r\n", text[i:i+1]):
			word = append(word, c)
		case len(word) > 0:
			words, word = append(words, string(word)), word[:0]
		}
	}
	if len(word) > 0 {
		words = append(words, string(word))
	}
	return words
}

// Expand replaces each "@file" with the words in that file. An argument that
// names no file stays as it is.
func Expand(args []string, read func(name string) ([]byte, error)) ([]string, error) {
	var expanded []string
	for files := 0; len(args) > 0; {
		arg := args[0]
		args = args[1:]
		if name, ok := strings.CutPrefix(arg, "@"); ok {
			data, err := read(name)
			if files++; files > maxResponseFiles {
				return nil, errors.New("recursive expansion of: '" + name + "'")
			}
			if err == nil {
				args = append(Split(string(data)), args...)
				continue
			}
			if !errors.Is(err, fs.ErrNotExist) {
				return nil, errors.New("cannot open file '" + name + "': " + Reason(err))
			}
		}
		expanded = append(expanded, arg)
	}
	return expanded, nil
}

// Reason words a file error as the C library does: "No such file or directory".
func Reason(err error) string {
	if onPath, ok := errors.AsType[*fs.PathError](err); ok {
		err = onPath.Err
	}
	message := err.Error()
	return strings.ToUpper(message[:1]) + message[1:]
}
