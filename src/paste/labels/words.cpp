#include "paste/labels/words.h"

#include <algorithm>

#include "text/utf8.h"

namespace plumb::paste {
namespace {

bool is_capital(char c) { return c >= 'A' && c <= 'Z'; }
bool is_small(char c) { return c >= 'a' && c <= 'z'; }

/// At `halfExtents`, `AABox` and `vec3`, but not in `3D` or `AABB`.
bool starts_word(std::string_view label, std::size_t at) {
  const char before = label[at - 1];
  const char c = label[at];
  if (is_digit(before) != is_digit(c)) return true;
  return is_capital(c) && (!is_capital(before) || (at + 1 < label.size() && is_small(label[at + 1])));
}

}  // namespace

std::vector<std::string_view> split_at(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  while (!text.empty()) {
    parts.push_back(text.substr(0, text.find(separator)));
    text.remove_prefix(std::min(parts.back().size() + 1, text.size()));
  }
  return parts;
}

std::vector<std::string> words_of(std::string_view label) {
  constexpr std::size_t kLongest = 100;
  label.remove_prefix(label.size() - std::min(label.size(), kLongest));
  std::vector<std::string> words;
  bool is_inside = false;
  for (std::size_t at = 0; at < label.size(); ++at) {
    const char c = label[at];
    const bool belongs = is_small(c) || is_capital(c) || is_digit(c) || static_cast<unsigned char>(c) >= 0x80;
    if (belongs && (!is_inside || starts_word(label, at))) words.emplace_back();
    if (belongs) words.back() += to_lower(c);
    is_inside = belongs;
  }
  if (words.size() > 1 && label[0] == 'm' && words[0] == "m" && !is_digit(label[1]))
    words.erase(words.begin());
  return words;
}

std::string key_of(std::string_view label) {
  std::string key;
  for (const std::string& word : words_of(label)) key += word;
  return key;
}

std::optional<AxisLabel> axis_label(std::string_view word) {
  constexpr std::string_view kAxes = "xyzwXYZW";
  if (word.empty()) return std::nullopt;
  if (among(word[0], kAxes)) {
    const std::size_t axis = kAxes.find(word[0]) % 4;
    const std::string rest(word.substr(1));
    if (rest.empty()) return AxisLabel{axis, ""};
    if (rest.find_first_not_of("0123456789_.") == std::string::npos) return AxisLabel{axis, "P" + rest};
    const std::string key = key_of(rest);
    if (is_listed(key, "coord coordinate 座標") || (rest[0] == '_' && key.starts_with("coord")))
      return AxisLabel{axis, ""};
    if (is_listed(key, "min max pos position vel dir rot start end")) return AxisLabel{axis, key};
  }
  if (!among(word.back(), kAxes)) return std::nullopt;
  std::string_view owner = word.substr(0, word.size() - 1);
  const bool is_joined = among(owner.back(), "._> ");
  const bool is_camel = word.back() < 'a' && owner.back() >= 'a';
  if (!is_joined && !is_camel && owner.size() > 1 && !is_listed(owner, "min max pos vel dir rot"))
    return std::nullopt;
  owner = trimmed_end(owner, U"._-> ");
  return AxisLabel{kAxes.find(word.back()) % 4, owner == "m" ? "" : std::string(owner)};
}

bool is_summary(std::string_view label) {
  return is_listed(key_of(label),
                   "total totals subtotal grandtotal sum sums average avg mean median count summe gesamt "
                   "mittelwert somme moyenne 合計 小計 総計 計 平均");
}

}  // namespace plumb::paste
