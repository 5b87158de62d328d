// Runs a shell command, and prints its seconds and its largest process's peak kilobytes on descriptor 3.
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <cstdio>

int main(int, char** arguments) {
  const auto began = std::chrono::steady_clock::now();
  if (fork() == 0) return execl("/bin/sh", "sh", "-c", arguments[1], nullptr);
  int status;
  rusage usage;
  wait3(&status, 0, &usage);
  const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - began;
  dprintf(3, "%.6f %ld\n", elapsed.count(), usage.ru_maxrss);
  return status != 0;
}
