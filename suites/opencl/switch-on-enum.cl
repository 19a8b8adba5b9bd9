// A switch on an enum should handle its constants, and only those.
//
// RUN: %clang_cc1 -triple spir -cl-std=CL1.2 -fsyntax-only -verify %s

enum edge { CLAMP, REPEAT, MIRROR };
int wrap(enum edge mode) {
  switch (mode) { // expected-warning {{enumeration values 'REPEAT' and 'MIRROR' not handled in switch}}
  case CLAMP: return 0;
  case 9: return 1; // expected-warning {{case value not in enumerated type 'enum edge'}}
  }
  switch (mode) {
  case CLAMP: case REPEAT: case MIRROR: return 2;
  }
}
