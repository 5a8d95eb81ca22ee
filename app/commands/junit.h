#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "commands/output.h"

// Results as JUnit XML, which CI systems read.

namespace plumb {

struct TestCase {
  /// An error is bad input, which kept something from being tested.
  enum class Outcome : std::uint8_t { Passed, Failed, Error, Skipped };

  std::string name;
  Outcome outcome = Outcome::Passed;
  std::string message{};  // NOLINT(readability-redundant-member-init): lets a list leave it out
  std::string details{};  // NOLINT(readability-redundant-member-init): the same
};

struct TestSuite {
  std::string name;
  std::vector<TestCase> cases;
};

/// It has no times, so that the same results give the same bytes. Does nothing if the output has no path.
/// Throws std::runtime_error.
void write_junit(const Output& output, const std::vector<TestSuite>& suites);

}  // namespace plumb
