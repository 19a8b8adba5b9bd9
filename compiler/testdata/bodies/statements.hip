// FLAGS: -triple amdgcn-amd-amdhsa -fcuda-is-device -O1
// FLAGS: -triple nvptx64 -fcuda-is-device

#define DEVICE __attribute__((device))

struct Guard {
  DEVICE Guard();
  DEVICE ~Guard();
  DEVICE operator bool();
  int x;
};
DEVICE int work();

DEVICE int conditions_with_cleanups(int n) {
  if (Guard g{})
    n++;
  while (Guard())
    if (n)
      break;
  for (Guard outer; Guard each = Guard(); n++)
    continue;
  switch (int k = n; k) {
  case 1: {
    Guard g;
    return 1;
  }
  }
  return n && Guard() ? Guard().x : 0;
}

DEVICE int range_loop(int (&values)[4]) {
  for (int &v : values)
    if (v++)
      break;
  return ({ int first = values[0]; first + 1; });
}

DEVICE void operators_that_yield_objects(int a, int b, volatile int v) {
  (a > b ? a : b) = 1;
  ++a = 3;
  (a, b)++;
  a = v = 2;
}

DEVICE void attributes(int n) {
  [[clang::noinline]] work();
  [[clang::always_inline]] work();
  [[clang::noconvergent]] work();
  if (__builtin_unpredictable(n))
    work();
}

DEVICE void loop_hints(int n) {
#pragma clang loop vectorize(enable) interleave_count(2)
  while (n--) {}
#pragma clang loop unroll_count(3) distribute(disable)
  while (n--) {}
#pragma clang loop pipeline_initiation_interval(3)
  while (n--) {}
#pragma clang loop unroll(full)
  while (n--) {}
  while (true) {}
}

DEVICE double variadic(int count, ...) {
  __builtin_va_list list, copy;
  __builtin_va_start(list, count);
  __builtin_va_copy(copy, list);
  double sum = __builtin_va_arg(list, int) + __builtin_va_arg(list, double);
  __builtin_va_end(list);
  return sum + variadic(1, 2, 3.0f);
}
