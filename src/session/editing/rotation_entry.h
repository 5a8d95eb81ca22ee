#pragma once

#include <optional>
#include <string>

#include "session/documents/document.h"
#include "value/engines.h"

namespace plumb {

/// The rotation that an object is, or has: that of an oriented box, or the one in a matrix.
struct ShownRotation {
  geo::Rotation rotation;
  std::optional<Site> input;  ///< Where it is written. Empty if it follows from other things.

  /// Such as "Quaternion x, y, z, w".
  [[nodiscard]] static std::string label(RotationForm form, const Engine& engine);
  /// Its numbers, as a field shows them and enter() takes them.
  [[nodiscard]] std::string text(RotationForm form, const Engine& engine) const;
  /// One step. A rotation that is written in plain numbers takes that form, with the user's spelling. Throws
  /// std::runtime_error unless the text is a rotation in that form.
  void enter(Document& document, RotationForm form, const Engine& engine, const std::string& typed) const;
};

std::optional<ShownRotation> rotation_shown_for(const Scene& scene, std::size_t object);

}  // namespace plumb
