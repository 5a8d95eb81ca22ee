#pragma once

#include <gtest/gtest.h>

#include <string>

#include "support/process.h"

namespace plumb::test {

/// Runs the built program in a folder of its own, with no display.
class ProgramTest : public testing::Test {
 protected:
  /// A shell command, in which `plumbline` is the program.
  [[nodiscard]] Finished run(const std::string& command) const {
    return shell(
        "PATH='" + std::filesystem::path(PROGRAM_PATH).parent_path().string() + "':$PATH; " + command,
        folder.path());
  }

  Scratch folder;
};

}  // namespace plumb::test
