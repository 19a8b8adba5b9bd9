package filecheck

import (
	"bytes"
	"slices"
	"strconv"
	"strings"

	"golit/filecheck/internal/bytescan"
	"golit/filecheck/internal/pattern"
	"golit/internal/text"
)

// A File is a parsed check file. It is safe for concurrent use.
type File struct {
	// Directives are the selected directives in order, followed by an EOF
	// directive if NOT or DAG directives need one. They must not be changed.
	Directives []*Directive

	name      string
	lines     lineIndex
	opts      Options
	implicit  []*Directive
	variables *pattern.Parser
}

// Parse reads a check file, which messages will call name. The error is an [Errors].
func Parse(name string, data []byte, opts Options) (*File, error) {
	decoded, err := text.Decode(bytes.Clone(data))
	errs := opts.validate()
	if err != nil {
		errs = Errors{{Message: name + ": " + err.Error()}}
	}
	if errs != nil {
		return nil, errs
	}
	f, errs := parse(name, bytescan.Frozen(decoded), opts)
	if errs != nil {
		return nil, errs
	}
	return f, nil
}

// CheckPrefixes returns the prefixes in effect.
func (o *Options) CheckPrefixes() []string {
	if len(o.Prefixes) == 0 {
		return []string{"CHECK"}
	}
	return o.Prefixes
}

// Comments returns the comment prefixes in effect.
func (o *Options) Comments() []string {
	if len(o.CommentPrefixes) == 0 {
		return []string{"COM", "RUN"}
	}
	return o.CommentPrefixes
}

func (o *Options) validate() Errors {
	var errs Errors
	for _, definition := range o.Defines {
		if i := strings.IndexByte(definition, '='); i <= 0 {
			lack := [...]string{"equal sign", "variable name"}[i+1]
			errs = append(errs, refusal("Missing "+lack+" in command-line definition '-D"+definition+"'")...)
		}
	}
	if errs != nil {
		return errs
	}
	taken := map[string]bool{"CHECK": len(o.Prefixes) == 0, "COM": len(o.CommentPrefixes) == 0, "RUN": len(o.CommentPrefixes) == 0}
	if errs := validatePrefixes("check", o.Prefixes, taken); errs != nil {
		return errs
	}
	return validatePrefixes("comment", o.CommentPrefixes, taken)
}

func validatePrefixes(kind string, prefixes []string, taken map[string]bool) Errors {
	for _, prefix := range prefixes {
		var rule string
		switch {
		case prefix == "":
			rule = "not be the empty string"
		case wordEnd(prefix, 0) < len(prefix):
			rule = "start with a letter and contain only alphanumeric characters, hyphens, and underscores: '" + prefix + "'"
		case taken[prefix]:
			rule = "be unique among check and comment prefixes: '" + prefix + "'"
		default:
			taken[prefix] = true
			continue
		}
		return Errors{{Message: "supplied " + kind + " prefix must " + rule}}
	}
	return nil
}

func newFile(name, text string, opts Options) *File {
	return &File{name: name, lines: lineIndex{text: text}, opts: opts, variables: pattern.NewParser(opts.IgnoreCase)}
}

// parse reads decoded text under valid options.
func parse(name, text string, opts Options) (*File, Errors) {
	f := newFile(name, text, opts)
	if errs := f.define(); errs != nil {
		return nil, errs
	}
	for i, text := range opts.ImplicitNots {
		d := &Directive{Prefix: "IMPLICIT-CHECK", Kind: Not, Implicit: true, Count: 1, Line: i + 1}
		f.implicit = append(f.implicit, d)
		if errs := f.parsePattern(d, text); errs != nil {
			return nil, errs
		}
	}
	s := newScanner(text, &f.opts)
	if errs := f.readDirectives(s); errs != nil {
		return nil, errs
	}
	if errs := f.requirePrefixes(s); errs != nil {
		return nil, errs
	}
	f.addEOF(s)
	return f, nil
}

// define applies the command line's definitions, which messages show as lines of a file.
func (f *File) define() (errs Errors) {
	for i, definition := range f.opts.Defines {
		label := "Global define #" + strconv.Itoa(i+1) + ": "
		define, tail := f.variables.DefineString, ""
		if definition[0] == '#' {
			label += definition + " (parsed as: [["
			define, definition, tail = f.variables.DefineNumber, strings.Replace(definition, "=", ":", 1), "]])"
		}
		start := Place{"Global defines", i + 1, len(label) + 1, label + definition + tail}
		errs = append(errs, placed(start, define(definition))...)
	}
	return errs
}

func (f *File) readDirectives(s *scanner) Errors {
	var batch []Directive
	anchored := false // some directive so far has a match for NEXT to follow
	for {
		if len(batch) == 0 {
			batch = make([]Directive, min(4+len(f.Directives), 64))
		}
		d := &batch[0]
		found, err := s.next(d)
		if err != nil {
			return f.errorAt(err.offset, err.message)
		}
		if !found {
			return nil
		}
		if errs := f.parsePattern(d, s.text[d.PatternStart:d.End]); errs != nil {
			return errs
		}
		switch {
		case d.Kind == Label && d.pattern.HasVariables():
			return f.errorAt(d.Start, "found '"+d.Prefix+"-LABEL:' with variable definition or use")
		case d.Kind.followsMatch() && !anchored:
			return f.errorAt(d.Start, "found '"+d.Prefix+d.Kind.Suffix()+"' without previous '"+d.Prefix+": line")
		}
		anchored = anchored || !d.Kind.unordered()
		f.Directives, batch = append(f.Directives, d), batch[1:]
	}
}

func (k Kind) followsMatch() bool { return k == Next || k == Same || k == Empty }
func (k Kind) unordered() bool    { return k == Not || k == DAG }

func (f *File) parsePattern(d *Directive, text string) Errors {
	if !d.Implicit {
		text = bytescan.Canonical(text, f.opts.StrictWhitespace)
	}
	if !f.opts.StrictWhitespace || !f.opts.MatchFullLines {
		for text != "" && bytescan.IsBlank(text[len(text)-1]) {
			text = text[:len(text)-1]
		}
	}
	var err *pattern.Error
	switch {
	case text == "" && d.Kind != Empty:
		err = &pattern.Error{Message: "found empty check string with prefix '" + d.Prefix + ":'"}
	case text != "" && d.Kind == Empty:
		err = &pattern.Error{Message: "found non-empty check string for empty check with prefix '" + d.Prefix + ":'"}
	default:
		d.pattern, err = f.variables.Parse(text, f.modeOf(d), d.FileLine())
	}
	if err != nil {
		return placed(f.placeOf(d), err)
	}
	return nil
}

func (f *File) modeOf(d *Directive) pattern.Mode {
	switch {
	case d.Kind == Empty:
		return pattern.EmptyLine
	case d.Literal:
		return pattern.Literal
	case !f.opts.MatchFullLines || d.Kind == Not:
		return pattern.Anywhere
	case f.opts.StrictWhitespace:
		return pattern.WholeLine
	}
	return pattern.TrimmedLine
}

func (f *File) requirePrefixes(s *scanner) Errors {
	var unused []string
	for _, p := range s.prefixes {
		if !p.comment && !p.used {
			unused = append(unused, p.text)
		}
	}
	onlyImplicit := len(f.implicit) > 0 && len(f.opts.Prefixes) == 0
	if len(unused) == 0 || onlyImplicit || f.opts.AllowUnusedPrefixes && len(f.Directives) > 0 {
		return nil
	}
	slices.Sort(unused)
	noun := "prefix"
	if len(unused) > 1 {
		noun = "prefixes"
	}
	return Errors{{Message: "no check strings found with " + noun + " '" + strings.Join(unused, ":', '") + ":'"}}
}

func (f *File) addEOF(s *scanner) {
	end := 0
	if n := len(f.Directives); n > 0 {
		last := f.Directives[n-1]
		if end = last.End; len(f.implicit) == 0 && !last.Kind.unordered() {
			return
		}
	}
	eof := &Directive{Prefix: f.opts.CheckPrefixes()[0], Kind: EOF, Count: 1}
	if f.opts.Detail == Searches { // otherwise its place is never shown
		end = s.lastMention(end)
	}
	eof.Line = s.line + strings.Count(s.text[s.counted:end], "\n")
	eof.Start, eof.PatternStart, eof.End = end, end, end
	f.Directives = append(f.Directives, eof)
}

func (f *File) errorAt(offset int, message string) Errors {
	return Errors{{Place: f.placeAt(offset), Message: message}}
}

// placeAt returns the place of an offset in the check file.
func (f *File) placeAt(offset int) Place {
	place := f.lines.place(f.name, offset)
	place.Column = len(bytescan.Canonical(place.Text[:place.Column-1], f.opts.StrictWhitespace)) + 1
	place.Text = bytescan.Canonical(place.Text, f.opts.StrictWhitespace)
	return place
}

// placeOf returns the place of a directive's pattern.
func (f *File) placeOf(d *Directive) Place {
	if !d.Implicit {
		return f.placeAt(d.PatternStart)
	}
	const flag = "-implicit-check-not='"
	line := lineIndex{text: flag + f.opts.ImplicitNots[d.Line-1] + "'"}
	return line.place("command line", len(flag))
}
