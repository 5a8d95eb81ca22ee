#include "session/editing/lesson_axes.h"

#include <algorithm>

#include "lesson/axes.h"
#include "scene/syntax/statement_parser.h"

namespace plumb {
namespace {

std::string text_of(const Expr& expr, const std::string& line) {
  return line.substr(expr.begin, expr.end - expr.begin);
}

std::string opposite_of(const Expr& expr, const std::string& line) {
  const std::string text = text_of(expr, line);
  if (text == "0") return "0";
  if (expr.is_operator("+") || expr.is_operator("-")) return "-(" + text + ")";
  if (!expr.is_operator("negate")) return text.starts_with('-') ? text.substr(1) : "-" + text;
  const std::string operand = text_of(expr.parts[0], line);
  return expr.parts[0].parenthesised ? operand.substr(1, operand.size() - 2) : operand;
}

/// Each (x, y, z) becomes (x, -z, y), from the right so that the places of the rest stay true.
void turn_triples_back(const Expr& expr, bool prefers_pairs, std::string& line) {
  const std::vector<Expr>& parts = expr.parts;
  if (!expr.is_tuple()) {
    for (std::size_t i = parts.size(); i-- > 0;) turn_triples_back(parts[i], prefers_pairs, line);
    return;
  }
  const std::string height = text_of(parts[1], line);
  const std::string y = parts.size() == 3 ? opposite_of(parts[2], line) : "0";
  line.replace(parts[1].begin, parts.back().end - parts[1].begin,
               prefers_pairs && height == "0" ? y : y + ", " + height);
}

bool has_pair(const Expr& expr) {
  const bool has_coordinates = expr.is_tuple();
  return has_coordinates ? expr.parts.size() == 2 : std::ranges::any_of(expr.parts, has_pair);
}

std::optional<Expr> value_in(const std::string& line) {
  const ParsedLine parsed = parse_line(line);
  const auto* definition = parsed.statement ? std::get_if<Definition>(&parsed.statement->body) : nullptr;
  return definition != nullptr ? definition->value : std::nullopt;
}

/// Dragging, typing and presets change only definitions. Every other line is again as it was written.
std::string turned_back(const Scene& scene, const Scene& written, const Scene& turned) {
  std::string text;
  for (std::size_t i = 0; i < scene.line_count(); ++i) {
    std::string line = scene.line(i);
    if (line == "up y") continue;
    const bool is_original = i < written.line_count();
    if (is_original && line == turned.line(i)) {
      line = written.line(i);
    } else if (const std::optional<Expr> value = value_in(line)) {
      const std::optional<Expr> first = is_original ? value_in(written.line(i)) : std::nullopt;
      turn_triples_back(*value, first && has_pair(*first), line);
    }
    text.append(line).append("\n");
  }
  return text;
}

}  // namespace

void turn_lesson(Document& document, Up up, const Lessons& lessons) {
  const Lesson* lesson = lessons.find(document.source().lesson);
  if (lesson == nullptr || document.was_built_in() || document.scene().up() == up) return;
  const Scene written = document.scene().with_text(lesson->text);
  const std::optional<std::string> turned_text = turned_to_y_up(written);
  if (!turned_text) return;
  const Scene turned = written.with_text(*turned_text);
  document.rewrite_history([&](const Scene& scene) {
    return up == Up::Y ? turned_to_y_up(scene).value_or(scene.text()) : turned_back(scene, written, turned);
  });
}

}  // namespace plumb
