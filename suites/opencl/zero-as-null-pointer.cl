// Any constant zero is a null pointer, but only a literal 0 looks like one.
//
// RUN: %clang_cc1 -triple spir64 -fsyntax-only -verify %s

int nulls(char *p) {
  p = 0;
  p = (void *)0;
  // expected-warning@+1 {{expression which evaluates to zero treated as a null pointer constant of type '__private char *__private'}}
  p = '\0';
  // expected-warning@+1 {{expression which evaluates to zero treated as a null pointer constant of type '__private char *__private'}}
  p = 1 - 1;
  // expected-warning@+1 {{comparing a pointer to a null character constant; did you mean to compare to (void *)0?}}
  return p == '\0';
}
