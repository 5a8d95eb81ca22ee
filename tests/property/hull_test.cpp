#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "geometry/convex/convex_hull.h"
#include "property/polyhedron.h"

namespace plumb::test {
namespace {

Q3 rational_point(const geo::Vec& v) {
  const geo::Double3 rough = to_double(v);
  require(compare(geo::from_doubles(rough), v) == 0, "a corner is not one of the points");
  return {rough.x, rough.y, rough.z};
}

/// Each face is flat, turns left at every corner, has no point in front, and has no other corner in its
/// plane. Each edge is run along once each way, so the faces close, and each corner is extreme.
void check_faces(const geo::Polytope<Number>& solid, const std::vector<Q3>& corners,
                 const std::vector<Q3>& points) {
  std::set<std::pair<std::uint32_t, std::uint32_t>> sides;
  for (const auto& loop : solid.topology->faces) {
    const auto at = [&](std::size_t i) { return corners[loop[i % loop.size()]]; };
    const Q3 normal = cross(at(1) - at(0), at(2) - at(0));
    const Q level = dot(normal, at(0));
    for (std::size_t i = 0; i < loop.size(); ++i) {
      require(dot(normal, at(i)) == level, "a face is not flat");
      require(dot(normal, cross(at(i + 1) - at(i), at(i + 2) - at(i))) > 0, "a face is not strictly convex");
      require(sides.emplace(loop[i], loop[(i + 1) % loop.size()]).second, "two faces share a side");
    }
    require(std::ranges::none_of(points, [&](const Q3& p) { return dot(normal, p) > level; }),
            "a point is outside");
    require(std::ranges::count_if(corners, [&](const Q3& p) { return dot(normal, p) == level; }) ==
                std::ssize(loop),
            "faces in one plane are not merged");
  }
  for (const auto& [from, to] : sides) require(sides.contains({to, from}), "the surface is open");
  require(
      2 * solid.edge_count() == sides.size() && corners.size() + solid.face_count() == solid.edge_count() + 2,
      "Euler's formula fails");
}

void check_outline(const std::vector<Q3>& corners, const std::vector<Q3>& points) {
  const auto at = [&](std::size_t i) { return corners[i % corners.size()]; };
  const Q3 normal = cross(at(1) - at(0), at(2) - at(0));
  for (const Q3& p : points) require(dot(normal, p - at(0)) == 0, "the points are not flat");
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const Q3 inward = cross(normal, at(i + 1) - at(i));
    require(dot(inward, at(i + 2) - at(i)) > 0, "the outline is not strictly convex");
    for (const Q3& p : points) require(dot(inward, p - at(i)) >= 0, "a point is outside");
  }
}

TEST(Property, AHullHasEveryPointAndNoSpareCornerOrFace) {
  for_all_cases(
      3000,
      [](Case& made) {
        std::vector<dvec3> input(1 + made.pick(made.pick(2) == 0 ? 6 : 24));
        for (dvec3& point : input) point = made.point();
        // Some are pressed flat, or onto a line.
        const std::uint32_t pressed = std::array{0U, 0U, 0U, 1U, 1U, 2U}[made.pick(6)];
        std::vector<Q3> points;
        std::vector<geo::Vec> numbers;
        for (dvec3 point : input) {
          for (std::uint32_t i = 0; i < pressed; ++i) point[static_cast<int>(i)] = point.z;
          points.push_back(exact(point));
          numbers.push_back(geo::from_doubles({point.x, point.y, point.z}));
        }
        const geo::Core<Number> hull = geo::convex_hull(numbers);
        std::vector<Q3> corners;
        for (const geo::Vec& corner : geo::corners_of(hull)) {
          corners.push_back(rational_point(corner));
          require(std::ranges::count(points, corners.back()) > 0, "a corner is not one of the points");
        }
        if (const auto* solid = std::get_if<geo::Polytope<Number>>(&hull)) {
          check_faces(*solid, corners, points);
        } else if (corners.size() > 2) {
          check_outline(corners, points);
        } else {
          for (const Q3& p : points)
            require(signed_gap(hull_of({p}), hull_of(corners)) == 0, "a point is off the segment");
        }
      },
      10);
}

}  // namespace
}  // namespace plumb::test
