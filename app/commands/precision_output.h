#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>

#include "scene/scene.h"

// What `eval --precision` adds for a measurement. The one that a `precision` statement names has its map too.

namespace plumb {

/// Indented lines.
std::string precision_lines(const Scene& scene, std::size_t object);
nlohmann::ordered_json precision_json(const Scene& scene, std::size_t object);

}  // namespace plumb
