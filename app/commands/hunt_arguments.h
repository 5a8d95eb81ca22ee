#pragma once

#include <CLI/CLI.hpp>

#include "commands/hunt.h"
#include "text/language.h"

// For main.cpp alone, since CLI11 is slow to compile.

namespace plumb {

inline CLI::Option* add_output_options(CLI::App& command, Output& output, const std::string& description) {
  CLI::Option* option = command.add_option("-o,--output", output.path, description);
  command.add_flag("--force", output.is_forced, tr("Replace a file that Plumbline did not write"));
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
  hunt->add_flag("--float", options.is_float, tr("The program computes in float, not double"));
  hunt->add_flag("--degrees", options.in_degrees, tr("Its angles are in degrees, not radians"));
  hunt->add_flag("--flat", options.is_flat, tr("Its points and vectors have x and y alone"));
  hunt->add_option("--up", options.up, tr("Its up axis; z if it is not given"))
      ->check(CLI::IsMember({"y", "z"}));
  hunt->add_option("--seed", options.seed, tr("The same seed gives the same cases; 1 if it is not given"))
      ->type_name("S");
  hunt->add_option("--count", options.count, tr("How many cases; 1000 if it is not given"))->type_name("N");
  hunt->add_option("--timeout", options.timeout, tr("How long to wait for each answer; 5 if it is not given"))
      ->type_name("SECONDS");
  hunt->add_option("--tolerance", options.tolerance, tr("Allow this much error, besides rounding"))
      ->type_name("T");
  hunt->add_flag("--exact", options.is_exact, tr("Allow nothing for rounding, as for a robust predicate"));
  add_output_options(*hunt, options.output, tr("Where to save a fault; a new file if it is not given"))
      ->type_name("FILE.plumb");
  return hunt;
}

}  // namespace plumb
