// Testing an address that cannot be null.
//
// RUN: %clang_cc1 -x hip -fsyntax-only -verify %s

struct Tile {
  int cells[4], count;
  union { int raw[2]; };
  // expected-warning@+2 {{'this' pointer cannot be null in well-defined C++ code; comparison may be assumed to always evaluate to true}}
  // expected-warning@+1 {{address of array 'this->cells' will always evaluate to 'true'}}
  bool isSet() { return this != nullptr && cells; }
  void keep() { count = count; } // expected-warning {{assigning field to itself}}
};

void test(bool *out, Tile *tile, Tile &named, int &r, int n) {
  int local[2];
  out[0] = !local; // expected-warning {{address of array 'local' will always evaluate to 'true'}}
  out[1] = tile->cells ? 1 : 0; // expected-warning {{address of array 'tile->cells' will always evaluate to 'true'}}
  out[2] = named.raw == nullptr; // expected-warning {{comparison of array 'named.raw' equal to a null pointer is always false}}
  out[3] = &tile->count && n; // expected-warning {{address of 'tile->count' will always evaluate to 'true'}}
  // expected-warning@+1 {{reference cannot be bound to dereferenced null pointer in well-defined C++ code; comparison may be assumed to always evaluate to false}}
  out[4] = &r == nullptr;
  // expected-warning@+1 {{reference cannot be bound to dereferenced null pointer in well-defined C++ code; pointer may be assumed to always convert to true}}
  out[5] = &r;
  // expected-warning@+2 {{address of 'n' will always evaluate to 'true'}}
  // expected-warning@+1 {{address of array 'local' will always evaluate to 'true'}}
  out[6] = [&] { return !local || !&n; }();
}
