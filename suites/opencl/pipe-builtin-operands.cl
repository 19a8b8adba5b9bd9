// The pipe functions check the direction, the packet and the reservation.
//
// RUN: %clang_cc1 -triple spir64 -cl-std=CL2.0 -fsyntax-only -verify %s

void move(read_only pipe float in, write_only pipe float out, pipe int plain, global float *x, global int *n) {
  reserve_id_t id = reserve_read_pipe(in, 4);
  read_pipe(in, x);
  read_pipe(in, id, 1, x);
  read_pipe(plain, n);
  read_pipe(out, x); // expected-error {{invalid pipe access modifier (expecting read_only)}}
  write_pipe(plain, n); // expected-error {{invalid pipe access modifier (expecting write_only)}}
  // expected-error@+1 {{invalid argument type to function 'write_pipe' (expecting 'float *' having '__global int *__private')}}
  write_pipe(out, n);
  // expected-error@+1 {{invalid argument type to function 'write_pipe' (expecting 'float *' having '__global float')}}
  write_pipe(out, *x);
  // expected-error@+1 {{invalid argument type to function 'write_pipe' (expecting 'reserve_id_t' having 'int')}}
  write_pipe(out, 1, 1, x);
  // expected-error@+1 {{invalid argument type to function 'write_pipe' (expecting 'unsigned int' having 'float')}}
  write_pipe(out, id, 1.0f, x);
  write_pipe(out, id, x); // expected-error {{invalid number of arguments to function: 'write_pipe'}}
  // expected-error@+1 {{invalid argument type to function 'work_group_reserve_write_pipe' (expecting 'unsigned int' having '__global float *__private')}}
  id = work_group_reserve_write_pipe(out, x);
  // expected-error@+1 {{invalid argument type to function 'commit_read_pipe' (expecting 'reserve_id_t' having 'int')}}
  commit_read_pipe(in, 0);
  commit_write_pipe(out); // expected-error {{too few arguments to function call, expected 2, have 1}}
  sub_group_commit_write_pipe(in, id); // expected-error {{invalid pipe access modifier (expecting write_only)}}
  float count = get_pipe_num_packets(in) + get_pipe_max_packets(out);
  get_pipe_max_packets(n); // expected-error {{first argument to 'get_pipe_max_packets' must be a pipe type}}
  // expected-error@+1 {{assigning to '__private reserve_id_t' from incompatible type 'unsigned int'}}
  id = get_pipe_num_packets(in);
}
