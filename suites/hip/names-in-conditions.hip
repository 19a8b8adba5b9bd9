// What a condition declares cannot be declared again in its body.
//
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -fsyntax-only -verify %s

void search(int n) {
  for (int i = 0; i < n; i++) { // expected-note {{previous definition is here}}
    int i = 0; // expected-error {{redefinition of 'i'}}
  }
  if (int found = n) {
    { int found = 0; }
  }
  goto done; // expected-error {{cannot jump from this goto statement to its label}}
  int skipped = 1; // expected-note {{jump bypasses variable initialization}}
done:;
}
