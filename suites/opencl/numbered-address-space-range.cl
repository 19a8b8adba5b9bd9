// The operand of address_space is a small constant.
//
// RUN: %clang_cc1 -triple spir -cl-std=CL2.0 -fsyntax-only -verify %s

typedef int __attribute__((address_space(7))) *fine;
typedef int __attribute__((address_space(-2))) *negative; // expected-error {{address space is negative}}
// expected-error@+1 {{address space is larger than the maximum supported (8388581)}}
typedef int __attribute__((address_space(1 << 24))) *huge;
// expected-error@+1 {{'address_space' attribute requires an integer constant}}
typedef int __attribute__((address_space("lds"))) *text;
// expected-error@+1 {{'address_space' attribute takes one argument}}
typedef int __attribute__((address_space(1, 2))) *several;
