#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "hunt/conditions.h"
#include "hunt/judge.h"
#include "hunt/selection.h"

// The hunt itself: ask, judge, group, confirm and shrink.

namespace plumb::hunt {

struct Plan {
  Query query;
  std::vector<std::string> command;
  std::uint64_t seed = 1;
  std::uint64_t count = 0;
  Seconds timeout{5};
  Standard standard;
  Selection selection;
};

struct Tally {
  std::uint64_t asked = 0;
  std::uint64_t failed = 0;
  std::uint64_t excused = 0;
};

/// The worst of the failures that seem to have one cause.
struct Counterexample {
  std::uint64_t index = 0;  ///< Of the case as it was generated, from 0.
  Judgement first;
  Judgement shrunk;
  std::optional<Condition> cause;  ///< Empty if the fault needs nothing special.
  std::uint64_t count = 1;         ///< How many failures it stands for.
  bool is_slight = false;
  bool recurs = true;  ///< False if a new process gets the case right, and then it is not shrunk.
};

enum class Ending : std::uint8_t {
  Complete,
  FewCases,   ///< The selection admits too few.
  Mute,       ///< The program answered none of the first cases.
  OutOfStep,  ///< It printed something other than one answer for each case.
  TooSlow,    ///< Its failures took too long.
};

struct HuntResult {
  std::array<Tally, kFamilyCount> tallies;
  std::uint64_t tried = 0;    ///< Cases that were put to the selection.
  std::uint64_t unknown = 0;  ///< Cases that were not judged, for want of the exact answer.
  Ending ending = Ending::Complete;
  std::vector<Counterexample> counterexamples;  ///< The worst first.
  std::string excuse;  ///< An option under which the first few wrong answers would be right, if there is one.
  std::optional<PrintStyle> short_printing;  ///< Set if an answer passed only for the digits that it lacks.

  [[nodiscard]] Tally total() const;
};

/// Throws std::runtime_error if the program cannot start, or if no case had an answer to judge it by.
HuntResult search(const Plan& plan);

}  // namespace plumb::hunt
