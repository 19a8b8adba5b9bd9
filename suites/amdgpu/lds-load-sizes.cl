// Loads into local memory come in more sizes on gfx950.
//
// RUN: %clang_cc1 -triple amdgcn -target-cpu gfx942 -fsyntax-only -verify=expected,narrow %s
// RUN: %clang_cc1 -triple amdgcn -target-cpu gfx950 -fsyntax-only -verify=expected,wide %s

void load(global int *from, local int *to, unsigned late) {
  __builtin_amdgcn_global_load_lds(from, to, 4, 0, 0);
  // narrow-error@+2 {{invalid size value}}
  // narrow-note@+1 {{size must be 1, 2, or 4}}
  __builtin_amdgcn_global_load_lds(from, to, 16, 0, 0);
  // expected-error@+3 {{invalid size value}}
  // narrow-note@+2 {{size must be 1, 2, or 4}}
  // wide-note@+1 {{size must be 1, 2, 4, 12 or 16}}
  __builtin_amdgcn_load_to_lds(from, to, 8, 0, 0);
  // expected-error@+1 {{argument to '__builtin_amdgcn_load_to_lds' must be a constant integer}}
  __builtin_amdgcn_load_to_lds(from, to, late, 0, 0);
  // expected-error@+1 {{passing '__local int *__private' to parameter of type '__global void *' changes address space of pointer}}
  __builtin_amdgcn_global_load_lds(to, to, 4, 0, 0);
}

__attribute__((target("gfx950-insts"))) void opted_in(global int *from, local int *to) {
  __builtin_amdgcn_global_load_lds(from, to, 12, 0, 0);
}
