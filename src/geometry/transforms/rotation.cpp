#include "geometry/transforms/rotation.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "number/elementary.h"

namespace plumb::geo {
namespace {

/// Rodrigues' formula, as cosine·I + skew·[axis]× + along·axis·axisᵀ.
Rotation rodrigues(const Vec& axis, const Number& cosine, const Number& skew, const Number& along) {
  Rotation r;
  for (std::size_t i = 0; i < 3; ++i) {
    const Vec unit = unit_axis<Number>(i);
    const Vec turned = cross(axis, unit);
    // An axis that does not move must come out exactly, whatever the angle.
    const bool is_fixed =
        turned.x.is_exact() && turned.y.is_exact() && turned.z.is_exact() && is_zero(turned);
    if (!is_fixed) r.axes[i] = cosine * unit + skew * turned + (along * axis[i]) * axis;
  }
  return r;
}

Rotation turn(const Vec& axis, const Number& angle) {
  const Number cosine = cos(angle);
  return rodrigues(axis, cosine, sin(angle) / length(axis), (1 - cosine) / squared_length(axis));
}

/// Twice the sine of the angle, along the axis.
Vec skew_part(const Rotation& r) {
  const Columns& m = r.axes;
  return {m[1].z - m[2].y, m[2].x - m[0].z, m[0].y - m[1].x};
}

Number trace_of(const Rotation& r) { return r.axes[0].x + r.axes[1].y + r.axes[2].z; }

/// Of Rᵢ(a)·Rⱼ(b)·Rₖ(c). In gimbal lock it gives b alone.
EulerAngles intrinsic_angles(const Rotation& r, const std::array<std::size_t, 3>& axes) {
  const auto [i, j, k] = axes;
  const std::size_t m = 3 - i - j;
  const int parity = j == (i + 1) % 3 ? 1 : -1;
  const auto at = [&](std::size_t row, std::size_t column) { return r.axes[column][row]; };
  // The sine and cosine of a, and of c, times the same factor.
  const bool repeats = k == i;
  const Vec first = repeats ? Vec{at(j, i), -parity * at(m, i), 0} : Vec{-parity * at(j, k), at(k, k), 0};
  const Vec last = repeats ? Vec{at(i, j), parity * at(i, m), 0} : Vec{-parity * at(i, j), at(i, i), 0};
  const bool is_locked = is_zero(first) || is_zero(last);
  const Number factor = is_locked ? 0 : length(last);
  const Number end = repeats ? at(i, i) : parity * at(i, k);
  const Number held = is_locked ? sign(end) : end;
  const Number middle = repeats ? atan2(factor, held) : atan2(held, factor);
  if (is_locked) return {{0, middle, 0}, true};
  const SignAudit unreported;  // Half a turn either way is the same.
  return {{atan2(first.x, first.y), middle, atan2(last.x, last.y)}};
}

}  // namespace

Answer<Rotation> rotation_of(const Quaternion& q) {
  if (is_zero(q.v) && sign(q.w) == 0) return Reason::ZeroQuaternion;
  const Number squared = q.w * q.w + squared_length(q.v);
  if (is_zero(q.v)) return Rotation{};
  return rodrigues(q.v, (q.w * q.w - squared_length(q.v)) / squared, 2 * q.w / squared, 2 / squared);
}

Answer<Rotation> rotation_about(const Vec& axis, const Number& angle) {
  if (is_zero(axis)) return Reason::ZeroDirection;
  return turn(axis, angle);
}

Answer<Rotation> rotation_between(const Vec& from, const Vec& to) {
  if (is_zero(from) || is_zero(to)) return Reason::ZeroVector;
  const Vec axis = cross(from, to);
  if (is_zero(axis))
    return sign(dot(from, to)) > 0 ? Rotation{} : turn(any_perpendicular(from), Number::pi());
  const Number lengths = sqrt(squared_length(from) * squared_length(to));
  const Number cosine = dot(from, to) / lengths;
  // The two forms are equal, and each is free of cancellation on its own side.
  const Number along =
      to_double(cosine) > 0 ? 1 / (lengths * lengths * (1 + cosine)) : (1 - cosine) / squared_length(axis);
  return rodrigues(axis, cosine, 1 / lengths, along);
}

Quaternion quaternion_of(const Rotation& r) {
  // Shepperd's method: each row of q·qᵀ is linear in the matrix, and the one with the largest diagonal is
  // sound.
  const Columns& m = r.axes;
  const Number trace = trace_of(r);
  const std::size_t i = std::ranges::max({0U, 1U, 2U}, {}, [&](std::size_t n) { return to_double(m[n][n]); });
  Quaternion q{1 + trace, skew_part(r)};
  if (to_double(trace) >= to_double(m[i][i])) return q;
  q.w = q.v[i];
  for (std::size_t j = 0; j < 3; ++j) q.v[j] = j == i ? 1 + 2 * m[i][i] - trace : m[i][j] + m[j][i];
  const SignAudit unreported;  // Either sign is the same rotation.
  const int leading = sign(q.w) != 0 ? sign(q.w) : compare(q.v, Vec{});
  return leading < 0 ? Quaternion{-q.w, -q.v} : q;
}

Quaternion normalised(const Quaternion& q) {
  const Number size = sqrt(q.w * q.w + squared_length(q.v));
  return {q.w / size, q.v / size};
}

Number angle_of(const Rotation& r) {
  // From the sine and the cosine, which between them keep every digit at 0 and at a half turn.
  const SignAudit unreported;
  return atan2(length(skew_part(r)), trace_of(r) - 1);
}

Answer<Vec> axis_of(const Rotation& r) {
  const Vec along = quaternion_of(r).v;
  if (is_zero(along)) return Reason::NoAxis;
  const SignAudit unreported;
  // Scaled first, since the parts of an exact axis often share a root.
  const std::size_t i =
      std::ranges::max({0U, 1U, 2U}, {}, [&](std::size_t n) { return std::abs(to_double(along[n])); });
  Vec axis = along / abs(along[i]);
  axis[i] = sign(along[i]);
  return axis / length(axis);
}

Rotation slerp(const Rotation& from, const Rotation& to, const Number& t) {
  if (t.is_exact() && compare(t, 1) == 0) return to;
  const Rotation between = inverse(from) * to;
  const SignAudit unreported;  // With no turn to speak of, any axis gives the same.
  const Answer<Vec> axis = axis_of(between);
  return axis ? from * turn(*axis, t * angle_of(between)) : from;
}

std::optional<EulerOrder> euler_order(std::string_view letters) {
  if (letters.size() != 3 || letters[0] == letters[1] || letters[1] == letters[2]) return std::nullopt;
  EulerOrder order{{}, letters[0] < 'a'};
  for (std::size_t i = 0; i < 3; ++i) {
    order.axes[i] = std::string_view(order.is_intrinsic ? "XYZ" : "xyz").find(letters[i]);
    if (order.axes[i] == std::string_view::npos) return std::nullopt;
  }
  return order;
}

Rotation rotation_of(const EulerOrder& order, const std::array<Number, 3>& angles) {
  Rotation whole;
  for (std::size_t i = 0; i < 3; ++i) {
    const Rotation next = turn(unit_axis<Number>(order.axes[i]), angles[i]);
    whole = order.is_intrinsic ? whole * next : next * whole;
  }
  return whole;
}

EulerAngles euler_angles(const Rotation& r, const EulerOrder& order) {
  const auto [i, j, k] = order.axes;
  // Turns about the world's axes are the same turns about the body's, in reverse.
  EulerAngles found = intrinsic_angles(r, order.is_intrinsic ? order.axes : std::array{k, j, i});
  if (!order.is_intrinsic) std::swap(found.angles[0], found.angles[2]);
  if (!found.is_locked) return found;
  // With no last turn, only the first moves the second's axis.
  const std::size_t m = 3 - i - j;
  const int parity = j == (i + 1) % 3 ? 1 : -1;
  const SignAudit unreported;
  found.angles[0] = atan2(order.is_intrinsic ? parity * r.axes[j][m] : -parity * r.axes[m][j], r.axes[j][j]);
  return found;
}

}  // namespace plumb::geo
