package pp

import (
	"path/filepath"
	"slices"
	"strings"

	"golit/compiler/diag"
	"golit/compiler/headers"
	"golit/compiler/lex"
)

// A header is a file that a search has found.
type header struct {
	path    string
	text    []byte
	system  bool
	nextDir int
}

func (p *Preprocessor) includeDirective(directive lex.Token) {
	written, ok := p.input().HeaderName()
	if ok {
		p.endDirective(directive.Text)
	} else {
		operands := p.expandAll(p.restOfLine())
		if written, operands, ok = p.headerName(operands); ok && len(operands) > 0 {
			p.Diags.Report(operands[0].Pos, diag.ExtraTokens, directive.Text)
		}
	}
	if !ok {
		return
	}
	name := written.Text[1 : len(written.Text)-1]
	if name == "" {
		p.Diags.Report(written.Pos, diag.EmptyFilename)
		return
	}
	h, found := p.search(written.Text, directive.Text == "include_next")
	if !found {
		if h, found = p.search(`"`+name+`"`, false); !found || written.Text[0] == '"' {
			p.missingHeader(written, name)
		}
		p.Diags.Report(written.Pos, diag.AngledNotFound, name)
	}
	p.enter(h, written)
}

// missingHeader ends the compilation.
func (p *Preprocessor) missingHeader(written lex.Token, name string) {
	if strings.HasPrefix(name, "__clang_") || strings.HasSuffix(name, "intrin.h") {
		p.Diags.NotImplemented(written.Pos, "clang's header %s", name)
	}
	p.Diags.Report(written.Pos, diag.FileNotFound, name)
}

// headerName reads "name" or <name> from tokens, and returns it as one token with its delimiters.
func (p *Preprocessor) headerName(tokens []lex.Token) (name lex.Token, rest []lex.Token, ok bool) {
	if len(tokens) == 0 {
		p.Diags.Report(p.input().Pos(), diag.ExpectedFilename)
		return name, nil, false
	}
	name = tokens[0]
	if name.Kind == lex.String && name.Text[0] == '"' {
		return name, tokens[1:], true
	}
	end := slices.IndexFunc(tokens, func(t lex.Token) bool { return t.Text == ">" })
	if name.Text != "<" || end < 0 {
		p.Diags.Report(name.Pos, diag.ExpectedFilename)
		return name, nil, false
	}
	name.Text = spell(tokens[:end+1])
	return name, tokens[end+1:], true
}

// search looks for a header, whose name is written with its delimiters.
func (p *Preprocessor) search(written string, next bool) (header, bool) {
	name, in := written[1:len(written)-1], p.input()
	if filepath.IsAbs(name) {
		return p.read(header{path: name})
	}
	from := len(p.QuoteDirs)
	if next && in.nextDir > 0 {
		from = in.nextDir
	} else if written[0] == '"' {
		from = 0
		if h, ok := p.read(header{path: folderOf(in.file.Name) + name, system: in.file.System}); ok {
			return h, true
		}
	}
	dirs := slices.Concat(p.QuoteDirs, p.UserDirs, p.SystemDirs, []string{headers.Dir})
	for i := from; i < len(dirs); i++ {
		system := i >= len(p.QuoteDirs)+len(p.UserDirs)
		if h, ok := p.read(header{path: strings.TrimSuffix(dirs[i], "/") + "/" + name, system: system, nextDir: i + 1}); ok {
			return h, true
		}
	}
	return header{}, false
}

// folderOf returns a path's folder as it was written, with its final separator.
func folderOf(path string) string {
	if dir, _ := filepath.Split(path); dir != "" {
		return dir
	}
	return "./"
}

func (p *Preprocessor) read(h header) (header, bool) {
	text, known := p.headers[h.path]
	if !known {
		if name, embedded := strings.CutPrefix(h.path, headers.Dir+"/"); embedded {
			text, _ = headers.Open(name)
		} else if read, err := p.ReadFile(h.path); err == nil {
			text = append([]byte{}, read...)
		}
		p.headers[h.path] = text
	}
	h.text = text
	return h, text != nil
}

func (p *Preprocessor) enter(h header, written lex.Token) {
	if p.once[filepath.Clean(h.path)] {
		return
	}
	if len(p.inputs) >= maxIncludeDepth {
		p.Diags.Report(written.Pos, diag.IncludeTooDeep)
	}
	if p.included++; p.included > maxIncludes {
		p.Diags.Report(written.Pos, diag.TooManyIncludes, maxIncludes)
	}
	file := p.files.Add(h.path, h.text, p.files.Site(written.Pos))
	file.System = h.system || p.input().file.System
	p.checkSize(written.Pos)
	p.open(file, h.nextDir)
	if p.printer != nil {
		p.printer.enter(file)
	}
}
