package lint

import (
	"strings"
	"testing"

	"golit/filecheck"
	"golit/lit"
	"golit/lit/config"
)

func TestIsSlip(t *testing.T) {
	for _, test := range []struct {
		word, meant string
		want        bool
	}{
		{"CHEKC", "CHECK", true}, {"CHCK", "CHECK", true}, {"CHECKK", "CHECK", true}, {"CHACK", "CHECK", true},
		{"CHECK", "CHECK", false}, {"CEHKC", "CHECK", false}, {"GFX8", "GFX9", false}, {"CHECK2", "CHECK", false},
	} {
		if got := isSlip(test.word, test.meant); got != test.want {
			t.Errorf("%s for %s: got %v", test.word, test.meant, got)
		}
	}
}

func FuzzLint(f *testing.F) {
	f.Add("// RUN: x\n// CHECK-DAG: a\n; CHEKC-COUNT-2 b\nx; /* expected-eror@+1 {{c}} */ a-note-re 2 {{{{d}}}}\nXFAIL *\r#--- part\nEND.")
	f.Fuzz(func(t *testing.T, text string) {
		subject := &file{test: &lit.Test{Config: &config.Config{}}, readers: readers{
			calls: []filecheck.Options{{ImplicitNots: []string{"z"}}}, verified: []string{"expected"}, hasRunLine: true,
		}}
		subject.lintText(text)
		for _, finding := range subject.findings {
			if finding.Line < 1 || finding.Line > strings.Count(text, "\n")+1 {
				t.Errorf("%q is on line %d", finding.Message, finding.Line)
			}
		}
	})
}
