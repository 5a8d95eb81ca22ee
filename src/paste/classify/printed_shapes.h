#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include "paste/items.h"

// Each way in which programs print a shape that a scene has.

namespace plumb::paste {

enum class Known : std::uint8_t {
  ByLabels,  ///< Each part has one of its labels.
  ByOrder,   ///< The parts have no labels, as in a constructor.
  ByCount,   ///< Their labels do not matter, as a triangle's corners' do not.
};

struct ShapePart {
  Form form = Form::Shape;  ///< Shape where the row has no more parts.
  /// Keys, or exact spellings such as `N:`. The first names a part that has no label. A `*` stands for the
  /// only point that there is.
  std::string_view labels;
};

struct ShapeRow {
  std::string_view stem;   ///< Of its name, if it has none.
  std::string_view types;  ///< A type or label round it says one of these. Empty if its parts are enough.
  Known known = Known::ByLabels;
  std::array<ShapePart, 4> parts;
  std::string_view formula;
  std::string_view unless;   ///< It is something else if a type or a neighbour's label says one of these.
  std::string_view reading;  ///< Unless it is empty, programs differ, and this phrase tells the rows apart.

  [[nodiscard]] std::span<const ShapePart> used_parts() const;
};

/// The first row that fits is taken. If it has a reading, so is each other with one that fits the same parts.
std::span<const ShapeRow> shape_rows();

}  // namespace plumb::paste
