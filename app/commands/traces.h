#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "commands/junit.h"
#include "commands/output.h"
#include "source.h"

// The subcommands' work on traces. Each function throws std::runtime_error for input that it cannot use.

namespace plumb {

struct WholeFrame;

struct FrameOptions {
  std::string trace;
  std::optional<std::int64_t> frame;  ///< Empty for the first that is marked, or else the first.
  std::vector<std::string> rules;
  bool as_test = false;
  Output output;  ///< With no path for standard output.
};

/// These two require a source that is a trace. The first adds its results to the suite.
int check_trace(const Source& source, const std::vector<std::string>& rules, TestSuite& suite);
Scene scene_of_frame(const Source& source, std::optional<std::int64_t> frame);

/// Unless forced, it writes none if one would replace a file with something else in it.
void write_recorded_meshes(const WholeFrame& whole, bool is_forced);

int run_frame(const FrameOptions& options);

}  // namespace plumb
