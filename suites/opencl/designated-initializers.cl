// A designator names a part that its object has.
//
// RUN: %clang_cc1 -triple spir -cl-std=CL1.2 -fsyntax-only -verify %s

struct colour { float red, green, blue; };
void paint(void) {
  struct colour palette[] = {[2].green = 1, 0.5f, [0] = {1}};
  _Static_assert(sizeof palette == 3 * sizeof(struct colour), "the largest index sets the length");
  // expected-error@+1 {{field designator 'alpha' does not refer to any field in type '__private struct colour'}}
  struct colour clear = {.alpha = 0};
  int corners[4] = {[4] = 1}; // expected-error {{array designator index (4) exceeds array bounds (4)}}
  // expected-error@+1 {{field designator cannot initialize a non-struct, non-union type '__private int[4]'}}
  int sides[4] = {.first = 1};
}
