// Constant evaluation runs functions, and says where it has to stop.
//
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -fsyntax-only -verify %s

constexpr int triangle(int n) {
  int sum = 0;
  for (int i = 1; i <= n; ++i)
    sum += i;
  return sum;
}
struct Range {
  int first, last;
  constexpr int size() const { return last - first; }
};
constexpr Range ranges[] = {{1, 4}, {2, 9}};
static_assert(triangle(ranges[1].size()) == 28, "");

constexpr int share(int total, int parts) { return total / parts; } // expected-note {{division by zero}}
int changing = 1; // expected-note 2 {{declared here}}
int runtime(); // expected-note {{declared here}}

// expected-error@+2 {{constexpr variable 'a' must be initialized by a constant expression}}
// expected-note@+1 {{in call to 'share(1, 0)'}}
constexpr int a = share(1, 0);
// expected-error@+2 {{constexpr variable 'b' must be initialized by a constant expression}}
// expected-note@+1 {{read of non-const variable 'changing' is not allowed in a constant expression}}
constexpr int b = changing;
// expected-error@+2 {{constexpr variable 'c' must be initialized by a constant expression}}
// expected-note@+1 {{non-constexpr function 'runtime' cannot be used in a constant expression}}
constexpr int c = runtime();
// expected-error@+2 {{constexpr variable 'd' must be initialized by a constant expression}}
// expected-note@+1 {{cannot access field of pointer past the end of object}}
constexpr int d = ranges[2].first;
// expected-error@+2 {{constexpr variable 'e' must be initialized by a constant expression}}
// expected-note@+1 {{value 2147483648 is outside the range of representable values of type 'int'}}
constexpr int e = 2147483647 + triangle(1);
// expected-error@+2 {{expression is not an integral constant expression}}
// expected-note@+1 {{read of non-const variable 'changing' is not allowed in a constant expression}}
enum { Count = changing };
