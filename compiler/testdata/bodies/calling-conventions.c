// FLAGS: -triple i686-pc-darwin
// FLAGS: -triple i386-unknown-linux -O1
// FLAGS: -triple x86_64-linux-gnu -O1
// FLAGS: -triple amdgcn-amd-amdhsa -O1
// FLAGS: -triple nvptx64
// FLAGS: -triple spirv64

// Each type is received, passed on and returned.
#define PASS(name, ...)     \
  typedef __VA_ARGS__ name; \
  name pass_##name(name x) { return pass_##name(x); }
#define VECTOR(n) __attribute__((ext_vector_type(n)))

PASS(Short, short)
PASS(Flag, _Bool)
PASS(Wide, long double)
PASS(Bytes, char VECTOR(4))
PASS(Ints, int VECTOR(2))
PASS(Floats, float VECTOR(4))
PASS(Empty, struct {})
PASS(OneInt, struct { int a; })
PASS(OneFloat, struct { float a; })
PASS(OnePointer, struct { void *a; })
PASS(OneVector, struct { Floats a; })
PASS(SmallVector, struct { Ints a; })
PASS(ThreeChars, struct { char a, b, c; })
PASS(TwoShorts, struct { short a, b; })
PASS(Mixed, struct { int a; float b; })
PASS(ThreeInts, struct { int a, b, c; })
PASS(Padded, struct { double a; int b; })
PASS(Nested, struct { OneInt a; int b; })
PASS(ShortArray, struct { int a[2]; })
PASS(LongArray, struct { int a[20]; })
PASS(Either, union { int a; float b; })
PASS(Packed, struct __attribute__((packed)) { char a; int b; })
