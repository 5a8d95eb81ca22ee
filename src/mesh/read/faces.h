#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include "mesh/read/limits.h"
#include "mesh/soup.h"
#include "system/task.h"

namespace plumb {

class Progress;

/// A file's faces, kept until all of its vertices are known.
class Faces {
 public:
  explicit Faces(const MeshLimits& limits) : limits_(limits) {}

  /// The corners count from 0. Throws as MeshLimits does, or for an index that no mesh has.
  void add(std::span<const std::int64_t> corners);
  /// Says that the file's last byte belongs to the last corner's index, and how that index is written.
  void end_abruptly(std::int64_t written) { last_written_ = written; }

  /// A face of n corners becomes n - 2 triangles, in the file's order, and one of fewer than three is skipped
  /// with a note. Throws Cancelled, or std::runtime_error if the last index was cut short or any is out of
  /// range, which it names as a file that counts from `first_index` does.
  Task<> triangulate_into(Soup& soup, int first_index, Progress& progress) const;

 private:
  [[nodiscard]] std::span<const std::uint32_t> face_at(std::size_t at) const {
    return std::span(stream_).subspan(at + 1, stream_[at]);
  }
  void judge_last_index(std::int64_t written, int first_index, Soup& soup) const;

  MeshLimits limits_;
  LargeVector<std::uint32_t> stream_;  ///< Each face's size, and then its corners.
  std::size_t last_face_ = 0;          ///< Where it starts there.
  std::size_t count_ = 0;
  std::size_t triangles_ = 0;
  std::size_t short_faces_ = 0;
  std::optional<std::int64_t> last_written_;
};

}  // namespace plumb
