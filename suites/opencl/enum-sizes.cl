// An enum takes the first type that holds all its constants.
//
// RUN: %clang_cc1 -triple spir -cl-std=CL1.2 -fsyntax-only -verify %s

enum small { FIRST, SECOND }; // expected-note {{previous definition is here}}
enum mixed { BELOW = -1, ABOVE = 0x80000000 };
enum __attribute__((packed)) tight { LARGEST = 255 };
_Static_assert(sizeof(enum small) == 4 && (enum small)-1 > 0, "unsigned int");
_Static_assert(sizeof(enum mixed) == 8 && (enum mixed)-1 < 0, "long");
_Static_assert(sizeof(enum tight) == 1 && sizeof LARGEST == 4, "a byte, with int constants");
enum again { SECOND }; // expected-error {{redefinition of enumerator 'SECOND'}}
