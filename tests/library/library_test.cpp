#include <gtest/gtest.h>
#include <plumbline/geometry.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <vector>

namespace plumbline {
namespace {

using glm::dvec3;

template <class Value>
std::optional<Reason> reason_of(const Result<Value>& result) {
  return result.defined() ? std::nullopt : std::optional(result.reason());
}

/// One of each kind, all of them made with the given number.
std::vector<Shape> shapes_with(double x) {
  const dvec3 p(x, 1, 2);
  const dvec3 q(3, -x, 1);
  return {p,
          Line{p, q},
          Ray{q, p},
          Segment{p, q},
          Plane{p, q},
          Triangle{p, q, {0, 0, x}},
          Sphere{p, 1},
          Capsule{p, q, 1},
          Cylinder{p, q, 1},
          Tube{{p, q}, 1},
          Box{p, q},
          OrientedBox{p, {1, 2, 3}, Quaternion::xyzw(x, 1, 2, 3)},
          Hull({p, q, {0, 0, x}, {1, 1, 1}}),
          Cone{p, q, 1},
          Polygon{{p, q, {0, 0, x}}},
          Circle{p, 1, q},
          Disc{p, 1, q}};
}

TEST(Library, InputThatIsNotFiniteIsNamed) {
  for (const double bad : {std::nan(""), std::numeric_limits<double>::infinity()}) {
    for (const Shape& a : shapes_with(bad)) {
      for (const Shape& b : shapes_with(5)) {
        EXPECT_EQ(reason_of(distance(a, b)), Reason::NotFinite);
        EXPECT_EQ(reason_of(overlaps(b, a)), Reason::NotFinite);
        EXPECT_EQ(reason_of(closest(b, a)), Reason::NotFinite);
        EXPECT_EQ(reason_of(contact(a, b)), Reason::NotFinite);
        EXPECT_EQ(reason_of(separation(b, a)), Reason::NotFinite);
      }
      EXPECT_EQ(reason_of(intersect(Ray{{0, 0, 0}, {1, 0, 0}}, a)), Reason::NotFinite);
      EXPECT_EQ(reason_of(sweep(Sphere{{0, 0, 0}, 1}, {1, 0, 0}, a)), Reason::NotFinite);
    }
    EXPECT_EQ(reason_of(distance(Cylinder{{0, 0, 0}, {0, 0, 1}, bad}, Cylinder{{5, 0, 0}, {5, 1, 1}, 1})),
              Reason::NotFinite);
    EXPECT_EQ(reason_of(angle(dvec3(bad), dvec3(1))), Reason::NotFinite);
    EXPECT_EQ(reason_of(basis(0, bad, 0)), Reason::NotFinite);
  }
}

TEST(Library, ExtremeSizesGiveAFiniteAnswerOrAReason) {
  const auto is_sound = [](const auto& result, auto read) {
    return !result.defined() || std::isfinite(read(result.value()));
  };
  constexpr std::array kSizes{1.7e308, 1e160, 1e-170, 5e-324};
  for (const double size : kSizes) {
    for (const Shape& a : shapes_with(size)) {
      for (const Shape& b : shapes_with(-size)) {
        // The kinds after Box are slow at such sizes, so each of their pairs takes one.
        const bool is_slow = std::max(a.index(), b.index()) > Shape(Box{}).index();
        if (is_slow && (a.index() < b.index() || size != kSizes[(a.index() + b.index()) % 4])) continue;
        EXPECT_TRUE(is_sound(closest(a, b),
                             [](const Closest& c) { return c.distance / 4 + c.upper / 4 + c.on_a.x / 4; }));
        EXPECT_TRUE(
            is_sound(contact(a, b), [](const Contact& c) { return c.signed_distance / 2 + c.normal.x; }));
      }
      EXPECT_TRUE(is_sound(sweep(Sphere{{9, 9, 9}, 1}, {-size, -size, -size}, a),
                           [](const Impact& i) { return i.t + i.normal.x; }));
    }
  }
  EXPECT_EQ(reason_of(plumbline::distance(dvec3(1.7e308, 0, 0), dvec3(-1.7e308, 0, 0))), Reason::Overflow);
  EXPECT_EQ(plumbline::distance(dvec3(0x3p900, 0x4p900, 0), dvec3(0)).value(), 0x5p900);
  EXPECT_EQ(
      distance(dvec3(0, 0, 1e-300), Triangle{{-1e300, -1e300, 0}, {1e300, 0, 0}, {0, 1e300, 0}}).value(),
      1e-300);
  EXPECT_NEAR(angle(dvec3(1e300, 0, 0), dvec3(1e300, 2e300, 0)).value(), std::atan(2), 1e-12);
}

TEST(Library, OneUnitInTheLastPlaceDecides) {
  const Triangle triangle{{0, 0, 0}, {3, 0, 0}, {0, 3, 0}};
  EXPECT_EQ(locate({1, 2, 0}, triangle).value(), Place::Edge);
  EXPECT_EQ(locate({std::nextafter(1, 0), 2, 0}, triangle).value(), Place::Inside);
  EXPECT_FALSE(overlaps(dvec3(std::nextafter(1, 2), 2, 0), triangle).value());
  EXPECT_FALSE(parallel(dvec3(0.1, 0.2, 0.3), dvec3(0.3, 0.6, 0.9)).value());
  EXPECT_EQ(signed_distance({0, 0, -5e-324}, Plane{{7, 7, 0}, {0, 0, 3}}).value(), -5e-324);
}

TEST(Library, CornersThatTieWithinRoundingLeaveNoGap) {
  EXPECT_EQ(contact(dvec3(1, 0, 0), Box{{std::nextafter(1, 0), 0, 0}, {1, 0, 0}}).value().signed_distance, 0);
}

TEST(Library, WhatIsNotAShapeIsNamed) {
  const dvec3 p(1, 2, 3);
  EXPECT_EQ(reason_of(distance(p, Line{p, dvec3(0)})), Reason::ZeroDirection);
  EXPECT_EQ(reason_of(distance(p, Plane{p, dvec3(0)})), Reason::ZeroNormal);
  EXPECT_EQ(reason_of(distance(Cylinder{p, p, 1}, Cylinder{p, -p, 1})), Reason::CollapsedCylinder);
  EXPECT_EQ(reason_of(distance(Cylinder{p, -p, -1}, Cylinder{p, -p, 1})), Reason::NegativeRadius);
  EXPECT_EQ(reason_of(distance(p, Hull())), Reason::NoPoints);
  EXPECT_EQ(reason_of(distance(p, Cone{p, p, 1})), Reason::CollapsedCone);
  EXPECT_EQ(reason_of(distance(p, Circle{p, 1, dvec3(0)})), Reason::ZeroNormal);
  EXPECT_EQ(reason_of(distance(p, OrientedBox{p, -p, {}})), Reason::NegativeSize);
  EXPECT_EQ(reason_of(distance(p, OrientedBox{p, p, Quaternion::xyzw(0, 0, 0, 0)})), Reason::ZeroQuaternion);
  EXPECT_EQ(reason_of(distance(p, Polygon{{{0, 0, 0}, {1, 0, 0}, {1, 1, 0}, {0, 1, 1}}})), Reason::NotFlat);
  EXPECT_EQ(reason_of(distance(p, Polygon{{{0, 0, 0}, {2, 2, 0}, {2, 0, 0}, {0, 1, 0}}})),
            Reason::SelfCrossing);
  EXPECT_EQ(reason_of(height(p, Plane{p, {1, 0, 0}})), Reason::VerticalPlane);
  EXPECT_THROW(static_cast<void>(yaw({0, 0, 1}).value()), Undefined);
}

}  // namespace
}  // namespace plumbline
