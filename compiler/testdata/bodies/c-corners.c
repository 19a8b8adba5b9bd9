// FLAGS: -triple x86_64-linux-gnu
// FLAGS: -triple x86_64-linux-gnu -O1

typedef struct { unsigned a : 3; int : 0; int b : 9; _Bool c : 1; long d : 40; } Bits;
typedef struct { int a; float b; } Pair;
Pair make(void);
void use(const void *);

int bit_fields(int i) {
  Bits bits = {i, i};
  bits.c = i;
  bits.d++;
  return bits.b = i;
}

void aggregates(Pair *p, Pair *q, int i) {
  *p = *q = make();
  *p = (Pair){1, p->a};
  *q = i ? *p : (i++, make());
  use((int[]){make().a, i});
}

int ranges(int i, unsigned long u) {
  switch (i) {
  case 1 ... 100:
    return 1;
  case -3 ... -1:
  case 200 ... 900:
    i++;
  }
  switch (u) {
  case 5 ... -1ul:
    break;
  default:
    i--;
  }
  return i;
}

int jumps(int i) {
  while (i) {
    int a = i;
    {
      int b = a;
      if (b > 3)
        goto out;
      if (b > 2)
        continue;
    }
  back:
    if (--a)
      goto back;
  }
out:
  return i;
}

double variadic(int count, ...) {
  __builtin_va_list list;
  __builtin_va_start(list, count);
  return __builtin_va_arg(list, int) + __builtin_va_arg(list, double) + *__builtin_va_arg(list, char *);
}

_Thread_local int calls;
char *pointers(void *p, long n) {
  p += ++calls;
  return "text" && n ? (char *)0 + n : p;
}
