// recorder MODE: records under some hardship. It exits with 0 if it was left undisturbed.
#include <plumbline/probe.h>

#include <windows.h>

enum { kVertices = 600, kCoordinates = 3 * kVertices };

static void count_to(int last) {
  for (int i = 1; i <= last; ++i) PLUMB_NUMBER("n", i);
}

/// Counts to 1,000, and at each hundred records a mesh that is all its own number.
static DWORD WINAPI writer(void* argument) {
  const char* name = argument;
  double vertices[kCoordinates];
  for (int i = 0; i < kCoordinates; ++i) vertices[i] = *name - 'a' + 0.123456789;
  for (int i = 1; i <= 1000; ++i) {
    PLUMB_NUMBER(name, i);
    if (i % 100 == 0) PLUMB_MESH(name, vertices, kVertices, NULL, 0);
  }
  return 0;
}

/// Two threads and two other processes.
static void four_writers(const char* self) {
  static char names[2][2] = {"a", "b"};
  HANDLE all[4];
  PLUMB_RAW("");
  for (int i = 0; i < 2; ++i) {
    char line[32];
    STARTUPINFOA how = {.cb = sizeof how};
    PROCESS_INFORMATION made;
    snprintf(line, sizeof line, "host writer %c", 'c' + i);
    CreateProcessA(self, line, NULL, NULL, FALSE, 0, NULL, NULL, &how, &made);
    all[i] = made.hProcess;
    all[2 + i] = CreateThread(NULL, 0, writer, names[i], 0, NULL);
  }
  WaitForMultipleObjects(4, all, TRUE, INFINITE);
}

int main(int count, char** arguments) {
  const char* mode = count > 1 ? arguments[1] : "";
  if (strcmp(mode, "writer") == 0) return (int)writer(arguments[2]);
  if (strcmp(mode, "four") == 0) {
    four_writers(arguments[0]);
    return 0;
  }
  // It prints each number once its call has returned.
  for (int i = 1; strcmp(mode, "endless") == 0; ++i) {
    PLUMB_NUMBER("n", i);
    printf("%d\n", i);
    fflush(stdout);
  }
  if (strcmp(mode, "terminated") == 0) {
    count_to(100);
    TerminateProcess(GetCurrentProcess(), 9);
  }
  // It records a frame for each line of its input.
  for (int height = 0; strcmp(mode, "game") == 0 && getchar() == '\n'; ++height) {
    const float at[3] = {0, 0, (float)height};
    PLUMB_FRAME();
    PLUMB_POINT("P", at);
  }
  if (strcmp(mode, "game") == 0) return 0;
  errno = EDOM;
  SetLastError(ERROR_BAD_UNIT);
  count_to(10000);
  return errno == EDOM && GetLastError() == ERROR_BAD_UNIT ? 0 : 3;
}
