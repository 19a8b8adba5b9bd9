package sema

import (
	"strings"

	"golit/compiler/ast"
	"golit/compiler/builtin"
	"golit/compiler/consteval"
	"golit/compiler/diag"
	"golit/compiler/source"
	"golit/compiler/types"
)

// A formatCheck compares one printf format with the arguments after it.
type formatCheck struct {
	*Checker
	written ast.Expr // the format argument
	literal *ast.StringLit
	rest    []ast.Expr // the arguments that no directive has taken yet
	counted bool       // the call has the arguments, and not a va_list
}

// checkFormat checks a call of a function like printf.
func (c *Checker) checkFormat(e *ast.Call, f *ast.Func) {
	format, first := formatParameters(f)
	if format < 0 || format >= len(e.Args) {
		return
	}
	check := formatCheck{Checker: c, written: e.Args[format], literal: formatLiteral(e.Args[format]), counted: first > 0}
	if check.counted {
		check.rest = e.Args[min(first, len(e.Args)):]
	}
	_, isChoice := ast.Bare(check.written).(*ast.Conditional)
	switch {
	case check.literal != nil:
		check.run()
	case check.counted && len(check.rest) == 0 && !isChoice && !c.isNull(check.written):
		c.misuse(check.written, diag.FormatInsecure)
		c.misuse(check.written, diag.FormatAsArgument)
	}
}

// formatParameters returns the indices of a function's format, or -1, and of the first argument that it formats.
func formatParameters(f *ast.Func) (format, first int) {
	if a := f.Attrs.Get("format"); a != nil && strings.Trim(a.Text, "_") == "printf" && len(a.Ints) == 2 {
		if format, first = int(a.Ints[0])-1, int(a.Ints[1])-1; f.HasThis() {
			return format - 1, first - 1
		}
		return format, first
	}
	if f.Builtin != nil && f.Builtin.Flags&builtin.Printf != 0 {
		n := len(f.Signature().Params)
		return n - 1, n
	}
	return -1, 0
}

// formatLiteral returns the literal that e is, or that initialises the constant which e names.
func formatLiteral(e ast.Expr) *ast.StringLit {
	e = uncast(e)
	if v := namedVar(e); v != nil && v.Init != nil && v.Kind != ast.ParamVar && consteval.IsReadOnly(v.Type) && consteval.IsReadOnly(v.Type.Elem()) {
		e = uncast(v.Init)
	}
	literal, _ := e.(*ast.StringLit)
	return literal
}

func (f *formatCheck) run() {
	format, _, hasNull := strings.Cut(f.literal.Value, "\x00")
	if format == "" && !hasNull && len(f.rest) > 0 {
		f.warn(0, diag.FormatEmpty)
		return
	}
	for at := 0; strings.Contains(format[at:], "%"); {
		s := parseConversion(format, at+strings.IndexByte(format[at:], '%'), f.lang.IsOpenCL())
		if at = s.end; !f.directive(s) {
			return
		}
	}
	switch {
	case hasNull:
		f.warn(len(format), diag.FormatHasNull)
	case len(f.rest) > 0:
		f.warnAt(f.rest[0], 0, diag.FormatArgumentUnused)
	}
}

// directive checks one directive, and reports whether those after it can still be matched with arguments.
func (f *formatCheck) directive(s conversionSpec) bool {
	verb := string(rune(s.verb))
	switch {
	case s.positional:
		f.diags.NotImplemented(f.literal.Pos, "checking a format with positional arguments")
	case s.verb == 0:
		f.warn(s.start, diag.FormatIncomplete)
		return false
	case s.verb == '%' || s.verb == 'm':
		return true
	case !s.is(integerVerbs+floatVerbs+"cspnCS") || s.verb == 'n' && f.lang.IsOpenCL():
		f.warn(s.end-1, diag.FormatInvalidVerb, verb)
		return f.next() != nil
	}
	if s.width == "*" && !f.amount(s, false) || s.precision == ".*" && !f.amount(s, true) {
		return false
	}
	f.modifiers(s, verb)
	switch arg := f.next(); {
	case arg != nil:
		f.argument(s, arg)
	case f.counted:
		f.warn(s.end-1, diag.FormatArgumentMissing)
		return false
	}
	return true
}

func (f *formatCheck) next() (arg ast.Expr) {
	if len(f.rest) > 0 {
		arg, f.rest = f.rest[0], f.rest[1:]
	}
	return arg
}

// amount checks the argument that a * stands for.
func (f *formatCheck) amount(s conversionSpec, isPrecision bool) bool {
	at := s.start + 1 + len(s.flags)
	if isPrecision {
		at += len(s.width)
	}
	switch arg := f.next(); {
	case !f.counted:
		return true
	case arg == nil:
		f.warn(at, diag.FormatAmountMissing, isPrecision)
	case arg.Type().Underlying().Basic().Unsigned() != types.UInt:
		f.warn(at, diag.FormatAmountType, isPrecision, arg.Type())
	default:
		return true
	}
	return false
}

func (f *formatCheck) modifiers(s conversionSpec, verb string) {
	flagAt := func(flag byte) int { return s.start + 1 + strings.IndexByte(s.flags, flag) }
	if s.precision != "" && !s.is(integerVerbs+floatVerbs+"s") {
		f.warn(s.start+1+len(s.flags)+len(s.width), diag.FormatPrecisionMisplaced, verb)
	}
	for _, flag := range []byte("'0+ #-") {
		if s.has(flag) && !s.allowsFlag(flag) {
			f.warn(flagAt(flag), diag.FormatFlagMisplaced, string(rune(flag)), verb)
		}
	}
	for _, pair := range []string{" +", "0-"} {
		if s.has(pair[0]) && s.has(pair[1]) {
			f.warn(flagAt(pair[0]), diag.FormatFlagIgnored, pair[:1], pair[1:])
		}
	}
	if !s.allowsLength(f.lang.IsOpenCL()) {
		f.warn(s.end-1-len(s.length), diag.FormatLengthMisplaced, s.length, verb)
	}
}

func (f *formatCheck) argument(s conversionSpec, arg ast.Expr) {
	want, t := f.formattedType(s), arg.Type().Underlying()
	switch {
	case !want.Valid(), types.SameUnqualified(want, t):
		return
	case s.verb == 'p' && isAddressType(t), s.verb == 's' && t.IsPointer() && (t.Elem().IsVoid() || t.Elem().Basic().Unsigned() == types.UChar):
		return
	case want.IsInteger() && t.IsInteger() && max(want.Basic().Unsigned(), types.UInt) == t.Basic().Unsigned():
		return
	}
	if cast, ok := arg.(*ast.Cast); ok && !cast.Explicit && (cast.Kind == ast.IntCast || cast.Kind == ast.FloatCast) {
		arg = cast.X
	}
	t = arg.Type()
	f.warnAt(arg, s.start, diag.FormatArgumentType,
		f.quoteFormatted(want), t.Underlying(), types.Is[*types.Enum](t))
}

// quoteFormatted spells a type without the description that follows a vector elsewhere.
func (f *formatCheck) quoteFormatted(t types.Type) any {
	if t.IsVector() {
		return diag.Name(f.printer.String(t))
	}
	return t
}

// formattedType returns the type that a directive prints, or none if it is not checked.
func (f *formatCheck) formattedType(s conversionSpec) types.Type {
	t := types.Double.Type()
	switch {
	case s.is("CSn") || s.is("cs") && s.length != "" || s.lanes > 0 && (s.is("sp") || s.is(signedVerbs) && s.length == "hh"):
		return types.Type{}
	case s.verb == 's':
		return types.PointerTo(f.plainChar())
	case s.verb == 'p':
		return types.PointerTo(types.Void.Type())
	case !s.is(floatVerbs):
		t = f.formattedInteger(s)
	case s.length == "L":
		t = types.LongDouble.Type()
	case s.lanes > 0 && s.length == "h":
		t = types.Half.Type()
	case s.lanes > 0 && s.length == "hl":
		t = types.Float.Type()
	}
	if s.lanes > 0 {
		return types.Of(&types.Vector{Elem: t, Len: s.lanes, Ext: true})
	}
	return t
}

func (f *formatCheck) formattedInteger(s conversionSpec) types.Type {
	b, names := types.Int, [2]string{}
	switch s.length {
	case "hh":
		b = types.Char
	case "h":
		b = types.Short
	case "l":
		b = types.Long
	case "ll", "q", "L":
		b = types.LongLong
	case "j":
		b, names = types.FromTarget(f.target.Int64Type), [2]string{"intmax_t", "uintmax_t"}
	case "z":
		b, names = types.FromTarget(f.target.SizeType), [2]string{"signed size_t", "size_t"}
	case "t":
		b, names = types.FromTarget(f.target.PtrDiffType), [2]string{"ptrdiff_t", "unsigned ptrdiff_t"}
	}
	name := names[0]
	if s.is(unsignedVerbs) {
		b, name = b.Unsigned(), names[1]
	}
	if name == "" {
		return b.Type()
	}
	return types.Of(&types.Written{Text: name, Hides: true, Type: b.Type()})
}

func (f *formatCheck) isInline() bool { return uncast(f.written) == ast.Expr(f.literal) }

// warn reports a fault at an offset in the format.
func (f *formatCheck) warn(offset int, kind diag.Warning, args ...any) {
	if f.isInline() {
		f.report(f.position(offset), kind, args...)
	} else {
		f.warnAt(f.written, offset, kind, args...)
	}
}

// warnAt reports a fault at an argument, and points to the format if that is written elsewhere.
func (f *formatCheck) warnAt(arg ast.Expr, offset int, kind diag.Warning, args ...any) {
	if f.misuse(arg, kind, args...); !f.isInline() {
		f.report(f.position(offset), diag.FormatDefinedHere)
	}
}

// position finds a byte of the format in the source, where each escape sequence is taken to have two characters.
func (f *formatCheck) position(offset int) source.Pos {
	start := f.literal.Begin
	if start.FromMacro() || f.literal.End.FromMacro() {
		return start
	}
	file := f.diags.Files.File(start)
	text, inside := file.Text[start-file.Base:], false
	for i := 0; i < len(text); i++ {
		switch {
		case inside && offset == 0 && (text[i] != '"' || start+source.Pos(i) > f.literal.End):
			return start + source.Pos(i)
		case text[i] == '"':
			inside = !inside
		case !inside:
		default:
			if offset--; text[i] == '\\' {
				i++
			}
		}
	}
	return start
}
