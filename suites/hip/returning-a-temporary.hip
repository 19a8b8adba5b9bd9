// A temporary does not outlive the return statement that binds a reference to it.
//
// RUN: %clang_cc1 -x hip -fsyntax-only -verify %s

const float &pick(const float &x, int n) {
  if (n)
    return x;
  return n * 0.5f; // expected-warning {{returning reference to local temporary object}}
}
