#pragma once

#include <optional>
#include <utility>

#include "ui/panels/objects/number_fields.h"

namespace plumb {

/// A row for each object of the scene, with fields for the numbers of those that are inputs.
class ObjectList {
 public:
  explicit ObjectList(NumberFields fields) : fields_(std::move(fields)) {}

  void show(const Rect& area, Document& document, Painter& painter);
  /// After every pass, whether or not it was shown.
  void end_pass() { fields_.end_pass(); }

 private:
  void show_object(std::size_t object, const Rect& row, float name_width, Document& document,
                   Painter& painter);

  NumberFields fields_;
  std::optional<std::size_t> revealed_;
};

}  // namespace plumb
