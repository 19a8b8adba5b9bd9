// A pipe is a parameter that carries values one way.
//
// RUN: %clang_cc1 -triple spir -cl-std=CL2.0 -fsyntax-only -verify %s

struct packet { int id; float weight; };
kernel void relay(read_only pipe struct packet in, write_only pipe struct packet out) {}
// expected-error@+1 {{access qualifier 'read_write' cannot be used for 'read_only pipe int'}}
kernel void both_ways(read_write pipe int stream) {}
// expected-error@+1 {{pipes packet types cannot be of reference type}}
kernel void of_pointers(read_only pipe int *stream) {}
void makes_one(void) {
  // expected-error@+1 {{type '__private read_only pipe int' can only be used as a function parameter in OpenCL}}
  pipe int stream;
}
