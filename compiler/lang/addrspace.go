package lang

// An AddrSpace is an address space of the language. A target maps it to a number.
type AddrSpace uint32

// The named address spaces.
const (
	Default AddrSpace = iota
	Global
	Local
	Constant
	Private
	Generic
	GlobalDevice
	GlobalHost
	CUDADevice
	CUDAConstant
	CUDAShared

	// NamedSpaces counts the spaces above.
	NamedSpaces
)

// Numbered returns the space written address_space(n).
func Numbered(n uint32) AddrSpace { return NamedSpaces + AddrSpace(n) }

// Number returns the n of address_space(n).
func (s AddrSpace) Number() (n uint32, ok bool) { return uint32(s - NamedSpaces), s >= NamedSpaces }

// Keyword returns the qualifier that spells a named space.
func (s AddrSpace) Keyword() string {
	return [...]string{"", "__global", "__local", "__constant", "__private", "__generic",
		"__global_device", "__global_host", "__device__", "__constant__", "__shared__"}[s]
}
