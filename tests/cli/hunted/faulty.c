/* Programs with a fault or an odd habit, which the first argument names. Those in `kTurns` answer
 * the query of their name, `skew` answers `two-lines`, and the rest answer `yaw`. */
#define _POSIX_C_SOURCE 200809L
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <tgmath.h>
#include <time.h>
#include <unistd.h>

typedef REAL real;

static const char* habit;
/* Several are joined by plus signs. */
static int is(const char* name) {
  const char* at = strstr(habit, name);
  return at != NULL && (at == habit || at[-1] == '+') && strchr("+", at[strlen(name)]) != NULL;
}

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

static double dot(const double* a, const double* b) { return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]; }

/* The factors are the wrong way round. */
static void compose(const double* in) {
  const double *p = in + 4, *q = in;
  for (int i = 0; i < 3; ++i) {
    const int j = (i + 1) % 3, k = (i + 2) % 3;
    printf("%.17g ", p[3] * q[i] + q[3] * p[i] + p[j] * q[k] - p[k] * q[j]);
  }
  printf("%.17g\n", p[3] * q[3] - dot(p, q));
}

/* It never negates a quaternion, so it may go the long way. */
static void slerp(const double* in) {
  const double t = in[8], cosine = dot(in, in + 4) + in[3] * in[7], angle = acos(cosine);
  const int is_still = fabs(cosine) >= 1;
  const double a = is_still ? 1 : sin((1 - t) * angle) / sin(angle);
  const double b = is_still ? 0 : sin(t * angle) / sin(angle);
  for (int i = 0; i < 4; ++i) printf("%.17g ", a * in[i] + b * in[4 + i]);
  puts("");
}

/* It tries the faces' normals, and not the edges' cross products. */
static void separating_axes(const double* in) {
  double axes[6][3], between[3];
  for (int a = 0; a < 6; ++a) {
    const double* q = in + 6 + a / 3 * 10;
    const int i = a % 3, j = (a + 1) % 3, k = (a + 2) % 3;
    axes[a][i] = 1 - 2 * (q[j] * q[j] + q[k] * q[k]);
    axes[a][j] = 2 * (q[i] * q[j] + q[3] * q[k]);
    axes[a][k] = 2 * (q[i] * q[k] - q[3] * q[j]);
    between[i] = in[10 + i] - in[i];
  }
  int overlaps = 1;
  for (int a = 0; a < 6; ++a) {
    double reach = 0;
    for (int b = 0; b < 6; ++b) reach += in[3 + b / 3 * 10 + b % 3] * fabs(dot(axes[a], axes[b]));
    if (fabs(dot(axes[a], between)) > reach) overlaps = 0;
  }
  printf("%d\n", overlaps);
}

/* It multiplies the normal by the matrix itself. */
static void normals(const double* in) {
  double m[3];
  for (int i = 0; i < 3; ++i) m[i] = in[i] * in[15] + in[3 + i] * in[16] + in[6 + i] * in[17];
  for (int i = 0; i < 3; ++i) printf("%.17g ", dot(m, m) == 0 ? 0 : m[i] / sqrt(dot(m, m)));
  puts("");
}

static const struct {
  const char* name;
  int size;
  void (*answer)(const double*);
} kTurns[] = {{"compose", 8, compose},
              {"slerp", 9, slerp},
              {"separating-axes", 20, separating_axes},
              {"normals", 18, normals}};

static int each_case(int size, void (*answer)(const double*)) {
  double in[20];
  for (int count = 0; scanf("%lf", &in[count]) == 1; count %= size)
    if (++count == size) answer(in);
  return 0;
}

#ifdef _WIN32
static void hang(void) { sleep(60); }
#else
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
#endif

/* For a vector that points down, or at once. */
static void misbehave(void) {
  static int* volatile nowhere;
  if (is("crash")) fputs("about to fall\n", stderr), fflush(stderr), *nowhere = 0;
  if (is("abort")) abort();
  if (is("exit")) exit(3);
  if (is("quit")) exit(0);
  if (is("hang")) hang();
  if (is("rubbish")) printf("\033]0;{oops}\" \377 ");
  static char ones[1 << 14];
  while (is("flood") && write(1, memset(ones, '1', sizeof ones), sizeof ones) > 0) continue;
  while (is("repeat")) puts("1");
  while (is("moan")) fputs("still thinking\n", stderr);
}

int main(int count, char** arguments) {
  habit = arguments[1];
  if (is("skew")) return skew();
  if (is("late")) nanosleep(&(struct timespec){0, 700000000}, NULL);
  if (is("at-once")) misbehave();
  if (is("copy") || is("nought")) {
    for (char line[1 << 16]; fgets(line, sizeof line, stdin);) fputs(is("copy") ? line : "0\n", stdout);
    return 0;
  }
  for (size_t i = 0; i < sizeof kTurns / sizeof *kTurns; ++i)
    if (is(kTurns[i].name)) return each_case(kTurns[i].size, kTurns[i].answer);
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
    if (is("rough")) yaw += 7e-9;
    if (is("octant") && x < 0 && y < 0 && z > 0) yaw = -yaw;
    if (is("comment")) printf("# thinking\n\n");
    printf(format, (double)yaw);
    printf(is("chatter") && z < 0 ? "\n2\n" : "\n");
    if (is("once")) break;
  }
  return 0;
}
