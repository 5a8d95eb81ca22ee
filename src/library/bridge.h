#pragma once

#include <plumbline/geometry.h>

#include <limits>

#include "geometry/queries/relation.h"
#include "geometry/shapes/shapes.h"
#include "geometry/transforms/rotation.h"
#include "number/number.h"

// From a caller's doubles to the queries' numbers, and back. Nothing in this layer calls GLM's inline
// arithmetic, since the linker could pick the copy that was compiled with the caller's flags.

namespace plumbline {

namespace geo = plumb::geo;
using plumb::Number;
using Vec = geo::Vec3<Number>;

/// One attempt at a query. Each `in` throws Undefined for an input that is not finite, or is not a shape.
class Bridge {
 public:
  explicit Bridge(bool exact) : exact_(exact) {}

  [[nodiscard]] Number in(double value) const;
  [[nodiscard]] Vec in(const glm::dvec3& vector) const { return {in(vector.x), in(vector.y), in(vector.z)}; }
  [[nodiscard]] geo::Rotation in(const Quaternion& q) const;
  /// A direction alone, scaled so that squaring it cannot overflow.
  [[nodiscard]] Vec direction_in(const glm::dvec3& direction) const {
    const Vec v = in(direction);
    return is_zero(v) ? v : v / manhattan(v);
  }
  /// A position, which also counts towards the size of the problem.
  Vec point_in(const glm::dvec3& point);
  geo::Shape<Number> shape_in(const Shape& shape);
  geo::Flat<Number> flat_in(const Flat& flat);
  template <class... Kinds>
  geo::Shape<Number> one_of(const std::variant<Kinds...>& shape) {
    return std::visit([this](const auto& kind) { return shape_in(kind); }, shape);
  }

  /// Each notes whether the error is small enough: beside the value itself, the vector's length, or the
  /// problem's size. Throws Undefined on overflow.
  double out(const Number& value) { return checked(value, 0); }
  glm::dvec3 out(const Vec& vector);
  /// Beside that size, or for 0, beside itself.
  double checked(const Number& value, double size);
  glm::dvec3 point_out(const Vec& point);
  template <class Held>
  auto out(const geo::Answer<Held>& found) -> Result<decltype(out(*found))> {
    if (!found) return found.reason();
    return out(*found);
  }

  [[nodiscard]] bool is_accurate() const { return accurate_; }

 private:
  static constexpr double kInfinity = std::numeric_limits<double>::infinity();
  geo::Vec3<double> min_{kInfinity, kInfinity, kInfinity};
  geo::Vec3<double> max_{-kInfinity, -kInfinity, -kInfinity};
  bool exact_;
  bool accurate_ = true;
};

/// Runs the query on doubles with error bounds, and again on exact numbers if a sign or a digit was in doubt.
template <class Value, class Query>
Result<Value> answer(Query query, bool try_bounded = true) {
  const auto attempt = [&](Bridge& bridge) -> Result<Value> {
    try {
      return query(bridge);
    } catch (const Undefined& problem) {
      return problem.reason();
    }
  };
  if (try_bounded) {
    const plumb::SignAudit audit;
    Bridge bridge(false);
    const Result<Value> result = attempt(bridge);
    if (audit.certainty() == plumb::Certainty::Proven && bridge.is_accurate()) return result;
  }
  const plumb::UnlimitedDigits unlimited;
  const plumb::SignAudit audit;
  Bridge bridge(true);
  const Result<Value> result = attempt(bridge);
  const bool is_lost = result.defined() && audit.certainty() == plumb::Certainty::PrecisionLost;
  return is_lost ? Reason::PrecisionLost : result;
}

}  // namespace plumbline
