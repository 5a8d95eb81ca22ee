#include "scene/syntax/lexer.h"

#include <algorithm>
#include <cmath>

#include "scene/limits.h"
#include "scene/syntax/line_error.h"
#include "text/language.h"
#include "text/numeral.h"
#include "text/terminal.h"
#include "text/utf8.h"

namespace plumb {
namespace {

bool among(char32_t c, std::u32string_view set) { return set.find(c) != std::u32string_view::npos; }

bool is_symbol(char32_t c) { return among(c, U"()[]<>⟨⟩,;:=!+-*/^|.·×√°²³±≤≥≠∠△⊥∥∈⊂⊆∩ℝ"); }

bool starts_name(char32_t c) {
  if (c < 0x80) return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_';
  const bool punctuation =
      c < 0xC0 || (c >= 0x2000 && c < 0x2C00 && c != U'ℓ') || (c >= 0x3000 && c < 0x3005);
  return !punctuation && !is_symbol(c) && c != kBadByte && c != U'π';
}

/// It is drawn over the letter before it, and changes nothing.
constexpr std::u32string_view kVectorArrow = U"\u20D7";

class Lexer {
 public:
  Lexer(std::string_view line, bool reads_latex) : line_(line), reads_latex_(reads_latex) {}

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
      token.is_digits = std::ranges::all_of(line_.substr(token.begin, at_ - token.begin), is_digit);
    } else if (c == U'ー' && (is_digit(peek(1)) || peek(1) == U'√')) {
      // A Japanese keyboard's minus key gives the mark of a long vowel.
      take();
      token.kind = Token::Kind::Symbol;
      token.text = "-";
    } else if (starts_name(c) || c == U'π') {
      token.kind = Token::Kind::Name;
      append_character(token.text, take());
      // π takes a number alone, as planes are named, so that πr is a product.
      const auto goes_on = [&](char32_t next) {
        return continues_name(next) && (c != U'π' || (!starts_name(next) && next != '\''));
      };
      for (accept(kVectorArrow); goes_on(peek()); accept(kVectorArrow)) append_character(token.text, take());
    } else if (reads_latex_ && among(c, U"\\{}&$~")) {
      token.kind = Token::Kind::Symbol;
      token.text = command();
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
    throw LineError(at_, tr("the character '{}' (U+{:04X}) means nothing here; remove it, or put it in a "
                            "comment after #",
                            for_terminal(shown), static_cast<std::uint32_t>(c)));
  }

  /// What comes next, in plain characters, for as far as it could be one numeral.
  [[nodiscard]] std::string numeral_ahead() const {
    std::string plain;
    for (std::size_t at = at_; at < line_.size();) {
      const char32_t c = plain_character(next_character(line_, at));
      const bool is_first_mark = among(c, U".+-") && plain.find(static_cast<char>(c)) == std::string::npos;
      if (!is_hex_digit(c) && !among(c, U"xXpP") && !is_first_mark) break;
      plain += static_cast<char>(c);
    }
    return plain;
  }

  Rational number() {
    const std::size_t begin = at_;
    const std::string plain = numeral_ahead();
    ScannedNumeral numeral = scan_numeral(plain);
    if (numeral.is_hex && numeral.whole.empty()) numeral = scan_numeral("0");  // 0x.8 is a product.
    for (std::size_t i = 0; i < numeral.mantissa_size; ++i) take();
    if (const int limit = (numeral.is_hex ? 3 : 1) * kMaxDecimalExponent; std::abs(numeral.exponent) > limit)
      throw LineError(at_, tr("the exponent is beyond the limit of {}", limit));
    for (std::size_t i = numeral.mantissa_size; i < numeral.size; ++i) take();
    Rational value = numeral.exact();
    if (accept(U"f64")) return value.rounded(53, -1074);
    if (!accept(U"f32")) return value;
    value = value.rounded(24, -149);
    if (value.to_double() >= 0x1p128)
      throw LineError(begin, tr("this is too large for a float; leave out the f32"));
    return value;
  }

  /// One of LaTeX's own characters, or a backslash and a word or one character.
  std::string command() {
    const auto is_letter = [](char32_t c) { return c < 0x80 && c != '_' && starts_name(c); };
    std::string text;
    append_character(text, take());
    const bool is_word = is_letter(peek());
    for (bool more = text == "\\" && at_ < line_.size(); more; more = is_word && is_letter(peek()))
      append_character(text, take());
    return text;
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
  bool reads_latex_;
  std::size_t at_ = 0;
};

}  // namespace

char32_t plain_character(char32_t c) {
  if (c < 0x80) return c < ' ' && among(c, U"\t\v\f\x1A") ? U' ' : c;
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
  if (among(c, U"∣‖")) return U'|';
  if (among(c, U"∢∡")) return U'∠';
  if (c == U'⟂') return U'⊥';
  if (c == U'⫽') return U'∥';
  if (c == U'≦') return U'≤';
  if (c == U'≧') return U'≥';
  return c;
}

bool continues_name(char32_t c) {
  return starts_name(c) || is_digit(c) || c == '\'' || (c >= U'₀' && c <= U'₉');
}

void tokenise(std::string_view line, std::vector<Token>& tokens, bool reads_latex) {
  Lexer lexer(line, reads_latex);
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
