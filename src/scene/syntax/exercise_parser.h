#pragma once

#include <optional>

#include "scene/syntax/parser.h"
#include "scene/syntax/statement.h"

namespace plumb {

/// A test, or `a = b`, with perhaps `+- tolerance`. Throws LineError, as does the next.
Expectation parse_expectation(Parser& parser);

/// Reads an `exercise`, `vary` or `slip`. Takes nothing, and returns nothing, for any other line, so that
/// these words are still names wherever a name could stand.
std::optional<Statement> exercise_statement(Parser& parser);

}  // namespace plumb
