#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "scene/scene.h"
#include "typeset/fonts.h"

namespace plumb {

inline constexpr int kMaxProblems = 500;

struct WorksheetLesson {
  std::string name;  ///< For messages, and for a heading if it has no title.
  Scene scene;
};

struct Worksheet {
  std::string html;
  int repeats = 0;  ///< How many problems are the same as an earlier one.
};

/// One page of HTML that needs no other file: problems from the lessons in turn, each with its figure, and
/// then an answer key with the working. Throws std::runtime_error naming a lesson that has no exercise to
/// type an answer to.
Worksheet worksheet_of(std::vector<WorksheetLesson> lessons, int count, std::uint64_t seed, Fonts& fonts);

}  // namespace plumb
