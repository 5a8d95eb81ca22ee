// Awkward names, text and numbers, in the locale of the environment. It prints 0.5 in that locale.
#include <errno.h>
#include <locale.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

#include <plumbline/probe.h>

static char huge[100000];

static void names(void) {
  const char* const all[] = {"left foot", "enemy#3", "x",        "not",  "nan", "2nd", "A'", "Δt₁",
                             "足",        "a×π",     "\xFF\xE8", "a\nb", "",    NULL,  huge};
  for (size_t i = 0; i < sizeof all / sizeof *all; ++i) PLUMB_NUMBER(all[i], i);
}

static void text(void) {
  PLUMB_CLAIM("enemy#3 +\r\n1", 2);
  PLUMB_NOTE("%.1f", 0.5);
  PLUMB_NOTE("caf\xE9 café\t\x7F");
  PLUMB_NOTE("%s", huge);
  PLUMB_RAW("s = \"#\\\"#\"# a comment");
}

static void numbers(void) {
  const uint32_t bits[6] = {0x00000001, 0x80000000, 0x7F7FFFFF, 0x7FC00000, 0xFF800000, 0x3DCCCCCD};
  float f[6];
  memcpy(f, bits, sizeof f);
  PLUMB_SEGMENT("G", f, f + 3);
  PLUMB_POINT("P", (const double[]){0.1, 1.0 / 3, 0x1p-1074});
}

static void mistakes(void) {
  const float* const nothing = NULL;
  const float corners[9] = {0};
  PLUMB_POINT("P", nothing);
  PLUMB_MESH("M", nothing, 3, NULL, 1);
  PLUMB_MESH("M", corners, -3, NULL, 1);
  PLUMB_HULL("H", corners, 100001);
  PLUMB_HULL("H", nothing, 3);
  PLUMB_BODY(NULL, NULL, corners, PLUMB_WXYZ(nothing));
  PLUMB_COLOUR("P", nothing);
  PLUMB_LABEL("P", "%.1f", 0.5);
  PLUMB_CLAIM(NULL, 1);
  PLUMB_CLAIM_WITHIN(huge, corners, 1);
}

int main(int count, char** arguments) {
  setlocale(LC_ALL, "");
  memset(huge, 'w', sizeof huge - 1);
  errno = EDOM;
  names();
  text();
  numbers();
  if (count > 1 && strcmp(arguments[1], "mistakes") == 0) mistakes();
  if (errno != EDOM) return 1;
  printf("%.1f\n", 0.5);
  return 0;
}
