// A block sees a constant copy of each local that it names.
//
// RUN: %clang_cc1 -triple spir64 -cl-std=CL2.0 -fsyntax-only -verify %s

int counter;

void capture(int n, global int *out) {
  int list[2] = {1, 2};
  int (^sum)(void) = ^{ return n + list[1]; };
  void (^write)(int) = ^(int k) {
    out[k] = counter++;
    k = 0;
    n = 1; // expected-error {{variable is not assignable (missing __block type specifier)}}
    list[0] = 1; // expected-error {{read-only variable is not assignable}}
    const int *p = &n; // expected-error {{taking address of a capture is not allowed}}
    sum(); // expected-error {{cannot refer to a block inside block}}
  };
  write(); // expected-error {{too few arguments to block call, expected 1, have 0}}
  write(1, 2); // expected-error {{too many arguments to block call, expected 1, have 2}}
  // expected-error@+1 {{incompatible block pointer types initializing 'float (__generic ^const __private)(void)' with an expression of type 'int (^)(void)'}}
  float (^mistyped)(void) = ^{ return 1; };
  // expected-error@+1 {{return type 'float' must match previous return type 'int' when block literal has unspecified explicit return type}}
  int (^unsure)(int) = ^(int k) { if (k) return 1; return 1.0f; };
  // expected-error@+1 {{invalid operands to binary expression ('int (__generic ^const __private)(void)' and 'int (__generic ^const __private)(void)')}}
  sum = sum;
  // expected-error@+1 {{invalid operands to binary expression ('int (__generic ^const __private)(void)' and 'int (__generic ^const __private)(void)')}}
  n = sum == sum;
  n = (n ? sum : sum)(); // expected-error 2 {{block type cannot be used as expression in ternary expression in OpenCL}}
  n = !sum; // expected-error {{invalid argument type 'int (__generic ^const __private)(void)' to unary expression}}
}
