package diag

import (
	"context"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"golit/compiler/source"
)

func TestTableGroupsMatchTheTables(t *testing.T) {
	tables, err := filepath.Glob("table_*.go")
	if err != nil {
		t.Fatal(err)
	}
	row := regexp.MustCompile(`Warning\{\s*(?:Group: +)?"([^"]+)"`)
	var groups []string
	for _, name := range tables {
		text, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		for _, match := range row.FindAllSubmatch(text, -1) {
			groups = append(groups, string(match[1]))
		}
	}
	slices.Sort(groups)
	if diff := cmp.Diff(slices.Compact(groups), strings.Fields(tableGroups)); diff != "" {
		t.Errorf("tableGroups (-tables +list):\n%s", diff)
	}
}

func TestEverySubgroupHasWarnings(t *testing.T) {
	for _, row := range subgroups {
		for sub := range strings.FieldsSeq(row.members) {
			if len(membersOf(sub)) == 0 {
				t.Errorf("-W%s lists -W%s, which has no warning", row.group, sub)
			}
		}
	}
}

func TestFlagsThatWouldBeSilentAreRefused(t *testing.T) {
	for flag, refused := range map[string]bool{
		"thread-safety": true, "error=thread-safety": true, "unknown-to-clang": true, "fatal-errors": true,
		"no-thread-safety": false, "no-error=thread-safety": false, "sign-compare": false, "error=sign-compare": false,
		"all": false, "everything": false, "pedantic": false, "error": false, "system-headers": false,
	} {
		e := NewEngine(context.Background(), &source.Set{}, Options{Warnings: []string{flag}})
		if stop := Run(e.CheckFlags); (stop != nil) != refused {
			t.Errorf("-W%s: stop = %v, want refusal %v", flag, stop, refused)
		}
	}
}
