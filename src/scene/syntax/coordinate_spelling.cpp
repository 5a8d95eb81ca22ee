#include "scene/syntax/coordinate_spelling.h"

#include <algorithm>
#include <span>

#include "scene/functions/function_table.h"

namespace plumb {
namespace {

/// A pair of brackets, and the places of the tokens that are directly inside it.
struct Bracket {
  std::size_t open = 0;
  std::size_t close = 0;
  std::vector<std::size_t> inside;
};

std::vector<Bracket> brackets_of(const std::vector<Token>& tokens) {
  std::vector<Bracket> all;
  std::vector<Bracket> open;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    const Token& token = tokens[i];
    if (token.is("(") || token.is("[") || token.is("⟨")) {
      open.push_back({i, 0, {}});
    } else if (!open.empty() && (token.is(")") || token.is("]") || token.is("⟩"))) {
      open.back().close = i;
      all.push_back(std::move(open.back()));
      open.pop_back();
    } else if (!open.empty()) {
      open.back().inside.push_back(i);
    }
  }
  return all;
}

bool ends_operand(const Token& token) {
  return token.kind == Token::Kind::Number || token.kind == Token::Kind::Name || token.is(")") ||
         token.is("°") || token.is("²") || token.is("³");
}

bool starts_coordinate(const Token& token) {
  return token.kind == Token::Kind::Number || token.kind == Token::Kind::Name || token.is("(") ||
         token.is("√") || token.is("-") || token.is("+");
}

class Respeller {
 public:
  explicit Respeller(std::vector<Token>& tokens) : tokens_(tokens), is_gone_(tokens.size()) {}

  /// Empty unless one or two of that mark divide the bracket into coordinates, or more semicolons do, and
  /// its commas can all be decimal marks.
  [[nodiscard]] std::vector<std::size_t> separators(const Bracket& bracket, std::string_view mark) const {
    std::vector<std::size_t> found;
    for (const std::size_t i : bracket.inside) {
      if (tokens_[i].is(",") && !is_decimal_comma(i)) return {};
      if (!tokens_[i].is(mark)) continue;
      if (mark != ";" && (!ends_operand(tokens_[i - 1]) || !starts_coordinate(tokens_[i + 1]))) return {};
      found.push_back(i);
    }
    return mark == ";" || found.size() <= 2 ? found : std::vector<std::size_t>();
  }

  /// Whether the two bars could as well be round a size. Nobody writes the size of a plain number.
  [[nodiscard]] bool may_be_a_size(const std::vector<std::size_t>& bars) const {
    const auto is_name = [](const Token& token) { return token.kind == Token::Kind::Name; };
    return bars.size() == 2 && tokens_[bars[1] + 1].kind != Token::Kind::Number &&
           std::ranges::any_of(std::span(tokens_).subspan(bars[0], bars[1] - bars[0]), is_name);
  }

  /// The separators of whichever kind it has, and whether they can be nothing else.
  [[nodiscard]] std::pair<std::vector<std::size_t>, bool> marks_of(const Bracket& bracket,
                                                                   bool follows_capital) const {
    std::vector<std::size_t> marks = separators(bracket, ";");
    if (!marks.empty()) return {marks, true};
    marks = separators(bracket, "|");
    if (!marks.empty()) return {marks, !may_be_a_size(marks)};
    const auto is_comma = [&](std::size_t i) { return tokens_[i].is(","); };
    if (follows_capital && std::ranges::none_of(bracket.inside, is_comma)) marks = separators(bracket, "/");
    if (marks.size() != 2) marks.clear();
    return {marks, false};
  }

  void respell(const Bracket& bracket, const std::vector<std::size_t>& marks) {
    for (const std::size_t i : bracket.inside) {
      if (!tokens_[i].is(",")) continue;
      const Token& places = tokens_[i + 1];
      Token& whole = tokens_[i - 1];
      whole.number =
          whole.number + places.number * Rational::power(10, -static_cast<int>(places.end - places.begin));
      whole.end = places.end;
      is_gone_[i] = is_gone_[i + 1] = true;
    }
    for (const std::size_t i : marks) tokens_[i].text = ",";
  }

  void finish() {
    std::vector<Token> kept;
    for (std::size_t i = 0; i < tokens_.size(); ++i) {
      if (!is_gone_[i]) kept.push_back(std::move(tokens_[i]));
    }
    tokens_ = std::move(kept);
  }

 private:
  [[nodiscard]] bool is_decimal_comma(std::size_t i) const {
    const bool is_whole = tokens_[i - 1].kind == Token::Kind::Number && tokens_[i - 1].number.is_integer();
    const Token& places = tokens_[i + 1];
    const bool is_plain = tokens_[i].end - tokens_[i].begin == 1 && places.is_digits;
    return is_whole && is_plain && tokens_[i - 1].end == tokens_[i].begin && tokens_[i].end == places.begin &&
           !tokens_[i + 2].is(",");
  }

  std::vector<Token>& tokens_;
  std::vector<bool> is_gone_;
};

}  // namespace

Respelled respell_coordinates(std::vector<Token>& tokens, BarReading reading) {
  const bool may_name_a_point = tokens.size() > 4 && tokens[0].kind == Token::Kind::Name &&
                                tokens[1].is("(") && find_function(tokens[0].text) == nullptr;
  if (!may_name_a_point &&
      std::ranges::none_of(tokens, [](const Token& one) { return one.is("|") || one.is(";"); }))
    return {};
  Respeller respeller(tokens);
  Respelled result;
  std::vector<std::pair<Bracket, std::vector<std::size_t>>> doubtful;
  bool has_sure_ones = false;
  for (const Bracket& bracket : brackets_of(tokens)) {
    const bool is_head = may_name_a_point && bracket.open == 1 && bracket.close + 2 == tokens.size();
    const Token& before = tokens[bracket.open == 0 ? 0 : bracket.open - 1];
    if (!is_head && tokens[bracket.open].is("(") && before.kind == Token::Kind::Name &&
        find_function(before.text) != nullptr)
      continue;
    auto [marks, is_sure] =
        respeller.marks_of(bracket, is_head && tokens[0].text[0] >= 'A' && tokens[0].text[0] <= 'Z');
    if (marks.empty()) continue;
    result.names_a_point = result.names_a_point || (is_head && !is_sure);
    has_sure_ones = has_sure_ones || is_sure;
    if (is_sure) {
      respeller.respell(bracket, marks);
    } else {
      doubtful.emplace_back(bracket, std::move(marks));
    }
  }
  const bool takes_them = reading == BarReading::Coordinates ||
                          (reading == BarReading::ByTheLine && (has_sure_ones || result.names_a_point));
  for (const auto& [bracket, marks] : doubtful) {
    if (takes_them) respeller.respell(bracket, marks);
  }
  result.left_bars = !takes_them && !doubtful.empty();
  respeller.finish();
  return result;
}

}  // namespace plumb
