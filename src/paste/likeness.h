#pragma once

#include <cstdint>
#include <string_view>

#include "scene/scene.h"

namespace plumb::paste {

/// How like scene lines a text is.
enum class Likeness : std::uint8_t {
  Foreign,      ///< It does not parse as a scene.
  Flawed,       ///< It parses, with an unknown name or a wrong type.
  Data,         ///< It is a scene of nothing but numbers, as much that other programs print is.
  Definitions,  ///< The same, and each line is a name, an equals sign and a value, or is a vector in ⟨ ⟩.
  Scene,
};

/// `scene` is the one that it is pasted into.
Likeness likeness_of(std::string_view text, const Scene& scene);

}  // namespace plumb::paste
