// Adds a function that Microsoft's C library has, and Wine's headers lack.
#pragma once
#include_next <locale.h>
#include <stdio.h>

static inline int _vsnprintf_s_l(char* text, size_t size, size_t count, const char* format, _locale_t locale,
                                 va_list arguments) {
  return __stdio_common_vsnprintf_s(0, text, size, count, format, locale, arguments);
}
