// FLAGS: -triple amdgcn-amd-amdhsa -fcuda-is-device -O1
// FLAGS: -triple nvptx64 -fcuda-is-device
// FLAGS: -triple x86_64-linux-gnu -fcuda-is-device

#define DEVICE __attribute__((device))

DEVICE _Float16 halves(_Float16 h, __bf16 b) {
  h = h * h + h;
  b = -b * b;
  b += 1;
  h /= 2;
  h++;
  return b < b ? -h : h;
}

DEVICE bool storage_only(__fp16 *p, int i, double d) {
  *p = *p + 1;
  (*p)++;
  *p = i;
  *p = d;
  i = *p;
  return *p;
}

DEVICE __int128 odd_widths(__int128 a, _BitInt(7) b, unsigned _BitInt(65) c) {
  b++;
  c += b;
  return a * b + c;
}

DEVICE int atomic_objects(_Atomic(int) *i, _Atomic(float) *x) {
  *i = 1;
  (*i)++;
  *i |= 2;
  ++*x;
  return *i + *x;
}

DEVICE int classify(float x, int n) {
  return __builtin_isnan(x) + __builtin_isinf_sign(x) + __builtin_signbit(x) + __builtin_isless(x, x) +
         __builtin_logbf(x) + __builtin_scalbnf(x, n);
}
