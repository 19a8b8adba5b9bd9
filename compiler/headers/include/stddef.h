/* Common definitions (C17 7.19). */
#pragma once

typedef __PTRDIFF_TYPE__ ptrdiff_t;
typedef __SIZE_TYPE__ size_t;
#ifndef __cplusplus
typedef __WCHAR_TYPE__ wchar_t;
#endif

#undef NULL
#ifdef __cplusplus
#define NULL __null
#else
#define NULL ((void*)0)
#endif

#if __STDC_VERSION__ >= 201112L || __cplusplus >= 201103L
typedef struct {
  long long __widest_integer __attribute__((__aligned__(__alignof__(long long))));
  long double __widest_float __attribute__((__aligned__(__alignof__(long double))));
} max_align_t;
#endif

#define offsetof(type, member) __builtin_offsetof(type, member)
