#pragma once

#include <optional>
#include <string>

#include "scene/edit/edit.h"
#include "session/documents/document.h"

namespace plumb {

/// One number of an input, as a field shows it: an angle is in degrees.
struct InputNumber {
  Site input;
  std::optional<std::size_t> axis;  ///< Chooses a coordinate, and is empty for a number.

  [[nodiscard]] Number value(const Scene& scene) const;
  /// As the scene's text has it.
  [[nodiscard]] std::string spelling(const Scene& scene) const;
  void set(Scene& scene, const Number& number) const;
  /// One step, which keeps the user's spelling. Throws std::runtime_error unless that is a number.
  void enter(Document& document, const std::string& typed) const;

  friend bool operator==(const InputNumber&, const InputNumber&) = default;
};

}  // namespace plumb
