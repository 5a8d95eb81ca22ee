#pragma once

#include "scene/eval/evaluate.h"
#include "scene/syntax/statement.h"

namespace plumb {

/// Throws LineError if a statement other than a definition has an unknown name, or a value of the wrong type,
/// or reads two ways. `line` is its text.
void check_types(const Statement& statement, const Scope& names, std::string_view line);

}  // namespace plumb
