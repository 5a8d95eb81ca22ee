// As much of POSIX's regex.h as GoogleTest uses. Its own expressions, for Windows, have no brackets or
// groups.
#pragma once

#include <cstddef>

struct regex_t {
  void* compiled;
};
struct regmatch_t {};
enum { REG_EXTENDED = 1 };

int regcomp(regex_t* expression, const char* pattern, int flags);
int regexec(const regex_t* expression, const char* text, std::size_t count, regmatch_t* matches, int flags);
void regfree(regex_t* expression);
