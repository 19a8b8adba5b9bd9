// NULL is meant for pointers.
//
// RUN: %clang_cc1 -x hip -triple x86_64-linux-gnu -fsyntax-only -verify %s

#define NULL __null
void take(int);

long numbers(int i, int *p) {
  int n = NULL; // expected-warning {{implicit conversion of NULL constant to 'int'}}
  take(NULL); // expected-warning {{implicit conversion of NULL constant to 'int'}}
  bool b = NULL; // expected-warning {{implicit conversion of NULL constant to 'bool'}}
  float f = NULL; // expected-warning {{implicit conversion of NULL constant to 'float'}}
  bool direct(nullptr); // expected-warning {{implicit conversion of nullptr constant to 'bool'}}
  n = i + NULL; // expected-warning {{use of NULL in arithmetic operation}}
  b = i == NULL; // expected-warning {{comparison between NULL and non-pointer ('int' and NULL)}}
  b = NULL < i; // expected-warning {{comparison between NULL and non-pointer (NULL and 'int')}}

  b = p == NULL;
  n = (int)NULL;
  return NULL;
}
