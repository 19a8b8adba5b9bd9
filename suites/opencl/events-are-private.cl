// An event_t lives only in a function's private memory.
//
// RUN: %clang_cc1 -triple spir -cl-std=CL2.0 -fsyntax-only -verify %s

event_t everyone; // expected-error {{the '__global event_t' type cannot be used to declare a program scope variable}}
// expected-error@+1 {{the 'event_t' type cannot be used to declare a structure or union field}}
struct transfer { event_t done; };
// expected-error@+1 {{'__private event_t' cannot be used as the type of a kernel parameter}}
kernel void from_host(event_t done) {}
kernel void copy(void) {
  event_t mine[2];
  local event_t ours; // expected-error {{the event_t type can only be used with __private address space qualifier}}
}
