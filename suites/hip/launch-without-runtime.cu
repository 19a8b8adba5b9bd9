// A launch names the runtime function that the program has not declared.
//
// RUN: %clang_cc1 -triple x86_64-linux-gnu -fsyntax-only -verify=expected,old %s
// RUN: %clang_cc1 -triple x86_64-linux-gnu -target-sdk-version=11.0 -fsyntax-only -verify=expected,new %s

__attribute__((global)) void idle() {}

// old-error@+2 {{use of undeclared identifier cudaConfigureCall}}
// new-error@+1 {{use of undeclared identifier __cudaPushCallConfiguration}}
void run() { idle<<<1, 1>>>(); }
