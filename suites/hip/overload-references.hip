// References prefer the fewest added qualifiers, and rvalues prefer &&.
//
// RUN: %clang_cc1 -triple x86_64-linux-gnu -fsyntax-only -verify %s
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -fsyntax-only -verify %s
// expected-no-diagnostics

template <int N> struct Pick { static constexpr int n = N; };
#define PICKS(number, call) static_assert(decltype(call)::n == number, "")

Pick<1> f(int &);
Pick<2> f(const int &);
Pick<3> f(int &&);
extern int variable;
extern const int constant;
PICKS(1, f(variable));
PICKS(2, f(constant));
PICKS(3, f(1));
PICKS(3, f(1.5f + variable));
PICKS(3, f(static_cast<int &&>(variable)));

struct Buffer {
  Pick<1> get() &;
  Pick<2> get() const &;
  Pick<3> get() &&;
};
extern Buffer buffer;
extern const Buffer frozen;
PICKS(1, buffer.get());
PICKS(2, frozen.get());
PICKS(3, Buffer().get());
