package diag

import "strings"

// Groups that go by a warning's kind, whatever group it names.
const (
	everything = "everything"
	pedantic   = "pedantic"
)

// tableGroups names every group that has a warning in the tables. A test holds it to them.
const tableGroups = `
#pragma-messages #warnings absolute-value address-of-packed-member address-of-temporary argument-outside-range
array-bounds array-compare assume atomic-alignment atomic-memory-ordering auto-storage-class backslash-newline-escape
bit-int-extension bitfield-constant-conversion bitwise-op-parentheses braced-scalar-init builtin-macro-redefined
c++11-compat-deprecated-writable-strings c++11-extensions c++11-narrowing c++14-extensions c++17-extensions
c++20-designator c++20-extensions c++23-extensions c11-extensions c23-extensions c2y-extensions c99-designator
c99-extensions char-subscripts comment compare-distinct-pointer-types conditional-type-mismatch constant-conversion
constant-logical-operand constexpr-not-const conversion cuda-compat dangling-else default-const-init-var-unsafe
defaulted-function-deleted delete-abstract-non-virtual-dtor delete-incomplete deprecated-array-compare
deprecated-attributes deprecated-declarations deprecated-increment-bool deprecated-non-prototype deprecated-register
deprecated-this-capture division-by-zero duplicate-decl-specifier empty-body empty-translation-unit enum-compare
enum-compare-switch excess-initializers extern-initializer extra-semi extra-tokens float-conversion format
format-extra-args format-insufficient-args format-invalid-specifier format-security format-zero-length fortify-source
gnu-anonymous-struct gnu-conditional-omitted-operand gnu-designator gnu-empty-struct gnu-folding-constant
gnu-pointer-arith gnu-statement-expression gnu-union-cast gnu-variable-sized-type-not-at-end
gnu-zero-variadic-macro-arguments gpu-maybe-wrong-side ignored-attributes ignored-pragmas ignored-qualifiers
implicit-const-int-float-conversion implicit-enum-enum-cast implicit-float-conversion implicit-function-declaration
implicit-int implicit-int-conversion implicit-int-float-conversion implicitly-unsigned-literal
incompatible-function-pointer-types incompatible-pointer-types incompatible-pointer-types-discards-qualifiers
inconsistent-missing-override increment-bool initializer-overrides int-conversion int-to-pointer-cast
int-to-void-pointer-cast integer-overflow invalid-command-line-argument invalid-constexpr invalid-noreturn
invalid-pp-token literal-conversion literal-range logical-not-parentheses logical-op-parentheses macro-redefined
main-return-type many-braces-around-scalar-init memset-transposed-args memsize-comparison missing-braces
missing-declarations missing-prototypes multichar non-literal-null-conversion nonnull null-arithmetic null-character
null-conversion null-dereference nvcc-compat opencl-unsupported-rgba ordered-compare-function-pointers parentheses
parentheses-equality pedantic-core-features pointer-arith pointer-bool-conversion pointer-compare
pointer-integer-compare pointer-sign pointer-to-int-cast pointer-type-mismatch pragma-clang-attribute
pragma-once-outside-header pragma-pack pragma-system-header-outside-header predefined-identifier-outside-function
register reorder-init-list return-mismatch return-stack-address return-type return-type-c-linkage self-assign
self-assign-field shift-count-negative shift-count-overflow shift-negative-value shift-op-parentheses shift-overflow
shorten-64-to-32 sign-compare sign-conversion single-bit-bitfield-constant-conversion sizeof-array-argument
sizeof-array-decay sizeof-array-div sizeof-pointer-div sizeof-pointer-memaccess spir-compat static-local-in-inline
string-compare string-plus-char string-plus-int switch switch-bool tautological-compare tautological-constant-compare
tautological-constant-out-of-range-compare tautological-pointer-compare tautological-undefined-compare
tentative-definition-array typedef-redefinition undef undefined-bool-conversion undefined-inline undefined-internal
unevaluated-expression unknown-attributes unknown-escape-sequence unknown-pragmas unsequenced unused-but-set-parameter
unused-but-set-variable unused-comparison unused-const-variable unused-function unused-label unused-parameter
unused-result unused-value unused-variable varargs variadic-macro-arguments-omitted variadic-macros vec-elem-size
vector-conversion vexing-parse visibility vla vla-cxx-extension vla-extension void-pointer-to-int-cast
void-ptr-dereference writable-strings xor-used-as-pow zero-length-array
`

// subgroups is clang's hierarchy of groups, as `diagtool tree` prints it, cut to the branches that end in tableGroups.
var subgroups = [...]struct{ group, members string }{
	{"", "extra"},
	{"CL4", "all extra"},
	{"address", "pointer-bool-conversion string-compare tautological-pointer-compare"},
	{"all", "most parentheses switch switch-bool vla-cxx-extension"},
	{"attributes", "ignored-attributes unknown-attributes"},
	{"bitfield-constant-conversion", "single-bit-bitfield-constant-conversion"},
	{"bool-conversion", "pointer-bool-conversion undefined-bool-conversion"},
	{"bool-conversions", "bool-conversion"},
	{"c++-compat", "default-const-init duplicate-decl-specifier implicit-int-enum-cast"},
	{"c++0x-compat", "c++11-compat"},
	{"c++0x-extensions", "c++11-extensions"},
	{"c++0x-narrowing", "c++11-narrowing"},
	{"c++11-compat", "c++11-compat-deprecated-writable-strings c++11-narrowing"},
	{"c++11-compat-pedantic", "c++11-compat"},
	{"c++17-compat", "deprecated-increment-bool deprecated-register"},
	{"c++17-compat-pedantic", "c++17-compat"},
	{"c++1y-extensions", "c++14-extensions"},
	{"c++1z-compat", "c++17-compat"},
	{"c++1z-extensions", "c++17-extensions"},
	{"c++20-extensions", "c++20-designator variadic-macro-arguments-omitted"},
	{"c++2a-extensions", "c++20-extensions"},
	{"c++2b-extensions", "c++23-extensions"},
	{"c++2c-compat", "delete-incomplete"},
	{"c23-extensions", "variadic-macro-arguments-omitted"},
	{"c2x-extensions", "c23-extensions"},
	{"c99-designator", "c++20-designator initializer-overrides reorder-init-list"},
	{"c99-extensions", "c99-designator"},
	{"comments", "comment"},
	{"constant-conversion", "bitfield-constant-conversion"},
	{"conversion", "bool-conversion constant-conversion enum-conversion float-conversion implicit-float-conversion implicit-int-conversion" +
		" int-conversion literal-conversion non-literal-null-conversion null-conversion sign-conversion"},
	{"conversion-null", "null-conversion"},
	{"cpp", "#warnings"},
	{"dangling", "return-stack-address"},
	{"default-const-init", "default-const-init-unsafe"},
	{"default-const-init-unsafe", "default-const-init-var-unsafe"},
	{"delete-non-virtual-dtor", "delete-abstract-non-virtual-dtor"},
	{"deprecated", "deprecated-array-compare deprecated-attributes deprecated-declarations deprecated-increment-bool deprecated-register" +
		" deprecated-this-capture deprecated-writable-strings"},
	{"deprecated-writable-strings", "c++11-compat-deprecated-writable-strings"},
	{"div-by-zero", "division-by-zero"},
	{"endif-labels", "extra-tokens"},
	{"enum-compare", "enum-compare-switch"},
	{"enum-conversion", "implicit-enum-enum-cast"},
	{"extra", "ignored-qualifiers initializer-overrides sign-compare unused-but-set-parameter unused-parameter"},
	{"format", "format-extra-args format-insufficient-args format-invalid-specifier format-security format-zero-length nonnull"},
	{"format=2", "format-security"},
	{"gnu", "gnu-anonymous-struct gnu-conditional-omitted-operand gnu-designator gnu-empty-struct gnu-folding-constant" +
		" gnu-pointer-arith gnu-statement-expression gnu-union-cast gnu-variable-sized-type-not-at-end" +
		" gnu-zero-variadic-macro-arguments vla-extension zero-length-array"},
	{"gnu-zero-variadic-macro-arguments", "variadic-macro-arguments-omitted"},
	{"ignored-base-class-qualifiers", "ignored-qualifiers"},
	{"implicit", "implicit-function-declaration implicit-int"},
	{"implicit-float-conversion", "implicit-int-float-conversion"},
	{"implicit-int-conversion", "shorten-64-to-32"},
	{"implicit-int-enum-cast", "implicit-enum-enum-cast"},
	{"implicit-int-float-conversion", "implicit-const-int-float-conversion"},
	{"incompatible-pointer-types", "incompatible-function-pointer-types incompatible-pointer-types-discards-qualifiers"},
	{"increment-bool", "deprecated-increment-bool"},
	{"int-conversions", "int-conversion"},
	{"int-to-pointer-cast", "int-to-void-pointer-cast"},
	{"most", "char-subscripts comment delete-non-virtual-dtor format implicit missing-braces multichar reorder return-type self-assign" +
		" sizeof-array-argument sizeof-array-decay string-plus-int tautological-compare unknown-pragmas unused"},
	{"narrowing", "c++11-narrowing"},
	{"non-gcc", "conversion literal-range sign-compare"},
	{"override-init", "initializer-overrides"},
	{"parentheses", "bitwise-op-parentheses dangling-else logical-not-parentheses logical-op-parentheses parentheses-equality" +
		" shift-op-parentheses"},
	{"pedantic-macros", "builtin-macro-redefined macro-redefined"},
	{"pointer-arith", "gnu-pointer-arith"},
	{"pointer-to-int-cast", "void-pointer-to-int-cast"},
	{"pragmas", "ignored-pragmas pragma-clang-attribute pragma-pack unknown-pragmas"},
	{"pre-c23-compat", "variadic-macro-arguments-omitted"},
	{"pre-c23-compat-pedantic", "pre-c23-compat"},
	{"pre-c2x-compat", "pre-c23-compat"},
	{"pre-c2x-compat-pedantic", "pre-c23-compat-pedantic"},
	{"register", "deprecated-register"},
	{"reorder", "reorder-init-list"},
	{"return-local-addr", "return-stack-address"},
	{"return-type", "return-mismatch return-type-c-linkage"},
	{"self-assign", "self-assign-field"},
	{"sequence-point", "unsequenced"},
	{"spirv-compat", "spir-compat"},
	{"strict-prototypes", "deprecated-non-prototype"},
	{"suspicious-memaccess", "memset-transposed-args sizeof-pointer-memaccess"},
	{"tautological-compare", "tautological-constant-compare tautological-pointer-compare tautological-undefined-compare"},
	{"tautological-constant-compare", "tautological-constant-out-of-range-compare"},
	{"unused", "unused-but-set-variable unused-function unused-label unused-value unused-variable"},
	{"unused-value", "unevaluated-expression unused-comparison unused-result"},
	{"unused-variable", "unused-const-variable"},
	{"vector-conversions", "vector-conversion"},
	{"vla", "vla-extension"},
	{"vla-extension", "vla-cxx-extension"},
	{"writable-strings", "deprecated-writable-strings"},
	{"write-strings", "writable-strings"},
}

// membersOf returns those of tableGroups that a group is or includes.
func membersOf(group string) (members []string) {
	for name := range strings.FieldsSeq(tableGroups) {
		if name == group {
			members = append(members, group)
		}
	}
	for _, row := range subgroups {
		if row.group == group {
			for sub := range strings.FieldsSeq(row.members) {
				members = append(members, membersOf(sub)...)
			}
		}
	}
	return members
}
