/* OpenCL's builtin functions. The compiler declares each when it is first named. */
#ifndef _OPENCL_H_
#define _OPENCL_H_

#include <opencl-c-base.h>

#define __conv __attribute__((convergent))
#define __purefn __attribute__((pure))

#pragma golit opencl_builtins

#endif
