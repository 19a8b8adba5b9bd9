// A property with only a getter, like an axis of CUDA's index variables, is a value.
//
// RUN: %clang_cc1 -triple x86_64-linux-gnu -fsyntax-only -verify %s

struct Gauge {
  int read() const;
  __declspec(property(get = read)) int level;
};
static_assert(sizeof(Gauge) == 1, "a property takes no room");

int use(Gauge g, Gauge *p) {
  g.level = 1; // expected-error {{no setter defined for property 'level'}}
  int *address = &p->level; // expected-error {{address of property expression requested}}
  return g.level + p->level;
}
