#include "mesh/read/word_reader.h"

#include <charconv>

#include "mesh/read/limits.h"
#include "mesh/read/notes.h"
#include "system/work.h"
#include "text/encoding.h"
#include "text/language.h"
#include "text/numeral.h"

namespace plumb {
namespace {

std::string_view without_plus(std::string_view word) {
  return word.substr(word.starts_with('+') && !word.starts_with("+-") ? 1 : 0);
}

std::errc parse_whole_word(std::string_view word, std::int64_t& value) {
  word = without_plus(word);
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), value);
  return end == word.data() + word.size() ? error : std::errc::invalid_argument;
}

std::errc parse_whole_word(std::string_view word, double& value) {
  word = without_plus(word);
  const ParsedFloat<double> read = parse_decimal(word);
  value = read.value;
  if (word.empty() || read.size != word.size()) return std::errc::invalid_argument;
  return read.is_out_of_range ? std::errc::result_out_of_range : std::errc();
}

/// As 1,250 could, and 0,250 and 1,25 could not.
bool may_mark_thousands(std::string_view word) {
  word.remove_prefix(word.find_first_not_of("+-"));
  const std::size_t comma = word.find(',');
  return comma >= 1 && comma <= 3 && word[0] != '0' && word.size() == comma + 4 &&
         word.find_first_of("eE") == std::string_view::npos;
}

}  // namespace

std::string quoted_word(std::string_view word) {
  constexpr std::size_t kMaxShown = 30;
  std::string shown(word.substr(0, kMaxShown));
  std::ranges::replace_if(shown, [](char c) { return c < ' ' || c > '~'; }, '?');
  return fmt::format("'{}{}'", shown, word.size() > kMaxShown ? "…" : "");
}

std::size_t WordReader::space_at(std::size_t at) const {
  const char c = text_[at];
  if (c == ' ' || c == '\t' || c == '\f' || c == '\v' || c == '\x1A') return 1;
  if (c == '\xC2' && text_.substr(at, 2) == "\xC2\xA0") return 2;
  if (c == '\xE3' && text_.substr(at, 3) == "\xE3\x80\x80") return 3;
  // Joining files leaves their byte order marks in the middle.
  return c == kByteOrderMark[0] && text_.substr(at).starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0;
}

void WordReader::skip_spaces() {
  while (at_ < text_.size() && space_at(at_) > 0) at_ += space_at(at_);
}

std::string_view WordReader::on_line() {
  while (true) {
    skip_spaces();
    const std::size_t start = at_;
    while (!is_at_line_end() && text_[at_] != '#' && space_at(at_) == 0) ++at_;
    std::string_view word = text_.substr(start, at_ - start);
    if (!word.ends_with('\\')) return word;
    skip_spaces();
    if (!is_at_line_end()) return word;
    word.remove_suffix(1);
    skip_line();
    if (!word.empty()) return word;
  }
}

std::string_view WordReader::in_name() {
  for (skip_spaces(); rest().starts_with('\0'); skip_spaces()) ++at_;
  const std::size_t start = at_;
  while (!is_at_line_end() && text_[at_] != '\0' && space_at(at_) == 0) ++at_;
  return text_.substr(start, at_ - start);
}

void WordReader::skip_line() {
  while (!is_at_line_end()) ++at_;
  if (at_ == text_.size()) return;
  at_ += text_.substr(at_, 2) == "\r\n" ? 2 : 1;
  if (++line_ % 8192 == 0) progress_.report(at_, text_.size());
}

std::string_view WordReader::next() {
  while (true) {
    const std::string_view word = on_line();
    if (!word.empty() || at_ == text_.size()) return word;
    skip_line();
  }
}

double WordReader::with_decimal_comma(std::string_view word) {
  double value = 0;
  std::string pointed(word);
  pointed[word.find(',')] = '.';
  if (word.ends_with(',') || parse_whole_word(pointed, value) != std::errc{})
    fail(tr("{} is not a number; put spaces and no commas between coordinates", quoted_word(word)));
  has_commas_ = true;
  if (!may_mark_thousands(word)) {
    has_sure_comma_ = true;
  } else if (unsure_comma_.empty()) {
    unsure_comma_ = word;
  }
  return value;
}

// A coordinate that has lost its last digits is still a number. It shows by having fewer decimals than the
// rest.
void WordReader::compare_decimals(std::string_view word) {
  constexpr std::size_t kEnoughToTell = 8;
  const std::size_t decimals = word.size() - std::min(word.find_first_of(".,"), word.size());
  if (word.data() + word.size() == text_.data() + text_.size() && decimals < std::ranges::min(decimals_)) {
    if (has_fixed_decimals_ && coordinates_ >= kEnoughToTell) refuse(kCutInLastNumber);
    may_be_cut_ = true;
  }
  has_fixed_decimals_ = has_fixed_decimals_ && (coordinates_ == 0 || decimals == decimals_[1]);
  decimals_ = {decimals_[1], decimals};
}

double WordReader::coordinate(std::string_view word) {
  double value = 0;
  std::errc error = parse_whole_word(word, value);
  if (error != std::errc{} && word.find(',') != std::string_view::npos) {
    value = with_decimal_comma(word);
    error = {};
  } else if (!has_points_) {
    has_points_ = word.find('.') != std::string_view::npos;
  }
  if (error == std::errc::invalid_argument) fail_wanting(phrase("a coordinate"), word);
  if (has_commas_ && has_points_)
    fail(tr("the file has both decimal commas and decimal points, so its numbers read two ways"));
  if (error != std::errc{} || !is_usable(value))
    fail(tr("the coordinate {} is {}", quoted_word(word), tr(kUnusable)));
  if (text_.back() > ' ') compare_decimals(word);
  if (++coordinates_ % 65536 == 0) progress_.report(at_, text_.size());  // The text may be one long line.
  return value;
}

std::int64_t WordReader::whole_number(std::string_view word, std::string_view what) const {
  std::int64_t value = 0;
  const std::errc error = parse_whole_word(word, value);
  if (error == std::errc::result_out_of_range)
    fail(tr("{} is out of range for {}", quoted_word(word), tr(what)));
  if (error != std::errc{}) fail_wanting(what, word);
  return value;
}

Double3 WordReader::point() { return {coordinate(on_line()), coordinate(on_line()), coordinate(on_line())}; }

void WordReader::finish(Soup& soup) const {
  if (has_commas_ && !has_sure_comma_)
    refuse("the comma in {} could mark decimals or thousands; save the file with decimal points",
           quoted_word(unsure_comma_));
  if (may_be_cut_) note_possible_cut(soup);
}

void WordReader::fail(std::string_view cause) const { refuse("on line {}, {}", line_, cause); }

void WordReader::fail_wanting(std::string_view wanted, std::string_view word) const {
  const bool is_last =
      word.empty() ? rest().find_first_not_of(" \t\r\n") == std::string_view::npos : rest().empty();
  if (is_last) refuse("it is cut short: it ends on line {}, where {} is due", line_, tr(wanted));
  fail(word.empty() ? tr("{} is missing", tr(wanted))
                    : tr("{} stands where {} is due", quoted_word(word), tr(wanted)));
}

}  // namespace plumb
