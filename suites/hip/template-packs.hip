// Packs expand in calls, template arguments, bases, lists and folds.
//
// RUN: %clang_cc1 -triple x86_64-linux-gnu -std=c++17 -fsyntax-only -verify %s
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -std=c++17 -fsyntax-only -verify %s
// expected-no-diagnostics

template <class... T> struct List { static constexpr int size = sizeof...(T); };
template <int... N> struct Numbers { static constexpr int values[] = {N * N...}; };
template <int N, int... Rest> struct UpTo : UpTo<N - 1, N - 1, Rest...> {};
template <int... Rest> struct UpTo<0, Rest...> { typedef Numbers<Rest...> type; };
static_assert(UpTo<4>::type::values[3] == 9);

constexpr int last(int n) { return n; }
template <class... T> constexpr int last(int, T... rest) { return last(rest...); }
static_assert(last(1, 2, 3) == 3);

template <class... T> constexpr int left(T... n) { return (... - n); }
template <class... T> constexpr int right(T... n) { return (n - ... - 0); }
template <class... T> constexpr bool all(T... b) { return (b && ...); }
static_assert(left(9, 3, 1) == 5 && right(9, 3, 1) == 7 && all());

template <class... T> List<T *...> pointers(T...);
static_assert(__is_same(decltype(pointers(1, 'c')), List<int *, char *>));

struct A { int a; };
struct B { int b; };
template <class... Bases> struct All : Bases... { constexpr All(Bases... parts) : Bases(parts)... {} };
static_assert(All<A, B>({1}, {2}).b == 2);
