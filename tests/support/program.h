#pragma once

#include <gtest/gtest.h>

#include <cstdlib>
#include <string>

#include "support/process.h"

namespace plumb::test {

/// Whether `./run windows test` is running the tests. `plumbline`, `cc`, `gcc` and `g++` are then the
/// stand-ins in tests/windows/bin.
inline bool is_under_wine() { return std::getenv("PLUMBLINE_WINDOWS_BUILD") != nullptr; }

/// Runs the built program in a folder of its own, with no display.
class ProgramTest : public testing::Test {
 protected:
  /// A shell command, in which `plumbline` is the program.
  [[nodiscard]] Finished run(const std::string& command) const {
    const std::string setting =
        is_under_wine() ? "export DISPLAY=$PLUMBLINE_WINE_DISPLAY; PATH='" SOURCE_FOLDER "/tests/windows/bin"
                        : "PATH='" + std::filesystem::path(PROGRAM_PATH).parent_path().string();
    return shell(setting + "':$PATH; " + command, folder.path());
  }

  Scratch folder;
};

}  // namespace plumb::test
