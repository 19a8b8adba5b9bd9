package script

import (
	"strings"
	"testing"

	"pgregory.net/rapid"
)

var someFeatures = Features{"a": true, "target=x86_64-linux": true, "c++.x": true}

func TestEvaluate(t *testing.T) {
	for condition, want := range map[string]bool{
		"a": true, "b": false, "true": true, "false": false, "A": false, "c++.x": true,
		"a || b && b": true, "(a || b) && b": false, "!!a": true, "!a || a": true,
		"target={{x86.*}}": true, "target={{x86}}": false, "{{a|b}}": true, "c++{{.}}x": true, "{{.*}}-windows": false,
	} {
		if got, err := Evaluate(condition, someFeatures); got != want || err != nil {
			t.Errorf("Evaluate(%q) = %v, %v; want %v", condition, got, err, want)
		}
	}
}

func TestEvaluateErrors(t *testing.T) {
	for condition, want := range map[string]string{
		"":                        "have: <end of expression>",
		"a b":                     "expected: <end of expression>\nhave: 'b'",
		"(a":                      "expected: ')'",
		"a | b":                   "couldn't parse text: '| b'",
		"{{(}}":                   "invalid regular expression",
		strings.Repeat("(", 5000): "nests more than 1000 deep",
	} {
		if _, err := Evaluate(condition, someFeatures); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("Evaluate(%.20q): got %.80v, want %q", condition, err, want)
		}
	}
}

// drawCondition returns a condition and its value.
func drawCondition(t *rapid.T, depth int) (string, bool) {
	if depth == 0 {
		name := rapid.SampledFrom([]string{"a", "b"}).Draw(t, "name")
		return name, someFeatures[name]
	}
	left, x := drawCondition(t, rapid.IntRange(0, depth-1).Draw(t, "depth"))
	right, y := drawCondition(t, depth-1)
	switch rapid.IntRange(0, 2).Draw(t, "operator") {
	case 0:
		return "!" + right, !y
	case 1:
		return "(" + left + "&&" + right + ")", x && y
	}
	return "(" + left + " || " + right + ")", x || y
}

func TestEvaluateAgreesWithGo(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		condition, want := drawCondition(t, 5)
		if got, err := Evaluate(condition, someFeatures); got != want || err != nil {
			t.Fatalf("Evaluate(%q) = %v, %v", condition, got, err)
		}
	})
}

func FuzzCondition(f *testing.F) {
	f.Add("!(a && target={{x86.*}}) || true")
	f.Fuzz(func(t *testing.T, condition string) {
		FeatureNames(condition)
		value, err := Evaluate(condition, someFeatures)
		if negated, errNegated := Evaluate("!("+condition+")", someFeatures); err == nil && errNegated == nil && negated == value {
			t.Errorf("%q and its negation are both %v", condition, value)
		}
	})
}
