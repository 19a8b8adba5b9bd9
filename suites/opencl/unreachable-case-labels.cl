// A label that the value of a switch can never have draws a warning.
//
// RUN: %clang_cc1 -triple spir -cl-std=CL1.2 -fsyntax-only -verify %s

void decode(unsigned char opcode) {
  switch (opcode) {
  case 0x100: break; // expected-warning {{overflow converting case value to switch condition type (256 to 0)}}
  }
  switch (sizeof(int)) { // expected-warning {{no case matching constant switch condition '4'}}
  case 2: break;
  }
}
