// Without cl_khr_fp16 a half can be pointed to, and not read or written.
//
// RUN: %clang_cc1 -triple spir64 -cl-ext=-cl_khr_fp16 -fsyntax-only -verify %s

void storage(global half *p, float x) {
  p++;
  global half *q = &p[2];
  // expected-error@+1 {{loading directly from pointer to type '__global half' requires cl_khr_fp16. Use vector data load builtin functions instead}}
  x = *p;
  // expected-error@+1 {{assigning directly to pointer to type 'half' requires cl_khr_fp16. Use vector data store builtin functions instead}}
  p[1] = x;
  // expected-error@+1 {{assigning directly to pointer to type 'half' requires cl_khr_fp16. Use vector data store builtin functions instead}}
  *p += x;
  x = (half)x; // expected-error {{casting to type 'half' is not allowed}}
  x = 1.0h; // expected-error {{half precision constant requires cl_khr_fp16}}
  x = __builtin_load_halff(p);
  __builtin_store_halff(x, q);
}
