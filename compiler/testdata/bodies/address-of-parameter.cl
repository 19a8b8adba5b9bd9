// FLAGS: -triple amdgcn-amd-amdhsa -cl-std=CL2.0
// FLAGS: -triple spir -cl-std=CL2.0 -O0

// On AMDGPU a parameter is reached by a generic pointer, although its type says private.
int printf(constant char *, ...);
void takes_private(private int *);
void takes_generic(int *);

void f(int x) {
  private int *p = &x;
  takes_private(&x);
  takes_generic(&x);
  printf("%p", &x);
}
