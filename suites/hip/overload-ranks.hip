// Exact matches beat promotions, which beat conversions, user-defined conversions and "...".
//
// RUN: %clang_cc1 -triple x86_64-linux-gnu -fsyntax-only -verify %s
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -fsyntax-only -verify %s
// expected-no-diagnostics

template <int N> struct Pick { static constexpr int n = N; };
#define PICKS(number, call) static_assert(decltype(call)::n == number, "")

Pick<1> f(int);
Pick<2> f(double);
Pick<3> f(const char *);
Pick<4> f(...);
struct Half { operator float() const; };
struct Opaque {};
enum Small : short { small };

PICKS(1, f('a'));
PICKS(1, f(true));
PICKS(1, f(small));
PICKS(2, f(1.0f));
PICKS(2, f(Half()));
PICKS(3, f("text"));
PICKS(3, f(nullptr));
PICKS(4, f(Opaque()));

struct Base {};
struct Middle : Base {};
struct Leaf : Middle {};
Pick<1> g(void *);
Pick<2> g(Base *);
Pick<3> g(Middle *);
Pick<4> g(bool);
PICKS(3, g((Leaf *)0));
PICKS(1, g((int *)0));
PICKS(4, g((const int *)0));
