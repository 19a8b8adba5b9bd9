package splitfile

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
)

// A part is the text between one separator line and the next.
type part struct {
	name string
	line int // of the separator
	body []byte
}

// findParts returns the parts of a file, or an error with a line for each bad separator.
func findParts(file string, data []byte) ([]part, error) {
	var parts []part
	var mistakes []error
	seen := map[string]bool{}
	number := 0
	for line := range bytes.Lines(data) {
		number++
		data = data[len(line):]
		marker, name, ok := cutSeparator(line)
		if !ok {
			if len(parts) > 0 {
				body := &parts[len(parts)-1].body
				*body = (*body)[:len(*body)+len(line)]
			}
			continue
		}
		if mistake := judgeName(marker, name, seen[name]); mistake != "" {
			mistakes = append(mistakes, fmt.Errorf("%s:%d: error: %s", file, number, mistake))
		}
		seen[name] = true
		parts = append(parts, part{name, number, data[:0]})
	}
	if len(parts) == 0 {
		return nil, failure(file, "no part separator was found")
	}
	return parts, errors.Join(mistakes...)
}

// Parts returns the offset of each part's text within a file, by the part's name.
func Parts(data []byte) map[string]int {
	parts, _ := findParts("", data)
	offsets := map[string]int{}
	for _, p := range parts {
		offsets[p.name] = cap(data) - cap(p.body)
	}
	return offsets
}

// cutSeparator splits a line such as "//--- name" after its dashes and space.
func cutSeparator(line []byte) (marker, name string, ok bool) {
	const dashes = "--- "
	comment := 1
	if bytes.HasPrefix(line, []byte("//")) {
		comment = 2
	}
	if !bytes.HasPrefix(line[comment:], []byte(dashes)) {
		return "", "", false
	}
	name, ended := strings.CutSuffix(string(line[comment+len(dashes):]), "\n")
	if ended {
		name = strings.TrimSuffix(name, "\r")
	}
	return string(line[:comment+len(dashes)]), name, true
}

func judgeName(marker, name string, repeated bool) (mistake string) {
	switch {
	case name == "":
		return "empty part name"
	case name != strings.Trim(name, " \t\v\f\r"):
		return "part name cannot have leading or trailing space"
	case repeated:
		return "'" + marker + name + "' occurs more than once"
	}
	return ""
}

// lineEnding returns the line ending that a file uses.
func lineEnding(data []byte) []byte {
	if bytes.Contains(data, []byte("\r\n")) {
		return []byte("\r\n")
	}
	return []byte("\n")
}
