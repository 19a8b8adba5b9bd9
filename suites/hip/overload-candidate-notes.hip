// A failed call explains why each candidate does not fit.
//
// RUN: %clang_cc1 -triple x86_64-linux-gnu -fsyntax-only -verify %s
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -fsyntax-only -verify %s

struct Base {};
struct Derived : Base {};
struct Later;

void store(int *target);
// expected-note@-1 {{candidate function not viable: 1st argument ('const int *') would lose const qualifier}}
// expected-note@-2 {{candidate function not viable: no known conversion from 'Base *' to 'int *' for 1st argument}}
// expected-note@-3 {{candidate function not viable: cannot convert argument of incomplete type 'Later *' to 'int *' for 1st argument}}
// expected-note@-4 {{candidate function not viable: no known conversion from 'int' to 'int *' for 1st argument; take the address of the argument with &}}
// expected-note@-5 {{candidate function not viable: requires single argument 'target', but 2 arguments were provided}}
void store(Derived *target);
// expected-note@-1 {{candidate function not viable: no known conversion from 'const int *' to 'Derived *' for 1st argument}}
// expected-note@-2 {{candidate function not viable: cannot convert from base class pointer 'Base *' to derived class pointer 'Derived *' for 1st argument}}
// expected-note@-3 {{candidate function not viable: cannot convert argument of incomplete type 'Later *' to 'Derived *' for 1st argument}}
// expected-note@-4 {{candidate function not viable: no known conversion from 'int' to 'Derived *' for 1st argument}}
// expected-note@-5 {{candidate function not viable: requires single argument 'target', but 2 arguments were provided}}
void store(float &value, int count);
// expected-note@-1 4 {{candidate function not viable: requires 2 arguments, but 1 was provided}}
// expected-note@-2 {{candidate function not viable: expects an lvalue for 1st argument}}
void store(int, int, int, int = 0);
// expected-note@-1 4 {{candidate function not viable: requires at least 3 arguments, but 1 was provided}}
// expected-note@-2 {{candidate function not viable: requires at least 3 arguments, but 2 were provided}}
void tie(long); // expected-note {{candidate function}}
void tie(float); // expected-note {{candidate function}}
void gone(char) = delete; // expected-note {{candidate function has been explicitly deleted}}
void gone(int); // expected-note {{candidate function}}

void test(const int *frozen, Base *base, Later *later, int value) {
  store(frozen); // expected-error {{no matching function for call to 'store'}}
  store(base); // expected-error {{no matching function for call to 'store'}}
  store(later); // expected-error {{no matching function for call to 'store'}}
  store(value); // expected-error {{no matching function for call to 'store'}}
  store(1.0f, 2); // expected-error {{no matching function for call to 'store'}}
  tie(value); // expected-error {{call to 'tie' is ambiguous}}
  gone('c'); // expected-error {{call to deleted function 'gone'}}
}
