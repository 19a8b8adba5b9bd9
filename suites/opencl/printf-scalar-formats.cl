// printf's directives are compared with its arguments.
//
// RUN: %clang_cc1 -triple spir64 -cl-std=CL1.2 -fsyntax-only -verify %s

int printf(constant char *format, ...) __attribute__((format(printf, 1, 2)));

kernel void report(int n, long big, float x, short small, global int *p, constant char *text) {
  printf("%d %ld %f %hd %p %s %c %%\n", n, big, x, small, p, text, 'a');
  printf("%#x %08.3f %-4u %*d\n", n, x, n, 3, n);
  printf("%d\n", big); // expected-warning {{format specifies type 'int' but the argument has type 'long'}}
  printf("%lu\n", small); // expected-warning {{format specifies type 'unsigned long' but the argument has type 'short'}}
  printf("%f\n", n); // expected-warning {{format specifies type 'double' but the argument has type 'int'}}
  printf("%s\n", p); // expected-warning {{format specifies type 'char *' but the argument has type '__global int *'}}
  printf("%d and %d\n", n); // expected-warning {{more '%' conversions than data arguments}}
  printf("%d\n", n, n); // expected-warning {{data argument not used by format string}}
  printf("%y\n", n); // expected-warning {{invalid conversion specifier 'y'}}
  printf("%n\n", p); // expected-warning {{invalid conversion specifier 'n'}}
  // expected-warning@+2 {{flag '#' results in undefined behavior with 'd' conversion specifier}}
  // expected-warning@+1 {{flag '+' results in undefined behavior with 's' conversion specifier}}
  printf("%#d %+s\n", n, text);
  // expected-warning@+2 {{flag '0' is ignored when flag '-' is present}}
  // expected-warning@+1 {{flag ' ' is ignored when flag '+' is present}}
  printf("%-05d % +d\n", n, n);
  printf("%.2c\n", n); // expected-warning {{precision used with 'c' conversion specifier, resulting in undefined behavior}}
  printf("%*d\n", x, n); // expected-warning {{field width should have type 'int', but argument has type 'double'}}
  printf("%.*d\n"); // expected-warning {{'.*' specified field precision is missing a matching 'int' argument}}
  // expected-warning@+1 {{length modifier 'hh' results in undefined behavior or no effect with 's' conversion specifier}}
  printf("%hhs\n", text);
  printf("100%"); // expected-warning {{incomplete format specifier}}
  printf("");
  printf("", n); // expected-warning {{format string is empty}}
  // expected-warning@+2 {{format string is not a string literal (potentially insecure)}}
  // expected-note@+1 {{treat the string as an argument to avoid this}}
  printf(text);
  printf("first line\n"
         "%q second line\n"); // expected-warning {{invalid conversion specifier ' '}}
}
