#include "geometry/queries/proximity.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <glm/common.hpp>
#include <random>

#include "figure/glm_vectors.h"
#include "support/scenes.h"

// The reference is the separating plane theorem, which shares nothing with the queries: two points are
// closest exactly when each lies in its shape, and neither shape reaches past its point towards the other.

namespace plumb {
namespace {

using geo::Extent;

constexpr int kKinds = 11;

/// Coordinates on a coarse lattice make parallel, touching and collapsed shapes common.
Shape random_shape(int kind, std::mt19937& random, int reach) {
  const auto number = [&] { return Number(static_cast<int>(random() % (2 * reach + 1)) - reach); };
  const auto vec = [&] { return Vec{number(), number(), number()}; };
  const Vec a = vec();
  const Vec b = vec();
  const Number radius = abs(number()) / 2;
  const Vec size{abs(b.x), abs(b.y), abs(b.z)};
  const std::array<Shape, kKinds> shapes{a,
                                         geo::Span<Number>{a, b, Extent::Line},
                                         geo::Span<Number>{a, b, Extent::Ray},
                                         geo::segment(a, b),
                                         geo::Plane<Number>{a, b},
                                         geo::Triangle<Number>{{a, b, vec()}},
                                         geo::Box<Number>{a, a + size},
                                         geo::Sphere<Number>{a, radius},
                                         geo::Capsule<Number>{geo::segment(a, b), radius},
                                         geo::Capsule<Number>{{a, b, Extent::Line}, radius},
                                         geo::Cylinder<Number>{geo::segment(a, b), radius}};
  const Shape& shape = shapes[static_cast<std::size_t>(kind)];
  return geo::flaw(shape) ? random_shape(kind, random, reach) : shape;
}

template <class Kind>
concept HasCore = requires(Kind shape) { shape.core(); };

/// How far the shape reaches along a unit direction. What is endless is cut off far away.
struct FurthestAlong {
  dvec3 direction;
  static constexpr double kFar = 1000;

  /// The other shapes have tests of their own.
  double operator()(const auto& /*other*/) const { return NAN; }

  double operator()(const Vec& p) const { return glm::dot(direction, to_glm(p)); }
  double operator()(const geo::Span<Number>& s) const {
    const double rate = glm::dot(direction, to_glm(s.direction));
    return (*this)(s.origin) + std::max(rate * (s.has_end() ? 1 : kFar), s.has_start() ? 0 : -kFar * rate);
  }
  double operator()(const geo::Plane<Number>& e) const {
    return (*this)(e.origin) + kFar * glm::length(glm::cross(direction, direction_of(to_glm(e.normal))));
  }
  double operator()(const geo::Triangle<Number>& t) const {
    return std::max({(*this)(t.corners[0]), (*this)(t.corners[1]), (*this)(t.corners[2])});
  }
  double operator()(const geo::Box<Number>& b) const {
    return glm::dot(dvec3(1), glm::max(direction * to_glm(b.min), direction * to_glm(b.max)));
  }
  double operator()(const HasCore auto& s) const { return (*this)(s.core()) + to_double(s.radius); }
  double operator()(const geo::Cylinder<Number>& c) const {
    return (*this)(c.axis) +
           to_double(c.radius) * glm::length(glm::cross(direction, direction_of(to_glm(c.axis.direction))));
  }
};

/// How far the point is outside the shape, by that shape's own definition.
struct Outside {
  dvec3 p;

  /// The other shapes have tests of their own.
  double operator()(const auto& /*other*/) const { return NAN; }

  static double from_segment(const dvec3& q, const dvec3& a, const dvec3& d, double min, double max) {
    const double t = d == dvec3(0) ? 0 : glm::dot(q - a, d) / glm::dot(d, d);
    return glm::distance(q, a + std::clamp(t, min, max) * d);
  }
  double operator()(const Vec& q) const { return glm::distance(p, to_glm(q)); }
  double operator()(const geo::Span<Number>& s) const {
    return from_segment(p, to_glm(s.origin), to_glm(s.direction), s.has_start() ? 0 : -1e9,
                        s.has_end() ? 1 : 1e9);
  }
  double operator()(const geo::Plane<Number>& e) const {
    return std::abs(glm::dot(p - to_glm(e.origin), direction_of(to_glm(e.normal))));
  }
  double operator()(const geo::Triangle<Number>& t) const {
    const auto [a, b, c] =
        std::array{to_glm(t.corners[0]) - p, to_glm(t.corners[1]) - p, to_glm(t.corners[2]) - p};
    const double whole = glm::length(glm::cross(b - a, c - a));
    const double parts =
        glm::length(glm::cross(a, b)) + glm::length(glm::cross(b, c)) + glm::length(glm::cross(c, a));
    return whole > 1e-9 ? parts - whole
                        : std::min({(*this)(t.edge(0)), (*this)(t.edge(1)), (*this)(t.edge(2))});
  }
  double operator()(const geo::Box<Number>& b) const {
    return glm::distance(p, glm::clamp(p, to_glm(b.min), to_glm(b.max)));
  }
  double operator()(const HasCore auto& s) const { return (*this)(s.core()) - to_double(s.radius); }
  double operator()(const geo::Cylinder<Number>& c) const {
    const dvec3 axis = to_glm(c.axis.direction);
    const dvec3 offset = p - to_glm(c.axis.origin);
    const double t = glm::dot(offset, axis) / glm::dot(axis, axis);
    return std::max({-t, t - 1, glm::length(offset - t * axis) - to_double(c.radius)});
  }
};

void expect_closest(const Shape& a, const Shape& b) {
  const SignAudit audit;
  const geo::Proximity<Number> found = geo::proximity(a, b);
  ASSERT_NE(audit.certainty(), Certainty::PrecisionLost);
  const dvec3 p = to_glm(found.a.point);
  const dvec3 q = to_glm(found.b.point);
  const double distance = to_double(found.distance);
  ASSERT_LT(std::visit(Outside{p}, a), 1e-9);
  ASSERT_LT(std::visit(Outside{q}, b), 1e-9);
  ASSERT_NEAR(glm::distance(p, q), distance, 1e-9);
  ASSERT_EQ(found.overlap, distance < 1e-9);
  const geo::Proximity<Number> swapped = geo::proximity(b, a);
  ASSERT_LT(glm::distance(to_glm(swapped.a.point), q) + glm::distance(to_glm(swapped.b.point), p), 1e-12);
  if (found.overlap) return;
  const dvec3 direction = (q - p) / distance;
  // An iterated direction is good only to the root of its distance's error.
  const double slack = found.bounds ? 1e-4 : 1e-7;
  ASSERT_GT(-std::visit(FurthestAlong{-direction}, b) - std::visit(FurthestAlong{direction}, a),
            distance - slack);
  if (found.bounds) {
    ASSERT_LT(found.bounds->upper - found.bounds->lower, 1e-9);
  }
}

TEST(Proximity, EveryPairOfShapesHasAProvenClosestPair) {
  std::mt19937 random(1);
  for (int first = 0; first < kKinds; ++first) {
    for (int second = first; second < kKinds; ++second) {
      for (int trial = 0; trial < 300; ++trial) {
        const int reach = std::array{1, 3, 9}[trial % 3];
        const Shape a = random_shape(first, random, reach);
        const Shape b = random_shape(second, random, reach);
        ASSERT_NO_FATAL_FAILURE(expect_closest(a, b))
            << "kinds " << first << " and " << second << ", trial " << trial;
      }
    }
  }
}

TEST(Proximity, NamesTheFeaturesAndTheCase) {
  const auto named = [](const std::string& pair) {
    return case_text(test::value_of("distance(" + pair + ")"));
  };
  const std::string triangle = "triangle((0, 0), (4, 0), (0, 4))";
  EXPECT_EQ(named("(1, 1, 5), " + triangle), "point to face");
  EXPECT_EQ(named("(2, -1, 5), " + triangle), "point to edge");
  EXPECT_EQ(named(triangle + ", (-1, -1, 5)"), "vertex to point");
  EXPECT_EQ(named("line((0, 0), i), line((0, 3), 2i)"), "parallel; line to line");
  EXPECT_EQ(named("cylinder((0, 0, 0), (0, 0, 1), 1), cylinder((0, 0, 2), (0, 0, 3), 1)"),
            "parallel; cap to cap");
  EXPECT_EQ(named("(3, 0, 3), cylinder((0, 0, 0), (0, 0, 1), 1)"), "point to rim");
  EXPECT_EQ(named("(0, 0, 3), segment((1, 1), (1, 1))"), "a shape has collapsed; point to end");
}

TEST(Proximity, TiltedCylindersMatchKnownDistances) {
  const auto distance = [](const std::string& a, const std::string& b) {
    return to_double(test::value_of("distance(cylinder(" + a + "), cylinder(" + b + "))").number());
  };
  EXPECT_NEAR(distance("(-2, -4, -4), (-1, -1, -2), 0.5", "(0, 1, -1), (4, -1, -2), 1.5"), 0.81480081033,
              1e-9);
  EXPECT_NEAR(distance("(-4, 1, 2), (-4, 4, 2), 1", "(2, -4, 3), (-4, -2, -1), 0.5"), 3.0926995773, 1e-9);
  EXPECT_NEAR(distance("(-3, 1, -4), (2, -3, 1), 1.5", "(4, -2, 1), (2, 2, 2), 0.5"), 0.37400816999, 1e-9);
  EXPECT_NEAR(distance("(0.5, 2, -1), (0.5, 2, 3), 1", "(0.5, -3.1, 2), (0.5, 0.9, 2), 1"), 0.1, 1e-9);
}

}  // namespace
}  // namespace plumb
