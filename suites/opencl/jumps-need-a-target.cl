// break, continue and goto each need somewhere to go.
//
// RUN: %clang_cc1 -triple spir -cl-std=CL1.2 -fsyntax-only -verify %s

void wander(int n) {
  if (n) break; // expected-error {{'break' statement not in loop or switch statement}}
  switch (n) { case 0: continue; } // expected-error {{'continue' statement not in loop statement}}
  goto done; // expected-error {{use of undeclared label 'done'}}
again: // expected-note {{previous definition is here}}
  n++;
again: // expected-error {{redefinition of label 'again'}}
  n--;
}
