#include <numeric>
#include <vector>

#include "mesh/read/bytes.h"
#include "mesh/read/faces.h"
#include "mesh/read/formats.h"
#include "mesh/read/words.h"
#include "system/work.h"
#include "text/language.h"

namespace plumb {
namespace {

constexpr std::size_t kHeaderBytes = 84;
constexpr std::size_t kTriangleBytes = 50;

std::size_t claimed_count(std::string_view bytes) {
  return item_at<std::uint32_t>(bytes.data() + kHeaderBytes - 4);
}

void expect(Words& words, std::string_view keyword) {
  if (const std::string_view word = words.next(); !is_word(word, keyword))
    words.fail_wanting(quoted_word(keyword), word);
}

/// Its normal is not used, so it may be anything, or missing.
void read_facet(Words& words, Soup& soup, Faces& faces) {
  std::string_view word = words.next();
  for (int skipped = 0; skipped < 4 && !is_word(word, "outer"); ++skipped) word = words.next();
  if (!is_word(word, "outer")) words.fail_wanting("'outer loop'", word);
  expect(words, "loop");
  const std::size_t first = soup.vertices.size();
  for (word = words.next(); is_word(word, "vertex"); word = words.next()) add_vertex(soup, words.point());
  if (!is_word(word, "endloop")) words.fail_wanting(phrase("'vertex' or 'endloop'"), word);
  expect(words, "endfacet");
  std::vector<std::int64_t> corners(soup.vertices.size() - first);
  std::iota(corners.begin(), corners.end(), static_cast<std::int64_t>(first));
  faces.add(corners);
}

}  // namespace

bool fits_binary_stl(std::string_view bytes) {
  return bytes.size() >= kHeaderBytes && bytes.size() == kHeaderBytes + kTriangleBytes * claimed_count(bytes);
}

Soup read_text_stl(std::string_view text, Progress& progress) {
  Words words(text, progress);
  Soup soup;
  soup.is_decimal = true;
  Faces faces;
  for (std::string_view word = words.next(); !word.empty(); word = words.next()) {
    if (!is_word(word, "solid")) words.fail_wanting("'solid'", word);
    words.skip_line();
    for (word = words.next(); is_word(word, "facet") || is_word(word, "color"); word = words.next()) {
      if (is_word(word, "facet")) {
        read_facet(words, soup, faces);
      } else {
        words.skip_line();
      }
    }
    if (!is_word(word.substr(0, 8), "endsolid") &&
        !(is_word(word, "end") && is_word(words.on_line(), "solid")))
      words.fail_wanting(phrase("'facet' or 'endsolid'"), word);
    words.skip_line();
  }
  faces.triangulate_into(soup, 1, progress);
  return soup;
}

Soup read_binary_stl(std::string_view bytes, Progress& progress) {
  if (bytes.substr(0, 512).find('\0') == std::string_view::npos && bytes.size() >= kHeaderBytes &&
      claimed_count(bytes) > kMaxMeshTriangles)
    refuse("it is not STL: it is text that does not start with 'solid'");
  if (bytes.size() < kHeaderBytes)
    refuse("it is cut short, or is not STL: its {} bytes do not hold a header", bytes.size());
  const std::size_t count = claimed_count(bytes);
  const std::size_t held = (bytes.size() - kHeaderBytes) / kTriangleBytes;
  const bool is_padded =
      held > count &&
      bytes.find_first_not_of('\0', kHeaderBytes + kTriangleBytes * count) == std::string_view::npos;
  if (held < count && !is_padded)
    refuse("its header claims {} triangles, but it holds {}; it may be cut short", count, held);
  if (held > count && !is_padded) refuse("its header claims {} triangles, but it holds {}", count, held);
  require_within_limits(0, count);
  Soup soup;
  soup.vertices.reserve(3 * count);
  soup.triangles.reserve(count);
  for (std::uint32_t i = 0; i < count; ++i) {
    if (i % 8192 == 0) progress.report(i, count);
    for (std::size_t corner = 1; corner <= 3; ++corner) {  // After the normal.
      const char* at = bytes.data() + kHeaderBytes + kTriangleBytes * i + 12 * corner;
      add_vertex(soup, {item_at<float>(at), item_at<float>(at + 4), item_at<float>(at + 8)});
    }
    soup.triangles.push_back({3 * i, 3 * i + 1, 3 * i + 2});
  }
  return soup;
}

}  // namespace plumb
