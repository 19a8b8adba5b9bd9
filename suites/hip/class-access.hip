// Private and protected members are open to their class, its friends and, if protected, its heirs.
//
// RUN: %clang_cc1 -triple x86_64-linux-gnu -fsyntax-only -verify %s
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -fsyntax-only -verify %s

class Account {
  int balance; // expected-note {{implicitly declared private here}}
  void audit(); // expected-note {{implicitly declared private here}}
  typedef int Secret; // expected-note {{implicitly declared private here}}
  friend int peek(Account &);
  friend struct Auditor;

protected:
  int limit; // expected-note {{declared protected here}}
  Account(int); // expected-note {{declared protected here}}

public:
  Account();
};

int peek(Account &a) { return a.balance; }
struct Auditor { void run(Account &a) { a.audit(); } };
struct Savings : Account { Savings() : Account(1) { limit = 2; } };
class Hidden : Account {}; // expected-note {{implicitly declared private here}}

void test(Account &a, Hidden &hidden) {
  a.balance = 1; // expected-error {{'balance' is a private member of 'Account'}}
  a.audit(); // expected-error {{'audit' is a private member of 'Account'}}
  a.limit = 1; // expected-error {{'limit' is a protected member of 'Account'}}
  Account::Secret secret; // expected-error {{'Secret' is a private member of 'Account'}}
  Account made(1); // expected-error {{calling a protected constructor of class 'Account'}}
  Account *base = &hidden; // expected-error {{cannot cast 'Hidden' to its private base class 'Account'}}
}
