#include "paste/motions/written.h"

#include <algorithm>
#include <cmath>

#include "paste/labels/words.h"
#include "text/language.h"

namespace plumb::paste {
namespace {

std::string_view unit_of_angles(const Written& written, std::span<const Numeral> numbers,
                                std::string_view usual) {
  if (written.says("deg degree")) return kDegreeUnit;
  if (written.says("rad radian")) return kRadianUnit;
  if (!usual.empty()) return usual;
  const auto is_bare = [](const Numeral& number) { return !is_angle(number) && rough_value(number) != 0; };
  if (std::ranges::none_of(numbers, is_bare)) return kDegreeUnit;
  const auto is_whole = [](const Numeral& number) {
    return std::floor(rough_value(number)) == rough_value(number);
  };
  const auto is_past_a_turn = [](const Numeral& number) {
    return !is_angle(number) && std::abs(rough_value(number)) >= 7;
  };
  std::vector<std::string> labels{tr("Radians"), tr("Degrees")};
  // An answer about one row of a table holds for them all.
  if (!written.found.has_decided(labels) && std::ranges::any_of(numbers, is_past_a_turn)) {
    written.found.notes.insert(tr("Angles too large for radians were read as degrees."));
    return kDegreeUnit;
  }
  if (std::ranges::all_of(numbers, is_whole)) std::ranges::reverse(labels);
  const std::size_t chosen = written.found.choose(
      tr("the rotation on line {} could be in degrees or radians", written.item.line), labels);
  return labels[chosen] == tr("Degrees") ? kDegreeUnit : kRadianUnit;
}

}  // namespace

bool Written::has_fields() const { return !std::ranges::all_of(notation.fields, &std::string::empty); }

bool Written::is_plain_call() const {
  return !notation.callee.empty() && among(item.bracket, "({") && !notation.is_nested && !has_fields();
}

std::optional<std::vector<Numeral>> Written::by_fields(std::span<const std::string_view> keys) const {
  if (notation.fields.size() != keys.size()) return std::nullopt;
  std::vector<Numeral> numbers;
  for (const std::string_view wanted : keys) {
    const auto field = std::ranges::find_if(
        notation.fields, [&](const std::string& label) { return is_listed(key_of(label), wanted); });
    if (field == notation.fields.end()) return std::nullopt;
    numbers.push_back(item.numbers[static_cast<std::size_t>(field - notation.fields.begin())]);
  }
  return numbers;
}

std::vector<std::string> Written::angles(std::span<const Numeral> numbers, std::string_view usual) const {
  const std::string_view unit = unit_of_angles(*this, numbers, usual);
  std::vector<std::string> texts;
  for (const Numeral& number : numbers)
    texts.push_back(
        rough_value(number) == 0 ? "0°" : angle_text(number.text, is_angle(number) ? number.unit : unit));
  return texts;
}

std::string listed(std::span<const Numeral> numbers) {
  std::string text;
  for (const Numeral& number : numbers) text.append(text.empty() ? "" : ", ").append(number.text);
  return text;
}

bool are_all_zero(std::span<const Numeral> numbers) {
  return std::ranges::all_of(numbers, [](const Numeral& number) { return rough_value(number) == 0; });
}

}  // namespace plumb::paste
