#pragma once

#include <nlohmann/json_fwd.hpp>

#include "value/value.h"

namespace plumb {

/// Its type and value, and whatever else is known: its exact form, its case, its triangle of a mesh.
nlohmann::ordered_json value_json(const Value& value);

}  // namespace plumb
