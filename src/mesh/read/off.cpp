// Geomview's OFF: [ST][C][N][4][n]OFF, a dimension if there is an n, three counts, the vertices and the
// faces. Line breaks mean nothing there, except that a face's colour runs to the end of its line. But many
// programs put each vertex on a line of its own, and follow it with values that the keyword does not
// announce.

#include <exception>
#include <tuple>
#include <vector>

#include "mesh/read/faces.h"
#include "mesh/read/formats.h"
#include "mesh/read/word_reader.h"
#include "system/work.h"
#include "text/language.h"

namespace plumb {
namespace {

struct OffHeader {
  std::string_view prefix;
  std::int64_t vertices = 0;
  std::int64_t faces = 0;

  [[nodiscard]] bool has(std::string_view letters) const {
    return prefix.find_first_of(letters) != std::string_view::npos;
  }
};

/// Stops before the count of edges. The keyword may be missing, or run into the number after it.
OffHeader read_off_header(WordReader& words) {
  OffHeader header;
  std::string_view word = words.next();
  if (const std::size_t keyword = std::min(word.find("OFF"), word.find("off"));
      keyword != std::string_view::npos) {
    header.prefix = word.substr(0, keyword);
    word = word.size() > keyword + 3 ? word.substr(keyword + 3) : words.next();
  } else if (word.find_first_not_of("0123456789") != std::string_view::npos) {
    refuse("it is not OFF: it starts with {}", quoted_word(word));
  }
  if (equals_any_case(word, "binary")) refuse("binary OFF cannot be read; save it as text");
  if (header.has("n")) {
    if (words.whole_number(word, phrase("the count of dimensions")) != 3)
      refuse("only OFF in three dimensions can be read");
    word = words.next();
  }
  header.vertices = words.whole_number(word, phrase("the count of vertices"));
  header.faces = words.whole_number(words.next(), phrase("the count of faces"));
  if (header.vertices < 0 || header.faces < 0) words.fail(tr("a count is negative"));
  return header;
}

struct OffLayout {
  bool is_by_lines;   ///< Each vertex and each face has one line, and the rest of that line does not matter.
  int vertex_colour;  ///< How many numbers it has, if the keyword announces one.
  bool has_face_colours;
};

/// In the order in which they are tried. A layout must account for the whole file. The second is Geomview's.
constexpr std::array<OffLayout, 5> kOffLayouts{
    {{true, 0, true}, {false, 4, true}, {false, 3, true}, {false, 4, false}, {false, 3, false}}};

class OffBody {
 public:
  OffBody(const WordReader& words, const OffHeader& header, const OffLayout& layout, const MeshLimits& limits)
      : words_(words), header_(header), layout_(layout), limits_(limits), faces_(limits) {}

  /// `seems_by_lines` says that the file has one line for each vertex and face.
  Task<Soup> read(bool seems_by_lines, Progress& progress) {
    soup_.is_decimal = true;
    if (layout_.is_by_lines) {
      words_.skip_line();
    } else {
      std::ignore = words_.whole_number(words_.next(), phrase("a count"));
    }
    co_await for_each_index(header_.vertices, progress, [this](std::int64_t /*index*/) { read_vertex(); });
    // A missing coordinate would otherwise shift all that follows it.
    if (!layout_.is_by_lines && seems_by_lines && !words_.on_line().empty())
      words_.fail_wanting(phrase("a coordinate"), "");
    co_await for_each_index(header_.faces, progress, [this](std::int64_t /*index*/) { read_face(); });
    if (!words_.next().empty())
      words_.fail(tr("the file goes on past the {} faces that its header claims", header_.faces));
    co_await faces_.triangulate_into(soup_, 0, progress);
    words_.finish(soup_);
    co_return std::move(soup_);
  }

 private:
  std::string_view following() { return layout_.is_by_lines ? words_.on_line() : words_.next(); }

  void read_vertex() {
    Double3 vertex{words_.coordinate(words_.next()), words_.coordinate(following()),
                   words_.coordinate(following())};
    if (header_.has("4")) {
      const double w = words_.coordinate(following());
      if (w == 0) words_.fail(tr("a vertex is at infinity: its fourth coordinate is 0"));
      vertex = {vertex.x / w, vertex.y / w, vertex.z / w};
    }
    limits_.add_vertex(soup_, vertex);
    if (layout_.is_by_lines) {
      words_.skip_line();
      return;
    }
    const int others = (header_.has("N") ? 3 : 0) + (header_.has("Cc") ? layout_.vertex_colour : 0) +
                       (header_.has("Ss") ? 2 : 0);
    for (int i = 0; i < others; ++i) {
      if (words_.next().empty()) words_.fail_wanting(phrase("a value"), "");
    }
  }

  void read_face() {
    const std::string_view word = words_.next();
    const std::int64_t count = words_.whole_number(word, phrase("a face's count of corners"));
    if (count < (layout_.has_face_colours ? 1 : 3))
      words_.fail_wanting(phrase("a face's count of corners"), word);
    corners_.clear();
    while (std::ssize(corners_) < count && corners_.size() <= kMaxFaceCorners)
      corners_.push_back(words_.whole_number(following(), phrase("a vertex's index")));
    faces_.add(corners_);
    if (words_.rest().empty()) faces_.end_abruptly(corners_.back());
    if (layout_.has_face_colours) words_.skip_line();
  }

  WordReader words_;
  OffHeader header_;
  OffLayout layout_;
  MeshLimits limits_;
  Soup soup_;
  Faces faces_;
  std::vector<std::int64_t> corners_;
};

std::int64_t lines_after(WordReader words) {
  std::int64_t count = 0;
  for (words.skip_line(); !words.next().empty(); words.skip_line()) ++count;
  return count;
}

}  // namespace

Task<Soup> read_off(std::string_view text, const MeshLimits& limits, Progress& progress) {
  WordReader words(text, progress);
  const OffHeader header = read_off_header(words);
  if (6 * static_cast<double>(header.vertices) + 4 * static_cast<double>(header.faces) >
      static_cast<double>(words.rest().size())) {
    refuse(
        "its header claims {} vertices and {} faces, which is more than its {} bytes can hold; it may be cut "
        "short",
        header.vertices, header.faces, text.size());
  }
  limits.require(header.vertices, header.faces);
  bool seems_by_lines = false;
  std::vector<std::exception_ptr> failures;
  for (const OffLayout& layout : kOffLayouts) {
    try {
      OffBody body(words, header, layout, limits);
      co_return co_await body.read(seems_by_lines, progress);
    } catch (const Cancelled&) {
      throw;
    } catch (const std::runtime_error&) {
      failures.push_back(std::current_exception());
    }
    if (layout.is_by_lines) seems_by_lines = lines_after(words) == header.vertices + header.faces;
  }
  std::rethrow_exception(failures[seems_by_lines ? 0 : 1]);
}

}  // namespace plumb
