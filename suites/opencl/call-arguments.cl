// A call is checked against its prototype.
//
// RUN: %clang_cc1 -triple spir64 -fsyntax-only -verify %s

struct Later; // expected-note {{forward declaration of 'struct Later'}}
void none(void); // expected-note {{'none' declared here}}
// expected-note@+2 2 {{'one' declared here}}
// expected-note@+1 4 {{passing argument to parameter 'data' here}}
void one(global int *data);
// expected-note@+2 2 {{'two' declared here}}
// expected-note@+1 2 {{passing argument to parameter here}}
void two(int, float);
struct Later make(void); // expected-note {{'make' declared here}}

void call(int n, global float *x, const global int *seen, global int *data) {
  none(n); // expected-error {{too many arguments to function call, expected 0, have 1}}
  one(); // expected-error {{too few arguments to function call, single argument 'data' was not specified}}
  one(data, n); // expected-error {{too many arguments to function call, expected single argument 'data', have 2 arguments}}
  two(n); // expected-error {{too few arguments to function call, expected 2, have 1}}
  two(n, n, n); // expected-error {{too many arguments to function call, expected 2, have 3}}
  // expected-error@+1 {{incompatible integer to pointer conversion passing '__private int' to parameter of type '__global int *'}}
  one(n);
  // expected-error@+1 {{incompatible pointer types passing '__global float *__private' to parameter of type '__global int *'}}
  one(x);
  // expected-warning@+1 {{passing 'const __global int *__private' to parameter of type '__global int *' discards qualifiers}}
  one(seen);
  // expected-error@+1 {{incompatible integer to pointer conversion passing '__global int' to parameter of type '__global int *'; remove *}}
  one(*data);
  // expected-error@+1 {{incompatible pointer to integer conversion passing '__global int *__private' to parameter of type 'int'}}
  two(data, 0);
  two(none(), 0); // expected-error {{passing 'void' to parameter of incompatible type 'int'}}
  n(1); // expected-error {{called object type 'int' is not a function or function pointer}}
  make(); // expected-error {{calling 'make' with incomplete return type 'struct Later'}}
  missing(n); // expected-error {{use of undeclared identifier 'missing'}}
}
