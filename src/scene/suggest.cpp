#include "scene/suggest.h"

#include <algorithm>
#include <numeric>
#include <vector>

#include "scene/functions/function_table.h"

namespace plumb {
namespace {

/// The fewest insertions, deletions and replacements that turn one into the other.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), std::size_t{0});
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 0; j < b.size(); ++j) {
      const std::size_t cost =
          std::min({row[j] + 1, row[j + 1] + 1, diagonal + static_cast<std::size_t>(letter != b[j])});
      diagonal = row[j + 1];
      row[j + 1] = cost;
    }
  }
  return row.back();
}

}  // namespace

Suggestion::Suggestion(std::string_view typed)
    : typed_(function_key(typed)), to_beat_(std::min<std::size_t>((typed_.size() + 1) / 3, 3) + 1) {}

void Suggestion::offer(std::string_view name) {
  constexpr std::size_t kLongestName = 40;
  if (name.size() > kLongestName || typed_.size() > kLongestName) return;
  const std::size_t distance = edit_distance(typed_, function_key(name));
  if (distance >= to_beat_) return;
  to_beat_ = distance;
  best_ = name;
}

}  // namespace plumb
