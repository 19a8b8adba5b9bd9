// Code is generated as the source is read, and only until the first error of any kind.

// RUN: %clang_cc1 -triple amdgcn -target-cpu gfx900 -emit-llvm-only -verify %s

unsigned early(void) {
  // expected-error@+1 2 {{needs target feature gfx11-insts}}
  return __builtin_amdgcn_s_sendmsg_rtn(0) + __builtin_amdgcn_s_sendmsg_rtn(1);
}

unsigned never_generated(void) { return __builtin_amdgcn_s_sendmsg_rtn(2); }

int still_checked(void) { return missing; } // expected-error {{use of undeclared identifier 'missing'}}
