#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include "mesh/soup.h"
#include "text/language.h"

namespace plumb {

class Progress;

inline constexpr std::size_t kMaxFaceCorners = 20'000;

inline bool is_usable(double coordinate) { return std::abs(coordinate) <= 1e100; }
inline constexpr std::string_view kUnusable = phrase("NaN, infinite or past the limit of 1e100");

/// Each throws std::runtime_error if the mesh would pass a limit.
void require_within_limits(std::uint64_t vertices, std::uint64_t triangles);
void add_vertex(Soup& soup, const Double3& vertex);

/// A file's faces, kept until all of its vertices are known.
class Faces {
 public:
  /// The corners count from 0. Throws std::runtime_error for too few or too many, or an index that no mesh
  /// has.
  void add(std::span<const std::int64_t> corners);
  [[nodiscard]] std::size_t count() const { return count_; }

  /// A face of n corners becomes n - 2 triangles, in the file's order. Throws Cancelled, or
  /// std::runtime_error for an index out of range, which it names as a file that counts from `first_index`
  /// does.
  void triangulate_into(Soup& soup, int first_index, Progress& progress) const;

 private:
  LargeVector<std::uint32_t> stream_;  ///< Each face's size, and then its corners.
  std::size_t count_ = 0;
  std::size_t triangles_ = 0;
};

}  // namespace plumb
