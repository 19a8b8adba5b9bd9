// What would go wrong at run time matters only where a constant condition lets it run.
//
// RUN: %clang_cc1 -triple spir64 -fsyntax-only -verify %s

enum { Parts = 0, Size = 2 };

int share(int n) {
  int list[Size] = {0}; // expected-note {{array 'list' declared here}}
  if (Parts)
    n = n / Parts;
  else
    n = n % Parts; // expected-warning {{remainder by zero is undefined}}
  // expected-warning@+1 {{array index 3 is past the end of the array (that has type '__private int[2]')}}
  n = Size > 2 ? list[2] : list[3];
  return Parts && n / Parts;
}
