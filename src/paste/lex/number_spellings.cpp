#include "paste/lex/number_spellings.h"

#include <array>

#include "paste/lex/numerals.h"

namespace plumb::paste {
namespace {

using enum Lexeme::Kind;

Lexeme lexeme_of(Lexeme::Kind kind, std::string text, std::string_view unit = {}) {
  return {kind, std::move(text), 1, 0, unit, false, 0, {}};
}

class NumberReader : public Cursor {
 public:
  NumberReader(const Cursor& start, Commas commas) : Cursor(start), commas_(commas) {}

  std::optional<Lexeme> read() {
    std::optional<Lexeme> special = not_finite();
    return special ? special : number();
  }

 private:
  /// As C, Windows, Python, Java and spreadsheets print them.
  std::optional<Lexeme> not_finite() {
    if (is_letter(before()) || !among(peek(), "+-nNiI1#\xE2")) return std::nullopt;
    const std::size_t sign = among(peek(), "+-") ? 1 : 0;
    const std::string ahead = lower_case(text_.substr(at_ + sign, 9));
    for (const std::string_view word :
         {"infinity", "inf", "∞", "1.#inf", "nan", "1.#ind", "1.#qnan", "1.#snan", "#num!", "#div/0!"}) {
      const std::size_t end = past(sign + word.size(), is_digit);
      if (!ahead.starts_with(word) ||
          (is_letter(peek(end)) && (peek(end) != 'f' || is_letter(peek(end + 1)))))
        continue;
      const bool is_infinite = word.ends_with("inf") || word == "infinity" || word == "∞";
      take(end + static_cast<std::size_t>(peek(end) == 'f'));
      if (const std::size_t close = past(1, [](char c) { return is_letter(c) || is_digit(c); });
          peek() == '(' && peek(close) == ')')
        take(close + 1);
      return lexeme_of(Number, is_infinite ? "infinity" : "NaN");
    }
    return std::nullopt;
  }

  /// Less any underscores between them.
  std::string plain_digits() {
    std::string digits = take(past(0, is_digit));
    while (!digits.empty() && peek() == '_' && is_digit(peek(1))) digits += take(past(1, is_digit)).substr(1);
    return digits;
  }

  /// The digits before the decimal mark, less any marks between thousands.
  std::string whole_digits() {
    constexpr std::array kGroupings{'\'', '.', ','};
    const char grouping = kGroupings[static_cast<std::size_t>(commas_)];
    std::string digits = plain_digits();
    while (!digits.empty() && peek() == grouping && past(1, is_digit) == 4) digits += take(4).substr(1);
    return digits;
  }

  std::string exponent(std::string_view markers, char spelling) {
    const std::size_t marker =
        text_.substr(at_).starts_with("*^") ? 2 : static_cast<std::size_t>(among(peek(), markers));
    const std::size_t sign = among(peek(marker), "+-") ? 1 : 0;
    if (marker == 0 || !is_digit(peek(marker + sign))) return {};
    return spelling + take(past(marker + sign, is_digit)).substr(marker);
  }

  std::optional<Lexeme> number() {
    if (!starts_number(0)) return std::nullopt;
    std::string text = among(peek(), "+-") && take(1) == "-" ? "-" : "";
    if (peek() == '0' && among(peek(1), "xX") && is_hex_digit(peek(2))) {
      text += take(past(2, is_hex_digit));
      if (peek() == '.') text += take(past(1, is_hex_digit));
      text += exponent("pP", 'p');
    } else {
      const std::string whole = whole_digits();
      text += whole.empty() ? "0" : whole;
      if ((peek() == '.' && peek(1) != '.') ||
          (commas_ == Commas::Decimal && peek() == ',' && is_digit(peek(1)))) {
        take(1);
        if (is_digit(peek())) text += "." + plain_digits();
      } else if (peek() == '/' && is_digit(peek(1)) && peek(past(1, is_digit)) != '.') {
        text += take(past(1, is_digit));
      }
      text += exponent("eEdD", 'e');
    }
    return with_suffix(std::move(text));
  }

  /// A type's suffix or a unit may follow a number. With any other letters, a power or a fraction, it is a
  /// word.
  Lexeme with_suffix(std::string text) {
    for (const std::string_view mark : {"²", "³", "¼", "½", "¾"}) {
      if (text_.substr(at_).starts_with(mark)) return lexeme_of(Word, text + take(mark.size()));
    }
    const auto past_name = [&](std::size_t ahead) {
      if (text_.substr(at_ + ahead).starts_with(kDegreeUnit)) return ahead + kDegreeUnit.size();
      return is_letter(peek(ahead)) ? past(ahead, [](char c) { return is_letter(c) || is_digit(c); }) : ahead;
    };
    const std::string suffix = take(past_name(0));
    std::string_view unit = suffix.empty() ? "" : unit_named(suffix);
    if (const std::size_t gap = past_spaces(0), end = past_name(gap); suffix.empty() && end > gap) {
      const std::string_view word = text_.substr(at_ + gap, end - gap);
      const bool is_label = among(peek(past_spaces(end)), "=:") || among(peek(end), "([{.");
      if (!is_label && word != "in" && word != "M") unit = unit_named(word);
      if (!unit.empty()) take(end);
    }
    if (!unit.empty() && peek() == '/' && peek(1) == 's') take(past_name(1));
    if (!unit.empty() || suffix.empty() || is_listed(lower_case(suffix), "f l d u f32 f64 f0 _f32 _f64 lf"))
      return lexeme_of(Number, std::move(text), unit);
    if (peek() == '.') take(past(1, is_digit));
    return lexeme_of(Word, text + suffix);
  }

  Commas commas_;
};

}  // namespace

std::optional<Lexeme> take_number(Cursor& cursor, Commas commas) {
  NumberReader reader(cursor, commas);
  std::optional<Lexeme> number = reader.read();
  cursor = static_cast<const Cursor&>(reader);
  return number;
}

}  // namespace plumb::paste
