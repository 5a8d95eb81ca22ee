#pragma once

#include <optional>
#include <string>
#include <vector>

#include "commands/output.h"

namespace plumb {

/// As they were typed. run_hunt checks them.
struct HuntOptions {
  std::string query;
  std::vector<std::string> program;
  std::vector<std::string> after_dashes;
  bool lists = false;
  bool lists_families = false;
  bool is_float = false;
  bool in_degrees = false;
  bool is_flat = false;
  bool is_exact = false;
  bool is_strict = false;
  std::string up = "z";
  std::string seed = "1";
  std::string count = "5000";
  std::string timeout = "5";
  std::string tolerance = "0";
  std::vector<std::string> tests;
  std::vector<std::string> families;
  std::vector<std::string> skipped;
  std::optional<std::string> sizes;
  Output output;
  std::string junit;
};

/// For a hunt, moves all that follows `--` into the options, untouched by the parser of the command line.
/// Returns how many arguments are left for that.
int take_hunted_program(int count, char** arguments, HuntOptions& options);

/// Returns the exit status. Throws std::runtime_error for input that it cannot use.
int run_hunt(const HuntOptions& options);

}  // namespace plumb
