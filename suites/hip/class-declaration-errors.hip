// Special functions and data members accept only the specifiers that make sense for them.
//
// RUN: %clang_cc1 -triple x86_64-linux-gnu -fsyntax-only -verify %s
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -fsyntax-only -verify %s

typedef __SIZE_TYPE__ size_t;

struct Other {};
struct Widget {
  int Widget(char); // expected-error {{constructor cannot have a return type}}
  static Widget(long); // expected-error {{constructor cannot be declared 'static'}}
  Widget(float) const; // expected-error {{'const' qualifier is not allowed on a constructor}}
  ~Other(); // expected-error {{expected the class name after '~' to name the enclosing class}}
  operator int(int); // expected-error {{conversion function cannot have any parameters}}
  void operator+(int, int); // expected-error {{overloaded 'operator+' must be a unary or binary operator (has 3 parameters)}}
  int operator new(size_t); // expected-error {{'operator new' must return type 'void *'}}
  void *operator new[](int); // expected-error {{'operator new[]' takes type size_t ('unsigned long') as 1st parameter}}
  int operator delete(void *); // expected-error {{'operator delete' must return type 'void'}}
  void operator delete[](int); // expected-error {{1st parameter of 'operator delete[]' must have type 'void *'}}
  void resize(constexpr int size); // expected-error {{function parameter cannot be constexpr}}

  constexpr int fixed = 1; // expected-error {{non-static data member cannot be constexpr; did you intend to make it static?}}
  explicit int plain; // expected-error {{'explicit' can only appear on non-static member functions}}
  extern int elsewhere; // expected-error {{storage class specified for a member declaration}}
};

int operator+(int, int); // expected-error {{overloaded 'operator+' must have at least one parameter of class or enumeration type}}
void operator()(Other); // expected-error {{overloaded 'operator()' must be a non-static member function}}
int &const alias = *(int *)8; // expected-error {{'const' qualifier may not be applied to a reference}}
template <void V> struct Nothing; // expected-error {{non-type template parameter has incomplete type 'void'}}
template <class T> void shadow() { int T; }
// expected-error@-1 {{declaration of 'T' shadows template parameter}}
// expected-note@-2 {{template parameter is declared here}}
