// An atomic object is reached only through its address.
//
// RUN: %clang_cc1 -triple spir64 -cl-std=CL2.0 -fsyntax-only -verify %s

global atomic_int total = 0;

void use(global atomic_int *p) {
  atomic_int own = 1; // expected-error {{atomic variable can be initialized to a variable only in global address space}}
  local atomic_int *q = 0;
  total = 1; // expected-error {{atomic variable can be assigned to a variable only in global address space}}
  // expected-error@+1 {{invalid operands to binary expression ('__global atomic_int' (aka '__global _Atomic(int)') and 'int')}}
  *p += 1;
  // expected-error@+1 {{invalid operands to binary expression ('__global atomic_int' (aka '__global _Atomic(int)') and 'int')}}
  int sum = total + 1;
  ++total; // expected-error {{invalid argument type '__global atomic_int' (aka '__global _Atomic(int)') to unary expression}}
  // expected-error@+1 {{invalid argument type '__global atomic_int' (aka '__global _Atomic(int)') to unary expression}}
  int no = !*p;
  p = &total;
  static global atomic_int kept = 3;
}
