#pragma once

#include <compare>
#include <map>
#include <string>
#include <vector>

#include "trace/frame.h"

// Numbers over the frames of a trace, for a plot.

namespace plumb {

/// What can be plotted.
struct Measure {
  enum class Kind : std::uint8_t {
    LargestError,  ///< Of all the claims in a frame whose answers are numbers, points or vectors.
    Error,   ///< Of one query. Where an answer is a test, a miss or a NaN, it is 1 if wrong and 0 if right.
    Number,  ///< A recorded one, or one that a rule defines.
  };

  Kind kind = Kind::LargestError;
  std::string
      name{};  ///< The path or the query. NOLINT(readability-redundant-member-init): lets a list leave it out

  friend auto operator<=>(const Measure&, const Measure&) = default;
};

/// Of a claim, or a definition of a number. Empty for anything else.
std::optional<Measure> measure_at(const Place& place);

/// Each that has a finite value in the frame, as often as it has one.
std::vector<std::pair<Measure, double>> measures_of(const Frame& frame, const std::vector<Verdict>& verdicts);

/// A measure's values. However many frames there are it stays small, by keeping only the least and the
/// greatest of each run of them, so no spike is lost.
class Series {
 public:
  struct Sample {
    std::size_t frame = 0;
    double value = 0;
  };
  struct Run {
    Sample min;
    Sample max;
  };

  /// In the order of frames.
  void add(std::size_t frame, double value);

  /// Those that have a value, in order. Each starts at a multiple of run_length().
  [[nodiscard]] const std::vector<Run>& runs() const { return runs_; }
  [[nodiscard]] std::size_t run_length() const { return run_length_; }
  /// The least and the greatest of them all. Requires a value.
  [[nodiscard]] Run extremes() const;

 private:
  void add(const Run& run);

  std::vector<Run> runs_;
  std::size_t run_length_ = 1;
};

}  // namespace plumb
