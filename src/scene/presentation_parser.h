#pragma once

#include <optional>

#include "scene/parser.h"
#include "scene/statement.h"

namespace plumb {

/// Reads a statement about how the scene is shown: its view, styles, prose, results, steps or presets. Takes
/// nothing, and returns nothing, if the line starts with none of their keywords. Throws LineError.
std::optional<Statement> presentation_statement(Parser& parser);

}  // namespace plumb
