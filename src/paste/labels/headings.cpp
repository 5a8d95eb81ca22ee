#include "paste/labels/headings.h"

#include <algorithm>
#include <array>

#include "paste/labels/words.h"
#include "paste/passes.h"
#include "text/utf8.h"

namespace plumb::paste {
namespace {

bool is_joining_word(const std::string& word) {
  return is_listed(lower_case(word), "new at to from is and of the const");
}

/// What debuggers, loggers and containers call any value.
bool names_nothing(const std::string& word) {
  return word.starts_with('$') || word.starts_with('[') ||
         is_listed(
             lower_case(word),
             "ans out coordinates data info debug warning error display log logtemp array elements value set "
             "xyz _m_elems m_data m_storage m_floats mvec128 mvalue mf32 mf64 m128_f32 m_coeffs");
}

}  // namespace

bool is_type(const std::string& word) {
  const std::string lower = lower_case(word);
  const auto has = [&](std::string_view part) { return lower.find(part) != std::string::npos; };
  return std::ranges::any_of(std::array{"vec", "point", "array", "tensor", "float", "double", "matrix",
                                        "::", "linestring", "polygon", "xyz", "simd"},
                             has) ||
         is_listed(lower, "list tuple") || word == "c";
}

void PendingWords::add(const std::string& word, const std::string& sign, bool is_quoted) {
  constexpr std::size_t kMaxKept = 8;
  if (words_.size() == kMaxKept) words_.erase(words_.begin());
  words_.push_back({word, sign, is_quoted, {}});
}

Heading PendingWords::heading() const {
  if (words_.empty()) return {};
  // The label is the last word with a sign after it, or else the last word.
  const auto signed_word = std::ranges::find_if(words_.rbegin(), words_.rend(),
                                                [](const Entry& entry) { return !entry.sign.empty(); });
  // In `Sphere: center (1, 2, 3)`, the word before the colon heads more than these numbers.
  const std::string& last = words_.back().text;
  const bool is_assigned =
      signed_word != words_.rend() && (signed_word == words_.rbegin() || signed_word->sign != ":" ||
                                       is_type(last) || is_joining_word(last) || !is_part_of_a_shape(last));
  const auto label = is_assigned ? signed_word : words_.rbegin();
  Heading heading;
  const bool is_wkt_mark = label->text == "Z" && words_.size() > 1;
  const bool is_numbered =
      label->text.substr(0, label->text.find_last_not_of("0123456789") + 1).ends_with('_');  // Point_1
  const bool is_name =
      is_assigned || is_numbered || !(is_type(label->text) || is_joining_word(label->text) || is_wkt_mark);
  if (is_name && !names_nothing(label->text)) heading.label = label->text;
  heading.spelling = (label->is_quoted ? "\"" : "") + label->text + label->sign;
  // In `normal = Point3(…)` the label says more than the type, and in `rot = Quaternion(…)` less.
  const auto is_plain_type = [&](const Entry& entry) { return &entry != &*label && is_type(entry.text); };
  const auto tells = [](const Entry& entry) {
    return !is_listed(entry.text, "array data new") && !entry.text.starts_with('$') &&
           !entry.text.starts_with('[');
  };
  auto end = label + 1;
  for (bool is_enough = false; end != words_.rend() && !is_enough; ++end)
    is_enough = !is_joining_word(end->text);
  for (const bool is_late : {false, true}) {
    for (auto entry = words_.rbegin(); entry != end; ++entry) {
      if (tells(*entry) && is_plain_type(*entry) == is_late) heading.add_words(entry->text);
    }
  }
  heading.add_words(words_.back().remark);
  return heading;
}

}  // namespace plumb::paste
