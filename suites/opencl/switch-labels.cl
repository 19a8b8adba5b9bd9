// The labels of a switch are distinct constants.
//
// RUN: %clang_cc1 -triple spir -cl-std=CL1.2 -fsyntax-only -verify %s

int classify(int code, float weight) {
  switch (code) {
  case 2 + 2: // expected-note {{previous case defined here}}
  case 4: // expected-error {{duplicate case value '4'}}
  case code: // expected-error {{expression is not an integer constant expression}}
  default: // expected-note {{previous case defined here}}
  default: // expected-error {{multiple default labels in one switch}}
    break;
  }
  switch (weight) {} // expected-error {{statement requires expression of integer type ('float' invalid)}}
  case 1: return 0; // expected-error {{'case' statement not in switch statement}}
}
