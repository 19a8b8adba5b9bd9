// A substitution that fails removes a candidate, and is no error.
//
// RUN: %clang_cc1 -triple x86_64-linux-gnu -fsyntax-only -verify %s
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -fsyntax-only -verify %s
// expected-no-diagnostics

template <bool, class T = void> struct EnableIf {};
template <class T> struct EnableIf<true, T> { typedef T type; };
template <class...> using Void = void;
template <class T> T &&declval();

template <class T> constexpr typename EnableIf<sizeof(T) == 1, int>::type width(T) { return 8; }
template <class T> constexpr typename EnableIf<(sizeof(T) > 1), int>::type width(T) { return 0; }
static_assert(width('c') == 8 && width(1) == 0, "");

template <class T, class = void> struct HasSize { static constexpr bool value = false; };
template <class T> struct HasSize<T, Void<decltype(declval<T>().size())>> { static constexpr bool value = true; };
struct Sized { int size(); };
static_assert(HasSize<Sized>::value && !HasSize<int>::value, "");

template <class T> constexpr auto deref(T t, int) -> decltype(*t) { return *t; }
template <class T> constexpr T deref(T t, long) { return t; }
static_assert(deref("a", 0) == 'a' && deref(5, 0) == 5, "");
