#include "commands/junit.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <map>
#include <span>

#include "provenance.h"
#include "text/escaping.h"

namespace plumb {
namespace {

using TestOutcome = TestCase::Outcome;

std::ptrdiff_t count_of(std::span<const TestSuite> suites, TestOutcome outcome) {
  std::ptrdiff_t count = 0;
  for (const TestSuite& suite : suites) count += std::ranges::count(suite.cases, outcome, &TestCase::outcome);
  return count;
}

std::string junit_counts(std::span<const TestSuite> suites) {
  std::size_t tests = 0;
  for (const TestSuite& suite : suites) tests += suite.cases.size();
  return fmt::format(R"(tests="{}" failures="{}" errors="{}")", tests, count_of(suites, TestOutcome::Failed),
                     count_of(suites, TestOutcome::Error));
}

std::string junit_case(const TestCase& test, const std::string& name, const std::string& suite) {
  const std::string opening =
      fmt::format(R"(    <testcase classname="{}" name="{}")", xml_text(suite), xml_text(name));
  if (test.outcome == TestOutcome::Passed) return opening + "/>\n";
  // Some readers show only the message, and others only the text. Jenkins's schema gives a skip no message.
  const std::string text = xml_text(test.details.empty() ? test.message : test.details);
  const std::string inside = test.outcome == TestOutcome::Skipped
                                 ? fmt::format("<skipped>{}</skipped>", text)
                                 : fmt::format(R"(<{0} message="{1}">{2}</{0}>)",
                                               test.outcome == TestOutcome::Failed ? "failure" : "error",
                                               xml_text(test.message), text);
  return fmt::format("{}>\n      {}\n    </testcase>\n", opening, inside);
}

}  // namespace

void write_junit(const Output& output, const std::vector<TestSuite>& suites) {
  if (output.path.empty()) return;
  std::string xml =
      fmt::format("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"plumbline\" {}>\n",
                  junit_counts(suites));
  for (const TestSuite& suite : suites) {
    xml += fmt::format("  <testsuite name=\"{}\" {} skipped=\"{}\">\n", xml_text(suite.name),
                       junit_counts({&suite, 1}), count_of({&suite, 1}, TestOutcome::Skipped));
    std::map<std::string, int> uses;  // A reader may keep only one of the cases that share a name.
    for (const TestCase& test : suite.cases) {
      const int use = ++uses[test.name];
      xml += junit_case(test, use == 1 ? test.name : fmt::format("{} ({})", test.name, use), suite.name);
    }
    xml += "  </testsuite>\n";
  }
  std::fflush(stdout);  // It may be where this goes.
  output.write(stamped(xml + "</testsuites>\n", CommentStyle::Xml));
}

}  // namespace plumb
