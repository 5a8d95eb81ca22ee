#include <vector>

#include "mesh/read/faces.h"
#include "mesh/read/formats.h"
#include "mesh/read/words.h"
#include "text/language.h"

namespace plumb {
namespace {

class ObjReader {
 public:
  ObjReader(std::string_view text, Progress& progress) : words_(text, progress), progress_(progress) {}

  Soup read() {
    soup_.is_decimal = true;
    for (std::string_view word = words_.next(); !word.empty(); word = words_.next()) {
      if (is_word(word, "v")) {
        add_vertex(soup_, words_.point());
      } else if (is_word(word, "f") || word == "fo") {
        read_face();
      } else {
        pass_over(word);
      }
      words_.skip_line();
    }
    if (soup_.vertices.empty() && !first_stranger_.empty())
      refuse("it is not OBJ: it starts with {}", quoted_word(first_stranger_));
    faces_.triangulate_into(soup_, 1, progress_);
    note_unused_vertices();
    return std::move(soup_);
  }

 private:
  void read_face() {
    corners_.clear();
    std::ptrdiff_t slashes = 0;
    for (std::string_view word = words_.on_line(); !word.empty(); word = words_.on_line()) {
      if (corners_.empty()) slashes = std::ranges::count(word, '/');
      if (words_.rest().empty() && std::ranges::count(word, '/') < slashes)
        words_.fail_wanting(phrase("the rest of a corner"), word);
      const std::int64_t index =
          words_.whole_number(word.substr(0, word.find('/')), phrase("a vertex's index"));
      if (index == 0) words_.fail(tr("a face has the index 0, which is out of range: OBJ counts from 1"));
      if (index < -std::ssize(soup_.vertices) || index > std::int64_t{kMaxMeshVertices})
        words_.fail(tr("a face has the index {}, which is out of range", index));
      corners_.push_back(index > 0 ? index - 1 : std::ssize(soup_.vertices) + index);
    }
    if (corners_.size() < 3) words_.fail_wanting(phrase("a face's third corner"), "");
    faces_.add(corners_);
  }

  /// Materials, groups and the like do not matter. What may be a damaged vertex or face does.
  void pass_over(std::string_view word) {
    if (word == "surf") words_.fail(tr("there is a free-form surface; export it as polygons"));
    has_lines_ = has_lines_ || word == "l" || word == "p" || word == "curv";
    const auto starts_number = [](char c) { return (c >= '0' && c <= '9') || c == '-' || c == '.'; };
    const bool is_glued =
        word.size() > 1 && (word[0] == 'v' || word[0] == 'f') && (starts_number(word[1]) || word[1] == ',');
    if (is_glued || starts_number(word[0])) words_.fail(tr("{} starts no OBJ statement", quoted_word(word)));
    const bool is_usual = word == "o" || word == "g" || word == "s" || word == "mtllib" || word == "usemtl";
    if (first_stranger_.empty() && !is_usual) first_stranger_ = word;
  }

  /// OBJ has no counts and no end mark, so these are the only sign that it was cut between two lines.
  void note_unused_vertices() {
    std::vector<bool> used(soup_.vertices.size());
    for (const Corners& corners : soup_.triangles) {
      for (const std::uint32_t corner : corners) used[corner] = true;
    }
    const auto unused = std::count(used.begin(), used.end(), false);
    if (soup_.triangles.empty()) {
      soup_.origin.doubt = [] {
        return tr("it has no faces, so it is shown as points; it may be cut short");
      };
    } else if (unused > 0) {
      soup_.origin.doubt = [unused, all = used.size(), has_lines = has_lines_] {
        return tr("no face uses {} of its {} vertices; {}", unused, all,
                  has_lines ? tr("its lines and points are left out") : tr("it may be cut short"));
      };
    }
  }

  Words words_;
  Progress& progress_;
  Soup soup_;
  Faces faces_;
  std::vector<std::int64_t> corners_;
  std::string_view first_stranger_;
  bool has_lines_ = false;
};

}  // namespace

Soup read_obj(std::string_view text, Progress& progress) { return ObjReader(text, progress).read(); }

}  // namespace plumb
