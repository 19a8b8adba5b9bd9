// A template that is no candidate says which step of deduction failed.
//
// RUN: %clang_cc1 -triple x86_64-linux-gnu -fsyntax-only -verify %s
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -fsyntax-only -verify %s

template <class T> void same(T, T);
// expected-note@-1 {{candidate template ignored: deduced conflicting types for parameter 'T' ('int' vs. 'double')}}
// expected-note@-2 {{candidate function template not viable: requires 2 arguments, but 1 was provided}}
template <class T> void unnamed(int); // expected-note {{candidate template ignored: couldn't infer template argument 'T'}}
template <class T> void pointer(T *); // expected-note {{candidate template ignored: could not match 'T *' against 'int'}}
template <int N> void counted();
// expected-note@-1 {{candidate template ignored: invalid explicitly-specified argument for template parameter 'N'}}
template <class T> typename T::type member(T);
// expected-note@-1 {{candidate template ignored: substitution failure [with T = int]: type 'int' cannot be used prior to '::' because it has no members}}

void test() {
  same(1, 2.0); // expected-error {{no matching function for call to 'same'}}
  same(1); // expected-error {{no matching function for call to 'same'}}
  unnamed(1); // expected-error {{no matching function for call to 'unnamed'}}
  pointer(1); // expected-error {{no matching function for call to 'pointer'}}
  counted<int>(); // expected-error {{no matching function for call to 'counted'}}
  member(1); // expected-error {{no matching function for call to 'member'}}
}
