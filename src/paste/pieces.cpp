#include "paste/pieces.h"

#include <algorithm>
#include <array>
#include <stdexcept>

#include "paste/paste.h"
#include "scene/lexer.h"
#include "scene/limits.h"
#include "text/language.h"
#include "text/utf8.h"

namespace plumb::paste {
namespace {

using enum Piece::Kind;

bool is_hex(char c) { return is_digit(c) || (c >= 'a' && c <= 'f') || (c >= 'A' && c <= 'F'); }
/// Any byte beyond ASCII counts, but for the two that lead the blocks of symbols.
bool is_letter(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' ||
         (static_cast<unsigned char>(c) >= 0x80 && c != '\xC2' && c != '\xE2');
}
bool among(char c, std::string_view set) { return set.find(c) != std::string_view::npos; }

class Reader {
 public:
  Reader(std::string_view text, Commas commas) : text_(text), commas_(commas) {}

  std::vector<Piece> read() {
    open_.push_back({Group, "", 1, {}});
    constexpr std::size_t kMostPieces = 20 * kMaxPastedPoints;
    while (at_ < text_.size()) {
      if (count_ > kMostPieces)
        throw std::runtime_error(tr("it is longer than the limit of {} points would be", kMaxPastedPoints));
      step();
    }
    while (open_.size() > 1) close_unclosed();
    return std::move(open_[0].inside);
  }

 private:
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

  void add(Piece::Kind kind, std::string text = {}) {
    ++count_;
    open_.back().inside.push_back({kind, std::move(text), line_, {}});
  }

  void step() {
    if (skip_stamp() || not_finite() || number() || symbol_beyond_ascii()) return;
    const char c = peek();
    if (is_letter(c) || c == '$') {
      word();
    } else if (c == '[' && is_index()) {
      add(Word, take(past(1, is_digit) + 1));
    } else if (among(c, "([{") || (c == '<' && starts_number(past_spaces(1)))) {
      open(take(1));
    } else if (among(c, ")]}") || (c == '>' && open_.back().text == "<")) {
      take(1);
      close();
    } else if (c == '\\' && is_letter(peek(1))) {
      latex_command();
    } else if (c == '"' || c == '\'') {
      quote();
    } else {
      punctuation();
    }
  }

  void punctuation() {
    const char c = peek();
    if (text_.substr(at_).starts_with("...")) {
      add(Operator, take(3));
      return;
    }
    take(past(1, [](char next) { return (static_cast<unsigned char>(next) & 0xC0U) == 0x80U; }));
    if (c == '\\' && peek() == '\\') {  // Ends a row in LaTeX.
      take(1);
      add(Semicolon);
    } else if (c == '\n') {
      add(Newline);
      ++line_;
    } else if (c == ',' || c == '|' || c == '&') {
      add(Comma);
    } else if (c == ';') {
      add(Semicolon);
    } else if (c == '=' || c == ':') {
      if (peek() == '>') take(1);
      add(Assign, std::string(1, c));
    } else if (c != ' ' && c != '\t') {
      const bool negates = c == '-' && (is_letter(peek()) || among(peek(), "([{<"));
      add(among(c, "*/^+-") ? Operator : Other, negates ? "-(" : std::string(1, c));
    }
  }

  void latex_command() {
    const std::string command = take(past(1, is_letter));
    if (command == "\\begin" || command == "\\end")
      take(past(0, [](char c) { return c != '}' && c != '\n'; }) + 1);
    if (command == "\\langle") open("(");
    if (command == "\\rangle") close();
    if (command == "\\frac" || command == "\\sqrt" || command == "\\pi" || command == "\\times")
      add(Operator, command);
  }

  bool symbol_beyond_ascii() {
    constexpr std::array kSymbols{"⟨", "⟩", "√", "π", "×", "…", "°"};
    const auto* found = std::ranges::find_if(
        kSymbols, [&](const char* symbol) { return text_.substr(at_).starts_with(symbol); });
    if (found == kSymbols.end()) return false;
    const std::string symbol = take(std::string_view(*found).size());
    if (symbol == "⟨") open("(");
    if (symbol == "⟩") close();
    if (symbol != "⟨" && symbol != "⟩") add(Operator, symbol == "…" ? "..." : symbol);
    return true;
  }

  void open(std::string bracket) {
    ++count_;
    if (open_.size() > kMaxNesting)
      throw std::runtime_error(tr("its brackets are nested more than {} deep", kMaxNesting));
    open_.push_back({Group, std::move(bracket), line_, {}});
  }

  void close() {
    if (open_.size() == 1) return;
    Piece group = std::move(open_.back());
    open_.pop_back();
    open_.back().inside.push_back(std::move(group));
  }

  /// Its last number may have been cut short.
  void close_unclosed() {
    const Piece& group = open_.back();
    if (std::ranges::any_of(group.inside, [](const Piece& piece) { return piece.is(Number); }))
      throw std::runtime_error(
          tr("the '{}' on line {} is never closed, so the text may be cut short", group.text, group.line));
    close();
  }

  /// Quotes around several numbers are brackets. Any others mean nothing.
  void quote() {
    const std::string mark = take(1);
    if (open_.back().text == mark) {
      close();
      return;
    }
    const std::size_t end = past(0, [](char c) { return is_digit(c) || among(c, " .,+-eE"); });
    const std::string_view inside = text_.substr(at_, end);
    if (peek(end) != mark[0] || !starts_number(0)) return;
    const bool is_list = inside.find(' ') != std::string_view::npos || std::ranges::count(inside, ',') > 1;
    if (is_list) open(mark);
  }

  /// "[0] =", as debuggers number the parts of an array.
  [[nodiscard]] bool is_index() const {
    const std::size_t end = past(1, is_digit);
    return end > 1 && peek(end) == ']' && (among(peek(past_spaces(end + 1)), "=:") || peek(end + 1) == '\t');
  }

  /// A name, with its scopes and members, and without its template arguments or its array's size.
  void word() {
    // As in G-code: X1.5 Y20.
    const std::size_t value_end = past(1, [](char c) { return is_digit(c) || c == '.' || c == '-'; });
    const bool leads_y =
        peek() == 'X' && peek(value_end) == ' ' && peek(value_end + 1) == 'Y' && starts_number(value_end + 2);
    if (among(peek(), "XYZ") && starts_number(1) && (leads_y || code_line_ == line_)) {
      code_line_ = line_;
      add(Word, take(1));
      return;
    }
    std::size_t end = 1;
    for (bool goes_on = true; goes_on;) {
      end = past(end, [](char c) { return is_letter(c) || is_digit(c); });
      const std::string_view rest = text_.substr(std::min(at_ + end, text_.size()));
      const std::size_t joint = rest.starts_with("::") || rest.starts_with("->")
                                    ? 2
                                    : static_cast<std::size_t>(rest.starts_with('.'));
      goes_on = joint > 0 &&
                (is_letter(peek(end + joint)) || (is_digit(peek(end - 1)) && is_digit(peek(end + joint))));
      if (goes_on) end += joint;
    }
    std::string text = take(end);
    if (peek() == '<' && !starts_number(1)) skip_template_arguments();
    while (peek() == '[' && past(1, is_digit) > 1 && peek(past(1, is_digit)) == ']') {
      const std::string index = take(past(1, is_digit) + 1);
      if (among(peek(past_spaces(0)), "=:") && starts_number(past_spaces(past_spaces(0) + 1))) text += index;
    }
    add(Word, std::move(text));
  }

  void skip_template_arguments() {
    constexpr std::size_t kLongest = 400;
    int depth = 0;
    for (std::size_t ahead = 0; ahead < kLongest && !among(peek(ahead), "\n={") && peek(ahead) != 0;
         ++ahead) {
      depth += static_cast<int>(peek(ahead) == '<') - static_cast<int>(peek(ahead) == '>');
      if (depth > 0) continue;
      take(ahead + 1);
      return;
    }
  }

  /// Times, dates, versions, addresses and sizes such as 3x1.
  bool skip_stamp() {
    if (!is_digit(peek())) return false;
    const std::size_t first = past(0, is_digit);
    const char joint = peek(first);
    const std::size_t second = past(first + 1, is_digit);
    std::size_t end = 0;
    if (peek() == '0' && among(peek(1), "xX")) {
      end = past(2, is_hex);
      if (among(peek(end), ".pP")) return false;
    } else if (second > first + 1 && joint == 'x') {
      end = second;
    } else if (joint == ':' && first <= 2 && second == first + 3 && !among(peek(second), ".")) {
      end = past(second, [](char c) { return is_digit(c) || c == ':'; });
      const bool has_fraction = peek(end) == '.' || (peek(end) == ',' && past(end + 1, is_digit) == end + 4 &&
                                                     peek(end + 4) == ' ');
      if (has_fraction) end = past(end + 1, is_digit);
    } else if (second > first + 1 && among(joint, "-/.") && peek(second) == joint &&
               is_digit(peek(second + 1))) {
      if (joint == '.' && commas_ == Commas::Decimal && second == first + 4) return false;
      end = past(second, [&](char c) { return is_digit(c) || c == joint || among(c, "-:"); });
      if (peek(end) == 'T') ++end;
    }
    take(end);
    return end > 0;
  }

  /// As C, Windows, Python, Java and spreadsheets print them.
  bool not_finite() {
    if (is_letter(before()) || !among(peek(), "+-nNiI1#\xE2")) return false;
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
      add(Number, is_infinite ? "infinity" : "NaN");
      return true;
    }
    return false;
  }

  [[nodiscard]] bool starts_number(std::size_t ahead) const {
    if (among(peek(ahead), "+-")) ++ahead;
    return is_digit(peek(ahead)) || (peek(ahead) == '.' && is_digit(peek(ahead + 1)));
  }

  /// Less any underscores between them.
  std::string plain_digits() {
    std::string digits = take(past(0, is_digit));
    while (!digits.empty() && peek() == '_' && is_digit(peek(1))) digits += take(past(1, is_digit)).substr(1);
    return digits;
  }

  /// The digits before the decimal mark, less any marks between thousands.
  /// `start` is where the number began, with its sign.
  std::string whole_digits(std::size_t start) {
    const char opener = start > 0 ? text_[start - 1] : '\n';
    std::string digits = plain_digits();
    char grouping = commas_ == Commas::Decimal ? '.' : '\'';
    // A whole cell between tabs, or a whole labelled value, such as 1,234.5.
    const std::size_t groups =
        among(opener, "\t\n=") ? past(0, [](char c) { return is_digit(c) || c == ','; }) : 0;
    const char after = peek(past(groups + 1, is_digit));
    const bool ends_line = after == '\n' || after == 0;
    const bool is_labelled =
        opener == '=' && (after == ' ' || ends_line) && start >= 2 && among(text_[start - 2], "XYZ");
    const bool is_cell =
        is_labelled || (among(opener, "\t\n") && after == '\t') || (opener == '\t' && ends_line);
    if (is_cell && groups % 4 == 0 && digits.size() <= 3 && peek(groups) == '.' && peek() == ',')
      grouping = ',';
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

  bool number() {
    if (!starts_number(0)) return false;
    const std::size_t start = at_;
    std::string text = among(peek(), "+-") && take(1) == "-" ? "-" : "";
    if (peek() == '0' && among(peek(1), "xX") && is_hex(peek(2))) {
      text += take(past(2, is_hex));
      if (peek() == '.') text += take(past(1, is_hex));
      text += exponent("pP", 'p');
    } else {
      const std::string whole = whole_digits(start);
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
    constexpr std::array kSuffixes{"",     "f",    "l",  "d", "f32", "f64", "f0",
                                   "_f32", "_f64", "lf", "m", "cm",  "mm",  "km"};
    const std::string suffix =
        take(is_letter(peek()) ? past(0, [](char c) { return is_letter(c) || is_digit(c); }) : 0);
    const bool is_number = std::ranges::find(kSuffixes, lower_case(suffix)) != kSuffixes.end();
    if (is_number && suffix.ends_with('m') && !unit_.empty() && unit_ != suffix)
      throw std::runtime_error(tr("it mixes the units {} and {}", unit_, suffix));
    if (is_number && suffix.ends_with('m')) unit_ = suffix;
    if (!is_number && peek() == '.') take(past(1, is_digit));
    add(is_number ? Number : Word, is_number ? text : text + suffix);
    return true;
  }

  std::string_view text_;
  Commas commas_;
  std::size_t at_ = 0;
  std::size_t line_ = 1;
  std::size_t count_ = 0;
  std::size_t code_line_ = 0;
  std::string unit_;
  std::vector<Piece> open_;
};

}  // namespace

std::string plain_form(std::string_view text) {
  std::string plain;
  for (std::size_t at = 0; at < text.size();) {
    // Markdown's fences and Excel's note of its separator are no part of the data.
    const bool is_wrapping = text.substr(at).starts_with("```") || text.substr(at).starts_with("sep=");
    if (is_wrapping && (plain.empty() || plain.back() == '\n'))
      at = std::min(text.find_first_of("\r\n", at), text.size());
    if (at == text.size()) break;
    const char32_t c = next_character(text, at);
    if (c == kBadByte)
      throw std::runtime_error(tr("it is not UTF-8 (it may be Latin-1 or Shift-JIS); save it as UTF-8"));
    if (c == '\r' && text.substr(at).starts_with('\n')) continue;
    if (c == '\r' || c == '\t') {
      plain += c == '\r' ? '\n' : '\t';
    } else if (c != 0xFEFF) {
      append_character(plain, plain_character(c));
    }
  }
  return plain;
}

std::vector<Piece> pieces_of(std::string_view text, Commas commas) { return Reader(text, commas).read(); }

}  // namespace plumb::paste
