package lex

// The precedences of the operators that group to the right.
const (
	AssignPrecedence      = 2
	ConditionalPrecedence = 3
)

// Precedence returns how tightly a binary operator binds, or 0 for any other token.
func Precedence(op string) int {
	switch op {
	case ",":
		return 1
	case "=", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "<<=", ">>=":
		return AssignPrecedence
	case "?":
		return ConditionalPrecedence
	case "||":
		return 4
	case "&&":
		return 5
	case "|":
		return 6
	case "^":
		return 7
	case "&":
		return 8
	case "==", "!=":
		return 9
	case "<", ">", "<=", ">=":
		return 10
	case "<=>":
		return 11
	case "<<", ">>":
		return 12
	case "+", "-":
		return 13
	case "*", "/", "%":
		return 14
	case ".*", "->*":
		return 15
	}
	return 0
}

// AlternativeToken returns the operator that a word spells in C++, or "".
func AlternativeToken(word string) string {
	switch word {
	case "and":
		return "&&"
	case "or":
		return "||"
	case "not":
		return "!"
	case "bitand":
		return "&"
	case "bitor":
		return "|"
	case "xor":
		return "^"
	case "compl":
		return "~"
	case "not_eq":
		return "!="
	case "and_eq":
		return "&="
	case "or_eq":
		return "|="
	case "xor_eq":
		return "^="
	}
	return ""
}
