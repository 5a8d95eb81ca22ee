// Uses the words of the trace's grammar, and every character up to U+FFFF, as names.
#include <plumbline/probe.h>

static void as_number_and_mesh(const char* name) {
  const float corners[9] = {0, 0, 0, 1, 0, 0, 0, 1, 0};
  char query[100];
  PLUMB_FRAME();
  PLUMB_NUMBER(name, 7);
  snprintf(query, sizeof query, "abs(%s)", name);
  PLUMB_CLAIM(query, 7);
  PLUMB_FRAME();
  PLUMB_MESH(name, corners, 3, NULL, 1);
  snprintf(query, sizeof query, "area(%s)", name);
  PLUMB_CLAIM(query, 0.5f);
}

static char* put_character(char* out, unsigned c) {
  if (c >= 0x800) *out++ = (char)(0xE0 | c >> 12);
  if (c >= 0x80) *out++ = (char)(c >= 0x800 ? 0x80 | (c >> 6 & 0x3F) : 0xC0 | c >> 6);
  *out++ = (char)(c >= 0x80 ? 0x80 | (c & 0x3F) : c);
  *out = 0;
  return out;
}

int main(void) {
  const char* const words[] = {"frame", "claim", "note", "mesh", "up",  "expect", "plumbline", "prev",
                               "view",  "v",     "f",    "pi",   "Δt₁", "足",     "A'",        "enemy#3"};
  for (size_t i = 0; i < sizeof words / sizeof *words; ++i) as_number_and_mesh(words[i]);
  for (unsigned c = 1; c < 0x10000; ++c) {
    char name[8];
    put_character(put_character(name, c), c);
    if (c % 100 == 1) PLUMB_FRAME();
    PLUMB_NUMBER(name, 1);
  }
  return 0;
}
