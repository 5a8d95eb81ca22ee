#pragma once

#include <fmt/format.h>

#include <array>
#include <glm/geometric.hpp>
#include <glm/vec3.hpp>
#include <string>
#include <vector>

// Small levels with z up, and a plain test of sight that shares nothing with the program's.

namespace plumb::test {

enum class Facing : std::uint8_t { In, Out };

struct Level {
  using Point = glm::dvec3;

  /// Its front is the side that u × v points to.
  Level& quad(const Point& corner, const Point& u, const Point& v) {
    triangles.push_back({corner, corner + u, corner + u + v});
    triangles.push_back({corner, corner + u + v, corner + v});
    return *this;
  }

  /// Its sides come in the order −x, +x, −y, +y, −z, +z.
  Level& box(const Point& min, const Point& max, Facing facing) {
    for (int side = 0; side < 6; ++side) {
      const int axis = side / 2;
      Point corner = min;
      Point u(0);
      Point v(0);
      if (side % 2 == 1) corner[axis] = max[axis];
      u[(axis + 1) % 3] = (max - min)[(axis + 1) % 3];
      v[(axis + 2) % 3] = (max - min)[(axis + 2) % 3];
      if ((side % 2 == 1) != (facing == Facing::Out)) std::swap(u, v);
      quad(corner, u, v);
    }
    return *this;
  }

  /// With `is_y_up`, it is turned to stand on the xz plane.
  [[nodiscard]] std::string obj(bool is_y_up = false) const {
    std::string text;
    for (const std::array<Point, 3>& triangle : triangles) {
      for (const Point& p : triangle)
        text += fmt::format("v {} {} {}\n", p.x, is_y_up ? p.z : p.y, is_y_up ? -p.y : p.z);
      text += "f -3 -2 -1\n";
    }
    return text;
  }

  /// Whether a triangle lies between the two, at a place for which `is_there` holds.
  template <class Test>
  [[nodiscard]] bool hides(const Point& point, const Point& eye, const Test& is_there) const {
    for (const auto& [a, b, c] : triangles) {
      const Point normal = glm::cross(b - a, c - a);
      const double t = glm::dot(normal, a - eye) / glm::dot(normal, point - eye);
      const Point at = eye + t * (point - eye);
      const auto is_inside = [&](const Point& p, const Point& q) {
        return glm::dot(glm::cross(q - p, at - p), normal) >= 0;
      };
      if (t > 0 && t < 0.998 && is_inside(a, b) && is_inside(b, c) && is_inside(c, a) && is_there(at))
        return true;
    }
    return false;
  }

  std::vector<std::array<Point, 3>> triangles;
};

/// One room of 20 by 16, and 3 high, with its floor at 0.
inline Level hall(Facing facing = Facing::In) { return Level().box({0, 0, 0}, {20, 16, 3}, facing); }

}  // namespace plumb::test
