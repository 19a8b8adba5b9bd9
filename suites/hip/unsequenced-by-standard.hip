// C++17 orders the operands of assignments, shifts and subscripts.
//
// RUN: %clang_cc1 -x hip -std=c++14 -fsyntax-only -verify=expected,old %s
// RUN: %clang_cc1 -x hip -std=c++17 -fsyntax-only -verify=expected,new %s

struct Pair {
  Pair(int, int);
  int count;
  int twice() { return count++ + count++; } // expected-warning {{multiple unsequenced modifications to 'count'}}
};
struct Stream { Stream &operator<<(int); };

void changes(int *out, int i, Stream s) {
  i = ++i;
  i = i++; // old-warning {{multiple unsequenced modifications to 'i'}}
  out[i] = i++; // old-warning {{unsequenced modification and access to 'i'}}
  out[0] = i++ << i; // old-warning {{unsequenced modification and access to 'i'}}
  s << i++ << i++; // old-warning {{multiple unsequenced modifications to 'i'}}
  Pair braced{i++, i++};
  Pair called(i++, i++); // expected-warning {{multiple unsequenced modifications to 'i'}}
  int list[] = {i++, i++};
  out[0] = ++i + i; // expected-warning {{unsequenced modification and access to 'i'}}
}
