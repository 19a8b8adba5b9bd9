// A variable that an expression changes twice, or changes and reads, in no fixed order.
//
// RUN: %clang_cc1 -triple spir64 -fsyntax-only -verify %s

int pair(int, int);
struct two { int a, b; };

int unordered(global int *out, int i, int j) {
  i = i++; // expected-warning {{multiple unsequenced modifications to 'i'}}
  i = ++i + 1; // expected-warning {{multiple unsequenced modifications to 'i'}}
  i += i--; // expected-warning {{unsequenced modification and access to 'i'}}
  out[i] = i++; // expected-warning {{unsequenced modification and access to 'i'}}
  out[i++] = i; // expected-warning {{unsequenced modification and access to 'i'}}
  j = (i = 1) + (i = 2); // expected-warning {{multiple unsequenced modifications to 'i'}}
  pair(i++, i++); // expected-warning {{multiple unsequenced modifications to 'i'}}
  pair(j, j = 3); // expected-warning {{unsequenced modification and access to 'j'}}
  int product = i++ * i; // expected-warning {{unsequenced modification and access to 'i'}}
  struct two both = {i++, i++}; // expected-warning {{multiple unsequenced modifications to 'i'}}
  if (i++ < i) // expected-warning {{unsequenced modification and access to 'i'}}
    switch (j-- + j) { default:; } // expected-warning {{unsequenced modification and access to 'j'}}
  return (i++ && j) + i; // expected-warning {{unsequenced modification and access to 'i'}}
}

void ordered(global int *out, int i, int j) {
  i = i + 1;
  i = pair(i++, j);
  i = (i++, j);
  j = i++ && i++;
  j = i++ ? i++ : i--;
  j = (0 && i++) + i;
  out[i++] = out[j++];
  j = (*out)++ + (*out)++;
  j = sizeof(i++ + i++); // expected-warning {{expression with side effects has no effect in an unevaluated context}}
}
