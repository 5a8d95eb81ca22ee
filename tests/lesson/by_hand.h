#pragma once

#include <string>
#include <vector>

#include "scene/scene.h"

namespace plumb::test {

/// What a student with a calculator would type for each of a lesson's typed exercises, in order. Each is
/// worked in doubles from the scene's inputs alone, by the formulas of a textbook, with none of the program's
/// queries.
std::vector<std::string> answers_by_hand(const std::string& lesson, const Scene& scene);

}  // namespace plumb::test
