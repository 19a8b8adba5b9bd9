// Operators can be members, free functions or friends, and are found through their operands.
//
// RUN: %clang_cc1 -triple x86_64-linux-gnu -fsyntax-only -verify %s
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -fsyntax-only -verify %s

#include "Inputs/gpu.h"

namespace geometry {
struct Point {
  int x, y;
  constexpr Point operator-() const { return {-x, -y}; }
  constexpr int operator[](int i) const { return i ? y : x; }
  constexpr int operator()(int scale) const { return scale * (x + y); }
  constexpr Point &operator+=(Point other) { x += other.x; y += other.y; return *this; }
  constexpr Point operator++(int) { Point old = *this; ++x; return old; }
  friend constexpr bool operator==(Point a, Point b) { return a.x == b.x && a.y == b.y; }
};
constexpr Point operator+(Point a, Point b) { return a += b; }
enum class Axis { x = 1, y = 2 };
constexpr Axis operator|(Axis a, Axis b) { return Axis(int(a) | int(b)); }
} // namespace geometry

constexpr geometry::Point p{1, 2};
static_assert(p + p == geometry::Point{2, 4}, "");
static_assert((-p)[1] == -2 && p(10) == 30, "");
static_assert(geometry::Point{5, 0}++.x == 5, "");
static_assert(int(geometry::Axis::x | geometry::Axis::y) == 3, "");

struct Handle { __device__ const geometry::Point *operator->() const; };
__device__ int use(Handle h, geometry::Point q) {
  q * q; // expected-error {{invalid operands to binary expression ('geometry::Point' and 'geometry::Point')}}
  q -= q; // expected-error {{no viable overloaded '-='}}
  h[0]; // expected-error {{type 'Handle' does not provide a subscript operator}}
  h(); // expected-error {{type 'Handle' does not provide a call operator}}
  return h->x;
}
