package golit_test

import (
	"os/exec"
	"regexp"
	"strings"
	"testing"
)

// importRules are the architecture. A package that matches from must not depend, even
// indirectly, on one that matches to, unless the package also matches except.
var importRules = []struct{ reason, from, except, to string }{
	{"FileCheck stands alone", `golit/filecheck\b.*`, ``, `golit/(lit|compiler)\b.*`},
	{"the core stands alone", `golit/compiler\b.*`, ``, `golit/(lit|filecheck)\b.*`},
	{"the runner is handed the core as a tool", `golit/lit\b.*`, ``, `golit/compiler\b.*`},
	{"the runner is handed FileCheck as a tool", `golit/lit\b.*`, `golit/lit/(lint|update|littest|internal/checks|internal/repair)`, `golit/filecheck\b.*`},
	{"shared code knows none of its users", `golit/internal/.*`, ``, `golit/(lit|filecheck|compiler)\b.*`},
	{"FileCheck's executable starts quickly", `golit/cmd/FileCheck`, ``, `golit/(lit|compiler)\b.*|net/http|github.com/dlclark/.*`},
	{"lang is the bottom of the core", `golit/compiler/lang`, ``, `golit/.*`},
	{"targets know neither types nor the AST", `golit/compiler/target`, ``, `golit/compiler/(types|ast|syntax)`},
	{"the parser calls the checker through an interface", `golit/compiler/parse`, ``, `golit/compiler/sema`},
	{"the generators share decisions only through symbols", `golit/compiler/(cirgen|symbols)`, ``, `golit/compiler/(llvmgen|llvm/.*)`},
	{"the generators need only the AST", `golit/compiler/(cirgen|llvmgen)`, ``, `golit/compiler/(sema|parse|pp)`},
	{"the IR knows nothing of the source language", `golit/compiler/llvm/.*`, ``, `golit/compiler/[^/]*`},
}

func TestImportRules(t *testing.T) {
	listing, err := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Deps " "}}`, "./...").Output()
	if err != nil {
		t.Fatal(err)
	}
	whole := func(pattern string) *regexp.Regexp { return regexp.MustCompile("^(?:" + pattern + ")$") }
	for _, rule := range importRules {
		from, except, to, applied := whole(rule.from), whole(rule.except), whole(rule.to), false
		for line := range strings.Lines(string(listing)) {
			names := strings.Fields(line)
			if !from.MatchString(names[0]) || except.MatchString(names[0]) {
				continue
			}
			applied = true
			for _, dependency := range names[1:] {
				if to.MatchString(dependency) {
					t.Errorf("%s depends on %s, but %s", names[0], dependency, rule.reason)
				}
			}
		}
		if !applied {
			t.Errorf("no package matches %s", rule.from)
		}
	}
}
