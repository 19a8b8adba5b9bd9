// The sizes of local memory are checked as conversions to size_t.
//
// RUN: %clang_cc1 -triple spir -cl-std=CL2.0 -Wconversion -fsyntax-only -verify %s

typedef struct { int dimensions; } ndrange_t;

void sizes(queue_t q, ndrange_t range, char small, unsigned exact, long wide) {
  void (^child)(local void *) = ^(local void *p) {};
  enqueue_kernel(q, 0, range, child, exact);
  // expected-warning@+1 {{implicit conversion changes signedness: 'char' to '__size_t' (aka 'unsigned int')}}
  enqueue_kernel(q, 0, range, child, small);
  // expected-warning@+1 {{implicit conversion loses integer precision: 'long' to '__size_t' (aka 'unsigned int')}}
  enqueue_kernel(q, 0, range, child, wide);
  // expected-warning@+1 {{implicit conversion from 'long' to '__size_t' (aka 'unsigned int') changes value from 12884901889 to 1}}
  enqueue_kernel(q, 0, range, child, 0x300000001L);
}
