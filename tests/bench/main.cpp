#include <cstdio>
#include <exception>

#include "bench/timing.h"

int main(int count, char** arguments) {
  try {
    return plumb::bench::run({arguments + 1, arguments + count});
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}
