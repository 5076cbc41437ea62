/* Loaded into each run, so that nothing but SIMULATION_SEED tells it from another. */
#define _GNU_SOURCE
#include <sched.h>
#include <stdlib.h>
#include <sys/types.h>
#include <time.h>

/* Seeds hash tables, Tokio's choices and every random id. */
ssize_t getrandom(void *buffer, size_t length, unsigned flags) {
  static unsigned long long state;
  static int is_seeded;
  (void)flags;
  if (!is_seeded) {
    state = strtoull(getenv("SIMULATION_SEED"), NULL, 10);
    is_seeded = 1;
  }
  for (size_t at = 0; at < length; at++) {
    state = state * 6364136223846793005ULL + 1442695040888963407ULL;
    ((unsigned char *)buffer)[at] = state >> 56;
  }
  return length;
}

/* Real time stands still, so the paused clocks of all Tokio runtimes begin at one instant. */
int clock_gettime(clockid_t clock, struct timespec *time) {
  (void)clock;
  *time = (struct timespec){.tv_sec = 1000000};
  return 0;
}

/* The services size their pools by the number of cores. */
int sched_getaffinity(pid_t process, size_t size, cpu_set_t *cores) {
  (void)process;
  CPU_ZERO_S(size, cores);
  CPU_SET_S(0, size, cores);
  return 0;
}
