#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <stdexcept>

#include "commands/commands.h"
#include "commands/traces.h"
#include "lesson/proofreading.h"
#include "scene/eval/expectations.h"
#include "system/files.h"
#include "text/language.h"
#include "text/terminal.h"
#include "text/utf8.h"

namespace plumb {
namespace {

void report_warnings(const Source& source, const std::vector<Diagnostic>& warnings) {
  for (const Diagnostic& warning : warnings) print_line(stderr, located(source.name, warning));
}

/// Each `expect`, named by its line's text, and then every other failure and each bad line.
void add_scene_cases(TestSuite& suite, const Source& source, const std::vector<Diagnostic>& failures) {
  const Scene& scene = source.scene;
  const auto name_of_line = [&](std::size_t line) {
    return line == 0 || line > scene.line_count() ? source.name
                                                  : std::string(trimmed(scene.line(line - 1), U" \t"));
  };
  for (const Statement& statement : scene.statements()) {
    const std::size_t line = statement.line + 1;
    if (std::holds_alternative<Expectation>(statement.body) && !scene.is_bad(statement.line) &&
        std::ranges::count(failures, line, &Diagnostic::line) == 0)
      suite.cases.push_back({name_of_line(line)});
  }
  for (const Diagnostic& failure : failures)
    suite.cases.push_back({name_of_line(failure.line), TestCase::Outcome::Failed, failure.message,
                           located(source.name, failure)});
  for (const Diagnostic& error : scene.diagnostics()) {
    if (error.is_warning) continue;
    suite.cases.push_back({error.file.empty() ? name_of_line(error.line) : error.file,
                           TestCase::Outcome::Error, error.message, located(source, source.name, error)});
  }
  if (suite.cases.empty()) suite.cases.push_back({tr("no line has an error")});
}

int check_scene(const Source& source, TestSuite& suite) {
  const int bad_lines = report_diagnostics(source);
  report_warnings(source, stray_preset_names(source.scene));
  report_warnings(source, unstated_givens(source.scene));
  CheckReport report = check_expectations(source.scene);
  std::ranges::move(impossible_exercises(source.scene), std::back_inserter(report.failures));
  std::ranges::move(untrue_steps(source.scene), std::back_inserter(report.failures));
  for (const Diagnostic& failure : report.failures) print_line(stdout, located(source.name, failure));
  print_line(stdout,
             source.name + ": " +
                 tr(bad_lines != 0 ? phrase("{} passed, {} failed; lines with errors were not checked")
                                   : phrase("{} passed, {} failed"),
                    report.passed, report.failures.size()));
  add_scene_cases(suite, source, report.failures);
  return std::max(bad_lines, report.failures.empty() ? 0 : kCheckFailed);
}

}  // namespace

int run_check(const std::vector<std::string>& scenes, const std::vector<std::string>& rules,
              const Output& junit) {
  const bool replaces_file = is_regular_file(junit.path);
  for (const std::string& argument : scenes) {
    if (replaces_file) junit.spare(inputs_of(argument));
  }
  junit.require_replaceable();
  int status = 0;
  std::vector<TestSuite> suites;
  Inputs inputs;  // With those that only opening a file shows.
  for (const std::string& argument : scenes) {
    TestSuite& suite = suites.emplace_back(TestSuite{argument, {}});
    try {
      const Source source = open_source(argument);
      if (replaces_file) std::ranges::move(inputs_of(source), std::back_inserter(inputs));
      if (!source.trace && !rules.empty())
        throw std::runtime_error(tr("{} is for traces, and {} is not one", "--rule", source.name));
      status =
          std::max(status, source.trace ? check_trace(source, rules, suite) : check_scene(source, suite));
    } catch (const std::runtime_error& error) {  // The other files are still checked.
      print_line(stderr, fmt::format("plumbline: {}", error.what()));
      suite.cases.push_back({argument, TestCase::Outcome::Error, error.what()});
      status = kBadInput;
    }
  }
  junit.spare(inputs);
  write_junit(junit, suites);
  return status;
}

}  // namespace plumb
