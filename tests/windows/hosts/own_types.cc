// A game's own types, with no C++ library, and with the names that windows.h would take for macros.
#include <plumbline/probe.h>

struct Vector {
  float x, y, z;
};
struct Turn {
  double x, y, z, w;
};
struct Methods {
  float x() const { return 1; }
  float y() const { return 2; }
  float z() const { return 3; }
};
struct Name {
  const char* c_str() const { return "near"; }
};
enum Level { ERROR, DELETE, IN, OUT, TRUE, BOOL, HANDLE, DWORD, CreateFile, GetObject };

static float min(float near, float far) { return near < far ? near : far; }

int main() {
  const Vector small = {0.5F, 0, min(1, 2)};
  const long long corners[3] = {0, 0, 0};
  PLUMB_POINT(Name(), small);
  PLUMB_VECTOR("v", Vector{1, 2, 3});
  PLUMB_BODY("B", "M", Methods(), Turn{0, 0, 0, 1});
  PLUMB_MESH("M", &small, 1, corners, 1);
  PLUMB_NOTE("%zu %.1f", sizeof small, 0.5);
  return ERROR;
}
