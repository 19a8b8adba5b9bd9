package types

// A Tag is the keyword that introduces a record.
type Tag uint8

// The tags.
const (
	Struct Tag = iota
	Union
	Class
)

func (t Tag) String() string { return [...]string{"struct", "union", "class"}[t] }

// An Access says who may name a member.
type Access uint8

// The access specifiers.
const (
	Public Access = iota
	Protected
	Private
)

// A Record is a struct, union or class. There is one for all its declarations.
type Record struct {
	node
	Named
	Tag       Tag
	Complete  bool
	Invalid   bool
	Anonymous bool // an unnamed member, whose fields belong to the scope around it
	Fields    []*Field
	Bases     []Base

	TypedefName string // the typedef that names an anonymous record for linkage
	Transparent bool   // a union that is passed as its first member
	Packed      bool
	Align       int // bytes, from an attribute; 0 for none
	MaxAlign    int // bytes, from #pragma pack; 0 for none

	// Facts about a C++ class that layout and calling conventions need. All are false in C.
	NonPOD           bool   // its tail padding can be reused
	NonTrivialCalls  bool   // it cannot be passed in registers
	Dynamic          bool   // it has virtual functions or virtual bases
	Lambda           *Func  // the signature of a closure type
	CapturedThis     *Field // the field of a closure type that holds this or *this
	Surface, Texture bool   // CUDA's device_builtin_*_type

	// Decl is the *ast.Class with the rest: see ast.ClassOf.
	Decl any
}

// A Base is a direct base class.
type Base struct {
	Record  *Record
	Access  Access
	Virtual bool
}

// A Field is a non-static data member. An anonymous struct or union is a Field with no name.
type Field struct {
	Named
	Type     Type
	Index    int // in its record's Fields
	BitField bool
	Width    int
	Packed   bool
	Align    int // bytes, from an attribute; 0 for none
	Mutable  bool
	Access   Access
}

// Record returns the record that f belongs to.
func (f *Field) Record() *Record { return f.Parent.(*Record) }

// An Enum is an enumeration.
type Enum struct {
	node
	Named
	Underlying  Type
	Promoted    Type // what the integer promotions give
	Scoped      bool
	Fixed       bool // the underlying type was written, or implied by Scoped
	Complete    bool
	TypedefName string
	Values      []int64 // of the enumerators, in order
}
