// Images, samplers and pipes are only passed on. Queues and events can be compared.
//
// RUN: %clang_cc1 -triple spir64 -cl-std=CL2.0 -fsyntax-only -verify %s

void operate(read_only image2d_t a, read_only image2d_t b, sampler_t s, read_only pipe int in,
             queue_t q, clk_event_t e, event_t copy, reserve_id_t id, int n) {
  // expected-error@+1 {{invalid operands to binary expression ('__private __read_only image2d_t' and '__private __read_only image2d_t')}}
  a = b;
  // expected-error@+1 {{invalid operands to binary expression ('__private __read_only image2d_t' and '__private __read_only image2d_t')}}
  n = a == b;
  n = s + 1; // expected-error {{invalid operands to binary expression ('sampler_t' and 'int')}}
  &s; // expected-error {{invalid argument type 'sampler_t' to unary expression}}
  *a; // expected-error {{invalid argument type '__private __read_only image2d_t' to unary expression}}
  in++; // expected-error {{invalid argument type '__private read_only pipe int' to unary expression}}
  n = q == q; // expected-warning {{self-comparison always evaluates to true}}
  n = q != 0;
  n = q == 1; // expected-error {{invalid operands to binary expression ('__private queue_t' and 'int')}}
  n = e == e; // expected-warning {{self-comparison always evaluates to true}}
  // expected-warning@+2 {{self-comparison always evaluates to true}}
  // expected-error@+1 {{invalid operands to binary expression ('__private event_t' and '__private event_t')}}
  n = copy == copy;
  // expected-warning@+2 {{self-comparison always evaluates to true}}
  // expected-error@+1 {{invalid operands to binary expression ('__private reserve_id_t' and '__private reserve_id_t')}}
  n = id == id;
  q = 0;
  q = 1; // expected-error {{assigning to '__private queue_t' from incompatible type 'int'}}
  copy = (event_t)0;
  copy = (event_t)2; // expected-error {{cannot cast non-zero value '2' to 'event_t'}}
  copy = (event_t)n; // expected-error {{used type 'event_t' where arithmetic or pointer type is required}}
  n = (int)s; // expected-error {{operand of type 'sampler_t' where arithmetic or pointer type is required}}
}
