#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>

#include "mesh/soup.h"
#include "number/number.h"
#include "system/task.h"

namespace plumb {

class Progress;
struct Lod;
struct Topology;
struct Bvh;

/// A surface of triangles that can be searched. It never changes, and any thread may read it.
class Mesh {
 public:
  /// Requires that no two vertices are equal, as weld() leaves them.
  explicit Mesh(Soup soup);
  /// The same in slices. Throws Cancelled.
  static Task<std::shared_ptr<const Mesh>> make(Soup soup, Progress& progress);
  ~Mesh();
  Mesh(const Mesh&) = delete;
  Mesh& operator=(const Mesh&) = delete;

  [[nodiscard]] const Soup& soup() const { return soup_; }
  [[nodiscard]] std::size_t size() const { return soup_.triangles.size(); }
  [[nodiscard]] const geo::Box<double>& bounds() const { return bounds_; }
  [[nodiscard]] const Bvh& bvh() const { return *bvh_; }
  /// No other mesh in this run of the program has the same.
  [[nodiscard]] std::uint64_t serial() const { return serial_; }

  [[nodiscard]] std::array<Double3, 3> corners(std::size_t triangle) const {
    const auto& [a, b, c] = soup_.triangles[triangle];
    return {soup_.vertices[a], soup_.vertices[b], soup_.vertices[c]};
  }
  /// What the doubles stand for.
  [[nodiscard]] geo::Vec3<Number> exactly(const Double3& vertex) const;
  [[nodiscard]] geo::Triangle<Number> triangle(std::size_t index) const;
  /// How far a double may be from the coordinate that it stands for.
  [[nodiscard]] double rounding() const { return rounding_; }

  /// Each is worked out when it is first asked for.
  [[nodiscard]] const Number& area() const;
  [[nodiscard]] const Topology& topology() const;
  [[nodiscard]] const Lod& lod() const;
  /// Works out all three now. Throws Cancelled.
  Task<> prepare_to_show(Progress& progress) const;

 private:
  struct Later;

  struct Unindexed {};

  Mesh(Soup soup, Unindexed /*tag*/);
  Task<> index(Progress& progress);

  Soup soup_;
  geo::Box<double> bounds_;
  double rounding_ = 0;
  std::uint64_t serial_ = 0;
  std::unique_ptr<const Bvh> bvh_;
  std::unique_ptr<Later> later_;
};

}  // namespace plumb
