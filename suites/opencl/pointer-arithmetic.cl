// An offset is as wide as its pointer, and a difference counts elements.
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -O0 -emit-llvm -o - %s | FileCheck %s

long f(global int *g, local int *l, int i, unsigned long n) {
  // CHECK: %idx.ext = sext i32 %{{.*}} to i64
  // CHECK: getelementptr inbounds i32, ptr addrspace(1) %{{.*}}, i64 %idx.ext
  g += i;
  // CHECK: [[SHORT:%.*]] = trunc i64 %{{.*}} to i32
  // CHECK: %idx.neg = sub i32 0, [[SHORT]]
  l -= n;
  // CHECK: getelementptr inbounds nuw i32, ptr addrspace(1) %{{.*}}, i32 1
  g++;
  // CHECK: sdiv exact i64 %sub.ptr.sub, 4
  return g - g;
}
