// A division of sizes that does not count an array's elements.
//
// RUN: %clang_cc1 -triple spir64 -fsyntax-only -verify %s

int count(global float *data, global float **rows) { // expected-note 2 {{pointer 'data' declared here}}
  int numbers[8]; // expected-note 2 {{array 'numbers' declared here}}
  char bytes[8];
  int grid[2][4];
  // expected-warning@+1 {{'sizeof (data)' will return the size of the pointer, not the array itself}}
  int n = sizeof(data) / sizeof(data[0]);
  // expected-warning@+1 {{'sizeof data' will return the size of the pointer, not the array itself}}
  n = sizeof data / sizeof(float);
  // expected-warning@+2 {{expression does not compute the number of elements in this array; element type is '__private int', not 'short'}}
  // expected-note@+1 {{place parentheses around the 'sizeof(short)' expression to silence this warning}}
  n = sizeof(numbers) / sizeof(short);
  // expected-warning@+2 {{expression does not compute the number of elements in this array; element type is '__private int', not '__private char'}}
  // expected-note@+1 {{place parentheses around the 'sizeof (*bytes)' expression to silence this warning}}
  n = sizeof(numbers) / sizeof(*bytes);

  n = sizeof(data) / sizeof(char);
  n = sizeof(rows) / sizeof(*rows);
  n = sizeof(numbers) / sizeof(float);
  n = sizeof(numbers) / (sizeof(short));
  n = sizeof(bytes) / sizeof(int);
  return sizeof(grid) / sizeof(int);
}
