// A built-in texture or surface type comes from a template of the expected shape.
//
// RUN: %clang_cc1 -triple nvptx64-nvidia-cuda -fcuda-is-device -fsyntax-only -verify %s

template <class T, int Dims, int Mode> struct __attribute__((device_builtin_texture_type)) texture {};
texture<float, 2, 0> picture;
// expected-error@+2 {{illegal device builtin surface reference type 'plain_surface' declared here}}
// expected-note@+1 {{'plain_surface' needs to be instantiated from a class template with proper template arguments}}
struct __attribute__((device_builtin_surface_type)) plain_surface {};
