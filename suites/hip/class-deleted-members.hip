// An implicit member is deleted when a part of the class cannot do its share.
//
// RUN: %clang_cc1 -triple x86_64-linux-gnu -fsyntax-only -verify %s
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -fsyntax-only -verify %s

struct Unique {
  Unique();
  Unique(const Unique &) = delete; // expected-note {{'Unique' has been explicitly marked deleted here}}
};
struct Holder { Unique unique; };
// expected-note@-1 {{copy constructor of 'Holder' is implicitly deleted because field 'unique' has a deleted copy constructor}}
struct Movable { Movable(); Movable(Movable &&); };
// expected-note@-1 {{copy constructor is implicitly deleted because 'Movable' has a user-declared move constructor}}
struct View { int &target; };
// expected-note@-1 {{default constructor of 'View' is implicitly deleted because field 'target' of reference type 'int &' would not be initialized}}
// expected-note@-2 {{copy assignment operator of 'View' is implicitly deleted because field 'target' is of reference type 'int &'}}
struct Named { Named(); };
union Variant { Named named; int number; };
// expected-note@-1 {{default constructor of 'Variant' is implicitly deleted because variant field 'named' has a non-trivial default constructor}}

void test(Holder holder, Movable movable, View view) {
  Holder copy = holder; // expected-error {{call to implicitly-deleted copy constructor of 'Holder'}}
  Movable moved = static_cast<Movable &&>(movable);
  Movable copied = movable; // expected-error {{call to implicitly-deleted copy constructor of 'Movable'}}
  View empty; // expected-error {{call to implicitly-deleted default constructor of 'View'}}
  view = view;
  // expected-error@-1 {{object of type 'View' cannot be assigned because its copy assignment operator is implicitly deleted}}
  Variant variant; // expected-error {{call to implicitly-deleted default constructor of 'Variant'}}
}
