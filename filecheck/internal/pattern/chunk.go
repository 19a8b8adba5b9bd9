package pattern

import "strings"

// A ChunkKind says what a chunk of a pattern is.
type ChunkKind uint8

// The kinds of chunk.
const (
	Text  ChunkKind = iota // literal text
	Regex                  // {{...}}
	Block                  // [[...]]
)

// A Chunk is one part of a pattern as it is written.
type Chunk struct {
	Kind       ChunkKind
	Start, End int    // offsets in the pattern, brackets included
	Body       string // without the brackets
}

// NextChunk returns the chunk that starts at an offset before the end of a pattern.
func NextChunk(text string, start int) (Chunk, *Error) {
	switch rest := text[start:]; {
	case strings.HasPrefix(rest, "{{"):
		end := strings.Index(rest, "}}")
		if end < 0 {
			return Chunk{}, &Error{Offset: start, Message: "found start of regex string with no end '}}'"}
		}
		return Chunk{Regex, start, start + end + 2, rest[2:end]}, nil
	case strings.HasPrefix(rest, "[[") && !strings.HasPrefix(rest, "[[["):
		return blockChunk(text, start)
	}
	end := start + 1
	for end < len(text) && !opensChunk(text, end) {
		end++
	}
	return Chunk{Text, start, end, text[start:end]}, nil
}

func opensChunk(text string, i int) bool {
	return text[i]|0x20 == '{' && i+1 < len(text) && text[i+1] == text[i] // '[' is '{' without that bit
}

// blockChunk finds the "]]" that is outside any bracket expression.
func blockChunk(text string, start int) (Chunk, *Error) {
	depth := 0
	for i := start + 2; i < len(text); i++ {
		switch c := text[i]; {
		case c == '\\':
			i++
		case c == '[':
			depth++
		case c != ']':
		case depth > 0:
			depth--
		case strings.HasPrefix(text[i:], "]]"):
			return Chunk{Block, start, i + 2, text[start+2 : i]}, nil
		default:
			return Chunk{}, &Error{Offset: i, Message: `missing closing "]" for regex variable`, Abort: true}
		}
	}
	return Chunk{}, &Error{Offset: start, Message: "Invalid substitution block, no ]] found"}
}
