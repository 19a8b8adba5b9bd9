// RUN: %clang_cc1 -triple x86_64-unknown-linux-gnu -emit-obj -o %t.o %s
kernel void nothing(void) {}
