/* CUDA's index variables. Each member is a property that reads a special register. */
#pragma once

struct uint3;
struct dim3;

#define __INDEX_AXIS(reg, axis)                                                \
  static inline __attribute__((always_inline, device)) unsigned int            \
  __fetch_builtin_##axis() {                                                   \
    return __nvvm_read_ptx_sreg_##reg##_##axis();                              \
  }                                                                            \
  __declspec(property(get = __fetch_builtin_##axis)) unsigned int axis;

#define __INDEX_VARIABLE_OF(type, name, reg)                                   \
  struct type {                                                                \
    __INDEX_AXIS(reg, x) __INDEX_AXIS(reg, y) __INDEX_AXIS(reg, z)             \
    __attribute__((device)) operator uint3() const;                            \
    __attribute__((device)) operator dim3() const;                             \
                                                                               \
  private:                                                                     \
    __attribute__((device)) type() = delete;                                   \
    __attribute__((device)) type(const type &) = delete;                       \
    __attribute__((device)) void operator=(const type &) const = delete;       \
    __attribute__((device)) type *operator&() const = delete;                  \
  };                                                                           \
  extern const __attribute__((device, weak)) type name

#define __INDEX_VARIABLE(name, reg) __INDEX_VARIABLE_OF(__cuda_builtin_##name##_t, name, reg)

__INDEX_VARIABLE(threadIdx, tid);
__INDEX_VARIABLE(blockIdx, ctaid);
__INDEX_VARIABLE(blockDim, ntid);
__INDEX_VARIABLE(gridDim, nctaid);

__attribute__((device)) const int warpSize = 32;

#undef __INDEX_AXIS
#undef __INDEX_VARIABLE_OF
#undef __INDEX_VARIABLE
