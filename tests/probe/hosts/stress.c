// stress MODE: records under some hardship. It exits with 0 if it was left undisturbed.
#define _POSIX_C_SOURCE 200809L
#include <plumbline/probe.h>

#include <sys/wait.h>

enum { kWriters = 4, kVertices = 600 };

static void count_to(int last) {
  for (int i = 1; i <= last; ++i) PLUMB_NUMBER("n", i);
}

/// Each writer counts to 1,000, and at each hundred records a mesh that is all its own number.
static void* writer(void* argument) {
  const char* name = argument;
  double vertices[3 * kVertices];
  for (int i = 0; i < 3 * kVertices; ++i) vertices[i] = *name - 'a' + 0.123456789;
  for (int i = 1; i <= 1000; ++i) {
    PLUMB_NUMBER(name, i);
    if (i % 100 == 0) PLUMB_MESH(name, vertices, kVertices, NULL, 0);
  }
  return NULL;
}

static void threads(int with_forks) {
  static char names[kWriters][2] = {"a", "b", "c", "d"};
  pthread_t all[kWriters];
  const int thread_count = with_forks ? kWriters / 2 : kWriters;
  for (int i = 0; i < thread_count; ++i) pthread_create(&all[i], NULL, writer, names[i]);
  if (with_forks) PLUMB_RAW("");
  for (int i = thread_count; i < kWriters; ++i) {
    if (fork() == 0) _exit(writer(names[i]) != NULL);
  }
  for (int i = 0; i < thread_count; ++i) pthread_join(all[i], NULL);
  while (wait(NULL) > 0) continue;
}

/// Counts for ever, and prints each number once its call has returned.
static void endless(void) {
  for (long i = 1;; ++i) {
    PLUMB_NUMBER("n", i);
    dprintf(STDOUT_FILENO, "%ld\n", i);
  }
}

static void limit_size(rlim_t bytes) {
  const struct rlimit limit = {bytes, bytes};
  setrlimit(RLIMIT_FSIZE, &limit);
}

int main(int count, char** arguments) {
  const char* mode = count > 1 ? arguments[1] : "";
  sigset_t mask;
  struct sigaction action;
  signal(SIGPIPE, SIG_DFL);
  signal(SIGXFSZ, SIG_DFL);
  sigemptyset(&mask);
  sigprocmask(SIG_SETMASK, &mask, NULL);
  if (strcmp(mode, "threads") == 0 || strcmp(mode, "forks") == 0) {
    threads(*mode == 'f');
    return 0;
  }
  if (strcmp(mode, "endless") == 0) endless();
  if (strcmp(mode, "crash") == 0) {
    count_to(100);
    abort();
  }
  if (strcmp(mode, "limit") == 0) limit_size(5000);
  if (strcmp(mode, "late-limit") == 0) {
    count_to(100);
    limit_size(1000);
  }
  if (strcmp(mode, "closed-output") == 0) {
    close(STDOUT_FILENO);
    count_to(1);
    return write(STDOUT_FILENO, "stray\n", 6) >= 0;
  }
  errno = EDOM;
  count_to(10000);
  if (errno != EDOM) return 3;
  sigprocmask(SIG_SETMASK, NULL, &mask);
  sigaction(SIGPIPE, NULL, &action);
  return sigismember(&mask, SIGPIPE) || sigismember(&mask, SIGXFSZ) || action.sa_handler != SIG_DFL ? 4 : 0;
}
