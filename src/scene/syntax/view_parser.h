#pragma once

#include "scene/syntax/parser.h"
#include "scene/syntax/statement.h"

namespace plumb {

/// What follows the word `view`. Throws LineError.
View parse_view(Parser& parser);

}  // namespace plumb
