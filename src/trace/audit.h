#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "trace/reader.h"

// Judging many frames.

namespace plumb {

/// What is kept of a verdict once its frame has gone.
struct Finding {
  std::size_t frame = 0;
  Verdict verdict;  ///< With no place or values.
};

struct Tally {
  struct Rule {
    bool was_tested = false;
    std::string missing;
  };

  void add(Tally&& later);

  std::size_t passed = 0;
  std::size_t marked = 0;
  std::size_t untested = 0;  ///< Of claims and expects within frames.
  std::optional<Finding> first_untested;
  /// What is marked, and the bad lines, in order.
  std::vector<Finding> findings;
  std::map<std::pair<std::string, std::size_t>, Rule> rules;  ///< By file and line.
  /// Where the first `expect` is that stands within a frame, or else 0.
  std::size_t first_expect_frame = 0;
  std::size_t first_expect_line = 0;
};

/// Of the frames from `first` up to `end`. Throws std::runtime_error as the reader does.
Tally judge_frames(FrameReader& reader, std::size_t first, std::size_t end);
/// The same for one frame, from its verdicts.
void add_verdicts(std::vector<Verdict> verdicts, std::size_t frame, Tally& tally);

/// An error for each rule that no frame could be tested on, as when it misspells a name, and one if that is
/// so of every claim.
std::vector<Finding> idle_rules(const Tally& tally);

/// "trace:LINE:COLUMN: frame N: game.c:12: message". `name` is the trace's. It is safe to print.
std::string located(std::string_view name, const Finding& finding, const TraceIndex& index);

}  // namespace plumb
