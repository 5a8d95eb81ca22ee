#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <glm/gtc/matrix_transform.hpp>
#include <numbers>

#include "property/exact.h"

namespace plumb::test {
namespace {

void require_vector(const dvec3& found, const Q3& truth, const std::string& what) {
  const Q3 error = exact(found) - truth;
  require_near(std::sqrt(real(dot(error, error))), 0, 2e-12L * std::sqrt(real(dot(truth, truth))),
               "the error in " + what);
}

template <class Value>
void require_reason(const api::Result<Value>& result, api::Reason reason) {
  require(!result.defined() && result.reason() == reason,
          "it should be undefined: " + std::string(describe(reason)));
}

/// By Cramer's rule on p = a + v(b − a) + w(c − a) + k·view. Empty if the view is in the triangle's plane.
std::optional<Q3> weights_along(const Q3& p, const Exact& t, const Q3& view) {
  const Q determinant = dot(t.b - t.a, cross(t.c - t.a, view));
  if (determinant == 0) return std::nullopt;
  const Q v = dot(p - t.a, cross(t.c - t.a, view)) / determinant;
  const Q w = dot(t.b - t.a, cross(p - t.a, view)) / determinant;
  return Q3{1 - v - w, v, w};
}

api::Place place_of(const Q3& weights) {
  if (std::ranges::any_of(weights, [](const Q& w) { return w < 0; })) return api::Place::Outside;
  return std::array{api::Place::Inside, api::Place::Edge,
                    api::Place::Vertex}[std::ranges::count(weights, Q(0))];
}

void check_height(const dvec3& point, const api::Triangle& triangle, api::Up up) {
  const Exact t = exact(triangle);
  const auto axis = static_cast<std::size_t>(up);
  Q3 vertical;
  vertical[axis] = 1;
  const api::Result<double> found = api::height(point, triangle, up);
  const std::optional<Q3> weights = weights_along(exact(point), t, vertical);
  if (!weights) {
    require_reason(found, is_zero(cross(t.b - t.a, t.c - t.a)) ? api::Reason::CollapsedTriangle
                                                               : api::Reason::VerticalTriangle);
  } else if (place_of(*weights) == api::Place::Outside) {
    require_reason(found, api::Reason::OffTheTriangle);
  } else {
    const long double truth = real(dot(*weights, {t.a[axis], t.b[axis], t.c[axis]}));
    require_near(found.value(), truth, 1e-12L * std::abs(truth), "the height");
  }
}

TEST(Property, ContainmentAndHeightsAreExactInEveryVertexOrder) {
  for_all_cases(4000, [](Case& made) {
    auto triangle = made.make<api::Triangle>();
    const dvec3 point = made.point();
    for (int order = 0; order < 6; ++order) {
      std::swap(triangle.a, order % 2 == 0 ? triangle.b : triangle.c);
      const Exact t = exact(triangle);
      if (const std::optional<Q3> weights = weights_along(exact(point), t, cross(t.b - t.a, t.c - t.a))) {
        require(api::locate(point, triangle).value() == place_of(*weights), "the place is wrong");
        require_vector(api::barycentric(point, triangle).value(), *weights, "the weights");
      } else {
        require_reason(api::locate(point, triangle), api::Reason::CollapsedTriangle);
        require_reason(api::barycentric(point, triangle), api::Reason::CollapsedTriangle);
      }
      check_height(point, triangle, order < 3 ? api::Up::Z : api::Up::Y);
    }
  });
}

/// By Kahan's formula for the angle between unit vectors, on differences that are taken exactly.
long double angle_between(const Q3& u, const Q3& v) {
  const Q cosine_squared = dot(u, v) * dot(u, v) / (dot(u, u) * dot(v, v));
  const long double cosine = std::sqrt(real(cosine_squared));
  const long double acute = 2 * std::atan(std::sqrt(real(1 - cosine_squared)) / (1 + cosine));
  return dot(u, v) < 0 ? std::numbers::pi_v<long double> - acute : acute;
}

api::Flat flat_of(const api::Shape& shape) {
  const auto* line = std::get_if<api::Line>(&shape);
  return line != nullptr ? api::Flat(*line) : std::get<api::Plane>(shape);
}

TEST(Property, RelationsAndAnglesOfLinesAndPlanes) {
  for_all_cases(4000, [](Case& made) {
    const api::Shape first = made.shape(made.pick(2) == 0 ? 1 : 4);
    const api::Shape second = made.shape(made.pick(2) == 0 ? 1 : 4);
    const Exact a = exact(first);
    const Exact b = exact(second);
    const bool alike = a.kind == b.kind;
    const bool parallel = alike ? is_zero(cross(a.b, b.b)) : dot(a.b, b.b) == 0;
    const bool perpendicular = alike ? dot(a.b, b.b) == 0 : is_zero(cross(a.b, b.b));
    api::Relation truth = parallel ? api::Relation::Parallel : api::Relation::Skew;
    if (meet(a, b)) truth = api::Relation::Intersecting;
    if (meet(a, b) && parallel) truth = alike ? api::Relation::Identical : api::Relation::Contained;
    require(api::relation(flat_of(first), flat_of(second)).value() == truth, "the relation is wrong");
    require(api::parallel(flat_of(first), flat_of(second)).value() == parallel, "parallel is wrong");
    require(api::perpendicular(flat_of(first), flat_of(second)).value() == perpendicular,
            "perpendicular is wrong");
    const long double acute = angle_between(a.b, dot(a.b, b.b) < 0 ? Q(-1) * b.b : b.b);
    require_near(api::angle(flat_of(first), flat_of(second)).value(),
                 alike ? acute : std::numbers::pi_v<long double> / 2 - acute, 2e-12, "the angle");
    if (!alike || a.kind != Exact::Kind::Plane) return;
    const api::Result<api::Line> line =
        api::intersect(std::get<api::Plane>(first), std::get<api::Plane>(second));
    require(line.defined() != parallel, "the planes' line is wrong");
    if (parallel) return;
    const double slack = made.rounding() + 1e-11 * (made.size() + glm::length(line.value().origin));
    require_near(distance_outside(line.value().origin, a) + distance_outside(line.value().origin, b), 0,
                 slack, "the line's distance");
    require_near(angle_between(exact(line.value().direction), cross(a.b, b.b)), 0, 1e-11, "the line's turn");
  });
}

TEST(Property, VectorsSplitBounceAndSlide) {
  for_all_cases(4000, [](Case& made) {
    const dvec3 v = made.vector();
    const dvec3 n = made.vector();
    require(api::parallel(v, n).value() == is_zero(cross(exact(v), exact(n))), "parallel is wrong");
    require(api::perpendicular(v, n).value() == (dot(exact(v), exact(n)) == 0), "perpendicular is wrong");
    if (n == dvec3(0)) {
      require_reason(api::reflect(v, n), api::Reason::ZeroVector);
      require_reason(api::angle(v, n), api::Reason::ZeroVector);
      return;
    }
    // By the triple product, which shares no step with taking the projection away.
    const Q3 flat = Q(1 / dot(exact(n), exact(n))) * cross(exact(n), cross(exact(v), exact(n)));
    require_vector(api::slide(v, n).value(), flat, "the slide");
    require_vector(api::project(v, n).value(), exact(v) - flat, "the projection");
    require_vector(api::reflect(v, n).value(), Q(2) * flat - exact(v), "the bounce");
    if (v == dvec3(0)) return;
    const long double angle = angle_between(exact(v), exact(n));
    require_near(api::angle(v, n).value(), angle, 2e-12L * angle, "the angle");
  });
}

TEST(Property, TheBasisIsThreeRotationsAndYawAndPitchUndoIt) {
  for_all_cases(2000, [](Case& made) {
    const auto angle = [&](double max) { return max * (made.pick(2001) / 1000.0 - 1); };
    const double pitch = angle(1.57);
    const double yaw = angle(3.14);
    const double roll = angle(3.14);
    const api::Up up = made.pick(2) == 0 ? api::Up::Z : api::Up::Y;
    glm::dmat4 turn =
        glm::rotate(glm::dmat4(1), up == api::Up::Y ? -std::numbers::pi / 2 : 0, dvec3(1, 0, 0));
    turn = glm::rotate(glm::rotate(glm::rotate(turn, yaw, dvec3(0, 0, 1)), pitch, dvec3(0, 1, 0)), roll,
                       dvec3(1, 0, 0));
    const api::Basis found = api::basis(pitch, yaw, roll, up).value();
    require_vector(found.forward, exact(dvec3(turn[0])), "forward");
    require_vector(found.right, exact(-dvec3(turn[1])), "right");
    require_vector(found.up, exact(dvec3(turn[2])), "up");
    require_near(api::yaw(found.forward, up).value(), yaw, 1e-12, "the yaw");
    require_near(api::pitch(found.forward, up).value(), pitch, 1e-12, "the pitch");
  });
}

}  // namespace
}  // namespace plumb::test
