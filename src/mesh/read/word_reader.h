#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "mesh/read/refuse.h"
#include "mesh/soup.h"
#include "text/ascii.h"

namespace plumb {

class Progress;

/// For a message: in quotes, short, and with nothing unprintable.
std::string quoted_word(std::string_view word);

/// Splits text at spaces, with any line endings. It skips `#` comments, and joins a line that ends in a
/// backslash to the next. Its refusals name the line.
class WordReader {
 public:
  WordReader(std::string_view text, Progress& progress) : text_(text), progress_(progress) {}

  /// Empty at the end of the line.
  std::string_view on_line();
  /// From this line or a later one. Empty at the end of the text.
  std::string_view next();
  /// The same as on_line(), but `#` and a backslash are letters, and a NUL is a space.
  std::string_view in_name();
  /// Goes to the start of the next line.
  void skip_line();

  /// Each takes the word that was read, which is empty if it was missing. A decimal comma is accepted, unless
  /// the text uses decimal points too.
  double coordinate(std::string_view word);
  [[nodiscard]] std::int64_t whole_number(std::string_view word, std::string_view what) const;
  /// The next three words of the line.
  Double3 point();
  /// After the last coordinate. Refuses numbers that read two ways, and notes one that may be cut short.
  void finish(Soup& soup) const;

  [[nodiscard]] std::size_t line() const { return line_; }
  [[nodiscard]] std::string_view rest() const { return text_.substr(at_); }
  [[noreturn]] void fail(std::string_view cause) const;
  /// That the word is not what was wanted, or that the file is cut short.
  [[noreturn]] void fail_wanting(std::string_view wanted, std::string_view word) const;

 private:
  [[nodiscard]] bool is_at_line_end() const {
    return at_ == text_.size() || text_[at_] == '\n' || text_[at_] == '\r';
  }
  /// The length of the space at that place, which is 0 if there is none.
  [[nodiscard]] std::size_t space_at(std::size_t at) const;
  void skip_spaces();
  double with_decimal_comma(std::string_view word);
  void compare_decimals(std::string_view word);

  std::string_view text_;
  Progress& progress_;
  std::size_t at_ = 0;
  std::size_t line_ = 1;
  bool has_points_ = false;
  bool has_commas_ = false;
  bool has_sure_comma_ = false;  ///< One that cannot mark thousands.
  std::string_view unsure_comma_;
  std::size_t coordinates_ = 0;
  std::array<std::size_t, 2> decimals_{};  ///< Of the latest two coordinates.
  bool has_fixed_decimals_ = true;
  bool may_be_cut_ = false;
};

}  // namespace plumb
