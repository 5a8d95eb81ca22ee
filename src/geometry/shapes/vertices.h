#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <vector>

#include "geometry/vec3.h"
#include "number/number.h"

namespace plumb::geo {

using Vec = Vec3<Number>;
using Double3 = Vec3<double>;

/// The corners of a polytope or polygon, with doubles that stand for them. The doubles rule most corners out,
/// and exact numbers decide among the rest. Copying and moving it cost the same at any size.
class Vertices {
 public:
  /// Requires at least one.
  explicit Vertices(std::vector<Vec> points);

  [[nodiscard]] std::size_t size() const { return shared_->points.size(); }
  [[nodiscard]] Vec operator[](std::size_t i) const;
  [[nodiscard]] std::vector<Vec> all() const;
  [[nodiscard]] Vertices moved(const Vec& by) const;

  /// Each measured from the first.
  [[nodiscard]] std::span<const Double3> rough() const { return in_doubles().rough; }
  /// No coordinate of those is larger.
  [[nodiscard]] double reach() const { return in_doubles().reach; }
  /// No coordinate of those is further from the truth.
  [[nodiscard]] double error() const { return in_doubles().error; }

  /// The first of those that are furthest along the direction.
  [[nodiscard]] std::size_t furthest_along(const Vec& direction) const;

  /// Whether sums and products of these and the other's coordinates stay exact.
  [[nodiscard]] bool is_exact_with(const Vertices& other) const;
  /// With a rational in place of each coordinate that is not one. An algorithm whose signs must agree with
  /// each other runs on these, where the true numbers would leave some in doubt.
  [[nodiscard]] Vertices snapped() const;

  /// For a shape's parts().
  void each(auto& visit) const {
    for (std::size_t i = 0; i < size(); ++i) {
      const Vec point = (*this)[i];
      visit.point(point);
    }
  }
  void each(auto& visit) {
    std::vector<Vec> points = all();
    for (Vec& point : points) visit.point(point);
    *this = Vertices(std::move(points));
  }

 private:
  struct Shared {
    std::vector<Vec> points;
    std::vector<Double3> rough;
    double reach = 0;
    double error = 0;
    Number
        field;  ///< Rational if they all are, one of their roots if that is the only one, and else inexact.
  };

  /// Throws NotAlgebraic if a corner depends on an unknown.
  [[nodiscard]] const Shared& in_doubles() const;

  std::shared_ptr<const Shared> shared_;
  std::shared_ptr<const Vec> shift_;  ///< Null for none.
};

/// How far any coordinate of to_double(v) may be from the truth.
double rounding_of(const Vec& v);

Vec from_doubles(const Double3& v);

Vec mean_of(std::span<const Vec> points);

}  // namespace plumb::geo
