#pragma once

#include <gmock/gmock.h>

#include <regex>
#include <sstream>
#include <string>
#include <vector>

#include "support/program.h"

namespace plumb::test {

/// The system's Python, which has NumPy, with the probe on its path.
inline constexpr const char* kPython = "PYTHONPATH='" SOURCE_FOLDER "/src/probe/python' /usr/bin/python3 -B";
/// From the system's pkg-config, since that of a conda environment does not look in the system.
inline constexpr const char* kEngineHeaders =
    " $(PATH=/usr/bin:$PATH pkg-config --cflags eigen3 bullet | sed s/-I/-isystem/g)";
inline constexpr const char* kGdb =
    "timeout -s KILL 120 gdb -nx -batch -x '" SOURCE_FOLDER "/src/probe/plumbline-gdb.py'";

/// The lines with a number's suffix in place of each @.
inline std::vector<std::string> with_suffix(std::vector<std::string> lines, const std::string& suffix) {
  for (std::string& line : lines) line = std::regex_replace(line, std::regex("@"), suffix);
  return lines;
}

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

  /// The same for a host that includes Bullet or Eigen, which is slow to compile, and so goes through ccache
  /// if there is one.
  [[nodiscard]] testing::AssertionResult builds_with_eigen(const std::string& compiler,
                                                           const std::string& file) const {
    const testing::AssertionResult compiled = builds("CCACHE_NOHASHDIR=1 $(command -v ccache) " + compiler +
                                                     kEngineHeaders + " -c" + host(file) + " -o host.o");
    return compiled ? builds(compiler + " host.o") : compiled;
  }

  static std::string csharp(const std::string& file) {
    return " '" SOURCE_FOLDER "/tests/probe/csharp/" + file + "'";
  }

  /// Compiles host.exe with the C# probe, as the oldest C# that it promises to be.
  [[nodiscard]] testing::AssertionResult builds_csharp(const std::string& arguments) const {
    const Finished built = run("mcs -langversion:6 -warn:4 -warnaserror -out:host.exe '" SOURCE_FOLDER
                               "/src/probe/Plumbline.cs' " +
                               arguments);
    if (built.status == 0) return testing::AssertionSuccess();
    return testing::AssertionFailure() << built.out << built.err;
  }

  [[nodiscard]] testing::AssertionResult builds_csharp_host(const std::string& options) const {
    return builds_csharp(options + " -d:PLUMB_NUMERICS -r:System.Numerics" + csharp("Host.cs") +
                         csharp("StandIns.cs"));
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
