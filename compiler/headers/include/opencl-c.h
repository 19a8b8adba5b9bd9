/* OpenCL's builtin functions. The compiler declares each when it is first named. */
#pragma once

#include <opencl-c-base.h>

#pragma golit opencl_builtins
