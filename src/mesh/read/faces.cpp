#include "mesh/read/faces.h"

#include <bit>
#include <vector>

#include "mesh/read/notes.h"
#include "mesh/read/refuse.h"
#include "mesh/triangulate.h"
#include "system/work.h"
#include "text/language.h"

namespace plumb {
namespace {

/// As 125 does of 12.
bool has_more_digits_of(std::int64_t whole, std::int64_t start) {
  for (whole /= 10; whole != 0; whole /= 10) {
    if (whole == start) return true;
  }
  return false;
}

}  // namespace

void Faces::add(std::span<const std::int64_t> corners) {
  ++count_;
  if (corners.size() > kMaxFaceCorners)
    refuse("face {} has more than the limit of {} corners", count_, kMaxFaceCorners);
  if (corners.size() < 3) {
    ++short_faces_;
  } else {
    triangles_ += corners.size() - 2;
  }
  limits_.require(0, std::max(triangles_, short_faces_));
  last_face_ = stream_.size();
  stream_.push_back(static_cast<std::uint32_t>(corners.size()));
  for (const std::int64_t corner : corners) {
    if (corner < 0 || corner >= std::int64_t{kMaxMeshVertices})
      refuse("face {} has the index {}, which is out of range", count_, corner);
    stream_.push_back(static_cast<std::uint32_t>(corner));
  }
}

Task<> Faces::triangulate_into(Soup& soup, int first_index, Progress& progress) const {
  soup.triangles.reserve(triangles_);
  std::size_t at = 0;
  co_await for_each_index(count_, progress, [&](std::size_t face) {
    const std::span<const std::uint32_t> corners = face_at(at);
    at += corners.size() + 1;
    if (corners.empty()) return;
    if (const std::uint32_t max = std::ranges::max(corners); max >= soup.vertices.size()) {
      refuse("face {} has the index {}, which is out of range: there are {} vertices, counted from {}",
             face + 1, max + first_index, soup.vertices.size(), first_index);
    }
    if (corners.size() >= 3) triangulate(corners, soup, progress);
  });
  note_short_faces(soup, short_faces_);
  if (last_written_ && face_at(last_face_).size() >= 3) judge_last_index(*last_written_, first_index, soup);
}

// An index that has lost its last digits is still an index. The other faces tell: the right vertex shares
// edges with the corners on each side of it, or else has no other face at all.
void Faces::judge_last_index(std::int64_t written, int first_index, Soup& soup) const {
  constexpr unsigned kMeetsFirst = 1;
  constexpr unsigned kMeetsPrevious = 2;
  constexpr unsigned kIsUsed = 4;
  const std::span<const std::uint32_t> last = face_at(last_face_);
  std::vector<unsigned> marks(soup.vertices.size());
  const auto mark = [&](std::uint32_t vertex, std::uint32_t neighbour) {
    marks[vertex] |= kIsUsed | (neighbour == last.front() ? kMeetsFirst : 0) |
                     (neighbour == last[last.size() - 2] ? kMeetsPrevious : 0);
  };
  for (std::size_t at = 0; at < last_face_; at += stream_[at] + 1) {
    const std::span<const std::uint32_t> corners = face_at(at);
    for (std::size_t i = 0; i < corners.size(); ++i) {
      mark(corners[i], corners[(i + 1) % corners.size()]);
      mark(corners[(i + 1) % corners.size()], corners[i]);
    }
  }
  const auto shared_edges = [&](std::size_t vertex) { return std::popcount(marks[vertex] & ~kIsUsed); };
  const int own = shared_edges(last.back());
  const std::int64_t offset = written < 0 ? -std::ssize(marks) : first_index;
  bool is_doubtful = false;
  for (std::size_t vertex = 0; vertex < marks.size(); ++vertex) {
    if (!has_more_digits_of(static_cast<std::int64_t>(vertex) + offset, written) ||
        std::ranges::find(last, vertex) != last.end())
      continue;
    if (own == 0 && shared_edges(vertex) == 2) refuse(kCutInLastNumber);
    is_doubtful = is_doubtful || shared_edges(vertex) > own || (own < 2 && marks[vertex] == 0);
  }
  if (is_doubtful) note_possible_cut(soup);
}

}  // namespace plumb
