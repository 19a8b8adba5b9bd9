// The address of a packed member may be misaligned, unless it goes where that is harmless.
//
// RUN: %clang_cc1 -triple spir64 -fsyntax-only -verify %s

struct __attribute__((packed)) header { char tag; int size; short parts[2]; };
struct loose { char tag; int size __attribute__((packed)); int rest; };
struct __attribute__((packed, aligned(4))) lucky { int first; char tag; int second; };
struct point { int x; };
typedef struct __attribute__((packed)) { char tag; struct point at; } placed;
void take(int *);

int *misaligned(struct header *h, struct loose l, struct lucky k, placed p) {
  // expected-warning@+1 {{taking address of packed member 'size' of class or structure 'header' may result in an unaligned pointer value}}
  take(&h->size);
  // expected-warning@+1 {{taking address of packed member 'size' of class or structure 'loose' may result in an unaligned pointer value}}
  take(&(l.size));
  // expected-warning@+1 {{taking address of packed member 'second' of class or structure 'lucky' may result in an unaligned pointer value}}
  take(&k.second);
  // expected-warning@+1 {{taking address of packed member 'at' of class or structure 'placed' may result in an unaligned pointer value}}
  int *x = &p.at.x;
  // expected-warning@+1 {{taking address of packed member 'size' of class or structure 'header' may result in an unaligned pointer value}}
  take((int *)&h->size);
  // expected-warning@+1 {{taking address of packed member 'size' of class or structure 'header' may result in an unaligned pointer value}}
  return &h->size;
}

void harmless(struct header *h, struct loose l, struct lucky k) {
  char *tag = &h->tag;
  void *any = &h->size;
  tag = (char *)&h->size;
  long address = (long)&h->size;
  short *parts = h->parts;
  take(&l.rest);
  take(&k.first);
}
