#include "value/transform_text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <optional>
#include <vector>

#include "geometry/transforms/decompose.h"
#include "number/elementary.h"
#include "text/number_text.h"
#include "value/export_text.h"
#include "value/value_text.h"

namespace plumb {
namespace {

using geo::Columns;
using geo::Fit;

/// In the smallest whole numbers if those are short, and otherwise as a unit vector. Requires one that is not
/// zero.
Vec tidy_direction(const Vec& v) {
  const std::size_t largest =
      std::ranges::max({0U, 1U, 2U}, {}, [&](std::size_t i) { return std::abs(to_double(v[i])); });
  Vec scaled = v / abs(v[largest]);
  scaled[largest] = sign(v[largest]);
  for (int times = 1; times <= 20; ++times) {
    const auto whole = [&](std::size_t i) { return as_whole(times * scaled[i]); };
    const auto x = whole(0);
    const auto y = whole(1);
    const auto z = whole(2);
    if (x && y && z) return {Number(*x), Number(*y), Number(*z)};
  }
  return scaled / length(scaled);
}

std::string short_vector(const Vec& v) { return short_text(vector_value(v)); }
std::string short_angle(const Number& angle) { return short_text(number_value(angle, Type::Angle)); }

std::optional<std::size_t> coordinate_axis(const Vec& v) {
  for (std::size_t i = 0; i < 3; ++i) {
    if (sign(v[(i + 1) % 3]) == 0 && sign(v[(i + 2) % 3]) == 0) return i;
  }
  return std::nullopt;
}

std::string line_name(const Vec& point, const Vec& direction) {
  const bool is_central = is_zero(cross(point, direction));
  const std::optional<std::size_t> axis = coordinate_axis(direction);
  if (is_central && axis) return tr("the {} axis", "xyz"[*axis]);
  const std::string along = short_vector(tidy_direction(direction));
  if (is_central) return tr("the line along {}", along);
  return tr("the line through {} along {}", short_text(vector_value(point, Type::Point)), along);
}

std::string plane_name(const Vec& point, const Vec& normal) {
  const Value plane = shape_value(Type::Plane, geo::Plane<Number>{point, tidy_direction(normal)});
  return tr("the plane {}", brief_equation(plane).value_or(""));
}

std::string turn_name(const geo::Rotation& rotation) {
  const geo::Answer<Vec> axis = geo::axis_of(rotation);
  if (!axis) return {};
  Number angle = geo::angle_of(rotation);
  Vec direction = *axis;
  // An axis is named by its positive end.
  if (const std::optional<std::size_t> i = coordinate_axis(direction); i && sign(direction[*i]) < 0) {
    direction = -direction;
    angle = -angle;
  }
  return tr("a rotation of {} about {}", short_angle(angle), line_name({}, direction));
}

bool are_same(const Columns& a, const Columns& b) {
  return is_zero(a[0] - b[0]) && is_zero(a[1] - b[1]) && is_zero(a[2] - b[2]);
}

Columns less_identity(const Columns& m) {
  const Columns unit = geo::identity_columns();
  return {m[0] - unit[0], m[1] - unit[1], m[2] - unit[2]};
}

Vec longest(const Columns& m) {
  return std::ranges::max(m, {}, [](const Vec& column) { return manhattan(to_double(column)); });
}

int rank_of(const Columns& m) {
  if (sign(geo::determinant(m)) != 0) return 3;
  if (!is_zero(longest(geo::cofactors(m)))) return 2;
  return is_zero(longest(m)) ? 0 : 1;
}

std::string followed_by(const std::string& first, const std::string& second) {
  return first.empty() || second.empty() ? first + second : tr("{}, then {}", first, second);
}

std::string shift_name(const Vec& shift) {
  return is_zero(shift) ? "" : tr("a translation by {}", short_vector(shift));
}

std::string singular_name(const Columns& linear, const Vec& shift) {
  const int rank = rank_of(linear);
  if (rank == 0) return tr("singular: it sends everything to one point");
  const std::string image =
      rank == 2 ? plane_name(shift, longest(geo::cofactors(linear))) : line_name(shift, longest(linear));
  if (!are_same(linear * linear, linear) || !is_zero(linear * shift))
    return tr("singular: it flattens space onto {}", image);
  return tr(are_same(linear, geo::transposed(linear)) ? phrase("a projection onto {}")
                                                      : phrase("a slanted projection onto {}"),
            image);
}

/// Empty unless it is one mirror, shear or stretch, which leaves a whole plane as it is.
std::string planar_name(const Columns& linear, const Vec& shift) {
  const Columns change = less_identity(linear);
  if (rank_of(change) != 1) return {};
  const Vec along = longest(change);
  const Vec normal = longest(geo::transposed(change));
  const Number factor = geo::determinant(linear);
  if (compare(factor, 1) == 0) {
    return followed_by(tr("a shear along {} that leaves {} as it is", short_vector(tidy_direction(along)),
                          plane_name({}, normal)),
                       shift_name(shift));
  }
  if (compare(factor, -1) != 0 || !is_zero(cross(along, normal))) return {};
  const Vec across = (dot(shift, normal) / squared_length(normal)) * normal;
  return followed_by(tr("a mirror in {}", plane_name(across / Number(2), normal)),
                     shift_name(shift - across));
}

std::string scaling_name(const Vec& scale) {
  const bool is_uniform = compare(scale.x, scale.y) == 0 && compare(scale.x, scale.z) == 0;
  return tr(sign(scale.x * scale.y * scale.z) < 0 ? phrase("a scaling by {}, which mirrors")
                                                  : phrase("a scaling by {}"),
            is_uniform ? short_text(number_value(scale.x)) : short_vector(scale));
}

/// Of a decomposition's, where what rounding could explain is left out.
std::string scaling_name(const Columns& linear, const geo::Decomposition& parts) {
  const Vec& scale = parts.scale;
  const bool is_mirror = sign(scale.x) < 0;
  if (parts.squareness == Fit::None) return is_zero(scale - Vec{1, 1, 1}) ? "" : scaling_name(scale);
  if (geo::fit_of_lengths(linear, true) != Fit::None)
    return is_mirror ? tr("a mirror in {}", plane_name({}, {1, 0, 0})) : "";
  return scaling_name(
      geo::fit_of_lengths(linear, false) != Fit::None && !is_mirror ? Vec{scale.x, scale.x, scale.x} : scale);
}

std::string affine_name(const Columns& linear, const Vec& shift) {
  const geo::Answer<geo::Decomposition> parts = geo::decompose(linear);
  if (!parts || sign(geo::determinant(linear)) == 0) return singular_name(linear, shift);
  if (std::string name = planar_name(linear, shift); !name.empty()) return name;
  const Fit lengths = geo::fit_of_lengths(linear, true);
  const bool is_diagonal = is_zero(Vec{linear[0].y, linear[0].z, linear[1].z}) &&
                           is_zero(Vec{linear[1].x, linear[2].x, linear[2].y});
  const bool is_turn = lengths != Fit::None && parts->squareness != Fit::None && sign(parts->scale.x) > 0;
  if (is_diagonal && !is_turn)
    return followed_by(scaling_name({linear[0].x, linear[1].y, linear[2].z}), shift_name(shift));
  std::string name =
      followed_by(scaling_name(linear, *parts), parts->squareness == Fit::None ? tr("a shear") : "");
  name = followed_by(followed_by(name, turn_name(parts->rotation)), shift_name(shift));
  if (name.empty()) name = tr("the identity");
  return lengths == Fit::Rounded || parts->squareness == Fit::Rounded
             ? tr("{}, to the rounding of its digits", name)
             : name;
}

}  // namespace

std::string rotation_text(const geo::Rotation& rotation, const Speller& spell) {
  const SignAudit unreported;
  const Number degrees = to_degrees(geo::angle_of(rotation));
  if (const geo::Answer<Vec> axis = geo::axis_of(rotation); axis && degrees.rational() != nullptr) {
    if (const Vec v = tidy_direction(*axis); is_exact(vector_value(*axis)))
      return fmt::format("rotation(<{}, {}, {}>, {}°)", spell(v.x), spell(v.y), spell(v.z), spell(degrees));
  }
  geo::Quaternion q = geo::quaternion_of(rotation);
  const auto is_whole = [](const geo::Quaternion& one) {
    return one.w.is_exact() && is_exact(vector_value(one.v));
  };
  if (is_whole(q) && is_zero(q.v)) return "rotation(<0, 0, 1>, 0°)";
  if (const geo::Quaternion unit = geo::normalised(q); is_whole(unit) || !is_whole(q)) q = unit;
  return fmt::format("quat_xyzw({}, {}, {}, {})", spell(q.v.x), spell(q.v.y), spell(q.v.z), spell(q.w));
}

std::string short_rotation_text(const geo::Rotation& rotation) {
  const SignAudit unreported;
  const geo::Answer<Vec> axis = geo::axis_of(rotation);
  return fmt::format("rotation({}, {})", short_vector(axis ? tidy_direction(*axis) : Vec{0, 0, 1}),
                     short_angle(axis ? geo::angle_of(rotation) : 0));
}

std::string matrix_text(const geo::Matrix& matrix, const Speller& spell) {
  std::vector<std::string> rows;
  for (const auto& row : std::span(matrix.at).first(matrix.rows)) {
    std::vector<std::string> entries(matrix.columns);
    std::ranges::transform(std::span(row).first(matrix.columns), entries.begin(), spell);
    rows.push_back(fmt::format("[{}]", fmt::join(entries, ", ")));
  }
  return fmt::format("[{}]", fmt::join(rows, ", "));
}

std::string description_of(const geo::Rotation& rotation) {
  const SignAudit unreported;
  const std::string name = turn_name(rotation);
  return name.empty() ? tr("no turn at all") : name;
}

std::string description_of(const geo::Matrix& matrix) {
  const SignAudit unreported;
  if (const geo::Answer<geo::Matrix> plain = geo::affine(matrix))
    return affine_name(plain->linear(), plain->column(3));
  if (sign(geo::determinant(matrix)) == 0) return tr("singular, with perspective");
  const bool looks_transposed = is_zero(matrix.column(3)) && compare(matrix.at[3][3], 1) == 0;
  return looks_transposed ? tr("a perspective map; if its last row is a translation, use its transpose")
                          : tr("a perspective map");
}

}  // namespace plumb
