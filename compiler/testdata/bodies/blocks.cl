// FLAGS: -triple spir -cl-std=CL2.0 -O0
// FLAGS: -triple amdgcn-amd-amdhsa -cl-std=CL2.0 -cl-kernel-arg-info
// FLAGS: -triple x86_64-linux-gnu -cl-std=CL2.0

typedef struct { int size; } ndrange_t;
typedef struct { int cells[5]; } Row;
typedef float float4 __attribute__((ext_vector_type(4)));

void (^const with_scratch)(local void *) = ^(local void *scratch) {};
int (^const successor)(int) = ^(int x) { return x + 1; };

int calls(int i, Row row) {
  int (^outer)(void) = ^{
    int (^inner)(void) = ^{ return i; };
    return inner();
  };
  Row (^same)(Row) = ^(Row r) { return r; };
  row = same(row);
  return outer() + successor(1) + ^{ return i; }();
}

#ifdef __AMDGCN__
// A block is not checked for target features.
void clock(global long *out) { ^{ *out = __builtin_amdgcn_s_memtime(); }(); }
#endif

kernel void enqueues(global int *out, char c, float4 v, Row row) {
  queue_t q;
  ndrange_t range;
  clk_event_t done, waits[2];
  const int step = 4;
  void (^job)(void) = ^{ *out = c + v.x + row.cells[1] + step; };
  enqueue_kernel(q, 0, range, job);
  enqueue_kernel(q, 0, range, 2, waits, &done, job);
  enqueue_kernel(q, 0, range, 0, 0, 0, with_scratch, c);
  enqueue_kernel(q, 0, range, ^(local void *a, local void *b) { *out = 1; }, 8, 16L);
  *out = get_kernel_work_group_size(job) + get_kernel_preferred_work_group_size_multiple(with_scratch);
}
