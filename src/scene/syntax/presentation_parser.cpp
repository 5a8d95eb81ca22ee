#include "scene/syntax/presentation_parser.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "scene/syntax/line_error.h"
#include "scene/syntax/view_parser.h"
#include "text/language.h"
#include "text/lookup.h"

namespace plumb {
namespace {

const Token& quoted(Parser& parser) {
  if (parser.peek().kind != Token::Kind::String) parser.fail_expected(tr("text in double quotes"));
  return parser.take();
}

Expr name(Parser& parser) {
  if (parser.peek().kind != Token::Kind::Name) parser.fail_expected(tr("an object's name"));
  const Token& token = parser.take();
  Expr expr;
  expr.kind = Expr::Kind::Name;
  expr.text = token.text;
  expr.begin = static_cast<std::uint32_t>(token.begin);
  expr.end = static_cast<std::uint32_t>(token.end);
  return expr;
}

/// What stands between a pair of braces, which begins at `offset` in the line.
ProsePart placeholder(std::string_view inside, std::size_t offset) {
  const bool is_value = inside.starts_with('=');
  const std::size_t bar = is_value ? std::string_view::npos : inside.find('|');
  std::string padded(offset, ' ');  // So that every offset, in an error too, is an offset in the line.
  padded += is_value ? " " + std::string(inside.substr(1)) : std::string(inside.substr(0, bar));
  std::vector<Token> tokens;
  tokenise(padded, tokens);
  Parser parser(padded, tokens);
  ProsePart part{is_value ? ProsePart::Kind::Value : ProsePart::Kind::Tinted,
                 {},
                 is_value ? parser.expression() : name(parser)};
  if (parser.peek().kind != Token::Kind::End)
    parser.fail_expected(tr("'}' (a value is written {=…}, and a brace {{)"));
  if (!is_value)
    part.words = bar == std::string_view::npos ? part.expr.text : std::string(inside.substr(bar + 1));
  return part;
}

/// `source` is the text as it stands in the line from `offset` on, with any quotes and escapes.
Prose prose_from(const std::string& text, std::size_t offset, std::string_view source) {
  std::vector<ProsePart> parts;
  // Both have the same braces, so the nth of one is the nth of the other.
  std::size_t in_text = 0;
  std::size_t in_source = 0;
  const auto place_of_brace = [&](std::size_t at) {
    for (; in_text <= at; ++in_text) {
      if (text[in_text] == '{') in_source = source.find('{', in_source) + 1;
    }
    return offset + in_source - 1;
  };
  for (std::size_t at = 0; at < text.size(); ++at) {
    const bool doubled =
        (text[at] == '{' || text[at] == '}') && at + 1 < text.size() && text[at + 1] == text[at];
    if (text[at] == '{' && !doubled) {
      const std::size_t close = text.find('}', at);
      if (close == std::string::npos) {
        throw LineError(place_of_brace(at), tr("this '{' is never closed; add '}', or write {{ for a brace"));
      }
      parts.push_back(
          placeholder(std::string_view(text).substr(at + 1, close - at - 1), place_of_brace(at) + 1));
      at = close;
      continue;
    }
    if (parts.empty() || parts.back().kind != ProsePart::Kind::Words) parts.emplace_back();
    parts.back().words += text[at];
    if (doubled) ++at;
  }
  return {text, std::move(parts)};
}

Prose prose(Parser& parser) {
  const Token& token = quoted(parser);
  return prose_from(token.text, token.begin, parser.source(token.begin, token.end));
}

/// Of "#rrggbb".
Hue rgb_colour(Parser& parser) {
  const Token& token = parser.take();
  const std::string& text = token.text;
  if (text.size() != 7 || text[0] != '#' ||
      text.find_first_not_of("0123456789abcdefABCDEF", 1) != std::string::npos)
    throw LineError(token.begin,
                    tr(R"(a colour in quotes is written "#ff8000", and a label is written label "…")"));
  return hue_of_rgb(static_cast<std::uint32_t>(std::stoul(text.substr(1), nullptr, 16)));
}

void add_style_word(Parser& parser, Appearance& appearance) {
  constexpr std::array<std::pair<std::string_view, bool Appearance::*>, 11> kFlags{
      {{"hidden", &Appearance::hidden},
       {"unlisted", &Appearance::unlisted},
       {"dashed", &Appearance::dashed},
       {"thin", &Appearance::thin},
       {"thick", &Appearance::thick},
       {"faint", &Appearance::faint},
       {"solid", &Appearance::solid},
       {"trail", &Appearance::trail},
       {"shown", &Appearance::shown},
       {"untrailed", &Appearance::untrailed},
       {"character", &Appearance::character}}};
  if (parser.accept("label")) {
    appearance.label = prose(parser);
    return;
  }
  if (parser.peek().kind == Token::Kind::String) {
    appearance.hue = rgb_colour(parser);
    return;
  }
  std::string known;
  for (std::size_t i = 0; i < kHueNames.size(); ++i) {
    if (parser.accept(kHueNames[i]) || (kHueNames[i] == "grey" && parser.accept("gray"))) {
      appearance.hue = static_cast<Hue>(i);
      return;
    }
    known += fmt::format("{}, ", kHueNames[i]);
  }
  for (const auto& [word, flag] : kFlags) {
    if (parser.accept(word)) {
      appearance.*flag = true;
      return;
    }
    known += fmt::format("{}, ", word);
  }
  for (std::size_t i = 0; i < kColouringNames.size(); ++i) {
    if (parser.accept(kColouringNames[i])) {
      appearance.colouring = static_cast<Colouring>(i);
      return;
    }
    known += fmt::format("{}, ", kColouringNames[i]);
  }
  if (parser.peek().is("faults") || parser.peek().is("nofaults")) {
    appearance.faults = parser.take().is("faults");
    return;
  }
  known += "faults, nofaults, ";
  parser.fail_expected(tr("a style ({}or label \"…\")", known));
}

Appearance appearance(Parser& parser) {
  Appearance result;
  do {
    add_style_word(parser, result);
  } while (parser.accept(","));
  return result;
}

Style style(Parser& parser) {
  Style result;
  do {
    result.names.push_back(name(parser));
  } while (parser.accept(","));
  parser.require(":", phrase("':' and a style"));
  result.appearance = appearance(parser);
  return result;
}

Decoration decoration(Parser& parser) {
  Decoration result{parser.expression(), {}};
  if (parser.accept(":")) result.appearance = appearance(parser);
  return result;
}

Title title(Parser& parser) {
  const std::string& full = quoted(parser).text;
  return {full, parser.peek().kind == Token::Kind::String ? parser.take().text : full};
}

Result result(Parser& parser) {
  std::string caption;
  if (parser.peek().kind == Token::Kind::String && parser.peek(1).is(":")) {
    caption = parser.take().text;
    parser.take();
  }
  if (parser.peek().kind == Token::Kind::String) return {caption, prose(parser)};
  return {caption, parser.expression()};
}

Step step(Parser& parser) {
  Step result{prose(parser), {}};
  if (!parser.accept(":")) return result;
  do {
    std::optional<Expr> subject;
    if (parser.at_equals(1)) {
      subject = name(parser);
      parser.take();
    }
    result.lines.push_back({std::move(subject), parser.expression()});
  } while (parser.accept(";"));
  return result;
}

Preset preset(Parser& parser) {
  Preset result{quoted(parser).text, {}, {}};
  parser.require(":", phrase("':' and the definitions to set"));
  do {
    if (!parser.at_equals(1) && parser.accept("view")) {
      result.view = parse_view(parser);
      continue;
    }
    const std::size_t begin = name(parser).begin;
    const bool is_equation = parser.accept(":");
    if (!is_equation) parser.require("=", phrase("'=' and the object's new definition"));
    const Expr value = is_equation ? parser.equations(parser.expression(), false) : parser.expression();
    result.definitions.emplace_back(parser.source(begin, value.end));
  } while (parser.accept(";"));
  return result;
}

Walk walk(Parser& parser) {
  Expr who = name(parser);
  parser.require("on", phrase("'on' and a mesh"));
  Expr ground = parser.expression();
  parser.require(":", phrase("':' and 'yaw NAME, pitch NAME'"));
  constexpr std::array<std::string_view, 5> kWords{"yaw", "pitch", "step", "slope", "size"};
  std::array<std::optional<Expr>, kWords.size()> given;
  do {
    const auto* word = find_row_if(kWords, [&](std::string_view one) { return parser.peek().is(one); });
    if (word == nullptr || given[word - kWords.data()])
      parser.fail_expected(tr("yaw, pitch, step, slope or size, once each"));
    parser.take();
    given[word - kWords.data()] = parser.expression();
  } while (parser.accept(","));
  auto& [yaw, pitch, step, slope, size] = given;
  if (!yaw || !pitch) parser.fail_expected(tr("both 'yaw NAME' and 'pitch NAME'"));
  return {std::move(who),  std::move(ground), std::move(*yaw), std::move(*pitch),
          std::move(step), std::move(slope),  std::move(size)};
}

Magnifier magnifier(Parser& parser) {
  Magnifier result{name(parser), false, {}, false};
  parser.take();
  result.is_double = parser.accept("double");
  if (!result.is_double) parser.require("float", phrase("'float' or 'double'"));
  if (!parser.accept(",")) return result;
  result.starts_at_point = parser.accept("from");
  if (!result.starts_at_point) parser.require("around", phrase("'around' or 'from', and a point's name"));
  result.point = name(parser);
  return result;
}

}  // namespace

Prose parse_prose(const std::string& text, std::size_t offset) { return prose_from(text, offset, text); }

Prose parse_prose(Parser& parser) { return prose(parser); }

Expr parse_name(Parser& parser) { return name(parser); }

std::optional<Statement> presentation_statement(Parser& parser) {
  if (parser.peek(1).is("right") && parser.accept("view")) {
    for (const char* word : {"right", "-", "handed"}) parser.require(word, phrase("'view right-handed'"));
    return Statement{0, RightHanded{}, {}};
  }
  if (parser.accept("view")) return Statement{0, parse_view(parser), {}};
  if (parser.accept("title")) return Statement{0, title(parser), {}};
  if (parser.accept("preset")) return Statement{0, preset(parser), {}};
  if (parser.peek(2).is("on") && parser.accept("walk")) return Statement{0, walk(parser), {}};
  Statement statement;
  parser.stop_at("when");
  if (parser.accept("style")) {
    statement.body = style(parser);
  } else if (parser.accept("draw")) {
    statement.body = decoration(parser);
  } else if (parser.accept("text")) {
    statement.body = Passage{Passage::Role::Text, prose(parser)};
  } else if (parser.accept("verdict")) {
    statement.body = Passage{Passage::Role::Verdict, prose(parser)};
  } else if (parser.accept("note")) {
    statement.body = Passage{Passage::Role::Note, prose(parser)};
  } else if (parser.accept("result")) {
    statement.body = result(parser);
  } else if (parser.accept("step")) {
    statement.body = step(parser);
  } else if (parser.peek(2).is(":") && parser.accept("precision")) {
    // With no colon, `precision d` is a product.
    statement.body = magnifier(parser);
  } else {
    parser.stop_at("");
    return std::nullopt;
  }
  if (parser.accept("when")) statement.condition = parser.expression();
  return statement;
}

}  // namespace plumb
