#pragma once

#include <gmock/gmock.h>

#include <sstream>
#include <string>
#include <vector>

#include "support/program.h"

namespace plumb::test {

/// Builds the small programs of hosts/ with the system's compilers, as a user of the probe would.
class ProbeTest : public ProgramTest {
 protected:
  static std::string host(const std::string& file) {
    return " '" SOURCE_FOLDER "/tests/probe/hosts/" + file + "'";
  }

  /// Runs a compiler, with every warning that the header promises to be free of. The output is `host` unless
  /// named.
  [[nodiscard]] testing::AssertionResult builds(const std::string& command) const {
    const Finished built = run(command +
                               " -I'" SOURCE_FOLDER
                               "/src/probe/include' -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion" +
                               " -Wshadow -Wdouble-promotion -Werror" +
                               (command.find(" -o ") == std::string::npos ? " -o host" : ""));
    if (built.status == 0) return testing::AssertionSuccess();
    return testing::AssertionFailure() << command << "\n" << built.err;
  }

  /// The same for a host that includes Eigen, which is slow to compile, and so goes through ccache if there
  /// is one.
  [[nodiscard]] testing::AssertionResult builds_with_eigen(const std::string& compiler,
                                                           const std::string& file) const {
    const testing::AssertionResult compiled =
        builds("CCACHE_NOHASHDIR=1 $(command -v ccache) " + compiler +
               " $(pkg-config --cflags eigen3 | sed s/-I/-isystem/) -c" + host(file) + " -o host.o");
    return compiled ? builds(compiler + " host.o") : compiled;
  }

  /// The lines of the trace after its header. It must end with a whole line.
  [[nodiscard]] std::vector<std::string> lines(const std::string& file = "trace.plumbtrace") const {
    const std::string text = read(folder / file);
    EXPECT_THAT(text, testing::StartsWith("plumbline trace 1  # "));
    EXPECT_TRUE(text.ends_with('\n'));
    std::vector<std::string> all;
    std::istringstream stream(text.substr(text.find('\n') + 1));
    for (std::string line; std::getline(stream, line);) all.push_back(line);
    return all;
  }

  /// The same without their sources.
  [[nodiscard]] std::vector<std::string> statements(const std::string& file = "trace.plumbtrace") const {
    std::vector<std::string> all = lines(file);
    for (std::string& line : all) line = line.substr(0, line.rfind("  # "));
    return all;
  }
};

}  // namespace plumb::test
