// Baseline: the plain textbook recursion with scanf and printf. "textbook moves" answers CodeVS 3145,
// and "textbook distance" answers UVa 10795 with the largest disk moving once.
#include <cstdio>
#include <cstring>

static void hanoi(int disks, char from, char spare, char to) {
  if (disks == 0) return;
  hanoi(disks - 1, from, to, spare);
  printf("%d from %c to %c\n", disks, from, to);
  hanoi(disks - 1, spare, from, to);
}

static long long gather(const int* pegs, int disks, int peg) {
  if (disks == 0) return 0;
  if (pegs[disks] == peg) return gather(pegs, disks - 1, peg);
  return gather(pegs, disks - 1, 6 - pegs[disks] - peg) + (1LL << (disks - 1));
}

int main(int, char** arguments) {
  int disks, start[64], goal[64];
  for (int index = 1; scanf("%d", &disks) == 1 && disks > 0; index++) {
    if (strcmp(arguments[1], "moves") == 0) {
      printf("%lld\n", (1LL << disks) - 1);
      hanoi(disks, 'A', 'B', 'C');
      continue;
    }
    for (int disk = 1; disk <= disks; disk++) scanf("%d", start + disk);
    for (int disk = 1; disk <= disks; disk++) scanf("%d", goal + disk);
    while (disks > 0 && start[disks] == goal[disks]) disks--;
    const int spare = disks ? 6 - start[disks] - goal[disks] : 0;
    printf("Case %d: %lld\n", index, disks ? gather(start, disks - 1, spare) + 1 + gather(goal, disks - 1, spare) : 0);
  }
}
