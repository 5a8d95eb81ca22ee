#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "hunt/generator.h"
#include "hunt/judge.h"

// The hunt itself: ask, judge, confirm and shrink.

namespace plumb::hunt {

struct Plan {
  Query query;
  std::vector<std::string> command;
  std::uint64_t seed = 1;
  std::uint64_t count = 1000;
  Seconds timeout{5};
  Standard standard;
};

struct Tally {
  std::uint64_t asked = 0;
  std::uint64_t failed = 0;
};

struct Counterexample {
  std::uint64_t index = 0;  ///< Of the case as it was generated, from 0.
  Judgement first;
  Judgement shrunk;
  bool recurs = true;    ///< False if a new process gets the case right, and then it is not shrunk.
  bool is_mute = false;  ///< It hung on every case that it was given.
  std::string excuse;  ///< An option under which the first few wrong answers would be right, if there is one.
};

struct HuntResult {
  std::array<Tally, kFamilyCount> tallies;
  std::uint64_t unknown = 0;  ///< Cases that were not judged, for want of the exact answer.
  std::optional<Counterexample> counterexample;
  std::optional<PrintStyle> short_printing;  ///< Set if an answer passed only for the digits that it lacks.
};

/// Goes on after a wrong answer, to count them, but stops at rubbish or misconduct, which is then the catch.
/// Throws std::runtime_error if the program cannot start, or if no case had an answer to judge it by.
HuntResult search(const Plan& plan);

}  // namespace plumb::hunt
