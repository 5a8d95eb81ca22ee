#include "scene/edit/restructure.h"

#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <stdexcept>

#include "scene/ambiguity/spelling_questions.h"
#include "scene/edit/edit.h"
#include "scene/edit/names.h"
#include "scene/eval/equation_variables.h"
#include "scene/eval/name_runs.h"
#include "scene/syntax/latex.h"
#include "scene/syntax/lexer.h"
#include "scene/syntax/parser.h"
#include "text/encoding.h"
#include "text/language.h"
#include "text/utf8.h"
#include "value/value_text.h"

namespace plumb {
namespace {

/// As many as can be read.
std::vector<Token> tokens_of(std::string_view line, std::size_t offset = 0) {
  std::vector<Token> tokens;
  try {
    tokenise_with_latex(line, tokens);
  } catch (const LineError&) {
    tokens.push_back({Token::Kind::End, {}, {}, line.size(), line.size()});
  }
  for (Token& token : tokens) {
    token.begin += offset;
    token.end += offset;
  }
  return tokens;
}

/// A name that is about to change, and the runs of names that it is in, such as AB.
struct Renaming {
  const Scene& scene;
  std::string old;
  std::string name;

  /// What the token becomes. Empty if it does not mention the name.
  [[nodiscard]] std::string of(const std::string& text) const {
    if (same_name_in(scene, text).value_or(text) == old) return name;
    for (const bool in_equation : {false, true}) {
      std::vector<Run> runs;
      try {
        runs = runs_of(name_at(text, {}), {scene, {}, in_equation});
      } catch (const LineError&) {
        return {};
      }
      if (runs.size() != 1) continue;
      std::string joined;
      for (const std::string& piece : runs[0].pieces) joined += piece == old ? name : piece;
      return joined != text ? joined : "";
    }
    return {};
  }
};

/// The tokens that mention the name and are not a call, a coordinate or a keyword.
void add_mentions(const std::vector<Token>& tokens, const Renaming& name, std::vector<Token>& mentions) {
  for (std::size_t i = 0; i + 1 < tokens.size(); ++i) {
    const bool is_call = tokens[i + 1].is("(") && !is_letter_name(tokens[i].text);
    if (tokens[i].kind == Token::Kind::Name && !is_call && !name.of(tokens[i].text).empty())
      mentions.push_back(tokens[i]);
  }
}

void add_mentions_in_prose(std::string_view line, const Token& quoted, const Renaming& name,
                           std::vector<Token>& mentions) {
  for (std::size_t at = line.find('{', quoted.begin); at < quoted.end; at = line.find('{', at + 1)) {
    if (line.substr(at).starts_with("{{")) {
      ++at;
      continue;
    }
    const std::size_t end =
        std::min(line.find_first_of(line.substr(at).starts_with("{=") ? "}" : "}|", at), quoted.end);
    add_mentions(tokens_of(line.substr(at + 1, end - at - 1), at + 1), name, mentions);
  }
}

/// Where the statement means the object of that name, from left to right.
std::vector<Token> mentions_in(const Scene& scene, const Statement& statement, const Renaming& name) {
  std::vector<const Expr*> uses;
  for (const Expr* expr : expressions_of(statement)) {
    for_each_reference(*expr, scene, [&](const Expr& use) {
      if (use.text == name.old) uses.push_back(&use);
    });
  }
  const auto* definition = std::get_if<Definition>(&statement.body);
  const bool is_preset = std::holds_alternative<Preset>(statement.body);
  const bool defines_it = definition != nullptr && definition->name == name.old;
  std::vector<Token> mentions;
  // A corner's name is in the text only if its solid is named by all its corners.
  if (definition != nullptr && definition->origin == Definition::Origin::Corner &&
      (!defines_it || definition->name_at == 0))
    return mentions;
  if (uses.empty() && !is_preset && !defines_it) return mentions;
  const std::string& line = scene.line(statement.line);
  const std::vector<Token> tokens = tokens_of(line);
  if (is_preset) {
    add_mentions(tokens, name, mentions);
    return mentions;
  }
  for (const Token& token : tokens) {
    const auto is_at = [&](const Expr* use) { return use->begin <= token.begin && token.end <= use->end; };
    if (token.kind == Token::Kind::String && definition == nullptr)
      add_mentions_in_prose(line, token, name, mentions);
    if (token.kind == Token::Kind::Name && !name.of(token.text).empty() &&
        ((defines_it && token.begin == definition->name_at) || std::ranges::any_of(uses, is_at)))
      mentions.push_back(token);
  }
  return mentions;
}

std::vector<std::string> meanings_of(const Scene& scene) {
  std::vector<std::string> meanings{std::to_string(scene.diagnostics().size())};
  for (std::size_t i = 0; i < scene.objects().size(); ++i) {
    const std::optional<Value>& value = scene.value(i);
    meanings.push_back(value ? full_text(*value) : "");
  }
  std::ranges::sort(meanings);  // A corner that is named moves to a line of its own.
  return meanings;
}

/// Takes items out of a comma-separated list, with their commas. False if none would be left.
bool remove_items(std::string& line, const std::vector<std::pair<std::size_t, std::size_t>>& items,
                  const std::vector<bool>& goes) {
  if (std::ranges::find(goes, false) == goes.end()) return false;
  std::string kept;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (!goes[i])
      kept += (kept.empty() ? "" : ", ") + line.substr(items[i].first, items[i].second - items[i].first);
  }
  line.replace(items.front().first, items.back().second - items.front().first, kept);
  return true;
}

/// The last style line that names the object, if it is that object's alone and always applies.
std::optional<std::size_t> own_style_line(const Scene& scene, const std::string& name) {
  std::optional<std::size_t> own;
  for (const Statement& statement : scene.statements()) {
    const auto* style = std::get_if<Style>(&statement.body);
    if (style == nullptr || std::ranges::find(style->names, name, &Expr::text) == style->names.end())
      continue;
    own = style->names.size() == 1 && !statement.condition && !scene.is_bad(statement.line)
              ? std::optional(statement.line)
              : std::nullopt;
  }
  return own;
}

/// Their dependents, and whatever shares a line with one.
std::vector<bool> deleted_with(const Scene& scene, std::vector<std::size_t> objects) {
  for (;;) {
    std::vector<bool> goes = scene.affected_by(objects);
    const std::size_t count = objects.size();
    for (std::size_t i = 1; i < goes.size(); ++i) {
      if (scene.line_of(i - 1) == scene.line_of(i) && goes[i - 1] != goes[i])
        objects.push_back(goes[i] ? i - 1 : i);
    }
    if (objects.size() == count) return goes;
  }
}

std::string_view editable_line(const Scene& scene, std::size_t index) {
  const std::string_view line = scene.line(index);
  return index == 0 ? without_byte_order_mark(line) : line;
}

/// `height` is that of the ground, which is seldom what someone with a pyramid wants.
std::optional<OtherForm> height_above(const Expr& call, std::string line, const Scene& scene) {
  const Type ground = evaluate(call.parts[1], scene).type;
  if (ground == Type::Mesh) return std::nullopt;
  const std::string point(source_of(call.parts[0], line));
  const std::string flat(source_of(call.parts[1], line));
  const std::string distance = fmt::format(
      "distance({}, {})", point,
      ground == Type::Plane && (scene.defines(flat) || flat.ends_with(')')) ? flat : "plane(" + flat + ")");
  return OtherForm{tr("This is the height of {} itself, under {}", flat, point),
                   tr("Measure how high {} is above it", point),
                   line.replace(call.begin, call.end - call.begin, distance)};
}

}  // namespace

void rename(Scene& scene, std::size_t object, const std::string& name) {
  const std::string old = scene.objects()[object].name;
  if (name == old) return;
  if (!is_valid_name(name))
    throw std::runtime_error(tr(
        "'{}' cannot be a name. Use letters, digits and _, starting with a letter; x, y and z are reserved.",
        name));
  if (scene.defines(name)) throw std::runtime_error(tr("The scene already has a '{}'.", name));
  LineEdits edits;
  const Renaming renaming{scene, old, name};
  if (const Expr* corner = scene.definition(object);
      scene.origin_of(object) == Definition::Origin::Corner &&
      std::get<Definition>(scene.statements()[scene.objects()[object].statement].body).name_at == 0) {
    const Expr& solid = corner->parts[0];
    if (solid.kind != Expr::Kind::Name) throw std::runtime_error(tr("Give its solid a name first."));
    edits.added.push_back(
        fmt::format("{} = corner({}, {})", name, solid.text, short_text(*corner->parts[1].literal)));
  }
  if (const Expr* value = scene.definition(object); value != nullptr && !scene.defines(old)) {
    edits.replaced[scene.line_of(object)] =
        std::string(scene.line(scene.line_of(object)))
            .insert(value->begin, name + (value->kind == Expr::Kind::Equations ? ": " : " = "));
  }
  for (const Statement& statement : scene.statements()) {
    std::vector<Token> mentions = mentions_in(scene, statement, renaming);
    if (mentions.empty()) continue;
    std::string line = scene.line(statement.line);
    std::ranges::reverse(mentions);
    for (const Token& token : mentions) {
      const auto* definition = std::get_if<Definition>(&statement.body);
      const bool is_head =
          definition != nullptr && token.begin == definition->name_at && definition->name == old;
      // `t(B - A)` is a product and `P(1, 2)` a point, but only for a name of one letter.
      const bool is_before_bracket = line.find_first_not_of(' ', token.end) == line.find('(', token.end) &&
                                     line.find('(', token.end) != std::string::npos;
      const char* joint = is_head ? " = " : "*";
      const std::string fresh = renaming.of(token.text);
      line.replace(token.begin, token.end - token.begin,
                   fresh + (is_before_bracket && !is_letter_name(fresh) ? joint : ""));
    }
    edits.replaced[statement.line] = std::move(line);
  }
  Scene renamed = scene;
  renamed.edit_lines(edits);
  if (meanings_of(renamed) != meanings_of(scene))
    throw std::runtime_error(tr("'{}' would change what another line means. Choose another name.", name));
  scene = std::move(renamed);
}

std::string ensure_named(Scene& scene, std::size_t object) {
  // A word is used, since a letter would soon be typed for something else, and so redefine it.
  const Type type = scene.value(object).value_or(Value{}).type;
  if (!scene.defines(scene.objects()[object].name))
    rename(scene, object,
           FreshNames(scene).numbered(std::string(type == Type::Hull ? "solid" : name_of(type))));
  return scene.objects()[object].name;
}

std::vector<std::size_t> dependents_of(const Scene& scene, const std::vector<std::size_t>& objects) {
  std::vector<bool> affected = deleted_with(scene, objects);
  for (const std::size_t object : objects) affected[object] = false;
  std::vector<std::size_t> dependents;
  for (std::size_t i = 0; i < affected.size(); ++i) {
    if (affected[i]) dependents.push_back(i);
  }
  return dependents;
}

LineEdits deletion_of(const Scene& scene, const std::vector<std::size_t>& objects) {
  const std::vector<bool> goes = deleted_with(scene, objects);
  const auto is_gone = [&](const std::string& name) {
    const std::optional<std::size_t> object = scene.find(name);
    return object && goes[*object];
  };
  LineEdits edits;
  for (std::size_t i = 0; i < goes.size(); ++i) {
    if (goes[i]) edits.replaced[scene.line_of(i)] = std::nullopt;
  }
  for (const Statement& statement : scene.statements()) {
    if (std::holds_alternative<Definition>(statement.body)) continue;
    std::string line = scene.line(statement.line);
    std::ptrdiff_t mentions = 0;
    for (const Expr* expr : expressions_of(statement))
      for_each_name(*expr, [&](const Expr& name) { mentions += is_gone(name.text) ? 1 : 0; });
    if (std::holds_alternative<Preset>(statement.body))
      mentions += std::ranges::count_if(tokens_of(line), [&](const Token& token) {
        return token.kind == Token::Kind::Name && is_gone(token.text);
      });
    if (mentions == 0) continue;
    std::vector<std::pair<std::size_t, std::size_t>> places;
    std::vector<bool> gone;
    if (const auto* style = std::get_if<Style>(&statement.body)) {
      for (const Expr& name : style->names) {
        places.emplace_back(name.begin, name.end);
        gone.push_back(is_gone(name.text));
      }
    }
    const bool survives = std::ranges::count(gone, true) == mentions && remove_items(line, places, gone);
    edits.replaced[statement.line] = survives ? std::optional(line) : std::nullopt;
  }
  return edits;
}

void restyle(Scene& scene, std::size_t object, std::string_view word,
             const std::vector<std::string_view>& rivals) {
  const std::string name = ensure_named(scene, object);
  const std::optional<std::size_t> index = own_style_line(scene, name);
  if (!index) {
    if (!word.empty()) scene.edit_lines({{}, {fmt::format("style {}: {}", name, word)}});
    return;
  }
  std::string line = scene.line(*index);
  const std::vector<Token> tokens = tokens_of(line);
  std::vector<std::pair<std::size_t, std::size_t>> words;
  std::vector<bool> goes;
  for (std::size_t i = 3; i + 1 < tokens.size(); ++i) {  // After `style NAME :`.
    const bool is_quoted = tokens[i].kind == Token::Kind::String;
    if (is_quoted && tokens[i - 1].is("label")) {
      words.back().second = tokens[i].end;
    } else if (is_quoted || tokens[i].kind == Token::Kind::Name) {
      words.emplace_back(tokens[i].begin, tokens[i].end);
      // A colour in quotes goes when the named colours do.
      goes.push_back(std::ranges::find(rivals, is_quoted ? kHueNames[0] : tokens[i].text) != rivals.end());
    }
  }
  if (!word.empty()) {
    const std::size_t end = words.back().second;
    line.insert(end, ", " + std::string(word));
    words.emplace_back(end + 2, end + 2 + word.size());
    goes.push_back(false);
  }
  const std::string comment = scene.line(*index).substr(tokens.back().begin);
  if (!remove_items(line, words, goes)) line = comment;
  scene.edit_lines({{{*index, line.empty() ? std::nullopt : std::optional(line)}}, {}});
}

std::optional<OtherForm> other_form(const Scene& scene, std::size_t object) {
  const Expr* expr = scene.definition(object);
  if (expr == nullptr || !scene.value(object)) return std::nullopt;
  if (expr->calls(Fn::Height) && expr->parts.size() == 2)
    return height_above(*expr, scene.line(scene.line_of(object)), scene);
  const bool reflects = expr->calls(Fn::Reflect);
  if (!reflects && !expr->builds(Type::Line) && !expr->builds(Type::Ray)) return std::nullopt;
  if (reflects && evaluate(expr->parts[1], scene).type != Type::Plane) return std::nullopt;
  const Expr& part = expr->parts[reflects ? 0 : 1];
  const Type type = evaluate(part, scene).type;
  if (part.joined || !has_coordinates(type)) return std::nullopt;
  const bool is_point = type == Type::Point;
  std::string line = scene.line(scene.line_of(object));
  const std::string text = line.substr(part.begin, part.end - part.begin);
  const bool is_converted = (part.calls(Fn::Point) || part.calls(Fn::Vector)) && part.parts.size() == 1;
  std::string other = fmt::format("{}({})", is_point ? "vector" : "point",
                                  source_of(is_converted ? part.parts[0] : part, line));
  if (part.is_tuple()) {
    const std::string inside = line.substr(part.parts[0].begin, part.parts.back().end - part.parts[0].begin);
    other = is_point ? "<" + inside + ">" : "(" + inside + ")";
  }
  constexpr std::array kTaken{phrase("Through a point, along a vector"), phrase("Through two points"),
                              phrase("A vector, bounced off the plane"), phrase("A point's mirror image")};
  const std::string named =
      tr(is_point ? phrase("Take {} as a direction") : phrase("Take {} as a point"), text);
  const std::string unnamed = is_point ? tr("Take it as a direction") : tr("Take it as a point");
  return OtherForm{tr(kTaken[(reflects ? 2U : 0U) + (is_point ? 1U : 0U)]),
                   part.kind == Expr::Kind::Name ? named : unnamed,
                   line.replace(part.begin, part.end - part.begin, other)};
}

std::string editable_text(const Scene& scene) {
  std::string text;
  for (std::size_t i = 0; i < scene.line_count(); ++i)
    text.append(editable_line(scene, i)).append(scene.ending(i).empty() ? "" : "\n");
  return text;
}

std::string from_editable_text(const Scene& scene, std::string_view edited) {
  std::unordered_map<std::string_view, std::deque<std::string_view>> endings;
  for (std::size_t i = 0; i < scene.line_count(); ++i) {
    if (!scene.ending(i).empty()) endings[editable_line(scene, i)].push_back(scene.ending(i));
  }
  std::string text(scene.line_count() > 0 && scene.line(0).starts_with(kByteOrderMark) ? kByteOrderMark : "");
  while (!edited.empty()) {
    const std::string_view line = edited.substr(0, edited.find('\n'));
    const bool is_ended = line.size() < edited.size();
    edited.remove_prefix(line.size() + (is_ended ? 1 : 0));
    std::string_view ending = scene.usual_ending();
    if (const auto found = endings.find(line); found != endings.end() && !found->second.empty()) {
      ending = found->second.front();
      found->second.pop_front();
    }
    text.append(line).append(is_ended ? ending : "");
  }
  return text;
}

}  // namespace plumb
