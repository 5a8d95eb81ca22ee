#pragma once

#include <optional>

#include "scene/syntax/parser.h"
#include "scene/syntax/statement.h"

namespace plumb {

/// What stands between a pair of quotes, from `offset` in its line. Throws LineError.
Prose parse_prose(const std::string& text, std::size_t offset);

/// Reads a statement about how the scene is shown: its view, styles, prose, results, steps or presets. Takes
/// nothing, and returns nothing, if the line starts with none of their keywords. Throws LineError.
std::optional<Statement> presentation_statement(Parser& parser);

/// Each reads one token, and throws LineError if it is not of that kind.
Prose parse_prose(Parser& parser);
Expr parse_name(Parser& parser);

}  // namespace plumb
