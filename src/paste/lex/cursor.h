#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "paste/labels/words.h"
#include "text/ascii.h"

namespace plumb::paste {

/// Any byte beyond ASCII counts, but for the two that lead the blocks of symbols.
inline bool is_letter(char c) {
  return is_ascii_letter(c) || (static_cast<unsigned char>(c) >= 0x80 && c != '\xC2' && c != '\xE2');
}

/// A place in a text, and ways to look ahead of it.
class Cursor {
 public:
  explicit Cursor(std::string_view text) : text_(text) {}

  [[nodiscard]] char peek(std::size_t ahead = 0) const {
    return at_ + ahead < text_.size() ? text_[at_ + ahead] : '\0';
  }
  [[nodiscard]] char before() const { return at_ > 0 ? text_[at_ - 1] : '\n'; }

  /// How far ahead the characters that pass the test end.
  template <class Test>
  [[nodiscard]] std::size_t past(std::size_t ahead, Test test) const {
    while (at_ + ahead < text_.size() && test(peek(ahead))) ++ahead;
    return ahead;
  }
  [[nodiscard]] std::size_t past_spaces(std::size_t ahead) const {
    return past(ahead, [](char c) { return c == ' ' || c == '\t'; });
  }

  std::string take(std::size_t count) {
    std::string taken(text_.substr(at_, count));
    at_ += taken.size();
    return taken;
  }

  [[nodiscard]] bool starts_number(std::size_t ahead) const {
    if (among(peek(ahead), "+-")) ++ahead;
    return is_digit(peek(ahead)) || (peek(ahead) == '.' && is_digit(peek(ahead + 1)));
  }

 protected:
  std::string_view text_;
  std::size_t at_ = 0;
};

}  // namespace plumb::paste
