#include <vector>

#include "mesh/read/faces.h"
#include "mesh/read/formats.h"
#include "mesh/read/words.h"
#include "text/language.h"

namespace plumb {
namespace {

/// The keyword may be missing, or run into the count.
std::string_view vertex_count_word(Words& words) {
  const std::string_view first = words.next();
  const std::size_t keyword = std::min(first.find("OFF"), first.find("off"));
  if (keyword == std::string_view::npos) {
    if (first.find_first_not_of("0123456789") != std::string_view::npos)
      refuse("it is not OFF: it starts with {}", quoted_word(first));
    return first;
  }
  if (first.substr(0, keyword).find_first_of("4n") != std::string_view::npos)
    refuse("only OFF in three dimensions can be read");
  const std::string_view count = first.size() > keyword + 3 ? first.substr(keyword + 3) : words.next();
  if (is_word(count, "binary")) refuse("binary OFF cannot be read; save it as text");
  return count;
}

}  // namespace

Soup read_off(std::string_view text, Progress& progress) {
  Words words(text, progress);
  const std::int64_t vertices = words.whole_number(vertex_count_word(words), phrase("the count of vertices"));
  const std::int64_t face_count = words.whole_number(words.next(), phrase("the count of faces"));
  if (vertices < 0 || face_count < 0) words.fail(tr("a count is negative"));
  words.skip_line();
  if (6 * static_cast<double>(vertices) + 8 * static_cast<double>(face_count) >
      static_cast<double>(words.rest().size() + 1)) {
    refuse(
        "its header claims {} vertices and {} faces, which is more than its {} bytes can hold; it may be cut "
        "short",
        vertices, face_count, text.size());
  }
  require_within_limits(vertices, face_count);
  Soup soup;
  soup.is_decimal = true;
  for (std::int64_t i = 0; i < vertices; ++i, words.skip_line())
    add_vertex(soup, {words.coordinate(words.next()), words.coordinate(words.on_line()),
                      words.coordinate(words.on_line())});
  Faces faces;
  std::vector<std::int64_t> corners;
  for (std::int64_t i = 0; i < face_count; ++i, words.skip_line()) {
    corners.clear();
    for (std::int64_t left = words.whole_number(words.next(), phrase("a face's count of corners")); left > 0;
         --left)
      corners.push_back(words.whole_number(words.on_line(), phrase("a vertex's index")));
    faces.add(corners);
  }
  if (!words.next().empty())
    words.fail(tr("the file goes on past the {} faces that its header claims", face_count));
  faces.triangulate_into(soup, 0, progress);
  return soup;
}

}  // namespace plumb
