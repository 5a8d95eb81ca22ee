#pragma once

#include <string>

#include "trace/frame.h"

namespace plumb {

/// A GoogleTest source file with a case for each mark in the frame, or if it has none, for each claim. A case
/// holds the inputs bit for bit and the right answer, and starts from the program's, so it compiles as it is
/// and fails if that was wrong. Throws std::runtime_error if the frame has nothing to test.
std::string regression_test(const Frame& frame);

}  // namespace plumb
