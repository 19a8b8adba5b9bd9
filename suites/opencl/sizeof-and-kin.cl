// sizeof, vec_step, offsetof and _Generic are constants.
//
// RUN: %clang_cc1 -triple spir64 -finclude-default-header -fdeclare-opencl-builtins -fsyntax-only -verify %s

struct Row { char tag; float3 point; short marks[4]; };
struct Unknown; // expected-note {{forward declaration of 'struct Unknown'}}

_Static_assert(sizeof(float3) == 16 && vec_step(float3) == 4 && vec_step(char) == 1, "");
_Static_assert(__builtin_offsetof(struct Row, marks[2]) == 36, "");
_Static_assert(_Generic(1.0f + 1, float: 1, default: 0), "");
_Static_assert(_Alignof(struct Row) == 16 && sizeof("abc") == 4, "");

void measure(int n, int list[8]) { // expected-note {{declared here}}
  n = sizeof(struct Unknown); // expected-error {{invalid application of 'sizeof' to an incomplete type 'struct Unknown'}}
  n = sizeof(void); // expected-error {{invalid application of 'sizeof' to a void type}}
  // expected-warning@+1 {{sizeof on array function parameter will return size of '__private int *__private' instead of 'int[8]'}}
  n = sizeof(list);
  n = sizeof(n++); // expected-warning {{expression with side effects has no effect in an unevaluated context}}
  n = vec_step(struct Row); // expected-error {{'vec_step' requires built-in scalar or vector type, 'struct Row' invalid}}
  n = __builtin_offsetof(struct Row, absent); // expected-error {{no member named 'absent' in 'Row'}}
  // expected-error@+1 {{controlling expression type 'int' not compatible with any generic association type}}
  n = _Generic(n, float: 1);
}
