// Each named cast does its own job and no other.
//
// RUN: %clang_cc1 -triple x86_64-linux-gnu -fsyntax-only -verify %s
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -fsyntax-only -verify %s

struct Base {};
struct Derived : Base {};
struct Other {};
enum class Mode { off, on };

void test(Base *base, const int *frozen, void *raw, float f) {
  (void)static_cast<Derived *>(base);
  (void)static_cast<int *>(raw);
  (void)static_cast<Mode>(1);
  (void)const_cast<int *>(frozen);
  (void)reinterpret_cast<unsigned long>(base);
  (void)reinterpret_cast<int &>(f);
  (void)(char *)frozen;

  (void)static_cast<Other *>(base);
  // expected-error@-1 {{static_cast from 'Base *' to 'Other *', which are not related by inheritance, is not allowed}}
  (void)static_cast<char *>(frozen); // expected-error {{static_cast from 'const int *' to 'char *' is not allowed}}
  (void)const_cast<char *>(frozen); // expected-error {{const_cast from 'const int *' to 'char *' is not allowed}}
  (void)reinterpret_cast<char *>(frozen);
  // expected-error@-1 {{reinterpret_cast from 'const int *' to 'char *' casts away qualifiers}}
  (void)reinterpret_cast<short>(base); // expected-error {{cast from pointer to smaller type 'short' loses information}}
  (void)reinterpret_cast<int>(f); // expected-error {{reinterpret_cast from 'float' to 'int' is not allowed}}
  (void)(int)*base; // expected-error {{cannot convert 'Base' to 'int' without a conversion operator}}
}
