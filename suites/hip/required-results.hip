// A result that is dropped, although its function, its type or its operator says to use it.
//
// RUN: %clang_cc1 -x hip -fsyntax-only -verify %s

struct [[nodiscard]] Status {};
enum [[nodiscard]] Error { Success };
struct Key {
  bool operator==(const Key &) const;
  bool operator<(const Key &) const;
  Key operator+(const Key &) const;
};
Status launch();
Status &last();
Error synchronize();
[[nodiscard("it leaks")]] int *allocate();

void drop(Key a, Key b) {
  launch(); // expected-warning {{ignoring return value of type 'Status' declared with 'nodiscard' attribute}}
  synchronize(); // expected-warning {{ignoring return value of type 'Error' declared with 'nodiscard' attribute}}
  allocate(); // expected-warning {{ignoring return value of function declared with 'nodiscard' attribute: it leaks}}
  // expected-warning@+2 {{equality comparison result unused}}
  // expected-note@+1 {{use '=' to turn this equality comparison into an assignment}}
  a == b;
  a < b; // expected-warning {{relational comparison result unused}}

  (void)launch();
  last();
  a + b;
}
