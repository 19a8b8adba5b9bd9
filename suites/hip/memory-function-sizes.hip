// A size for memset or its kin that is probably a mistake.
//
// RUN: %clang_cc1 -x hip -triple x86_64-linux-gnu -fsyntax-only -verify %s

void mistaken(int *p, char *text, int n) {
  int four[4];
  // expected-warning@+2 {{'__builtin_memset' call operates on objects of type 'int' while the size is based on a different type 'int *'}}
  // expected-note@+1 {{did you mean to dereference the argument to 'sizeof' (and multiply it by the number of elements)?}}
  __builtin_memset(p, 0, sizeof(p));
  // expected-warning@+2 {{'__builtin_memcpy' call operates on objects of type 'char' while the size is based on a different type 'char *'}}
  // expected-note@+1 {{did you mean to provide an explicit length?}}
  __builtin_memcpy(four, text, sizeof text);
  // expected-warning@+2 {{'size' argument to memset is '0'; did you mean to transpose the last two arguments?}}
  // expected-note@+1 {{parenthesize the third argument to silence}}
  __builtin_memset(four, 4, 0);
  // expected-warning@+2 {{setting buffer to a 'sizeof' expression; did you mean to transpose the last two arguments?}}
  // expected-note@+1 {{cast the second argument to 'int' to silence}}
  __builtin_memset(p, n * sizeof(int), 1);
  // expected-warning@+1 {{'memcpy' will always overflow; destination buffer has size 16, but size argument is 32}}
  __builtin_memcpy(four, p, 32);
  // expected-warning@+1 {{'memset' will always overflow; destination buffer has size 4, but size argument is 8}}
  __builtin_memset(&n, 0, 8);
  // expected-warning@+3 {{size argument in '__builtin_memcmp' call is a comparison}}
  // expected-note@+2 {{did you mean to compare the result of '__builtin_memcmp' instead?}}
  // expected-note@+1 {{explicitly cast the argument to size_t to silence this warning}}
  n = __builtin_memcmp(p, four, n != 0);
}

void sound(int *p, void *any, int n) {
  int four[4];
  __builtin_memset(four, 0, sizeof(four));
  __builtin_memset(p, 0, n * sizeof(*p));
  __builtin_memcpy(&any, &p, sizeof(p));
  __builtin_memset(four, 4, (0));
}
