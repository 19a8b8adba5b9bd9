// RUN: %clang_cc1 -triple amdgcn -target-cpu gfx1102 -O0 -emit-llvm -o - %s | FileCheck %s

// CHECK: call i32 @llvm.amdgcn.s.sendmsg.rtn.i32(i32 128)
// CHECK: call i64 @llvm.amdgcn.s.sendmsg.rtn.i64(i32 131)
unsigned long doorbell_and_time(void) {
  unsigned doorbell = __builtin_amdgcn_s_sendmsg_rtn(0x80);
  return doorbell + __builtin_amdgcn_s_sendmsg_rtnl(0x83);
}
