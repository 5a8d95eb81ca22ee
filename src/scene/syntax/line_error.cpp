#include "scene/syntax/line_error.h"

#include <algorithm>
#include <utility>

namespace plumb {

std::string spliced(std::string_view line, std::vector<Splice> splices) {
  std::ranges::stable_sort(splices, {}, &Splice::begin);
  std::string text;
  std::size_t at = 0;
  for (const Splice& splice : splices) {
    if (splice.begin < at || splice.end > line.size()) continue;
    text.append(line.substr(at, splice.begin - at)).append(splice.text);
    at = splice.end;
  }
  return text.append(line.substr(at));
}

LineError::LineError(std::size_t offset, const std::string& message, std::vector<Rewrite> rewrites)
    : std::runtime_error(message),
      offset_(offset),
      rewrites_(rewrites.empty() ? nullptr
                                 : std::make_shared<const std::vector<Rewrite>>(std::move(rewrites))) {}

std::vector<Reading> LineError::readings(std::string_view line) const {
  std::vector<Reading> all;
  if (!rewrites_) return all;
  for (const Rewrite& rewrite : *rewrites_) all.push_back({rewrite.label, spliced(line, rewrite.splices)});
  return all;
}

std::optional<std::string> LineError::literal_reading(std::string_view line) const {
  if (!rewrites_) return std::nullopt;
  const auto found = std::ranges::find_if(*rewrites_, &Rewrite::is_literal);
  return found != rewrites_->end() ? std::optional(spliced(line, found->splices)) : std::nullopt;
}

}  // namespace plumb
