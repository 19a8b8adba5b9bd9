// The traits that describe a class's special members.
//
// RUN: %clang_cc1 -triple x86_64-linux-gnu -fsyntax-only -verify %s
// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -fcuda-is-device -fsyntax-only -verify %s
// expected-no-diagnostics

struct Plain { int n; };
struct Built { Built(int); };
struct Owning { Owning(const Owning &); ~Owning(); };
struct Dynamic { virtual void run() = 0; };
struct Empty final {};
struct Heir : Plain { int more; };

static_assert(__is_trivial(Plain) && !__is_trivial(Built), "");
static_assert(__is_trivially_copyable(Built) && !__is_trivially_copyable(Owning), "");
static_assert(__is_constructible(Built, char) && !__is_constructible(Built), "");
static_assert(__is_convertible(int, Built) && !__is_convertible(Built, int), "");
static_assert(__is_assignable(Plain &, Heir) && !__is_assignable(const Plain &, Plain), "");
static_assert(__is_polymorphic(Dynamic) && __is_abstract(Dynamic), "");
static_assert(__is_empty(Empty) && __is_final(Empty), "");
static_assert(__is_base_of(Plain, Heir) && !__is_base_of(Heir, Plain), "");
static_assert(__is_pod(Plain) && __is_standard_layout(Built) && !__is_standard_layout(Heir), "");
static_assert(noexcept(Plain()) && !noexcept(Built(1)), "");
