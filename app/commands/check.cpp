#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <stdexcept>

#include "commands/commands.h"
#include "commands/traces.h"
#include "lesson/proofreading.h"
#include "scene/eval/expectations.h"
#include "text/language.h"
#include "text/terminal.h"

namespace plumb {
namespace {

void report_warnings(const Source& source, const std::vector<Diagnostic>& warnings) {
  for (const Diagnostic& warning : warnings) print_line(stderr, located(source.name, warning));
}

}  // namespace

int run_check(const std::vector<std::string>& scenes, const std::vector<std::string>& rules) {
  int status = 0;
  for (const std::string& argument : scenes) {
    try {
      const Source source = open_source(argument);
      if (source.trace) {
        status = std::max(status, check_trace(source, rules));
        continue;
      }
      if (!rules.empty())
        throw std::runtime_error(tr("{} is for traces, and {} is not one", "--rule", source.name));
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
      status = std::max({status, bad_lines, report.failures.empty() ? 0 : kCheckFailed});
    } catch (const std::runtime_error& error) {  // The other files are still checked.
      print_line(stderr, fmt::format("plumbline: {}", error.what()));
      status = kBadInput;
    }
  }
  return status;
}

}  // namespace plumb
