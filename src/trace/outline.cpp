#include "trace/outline.h"

#include <algorithm>
#include <cmath>

#include "trace/lines.h"
#include "trace/numerals.h"
#include "trace/scanning.h"
#include "value/shape_table.h"

namespace plumb {
namespace {

using geo::Double3;

bool take_number(std::string_view& text, double& number) {
  skip_spaces(text);
  const std::optional<double> read = take_numeral(text);
  number = read.value_or(0);
  return read.has_value();
}

/// Square brackets make a vector, which also serves where a shape has a position.
bool take_triple(std::string_view& text, bool is_point, geo::Vec3<double>& triple) {
  const std::string_view usual = is_point ? "()" : "<>";
  const bool is_usual = take(text, usual[0]);
  return (is_usual || take(text, '[')) && take_number(text, triple.x) && take(text, ',') &&
         take_number(text, triple.y) && take(text, ',') && take_number(text, triple.z) &&
         take(text, is_usual ? usual[1] : ']');
}

bool take_plain_shape(std::string_view word, std::string_view& text, Outline& outline) {
  const std::span<const ShapeKind> kinds = shape_kinds();
  const auto kind = std::ranges::find(kinds, word, [](const ShapeKind& one) { return name_of(one.type); });
  if (kind == kinds.end() || kind->wraps_line() || !kind->is_plain()) return false;
  outline.type = kind->type;
  std::size_t triples = 0;
  for (const ShapePart& part : kind->parts) {
    if (!take(text, &part == kind->parts.data() ? '(' : ',')) return false;
    const bool is_read =
        part.role == ShapePart::Role::Radius
            ? take_number(text, outline.number)
            : take_triple(text, part.role == ShapePart::Role::Point, outline.parts.at(triples++));
    if (!is_read) return false;
  }
  return take(text, ')');
}

/// Numbers with commas between them. Returns how many.
std::size_t take_numbers(std::string_view& text, std::array<double, 4>& numbers) {
  std::size_t count = 0;
  while (count < numbers.size() && (count == 0 || take(text, ',')) && take_number(text, numbers[count]))
    ++count;
  return count;
}

/// By rows: 3×3, or with `may_shift`, 3×4 or 4×4 with no perspective.
bool take_matrix(std::string_view& text, bool may_shift, RoughPose& pose) {
  std::array<double, 4> row{};
  std::size_t width = 0;
  const auto take_row = [&](char before) {
    const std::size_t count = take(text, before) && take(text, '[') ? take_numbers(text, row) : 0;
    if (width == 0) width = count;
    return count == width && (count == 3 || (count == 4 && may_shift)) && take(text, ']');
  };
  for (std::size_t i = 0; i < 3; ++i) {
    if (!take_row(i == 0 ? '[' : ',')) return false;
    for (std::size_t j = 0; j < 3; ++j) pose.axes[j][i] = row[j];
    if (width == 4) pose.shift[i] = row[3];
  }
  return take(text, ']') ||
         (width == 4 && take_row(',') && row == std::array{0.0, 0.0, 0.0, 1.0} && take(text, ']'));
}

/// What follows the function's name. A matrix is taken as it is, since a program's is a rotation but for
/// rounding.
bool take_rotation(std::string_view function, std::string_view& text, RoughPose& pose) {
  if (!take(text, '(')) return false;
  if (function == "rotation")
    return take_matrix(text, false, pose) && take(text, ')') &&
           std::abs(triple(pose.axes[0], pose.axes[1], pose.axes[2]) - 1) < 1e-3;
  std::array<double, 4> q{};
  if ((function != "quat_xyzw" && function != "quat_wxyz") || take_numbers(text, q) != 4) return false;
  if (function == "quat_wxyz") std::ranges::rotate(q, q.begin() + 1);
  const Double3 v{q[0], q[1], q[2]};
  const double squared = dot(v, v) + q[3] * q[3];
  for (Double3& axis : pose.axes) axis = axis + (2 / squared) * cross(v, cross(v, axis) + q[3] * axis);
  return std::isnormal(squared) && take(text, ')');
}

/// What follows `transform`.
bool take_transform(std::string_view& text, RoughPose& pose) {
  if (!take(text, '(') || !take_triple(text, true, pose.shift) || !take(text, ',') ||
      !take_rotation(take_word(text), text, pose))
    return false;
  Double3 scale{1, 1, 1};
  if (take(text, ',') && !take_triple(text, false, scale)) return false;
  for (std::size_t i = 0; i < 3; ++i) pose.axes[i] = scale[i] * pose.axes[i];
  return take(text, ')');
}

/// What follows `posed`.
bool take_body(std::string_view& text, Outline& outline, RoughPose& pose) {
  outline.model = take(text, '(') ? take_path(text, true) : "";
  if (outline.model.empty() || !take(text, ',')) return false;
  const std::string_view function = take_word(text);
  const bool has_pose = function.empty() ? take_matrix(text, true, pose)
                                         : function == "transform" && take_transform(text, pose);
  return has_pose && take(text, ')');
}

/// What follows `box`.
bool take_oriented_box(std::string_view& text, RoughPose& pose) {
  Double3 half{};
  if (!take(text, '(') || !take_triple(text, true, pose.shift) || !take(text, ',') ||
      !take_triple(text, false, half) || !take(text, ',') || !take_rotation(take_word(text), text, pose))
    return false;
  for (std::size_t i = 0; i < 3; ++i) pose.axes[i] = half[i] * pose.axes[i];
  return std::min({half.x, half.y, half.z}) >= 0 && take(text, ')');
}

/// What has a pose. One that is not finite is left to the parser, which tells a NaN from an infinity.
bool take_posed(std::string_view function, std::string_view& text, Outline& outline) {
  RoughPose& pose = outline.pose.emplace();
  outline.type = Type::Matrix;
  bool is_read = false;
  if (function.empty()) {
    is_read = take_matrix(text, true, pose);
  } else if (function == "posed") {
    is_read = take_body(text, outline, pose);
  } else if (function == "transform") {
    is_read = take_transform(text, pose);
  } else if (function == "box") {
    outline.type = Type::OrientedBox;
    is_read = take_oriented_box(text, pose);
  } else {
    outline.type = Type::Rotation;
    is_read = take_rotation(function, text, pose);
  }
  outline.parts = {pose.shift};
  const Double3 sum = pose.axes[0] + pose.axes[1] + pose.axes[2] + pose.shift;
  return is_read && std::isfinite(sum.x + sum.y + sum.z);
}

/// What follows `arrow`.
bool take_arrow(std::string_view& text, Outline& outline) {
  outline.type = Type::Vector;
  return take(text, '(') && take_triple(text, true, outline.parts[1]) && take(text, ',') &&
         take_triple(text, false, outline.parts[0]) && take(text, ')');
}

bool take_value(std::string_view& text, Outline& outline) {
  if (text[0] == '(' || text[0] == '<' || (text[0] == '[' && !text.starts_with("[["))) {
    outline.type = text[0] == '(' ? Type::Point : Type::Vector;
    return take_triple(text, outline.type == Type::Point, outline.parts[0]);
  }
  if (take_number(text, outline.number)) {
    outline.type = Type::Number;
    return true;
  }
  const std::string_view function = take_word(text);
  if (function == "arrow") return take_arrow(text, outline);
  const std::string_view arguments = text;
  return (function != "posed" && take_plain_shape(function, text, outline)) ||
         take_posed(function, text = arguments, outline);
}

RoughPose rough_pose(const geo::Matrix& m) {
  return {{to_double(m.column(0)), to_double(m.column(1)), to_double(m.column(2))}, to_double(m.column(3))};
}

template <class Test>
bool any_number(const Outline& outline, Test test) {
  return test(outline.number) || std::ranges::any_of(outline.parts, [&](const geo::Vec3<double>& part) {
           return test(part.x) || test(part.y) || test(part.z);
         });
}

}  // namespace

bool Outline::has_nan() const {
  return any_number(*this, [](double x) { return std::isnan(x); });
}

bool Outline::is_finite() const {
  return !any_number(*this, [](double x) { return !std::isfinite(x); });
}

std::optional<Outline> outline_of(std::string_view line) {
  Outline outline;
  outline.name = take_path(line, true);
  const bool is_read = !outline.name.empty() && take(line, '=') && !is_at_end(line) &&
                       !is_reserved(outline.name) && take_value(line, outline) && is_at_end(line);
  return is_read ? std::optional(std::move(outline)) : std::nullopt;
}

Outline outline_of(const Value& value) {
  Outline outline;
  outline.type = value.type;
  if (is_transform(value.type)) {
    outline.pose = rough_pose(value.matrix());
  } else if (value.type == Type::OrientedBox) {
    const auto box = std::get<geo::OrientedBox<Number>>(value.shape());
    const geo::Columns& axes = *box.axes;
    outline.pose =
        rough_pose({{box.half.x * axes[0], box.half.y * axes[1], box.half.z * axes[2]}, box.centre});
  }
  if (outline.pose) {
    outline.parts[0] = outline.pose->shift;
    return outline;
  }
  if (value.type == Type::Vector && value.anchor() != nullptr) outline.parts[1] = to_double(*value.anchor());
  if (is_shape(value.type) && !shape_kind(value.type).is_plain()) {
    const geo::Core<Number> core = geo::rounded(value.shape()).core;
    outline.parts[0] = to_double(geo::reach_of(core).from);
    for (const geo::Span<Number>& edge : geo::edges_of(core))
      outline.edges.insert(outline.edges.end(), {to_double(edge.origin), to_double(edge.end())});
    return outline;
  }
  std::size_t triples = 0;
  for (const Value& part : is_shape(value.type) ? shape_parts(value) : std::vector{value}) {
    if (is_scalar(part.type)) {
      outline.number = to_double(part.number());
    } else {
      outline.parts.at(triples++) = to_double(part.vec());
    }
  }
  return outline;
}

}  // namespace plumb
