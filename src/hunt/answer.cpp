#include "hunt/answer.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "text/ascii.h"
#include "text/numeral.h"

namespace plumb::hunt {
namespace {

bool is_among(std::string_view word, std::initializer_list<std::string_view> all) {
  return std::ranges::count(all, word) > 0;
}

/// Without the punctuation, or the name of a constructor, as in `vec3(1, 2, 3)`.
std::vector<std::string> words_of(std::string_view line) {
  constexpr std::string_view kGaps = " \t\r,;()[]{}<>\"'";
  std::vector<std::string> words;
  for (std::size_t at = line.find_first_not_of(kGaps); at != std::string_view::npos;
       at = line.find_first_not_of(kGaps, at)) {
    const std::string word = lower_case(line.substr(at, line.find_first_of(kGaps, at) - at));
    at += word.size();
    const bool opens = line.substr(at).starts_with('(');
    if (opens && word.ends_with("nan")) {
      at = line.find(')', at);  // A payload, as in -nan(ind).
    } else if (opens && word[0] >= 'a' && word[0] <= 'z') {
      continue;
    }
    words.push_back(word);
  }
  return words;
}

std::optional<PrintedNumber> number_of(std::string_view word) {
  const bool is_negative = word.starts_with('-');
  if (is_negative || word.starts_with('+')) word.remove_prefix(1);
  const ParsedFloat<double> read = parse_float(word);
  if (word.starts_with('-') || read.size == 0 || !is_among(word.substr(read.size), {"", "f"}))
    return std::nullopt;
  const ScannedNumeral numeral = scan_numeral(word);
  PrintedNumber number;
  number.value = is_negative ? -read.value : read.value;
  number.digits = numeral.is_hex ? 17 : numeral.digits();
  number.decimals = numeral.is_hex || numeral.has_exponent() ? -1 : static_cast<int>(numeral.fraction.size());
  return number;
}

std::optional<Answer> word_answer(const Query& query, const std::string& word) {
  if (query.result == Type::Boolean) {
    const std::optional<PrintedNumber> number = number_of(word);
    if (is_among(word, {"true", "yes", "hit"}) || (number && number->value == 1))
      return Answer{false, "true", {}};
    if (is_among(word, {"false", "no", "miss"}) || (number && number->value == 0))
      return Answer{false, "false", {}};
  }
  for (const std::string& known : query.words) {
    if (query.result == Type::Text && word == lower_case(known)) return Answer{false, known, {}};
  }
  if (is_among(word, {"none", "miss", "undefined", "null", "nil", "false", "no"}))
    return Answer{true, {}, {}};
  return std::nullopt;
}

}  // namespace

bool Answer::is_finite() const {
  return std::ranges::all_of(numbers,
                             [](const PrintedNumber& number) { return std::isfinite(number.value); });
}

Triple triple_at(const Answer& answer, std::size_t first) {
  Triple v;
  for (std::size_t i = first; i < std::min(first + 3, answer.numbers.size()); ++i)
    v[i - first] = answer.numbers[i].value;
  return v;
}

std::size_t numbers_due(const Query& query) {
  if (is_scalar(query.result)) return 1;
  if (query.result == Type::Rotation) return 4;
  if (has_coordinates(query.result)) return query.size_of(Part::Point);
  return query.result == Type::Line ? 2 * query.size_of(Part::Point) : 0;
}

std::optional<Answer> read_answer(const Query& query, std::string_view line) {
  const std::vector<std::string> words = words_of(line);
  if (words.size() == 1) {
    if (std::optional<Answer> answer = word_answer(query, words[0])) return answer;
  }
  Answer answer;
  for (const std::string& word : words) {
    const std::optional<PrintedNumber> number = number_of(word);
    if (!number) return std::nullopt;
    answer.numbers.push_back(*number);
  }
  const std::size_t due = numbers_due(query);
  if (due == 0) return std::nullopt;
  const std::size_t whole = query.conventions.is_flat && due > 1 ? due / 2 * 3 : due;
  if (words.size() == 1 && !answer.is_finite()) answer.numbers.resize(whole, answer.numbers[0]);
  if (answer.numbers.size() == due) {
    for (std::size_t z = 2; answer.numbers.size() < whole; z += 3) {
      answer.numbers.insert(answer.numbers.begin() + static_cast<std::ptrdiff_t>(z),
                            {0, 0, answer.numbers[0].decimals});
    }
  }
  return answer.numbers.size() == whole ? std::optional(answer) : std::nullopt;
}

void PrintStyle::learn(const Answer& answer) {
  for (const PrintedNumber& number : answer.numbers) {
    // A special case is often printed as a bare 0 or 1, whatever the usual format.
    if (!std::isfinite(number.value) || (number.decimals == 0 && number.digits <= 1)) continue;
    decimals_ = decimals_.value_or(number.decimals) == number.decimals ? number.decimals : -1;
    if (number.decimals != 0) max_digits_ = std::max(max_digits_, number.digits);
  }
}

int PrintStyle::decimals() const { return decimals_.value_or(0) >= 2 ? decimals_.value_or(0) : 0; }

int PrintStyle::digits() const { return decimals() == 0 && max_digits_ >= 4 ? max_digits_ : 0; }

bool PrintStyle::is_short(const Conventions& conventions) const {
  return decimals() > 0 || (digits() > 0 && digits() < (conventions.is_float ? 8 : 16));
}

double PrintStyle::loss_in(const Answer& answer) const {
  if (decimals() > 0 && !answer.numbers.empty()) return 0.5 * std::pow(10.0, -decimals());
  double largest = 0;
  for (const PrintedNumber& number : answer.numbers) largest = std::max(largest, std::abs(number.value));
  if (digits() == 0 || largest == 0) return 0;
  return 0.5 * std::pow(10.0, std::floor(std::log10(largest)) + 1 - digits());
}

}  // namespace plumb::hunt
