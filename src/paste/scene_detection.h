#pragma once

#include <cstdint>
#include <string_view>

#include "scene/scene.h"

namespace plumb::paste {

/// How like scene lines a text is.
enum class TextKind : std::uint8_t {
  Foreign,      ///< It does not parse as a scene.
  Flawed,       ///< It parses, with an unknown name or a wrong type.
  Data,         ///< It is a scene of nothing but numbers, as much that other programs print is.
  Definitions,  ///< The same, written as a scene is: `P = (1, 2, 3)`, `P(1, 2, 3)` or `<1, 2, 3>`.
  Scene,
};

/// Whether `name = [[…], […], […]]` is a scene's matrix. Under any other name, the rows may be points.
bool names_a_matrix(std::string_view name);

/// `scene` is the one that it is pasted into.
TextKind text_kind_of(std::string_view text, const Scene& scene);

}  // namespace plumb::paste
