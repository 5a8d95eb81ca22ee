#pragma once

#include <CLI/CLI.hpp>

#include "commands/hunt.h"
#include "text/language.h"

// For main.cpp alone, since CLI11 is slow to compile.

namespace plumb {

inline void add_force_option(CLI::App& command, Output& output) {
  command.add_flag("--force", output.is_forced, tr("Replace a file that Plumbline did not write"));
}

inline void add_junit_option(CLI::App& command, std::string& path) {
  command.add_option("--junit", path, tr("Write the results as JUnit XML too, for CI"))
      ->type_name("FILE.xml");
}

inline CLI::Option* add_output_options(CLI::App& command, Output& output, const std::string& description) {
  CLI::Option* option = command.add_option("-o,--output", output.path, description);
  add_force_option(command, output);
  return option;
}

inline CLI::App* add_hunt_command(CLI::App& app, HuntOptions& options) {
  CLI::App* hunt =
      app.add_subcommand("hunt", tr("Test your program on awkward cases: hunt QUERY -- PROGRAM"));
  hunt->add_option("QUERY", options.query, tr("A name from --list, or one like 'distance(point, triangle)'"));
  hunt->add_option(
      "PROGRAM", options.program,
      tr("After --, a program and its arguments; leave it out to see what it must read and print"));
  hunt->add_flag("--list", options.lists, tr("List the named queries"));
  hunt->add_flag("--list-families", options.lists_families, tr("List the families of cases"));
  hunt->add_flag("--float", options.is_float, tr("The program computes in float, not double"));
  hunt->add_flag("--degrees", options.in_degrees, tr("Its angles are in degrees, not radians"));
  hunt->add_flag("--flat", options.is_flat, tr("Its points and vectors have x and y alone"));
  hunt->add_option("--up", options.up, tr("Its up axis; z if it is not given"))
      ->check(CLI::IsMember({"y", "z"}));
  hunt->add_option("--seed", options.seed, tr("The same seed gives the same cases; 1 if it is not given"))
      ->type_name("S");
  hunt->add_option("--count", options.count, tr("How many cases; 5000 if it is not given"))->type_name("N");
  hunt->add_option("--timeout", options.timeout, tr("How long to wait for each answer; 5 if it is not given"))
      ->type_name("SECONDS");
  hunt->add_option("--tolerance", options.tolerance, tr("Allow this much error, besides rounding"))
      ->type_name("T");
  hunt->add_flag("--exact", options.is_exact, tr("Allow nothing for rounding, as for a robust predicate"));
  hunt->add_flag("--strict", options.is_strict,
                 tr("Allow nothing for what textbook formulas lose on extreme cases"));
  hunt->add_option("--where", options.tests, tr("Send only cases that pass this test; may be repeated"))
      ->type_name("TEST")
      ->allow_extra_args(false);
  const auto add_families = [&](const char* name, std::vector<std::string>& words,
                                const std::string& description) {
    hunt->add_option(name, words, description)->type_name("NAMES")->delimiter(',')->allow_extra_args(false);
  };
  add_families("--families", options.families, tr("Send only these families, as in ordinary,long-range"));
  add_families("--skip", options.skipped, tr("Leave out these families, as in collapsed,tiny"));
  hunt->add_option_function<std::string>(
          "--sizes", [&options](const std::string& text) { options.sizes = text; },
          tr("Keep lengths in this range, as in 0.01..1000"))
      ->type_name("MIN..MAX");
  add_junit_option(*hunt, options.junit);
  add_output_options(*hunt, options.output,
                     tr("Where to save the worst fault; a new file if it is not given"))
      ->type_name("FILE.plumb");
  return hunt;
}

}  // namespace plumb
