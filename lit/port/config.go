package port

import (
	"errors"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
)

const (
	configName = "lit.toml"
	tableName  = "core_unsupported"
)

const newConfig = `version = 1

# These tests are UNSUPPORTED with the compiler core, and run with -D clang=PROGRAM.
# golit port keeps the table up to date.
[` + tableName + "]\n"

// withReasons returns a config in which each test has its reason in the table,
// or for an empty reason, no entry. Every other line stays as it is.
func withReasons(config string, reasons map[string]string) (string, error) {
	newline := "\n"
	if strings.Contains(config, "\r\n") {
		newline = "\r\n"
	}
	lines := strings.Split(strings.TrimRight(config, "\r\n"), newline)
	start := slices.IndexFunc(lines, isTableHeader) + 1
	if start == 0 {
		lines = append(lines, "", "["+tableName+"]")
		start = len(lines)
	}
	end := start
	for i := start; i < len(lines) && !strings.HasPrefix(strings.TrimSpace(lines[i]), "["); i++ {
		if line := strings.TrimSpace(lines[i]); line != "" && line[0] != '#' {
			end = i + 1
		}
	}
	edited := strings.Join(slices.Concat(lines[:start], editEntries(lines[start:end], reasons), lines[end:]), newline) + newline
	return edited, checkEdit(config, edited, reasons)
}

func isTableHeader(line string) bool {
	header, _, _ := strings.Cut(line, "#")
	return strings.Join(strings.Fields(header), "") == "["+tableName+"]"
}

// editEntries rewrites the entries that reasons names where they stand, and adds the new ones in order.
func editEntries(lines []string, reasons map[string]string) (edited []string) {
	left := maps.Clone(reasons)
	write := func(test string) {
		if reason := left[test]; reason != "" {
			line, _ := toml.Marshal(map[string]string{test: reason}) // strings always have a spelling
			edited = append(edited, strings.TrimSuffix(string(line), "\n"))
		}
		delete(left, test)
	}
	for _, line := range lines {
		var entry map[string]string
		if toml.Unmarshal([]byte(line), &entry) != nil || len(entry) != 1 {
			edited = append(edited, line)
			continue
		}
		for test, old := range entry {
			if reason, ported := left[test]; ported && reason != old {
				write(test)
			} else {
				edited = append(edited, line)
				delete(left, test)
			}
		}
	}
	for _, test := range slices.Sorted(maps.Keys(left)) {
		write(test)
	}
	return edited
}

// checkEdit makes sure that an edit by lines has changed what it meant to, and nothing else.
func checkEdit(before, after string, reasons map[string]string) error {
	want, got := map[string]any{}, map[string]any{}
	if err := toml.Unmarshal([]byte(before), &want); err != nil {
		return err
	}
	table, _ := want[tableName].(map[string]any)
	table = maps.Collect(maps.All(table))
	for test, reason := range reasons {
		if table[test] = reason; reason == "" {
			delete(table, test)
		}
	}
	want[tableName] = table
	if toml.Unmarshal([]byte(after), &got) != nil || !reflect.DeepEqual(want, got) {
		return errors.New("cannot update " + tableName + ": write it as a [" + tableName + "] table with one entry a line")
	}
	return nil
}
