// The sub-group forms exist only where sub-groups do.
//
// RUN: %clang_cc1 -triple spir -cl-std=CL2.0 -fsyntax-only -verify=expected,with %s
// RUN: %clang_cc1 -triple spir -cl-std=CL2.0 -cl-ext=-cl_khr_subgroups,-__opencl_c_subgroups -fsyntax-only -verify=expected,without %s

// with-no-diagnostics

void reserve(read_only pipe int in) {
  reserve_id_t id = work_group_reserve_read_pipe(in, 2);
  // without-error@+1 {{use of declaration 'sub_group_commit_read_pipe' requires cl_khr_subgroups or __opencl_c_subgroups support}}
  sub_group_commit_read_pipe(in, id);
}
