/* Programs with a fault or an odd habit, which the first argument names. All but `skew` answer `yaw`. */
#define _POSIX_C_SOURCE 200809L
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <tgmath.h>
#include <unistd.h>

typedef REAL real;

static const char* habit;
static int is(const char* name) { return strcmp(habit, name) == 0; }

static int skew(void) {
  double in[12];
  for (int count = 0; scanf("%lf", &in[count]) == 1;) {
    if (++count < 12) continue;
    real n[3], w[3], u[3], v[3];
    for (int i = 0; i < 3; ++i) w[i] = (real)in[6 + i] - (real)in[i], u[i] = in[3 + i], v[i] = in[9 + i];
    for (int i = 0; i < 3; ++i) n[i] = u[(i + 1) % 3] * v[(i + 2) % 3] - u[(i + 2) % 3] * v[(i + 1) % 3];
    printf("%.17g\n", (double)(fabs(n[0] * w[0] + n[1] * w[1] + n[2] * w[2]) /
                               sqrt(n[0] * n[0] + n[1] * n[1] + n[2] * n[2])));
    count = 0;
  }
  return 0;
}

/* Leaves its own and its child's numbers in a file. */
static void hang(void) {
  const pid_t child = fork();
  if (child != 0) {
    FILE* file = fopen("pids", "a");
    fprintf(file, "%d %d\n", (int)getpid(), (int)child);
    fclose(file);
  }
  signal(SIGTERM, SIG_IGN);
  signal(SIGINT, SIG_IGN);
  alarm(60);
  for (;;) pause();
}

/* Only for a vector that points down. */
static void misbehave(void) {
  if (is("crash")) fputs("about to fall\n", stderr), raise(SIGSEGV);
  if (is("abort")) abort();
  if (is("exit")) exit(3);
  if (is("quit")) exit(0);
  if (is("hang")) hang();
  if (is("rubbish")) printf("\033]0;{oops}\" \377 ");
  while (is("flood")) putchar('1');
  while (is("repeat")) puts("1");
  while (is("moan")) fputs("still thinking\n", stderr);
}

int main(int count, char** arguments) {
  habit = arguments[1];
  if (is("skew")) return skew();
  const char* format = count > 2 ? arguments[2] : "%.17g";
  static char buffer[1 << 20];
  if (count > 3) setvbuf(stdout, buffer, _IOFBF, sizeof buffer);
  int answered = 0;
  for (double a, b, c; scanf("%lf %lf %lf", &a, &b, &c) == 3 || is("endless"); ++answered) {
    const real x = a, y = b, z = c, length = sqrt(x * x + y * y + z * z);
    real yaw = atan2(y, x);
    if (z < 0) misbehave();
    if (is("tire") && answered == 40) abort();
    if (is("acos")) yaw = length == 0 ? 0 : (y < 0 ? -1 : 1) * acos(x / length);
    if (is("epsilon") && length < 1e-6) yaw = 0;
    if (is("degrees")) yaw = (yaw < 0 ? 360 : 0) + yaw * 45 / atan(1.0);
    if (is("y-up")) yaw = atan2(-z, x);
    if (is("biased")) yaw += 0.01;
    if (is("comment")) printf("# thinking\n\n");
    printf(format, (double)yaw);
    printf(is("chatter") && z < 0 ? "\n2\n" : "\n");
    if (is("once")) break;
  }
  return 0;
}
