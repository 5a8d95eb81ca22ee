#include "commands/hunt.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cstdio>
#include <span>
#include <stdexcept>

#include "commands/commands.h"
#include "hunt/report.h"
#include "hunt/saved_scene.h"
#include "provenance.h"
#include "system/files.h"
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
  return plan;
}

/// One that no file has, unless that file is this very scene.
std::string free_path(const hunt::Query& query, const std::string& scene) {
  const std::string& called = query.name.empty() ? query.function : query.name;
  const std::string stem = called.empty() ? "hunt" : "hunt-" + called;
  for (int number = 1;; ++number) {
    const std::string path = number == 1 ? stem + ".plumb" : fmt::format("{}-{}.plumb", stem, number);
    if (!is_name_taken(path) || has_contents(path, scene)) return path;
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
  const hunt::HuntResult result = hunt::search(plan);
  print_lines(stdout, hunt::report_of(plan, result));
  if (!result.counterexample) return 0;
  std::fflush(stdout);
  const std::string scene = stamped(hunt::scene_of(plan, result.counterexample->shrunk), CommentStyle::Scene);
  options.output.require_replaceable(scene);
  std::string path = options.output.path;
  try {
    if (path.empty()) path = free_path(plan.query, scene);
    write_file(path, scene);
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(tr("cannot save the fault as {}: {}", path, error.what()));
  }
  print_line(stdout, tr("Saved as a scene. To see it: plumbline {}", path));
  return kCheckFailed;
}

}  // namespace plumb
