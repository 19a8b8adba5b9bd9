package parse

import (
	"strings"

	"golit/compiler/lang"
	"golit/compiler/lex"
)

// A token is a preprocessing token in which keywords are known, each under one spelling.
type token struct {
	lex.Token
	written string
	role    role
}

// A role is the part that a keyword plays.
type role uint8

const (
	noRole role = iota
	plainWord
	typeTrait
	uncovered // valid, and not implemented

	// The rest can start a declaration.
	storageWord
	functionWord  // inline and its kin
	attributeWord // __attribute__, kernel and their kin

	// The rest can also start a type name.
	qualifierWord
	spaceWord // an address space or an access qualifier
	typeWord
	compoundType // struct, typeof and the others that take more tokens
)

func (p *parser) classify(t lex.Token) token {
	classified := token{Token: t, written: t.Spelling()}
	if t.Kind != lex.Ident {
		return classified
	}
	word, r := p.keyword(t.Text)
	if r != noRole {
		classified.Kind, classified.Text, classified.role = lex.Keyword, word, r
	} else if symbol := lex.AlternativeToken(word); symbol != "" && p.cxx {
		classified.Kind, classified.Text = lex.Punct, symbol
	}
	return classified
}

// keyword returns the usual spelling and the role of a word.
func (p *parser) keyword(word string) (string, role) {
	if word[0] == '_' {
		return p.reservedKeyword(word)
	}
	r := commonRole(word, p.lang)
	if r == noRole && p.cxx {
		r = cxxRole(word, p.lang)
	}
	if r == noRole && p.lang.IsOpenCL() {
		if r = p.openCLRole(word); r == spaceWord || r == attributeWord {
			return "__" + word, r
		}
	}
	return word, r
}

func roleIf(when bool, r role) role {
	if when {
		return r
	}
	return noRole
}

func commonRole(word string, opts *lang.Options) role {
	switch word {
	case "void", "char", "short", "int", "long", "float", "double", "signed", "unsigned":
		return typeWord
	case "const", "volatile":
		return qualifierWord
	case "typedef", "extern", "static", "register":
		return storageWord
	case "auto":
		return max(storageWord, roleIf(opts.CPlusPlus >= 2011, typeWord))
	case "struct", "union", "enum":
		return compoundType
	case "if", "else", "switch", "case", "default", "while", "do", "for", "goto", "continue", "break", "return", "sizeof":
		return plainWord
	case "inline":
		return roleIf(opts.IsCXX() || opts.GNU || opts.C >= 1999, functionWord)
	case "restrict":
		return roleIf(opts.C >= 1999, qualifierWord)
	case "asm":
		return roleIf(opts.IsCXX() || opts.GNU, plainWord)
	case "typeof":
		return roleIf(opts.GNU || opts.C >= 2023, compoundType)
	case "bool":
		return roleIf(opts.IsCXX() || opts.IsOpenCL() || opts.C >= 2023, typeWord)
	case "true", "false":
		return roleIf(opts.IsCXX() || opts.IsOpenCL() || opts.C >= 2023, plainWord)
	case "alignof", "nullptr", "static_assert":
		return roleIf(opts.CPlusPlus >= 2011 || opts.C >= 2023, plainWord)
	case "alignas":
		return roleIf(opts.CPlusPlus >= 2011 || opts.C >= 2023, attributeWord)
	case "constexpr", "thread_local":
		return roleIf(opts.CPlusPlus >= 2011 || opts.C >= 2023, functionWord)
	}
	return noRole
}

func cxxRole(word string, opts *lang.Options) role {
	switch word {
	case "wchar_t":
		return typeWord
	case "char16_t", "char32_t":
		return roleIf(opts.CPlusPlus >= 2011, typeWord)
	case "class", "typename":
		return compoundType
	case "decltype":
		return roleIf(opts.CPlusPlus >= 2011, compoundType)
	case "mutable":
		return storageWord
	case "virtual", "explicit", "friend":
		return functionWord
	case "private":
		return max(plainWord, roleIf(opts.IsOpenCL(), spaceWord))
	case "public", "protected", "namespace", "using", "template", "operator", "this", "new", "delete", "throw", "try", "catch",
		"static_cast", "const_cast", "reinterpret_cast", "dynamic_cast":
		return plainWord
	case "addrspace_cast":
		return roleIf(opts.IsOpenCL(), plainWord)
	case "noexcept":
		return roleIf(opts.CPlusPlus >= 2011, plainWord)
	case "consteval":
		return roleIf(opts.CPlusPlus >= 2020, functionWord)
	case "typeid", "export":
		return uncovered
	case "char8_t", "concept", "requires", "constinit", "co_await", "co_yield", "co_return":
		return roleIf(opts.CPlusPlus >= 2020, uncovered)
	}
	return noRole
}

func (p *parser) openCLRole(word string) role {
	switch word {
	case "global", "local", "constant", "private", "generic", "read_only", "write_only", "read_write":
		return spaceWord
	case "kernel":
		return attributeWord
	case "half", "image1d_t", "image1d_array_t", "image1d_buffer_t", "image2d_t", "image2d_array_t",
		"image2d_depth_t", "image2d_array_depth_t", "image3d_t":
		return typeWord
	case "image2d_msaa_t", "image2d_array_msaa_t", "image2d_msaa_depth_t", "image2d_array_msaa_depth_t":
		return roleIf(p.lang.OpenCL >= 120 && p.pp.Target.HasExtension("cl_khr_gl_msaa_sharing"), typeWord)
	case "pipe":
		return roleIf(p.lang.OpenCL >= 200, qualifierWord)
	case "vec_step":
		return plainWord
	}
	return noRole
}

// reservedKeyword is keyword for a word that starts with an underscore.
func (p *parser) reservedKeyword(word string) (string, role) {
	bare := strings.Trim(word, "_")
	switch word {
	case "__attribute__", "__attribute":
		return "__attribute__", attributeWord
	case "__const", "__const__", "__volatile", "__volatile__", "__restrict", "__restrict__":
		return bare, qualifierWord
	case "__signed", "__signed__":
		return bare, typeWord
	case "__inline", "__inline__":
		return bare, functionWord
	case "__asm", "__asm__":
		return bare, plainWord
	case "__typeof", "__typeof__":
		return bare, compoundType
	case "__real", "__real__", "__imag", "__imag__", "__alignof", "__alignof__":
		return strings.TrimSuffix(word, "__"), plainWord
	case "_Complex", "__complex", "__complex__":
		return "_Complex", typeWord
	case "_Bool":
		return "bool", roleIf(!p.cxx, typeWord)
	case "_Alignas":
		return "alignas", attributeWord
	case "_Alignof":
		return "alignof", plainWord
	case "_Static_assert":
		return "static_assert", plainWord
	case "_Thread_local", "__thread":
		return "thread_local", functionWord
	case "_Noreturn":
		return word, functionWord
	case "_Atomic":
		return word, roleIf(!p.lang.IsOpenCL(), qualifierWord)
	case "_BitInt", "_ExtInt":
		return "_BitInt", compoundType
	case "__int128", "_Float16", "__fp16", "__bf16", "__float128", "__auto_type":
		return word, typeWord
	case "__decltype":
		return bare, roleIf(p.cxx, compoundType)
	case "__nullptr":
		return bare, roleIf(p.cxx, plainWord)
	case "__null":
		return word, roleIf(p.cxx, plainWord)
	case "__declspec":
		return word, roleIf(p.lang.DeclSpec || p.lang.CUDA || p.lang.Microsoft, attributeWord)
	case "__int64":
		return word, roleIf(p.lang.Microsoft, typeWord)
	case "__noinline__":
		return word, roleIf(p.lang.CUDA, attributeWord)
	case "__kernel", "__global", "__local", "__constant", "__private", "__generic", "__read_only", "__write_only", "__read_write":
		return word, roleIf(p.lang.IsOpenCL(), p.openCLRole(bare))
	case "__builtin_astype":
		return word, roleIf(p.lang.IsOpenCL(), plainWord)
	case "__builtin_types_compatible_p":
		return word, roleIf(!p.cxx, typeTrait)
	case "_Generic", "__extension__", "__func__", "__FUNCTION__", "__PRETTY_FUNCTION__", "__builtin_convertvector",
		"__builtin_bit_cast", "__builtin_va_arg", "__builtin_offsetof", "__builtin_choose_expr":
		return word, plainWord
	case "__is_same", "__is_same_as", "__is_base_of", "__is_class", "__is_enum", "__is_union", "__is_pod", "__is_empty",
		"__is_convertible", "__is_convertible_to", "__is_trivial", "__is_trivially_copyable", "__is_standard_layout",
		"__is_constructible", "__is_trivially_constructible", "__is_nothrow_constructible", "__is_assignable",
		"__is_trivially_assignable", "__is_destructible", "__is_trivially_destructible", "__is_polymorphic",
		"__is_abstract", "__is_final", "__is_aggregate", "__has_trivial_constructor", "__has_trivial_destructor", "__has_trivial_copy":
		return word, roleIf(p.cxx, typeTrait)
	case "__label__", "_Imaginary", "_Nonnull", "_Nullable", "__cdecl", "__stdcall", "__fastcall", "__vectorcall",
		"__underlying_type", "__builtin_LINE", "__builtin_FILE", "__builtin_FUNCTION",
		"__builtin_COLUMN", "__builtin_vectorelements", "__typeof_unqual__", "__private_extern__", "__ibm128":
		return word, uncovered
	}
	return word, noRole
}
