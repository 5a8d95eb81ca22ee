#pragma once

#include "working/solution.h"

// A working as text to print or paste.

namespace plumb {

/// Numbered captions with their lines under them. Every line starts with the margin.
std::string plain_working(const std::vector<WorkedStep>& steps, std::string_view margin);

/// An enumerate environment, for a document that loads amsmath.
std::string latex_working(const std::vector<WorkedStep>& steps);

}  // namespace plumb
