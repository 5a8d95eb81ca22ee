#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <glm/glm.hpp>
#include <limits>
#include <vector>

// GJK and EPA as a physics engine has them: in one precision, with tolerances, and with a limit on their
// steps.

namespace plumb::precision {

template <class T>
class PlainGjk {
 public:
  using Point = glm::vec<3, T>;
  using Support = std::function<Point(Point)>;

  /// Of the Minkowski difference.
  explicit PlainGjk(Support support)
      : support_(std::move(support)), nearest_(support_({1, 0, 0})), simplex_{nearest_} {
    for (int step = 0; step < kMaxSteps && simplex_.size() < 4; ++step) {
      const Point next = support_(-nearest_);
      size_ = std::max(size_, glm::length(next));
      if (!(glm::dot(nearest_, nearest_ - next) > kTolerance * glm::dot(nearest_, nearest_)) || touches())
        break;
      simplex_.push_back(next);
      reduce();
    }
  }

  [[nodiscard]] bool touches() const { return glm::length(nearest_) <= kTolerance * size_; }
  /// From the second shape's closest point to the first's.
  [[nodiscard]] Point gap() const { return touches() ? Point(0) : nearest_; }

  /// Requires shapes that touch.
  [[nodiscard]] T depth() const {
    std::vector<Face> faces = first_faces();
    T found = 0;
    for (int step = 0; step < kMaxSteps && !faces.empty(); ++step) {
      const Face nearest = std::ranges::min(faces, {}, &Face::height);
      const Point next = support_(nearest.normal);
      found = std::max(nearest.height, T(0));
      if (!(glm::dot(next, nearest.normal) - nearest.height > kTolerance * size_)) break;
      grow(faces, next);
    }
    return found;
  }

 private:
  static constexpr int kMaxSteps = 64;
  static constexpr T kTolerance = 16 * std::numeric_limits<T>::epsilon();

  struct Face {
    std::array<Point, 3> corners;
    Point normal;
    T height;

    Face(Point a, Point b, Point c)
        : corners{a, b, c}, normal(glm::normalize(glm::cross(b - a, c - a))), height(glm::dot(normal, a)) {
      if (std::isnan(height)) height = std::numeric_limits<T>::infinity();
    }
  };

  /// To the face, among those with the new point, whose foot of the origin is inside it and nearest.
  void reduce() {
    const std::vector<Point> old = simplex_;
    const Point a = old.back();
    nearest_ = a;
    simplex_ = {a};
    const auto offer = [&](Point foot, std::vector<Point> face) {
      if (!(glm::dot(foot, foot) <= glm::dot(nearest_, nearest_))) return;
      nearest_ = foot;
      simplex_ = std::move(face);
    };
    for (std::size_t i = 0; i + 1 < old.size(); ++i) {
      const Point u = old[i] - a;
      if (const T t = -glm::dot(a, u) / glm::dot(u, u); t > 0 && t < 1) offer(a + t * u, {old[i], a});
      for (std::size_t j = 0; j < i; ++j) {
        const Point v = old[j] - a;
        const Point n = glm::cross(u, v);
        const T s = glm::dot(glm::cross(v, a), n) / glm::dot(n, n);
        const T t = glm::dot(glm::cross(a, u), n) / glm::dot(n, n);
        if (s > 0 && t > 0 && s + t < 1) offer(glm::dot(a, n) / glm::dot(n, n) * n, {old[j], old[i], a});
      }
    }
    if (old.size() < 4) return;
    const Point weights = glm::inverse(glm::mat<3, 3, T>(old[0] - a, old[1] - a, old[2] - a)) * -a;
    if (weights.x > 0 && weights.y > 0 && weights.z > 0 && weights.x + weights.y + weights.z < 1)
      offer(Point(0), old);
  }

  /// None if the difference is flat.
  [[nodiscard]] std::vector<Face> first_faces() const {
    std::vector<Point> p = simplex_;
    while (p.size() < 4) {
      Point across(0, 0, 1);
      if (p.size() == 2)
        across =
            glm::cross(p[1] - p[0], std::abs(p[1].x - p[0].x) < std::abs(p[1].y - p[0].y) ? Point(1, 0, 0)
                                                                                          : Point(0, 1, 0));
      if (p.size() == 3) across = glm::cross(p[1] - p[0], p[2] - p[0]);
      p.push_back(support_(across));
      if (!(glm::dot(p.back() - p[0], glm::normalize(across)) > kTolerance * size_)) return {};
    }
    if (glm::dot(glm::cross(p[1] - p[0], p[2] - p[0]), p[3] - p[0]) > 0) std::swap(p[0], p[1]);
    return {{p[0], p[1], p[2]}, {p[1], p[0], p[3]}, {p[2], p[1], p[3]}, {p[0], p[2], p[3]}};
  }

  void grow(std::vector<Face>& faces, Point next) const {
    std::vector<std::array<Point, 2>> horizon;
    std::erase_if(faces, [&](const Face& face) {
      if (!(glm::dot(face.normal, next) - face.height > kTolerance * size_ / 2)) return false;
      for (std::size_t i = 0; i < 3; ++i) {
        const std::array back{face.corners[(i + 1) % 3], face.corners[i]};
        if (std::erase(horizon, back) == 0) horizon.push_back({back[1], back[0]});
      }
      return true;
    });
    for (const auto& [from, to] : horizon) faces.emplace_back(from, to, next);
  }

  Support support_;
  Point nearest_;
  std::vector<Point> simplex_;
  T size_ = 0;
};

}  // namespace plumb::precision
