#include "geometry/shapes/vertices.h"

#include <algorithm>
#include <limits>
#include <optional>

#include "number/extended.h"
#include "number/symbol.h"

namespace plumb::geo {
namespace {

/// Adds a number to what Shared::field says.
void widen_field(Number& field, const Number& number) {
  if (number.rational() != nullptr || !field.is_exact()) return;
  const Number sum = field + number;
  if (number.surd() == nullptr || !sum.is_exact() || sum.root_sum() != nullptr) {
    field = Number(Bounded{1, 1, 1});
  } else if (field.surd() == nullptr) {
    field = number;
  }
}

void widen_field(Number& field, const Vec& v) {
  for (std::size_t axis = 0; axis < 3; ++axis) widen_field(field, v[axis]);
}

Number nearby_rational(const Number& number) {
  if (number.rational() != nullptr) return number;
  if (ExtendedPrecision::current() != nullptr && number.is_finite()) return Number(number.bounds().first);
  return Number::from_double(to_double(number));
}

}  // namespace

double rounding_of(const Vec& v) {
  return std::max({v.x.bounded().error, v.y.bounded().error, v.z.bounded().error});
}

Vec mean_of(std::span<const Vec> points) {
  Vec sum;
  for (const Vec& point : points) sum = sum + point;
  return sum / Number(static_cast<int>(points.size()));
}

Vec from_doubles(const Double3& v) {
  return {Number::from_double(v.x), Number::from_double(v.y), Number::from_double(v.z)};
}

Vertices::Vertices(std::vector<Vec> points) {
  Shared made;
  made.rough.reserve(points.size());
  const bool has_doubles = std::ranges::none_of(points, is_symbolic<Number>);
  for (const Vec& point : has_doubles ? points : std::span<const Vec>()) {
    Double3& rough = made.rough.emplace_back();
    for (std::size_t axis = 0; axis < 3; ++axis) {
      const Bounded offset = (point[axis] - points[0][axis]).bounded();
      rough[axis] = offset.value;
      made.reach = offset.is_finite() ? std::max(made.reach, std::abs(offset.value))
                                      : std::numeric_limits<double>::infinity();
      made.error = std::max(made.error, offset.error);
    }
    widen_field(made.field, point);
  }
  made.points = std::move(points);
  shared_ = std::make_shared<const Shared>(std::move(made));
}

const Vertices::Shared& Vertices::in_doubles() const {
  if (shared_->rough.empty()) throw NotAlgebraic();
  return *shared_;
}

Vec Vertices::operator[](std::size_t i) const {
  return shift_ ? shared_->points[i] + *shift_ : shared_->points[i];
}

std::vector<Vec> Vertices::all() const {
  std::vector<Vec> points;
  points.reserve(size());
  for (std::size_t i = 0; i < size(); ++i) points.push_back((*this)[i]);
  return points;
}

Vertices Vertices::moved(const Vec& by) const {
  Vertices copy = *this;
  copy.shift_ = std::make_shared<const Vec>(shift_ ? *shift_ + by : by);
  return copy;
}

std::size_t Vertices::furthest_along(const Vec& direction) const {
  const Double3 along = to_double(direction);
  double max = -std::numeric_limits<double>::infinity();
  for (const Double3& point : rough()) max = std::max(max, dot(along, point));
  // Twice the error of one dot product. The last term is for underflow, and an overflow rules nothing out.
  const double doubt = 2 * (manhattan(along) * (error() + 0x1p-50 * reach()) +
                            3 * rounding_of(direction) * (reach() + error())) +
                       std::numeric_limits<double>::min();

  const SignAudit unreported;  // Corners that tie reach equally far.
  std::optional<std::size_t> best;
  for (std::size_t i = 0; i < size(); ++i) {
    if (std::isfinite(max) && dot(along, rough()[i]) < max - doubt) continue;
    if (!best || sign(dot(direction, shared_->points[i] - shared_->points[*best])) > 0) best = i;
  }
  return best.value_or(0);
}

bool Vertices::is_exact_with(const Vertices& other) const {
  Number field = in_doubles().field;
  widen_field(field, other.in_doubles().field);
  for (const Vertices* one : {this, &other}) {
    if (one->shift_) widen_field(field, *one->shift_);
  }
  return field.is_exact();
}

Vertices Vertices::snapped() const {
  const auto snap = [](const Vec& v) {
    return Vec{nearby_rational(v.x), nearby_rational(v.y), nearby_rational(v.z)};
  };
  Vertices copy = *this;
  if (in_doubles().field.rational() == nullptr) {
    std::vector<Vec> points(size());
    std::ranges::transform(shared_->points, points.begin(), snap);
    copy = Vertices(std::move(points));
  }
  if (shift_) copy.shift_ = std::make_shared<const Vec>(snap(*shift_));
  return copy;
}

}  // namespace plumb::geo
