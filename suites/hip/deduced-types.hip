// auto and decltype, for variables and for results.
//
// RUN: %clang_cc1 -triple x86_64-linux-gnu -fsyntax-only -verify %s
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -fsyntax-only -verify %s

#define IS(name, ...) static_assert(__is_same(decltype(name), __VA_ARGS__), "")

int counter;
const int limit = 4;
auto copy = limit;
auto &alias = limit;
auto &&forwarded = counter;
const auto *pointer = &counter;
decltype(auto) same = (counter);
IS(copy, int);
IS(alias, const int &);
IS(forwarded, int &);
IS(pointer, const int *);
IS(same, int &);

auto &shared() { return counter; }
template <class T> auto sum(T a, float b) { return a + b; }
auto nothing() {}
IS(shared(), int &);
IS(sum(1.0, 2), double);
IS(nothing(), void);

auto mixed(bool b) {
  if (b)
    return 1;
  return 2.0; // expected-error {{'auto' in return type deduced as 'double' here but deduced as 'int' in earlier return statement}}
}
auto later(); // expected-note {{'later' declared here}}
int early = later(); // expected-error {{function 'later' with deduced return type cannot be used before it is defined}}
auto *notPointer = counter;
// expected-error@-1 {{variable 'notPointer' with type 'auto *' has incompatible initializer of type 'int'}}
