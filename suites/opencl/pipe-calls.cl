// A pipe function is also given the size and alignment of a packet.
// RUN: %clang_cc1 -triple spir -cl-std=CL2.0 -O0 -emit-llvm -o - %s | FileCheck %s

typedef struct { short id[3]; } Packet;

unsigned f(read_only pipe Packet in, write_only pipe long out, Packet *packet, long *value) {
  // CHECK: @__read_pipe_2(target("spirv.Pipe", 0) %{{.*}}, ptr addrspace(4) %{{.*}}, i32 6, i32 2)
  read_pipe(in, packet);
  // CHECK: @__reserve_write_pipe(target("spirv.Pipe", 1) %{{.*}}, i32 3, i32 8, i32 8)
  reserve_id_t slots = reserve_write_pipe(out, 3);
  // CHECK: @__write_pipe_4({{.*}}, i32 1, ptr addrspace(4) %{{.*}}, i32 8, i32 8)
  write_pipe(out, slots, 1, value);
  // CHECK: @__get_pipe_num_packets_wo(
  return get_pipe_num_packets(out);
}
