// A kernel attribute may be repeated, with a warning if it says something else.
//
// RUN: %clang_cc1 -triple spir -cl-std=CL2.0 -fsyntax-only -verify %s

#define LANES(n) __attribute__((intel_reqd_sub_group_size(n)))
#define HINT(type) __attribute__((vec_type_hint(type)))
kernel LANES(32) LANES(32) void agrees(void) {}
// expected-warning@+1 {{attribute 'intel_reqd_sub_group_size' is already applied with different arguments}}
kernel LANES(32) LANES(64) void disagrees(void) {}
// expected-warning@+1 {{attribute 'vec_type_hint' is already applied with different arguments}}
kernel HINT(short) HINT(long) void undecided(void) {}
