// Each form of enqueue_kernel checks its arguments in turn.
//
// RUN: %clang_cc1 -triple spir64 -cl-std=CL2.0 -fsyntax-only -verify %s

typedef struct { int dimensions; } ndrange_t;

kernel void parent(global int *data) {
  queue_t q;
  ndrange_t range;
  clk_event_t done, waits[2];
  void (^plain)(void) = ^{ data[0] = 1; };
  void (^scratch)(local void *) = ^(local void *p) {};
  void (^typed)(local int *) = ^(local int *p) {};

  enqueue_kernel(q, 0, range, plain);
  enqueue_kernel(q, 0, range, scratch, 64);
  enqueue_kernel(q, 0, range, 2, waits, &done, plain);
  enqueue_kernel(q, 0, range, 0, 0, 0, scratch, 64u);

  enqueue_kernel(q, 0, range); // expected-error {{too few arguments to function call, expected at least 4, have 3}}
  // expected-error@+1 {{illegal call to 'enqueue_kernel', expected 'queue_t' argument type}}
  enqueue_kernel(data, 0, range, plain);
  // expected-error@+1 {{illegal call to 'enqueue_kernel', expected 'kernel_enqueue_flags_t' (i.e. uint) argument type}}
  enqueue_kernel(q, q, range, plain);
  enqueue_kernel(q, 0, 1, plain); // expected-error {{illegal call to 'enqueue_kernel', expected 'ndrange_t' argument type}}
  enqueue_kernel(q, 0, range, 1); // expected-error {{illegal call to 'enqueue_kernel', expected block argument type}}
  // expected-error@+1 {{blocks with parameters are not accepted in this prototype of enqueue_kernel call}}
  enqueue_kernel(q, 0, range, scratch);
  // expected-error@+1 {{blocks used in enqueue_kernel call are expected to have parameters of type 'local void*'}}
  enqueue_kernel(q, 0, range, typed, 64);
  // expected-error@+1 {{blocks used in enqueue_kernel call are expected to have parameters of type 'local void*'}}
  enqueue_kernel(q, 0, range, ^(global void *p) {}, 64);
  // expected-error@+1 {{mismatch in number of block parameters and local size arguments passed}}
  enqueue_kernel(q, 0, range, scratch, 64, 64);
  // expected-error@+1 {{illegal call to enqueue_kernel, parameter needs to be specified as integer type}}
  enqueue_kernel(q, 0, range, scratch, 0.5f);
  enqueue_kernel(q, 0, range, 2, waits); // expected-error {{illegal call to enqueue_kernel, incorrect argument types}}
  // expected-error@+1 {{illegal call to 'enqueue_kernel', expected integer argument type}}
  enqueue_kernel(q, 0, range, q, waits, &done, plain);
  // expected-error@+1 {{illegal call to 'enqueue_kernel', expected 'clk_event_t *' argument type}}
  enqueue_kernel(q, 0, range, 2, data, &done, plain);
  // expected-error@+1 {{illegal call to 'enqueue_kernel', expected 'clk_event_t *' argument type}}
  enqueue_kernel(q, 0, range, 2, waits, done, plain);
  // expected-error@+1 {{illegal call to 'enqueue_kernel', expected block argument type}}
  enqueue_kernel(q, 0, range, 2, waits, &done, 3);
}
