#pragma once

#include <optional>
#include <string_view>

#include "scene/syntax/line_error.h"
#include "scene/syntax/statement.h"

namespace plumb {

struct ParsedLine {
  /// Empty for a blank line and for most bad ones. A bad definition keeps its name, so that what depends on
  /// it can say where the trouble is.
  std::optional<Statement> statement;
  std::optional<LineError> error;
};

ParsedLine parse_line(std::string_view line);

}  // namespace plumb
