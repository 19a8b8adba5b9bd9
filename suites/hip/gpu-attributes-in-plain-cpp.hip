// Outside CUDA and HIP their attributes are ignored, with a warning.
//
// RUN: %clang_cc1 -x c++ -triple x86_64-unknown-linux-gnu -fsyntax-only -verify %s

__attribute__((global)) int entry(); // expected-warning {{'global' attribute ignored}}
__attribute__((shared)) float tile[16] = {1}; // expected-warning {{'shared' attribute ignored}}
__attribute__((launch_bounds(64))) void bounded(); // expected-warning {{'launch_bounds' attribute ignored}}
