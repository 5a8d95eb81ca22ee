#include "paste/lex/lexemes.h"

#include <algorithm>
#include <array>
#include <stdexcept>

#include "paste/labels/words.h"
#include "paste/lex/cursor.h"
#include "paste/lex/number_spellings.h"
#include "paste/paste.h"
#include "scene/limits.h"
#include "text/language.h"
#include "text/lookup.h"
#include "text/utf8.h"

namespace plumb::paste {
namespace {

using enum Lexeme::Kind;

/// A debugger shows the kind of an Eigen object only in the template arguments of its type or its bases.
std::string eigen_type(const std::string& name, std::string_view arguments) {
  const std::string type = name + std::string(arguments);
  if (type.find("Quaternion") != std::string::npos)
    return type.find("Eigen") == std::string::npos ? "Quaternion" : "Eigen::Quaternion";
  const std::size_t matrix = type.find("Matrix<");
  if (matrix == std::string::npos) return name;
  std::string rest = type.substr(matrix, type.find('>', matrix) - matrix);
  std::erase(rest, ' ');
  const std::vector<std::string_view> sizes = split_at(rest, ',');
  if (sizes.size() < 3) return name;
  if (sizes[1] == "1" || sizes[2] == "1") return "Eigen::Vector";
  const bool is_row_major = sizes.size() > 3 && (sizes[3] == "1" || sizes[3].ends_with("RowMajor"));
  return is_row_major ? "Eigen::RowMajorMatrix" : "Eigen::Matrix";
}

class Reader : private Cursor {
 public:
  Reader(std::string_view text, Commas commas) : Cursor(text), commas_(commas) {}

  std::vector<Lexeme> read() {
    open("");
    start_line();
    constexpr std::size_t kMaxLexemes = 20 * kMaxPastedPoints;
    while (at_ < text_.size()) {
      if (count_ > kMaxLexemes)
        throw std::runtime_error(tr("it is longer than the limit of {} points would be", kMaxPastedPoints));
      step();
    }
    while (is_in_bracket()) close_unclosed();
    while (!indents_.empty()) close_indent();
    return std::move(open_[0].inside);
  }

 private:
  Lexeme& add(Lexeme::Kind kind, std::string text = {}) {
    ++count_;
    if (kind == Number) ++open_.back().count;
    return open_.back().inside.emplace_back(Lexeme{kind, std::move(text), line_, at_, {}, false, 0, {}});
  }

  void step() {
    if (skip_comment() || glued_sign() || skip_stamp() || number() || symbol_beyond_ascii() || initialiser())
      return;
    const char c = peek();
    if (is_letter(c) || c == '$') {
      word();
    } else if (c == '[' && is_index()) {
      add(Word, take(past_index(1) + 1));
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

  bool initialiser() {
    if (open_.back().text == kInitialiser && among(peek(), ";)")) close();
    if (!text_.substr(at_).starts_with(kInitialiser) ||
        !starts_number(past(2, [](char c) { return among(c, " \t\n"); })))
      return false;
    // In `<<1, 2, 3>, <4, 5, 6>>` they are two brackets.
    if (peek(past(2, [](char c) { return !among(c, ";)<>"); })) == '>') return false;
    open(take(2));
    return true;
  }

  /// One with digits in it is read, since it may hold points.
  bool skip_comment() {
    if (peek() != '/' || peek(1) != '/' || !among(before(), " \t\n,;")) return false;
    const std::size_t end = past(2, [](char c) { return c != '\n' && !is_digit(c); });
    take(is_digit(peek(end)) ? 2 : end);
    return true;
  }

  /// Whether the text so far ends in a number, or in a variable that starts a coordinate, as h does in (h-2,
  /// 3).
  [[nodiscard]] bool follows_operand() const {
    const std::vector<Lexeme>& so_far = open_.back().inside;
    if (so_far.empty() || so_far.back().offset != at_) return false;
    const bool starts_coordinate = so_far.size() == 1 || so_far[so_far.size() - 2].is(Comma);
    const bool is_variable = so_far.back().is(Word) && !so_far.back().is_quoted && code_line_ != line_;
    return so_far.back().is(Number) || (is_variable && is_in_bracket() && starts_coordinate);
  }

  /// The sign of `1f+2` is arithmetic. Only in columns of fixed width does `1.0-2.0` mean two numbers.
  bool glued_sign() {
    if (!among(peek(), "+-") || !follows_operand()) return false;
    const std::vector<Lexeme>& so_far = open_.back().inside;
    if (peek() == '-' && !is_in_bracket() && among('.', so_far.back().text) && peek(past(1, is_digit)) == '.')
      return false;
    add(Operator, take(1));
    return true;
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
      end_line();
    } else if (c == ',' || c == '|' || c == '&') {
      add(Comma, std::string(1, c));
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

  [[nodiscard]] bool is_in_bracket() const { return open_.size() > indents_.size() + 1; }
  [[nodiscard]] bool is_bullet(std::size_t ahead) const {
    return peek(ahead) == '-' && peek(ahead + 1) == ' ';
  }

  /// A line that ends with a colon opens a block, if keys or bullets are indented under it.
  void end_line() {
    const std::size_t indent = past_spaces(0);
    const bool has_bullet = is_bullet(indent);
    const bool has_indent = !is_in_bracket() && peek(indent) != '\n' && at_ + indent < text_.size();
    const std::vector<Lexeme>& so_far = open_.back().inside;
    const std::size_t key_end = past(indent, [](char c) { return is_letter(c) || is_digit(c); });
    const bool has_key = is_letter(peek(indent)) && peek(key_end) == ':';
    if (has_indent && !so_far.empty() && so_far.back().is(Assign) && so_far.back().text == ":" &&
        (has_bullet ? indent >= column_ : has_key && indent > column_)) {
      open(std::string(kIndent));
      indents_.push_back(column_);
    } else {
      while (has_indent && !indents_.empty() && indent <= indents_.back() &&
             (!has_bullet || indent != indents_.back() || open_.back().text != kIndent))
        close_indent();
      add(Newline);
    }
    ++line_;
    if (has_indent) start_line();
  }

  void start_line() {
    column_ = take(past_spaces(0)).size();
    while (is_bullet(0)) {
      open(std::string(kBullet));
      indents_.push_back(column_);
      column_ += take(past_spaces(1)).size();
    }
  }

  void close_indent() {
    std::vector<Lexeme>& inside = open_.back().inside;
    while (!inside.empty() && inside.back().is(Newline)) inside.pop_back();
    indents_.pop_back();
    close();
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
    constexpr std::array kSymbols{"⟨", "⟩", "√", "π", "×", "…"};
    const auto* found =
        find_row_if(kSymbols, [&](const char* symbol) { return text_.substr(at_).starts_with(symbol); });
    if (found == nullptr) return false;
    const std::string symbol = take(std::string_view(*found).size());
    if (symbol == "⟨") open(symbol);
    if (symbol == "⟩") close();
    if (symbol != "⟨" && symbol != "⟩") add(Operator, symbol == "…" ? "..." : symbol);
    return true;
  }

  void open(std::string bracket) {
    ++count_;
    if (open_.size() > kMaxNesting)
      throw std::runtime_error(tr("its brackets are nested more than {} deep", kMaxNesting));
    open_.push_back({Group, std::move(bracket), line_, at_, {}, false, 0, {}});
  }

  void close() {
    if (!is_in_bracket()) return;
    Lexeme group = std::move(open_.back());
    open_.pop_back();
    open_.back().count += group.count;
    open_.back().inside.push_back(std::move(group));
  }

  /// Its last number may have been cut short.
  void close_unclosed() {
    const Lexeme& group = open_.back();
    if (std::ranges::any_of(group.inside, [](const Lexeme& lexeme) { return lexeme.is(Number); }))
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

  [[nodiscard]] std::size_t past_index(std::size_t ahead) const {
    const std::size_t end = past(ahead, is_digit);
    return end > ahead && peek(end) == ',' && is_digit(peek(end + 1)) ? past(end + 1, is_digit) : end;
  }

  /// "[0] =" or "[1,0] =", as debuggers number the parts of an array.
  [[nodiscard]] bool is_index() const {
    const std::size_t end = past_index(1);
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
    const bool is_quoted = among(before(), "\"'");
    std::string text = take(end);
    if (peek() == '<' && !starts_number(1)) text = eigen_type(text, template_arguments());
    text += indices();
    add(Word, std::move(text)).is_quoted = is_quoted;
  }

  /// "[1,2]" for `[1][2]`, if a number is assigned to it. Otherwise it is an array's size.
  std::string indices() {
    std::string all;
    while (peek() == '[' && past(1, is_digit) > 1 && peek(past(1, is_digit)) == ']') {
      all += (all.empty() ? "[" : ",") + take(past(1, is_digit)).substr(1);
      take(1);
    }
    const bool is_assigned =
        among(peek(past_spaces(0)), "=:") && starts_number(past_spaces(past_spaces(0) + 1));
    return is_assigned && !all.empty() ? all + "]" : "";
  }

  std::string template_arguments() {
    constexpr std::size_t kLongest = 400;
    int depth = 0;
    for (std::size_t ahead = 0; ahead < kLongest && !among(peek(ahead), "\n={") && peek(ahead) != 0;
         ++ahead) {
      depth += static_cast<int>(peek(ahead) == '<') - static_cast<int>(peek(ahead) == '>');
      if (depth == 0) return take(ahead + 1);
    }
    return {};
  }

  /// Times, dates, versions, addresses and sizes such as 3x1. One that stands in a list of numbers is a word.
  bool skip_stamp() {
    if (!is_digit(peek())) return false;
    const std::size_t first = past(0, is_digit);
    const char joint = peek(first);
    const std::size_t second = past(first + 1, is_digit);
    std::size_t end = 0;
    if (peek() == '0' && among(peek(1), "xX")) {
      end = past(2, is_hex_digit);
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
    if (end > 0) take_stamp(end, joint == '.' && first <= 3 && second == first + 4 && end % 4 == first % 4);
    return end > 0;
  }

  void take_stamp(std::size_t size, bool may_be_thousands) {
    const std::vector<Lexeme>& so_far = open_.back().inside;
    const bool is_in_list =
        (is_in_bracket() && among(peek(size), ",;")) ||
        (so_far.size() > 1 && so_far.back().is(Comma) && so_far[so_far.size() - 2].is(Number));
    const std::string stamp = take(size);
    if (is_in_list || may_be_thousands) add(Word, stamp);
  }

  bool number() {
    std::optional<Lexeme> read = take_number(*this, commas_);
    if (read) add(read->kind, std::move(read->text)).unit = read->unit;
    return read.has_value();
  }

  Commas commas_;
  std::size_t line_ = 1;
  std::size_t count_ = 0;
  std::size_t code_line_ = 0;
  std::size_t column_ = 0;            ///< Where this line's text starts.
  std::vector<Lexeme> open_;          ///< The whole text, then the blocks, then the brackets.
  std::vector<std::size_t> indents_;  ///< The column of each block's label or bullet.
};

}  // namespace

std::vector<Lexeme> lexemes_of(std::string_view text, Commas commas) { return Reader(text, commas).read(); }

}  // namespace plumb::paste
