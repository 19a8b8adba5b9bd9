// The members of a class template are instantiated only when used, wherever they are defined.
//
// RUN: %clang_cc1 -triple x86_64-linux-gnu -fsyntax-only -verify %s
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -fsyntax-only -verify %s
// expected-no-diagnostics

template <class T, int N = 2> struct Vector {
  T lanes[N];
  static const int limit;
  struct Cursor;
  constexpr T first() const;
  template <class U> constexpr Vector<U, N> as() const;
  void onlyForClasses() { T::missing(); }
  friend constexpr bool operator<(Vector a, Vector b) { return a.first() < b.first(); }
};
template <class T, int N> const int Vector<T, N>::limit = N * 100;
template <class T, int N> struct Vector<T, N>::Cursor { T *at; };
template <class T, int N> constexpr T Vector<T, N>::first() const { return lanes[0]; }
template <class T, int N> template <class U> constexpr Vector<U, N> Vector<T, N>::as() const { return {{U(lanes[0])}}; }
template <> constexpr char Vector<char>::first() const { return 'x'; }

constexpr Vector<float> v{{1.5f, 2}};
static_assert(v.as<int>().first() == 1 && v.as<char>().first() == 'x', "");
static_assert(Vector<float>::limit == 200 && !(v < v), "");
static_assert(sizeof(Vector<int, 3>::Cursor) == sizeof(int *), "");
