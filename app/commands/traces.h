#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "source.h"

// The subcommands' work on traces. Each function throws std::runtime_error for input that it cannot use.

namespace plumb {

struct FrameOptions {
  std::string trace;
  std::optional<std::int64_t> frame;  ///< Empty for the first that is marked, or else the first.
  std::vector<std::string> rules;
  bool as_test = false;
  std::string output;  ///< Empty for standard output.
};

/// These two require a source that is a trace.
int check_trace(const Source& source, const std::vector<std::string>& rules);
Scene scene_of_frame(const Source& source, std::optional<std::int64_t> frame);

int run_frame(const FrameOptions& options);

}  // namespace plumb
