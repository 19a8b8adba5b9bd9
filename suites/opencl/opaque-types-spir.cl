// RUN: %clang_cc1 -triple spir64 -cl-std=CL2.0 -emit-llvm -O0 -o - %s | FileCheck %s
// RUN: %clang_cc1 -triple spirv64 -cl-std=CL2.0 -emit-llvm -O0 -o - %s | FileCheck %s

// CHECK: @sampler(target("spirv.Sampler") %x)
// CHECK: @event(target("spirv.Event") %x)
// CHECK: @deviceEvent(target("spirv.DeviceEvent") %x)
// CHECK: @queue(target("spirv.Queue") %x)
// CHECK: @reservation(target("spirv.ReserveId") %x)
// CHECK: @pipes(target("spirv.Pipe", 0) %in, target("spirv.Pipe", 1) %out)
void sampler(sampler_t x) {}
void event(event_t x) {}
void deviceEvent(clk_event_t x) {}
void queue(queue_t x) {}
void reservation(reserve_id_t x) {}
void pipes(read_only pipe int in, write_only pipe int out) {}
