package lex

import (
	"strings"
	"testing"

	"golit/compiler/diag"
	"golit/compiler/lang"
	"golit/compiler/source"
)

func tokensOf(t testing.TB, text string, opts lang.Options) (tokens []Token, diags *diag.Engine) {
	diags = diag.NewEngine(t.Context(), &source.Set{}, diag.Options{})
	diag.Run(func() {
		lexer := New(diags.Files.Add("test", []byte(text), source.NoPos), &opts, diags)
		for token := lexer.Next(); token.Kind != EOF; token = lexer.Next() {
			tokens = append(tokens, token)
		}
	})
	return tokens, diags
}

var (
	c99   = lang.Options{C: 1999}
	cxx17 = lang.Options{CPlusPlus: 2017}
	cuda  = lang.Options{CPlusPlus: 2017, CUDA: true}
)

func TestTokenBoundaries(t *testing.T) {
	for _, c := range []struct {
		opts       lang.Options
		text, want string
	}{
		{c99, "a+++b>>=c", "a ++ + b >>= c"},
		{c99, "1e+5 0x1p-3f 1..2 .5.x", "1e+5 0x1p-3f 1..2 .5.x"},
		{c99, "a/* b */c // d\ne", "a c e"},
		{c99, "ab\\\ncd // e\\\nf\ng", "abcd g"},
		{c99, `"a\"b"'\''L"c"`, `"a\"b" '\'' L"c"`},
		{c99, "<: :> <% %> %:", "[ ] { } #"},
		{c99, "a.*b", "a . * b"},
		{cxx17, "a.*b->*c", "a .* b ->* c"},
		{cxx17, "1'000 a<::b>", "1'000 a < :: b >"},
		{cxx17, `R"x(a")x"b`, `R"x(a")x" b`},
		{cxx17, "k<<<1>>>", "k << < 1 >> >"},
		{cuda, "k<<<1>>>", "k <<< 1 >>>"},
	} {
		tokens, _ := tokensOf(t, c.text, c.opts)
		var texts []string
		for _, token := range tokens {
			texts = append(texts, token.Text)
		}
		if got := strings.Join(texts, " "); got != c.want {
			t.Errorf("%q: got %q, want %q", c.text, got, c.want)
		}
	}
}

func TestStringValues(t *testing.T) {
	for literal, want := range map[string]string{
		`"a\tb\\"`:     "a\tb\\",
		`"\x41\101\0"`: "AA\x00",
		`"\1234"`:      "S4",
		`"\u00e9é"`:    "éé",
		`R"(\n)"`:      `\n`,
	} {
		tokens, diags := tokensOf(t, literal, cxx17)
		if got := DecodeString(tokens[0], "", diags); got != want || len(diags.All()) > 0 {
			t.Errorf("%s: got %q and %d messages, want %q and none", literal, got, len(diags.All()), want)
		}
	}
}

func FuzzLexer(f *testing.F) {
	f.Add("a\\\n/* b */ 1e+5 'c' u8\"d\\x\" R\"e(f)e\" <::\xff")
	f.Fuzz(func(t *testing.T, text string) {
		tokens, diags := tokensOf(t, text, cuda)
		for i, token := range tokens {
			if i > 0 && token.Pos <= tokens[i-1].Pos {
				t.Fatalf("token %d does not start after the one before it", i)
			}
			diag.Run(func() {
				switch token.Kind {
				case String:
					DecodeString(token, token.Prefix(), diags)
				case Char:
					DecodeChar(token, diags)
				}
			})
		}
	})
}
