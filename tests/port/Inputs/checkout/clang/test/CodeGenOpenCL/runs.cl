// RUN: %clang_cc1 -triple spir -O0 -include %S/../Shared/width.h -emit-llvm -o - %s | FileCheck %s
#include "Inputs/outer.h"

// CHECK: @limit = {{.*}}constant i32 24
constant int limit = WIDTH * DEPTH;
