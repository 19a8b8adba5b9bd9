// FLAGS: -triple x86_64-linux-gnu
// FLAGS: -triple amdgcn-amd-amdhsa -O1

void use(void *);

int parameters(int n, long m, int row[n], int grid[n][m]) {
  int (*view)[n] = (void *)row;
  return view[1][1] + grid[1][2] + sizeof(int[n]);
}

void locals(int n, long m) {
  int once[n];
  once[1] = sizeof once;
  for (; n; n--) {
    float rows[n][3];
    char both[m][n], pair[2][n];
    use(rows[1]);
    if (m)
      break;
    both[1][2] = pair[n][1] + sizeof both;
  }
}
