// A block variable is initialised where it is declared, and stays in its function.
//
// RUN: %clang_cc1 -triple spir -cl-std=CL2.0 -fsyntax-only -verify %s

typedef int (^producer)(void);
// expected-error@+1 {{invalid block variable declaration - using 'extern' storage class is disallowed}}
extern producer elsewhere;
// expected-error@+1 {{declaring function return value of type 'producer' (aka 'int (__generic ^const)(void)') is not allowed}}
producer make(void);
// expected-error@+1 {{declaring function parameter of type '__private producer' (aka 'int (__generic ^const __private)(void)') is not allowed}}
void call(producer next);
// expected-error@+1 {{the 'producer' (aka 'int (__generic ^const)(void)') type cannot be used to declare a structure or union field}}
struct task { producer next; };
void use(void) {
  producer one = ^{ return 1; };
  // expected-warning@+2 {{default initialization of an object of type '__private producer' (aka 'int (__generic ^const __private)(void)') leaves the object uninitialized}}
  // expected-error@+1 {{invalid block variable declaration - must be initialized}}
  producer unset;
  // expected-error@+1 {{pointer to type 'producer' (aka 'int (__generic ^const)(void)') is invalid in OpenCL}}
  producer *indirect;
}
