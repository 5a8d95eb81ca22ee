#include "property/cases.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <stdexcept>

namespace plumb::test {
namespace {

std::string exactly(const dvec3& v) { return fmt::format("{}f64, {}f64, {}f64", v.x, v.y, v.z); }

}  // namespace

Case::Case(std::vector<std::uint32_t> choices) : choices_(std::move(choices)) {
  if (pick(3) == 2) {
    frame_[0] = glm::normalize(fresh() + dvec3(1e-3));
    frame_[1] = glm::normalize(glm::cross(frame_[0], fresh() + dvec3(1e-3, 0, 0)));
    frame_[2] = glm::cross(frame_[0], frame_[1]);
  }
  lattice_ = std::array{1U, 3U, 0U, 0U}[pick(4)];
  const int exponent = static_cast<int>(pick(19)) - 9;
  scale_ = std::array{1.0, std::ldexp(1.0, 3 * exponent), std::pow(10.0, exponent)}[pick(3)];
  if (pick(4) == 3) offset_ = 1e7 * std::min(scale_, 1.0) * dvec3(1, -1, pick(2));
}

std::uint32_t Case::pick(std::uint32_t count) {
  // A case that needs more choices than there are reuses them, stirred.
  const auto lap = static_cast<std::uint32_t>(next_ / choices_.size());
  return (choices_[next_++ % choices_.size()] + lap * 2654435761U) % count;
}

double Case::coordinate() {
  if (lattice_ == 0) return pick(1U << 30U) / 178956971.0 - 3;
  return static_cast<double>((pick(2 * lattice_ + 1) + lattice_) % (2 * lattice_ + 1)) - lattice_;
}

dvec3 Case::fresh() { return {coordinate(), coordinate(), coordinate()}; }

dvec3 Case::earlier() {
  return points_.empty() ? dvec3(0) : points_[pick(static_cast<std::uint32_t>(points_.size()))];
}

dvec3 Case::nudged(const dvec3& v) {
  if (pick(3) != 2) return v;
  const double amount = std::pow(10.0, -1.0 - pick(16));
  return v + amount * fresh();
}

dvec3 Case::local_vector() {
  const std::uint32_t how = pick(6);
  if (how < 3 || vectors_.empty()) return fresh();
  const dvec3 other = vectors_[pick(static_cast<std::uint32_t>(vectors_.size()))];
  if (how == 3) return nudged(glm::cross(other, vectors_.back() + (pick(2) == 0 ? fresh() : dvec3(0))) / 2.0);
  return nudged(std::array{1.0, -1.0, 0.5, -2.0}[pick(4)] * other);
}

dvec3 Case::local_point() {
  const std::uint32_t how = pick(10);
  if (how < 5 || points_.empty()) return fresh();
  if (how < 7) return points_.back() + local_vector();
  dvec3 point = earlier();
  for (std::uint32_t blend = 7; blend < how; ++blend) {
    const double share = std::array{0.5, 0.25, -1.0, 1.0 / 3}[pick(4)];
    point += share * (earlier() - point);
  }
  return nudged(point);
}

dvec3 Case::turned(const dvec3& v) const {
  return scale_ * (v.x * frame_[0] + v.y * frame_[1] + v.z * frame_[2]);
}

dvec3 Case::point() {
  const dvec3 local = local_point();
  for (const dvec3& other : points_) size_ = std::max(size_, glm::distance(local, other));
  if (!points_.empty()) vectors_.push_back(local - points_.back());
  points_.push_back(local);
  const dvec3 placed = offset_ + turned(local);
  text_ += "(" + exactly(placed) + ") ";
  return placed;
}

dvec3 Case::vector() {
  vectors_.push_back(local_vector());
  size_ = std::max(size_, glm::length(vectors_.back()));
  const dvec3 placed = turned(vectors_.back());
  text_ += "<" + exactly(placed) + "> ";
  return placed;
}

dvec3 Case::direction() {
  const dvec3 v = vector();
  if (v != dvec3(0)) return v;
  text_ += "(taken as <0, 0, 1>) ";
  return {0, 0, 1};
}

double Case::radius() {
  const double local = std::abs(coordinate()) / 2 + (pick(8) == 7 ? std::pow(10.0, -1.0 - pick(16)) : 0);
  size_ = std::max(size_, local);
  text_ += fmt::format("{}f64 ", scale_ * local);
  return scale_ * local;
}

api::Quaternion Case::rotation() {
  const std::uint32_t how = pick(6);
  api::Quaternion q;
  if (how == 1 || how == 2) q = api::Quaternion::wxyz(pick(3), pick(3) - 1.0, pick(3) - 1.0, pick(3) - 1.0);
  if (how == 3 || (how > 3 && rotations_.empty())) {
    const dvec3 v = fresh();
    q = api::Quaternion::wxyz(coordinate(), v.x, v.y, v.z);
  } else if (how > 3) {
    q = rotations_.back();
  }
  const dvec3 v = nudged({q.x, q.y, q.z});
  q = api::Quaternion::wxyz(v == dvec3(0) && q.w == 0 ? 1 : q.w, v.x, v.y, v.z);
  text_ += fmt::format("quat_xyzw({}, {}f64) ", exactly(v), q.w);
  return rotations_.emplace_back(q);
}

api::Hull Case::hull(std::uint32_t count) {
  const bool is_posed = pick(3) == 2;
  hull_points_.resize(count);
  for (dvec3& corner : hull_points_) corner = is_posed ? vector() : point();
  api::Hull made(hull_points_);
  if (is_posed) {
    made.rotation = rotation();
    made.translation = point();
  }
  return made;
}

/// A row of columns with sloping tops. Its numbers have bits to spare, so that it is exactly flat.
api::Polygon Case::polygon(dvec3 origin) {
  dvec3 across = vector() / 2.0;
  dvec3 up = vector() / 2.0;
  const double reach = glm::length(origin) + 5 * (glm::length(across) + glm::length(up));
  const double grid = std::ldexp(1.0, std::ilogb(reach + 1e-200) - 51);
  for (dvec3* v : {&origin, &across, &up}) *v = grid * glm::round(*v / grid);
  const auto at = [&](double x, double y) { return origin + x * across + y * up; };
  const std::uint32_t count = 1 + pick(4);
  std::vector<dvec3> corners{at(count, 0), origin};
  columns_.clear();
  for (std::uint32_t i = 0; i < count; ++i) {
    columns_.push_back({at(i, 0), at(i, 1 + pick(4)), at(i + 1, 1 + pick(4)), at(i + 1, 0)});
    corners.insert(corners.end(), {columns_.back()[1], columns_.back()[2]});
  }
  std::ranges::rotate(corners, corners.begin() + pick(2 * count + 2));
  if (pick(2) == 1) std::ranges::reverse(corners);
  size_ = std::max(size_, 4 * (glm::length(across) + glm::length(up)) / scale_);
  text_ += "which makes ";
  for (const dvec3& corner : corners) text_ += "(" + exactly(corner) + ") ";
  return {corners};
}

dvec3 Case::other_end(const dvec3& start) {
  const dvec3 end = point();
  if (start != end) return end;
  size_ = std::max(size_, 1.0);
  text_ += "(the second end is moved along z) ";
  return start + dvec3(0, 0, scale_);
}

api::Shape Case::shape(std::size_t kind) {
  constexpr std::array kNames{"point",  "line",    "ray",      "segment", "plane", "triangle",
                              "sphere", "capsule", "cylinder", "tube",    "box",   "oriented box",
                              "hull",   "cone",    "polygon",  "circle",  "disc"};
  text_ += fmt::format("\n{} ", kNames[kind]);
  if (kind == kind_of<api::Hull>()) return hull(1 + pick(3) + pick(4));
  const dvec3 a = point();
  switch (kind) {
    case 0: return a;
    case 1: return api::Line{a, direction()};
    case 2: return api::Ray{a, direction()};
    case 3: return api::Segment{a, point()};
    case 4: return api::Plane{a, direction()};
    case 5: return api::Triangle{a, point(), point()};
    case 6: return api::Sphere{a, radius()};
    case 7: return api::Capsule{a, point(), radius()};
    case 9: return api::Tube{{a, direction()}, radius()};
    case 10: return api::Box{a, point()};
    case 11: return api::OrientedBox{a, {radius(), radius(), radius()}, rotation()};
    case 13: return api::Cone{a, other_end(a), radius()};
    case 14: return polygon(a);
    case 15: return api::Circle{a, radius(), direction()};
    case 16: return api::Disc{a, radius(), direction()};
    default: return api::Cylinder{a, other_end(a), radius()};
  }
}

double Case::size() const { return scale_ * size_; }

double Case::rounding() const {
  double furthest = 0;
  for (const dvec3& local : points_) furthest = std::max(furthest, glm::length(offset_ + turned(local)));
  return 0x1p-50 * (furthest + size());
}

void require(bool holds, const std::string& what) {
  if (!holds) throw std::runtime_error(what);
}

void require_near(long double found, long double expected, long double tolerance, const std::string& what) {
  if (std::abs(found - expected) <= tolerance) return;
  throw std::runtime_error(
      fmt::format("{} is {}, and not within {} of {}", what, found, tolerance, expected));
}

}  // namespace plumb::test
