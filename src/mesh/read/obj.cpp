#include <vector>

#include "mesh/read/faces.h"
#include "mesh/read/formats.h"
#include "mesh/read/notes.h"
#include "mesh/read/word_reader.h"
#include "system/work.h"
#include "text/language.h"

namespace plumb {
namespace {

bool starts_as_number(std::string_view word) {
  return !word.empty() && (is_digit(word[0]) || word[0] == '-' || word[0] == '.');
}

bool is_vertex_or_face(std::string_view word) {
  return equals_any_case(word, "v") || equals_any_case(word, "f");
}

/// Those of the specification that do not change the surface, and a few that programs have added.
bool is_idle_statement(std::string_view word) {
  constexpr std::array kIdle{
      "vn",    "vt",     "s",      "g",          "usemtl",    "o",        "mtllib",   "vp",   "l",
      "p",     "curv",   "curv2",  "cstype",     "deg",       "bmat",     "step",     "parm", "trim",
      "hole",  "scrv",   "sp",     "end",        "con",       "mg",       "bevel",    "lod",  "ctech",
      "stech", "maplib", "usemap", "shadow_obj", "trace_obj", "c_interp", "d_interp", "vc",   "vw"};
  return std::ranges::any_of(kIdle, [&](const char* known) { return equals_any_case(word, known); });
}

class ObjReader {
 public:
  ObjReader(std::string_view text, const MeshLimits& limits, Progress& progress)
      : words_(text, progress), limits_(limits), progress_(progress), faces_(limits) {}

  Task<Soup> read() {
    soup_.is_decimal = true;
    for (std::string_view word = words_.next(); !word.empty(); word = words_.next()) {
      if (equals_any_case(word, "v")) {
        read_vertex();
      } else if (equals_any_case(word, "f") || word == "fo") {
        read_face();
      } else {
        pass_over(word);
      }
      words_.skip_line();
      co_await progress_.tick();
    }
    if (soup_.vertices.empty() && !first_stranger_.empty())
      refuse("it is not OBJ: it starts with {}", quoted_word(first_stranger_));
    co_await faces_.triangulate_into(soup_, 1, progress_);
    words_.finish(soup_);
    if (unknown_line_ != 0) {
      add_note(soup_, [line = unknown_line_, word = quoted_word(unknown_word_)] {
        return tr("line {} was skipped, since {} starts no OBJ statement", line, word);
      });
    }
    note_unused_vertices();
    co_return std::move(soup_);
  }

 private:
  /// A weight or a colour may follow its coordinates.
  void read_vertex() {
    limits_.add_vertex(soup_, words_.point());
    for (std::string_view word = words_.on_line(); !word.empty(); word = words_.on_line()) {
      if (word == "//") return;
      if (is_vertex_or_face(word)) words_.fail(tr("{} should start a line of its own", quoted_word(word)));
    }
  }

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
      if (words_.rest().empty() && slashes == 0) faces_.end_abruptly(index);
    }
    if (corners_.size() < 3 && words_.rest().empty())
      words_.fail_wanting(phrase("a face's third corner"), "");
    has_lines_ = has_lines_ || corners_.size() < 3;
    faces_.add(corners_);
  }

  /// Materials, groups and the like do not matter. What may be a damaged vertex or face does.
  void pass_over(std::string_view word) {
    if (word == "surf") words_.fail(tr("there is a free-form surface; export it as polygons"));
    if (word == "call") words_.fail(tr("it calls another file; export it as one file"));
    has_lines_ = has_lines_ || word == "l" || word == "p" || word == "curv";
    const bool is_glued = word.size() > 1 && is_vertex_or_face(word.substr(0, 1)) &&
                          (starts_as_number(word.substr(1)) || word[1] == ',' || word[1] == ';');
    if (is_glued || starts_as_number(word)) words_.fail(tr("{} starts no OBJ statement", quoted_word(word)));
    const bool is_usual = word == "o" || word == "g" || word == "s" || word == "mtllib" || word == "usemtl";
    if (first_stranger_.empty() && !is_usual) first_stranger_ = word;
    if (unknown_line_ == 0 && !is_idle_statement(word) && starts_as_number(WordReader(words_).on_line())) {
      unknown_line_ = words_.line();
      unknown_word_ = word;
    }
    skip_arguments();
  }

  /// A backslash continues the statement. But one that ends a name, as in a Windows path, does not take a
  /// vertex or face with it.
  void skip_arguments() {
    std::string_view last;
    for (std::string_view word = words_.in_name(); !word.starts_with('#'); word = words_.in_name()) {
      if (word.empty()) {
        if (!last.ends_with('\\')) return;
        WordReader below = words_;
        below.skip_line();
        if (last.size() > 1 && is_vertex_or_face(below.in_name())) return;
        words_.skip_line();
      }
      last = word;
    }
  }

  /// OBJ has no counts and no end mark, so these are the only sign that it was cut between two lines.
  void note_unused_vertices() {
    std::vector<bool> used(soup_.vertices.size());
    for (const Corners& corners : soup_.triangles) {
      for (const std::uint32_t corner : corners) used[corner] = true;
    }
    const auto unused = std::count(used.begin(), used.end(), false);
    if (soup_.triangles.empty()) {
      add_note(soup_, [] { return tr("it has no faces, so it is shown as points; it may be cut short"); });
    } else if (unused > 0) {
      add_note(soup_, [unused, all = used.size(), has_lines = has_lines_] {
        return tr("no face uses {} of its {} vertices; {}", unused, all,
                  has_lines ? tr("its lines and points are left out") : tr("it may be cut short"));
      });
    }
  }

  WordReader words_;
  MeshLimits limits_;
  Progress& progress_;
  Soup soup_;
  Faces faces_;
  std::vector<std::int64_t> corners_;
  std::string_view first_stranger_;
  std::size_t unknown_line_ = 0;  ///< The first that may be a damaged vertex or face.
  std::string_view unknown_word_;
  bool has_lines_ = false;
};

}  // namespace

Task<Soup> read_obj(std::string_view text, const MeshLimits& limits, Progress& progress) {
  ObjReader reader(text, limits, progress);
  co_return co_await reader.read();
}

}  // namespace plumb
