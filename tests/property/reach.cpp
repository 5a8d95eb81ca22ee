#include "property/reach.h"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <numbers>

namespace plumb::test {
namespace {

using enum Exact::Kind;

constexpr long double kTurn = 2 * std::numbers::pi_v<long double>;

Long3 real3(const Q3& v) { return {real(v[0]), real(v[1]), real(v[2])}; }

std::array<Long3, 2> square_to(const Long3& direction) {
  const Long3 first =
      glm::normalize(glm::cross(direction, std::abs(direction.y) < 0.6L ? Long3(0, 1, 0) : Long3(0, 0, 1)));
  return {first, glm::cross(direction, first)};
}

}  // namespace

Reach::Reach(const Exact& a, const Exact& b) : a_(body_of(a, a.a)), b_(body_of(b, a.a)) {}

Reach::Reach(const Polyhedron& a, const Exact& b) : a_(body_of(a, b.a)), b_(body_of(b, b.a)) {}

Reach::Body Reach::body_of(const Polyhedron& shape, const Q3& origin) {
  Body body{{}, {}, Long3(0), real(shape.radius)};
  for (const Q3& point : shape.points) body.points.push_back(real3(point - origin));
  for (const Q3& direction : shape.endless)
    edges_.push_back(body.endless.emplace_back(glm::normalize(real3(direction))));
  for (const auto& [from, to] : shape.edges) {
    if (const Q3 edge = shape.points[to] - shape.points[from]; !is_zero(edge))
      edges_.push_back(glm::normalize(real3(edge)));
  }
  return body;
}

Reach::Body Reach::body_of(const Exact& shape, const Q3& origin) {
  Body body{{real3(shape.a - origin)}, {}, Long3(0), real(shape.radius)};
  const auto add_edge = [&](const Q3& edge) {
    if (!is_zero(edge)) edges_.push_back(glm::normalize(real3(edge)));
  };
  if (shape.kind == Triangle) {
    body.points.insert(body.points.end(), {real3(shape.b - origin), real3(shape.c - origin)});
    for (const Q3& edge : {shape.b - shape.a, shape.c - shape.a, shape.c - shape.b}) add_edge(edge);
  } else if (shape.kind == Box) {
    for (unsigned i = 1; i < 8; ++i) {
      const auto side = [&](unsigned axis) {
        return ((i >> axis) & 1U) != 0 ? shape.b[axis] : shape.a[axis];
      };
      body.points.push_back(real3(Q3{side(0), side(1), side(2)} - origin));
    }
    edges_.insert(edges_.end(), {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}});
  } else {
    add_edge(shape.b);
    if (shape.kind == Segment || shape.kind == Cylinder)
      body.points.push_back(real3(shape.a + shape.b - origin));
    if (shape.is_curved()) body.axis = edges_.back();
    if (shape.kind == Cone) body.apex = real3(shape.a + shape.b - origin);
    if (shape.kind == Ray) body.endless = {edges_.back()};
    if (shape.kind == Line) body.endless = {edges_.back(), -edges_.back()};
    if (shape.kind == Plane) {
      const auto [u, v] = square_to(edges_.back());
      body.endless = {u, v, -u, -v};
    }
  }
  return body;
}

long double Reach::reach(const Body& body, const Long3& direction, long double slack) {
  if (std::ranges::any_of(body.endless, [&](const Long3& d) { return glm::dot(d, direction) > slack; }))
    return INFINITY;
  long double max = -HUGE_VALL;
  for (const Long3& point : body.points) max = std::max(max, glm::dot(point, direction));
  max += body.radius * (body.axis == Long3(0) ? 1 : glm::length(glm::cross(direction, body.axis)));
  return body.apex ? std::max(max, glm::dot(*body.apex, direction)) : max;
}

long double Reach::overlap(const Long3& direction, long double slack) const {
  return reach(b_, direction, slack) + reach(a_, -direction, slack);
}

Long3 Reach::clear_of_endless(Long3 direction) const {
  for (const Long3& d : b_.endless) direction -= std::max(glm::dot(direction, d), 0.0L) * d;
  for (const Long3& d : a_.endless) direction -= std::min(glm::dot(direction, d), 0.0L) * d;
  return glm::normalize(direction);
}

long double Reach::min_within(const Long3& direction, long double angle) const {
  long double min = overlap(clear_of_endless(direction));
  for (const Long3& edge : edges_) {
    if (std::abs(glm::dot(direction, edge)) < angle)
      min = std::min(min, overlap(clear_of_endless(direction - glm::dot(direction, edge) * edge)));
  }
  return min;
}

long double Reach::min_around(const Long3& direction, long double angle) const {
  const auto [u, v] = square_to(direction);
  std::vector<Long3> sides{u, v, glm::normalize(u + v), glm::normalize(u - v)};
  for (const Long3& edge : edges_) {
    if (const Long3 side = glm::cross(edge, direction); glm::length(side) > 0.1L)
      sides.push_back(glm::normalize(side));
  }
  long double min = INFINITY;
  for (const Long3& side : sides)
    min = std::min({min, overlap(clear_of_endless(direction + angle * side)),
                    overlap(clear_of_endless(direction - angle * side))});
  return min;
}

Long3 Reach::descend(Long3 direction, const std::vector<Long3>& hinges) const {
  long double min = overlap(direction);
  long double step = 0.1L;
  for (int count = 0; count < 60 && step > 1e-7L; ++count) {
    const long double before = min;
    for (const Long3& hinge : hinges) {
      for (const long double turn : {step, -step}) {
        const Long3 next = glm::normalize(direction + turn * glm::cross(hinge, direction));
        if (const long double found = overlap(next); found < min)
          std::tie(min, direction) = std::pair(found, next);
      }
    }
    if (min == before) step /= 4;
  }
  return direction;
}

Long3 Reach::best_direction() const {
  std::vector<Long3> directions;
  for (const Long3& first : edges_) {
    directions.insert(directions.end(), {first, -first});
    for (const Long3& second : edges_) {
      if (const Long3 direction = glm::cross(first, second); direction != Long3(0))
        directions.push_back(glm::normalize(direction));
    }
  }
  const auto best_of = [&](int count, const auto& sample) {
    Long3 best = sample(0);
    long double lowest = overlap(best);
    for (int i = 1; i < count; ++i) {
      if (const long double found = overlap(sample(i)); found < lowest)
        std::tie(lowest, best) = std::pair(found, sample(i));
    }
    return best;
  };
  constexpr int kSamples = 48;
  static const auto kCircle = [] {
    std::array<std::array<long double, 2>, kSamples> circle{};
    for (int i = 0; i < kSamples; ++i)
      circle[i] = {std::cos(kTurn * i / kSamples), std::sin(kTurn * i / kSamples)};
    return circle;
  }();
  for (const Long3& edge : edges_) {
    const std::array<Long3, 2> plane = square_to(edge);
    directions.push_back(
        descend(best_of(kSamples, [&](int i) { return kCircle[i][0] * plane[0] + kCircle[i][1] * plane[1]; }),
                {edge}));
  }
  const Long3 start = best_of(4 * kSamples, [&](int i) {
    const long double z = (i + 0.5L) / (2 * kSamples) - 1;
    const auto [x, y] = kCircle[i * 19 % kSamples];
    return Long3(std::sqrt(1 - z * z) * x, std::sqrt(1 - z * z) * y, z);
  });
  directions.push_back(descend(start, {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}));
  return best_of(static_cast<int>(directions.size()), [&](int i) { return directions[i]; });
}

}  // namespace plumb::test
