// The queries about a block take one that could be enqueued.
//
// RUN: %clang_cc1 -triple spir64 -cl-std=CL2.0 -fsyntax-only -verify %s

typedef struct { int dimensions; } ndrange_t;

unsigned query(ndrange_t range) {
  void (^good)(local void *) = ^(local void *p) {};
  void (^counted)(int) = ^(int n) {};
  unsigned n = get_kernel_work_group_size(good);
  // expected-error@+1 {{blocks used in enqueue_kernel call are expected to have parameters of type 'local void*'}}
  n += get_kernel_work_group_size(counted);
  n += get_kernel_work_group_size(); // expected-error {{too few arguments to function call, expected 1, have 0}}
  // expected-error@+1 {{illegal call to 'get_kernel_preferred_work_group_size_multiple', expected block argument type}}
  n += get_kernel_preferred_work_group_size_multiple(n);
  // expected-error@+1 {{too many arguments to function call, expected 1, have 2}}
  n += get_kernel_preferred_work_group_size_multiple(good, 1);
  n += get_kernel_sub_group_count_for_ndrange(range, good);
  // expected-error@+1 {{illegal call to 'get_kernel_sub_group_count_for_ndrange', expected 'ndrange_t' argument type}}
  n += get_kernel_sub_group_count_for_ndrange(good, good);
  // expected-error@+1 {{illegal call to 'get_kernel_max_sub_group_size_for_ndrange', expected block argument type}}
  return n + get_kernel_max_sub_group_size_for_ndrange(range, range);
}
