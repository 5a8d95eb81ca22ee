#include <numeric>
#include <vector>

#include "mesh/read/bytes.h"
#include "mesh/read/crlf_damage.h"
#include "mesh/read/faces.h"
#include "mesh/read/formats.h"
#include "mesh/read/word_reader.h"
#include "system/work.h"
#include "text/language.h"

namespace plumb {
namespace {

constexpr std::size_t kHeaderBytes = 84;
constexpr std::size_t kTriangleBytes = 50;

std::size_t claimed_count(std::string_view bytes) {
  return item_at<std::uint32_t>(bytes.data() + kHeaderBytes - 4);
}

void expect(WordReader& words, std::string_view keyword) {
  if (const std::string_view word = words.next(); !equals_any_case(word, keyword))
    words.fail_wanting(quoted_word(keyword), word);
}

/// Its normal is not used, so it may be anything, or missing.
void read_facet(WordReader& words, const MeshLimits& limits, Soup& soup, Faces& faces) {
  std::string_view word = words.next();
  for (int skipped = 0; skipped < 4 && !equals_any_case(word, "outer"); ++skipped) word = words.next();
  if (!equals_any_case(word, "outer")) words.fail_wanting("'outer loop'", word);
  expect(words, "loop");
  const std::size_t first = soup.vertices.size();
  for (word = words.next(); equals_any_case(word, "vertex"); word = words.next())
    limits.add_vertex(soup, words.point());
  if (!equals_any_case(word, "endloop")) words.fail_wanting(phrase("'vertex' or 'endloop'"), word);
  expect(words, "endfacet");
  std::vector<std::int64_t> corners(soup.vertices.size() - first);
  std::iota(corners.begin(), corners.end(), static_cast<std::int64_t>(first));
  faces.add(corners);
}

/// Whether what follows the word `facet` is the start of one.
bool facet_follows(WordReader words) {
  for (int i = 0; i < 5; ++i) {
    const std::string_view word = words.next();
    if (equals_any_case(word, "facet")) return false;
    if (equals_any_case(word, "outer")) return equals_any_case(words.next(), "loop");
  }
  return false;
}

/// A name runs to the end of its line, or to a facet on that line. Returns whether the word `solid` is in it,
/// as where files were joined with no line break between them.
bool skip_name(WordReader& words) {
  bool has_solid = false;
  while (true) {
    WordReader ahead = words;
    const std::string_view word = ahead.in_name();
    if (equals_any_case(word, "facet") && facet_follows(ahead)) return has_solid;
    words.in_name();
    if (word.empty()) return has_solid;
    has_solid = has_solid || (word.size() >= 5 && equals_any_case(word.substr(word.size() - 5), "solid"));
  }
}

/// The next word, which may be padded with NULs.
std::string_view next_keyword(WordReader& words) {
  while (true) {
    const std::string_view word = words.in_name();
    if (word.empty() ? words.rest().empty() : !word.starts_with('#')) return word;
    words.skip_line();
  }
}

/// Up to and with its `endsolid`.
Task<> read_facets(WordReader& words, const MeshLimits& limits, Soup& soup, Faces& faces,
                   Progress& progress) {
  while (true) {
    co_await progress.tick();
    WordReader ahead = words;
    const std::string_view word = ahead.next();
    if (equals_any_case(word.substr(0, 8), "endsolid") ||
        (equals_any_case(word, "end") && equals_any_case(ahead.in_name(), "solid"))) {
      if (equals_any_case(next_keyword(words), "end")) words.in_name();
      co_return;
    }
    words.next();
    if (equals_any_case(word, "facet")) {
      read_facet(words, limits, soup, faces);
    } else if (equals_any_case(word, "color")) {
      skip_name(words);
    } else {
      words.fail_wanting(phrase("'facet' or 'endsolid'"), word);
    }
  }
}

}  // namespace

bool starts_as_text_stl(std::string_view bytes) {
  Progress unwatched;
  WordReader words(bytes, unwatched);
  const std::string_view first = words.next();
  return equals_any_case(first.substr(0, first.find('\0')), "solid");
}

bool is_text_stl(std::string_view bytes) {
  if (fits_binary_stl(bytes) || !starts_as_text_stl(bytes)) return false;
  if (bytes.substr(0, 512).find('\0') == std::string_view::npos) return true;
  // Its name may be padded with NULs, but binary data has no keywords.
  constexpr std::string_view kKeyword = "endloop";
  for (std::size_t at = 0; at < std::min<std::size_t>(bytes.size(), 4096); ++at) {
    if (equals_any_case(bytes.substr(at, kKeyword.size()), kKeyword)) return true;
  }
  return false;
}

bool fits_binary_stl(std::string_view bytes) {
  return bytes.size() >= kHeaderBytes &&
         bytes.size() == kHeaderBytes + std::uint64_t{kTriangleBytes} * claimed_count(bytes);
}

Task<Soup> read_text_stl(std::string_view text, const MeshLimits& limits, Progress& progress) {
  WordReader words(text, progress);
  Soup soup;
  soup.is_decimal = true;
  Faces faces(limits);
  for (std::string_view word = next_keyword(words); !word.empty(); word = next_keyword(words)) {
    if (!equals_any_case(word, "solid")) words.fail_wanting("'solid'", word);
    skip_name(words);
    do {
      co_await read_facets(words, limits, soup, faces, progress);
    } while (skip_name(words) && equals_any_case(WordReader(words).next(), "facet"));
  }
  co_await faces.triangulate_into(soup, 1, progress);
  words.finish(soup);
  co_return soup;
}

Task<Soup> read_binary_stl(std::string_view bytes, const MeshLimits& limits, Progress& progress) {
  if (bytes.substr(0, 512).find('\0') == std::string_view::npos && bytes.size() >= kHeaderBytes &&
      claimed_count(bytes) > kMaxMeshTriangles)
    refuse("it is not STL: it is text that does not start with 'solid'");
  if (bytes.size() < kHeaderBytes)
    refuse("it is cut short, or is not STL: its {} bytes do not hold a header", bytes.size());
  const std::size_t count = claimed_count(bytes);
  const std::size_t held = (bytes.size() - kHeaderBytes) / kTriangleBytes;
  if (held >= count) reject_crlf_damage(bytes, bytes.size() - kHeaderBytes - kTriangleBytes * count);
  const bool is_padded =
      held > count &&
      bytes.find_first_not_of('\0', kHeaderBytes + kTriangleBytes * count) == std::string_view::npos;
  if (held < count)
    refuse("its header claims {} triangles, but it holds {}; it may be cut short", count, held);
  if (held > count && !is_padded) refuse("its header claims {} triangles, but it holds {}", count, held);
  limits.require(0, count);
  Soup soup;
  soup.vertices.reserve(3 * count);
  soup.triangles.reserve(count);
  co_await for_each_index(static_cast<std::uint32_t>(count), progress, [&](std::uint32_t i) {
    if (i % 8192 == 0) progress.report(i, count);
    for (std::size_t corner = 1; corner <= 3; ++corner) {  // After the normal.
      const char* at = bytes.data() + kHeaderBytes + kTriangleBytes * i + 12 * corner;
      limits.add_vertex(soup, {item_at<float>(at), item_at<float>(at + 4), item_at<float>(at + 8)});
    }
    soup.triangles.push_back({3 * i, 3 * i + 1, 3 * i + 2});
  });
  co_return soup;
}

}  // namespace plumb
