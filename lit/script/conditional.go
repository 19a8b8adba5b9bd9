package script

import "strings"

// expandConditionals resolves each "%if COND %{ … %} %else %{ … %}" in a line.
func expandConditionals(line string, features Features) (string, error) {
	if !strings.Contains(line, "%if ") {
		return line, nil
	}
	p := ifParser{rest: line, features: features}
	text := p.text(0)
	return text, p.err
}

type ifParser struct {
	rest     string
	features Features
	err      error
}

func (p *ifParser) fail(err error) {
	if p.err == nil {
		p.err = err
	}
	p.rest = ""
}

// text = { character | conditional }; within a branch it stops before "%}".
func (p *ifParser) text(depth int) string {
	var b strings.Builder
	for p.rest != "" && (depth == 0 || !strings.HasPrefix(p.rest, "%}")) {
		if after, ok := strings.CutPrefix(p.rest, "%if "); ok {
			p.rest = after
			b.WriteString(p.conditional(depth + 1))
		} else {
			b.WriteByte(p.rest[0])
			p.rest = p.rest[1:]
		}
	}
	return b.String()
}

// conditional = "%if " condition branch [ "%else" branch ]
func (p *ifParser) conditional(depth int) string {
	if depth > maxNesting {
		p.fail(message("%%if nests more than %d deep", maxNesting))
	}
	condition, _, _ := strings.Cut(p.rest, "%{")
	p.rest = p.rest[len(condition):]
	then, otherwise := p.branch("%if", depth), ""
	if after, ok := strings.CutPrefix(strings.TrimLeft(p.rest, " \t\n"), "%else"); ok {
		p.rest = strings.TrimLeft(after, " \t\n")
		otherwise = p.branch("%else", depth)
	}
	holds, err := Evaluate(condition, p.features)
	if err != nil {
		p.fail(err)
	}
	if holds {
		return then
	}
	return otherwise
}

// branch = "%{" text "%}"
func (p *ifParser) branch(keyword string, depth int) string {
	p.expect("%{", keyword)
	text := p.text(depth)
	p.expect("%}", keyword)
	return text
}

func (p *ifParser) expect(token, keyword string) {
	var ok bool
	if p.rest, ok = strings.CutPrefix(p.rest, token); !ok {
		p.fail(message("'%s' is missing for %s substitution", token, keyword))
	}
}
