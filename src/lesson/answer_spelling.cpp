#include "lesson/answer_spelling.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <span>

#include "scene/syntax/lexer.h"
#include "scene/syntax/line_error.h"
#include "scene/syntax/parser.h"
#include "text/ascii.h"
#include "text/utf8.h"

namespace plumb {
namespace {

using Tokens = std::span<const Token>;

void replace_all(std::string& text, std::string_view from, std::string_view to) {
  for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
    text.replace(at, from.size(), to);
}

std::string_view without_padding(std::string_view text) { return trimmed_end(trimmed(text, U" "), U" ."); }

std::vector<Token> tokens_of(std::string_view text) {
  std::vector<Token> tokens;
  tokenise(text, tokens);
  return tokens;
}

bool is_any(const Token& token, std::initializer_list<std::string_view> texts) {
  return std::ranges::any_of(texts, [&](std::string_view text) { return token.is(text); });
}

bool has_any(Tokens tokens, std::initializer_list<std::string_view> texts) {
  return std::ranges::any_of(tokens, [&](const Token& token) { return is_any(token, texts); });
}

/// Takes off the first of the endings that is there, is not the end of a longer word, and is not all of it.
bool cut_ending(std::string_view& text, std::initializer_list<std::string_view> endings) {
  for (const std::string_view ending : endings) {
    if (text.size() <= ending.size() || !text.ends_with(ending)) continue;
    const std::string_view rest = text.substr(0, text.size() - ending.size());
    if (is_ascii_letter(ending.front()) && is_ascii_letter(rest.back())) continue;
    text = without_padding(rest);
    return true;
  }
  return false;
}

std::string_view without_unit(std::string_view stage) {
  std::string_view rest = stage;
  cut_ending(rest, {"^2", "^3", "²", "³", "2", "3", "squared", "cubed"});
  if (!cut_ending(rest, {"units", "unit", "mm", "cm", "km", "m", "metres", "metre", "meters", "meter", "ft",
                         "feet", "inches", "単位", "センチメートル", "メートル"}))
    return stage;
  cut_ending(rest, {"square", "sq", "cubic", "平方", "立方"});
  return rest;
}

/// Whether it is in letters, as d, |u × v| and ∠ABC are.
bool is_notation(std::string_view stage) {
  if (stage.size() == 1 && is_ascii_letter(stage[0])) return true;
  try {
    return std::ranges::any_of(tokens_of(stage), [](const Token& token) {
      return token.kind == Token::Kind::Name &&
             !is_any(token, {"i", "j", "k", "pi", "π", "deg", "rad", "abs", "sin", "cos", "tan", "asin",
                             "acos", "atan", "atan2"});
    });
  } catch (const LineError&) {
    return true;
  }
}

void bracket_mixed_numbers(std::string& text) {
  const std::vector<Token> tokens = tokens_of(text);
  const auto is_whole = [&](std::size_t i) {
    return tokens[i].kind == Token::Kind::Number && tokens[i].number.is_integer();
  };
  for (std::size_t last = tokens.size(); last-- > 3;) {
    const std::size_t first = last - 3;
    const bool is_mixed = is_whole(first) && is_whole(first + 1) && tokens[last - 1].is("/") &&
                          is_whole(last) && (tokens[last].number - tokens[first + 1].number).sign() > 0;
    if (!is_mixed || (first > 0 && is_any(tokens[first - 1], {"/", "^"}))) continue;
    text.insert(tokens[last].end, ")");
    text.insert(tokens[first].end, " +");
    text.insert(tokens[first].begin, "(");
  }
}

/// The index of the bracket that closes the first of them, or else of the End.
std::size_t closer_of(Tokens tokens) {
  int depth = 0;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    depth += static_cast<int>(tokens[i].is("(")) - static_cast<int>(tokens[i].is(")"));
    if (depth == 0) return i;
  }
  return tokens.size() - 1;
}

/// The scene language has only the arctangent of two arguments.
void call_inverses(std::string& text) {
  std::vector<Token> tokens = tokens_of(text);
  if (is_any(tokens[0], {"asin", "acos", "atan"}) && !tokens[1].is("("))
    text = fmt::format("{}({})", tokens[0].text, text.substr(tokens[1].begin));
  while (true) {
    tokens = tokens_of(text);
    const auto name = std::ranges::find_if(tokens, [](const Token& token) { return token.is("atan"); });
    if (name == tokens.end() || !name[1].is("(")) return;
    const Tokens argument(name + 1, tokens.end());
    text.insert(argument[closer_of(argument)].begin, ", 1");
    text.insert(name->end, "2");
  }
}

/// On paper, a unit at the end of plain arithmetic is the unit of all of it.
void bracket_degrees(std::string& text) {
  const std::vector<Token> tokens = tokens_of(text);
  if (tokens.size() < 5 || !is_any(tokens[tokens.size() - 2], {"°", "deg"})) return;
  const Tokens number = Tokens(tokens).first(tokens.size() - 2);
  const bool is_plain = std::ranges::none_of(number, [](const Token& token) {
    return token.is("°") || (token.kind == Token::Kind::Name && !is_any(token, {"pi", "π"}));
  });
  if (is_plain) text.insert(number.back().end, ")").insert(0, "(");
}

/// What follows the name in `r = …`, `r(t) = …` or `OP = …`, or all of them if there is no equals sign. Empty
/// unless that is a point or vector.
Tokens vector_form(Tokens tokens) {
  const auto is_equals = [](const Token& token) { return token.is("="); };
  const auto equals = std::ranges::find_if(tokens, is_equals);
  if (equals != tokens.end()) {
    const Tokens head(tokens.begin(), equals);
    const bool is_name =
        !head.empty() && head[0].kind == Token::Kind::Name &&
        (head.size() == 1 || (head[1].is("(") && closer_of(head.subspan(1)) + 2 == head.size()));
    if (!is_name) return {};
    tokens = Tokens(equals + 1, tokens.end());
  }
  const bool is_vector = has_any(tokens, {",", "i", "j", "k"}) && !has_any(tokens, {"="});
  return is_vector ? tokens : Tokens();
}

std::vector<std::string> parameters_in(Tokens tokens, bool is_vector_form, std::size_t wanted) {
  std::set<std::string> letters;
  std::set<std::string> with_units;
  for (const Token& token : tokens) {
    if (token.kind != Token::Kind::Name || !is_letter_name(token.text) || token.is("π") ||
        (!is_vector_form && is_any(token, {"x", "y", "z"})))
      continue;
    with_units.insert(token.text);
    if (!is_any(token, {"i", "j", "k"})) letters.insert(token.text);
  }
  const std::set<std::string>& chosen = with_units.size() == wanted ? with_units : letters;
  return {chosen.begin(), chosen.end()};
}

/// The tokens' text, with others for some of them. Requires that they run to the End.
std::string respelled(std::string_view text, Tokens tokens,
                      const std::map<std::string, std::string>& others) {
  std::string result;
  std::size_t at = tokens[0].begin;
  for (const Token& token : tokens) {
    const auto other = others.find(token.text);
    if (other == others.end()) continue;
    result.append(text.substr(at, token.begin - at)).append(other->second);
    at = token.end;
  }
  return result.append(text.substr(at));
}

}  // namespace

std::string plainly(std::string_view typed) {
  std::string text;
  for (std::size_t at = 0; at < typed.size();)
    append_character(text, plain_character(next_character(typed, at)));
  constexpr auto kSpellings =
      std::to_array<std::pair<std::string_view, std::string_view>>({{"≈", "="},
                                                                    {"≒", "="},
                                                                    {"。", ""},
                                                                    {"degrees", "°"},
                                                                    {"degree", "°"},
                                                                    {"度", "°"},
                                                                    {"radians", "rad"},
                                                                    {"radian", "rad"},

                                                                    {"ラジアン", "rad"},
                                                                    {"ルート", "√"},
                                                                    {"sqrt", "√"},
                                                                    {"**", "^"},
                                                                    {"\n", " "},
                                                                    {"\r", " "}});
  for (const auto& [from, to] : kSpellings) replace_all(text, from, to);
  for (const std::string function : {"sin", "cos", "tan"}) {
    const std::string inverse = fmt::format("a{} ", function);
    replace_all(text, "arc" + function, inverse);
    for (const char* power : {"^-1", "^(-1)", "^{-1}", "⁻¹"}) replace_all(text, function + power, inverse);
  }
  return std::string(without_padding(text));
}

std::vector<std::string_view> stages_of(std::string_view text) {
  std::vector<std::string_view> stages;
  for (std::size_t equals = text.find('='); equals != std::string_view::npos; equals = text.find('=')) {
    const std::string_view stage = without_unit(without_padding(text.substr(0, equals)));
    if (!stage.empty() && !is_notation(stage)) stages.emplace_back(stage);
    text.remove_prefix(equals + 1);
  }
  stages.emplace_back(without_unit(without_padding(text)));
  return stages;
}

std::string as_expression(std::string stage) {
  bracket_mixed_numbers(stage);
  call_inverses(stage);
  bracket_degrees(stage);
  return stage;
}

std::vector<std::string> as_equations(const std::string& text, std::size_t parameters) {
  const std::vector<Token> all = tokens_of(text);
  const Tokens vector = vector_form(all);
  // A dot may also be a product of a parameter, as in (x, y, z) = A + t · v.
  const bool is_dotted = vector.empty() && has_any(all, {"·", "."}) && std::ranges::count(text, '=') == 1 &&
                         (has_any(all, {"r"}) || parameters_in(all, false, 0).empty());
  if (is_dotted) return {respelled(text, all, {{"r", "(x, y, z)"}, {".", "·"}})};
  const Tokens tokens = vector.empty() ? Tokens(all) : vector;
  const auto equations = [&](const std::map<std::string, std::string>& others) {
    return (vector.empty() ? "" : "r = ") + respelled(text, tokens, others);
  };
  // One equation in numbers has no parameter, and any letter in it is a mistake.
  const bool is_single = !has_any(tokens, {","}) && std::ranges::count(text, '=') == 1 && vector.empty();
  const std::vector<std::string> letters = parameters_in(tokens, !vector.empty(), parameters);
  if (is_single || letters.empty() || letters.size() > 2) return {equations({})};
  if (letters.size() == 1) return {equations({{letters[0], "t"}})};
  return {equations({{letters[0], "t"}, {letters[1], "(0)"}}),
          equations({{letters[0], "(0)"}, {letters[1], "t"}}),
          equations({{letters[0], "t"}, {letters[1], "(1)"}})};
}

std::vector<std::string> as_pairs_of_planes(const std::string& text) {
  const std::vector<Token> all = tokens_of(text);
  if (!has_any(all, {"×"}) || !has_any(all, {"r"}) || has_any(all, {"·", "."}) || !vector_form(all).empty() ||
      std::ranges::count(text, '=') != 1)
    return {};
  const std::string plain = respelled(text, all, {{"r", "(x, y, z)"}});
  const std::string_view left = std::string_view(plain).substr(0, plain.find('='));
  const std::string_view right = without_padding(std::string_view(plain).substr(left.size() + 1));
  std::vector<std::string> pairs;
  for (const auto& [first, second] : {std::pair{"i", "j"}, {"j", "k"}, {"k", "i"}, {"(i + j)", "(j + k)"}}) {
    pairs.push_back(fmt::format("({0}) · {2} = ({1}) · {2}, ({0}) · {3} = ({1}) · {3}", left,
                                right == "0" ? "0i" : right, first, second));
  }
  return pairs;
}

}  // namespace plumb
