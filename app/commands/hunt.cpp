#include "commands/hunt.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cstdio>
#include <span>
#include <stdexcept>

#include "commands/commands.h"
#include "commands/junit.h"
#include "hunt/protocol.h"
#include "hunt/report.h"
#include "hunt/saved_scene.h"
#include "provenance.h"
#include "system/files.h"
#include "system/paths.h"
#include "text/language.h"
#include "text/numeral.h"
#include "text/terminal.h"

namespace plumb {
namespace {

bool parse_option(std::string_view text, std::uint64_t& number) {
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  return error == std::errc() && end == text.data() + text.size();
}

bool parse_option(std::string_view text, double& number) {
  const ParsedFloat<double> read = parse_decimal(text);
  number = read.value;
  return read.size > 0 && read.size == text.size() && !read.is_out_of_range;
}

template <class T>
T number_option(std::string_view option, const std::string& text, T min, T max) {
  if (T number = 0; parse_option(text, number) && number >= min && number <= max) return number;
  throw std::runtime_error(
      fmt::format("{}: {}", option,
                  tr(std::is_integral_v<T> ? phrase("'{}' is not a whole number from {} to {}")
                                           : phrase("'{}' is not a number from {} to {}"),
                     text, min, max)));
}

hunt::SizeRange sizes_option(const std::string& text) {
  constexpr double kLargest = 1e30;
  const std::size_t dots = text.find("..");
  hunt::SizeRange sizes;
  if (dots != std::string::npos && parse_option(text.substr(0, dots), sizes.min) &&
      parse_option(text.substr(dots + 2), sizes.max) && sizes.min >= 0 && sizes.min < sizes.max &&
      sizes.max >= 1 / kLargest && sizes.max <= kLargest)
    return sizes;
  throw std::runtime_error(
      "--sizes: " +
      tr("'{}' is not a range such as 0.01..1000, whose ends rise from 0 to at most {}", text, kLargest));
}

hunt::Selection selection_of(const HuntOptions& options, const hunt::Query& query) {
  hunt::Selection selection;
  const auto choose = [&](const std::vector<std::string>& words, bool is_sent) {
    for (const std::string& word : words)
      selection.families[static_cast<std::size_t>(hunt::family_named(word))] = is_sent;
  };
  if (!options.families.empty()) selection.families.reset();
  choose(options.families, true);
  choose(options.skipped, false);
  if (selection.families.none()) throw std::runtime_error(tr("--skip leaves no family to send"));
  if (options.sizes) selection.sizes = sizes_option(*options.sizes);
  for (const std::string& text : options.tests) selection.tests.push_back(hunt::test_of(query, text));
  return selection;
}

hunt::Plan plan_of(const HuntOptions& options) {
  if (!options.program.empty() && !options.after_dashes.empty())
    throw std::runtime_error(
        tr("'{}' was not expected before --; put a query with spaces in quotes", options.program[0]));
  if (const std::string& path = options.output.path;
      !path.empty() && !path.ends_with(".plumb") && !is_stream(path))
    throw std::runtime_error(tr("a fault is saved as a scene, so {} must end in .plumb", path));
  hunt::Plan plan;
  plan.query = hunt::query_of(options.query, {options.is_float, options.in_degrees, options.is_flat,
                                              options.up == "y" ? Up::Y : Up::Z});
  plan.command = options.program.empty() ? options.after_dashes : options.program;
  plan.seed = number_option<std::uint64_t>("--seed", options.seed, 0, UINT64_MAX);
  plan.count = number_option<std::uint64_t>("--count", options.count, 1, 1'000'000'000);
  plan.timeout = hunt::Seconds(number_option("--timeout", options.timeout, 0.01, 86400.0));
  plan.standard.tolerance = number_option("--tolerance", options.tolerance, 0.0, 1e30);
  plan.standard.is_exact = options.is_exact;
  plan.standard.is_strict = options.is_strict;
  plan.selection = selection_of(options, plan.query);
  return plan;
}

/// One that no file has, unless that file is this very scene.
std::string free_path(const std::string& stem, const std::string& scene) {
  for (int number = 1;; ++number) {
    const std::string path = number == 1 ? stem + ".plumb" : fmt::format("{}-{}.plumb", stem, number);
    if (!is_name_taken(path) || has_contents(path, scene)) return path;
  }
}

/// The worst goes where `-o` says, and the others beside it. A stream takes only the worst.
void save_faults(const hunt::Plan& plan, const hunt::HuntResult& result, const Output& output) {
  const std::string& called = plan.query.name.empty() ? plan.query.function : plan.query.name;
  std::string stem = called.empty() ? "hunt" : "hunt-" + called;
  for (std::size_t i = 0; i < result.counterexamples.size() && (i == 0 || !is_stream(output.path)); ++i) {
    const std::string scene =
        stamped(hunt::scene_of(plan, result.counterexamples[i].shrunk), CommentStyle::Scene);
    if (i == 0) output.require_replaceable(scene);
    std::string path = i == 0 ? output.path : "";
    try {
      if (path.empty()) path = free_path(i == 0 ? stem : fmt::format("{}.fault{}", stem, i + 1), scene);
      write_file(path, scene);
    } catch (const std::runtime_error& error) {
      throw std::runtime_error(tr("cannot save the fault as {}: {}", path, error.what()));
    }
    if (i == 0) stem = path.substr(0, path.rfind(".plumb"));
    print_line(stdout, i == 0 ? tr("Saved as a scene. To see it: plumbline {}", path)
                              : tr("Fault {} is saved as {}", i + 1, path));
  }
}

std::string suite_name(const hunt::Plan& plan) {
  return "hunt " + (plan.query.name.empty() ? plan.query.expression : plan.query.name);
}

/// A failure for each fault, and a pass for each family that had none.
TestSuite suite_of(const hunt::Plan& plan, const hunt::HuntResult& result) {
  TestSuite suite{suite_name(plan), {}};
  for (const hunt::Counterexample& found : result.counterexamples) {
    suite.cases.push_back({hunt::title_of(found), TestCase::Outcome::Failed,
                           hunt::headline_of(plan, found.shrunk), hunt::case_report(plan, result, found)});
  }
  for (std::size_t i = 0; i < hunt::kFamilyCount; ++i) {
    const hunt::Tally& tally = result.tallies[i];
    if (tally.failed > 0 || !plan.selection.families[i]) continue;
    suite.cases.push_back({hunt::word_for(hunt::family_of(i)),
                           tally.asked > 0 ? TestCase::Outcome::Passed : TestCase::Outcome::Skipped,
                           tr("none of its cases was sent")});
  }
  return suite;
}

/// A hunt that cannot run is written too, lest CI read an earlier pass.
hunt::HuntResult search_or_write_error(const hunt::Plan& plan, const Output& junit) {
  try {
    return hunt::search(plan);
  } catch (const std::runtime_error& error) {
    write_junit(junit, {{suite_name(plan), {{plan.command[0], TestCase::Outcome::Error, error.what()}}}});
    throw;
  }
}

}  // namespace

int take_hunted_program(int count, char** arguments, HuntOptions& options) {
  const std::vector<std::string_view> words(arguments, arguments + count);
  const auto dashes = std::ranges::find(words, "--");
  std::size_t subcommand = 1;
  while (subcommand < words.size() && words[subcommand].starts_with("--lang"))
    subcommand += words[subcommand] == "--lang" ? 2 : 1;
  if (dashes == words.end() || subcommand >= words.size() || words[subcommand] != "hunt") return count;
  options.after_dashes.assign(dashes + 1, words.end());
  return static_cast<int>(dashes - words.begin());
}

int run_hunt(const HuntOptions& options) {
  if (options.query.empty() && !options.after_dashes.empty())
    throw std::runtime_error(tr("name a query before --; see plumbline hunt --list"));
  if (options.lists_families) {
    for (std::size_t i = 0; i < hunt::kFamilyCount; ++i)
      print_line(stdout, hunt::word_for(hunt::family_of(i)));
    return 0;
  }
  if (options.lists || options.query.empty()) {
    print_lines(stdout, hunt::query_list());
    return 0;
  }
  const hunt::Plan plan = plan_of(options);
  if (plan.command.empty()) {
    print_lines(stdout, hunt::protocol_of(plan.query));
    return 0;
  }
  options.output.check(plan.command);
  const Output junit{options.junit, options.output.is_forced};
  junit.check(plan.command);
  if (const std::string& scene = options.output.path;
      !scene.empty() && !is_stream(scene) &&
      (normal_path(scene) == normal_path(junit.path) || is_same_file(scene, junit.path)))
    throw std::runtime_error(tr("-o and --junit name the same file"));
  const hunt::HuntResult result = search_or_write_error(plan, junit);
  print_lines(stdout, hunt::report_of(plan, result));
  std::fflush(stdout);
  write_junit(junit, {suite_of(plan, result)});
  save_faults(plan, result, options.output);
  return result.counterexamples.empty() ? 0 : kCheckFailed;
}

}  // namespace plumb
