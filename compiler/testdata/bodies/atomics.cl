// FLAGS: -triple amdgcn-amd-amdhsa -cl-std=CL2.0
// FLAGS: -triple spirv64 -cl-std=CL2.0 -O0

void variable_order_and_scope(atomic_int *p, volatile local atomic_float *q, int *expected, int order, int scope) {
  __opencl_atomic_store(p, 1, order, scope);
  __opencl_atomic_load(q, order, 1);
  __opencl_atomic_fetch_max(q, 1, 0, scope);
  __opencl_atomic_compare_exchange_strong(p, expected, 1, order, order, 2);
}

void through_memory(int *p, int weak) {
  int a, b;
  __atomic_load(p, &a, 0);
  __atomic_store(p, &a, 3);
  __atomic_exchange(p, &a, &b, 4);
  __atomic_compare_exchange(p, &a, &b, weak, 5, 5);
}

void new_values(int *i, unsigned *u, float *x) {
  *i = __atomic_nand_fetch(i, 1, 0);
  *u = __scoped_atomic_min_fetch(u, 1, 0, 2);
  *x = __atomic_sub_fetch(x, 1, 0);
  *x = __scoped_atomic_max_fetch(x, 1, 0, 5);
}

void other_types(int **p, bool *flag, char *lock) {
  __atomic_store_n(p, __atomic_fetch_add(p, 1, 0), 0);
  if (__atomic_load_n(flag, 0) && __atomic_test_and_set(lock, 5))
    __atomic_clear(lock, 5);
}

void fences(int order, int scope) {
  __atomic_thread_fence(order);
  __atomic_signal_fence(5);
  __scoped_atomic_thread_fence(order, 1);
  __scoped_atomic_thread_fence(2, scope);
}

int sync_builtins(int *p) {
  __sync_synchronize();
  return __sync_fetch_and_or(p, 1) + __sync_val_compare_and_swap(p, 1, 2) + __sync_bool_compare_and_swap(p, 1, 2);
}
