#include "trace/name_filter.h"

#include <algorithm>

#include "text/ascii.h"

namespace plumb {

NameFilter::NameFilter(std::string_view words) {
  while (!words.empty()) {
    const std::string_view word = words.substr(0, words.find_first_of(" ,"));
    words.remove_prefix(std::min(word.size() + 1, words.size()));
    if (word.empty() || word == "-") continue;
    if (word[0] == '-') {
      unwanted_.emplace_back(word.substr(1));
    } else {
      wanted_.emplace_back(word);
    }
  }
}

bool NameFilter::takes(std::string_view name) const {
  const auto is_in_name = [&](const std::string& word) {
    const auto plain = [](char c) { return c == '/' ? '_' : to_lower(c); };
    return !std::ranges::search(name, word, {}, plain, plain).empty();
  };
  return (wanted_.empty() || std::ranges::any_of(wanted_, is_in_name)) &&
         std::ranges::none_of(unwanted_, is_in_name);
}

}  // namespace plumb
