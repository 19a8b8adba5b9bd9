// Braces reach constructors and aggregates, and refuse to narrow.
//
// RUN: %clang_cc1 -triple x86_64-linux-gnu -fsyntax-only -verify %s
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -fsyntax-only -verify %s

struct Range {
  constexpr Range(int first, int last = 10) : first(first), last(last) {}
  int first, last;
};
struct Tile { Range rows; int weights[2]; int step = 4; };
struct Strict { explicit Strict(int); }; // expected-note {{explicit constructor declared here}}

constexpr int length(Range r) { return r.last - r.first; }
constexpr Range whole() { return {0, 64}; }
static_assert(length({2}) == 8 && length(whole()) == 64, "");
constexpr Tile tile{{1, 3}, {7}};
static_assert(tile.rows.last == 3 && tile.weights[1] == 0 && tile.step == 4, "");

void test(long wide) {
  char fits{100};
  char overflows{1000};
  // expected-error@-1 {{constant expression evaluates to 1000 which cannot be narrowed to type 'char'}}
  // expected-note@-2 {{insert an explicit cast to silence this issue}}
  // expected-warning@-3 {{implicit conversion from 'int' to 'char' changes value from 1000 to -24}}
  int variable{wide};
  // expected-error@-1 {{non-constant-expression cannot be narrowed from type 'long' to 'int' in initializer list}}
  // expected-note@-2 {{insert an explicit cast to silence this issue}}
  Range fraction{1.5};
  // expected-error@-1 {{type 'double' cannot be narrowed to 'int' in initializer list}}
  // expected-note@-2 {{insert an explicit cast to silence this issue}}
  // expected-warning@-3 {{implicit conversion from 'double' to 'int' changes value from 1.5 to 1}}
  Strict strict = {1}; // expected-error {{chosen constructor is explicit in copy-initialization}}
}
