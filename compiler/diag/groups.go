package diag

import (
	"slices"
	"strings"
)

// subgroups lists the groups that each -W flag includes.
var subgroups = [...]struct{ group, members string }{
	{"all", "most parentheses switch switch-bool misleading-indentation vla-cxx-extension"},
	{"most", "char-subscripts comment format implicit infinite-recursion missing-braces multichar return-type self-assign uninitialized unknown-pragmas unused"},
	{"extra", "ignored-qualifiers initializer-overrides missing-field-initializers sign-compare unused-parameter unused-but-set-parameter"},
	{"unused", "unused-function unused-label unused-value unused-variable unused-but-set-variable unused-local-typedef"},
	{"unused-value", "unused-comparison unused-result unevaluated-expression"},
	{"unused-variable", "unused-const-variable"},
	{"conversion", "bool-conversion constant-conversion enum-conversion float-conversion shorten-64-to-32 int-conversion implicit-int-conversion implicit-float-conversion literal-conversion null-conversion sign-conversion string-conversion"},
	{"implicit-float-conversion", "implicit-int-float-conversion"},
	{"implicit-int-float-conversion", "implicit-const-int-float-conversion"},
	{"enum-conversion", "implicit-enum-enum-cast"},
	{"implicit", "implicit-function-declaration implicit-int"},
	{"format", "format-extra-args format-insufficient-args format-invalid-specifier format-security format-zero-length"},
	{"parentheses", "bitwise-op-parentheses dangling-else logical-not-parentheses logical-op-parentheses parentheses-equality shift-op-parentheses"},
	{"strict-prototypes", "deprecated-non-prototype"},
	{"attributes", "ignored-attributes unknown-attributes"},
	{"pragmas", "ignored-pragmas unknown-pragmas"},
	{"deprecated", "deprecated-attributes deprecated-declarations"},
	{"incompatible-pointer-types", "incompatible-pointer-types-discards-qualifiers incompatible-function-pointer-types"},
	{"pointer-to-int-cast", "void-pointer-to-int-cast"},
	{"int-to-pointer-cast", "int-to-void-pointer-cast"},
	{"vla", "vla-extension"},
	{"vla-extension", "vla-cxx-extension"},
}

func inGroup(w Warning, group string) bool {
	return group == "everything" || group == "pedantic" && w.Default == Pedantic || includes(group, w.Group)
}

func includes(group, member string) bool {
	if group == member {
		return true
	}
	for _, row := range subgroups {
		if row.group == group {
			return slices.ContainsFunc(strings.Fields(row.members), func(sub string) bool { return includes(sub, member) })
		}
	}
	return false
}
