#include "scene/syntax/lexer.h"

#include <algorithm>
#include <cmath>

#include "scene/limits.h"
#include "scene/syntax/line_error.h"
#include "text/language.h"
#include "text/terminal.h"
#include "text/utf8.h"

namespace plumb {
namespace {

bool among(char32_t c, std::u32string_view set) { return set.find(c) != std::u32string_view::npos; }

bool is_digit_in(char32_t c, int base) {
  return is_digit(c) || (base == 16 && ((c >= 'a' && c <= 'f') || (c >= 'A' && c <= 'F')));
}

bool is_symbol(char32_t c) { return among(c, U"()[]<>⟨⟩,;:=!+-*/^|.·×√°²³±≤≥≠"); }

bool starts_name(char32_t c) {
  if (c < 0x80) return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_';
  const bool punctuation = c < 0xC0 || (c >= 0x2000 && c < 0x2C00) || (c >= 0x3000 && c < 0x3005);
  return !punctuation && !is_symbol(c) && c != kBadByte && c != U'π';
}

class Lexer {
 public:
  explicit Lexer(std::string_view line) : line_(line) {}

  Token next() {
    while (peek() == ' ') take();
    Token token;
    token.begin = at_;
    const char32_t c = peek();
    if (at_ == line_.size() || c == '#') {
      token.kind = Token::Kind::End;
    } else if (is_digit(c) || (c == '.' && is_digit(peek(1)))) {
      token.kind = Token::Kind::Number;
      token.number = number();
    } else if (starts_name(c) || c == U'π') {
      token.kind = Token::Kind::Name;
      append_character(token.text, take());
      // π takes a number alone, as planes are named, so that πr is a product.
      while (continues_name(peek()) && (c != U'π' || (!starts_name(peek()) && peek() != '\'')))
        append_character(token.text, take());
    } else if (c == '"') {
      token.kind = Token::Kind::String;
      token.text = string();
    } else if (is_symbol(c)) {
      token.kind = Token::Kind::Symbol;
      append_character(token.text, take());
      if (c == U'±' || (c == '+' && accept(U"-"))) token.text = "+-";
    } else {
      reject(c);
    }
    token.end = at_;
    return token;
  }

 private:
  /// 0 past the end.
  [[nodiscard]] char32_t peek(int ahead = 0) const {
    std::size_t at = at_;
    char32_t c = 0;
    for (int i = 0; i <= ahead; ++i) c = at < line_.size() ? plain_character(next_character(line_, at)) : 0;
    return c;
  }

  char32_t take() { return plain_character(next_character(line_, at_)); }

  bool accept(std::u32string_view word) {
    for (std::size_t i = 0; i < word.size(); ++i) {
      if (peek(static_cast<int>(i)) != word[i]) return false;
    }
    for (std::size_t i = 0; i < word.size(); ++i) take();
    return true;
  }

  [[noreturn]] void reject(char32_t c) const {
    if (c == kBadByte) {
      throw LineError(at_, tr("this is not UTF-8 (it may be Latin-1 or Shift-JIS); save the file as UTF-8"));
    }
    std::string shown;
    append_character(shown, c);
    for (const auto& [symbol, call] : {std::pair{U'∩', "intersect(a, b)"},
                                       {U'∠', "angle(u, v)"},
                                       {U'∥', "parallel(a, b)"},
                                       {U'⊥', "perpendicular(a, b)"},
                                       {U'∈', "contains(S, P)"}}) {
      if (c == symbol) throw LineError(at_, tr("'{}' is written {}", shown, call));
    }
    throw LineError(at_, tr("the character '{}' (U+{:04X}) means nothing here; remove it, or put it in a "
                            "comment after #",
                            for_terminal(shown), static_cast<std::uint32_t>(c)));
  }

  std::string digits(int base) {
    std::string text;
    while (is_digit_in(peek(), base)) text += static_cast<char>(take());
    return text;
  }

  /// The exponent after one of the two markers, or 0 if none follows.
  int exponent(std::u32string_view markers, int limit) {
    const bool has_sign = among(peek(1), U"+-");
    if (!among(peek(), markers) || !is_digit(peek(has_sign ? 2 : 1))) return 0;
    const std::size_t begin = at_;
    take();
    const bool negative = has_sign && take() == '-';
    int size = 0;
    for (const char digit : digits(10)) size = std::min(10 * size + (digit - '0'), limit + 1);
    if (size > limit) throw LineError(begin, tr("the exponent is beyond the limit of {}", limit));
    return negative ? -size : size;
  }

  Rational number() {
    const std::size_t begin = at_;
    const bool hex = peek() == '0' && among(peek(1), U"xX") && is_digit_in(peek(2), 16);
    if (hex) accept(peek(1) == 'x' ? U"0x" : U"0X");
    const int base = hex ? 16 : 10;
    const std::string whole = digits(base);
    const std::string fraction = accept(U".") ? digits(base) : "";
    Rational value = Rational::from_digits(whole + fraction, base);
    if (!fraction.empty()) value = value * Rational::power(base, -static_cast<int>(fraction.size()));
    const int power = hex ? exponent(U"pP", 3 * kMaxDecimalExponent) : exponent(U"eE", kMaxDecimalExponent);
    if (power != 0) value = value * Rational::power(hex ? 2 : 10, power);
    if (accept(U"f64")) return value.rounded(53, -1074);
    if (!accept(U"f32")) return value;
    value = value.rounded(24, -149);
    if (value.to_double() >= 0x1p128)
      throw LineError(begin, tr("this is too large for a float; leave out the f32"));
    return value;
  }

  std::string string() {
    const std::size_t begin = at_;
    const bool straight = line_[at_] == '"';
    take();
    std::string text;
    while (at_ < line_.size()) {
      if (peek() == kBadByte) reject(kBadByte);
      char32_t c = next_character(line_, at_);
      if (straight ? c == '"' : plain_character(c) == '"') return text;
      if (c == '\\' && among(peek(), U"\"\\")) c = take();
      append_character(text, c < ' ' ? U' ' : c);
    }
    throw LineError(begin, tr("this text is never closed; end it with \""));
  }

  std::string_view line_;
  std::size_t at_ = 0;
};

}  // namespace

char32_t plain_character(char32_t c) {
  if (c < 0x80) return among(c, U"\t\v\f\x1A") ? U' ' : c;
  if (c >= 0xFF01 && c <= 0xFF5E) return c - 0xFEE0;
  if ((c >= 0x2000 && c <= 0x200F) || among(c, U"\u00A0\u202F\u205F\u2060\u3000\uFEFF")) return U' ';
  if (among(c, U"−–—‐‑‒﹣")) return U'-';
  if (among(c, U"⋅∙•・")) return U'·';
  if (among(c, U"⨯✕")) return U'×';
  if (among(c, U"\u3008\u2329")) return U'⟨';
  if (among(c, U"\u3009\u232A")) return U'⟩';
  if (among(c, U"“”„")) return U'"';
  if (among(c, U"′’")) return U'\'';
  if (among(c, U"º˚")) return U'°';
  if (among(c, U"÷∕⁄")) return U'/';
  if (c == U'∗') return U'*';
  if (c == U'、') return U',';
  if (c == U'\u00B5') return U'μ';
  if (c == U'∣') return U'|';
  return c;
}

bool continues_name(char32_t c) {
  return starts_name(c) || is_digit(c) || c == '\'' || (c >= U'₀' && c <= U'₉');
}

void tokenise(std::string_view line, std::vector<Token>& tokens) {
  Lexer lexer(line);
  do {
    tokens.push_back(lexer.next());
    if (tokens.back().end > kMaxLineBytes) {
      throw LineError(tokens.back().begin, tr("the line is longer than {} bytes; split it into several "
                                              "definitions",
                                              kMaxLineBytes));
    }
  } while (tokens.back().kind != Token::Kind::End);
}

}  // namespace plumb
