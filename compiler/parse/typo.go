package parse

import (
	"strings"

	"golit/compiler/diag"
	"golit/compiler/lex"
	"golit/internal/editdist"
)

// The keywords that an unknown name may be a misspelling of.
const (
	typeKeywords      = "char const double enum float int long short signed struct union unsigned void volatile"
	statementKeywords = typeKeywords + " extern inline static typedef do for goto if return switch while"
)

// correctKeyword reports an unknown name in OpenCL C that is nearly one of some keywords, and turns it into that keyword.
func (p *parser) correctKeyword(keywords string, kind diag.Kind) bool {
	typo := p.tok.Text
	if p.cxx || !p.lang.IsOpenCL() || !p.isIdent() || p.resolve(p.at).found || p.tagNames[typo] || p.actions.IsPredeclared(typo) {
		return false
	}
	meant, least, ruler := "", len(typo)/3+1, editdist.From(typo)
	for keyword := range strings.FieldsSeq(keywords) {
		if distance := ruler.To(keyword); distance < least {
			meant, least = keyword, distance
		} else if distance == least {
			meant = ""
		}
	}
	if meant == "" {
		return false
	}
	if p.corrections++; p.corrections > maxCorrections {
		return false
	}
	for s := p.scope; s != nil; s = s.parent {
		for name := range s.names {
			if ruler.To(name) <= least {
				return false
			}
		}
	}
	p.report(p.tok.Pos, kind, diag.Name(typo), diag.Name(meant))
	p.tokens[p.at] = p.classify(lex.Token{Text: meant, Pos: p.tok.Pos, Kind: lex.Ident, Flags: p.tok.Flags})
	p.seek(p.at)
	return true
}

// maxCorrections is how many times a translation unit's names are searched for a nearer one.
const maxCorrections = 50
