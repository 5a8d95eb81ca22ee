#include <gtest/gtest.h>

#include "support/process.h"

namespace plumb {
namespace {

TEST(Library, EveryCallCompilesAsCpp17) {
  const test::Finished compiled = test::shell(
      "c++ -std=c++17 -Wall -Wextra -Wpedantic -Werror -fsyntax-only -Isrc/library/include "
      "-Isrc/geometry/include "
      "tests/library/calls.cc",
      SOURCE_FOLDER);
  EXPECT_EQ(compiled.status, 0) << compiled.err;
}

}  // namespace
}  // namespace plumb
