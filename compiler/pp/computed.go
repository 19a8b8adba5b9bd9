package pp

import (
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"golit/compiler/diag"
	"golit/compiler/lex"
	"golit/compiler/source"
)

// isComputed reports whether a name is a macro whose value depends on where, or on what, it is used.
func isComputed(name string) bool {
	switch name {
	case "_Pragma", "__LINE__", "__FILE__", "__FILE_NAME__", "__BASE_FILE__", "__COUNTER__", "__INCLUDE_LEVEL__",
		"__DATE__", "__TIME__", "__TIMESTAMP__", "__has_include", "__has_include_next", "__has_feature", "__has_extension",
		"__has_attribute", "__has_builtin", "__has_cpp_attribute", "__has_c_attribute", "__has_declspec_attribute",
		"__has_constexpr_builtin", "__has_warning", "__has_embed", "__is_identifier",
		"__is_target_arch", "__is_target_vendor", "__is_target_os", "__is_target_environment":
		return true
	}
	return false
}

// computedMacro replaces the use of a macro that isComputed, and reports whether it did.
func (p *Preprocessor) computedMacro(name lex.Token) bool {
	if name.Text == "_Pragma" {
		return p.pragmaOperator(name)
	}
	t := p.scratch(p.compute(name)).Next()
	t.Pos = p.files.Expand(source.Expansion{Spelling: t.Pos, Site: name.Pos, Macro: name.Text})
	t.Flags = name.Flags & spaced
	p.unread(t)
	return true
}

func (p *Preprocessor) compute(name lex.Token) string {
	quoted := func(text string) string { return `"` + escape(text) + `"` }
	switch name.Text {
	case "__LINE__":
		if p.files.Spelling(name.Pos) != name.Pos && len(p.contexts) > 0 && !p.contexts[len(p.contexts)-1].fenced {
			// In a macro's body, it is the line on which the macro's use ends.
			return strconv.Itoa(p.files.Position(p.input().Pos()).Line)
		}
		return strconv.Itoa(p.files.Position(name.Pos).Line)
	case "__FILE__":
		return quoted(p.files.Position(name.Pos).Name)
	case "__FILE_NAME__":
		return quoted(filepath.Base(p.files.Position(name.Pos).Name))
	case "__BASE_FILE__":
		return quoted(p.inputs[0].file.Name)
	case "__COUNTER__":
		p.counter++
		return strconv.Itoa(p.counter - 1)
	case "__INCLUDE_LEVEL__":
		return strconv.Itoa(len(p.inputs) - 1)
	case "__DATE__":
		return quoted(time.Now().Format("Jan _2 2006"))
	case "__TIME__":
		return quoted(time.Now().Format(time.TimeOnly))
	}
	if strings.HasSuffix(name.Text, "__") {
		p.Diags.NotImplemented(name.Pos, "%s", name.Text)
	}
	return strconv.Itoa(int(truth(p.query(name, p.queryOperands(name))).n))
}

// queryOperands reads what is between the parentheses after a __has_ macro.
func (p *Preprocessor) queryOperands(name lex.Token) (operands []lex.Token) {
	t := p.unexpanded()
	if t.Text != "(" {
		p.Diags.Report(t.Pos, diag.PPMissingAfter, "(", name.Text)
		p.unread(t)
		return nil
	}
	for t = p.unexpanded(); t.Text != ")"; t = p.unexpanded() {
		if t.EndsLine() {
			p.Diags.Report(t.Pos, diag.UnterminatedMacroUse)
			p.unread(t)
			return nil
		}
		operands = append(operands, t)
	}
	return append(operands, t)
}

// query answers a __has_ macro. Its operands end with the closing parenthesis.
func (p *Preprocessor) query(name lex.Token, operands []lex.Token) bool {
	if len(operands) == 0 {
		return false
	}
	if strings.HasPrefix(name.Text, "__has_include") {
		if !p.inCondition {
			p.Diags.Report(name.Pos, diag.OnlyInDirective, name.Text)
		}
		written, _, ok := p.headerName(p.expandAll(operands))
		if ok {
			_, ok = p.search(written.Text, name.Text == "__has_include_next")
		}
		return ok
	}
	word := operands[0].Text
	if len(word) > 4 && strings.HasPrefix(word, "__") && strings.HasSuffix(word, "__") {
		word = word[2 : len(word)-2]
	}
	switch {
	case !slices.Contains([]string{"__has_feature", "__has_extension", "__has_builtin", "__has_attribute"}, name.Text):
	case len(operands) != 2 || operands[0].Kind != lex.Ident:
		p.Diags.Report(operands[0].Pos, diag.FeatureCheckMalformed)
		return false
	case name.Text == "__has_builtin":
		return p.HasBuiltin(operands[0].Text)
	case name.Text != "__has_attribute":
		return p.hasFeature(operands[0].Pos, word, name.Text == "__has_extension")
	case p.HasAttribute != nil:
		return p.HasAttribute(word)
	}
	p.Diags.NotImplemented(name.Pos, "%s", name.Text)
	return false
}

// The features of each standard. A later standard's are extensions in an earlier one.
const (
	alwaysFeatures = "attribute_analyzer_noreturn attribute_availability attribute_deprecated_with_message " +
		"attribute_ext_vector_type attribute_overloadable attribute_unavailable_with_message attribute_unused_on_fields " +
		"c_thread_safety_attributes enumerator_attributes nullability"
	c11Features   = "c_alignas c_alignof c_atomic c_generic_selections c_static_assert c_thread_local"
	cxx11Features = "cxx_access_control_sfinae cxx_alias_templates cxx_alignas cxx_alignof cxx_atomic cxx_attributes " +
		"cxx_auto_type cxx_constexpr cxx_decltype cxx_default_function_template_args cxx_defaulted_functions " +
		"cxx_delegating_constructors cxx_deleted_functions cxx_explicit_conversions cxx_generalized_initializers " +
		"cxx_implicit_moves cxx_inheriting_constructors cxx_inline_namespaces cxx_lambdas cxx_local_type_template_args " +
		"cxx_noexcept cxx_nonstatic_member_init cxx_nullptr cxx_override_control cxx_range_for cxx_raw_string_literals " +
		"cxx_reference_qualified_functions cxx_rvalue_references cxx_static_assert cxx_strong_enums cxx_trailing_return " +
		"cxx_unicode_literals cxx_unrestricted_unions cxx_user_literals cxx_variadic_templates"
	cxx14Features = "cxx_aggregate_nsdmi cxx_binary_literals cxx_contextual_conversions cxx_decltype_auto " +
		"cxx_generic_lambdas cxx_init_captures cxx_relaxed_constexpr cxx_return_type_deduction cxx_variable_templates"
)

func (p *Preprocessor) hasFeature(pos source.Pos, name string, orExtension bool) bool {
	in := func(list string) bool { return slices.Contains(strings.Fields(list), name) }
	switch opts := p.Lang; {
	case in(alwaysFeatures):
		return true
	case in(c11Features):
		return opts.C >= 2011 || orExtension
	case in(cxx11Features) && (opts.CPlusPlus >= 2011 || !opts.IsCXX() || !orExtension):
		return opts.CPlusPlus >= 2011
	case in(cxx14Features) && (opts.CPlusPlus >= 2014 || !orExtension):
		return opts.CPlusPlus >= 2014
	case name == "blocks":
		return opts.Blocks
	case name == "cxx_exceptions":
		return opts.CXXExceptions
	case name == "cxx_rtti":
		return opts.IsCXX()
	case name == "cuda_noinline_keyword":
		return opts.CUDA
	case name == "cuda_implicit_host_device_templates":
		return opts.CUDA && opts.ImplicitHostDeviceTemplates && orExtension
	case strings.HasSuffix(name, "_sanitizer"), strings.HasPrefix(name, "objc_"), name == "modules":
		return false
	}
	p.Diags.NotImplemented(pos, "the test for the feature %s", name)
	return false
}
